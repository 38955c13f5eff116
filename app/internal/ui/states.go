//go:build js && wasm

package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

func laneName(l Language, p *solver.Puzzle, lane int) string {
	if lane < 0 {
		return l.t("start", "출발")
	}
	return text.Arrow(p, lane) + " " + l.say(p.Lanes[lane].Name)
}

func lanesOf(l Language, p *solver.Puzzle) app.UI {
	var lanes []app.UI
	for lane := range p.Lanes {
		lanes = append(lanes, words("li", laneName(l, p, lane)))
	}
	return section(l.t("What each cell keeps", "칸마다 기록하는 값"), el("ul.lanes", lanes...))
}

func measured(b *solver.Board, spent int64) string {
	return strconv.FormatInt(text.Measured(b, spent), 10)
}

func stateName(b *solver.Board, s solver.State) string {
	return text.Pair(b, s.Cell) + " " + text.Arrow(b.Puzzle, s.Lane)
}

func entry(name, value, detail string) node {
	return el("li", words("span", name), words("strong", value), when(detail != "", words("small", detail)))
}

// inspection lists the values of the cell in focus, and the moves refused there.
func inspection(e *editor.Editor, l Language, table *solver.Table) app.UI {
	c, focused := e.Focus()
	if !focused {
		return nothing()
	}
	b, found := e.Board, table.Inspect(c)
	var values, refusals []app.UI
	for _, v := range found.Values {
		values = append(values, laneEntry(l, b, v))
	}
	for _, r := range found.Refused {
		move := t("%s to %s", "%s에서 %s").With(stateName(b, r.From), text.Pair(b, r.To))
		refusals = append(refusals, entry(l.say(move), "", l.say(r.Why)))
	}
	return el("div",
		section(l.say(text.Capital(text.Place(b, c))), el("ul.entries", values...)),
		when(len(refusals) > 0, section(l.t("Refused moves", "갈 수 없는 이동"), el("ul.entries", refusals...))),
	)
}

func laneEntry(l Language, b *solver.Board, v solver.LaneValue) app.UI {
	name := laneName(l, b.Puzzle, v.Lane)
	if !v.Reached {
		return entry(name, "–", "").Attr("class", "faint")
	}
	if v.Lane < 0 {
		return entry(name, measured(b, v.Spent), "")
	}
	sign := " + "
	if b.Puzzle.Budget {
		sign = " − "
	}
	sum := measured(b, v.FromSpent) + sign + strconv.FormatInt(v.Spent-v.FromSpent, 10) + " = " + measured(b, v.Spent)
	return entry(name, sum, l.say(t("from %s: %s", "%s에서: %s").With(stateName(b, v.From), v.Why)))
}

// queue lists the state that a step has taken, and those that wait.
func queue(l Language, b *solver.Board, step solver.Step) app.UI {
	entries := func(list []solver.Entry) node {
		var lines []app.UI
		for _, e := range list {
			lines = append(lines, entry(stateName(b, e.State), measured(b, e.Spent), ""))
		}
		return el("ul.entries.tight", lines...)
	}
	current := words("p.note", l.t("None", "없음"))
	if step.HasCurrent {
		current = entries([]solver.Entry{{State: step.Current, Spent: step.Spent}})
	}
	more := step.Queued - len(step.Queue)
	return el("div",
		section(l.t("Current state", "현재 상태"), current),
		section(l.say(t("Queue (%d), next first", "큐 (%d개), 꺼낼 순서대로").With(step.Queued)), entries(step.Queue),
			when(more > 0, words("p.note", l.say(t("and %d more", "외 %d개").With(more))))),
	)
}
