//go:build js && wasm

package ui

import (
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

func measured(b *solver.Board, spent int64) string {
	return strconv.FormatInt(text.Measured(b, spent), 10)
}

func stateName(d *editor.Doc, s solver.State) string {
	if s.Lane < 0 {
		return text.Pair(d.Board, s.Cell)
	}
	return strings.TrimSpace(text.Pair(d.Board, s.Cell) + " " + text.Sign(d.Lanes().At(s.Lane)))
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
	listed := worthListing(e.Lanes(), found.Values)
	for _, v := range listed[:min(len(listed), mostListed)] {
		values = append(values, laneEntry(l, e.Doc, c, v))
	}
	for _, r := range found.Refused {
		move := t("%s to %s", "%s에서 %s").With(stateName(e.Doc, r.From), text.Pair(b, r.To))
		refusals = append(refusals, entry(l.say(move), "", l.say(r.Why)))
	}
	return el("div",
		section(l.say(text.Capital(text.Place(b, c))), el("ul.entries", values...), andMore(l, len(listed)-len(values)),
			when(len(listed) == 0, words("p.note", l.t("No route comes here.", "이 칸에는 올 수 없습니다.")))),
		when(len(refusals) > 0, section(l.t("Refused moves", "갈 수 없는 이동"), el("ul.entries", refusals...))),
	)
}

// worthListing leaves out the lanes that are not reached, where there are many or they cannot be.
func worthListing(lanes solver.Lanes, values []solver.LaneValue) []solver.LaneValue {
	const few = 5
	return slices.DeleteFunc(values, func(v solver.LaneValue) bool {
		return !v.Reached && (lanes.Len() > few || lanes.At(v.Lane).Start)
	})
}

func laneEntry(l Language, d *editor.Doc, c solver.Cell, v solver.LaneValue) app.UI {
	b, name := d.Board, l.say(laneName(d.Lanes(), v.Lane))
	if !v.Reached {
		return entry(name, "–", "").Attr("class", "faint")
	}
	if v.Lane < 0 {
		return entry(name, measured(b, v.Spent), "")
	}
	if v.From.Cell == c {
		return entry(name, measured(b, v.Spent), l.say(v.Why)) // a start in a lane like any other
	}
	sign := " + "
	if b.Puzzle.Budget {
		sign = " − "
	}
	sum := measured(b, v.FromSpent) + sign + strconv.FormatInt(v.Spent-v.FromSpent, 10) + " = " + measured(b, v.Spent)
	return entry(name, sum, l.say(t("from %s: %s", "%s에서: %s").With(stateName(d, v.From), v.Why)))
}

// queue lists the state that a step has taken, and those that wait.
func queue(l Language, d *editor.Doc, step solver.Step) app.UI {
	entries := func(list []solver.Entry) node {
		var lines []app.UI
		for _, e := range list {
			lines = append(lines, entry(stateName(d, e.State), measured(d.Board, e.Spent), ""))
		}
		return el("ul.entries.tight", lines...)
	}
	current := words("p.note", l.t("None", "없음"))
	if step.HasCurrent {
		current = entries([]solver.Entry{{State: step.Current, Spent: step.Spent}})
	}
	return el("div",
		section(l.t("Current state", "현재 상태"), current),
		section(l.say(t("Queue (%d), next first", "큐 (%d개), 꺼낼 순서대로").With(step.Queued)), entries(step.Queue),
			andMore(l, step.Queued-len(step.Queue))),
	)
}
