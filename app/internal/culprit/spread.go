package culprit

import (
	"maps"
	"slices"

	"github.com/pathpad/pathpad/solver"
)

// readingsByAnswer finds a table whose costs are too far off to fit any reading. It is known
// instead by spreading as a search does, and by holding the answer in the goal. The answer then
// undoes no offset, so its values are costs as they stand.
func readingsByAnswer(runs []*run, name string, answer int64) (all []*reading) {
	if answer <= 0 || !varies(runs, name, ownValue) {
		return nil
	}
	failing := runs[len(runs)-1]
	for _, l := range likelyLayouts(runs, name) {
		rd := plainReading(name, l)
		if rd.view(failing, failing.writes(name)).leastAtGoal() == answer && rd.spreads(runs) {
			all = append(all, rd)
		}
	}
	return all
}

func plainReading(name string, l layout) *reading {
	return &reading{table: name, layout: l, column: ownValue, scaled: scale{sign: 1, unit: 1}}
}

// mayMisreadCosts reports whether a reading takes for marks what may be a table of wrong costs.
// A variable that holds a neighbour's cost can fit better than the values written.
func (rd *reading) mayMisreadCosts(runs []*run) bool {
	return rd.fit < rightFit && varies(runs, rd.table, ownValue) && plainReading(rd.table, rd.layout).spreads(runs)
}

// leastAtGoal is the least cost that a goal holds in the end, or none.
func (v *view) leastAtGoal() int64 {
	held := map[string]int64{}
	for _, e := range v.entries {
		if slices.Contains(v.goals, e.cell) && !e.isHuge {
			held[e.slot] = e.cost
		}
	}
	if len(held) == 0 {
		return none
	}
	return slices.Min(slices.Collect(maps.Values(held)))
}

// spreads reports whether every write of every run is in a start, or a move on from one that is no dearer.
func (rd *reading) spreads(runs []*run) bool {
	const leastWrites = 20
	count := 0
	for _, r := range runs {
		writes := r.sample(rd.table)
		v := rd.view(r, writes)
		if len(v.entries) < len(writes) || !v.spreads() {
			return false
		}
		count += len(writes)
	}
	return count >= leastWrites
}

func (v *view) spreads() bool {
	// least holds for each cell the least cost of one that leads to it.
	least := map[solver.Cell]int64{}
	goOn := func(from spot) {
		for _, a := range v.byCell[from.cell] {
			for _, to := range v.moves(a.node) {
				old, isOffered := least[to.cell]
				if !isOffered || from.cost < old {
					least[to.cell] = from.cost
				}
			}
		}
	}
	for _, c := range v.starts {
		goOn(spot{cell: c})
	}
	for _, e := range v.entries {
		before, isOffered := least[e.cell]
		follows := isOffered && before <= e.cost
		if !follows && !v.isStart(e.cell) {
			return false
		}
		goOn(e.spot)
	}
	return true
}
