package culprit

import (
	"slices"

	"github.com/pathpad/pathpad/solver"
)

// reading is one way to take a container for a table of costs.
type reading struct {
	table string
	layout
	// column is where each write's cost is found.
	column  string
	counted counting
	scaled  scale
	// fit is from 0 to 1, and overallFit leaves out the weight that it gives to the best run.
	fit, overallFit float64
}

func (rd *reading) hasCosts() bool { return rd.column == ownValue }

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
	meter
	run     *run
	entries []entry
	// passes is set only for a replay.
	passes []pass
}

// view returns nil where the reading does not apply to the run.
func (rd *reading) view(r *run, writes []*write) *view {
	v := &view{reading: rd, meter: meter{r.graphFor(rd.counted), rd.counted, rd.scaled}, run: r}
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

func (v *view) isHuge(raw int64) bool {
	const leastInfinity = 999
	if !v.hasCosts() {
		return false
	}
	fill := number(v.run.trace.tables[v.table].fill)
	return raw >= surelyInfinity || fill >= leastInfinity && raw >= fill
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

// score counts the points of the view's writes, the most that they could have, and what they
// get by chance: with their costs dealt to other writes.
func (v *view) score() (points, chance, most int) {
	counted := slices.DeleteFunc(slices.Clone(v.entries), func(e entry) bool { return e.isHuge || v.isStart(e.cell) })
	lost := len(v.run.sample(v.table)) - len(v.entries)
	return v.points(counted, 0), v.points(counted, len(counted)/2), 2 * (len(counted) + lost)
}

// points gives a write one for a right value, and one for following from an earlier write.
// So a table whose values have all gone wrong is still known by its steps.
func (v *view) points(entries []entry, shift int) (points int) {
	e := v.run.expected(v.counting)
	isSeen := make(map[spot]bool, len(entries))
	for _, n := range v.begin() {
		isSeen[v.spotOf(n)] = true
	}
	for i, w := range entries {
		at := spot{w.cell, entries[(i+shift)%len(entries)].cost}
		if e.spots[at] {
			points++
		}
		follows := func(move spot) bool { return isSeen[spot{move.cell, at.cost - move.cost}] }
		if at.cost != none && slices.ContainsFunc(e.into[at.cell], follows) {
			points++
		}
		isSeen[at] = true
	}
	return points
}

// missesFirstMove reports whether the first write beyond the start has a cost that no route has there.
func (v *view) missesFirstMove() bool {
	i := slices.IndexFunc(v.entries, func(e entry) bool { return e.cost != none && !v.isStart(e.cell) })
	return i >= 0 && !v.run.expected(v.counting).spots[v.entries[i].spot]
}

// beginsAtStart reports whether the first write is in a start, or one move from it.
func (v *view) beginsAtStart() bool {
	i := slices.IndexFunc(v.entries, func(e entry) bool { return !e.isHuge })
	if i < 0 {
		return true
	}
	isNear := func(a *arrival) bool { return a.moves <= max(1, v.minRun) }
	return slices.Contains(v.starts, v.entries[i].cell) || slices.ContainsFunc(v.byCell[v.entries[i].cell], isNear)
}
