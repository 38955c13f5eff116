//go:build js && wasm

package ui

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/solver"
)

// boardPanel is built from the puzzle's description: size, examples and statement.
type boardPanel struct {
	app.Compo
	Language
	Puzzle  *solver.Puzzle
	Numbers []editor.Number
	// Example is the place of the example that the board equals, or -1.
	Example int
	Limits  []solver.Text

	do             doer
	copyJudgeInput func()
}

func newBoardPanel(e *editor.Editor, l Language, do doer, copyJudgeInput func()) *boardPanel {
	p := e.Board.Puzzle
	panel := &boardPanel{Language: l, Puzzle: p, Numbers: e.SizeNumbers(), Example: -1, Limits: e.Limits, do: do, copyJudgeInput: copyJudgeInput}
	for i, example := range p.Examples {
		if example.Board().Equal(e.Board) {
			panel.Example = i
		}
	}
	return panel
}

func (p *boardPanel) Render() app.UI {
	var fields []app.UI
	for _, n := range p.Numbers {
		fields = append(fields, numberField(n.ID, numberLabel(p.Language, n), n))
	}
	generating := func(style solver.Style) func() { return func() { p.do(editor.Generate(style, seed())) } }
	return el("div",
		el("section.group",
			el("div.fields", fields...),
			el("div.row.even",
				button("random", "dice", p.t("Random", "무작위"), generating(solver.Scatter)),
				button("maze", "maze", p.t("Maze", "미로"), generating(solver.Maze)),
				button("clear", "trash", p.t("Clear", "비우기"), p.do.later(editor.Clear))),
			button("copy-judge", "copy", p.t("Copy as test input", "입력 형식으로 복사"), p.copyJudgeInput)),
		section(p.t("Examples", "예제"), el("div.chips", p.examples()...)),
		when(len(p.Limits) > 0, section(p.t("What the original problem would not allow", "원래 문제의 제한 조건과 다른 점"),
			sentences(p.Language, "ul.rules", p.Limits)).Attr("data-id", "limits")),
		statement(p.Language, p.Puzzle),
	)
}

// examples lists the numbered samples in their order, whichever one the puzzle
// opens on, and then the rest.
func (p *boardPanel) examples() []app.UI {
	var numbered [10][]app.UI
	for i, example := range p.Puzzle.Examples {
		place := len(numbered) - 1
		if last := example.Name.En[len(example.Name.En)-1]; last >= '0' && last <= '9' {
			place = int(last - '0')
		}
		open := func() { p.do(editor.Load(example.Board(), editor.Example)) }
		numbered[place] = append(numbered[place], choice("example-"+strconv.Itoa(i), p.say(example.Name), i == p.Example, open))
	}
	return slices.Concat(numbered[:]...)
}

// statement is folded, since the rules above say most of it. It links to the
// original only where that is still open.
func statement(l Language, p *solver.Puzzle) node {
	source := when(p.Source.En != "", words("p.note", l.say(p.Source)))
	if p.URL != "" {
		source = outLink("a", p.URL, l.say(p.Source))
	}
	return el("details.statement",
		words("summary", l.t("The problem in full", "문제 전체 보기")).Attr("data-id", "statement"),
		el("div.group", sentences(l, "ul.rules", p.Rules), source))
}
