//go:build js && wasm

package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/paint"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

// queueShown is how much of the stepper's queue is listed.
const queueShown = 8

var lenses = [...]struct {
	id          string
	name, about solver.Text
}{
	editor.RouteLens: {"route", t("Route", "경로"), t(
		"A state is more than a cell: it holds all that the rest of the route depends on. Pick a view to see how the answer comes about.",
		"상태는 칸의 위치만이 아니라, 앞으로의 이동에 영향을 주는 모든 것입니다. 보기를 골라 답이 나오는 과정을 살펴보세요.")},
	editor.CostsLens: {"costs", t("Costs", "비용 표"), t(
		"The table that your code should hold, with the best route's values marked. Zoom in to read large boards.",
		"올바른 코드가 채워야 할 표입니다. 최적 경로의 값은 강조됩니다. 큰 보드는 확대하면 숫자가 보입니다.")},
	editor.InspectLens: {"inspect", t("Inspect", "살펴보기"), t(
		"Point at a cell or select it, to see how its values arise.", "칸을 가리키거나 선택하면 그 값이 어떻게 나왔는지 보여 줍니다.")},
	editor.WhatIfLens: {"what-if", t("What if", "바꿔 보기"), t(
		"Point at a cell or select it, to see the answer if it changed.", "칸을 가리키거나 선택하면, 그 칸을 바꿨을 때의 답을 미리 보여 줍니다.")},
	editor.TiesLens: {"ties", t("Ties", "동점 경로"), t(
		"Every best route is drawn faintly. Two routes differ when their cells do.", "최적 경로를 모두 흐리게 그립니다. 지나는 칸이 다르면 다른 경로로 셉니다.")},
	editor.StepsLens: {"steps", t("Steps", "단계별"), t(
		"The search, one state at a time. The controls are under the board.", "탐색 과정을 한 상태씩 보여 줍니다. 보드 아래에서 재생할 수 있습니다.")},
}

func (p *page) explainPanel(scene *paint.Scene) app.UI {
	language := p.looks.language()
	return el("div", &lensChoice{Language: language, Lens: p.desk.editor.Lens, do: p.desk.do}, p.lensDetails(scene))
}

func (p *page) lensDetails(scene *paint.Scene) app.UI {
	e, language := p.desk.editor, p.looks.language()
	table := e.Table()
	switch {
	case e.Lens == editor.RouteLens:
		return laneList(language, e.Lanes())
	case e.Lens == editor.WhatIfLens:
		return newWhatIf(e, language, scene.Bubble, p.desk.do)
	case table == nil:
		return el("div.group", words("p.note", language.say(searching(e.Progress()))),
			el("progress").Attr("value", e.Progress()).Attr("aria-label", language.t("Search", "탐색")))
	case e.Lens == editor.CostsLens:
		return p.costsDetails()
	case e.Lens == editor.InspectLens:
		return inspection(e, language, table)
	case e.Lens == editor.TiesLens:
		return section(language.t("Best routes", "최적 경로 수"), words("p.big", language.say(editor.TieCount(table))).Attr("data-id", "ties"))
	}
	return queue(language, e.Doc, table.Step(e.Step, queueShown))
}

type lensChoice struct {
	app.Compo
	Language
	Lens editor.Lens

	do doer
}

func (c *lensChoice) Render() app.UI {
	var choices []app.UI
	for i, lens := range lenses {
		this := editor.Lens(i)
		choices = append(choices, choice("lens-"+lens.id, c.say(lens.name), this == c.Lens, c.do.later(editor.UseLens(this))))
	}
	return el("section.group", el("div.segments.thirds", choices...), words("p.note", c.say(lenses[c.Lens].about)))
}

// whatIf shows the answer that a change to one cell would give.
type whatIf struct {
	app.Compo
	Language
	// Supposed is nil where cells hold tiles.
	Supposed *editor.Number
	// Change is zero while no cell is pointed at or selected.
	Change, Answer, Summary solver.Text
	CanAccept               bool

	do doer
}

func newWhatIf(e *editor.Editor, l Language, answer solver.Text, do doer) *whatIf {
	w := &whatIf{Language: l, Answer: answer, do: do}
	if e.Board.Puzzle.Look != solver.Walls {
		w.Supposed = new(e.BrushNumber())
	}
	if g := e.Guess(); g != nil {
		w.Change = t("%s, %s", "%s, %s").With(text.Capital(text.Place(e.Board, g.Cell)), e.Change(g))
		w.Summary = g.Summary()
		w.CanAccept = e.CursorShown && g.Cell == e.Cursor && !g.Refused
	}
	return w
}

func (w *whatIf) Render() app.UI {
	supposed := nothing()
	if w.Supposed != nil {
		supposed = el("section.group", numberField("supposed", w.say(t("Try this %s", "가정할 %s").With(w.Supposed.Name)), *w.Supposed))
	}
	return el("div", supposed, when(w.Change.En != "", section(w.say(w.Change),
		words("p.big", w.say(w.Answer)).Attr("data-id", "what-if"),
		words("p.note", w.say(w.Summary)),
		when(w.CanAccept, button("accept-guess", "", w.t("Make this change", "이대로 바꾸기"), w.do.later(editor.AcceptGuess))),
	)))
}
