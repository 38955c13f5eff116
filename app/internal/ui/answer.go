//go:build js && wasm

package ui

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/app/internal/rules"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

// answer keeps its size whatever it says, so that nothing shifts under a drag.
type answer struct {
	app.Compo
	Language
	Label, Summary solver.Text
	// Known is false while the board is being solved, or play hides the answer.
	Known, Found, Budget bool
	Figures              []solver.Figure
	Limits               []solver.Text
	// Judged is false for custom rules, which have no judge and so no limits.
	Judged bool
	// Rules is set in an embed, which has no panel to tell them.
	Rules solver.Text
	// FullPage is the board's address outside an embed, and "" on the page itself.
	FullPage string

	testCode func()
}

func newAnswer(d *desk, l Language, testCode func()) *answer {
	e := d.editor
	p := e.Board.Puzzle
	a := &answer{Language: l, Budget: p.Budget, Judged: !rules.IsCustom(p), Label: t("Least %s", "최소 %s").With(p.Measure), Summary: t("Solving…", "계산 중…")}
	a.testCode = testCode
	if p.Budget {
		a.Label = t("Can the goal be reached?", "도착할 수 있을까?")
	}
	_, a.Known = e.Answer()
	switch {
	case a.Known:
		a.Summary, a.Found, a.Figures, a.Limits = e.Solution.Summary, e.Solution.Found, figuresOf(p, e.Solution), e.Limits
	case e.Hidden():
		a.Summary = t("Hidden until the challenge is over.", "도전이 끝나면 공개됩니다.")
	}
	if !e.Embed {
		return a
	}
	if !slices.Contains(solver.Puzzles(), p) {
		a.Rules = rules.Paragraph(e.Rules())
	}
	st := e.State()
	st.Embed = false
	a.FullPage = link.URL(pageURL(), d.keeper.Fragment(st))
	if e.Title != "" {
		a.Label = t("%s · %s", "%s · %s").With(e.Title, a.Label)
	}
	return a
}

// figuresOf leaves out the figure that is the answer itself.
func figuresOf(p *solver.Puzzle, s *solver.Solution) []solver.Figure {
	isAnswer := func(f solver.Figure) bool { return strconv.FormatInt(f.Value, 10) == editor.Headline(p, s) }
	if len(s.Figures) > 0 && isAnswer(s.Figures[0]) {
		return s.Figures[1:]
	}
	return s.Figures
}

// showAnswer writes the answer itself straight to the DOM, in the same task as
// the edit, so that an old one is never shown as current.
func showAnswer(e *editor.Editor) {
	element := find("[data-testid=answer]")
	if !element.Truthy() {
		return
	}
	value, known := e.Answer()
	if known {
		element.Call("setAttribute", "data-value", value)
		value = editor.Headline(e.Board.Puzzle, e.Solution)
	} else {
		element.Call("removeAttribute", "data-value")
		value = "…"
	}
	if e.Hidden() {
		value = "?"
	}
	element.Call("setAttribute", "data-long", len(value) > 11)
	setText(element, value)
}

func (a *answer) Render() app.UI {
	embed := a.FullPage != ""
	var figures []app.UI
	for _, f := range a.Figures {
		figures = append(figures, el("div", words("dt", a.say(f.Name)), words("dd", strconv.FormatInt(f.Value, 10))))
	}
	return el("section.answer",
		words("h2.answer-label", a.say(a.Label)),
		el("div.answer-line", el("div.answer-value").Attr("data-testid", "answer"), a.badge()),
		words("p.answer-summary", a.say(a.Summary)).Attr("title", a.say(a.Summary)),
		when(a.Rules.En != "", words("p.answer-rules", a.say(a.Rules)).Attr("title", a.say(a.Rules))),
		when(!embed, el("dl.figures", figures...)),
		when(!embed, a.limits()),
		when(!embed, button("test-code", "code", a.t("Test my code", "코드 검사"), a.testCode).Attr("data-testid", "test-code")),
		when(embed, outLink("a.button", a.FullPage, a.t("Open in Pathpad", "Pathpad에서 열기"))),
	)
}

func (a *answer) badge() app.UI {
	switch {
	case a.Known && !a.Found:
		return el("span.badge.bad", icon("close"), words("span", a.t("No route", "경로 없음")))
	case a.Known && a.Budget:
		return el("span.badge.good", icon("check"), words("span", a.t("Reached", "도착 가능")))
	}
	return nothing()
}

func (a *answer) limits() app.UI {
	if !a.Known || !a.Judged {
		return el("p.limits")
	}
	if len(a.Limits) == 0 {
		return el("p.limits.within", icon("check"), words("span", a.t("Within the judge's limits", "제한 조건을 만족합니다")))
	}
	first := text.Capital(a.Limits[0])
	if len(a.Limits) > 1 {
		first = t("%s (+%d more)", "%s (외 %d건)").With(first, len(a.Limits)-1)
	}
	return el("p.limits.beyond", icon("warning"), words("span", a.say(first))).Attr("title", a.say(first))
}
