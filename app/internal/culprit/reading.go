package culprit

import (
	"slices"

	"github.com/pathpad/pathpad/solver"
)

// counting is a way of counting a route's cost.
type counting struct {
	isBackward bool
	// isUnpaid leaves out a cell's own number, and restarts counts afresh from the lever.
	isUnpaid, restarts bool
}

func (c counting) of(g *graph, n node) int64 {
	cost := n.cost
	if c.isUnpaid {
		cost -= g.price(n.cell)
	}
	if c.restarts && n.held&heldLever != 0 {
		cost -= g.leverCost
	}
	return cost
}

func countings(g *graph) (all []counting) {
	for _, isBackward := range []bool{false, true} {
		all = append(all, counting{isBackward: isBackward})
		if g.words["cells"] == "costs" {
			all = append(all, counting{isBackward: isBackward, isUnpaid: true})
		}
	}
	if g.items&heldLever != 0 {
		all = append(all, counting{restarts: true})
	}
	return all
}

// scale turns a cost into a table's number: sign × cost ÷ unit + offset.
type scale struct {
	sign, unit int64
	// The offset is a constant, and so many times the budget and the start's number.
	constant, budgets, starts int64
}

func (s scale) offset(g *graph) int64 {
	offset := s.constant
	if s.budgets != 0 {
		offset += s.budgets * g.budget
	}
	if len(g.starts) > 0 {
		offset += s.starts * g.price(g.starts[0])
	}
	return offset
}

func scales(g *graph) (all []scale) {
	constants := []int64{0, 1, -1}
	if g.step > 1 {
		constants = append(constants, g.step)
	}
	for _, constant := range constants {
		all = append(all, scale{sign: 1, unit: 1, constant: constant})
		if g.step > 1 && g.turn%g.step == 0 {
			all = append(all, scale{sign: 1, unit: g.step, constant: constant})
		}
		if g.budget != none {
			all = append(all, scale{sign: -1, unit: 1, constant: constant, budgets: 1})
		}
	}
	if g.budget != none {
		all = append(all, scale{sign: 1, unit: 1, budgets: -1})
	}
	if g.words["cells"] == "costs" {
		all = append(all, scale{sign: 1, unit: 1, starts: 1}, scale{sign: 1, unit: 1, starts: -1})
	}
	return append(all, scale{sign: -1, unit: 1})
}

// reading is one way to take a container for a table of costs.
type reading struct {
	table string
	layout
	// column is where each write's cost is found.
	column string
	counting
	scale
	// fit is from 0 to 1.
	fit float64
}

func (rd *reading) hasCosts() bool { return rd.column == ownValue }

// spot is a cell, and a cost as a reading counts it.
type spot struct {
	cell solver.Cell
	cost int64
}

// entry is a write as a reading takes it. Its cost is none if it has none.
type entry struct {
	*write
	spot
	// isHuge is true for infinity with something added, unless the table's infinity is too small.
	isHuge bool
}

// view is a run as a reading takes it.
type view struct {
	*reading
	*graph
	run     *run
	entries []entry
}

// view returns nil where the reading does not apply to the run.
func (rd *reading) view(r *run, writes []*write) *view {
	v := &view{reading: rd, graph: r.graphFor(rd.counting), run: r}
	if v.graph == nil {
		return nil
	}
	v.entries = make([]entry, 0, len(writes))
	for _, w := range writes {
		c, isOnBoard := rd.cell(r.board, w.indices)
		raw := number(w.columns[rd.column])
		if !isOnBoard || rd.hasCosts() && raw == none {
			continue
		}
		v.entries = append(v.entries, entry{write: w, spot: spot{c, v.costOf(raw)}, isHuge: v.isHuge(raw)})
	}
	return v
}

func (v *view) costOf(raw int64) int64 {
	if raw == none {
		return none
	}
	return (raw - v.offset(v.graph)) * v.sign * v.unit
}

func (v *view) isHuge(raw int64) bool {
	const leastInfinity, surelyInfinity = 999, 100_000_000
	if !v.hasCosts() {
		return false
	}
	fill := number(v.run.trace.tables[v.table].fill)
	return raw >= surelyInfinity || fill >= leastInfinity && raw >= fill
}

func (v *view) spotOf(n node) spot { return spot{n.cell, v.of(v.graph, n)} }

// least is the best arrival in a cell, or nil.
func (v *view) least(c solver.Cell) (least *arrival) {
	for _, a := range v.byCell[c] {
		if least == nil || v.spotOf(a.node).cost < v.spotOf(least.node).cost {
			least = a
		}
	}
	return least
}

// expected is what a right table would show, under one counting.
type expected struct {
	spots map[spot]bool
	// into lists for each cell the cells that lead to it, with what those moves add.
	into map[solver.Cell][]spot
}

func expect(g *graph, c counting) *expected {
	e := &expected{spots: map[spot]bool{}, into: map[solver.Cell][]spot{}}
	for _, a := range g.arrivals {
		e.spots[spot{a.cell, c.of(g, a.node)}] = true
		for _, n := range g.next(a.node) {
			move := spot{a.cell, c.of(g, n) - c.of(g, a.node)}
			if !slices.Contains(e.into[n.cell], move) {
				e.into[n.cell] = append(e.into[n.cell], move)
			}
		}
	}
	return e
}

// score gives a write one point for a right value, and one for following from an earlier write.
// So a table whose values have all gone wrong is still known by its steps.
func (v *view) score() (points, most int) {
	e := v.run.expected(v.counting)
	isSeen := make(map[spot]bool, len(v.entries))
	for _, n := range v.begin() {
		isSeen[v.spotOf(n)] = true
	}
	most = 2 * (len(v.run.sample(v.table)) - len(v.entries))
	for _, w := range v.entries {
		if w.isHuge || v.isStart(w.cell) {
			isSeen[w.spot] = true
			continue
		}
		most += 2
		if e.spots[w.spot] {
			points++
		}
		follows := func(move spot) bool { return isSeen[spot{move.cell, w.cost - move.cost}] }
		if w.cost != none && slices.ContainsFunc(e.into[w.cell], follows) {
			points++
		}
		isSeen[w.spot] = true
	}
	return points, most
}
