//go:build js && wasm

package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

// answer keeps its size whatever it says, so that nothing shifts under a drag.
type answer struct {
	app.Compo
	*session
	Tick int
}

// showAnswer writes the answer itself straight to the DOM, in the same task as
// the edit, so that an old one is never shown as current.
func (s *session) showAnswer() {
	element := find("[data-testid=answer]")
	if !element.Truthy() || s.ctx == nil {
		return
	}
	value, known := s.Answer()
	if known {
		element.Call("setAttribute", "data-value", value)
	} else if element.Call("removeAttribute", "data-value"); s.Hidden() {
		value = "?"
	} else {
		value = "…"
	}
	element.Call("setAttribute", "data-long", len(value) > 11)
	setText(element, value)
}

func (a *answer) Render() app.UI {
	p := a.Board.Puzzle
	label := t("Least %s", "최소 %s").With(p.Measure)
	if p.Budget {
		label = t("Can the goal be reached?", "도착할 수 있을까?")
	}
	if a.Embed && a.Title != "" {
		label = t("%s · %s", "%s · %s").With(a.Title, label)
	}
	_, known := a.Answer()
	summary := t("Solving…", "계산 중…")
	var figures []app.UI
	if a.Hidden() {
		summary = t("Hidden until the challenge is over.", "도전이 끝나면 공개됩니다.")
	} else if known {
		summary = a.Solution.Summary
		figures = a.figures()
	}
	return el("section.answer",
		words("h2.answer-label", a.say(label)),
		el("div.answer-line", el("div.answer-value").Attr("data-testid", "answer"), a.verdict(known)),
		words("p.answer-summary", a.say(summary)).Attr("title", a.say(summary)),
		when(!a.Embed, el("dl.figures", figures...)),
		when(!a.Embed, a.limits(known)),
		when(a.Embed, a.openElsewhere()),
	)
}

func (a *answer) figures() (figures []app.UI) {
	for _, f := range a.Solution.Figures {
		if value := strconv.FormatInt(f.Value, 10); value != a.Solution.Answer || f.Value != a.Solution.Cost {
			figures = append(figures, el("div", words("dt", a.say(f.Name)), words("dd", value)))
		}
	}
	return figures
}

func (a *answer) verdict(known bool) app.UI {
	switch {
	case known && !a.Solution.Found:
		return el("span.badge.bad", icon("close"), words("span", a.t("No route", "경로 없음")))
	case known && a.Board.Puzzle.Budget:
		return el("span.badge.good", icon("check"), words("span", a.t("Reached", "도착 가능")))
	}
	return app.Text("")
}

func (a *answer) limits(known bool) app.UI {
	if !known {
		return el("p.limits")
	}
	if len(a.Limits) == 0 {
		return el("p.limits.within", icon("check"), words("span", a.t("Within the judge's limits", "원래 문제의 제한 안입니다")))
	}
	first := text.Capital(a.Limits[0])
	if len(a.Limits) > 1 {
		first = t("%s (+%d more)", "%s (외 %d건)").With(first, len(a.Limits)-1)
	}
	return el("p.limits.beyond", icon("warning"), words("span", a.say(first))).Attr("title", a.say(first))
}

func (a *answer) openElsewhere() app.UI {
	if !a.Embed {
		return nil
	}
	st := a.State()
	st.Embed = false
	return outLink("a.button", link.URL(pageURL(), a.Fragment(st)), a.t("Open in Pathpad", "Pathpad에서 열기"))
}

// copyForJudge copies the board in the judge's format, and says what that loses.
func (s *session) copyForJudge() {
	input, lost, err := solver.Write(solver.Judge, "", s.Board)
	if err != nil {
		s.do(editor.Fail(err))
		return
	}
	news := t("Copied as the judge's input.", "채점 입력 형식으로 복사했습니다.")
	for _, loss := range lost {
		news = t("%s %s", "%s %s").With(news, text.Sentence(loss))
	}
	s.copyAndTell(input, news)
}
