package culprit

import (
	"maps"
	"slices"

	"github.com/pathpad/pathpad/solver"
)

// pass is a route that the code takes up without a write: by a store that changes nothing, as in
// t[r][c] = min(t[r][c], cost), or by a push alone. The table does not show it, but the code may go on from it.
type pass struct {
	*write
	spot
}

// gauge holds the columns that go with a number in every write, each with how far it is above that number.
type gauge map[string]int64

func learnGauge(entries []entry, of func(entry) int64) gauge {
	g := gauge{}
	for column, field := range entries[0].columns {
		if number(field) != none {
			g[column] = number(field) - of(entries[0])
		}
	}
	for _, e := range entries {
		maps.DeleteFunc(g, func(column string, above int64) bool { return number(e.columns[column]) != of(e)+above })
	}
	return g
}

// read returns the number that a record's columns agree on, or none.
func (g gauge) read(w *write) int64 {
	agreed := int64(none)
	for column, above := range g {
		n := number(w.columns[column])
		if n == none {
			continue
		}
		if agreed != none && agreed != n-above {
			return none
		}
		agreed = n - above
	}
	return agreed
}

// gauges tell a record's cell and cost.
type gauges struct{ row, col, value gauge }

// learnGauges learns from each line that writes for moves.
func learnGauges(views []*view) map[int]gauges {
	const leastWrites = 6
	byLine := map[int][]entry{}
	for _, v := range views {
		for _, e := range v.entries {
			if !e.isHuge && !v.isStart(e.cell) {
				byLine[e.line] = append(byLine[e.line], e)
			}
		}
	}
	learnt := map[int]gauges{}
	for line, entries := range byLine {
		if len(entries) >= leastWrites {
			learnt[line] = gauges{
				row:   learnGauge(entries, func(e entry) int64 { return int64(e.cell.Row) }),
				col:   learnGauge(entries, func(e entry) int64 { return int64(e.cell.Col) }),
				value: learnGauge(entries, func(e entry) int64 { return number(e.columns[ownValue]) }),
			}
		}
	}
	return learnt
}

// findPasses gives each view of a table of costs its passes.
func findPasses(views []*view) {
	learnt := learnGauges(views)
	lines := slices.Sorted(maps.Keys(learnt))
	for _, v := range views {
		for _, w := range v.run.trace.unwritten {
			for _, line := range lines {
				at, isRead := learnt[line].spotOf(w, v.meter)
				if isRead && (w.isPush || w.line == line) {
					v.passes = append(v.passes, pass{w, at})
					break
				}
			}
		}
	}
}

func (g gauges) spotOf(w *write, m meter) (at spot, isRead bool) {
	row, col, value := g.row.read(w), g.col.read(w), g.value.read(w)
	at = spot{solver.Cell{Row: int(row), Col: int(col)}, m.costOf(value)}
	return at, row != none && col != none && value != none
}

// takePass notes the nodes that a pass may belong to. One that is dearer than what its cell
// holds counts as replaced at once, since code may skip it when its turn comes.
func (p *replay) takePass(s pass) {
	owners := narrow(p.offers[s.spot], s.write, p.signs, p.model)
	slot, isBeaten := "", false
	for _, i := range p.written[s.cell] {
		e := p.entries[i]
		if p.last[e.slot] == i && e.cost == s.cost {
			slot = e.slot
		}
		isBeaten = isBeaten || e.cost < s.cost
	}
	isTie := slot != ""
	if !isTie && !isBeaten {
		return // a push that its write follows
	}
	p.creditParent(owners)
	for _, n := range owners {
		isNew := p.stored[n] == nil
		p.store(n, len(owners) == 1, slot)
		if isNew && !isTie {
			p.stored[n].isReplaced = true
		}
	}
	p.storesLeast = p.storesLeast || !isTie && !s.isPush
}
