//go:build js && wasm

package ui

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

// boardPanel is built from the puzzle's description: size, parameters,
// examples and rules.
type boardPanel struct {
	app.Compo
	*session
	Tick int
}

func (p *boardPanel) Render() app.UI {
	generating := func(style solver.Style) func() { return func() { p.do(editor.Generate(style, seed())) } }
	return el("div",
		el("section.group",
			el("div.fields", p.fields()...),
			el("div.row.even",
				p.button("random", "dice", p.t("Random", "무작위"), generating(solver.Scatter)),
				p.button("maze", "maze", p.t("Maze", "미로"), generating(solver.Maze)),
				p.button("clear", "trash", p.t("Clear", "비우기"), p.doing(editor.Clear))),
			p.button("copy-judge", "copy", p.t("Copy as the judge's input", "채점 입력 형식으로 복사"), p.copyForJudge)),
		section(p.t("Examples", "예제"), el("div.chips", p.examples()...)),
		p.rules(),
		when(len(p.Limits) > 0, section(p.t("Outside the judge's limits", "원래 문제의 제한을 벗어난 점"), p.list("ul.rules", p.Limits))),
	)
}

// examples lists the numbered samples in their order, whichever one the puzzle
// opens on, and then the rest.
func (p *boardPanel) examples() []app.UI {
	var numbered [10][]app.UI
	for i, example := range p.Board.Puzzle.Examples {
		place := len(numbered) - 1
		if last := example.Name.En[len(example.Name.En)-1]; last >= '0' && last <= '9' {
			place = int(last - '0')
		}
		numbered[place] = append(numbered[place], p.choice("example-"+strconv.Itoa(i), p.say(example.Name), example.Board().Equal(p.Board),
			func() { p.do(editor.Load(example.Board())) }))
	}
	return slices.Concat(numbered[:]...)
}

func (p *boardPanel) fields() []app.UI {
	rows, cols := p.t("Rows", "행"), p.t("Columns", "열")
	fields := []app.UI{
		labelled(rows, p.numberField("rows", rows, func() int { return p.Board.Rows }, 1, solver.MaxSide,
			func(n int) editor.Action { return editor.Resize(n, p.Board.Cols) })),
		labelled(cols, p.numberField("cols", cols, func() int { return p.Board.Cols }, 1, solver.MaxSide,
			func(n int) editor.Action { return editor.Resize(p.Board.Rows, n) })),
	}
	for i, param := range p.Board.Puzzle.Params {
		id, label := "param-"+param.ID, p.say(text.Capital(param.Name))
		// A field can report its change after another puzzle has taken its place.
		board := p.Board
		set := func(n int) editor.Action { return editor.SetParam(param.ID, n) }
		field := p.numberField(id, label, func() int { return board.Params[i] }, param.Min, param.Max, set)
		fields = append(fields, labelled(label, p.live(field, id, param.Min, param.Max, set)))
	}
	return fields
}
