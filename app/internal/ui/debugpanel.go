//go:build js && wasm

package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

type debugSection int

const (
	outputSection debugSection = iota
	codeSection
	gallerySection
)

type debugPanel struct {
	app.Compo
	*session
	Tick int
}

func (p *debugPanel) Render() app.UI {
	choice := func(id string, section debugSection, label string) app.UI {
		return p.choice(id, label, p.trial.section == section, func() { p.trial.section = section })
	}
	body := app.UI(&diagnosis{session: p.session, Tick: p.Tick})
	switch p.trial.section {
	case codeSection:
		body = &codePanel{session: p.session, Tick: p.Tick, Puzzle: p.Board.Puzzle.ID}
	case gallerySection:
		body = el("section.group", words("p.note", p.t("Mistakes that people really make. Each opens on a board where it goes wrong.",
			"실제로 자주 나오는 실수들입니다. 누르면 그 실수가 드러나는 보드가 열립니다.")), p.mistakes(solver.Mistakes(p.Board.Puzzle), true))
	case outputSection:
	}
	return el("div",
		el("section.group", el("div.segments.thirds",
			choice("debug-output", outputSection, p.t("My output", "내 출력")),
			choice("debug-code", codeSection, p.t("Test my code", "코드 검사")),
			choice("debug-gallery", gallerySection, p.t("Mistakes", "흔한 실수")))),
		body,
	)
}

// mistakes lists mistakes, with the one on show unfolded. With example, each
// opens on its own counterexample rather than on this board.
func (s *session) mistakes(list []solver.Mistake, example bool) node {
	var items []app.UI
	for _, m := range list {
		shown := s.Mistake != nil && s.Mistake.ID == m.ID
		toggle := s.clickable(el("button", words("span", s.say(text.Capital(m.Name))), icon("next")), "mistake-"+m.ID, func() {
			action := editor.ShowMistake(m.ID, example)
			if shown {
				action = editor.UseLens(editor.RouteLens)
			}
			s.Switching(action)
			s.settle()
		}).Attr("aria-expanded", shown)
		item := el("li", toggle)
		if shown {
			item = el("li", toggle, s.mistakeStory(s.Mistake))
		}
		items = append(items, item)
	}
	return el("ul.mistakes", items...)
}

func (s *session) mistakeStory(m *editor.Mistake) app.UI {
	right, _ := s.Answer()
	var here solver.Text
	switch {
	case m.Wrong == nil:
		here = t("This board is too large to draw the mistake's route on.", "보드가 너무 커서 틀린 경로는 그리지 않습니다.")
	case !m.Wrong.Slow && m.Wrong.Output == right:
		here = t("On this board it happens to be right.", "이 보드에서는 우연히 정답이 나옵니다.")
	default:
		here = t("Here it %s; the answer is %s. %s", "이 보드에서는 %s, 정답은 %s. %s").With(editor.Printed(m.Wrong), right, text.Sentence(m.Wrong.Note))
	}
	return el("div.story",
		words("p", s.say(text.Sentence(m.Why))),
		words("p.here", s.say(here)),
		el("p", words("strong", s.t("Cure: ", "해결: ")), app.Text(s.say(text.Sentence(m.Cure)))),
		when(m.Smallest && m.Example().Equal(s.Board), words("p.note", s.t("No smaller board shows it: all were tried.", "전수 탐색으로 확인한 가장 작은 반례입니다."))),
	)
}

func mistakesNamed(p *solver.Puzzle, ids []string) (list []solver.Mistake) {
	for _, id := range ids {
		if m, ok := editor.FindMistake(p, id); ok {
			list = append(list, m)
		}
	}
	return list
}
