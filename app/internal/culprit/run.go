package culprit

import (
	"slices"

	"github.com/pathpad/pathpad/app/internal/rules"
	"github.com/pathpad/pathpad/solver"
)

// run is a watched run on one board.
type run struct {
	board *solver.Board
	trace *trace
	// backward is nil where no search can run from the goal.
	forward, backward *graph
	expectations      map[counting]*expected
}

// watchRun watches the last of some cases. It returns nil if it cannot.
func watchRun(cases []*solver.Board, watch Watch) *run {
	b := cases[len(cases)-1]
	r := &run{board: b, expectations: map[counting]*expected{}}
	r.forward, r.backward = searchBothWays(b)
	if r.forward == nil {
		return nil
	}
	r.trace = traceOf(cases, watch)
	if len(cases) > 1 {
		earlier := traceOf(cases[:len(cases)-1], watch)
		r.trace.dropEarlier(earlier)
		r.trace.isWhole = r.trace.isWhole && earlier.isWhole
	}
	for _, t := range r.trace.tables {
		t.dropFilling(len(b.Cells))
	}
	return r
}

func traceOf(cases []*solver.Board, watch Watch) *trace {
	input, _, err := solver.Write(solver.Judge, "", cases...)
	if err != nil {
		return parseTrace("")
	}
	return parseTrace(watch(input))
}

func (r *run) writes(name string) []*write {
	if t := r.trace.tables[name]; t != nil {
		return t.writes
	}
	return nil
}

// sample is as many of a table's writes as it takes to know its layout.
func (r *run) sample(name string) []*write {
	const most = 60
	writes := r.writes(name)
	return writes[:min(len(writes), most)]
}

func (r *run) graphFor(c counting) *graph {
	if c.isBackward {
		return r.backward
	}
	return r.forward
}

func (r *run) expected(c counting) *expected {
	if r.expectations[c] == nil {
		r.expectations[c] = expect(r.graphFor(c), c)
	}
	return r.expectations[c]
}

// probes returns a few boards on which a table shows its layout. A shrunk board is too
// small for that: many layouts fit it by chance.
func probes(p *solver.Puzzle) (boards []*solver.Board) {
	const tries, seed = 24, 1
	trial, err := solver.NewTrial(p, false, seed)
	if err != nil {
		return nil
	}
	for _, side := range []int{5, 6, 7} {
		var best *solver.Board
		most := 0
		for range tries {
			b := trial.Random(side)
			worth := worthAsProbe(b, len(boards) == 0)
			if worth > most {
				best, most = b, worth
			}
		}
		if best != nil {
			boards = append(boards, asRead(best))
		}
	}
	if len(boards) > 0 && rules.WordsOf(boards[0]).Has("climb") {
		boards = append(boards, levelled(boards[len(boards)-1]))
	}
	return boards
}

// levelled is a board with nothing to climb but the goal, where code that climbs wrongly still gets about.
func levelled(b *solver.Board) *solver.Board {
	level := b.Clone()
	for i := range level.Cells {
		if i != b.Index(b.Goal) {
			level.Cells[i] = 0
		}
	}
	return level
}

// asRead is a board as code finds it in the input, which may not tell the start from the goal.
func asRead(b *solver.Board) *solver.Board {
	input, _, _ := solver.Write(solver.Judge, "", b) // fails only on an invalid board
	readings, err := solver.Read(input, b.Puzzle)
	if err != nil {
		return b
	}
	return readings[0].Boards[0]
}

// worthAsProbe favours a long route, many kinds of cell, and a board unlike its mirror image.
// One probe is square if it can be, for code that confuses the sides.
func worthAsProbe(b *solver.Board, wantsSquare bool) int {
	const mostProbeStates = 900
	if b == nil {
		return 0
	}
	g := search(newModel(b))
	if g == nil || len(g.arrivals) > mostProbeStates {
		return 0
	}
	kinds := slices.Compact(slices.Sorted(slices.Values(b.Cells)))
	worth := 1 + min(len(g.byCell), 20) + 4*min(len(kinds), 4)
	if len(g.best) > 0 {
		worth += 10 + min(g.best[0].moves, 10)
	}
	if (b.Rows == b.Cols) == wantsSquare {
		worth += 12
	}
	for _, end := range []solver.Cell{b.Start, b.Goal} {
		if end.Row != end.Col {
			worth += 4
		}
	}
	if slices.ContainsFunc(g.arrivals, func(a *arrival) bool { return a.held+a.breaks+a.jumps > 0 }) {
		worth += 10
	}
	return worth
}
