//go:build js && wasm

package ui

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/app/internal/rules"
	"github.com/pathpad/pathpad/solver"
)

// answer keeps its size whatever it says, so that nothing shifts under a drag.
type answer struct {
	app.Compo
	Language
	Label, Summary solver.Text
	// Known is false while the board is being solved, or play hides the answer.
	Known, Found bool
	// Output is what code must print, where the answer on show is a yes or a no.
	Output string
	// Beyond is true for a board that the original problem would not allow.
	Beyond bool
	// Rules is set in an embed, which has no panel to tell them.
	Rules solver.Text
	// FullPage is the board's address outside an embed, and "" on the page itself.
	FullPage string
}

func newAnswer(d *desk, l Language) *answer {
	e := d.editor
	p := e.Board.Puzzle
	a := &answer{Language: l, Label: editor.Question(p), Summary: t("Solving…", "계산 중…")}
	_, a.Known = e.Answer()
	switch {
	case a.Known:
		a.Summary, a.Found = e.Solution.Summary, e.Solution.Found
		if p.Budget {
			a.Output = e.Solution.Answer
		}
		a.Beyond = len(e.Limits) > 0 && !e.Embed && e.Play == nil
	case e.Hidden():
		a.Summary = editor.Task(p)
	}
	if !e.Embed {
		return a
	}
	if e.Play != nil || !slices.Contains(solver.Puzzles(), p) {
		a.Rules = rules.Brief(e.Board)
	}
	st := e.State()
	st.Embed = false
	a.FullPage = link.URL(pageURL(), d.keeper.Fragment(st))
	if e.Title != "" {
		a.Label = t("%s · %s", "%s · %s").With(e.Title, a.Label)
	}
	return a
}

// showAnswer writes the answer itself straight to the DOM, in the same task as
// the edit, so that an old one is never shown as current.
func showAnswer(e *editor.Editor, l Language) {
	element := find("[data-testid=answer]")
	if !element.Truthy() {
		return
	}
	value, known := e.Answer()
	if known {
		element.Call("setAttribute", "data-value", value)
		value = l.say(editor.Reply(e.Board.Puzzle, e.Solution))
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
	heading := "h2"
	if a.FullPage != "" {
		heading = "h1" // an embed has no other
	}
	return el("section.answer",
		words(heading+".answer-label", a.say(a.Label)),
		when(a.Beyond, el("p.limits", icon("warning"), words("span", a.t("Outside the limits", "제한 조건을 벗어남")))),
		el("div.answer-line", el("div.answer-value").Attr("data-testid", "answer"), a.badge()),
		words("p.answer-summary", a.say(a.Summary)).Attr("title", a.say(a.Summary)),
		when(a.Rules.En != "", words("p.answer-rules", a.say(a.Rules)).Attr("title", a.say(a.Rules))),
		when(a.FullPage != "", outLink("a.button", a.FullPage, a.t("Open in Pathpad", "Pathpad에서 열기"))),
	)
}

func (a *answer) badge() app.UI {
	switch {
	case a.Output != "":
		return el("span.output", words("span", a.t("Output: ", "출력: ")), words("samp", a.Output).Attr("lang", "ko"))
	case a.Known && !a.Found:
		return el("span.badge.bad", icon("close"), words("span", a.t("No route", "경로 없음")))
	}
	return nothing()
}
