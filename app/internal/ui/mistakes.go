//go:build js && wasm

package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

var runningMistake = t("Running the mistaken code…", "틀린 풀이를 돌려 보는 중…")

// story is what the mistake on show does on the board. It is zero where none is.
type story struct {
	mistake, printed string
	here             solver.Text
	smallest         bool
}

func storyOf(e *editor.Editor) story {
	m := e.Mistake
	if m == nil {
		return story{}
	}
	s := story{mistake: m.ID, printed: m.Printed, smallest: m.Smallest && m.Example().Equal(e.Board)}
	right, known := e.Answer()
	if known {
		right = e.Solution.Answer // as a first case, which is how a mistake prints it
	}
	switch {
	case m.Running:
		s.here = runningMistake
	case m.Wrong == nil:
		s.here = t("This board is too large to draw the mistake's route on.", "보드가 너무 커서 틀린 경로는 그리지 않습니다.")
	case !m.Wrong.Slow && m.Wrong.Output == right:
		s.here = t("On this board it happens to be right.", "이 보드에서는 우연히 정답이 나옵니다.")
	default:
		s.here = t("Here it %s; the answer is %s. %s", "이 보드에서의 결과: %s (정답: %s). %s").With(editor.Printed(m.Wrong), right, text.Sentence(m.Wrong.Note))
	}
	return s
}

// about keeps a story only if it explains this output.
func (s story) about(printed string) story {
	if s.printed != printed {
		return story{}
	}
	return s
}

// mistakeList lists mistakes, with the one that has the story unfolded.
func mistakeList(l Language, list []solver.Mistake, told story, show func(solver.Mistake), do doer) node {
	var items []app.UI
	for _, m := range list {
		unfolded := m.ID == told.mistake
		click, rest := func() { show(m) }, nothing()
		if unfolded {
			click, rest = do.later(editor.HideMistake), told.view(l, m)
		}
		heading := el("button", words("span", l.say(text.Capital(m.Name))), icon("next"))
		items = append(items, el("li", clickable(heading, "mistake-"+m.ID, click).Attr("aria-expanded", unfolded), rest))
	}
	return el("ul.mistakes", items...)
}

func (s story) view(l Language, m solver.Mistake) app.UI {
	return el("div.story",
		words("p", l.sentence(m.Why)),
		when(s.here.En != "", words("p.here", l.say(s.here))),
		el("p", words("strong", l.t("Fix: ", "해결: ")), app.Text(l.sentence(m.Cure))),
		when(s.smallest, words("p.note", l.t("No smaller board shows it: all were tried.", "전수 탐색으로 확인한 가장 작은 반례입니다."))),
	).Attr("data-id", "story")
}

func mistakesNamed(p *solver.Puzzle, ids []string) (list []solver.Mistake) {
	for _, id := range ids {
		if m, ok := editor.FindMistake(p, id); ok {
			list = append(list, m)
		}
	}
	return list
}
