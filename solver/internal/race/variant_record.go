package race

import (
	"slices"
	"strconv"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// Record runs the variant, and the same code mended, and keeps all that they do.
func (v variant) Record(b *puzzle.Board, _ []*puzzle.Board) (wrong, right *puzzle.Trace) {
	mended := v.mended(b)
	wrong, right = v.record(b), mended.record(b)
	if right.Cut && v.frontier.isDepthFirst() {
		mended.frontier = queue // depth first is right too, but comes back to a cell very often
		right = mended.record(b)
	}
	if v.cornerOnly {
		puzzle.Fault{Line: puzzle.PriceLine, Wrong: "if turn: cost += CORNER - STEP", Right: "if turn: cost += CORNER"}.Apply(wrong, right)
	}
	return wrong, right
}

// mended keeps a cost for each heading, and of the variant all that does no harm.
func (v variant) mended(b *puzzle.Board) variant {
	if v.keeps == eachHeading {
		return variant{order: v.order}
	}
	v.skipsOutdated = v.skipsOutdated || v.keeps == firstTaken
	v.keeps, v.slack = eachHeading, 0
	if len(v.departures) == 0 || v.departures[0].heading == anyHeading {
		return v
	}
	// Runs to the right and downwards are enough only where no road can begin another way.
	if isOpen(b, puzzle.Add(b.Start, puzzle.Neighbours[up])) || isOpen(b, puzzle.Add(b.Start, puzzle.Neighbours[left])) {
		v.departures = append(slices.Clone(v.departures), departure{heading: up}, departure{heading: left})
	}
	return v
}

func (v variant) record(b *puzzle.Board) *puzzle.Trace {
	trace := puzzle.NewTrace(v.listing(), v.frontier.traced(), puzzle.LanesOf(b))
	var runs []*run
	for i, d := range v.allDepartures() {
		if i > 0 {
			trace.Restart()
		}
		r := newRun(v, b, d)
		r.trace = trace
		r.noteOffer(puzzle.Keep, r.queue[0])
		if !r.search() {
			trace.Cut = true
		}
		trace.EndWith(r.end)
		runs = append(runs, r)
	}
	return trace.Finish(cheapestRun(runs).output())
}

func (f frontier) traced() puzzle.Frontier {
	return [...]puzzle.Frontier{queue: puzzle.Queue, stack: puzzle.Stack, recursion: puzzle.Calls, heap: puzzle.Heap}[min(f, heap)]
}

func (r *run) noteOffer(act puzzle.Act, a arrival) {
	if r.trace == nil {
		return
	}
	cell := &r.cells[a.cell]
	rival := cell.least
	switch {
	case act == puzzle.Keep || r.keeps == soonest || r.keeps == firstOnly:
		rival = puzzle.NoEvent
	case r.keeps == eachHeading:
		rival = cell.byHeading[a.heading]
	}
	state := puzzle.State{Cell: puzzle.CellAt(r.board, int(a.cell)), Lane: int(a.heading)}
	r.trace.Offer(act, state, a.cost, a.previous, rival)
}

func (r *run) noteTake(act puzzle.Act, i int32) {
	if r.trace != nil {
		r.trace.Take(act, i)
		r.gaveUp = r.gaveUp || r.trace.Cut
	}
}

func (v variant) listing() puzzle.Listing {
	test := [...]string{
		eachHeading:         "cost < best[cell][dir]",
		notDearer:           "cost <= best[cell]",
		cheaper:             "cost < best[cell]",
		soonest:             "steps <= fewest[cell]",
		firstOnly:           "cell not in best",
		firstTaken:          "cost <= best[cell]",
		newHeading:          "new_dir or cost <= best[cell]",
		newHeadingOrCheaper: "new_dir or cost < best[cell]",
	}[v.keeps]
	if v.slack > 0 {
		test += " + 0." + strconv.FormatInt(2*v.slack, 10) + "*CORNER"
	}
	l := puzzle.SearchListing(v.frontier.traced(), test, puzzle.KeepCost, false)
	switch {
	case v.keeps == firstTaken:
		l[puzzle.SkipLine] = puzzle.SkipMarked
	case v.skipsOutdated:
		l[puzzle.SkipLine] = puzzle.SkipOutdated
	}
	if v.rightDown {
		l[puzzle.MovesLine] = "for cell, cost in right_and_down(at):"
	}
	if v.departures != nil {
		l[puzzle.StartLine] = startLine(v.departures)
	}
	return l
}

func startLine(departures []departure) string {
	first := departures[0]
	switch {
	case first == fromGoal:
		return "begin_at(goal)"
	case first == fromStart:
		return "for end in start, goal: begin_at(end)"
	case len(departures) == 1:
		return "push(start, dir=made_up)"
	case len(departures) == 2:
		return "for dir in right, down: begin(dir)"
	}
	return "for dir in all_dirs: begin(dir)"
}
