//go:build js && wasm

package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/app/internal/editor"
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
	editor.WhatIfLens: {"what-if", t("What if", "만약에"), t(
		"Point at a cell or select it, to see the answer if it changed.", "칸을 가리키거나 선택하면, 그 칸을 바꿨을 때의 답을 미리 보여 줍니다.")},
	editor.TiesLens: {"ties", t("Ties", "동점 경로"), t(
		"Every best route is drawn faintly. Two routes differ when their cells do.", "최적 경로를 모두 흐리게 그립니다. 지나는 칸이 다르면 다른 경로로 셉니다.")},
	editor.StepsLens: {"steps", t("Steps", "단계별"), t(
		"The search, one state at a time. The controls are under the board.", "탐색 과정을 한 상태씩 보여 줍니다. 보드 아래에서 재생할 수 있습니다.")},
}

type explainPanel struct {
	app.Compo
	*session
	Tick int
}

func (p *explainPanel) Render() app.UI {
	var choices []app.UI
	for i, lens := range lenses {
		choices = append(choices, p.choice("lens-"+lens.id, p.say(lens.name), p.Lens == editor.Lens(i), p.doing(editor.UseLens(editor.Lens(i)))))
	}
	return el("div",
		el("section.group", el("div.segments.thirds", choices...), words("p.note", p.say(lenses[p.Lens].about))),
		p.details(),
	)
}

func (p *explainPanel) details() app.UI {
	table := p.Table()
	switch {
	case p.Lens == editor.RouteLens:
		return p.states()
	case p.Lens == editor.WhatIfLens:
		return p.whatIf()
	case table == nil:
		return el("div.group", words("p.note", p.say(p.searching())),
			el("progress").Attr("value", p.Progress()).Attr("aria-label", p.t("Search", "탐색")))
	case p.Lens == editor.CostsLens:
		return el("div", p.states(), el("section.group", p.button("copy-table", "copy", p.t("Copy the table as text", "표를 텍스트로 복사"), func() {
			p.copyAndTell(editor.TableText(p.Board, table, p.Korean), t("Copied the table.", "표를 복사했습니다."))
		})))
	case p.Lens == editor.InspectLens:
		return p.inspection(table)
	case p.Lens == editor.TiesLens:
		return section(p.t("Best routes", "최적 경로 수"), words("p.big", p.say(editor.TieCount(table))).Attr("data-id", "ties"))
	}
	return p.queue(table.Step(p.Step, queueShown))
}

func (p *explainPanel) laneName(lane int) string {
	if lane < 0 {
		return p.t("start", "출발")
	}
	return text.Arrow(p.Board.Puzzle, lane) + " " + p.say(p.Board.Puzzle.Lanes[lane].Name)
}

func (p *explainPanel) states() app.UI {
	var lanes []app.UI
	for lane := range p.Board.Puzzle.Lanes {
		lanes = append(lanes, words("li", p.laneName(lane)))
	}
	return section(p.t("What each cell keeps", "칸마다 기록하는 값"), el("ul.lanes", lanes...))
}

func (p *explainPanel) measured(spent int64) string {
	return strconv.FormatInt(text.Measured(p.Board, spent), 10)
}

func (p *explainPanel) state(s solver.State) string {
	return text.Pair(p.Board, s.Cell) + " " + text.Arrow(p.Board.Puzzle, s.Lane)
}

func entry(name, value, detail string) node {
	return el("li", words("span", name), words("strong", value), when(detail != "", words("small", detail)))
}

func (p *explainPanel) inspection(table *solver.Table) app.UI {
	c, focused := p.Focus()
	if !focused {
		return el("div")
	}
	found := table.Inspect(c)
	var values, refusals []app.UI
	for _, v := range found.Values {
		switch {
		case !v.Reached:
			values = append(values, entry(p.laneName(v.Lane), "–", "").Attr("class", "faint"))
		case v.Lane < 0:
			values = append(values, entry(p.laneName(v.Lane), p.measured(v.Spent), ""))
		default:
			sign := " + "
			if p.Board.Puzzle.Budget {
				sign = " − "
			}
			sum := p.measured(v.FromSpent) + sign + strconv.FormatInt(v.Spent-v.FromSpent, 10)
			values = append(values, entry(p.laneName(v.Lane), sum+" = "+p.measured(v.Spent), p.say(t("from %s: %s", "%s에서: %s").With(p.state(v.From), v.Why))))
		}
	}
	for _, r := range found.Refused {
		refusals = append(refusals, entry(p.say(t("%s to %s", "%s에서 %s").With(p.state(r.From), text.Pair(p.Board, r.To))), "", p.say(r.Why)))
	}
	return el("div",
		section(p.say(text.Capital(text.Place(p.Board, c))), el("ul.entries", values...)),
		when(len(refusals) > 0, section(p.t("Refused moves", "갈 수 없는 이동"), el("ul.entries", refusals...))),
	)
}

func (p *explainPanel) whatIf() app.UI {
	puzzle := p.Board.Puzzle
	result := app.Text("")
	if g := p.Guess(); g != nil {
		result = section(p.say(t("%s, %s", "%s, %s").With(text.Capital(text.Place(p.Board, g.Cell)), p.Change(g))),
			words("p.big", p.say(p.scene.Bubble)).Attr("data-id", "what-if"),
			when(g.Solution != nil, words("p.note", p.say(g.Summary()))))
	}
	return el("div",
		when(puzzle.Look != solver.Walls, el("section.group", p.brushField("supposed", p.say(t("Suppose this %s", "가정할 %s").With(puzzle.CellName))))),
		result,
	)
}

func (p *explainPanel) queue(step solver.Step) app.UI {
	entries := func(list []solver.Entry) node {
		var lines []app.UI
		for _, e := range list {
			lines = append(lines, entry(p.state(e.State), p.measured(e.Spent), ""))
		}
		return el("ul.entries.tight", lines...)
	}
	current := words("p.note", p.t("None", "없음"))
	if step.HasCurrent {
		current = entries([]solver.Entry{{State: step.Current, Spent: step.Spent}})
	}
	more := step.Queued - len(step.Queue)
	return el("div",
		section(p.t("Current state", "현재 상태"), current),
		section(p.say(t("Queue (%d), next first", "큐 (%d개), 꺼낼 순서대로").With(step.Queued)), entries(step.Queue),
			when(more > 0, words("p.note", p.say(t("and %d more", "외 %d개").With(more))))),
	)
}
