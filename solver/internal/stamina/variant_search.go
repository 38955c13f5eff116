package stamina

import (
	"slices"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// arrival is one route's entry into a cell, with the stamina left.
type arrival struct {
	row, col, left int32
	// previous is the place of the route's arrival before this one.
	previous int32
}

func (a arrival) cell() puzzle.Cell { return puzzle.Cell{Row: int(a.row), Col: int(a.col)} }

// none is the place of an arrival that does not exist.
const none = -1

// A cell's mark is 1 + the place of the arrival that made it, or one of these.
const (
	unmarked = 0
	leftOver = -1 // from an earlier case
)

// run is a variant's search of one board, as the code holds that board.
type run struct {
	variant
	board    *puzzle.Board
	arrivals []arrival
	// waiting is the queue or the stack, as places in arrivals.
	waiting []int32
	marks   []int32
	// end is the place of the arrival at the goal.
	end int32
	// trace, if not nil, records the search.
	trace *puzzle.Trace
}

func (v variant) search(b *puzzle.Board, marks []int32, trace *puzzle.Trace) *run {
	r := &run{variant: v, board: b, marks: marks, end: none, trace: trace}
	r.arrivals, r.waiting = make([]arrival, 0, len(marks)), make([]int32, 0, len(marks))
	if v.fault == recurses {
		// A stack gives back last what recursion would try first.
		slices.Reverse(r.order[:])
	}
	r.add(b.Start, b.Params[startingStamina], none)
	for len(r.waiting) > 0 && (trace == nil || !trace.Cut) {
		i := r.take()
		at := r.arrivals[i]
		if v.fault == recurses {
			if r.isMarked(at.cell()) {
				r.noteTake(puzzle.Skip, i)
				continue
			}
			r.mark(i)
		}
		if r.succeeds(at) {
			r.noteTake(puzzle.Arrive, i)
			r.end = i
			break
		}
		r.noteTake(puzzle.Take, i)
		r.expand(i)
	}
	return r
}

func (r *run) succeeds(at arrival) bool {
	if r.fault == refusesEmptyArrival && at.left == 0 {
		return false
	}
	return at.cell() == r.board.Goal
}

func (r *run) isMarked(c puzzle.Cell) bool { return r.marks[r.board.Index(c)] != unmarked }

// mark marks the cell of the i-th arrival. A misread start may be off the board.
func (r *run) mark(i int32) {
	if c := r.arrivals[i].cell(); r.board.Contains(c) {
		r.marks[r.board.Index(c)] = i + 1
	}
}

func (r *run) add(c puzzle.Cell, left int, previous int32) {
	i := int32(len(r.arrivals))
	r.arrivals = append(r.arrivals, arrival{int32(c.Row), int32(c.Col), int32(left), previous})
	r.waiting = append(r.waiting, i)
	r.noteOffer(puzzle.Keep, c, left, previous)
	if r.marksOnAdding(c, previous) {
		r.mark(i)
	}
}

func (r *run) marksOnAdding(c puzzle.Cell, previous int32) bool {
	if r.fault == leavesClimbsUnmarked && previous != none {
		return r.board.At(c) <= r.board.At(r.arrivals[previous].cell())
	}
	return r.fault != recurses
}

func (r *run) take() (i int32) {
	if r.fault == recurses || r.fault == usesStack {
		last := len(r.waiting) - 1
		i, r.waiting = r.waiting[last], r.waiting[:last]
		return i
	}
	i, r.waiting = r.waiting[0], r.waiting[1:]
	return i
}

// expand adds the moves that the code allows after the i-th arrival.
func (r *run) expand(i int32) {
	from, left := r.arrivals[i].cell(), int(r.arrivals[i].left)
	height := heightOr0(r.board, from)
	for _, direction := range r.order {
		to := puzzle.Add(from, puzzle.Neighbours[direction])
		if !r.board.Contains(to) {
			continue
		}
		switch cost, allowed := r.fault.move(left, r.board.At(to)-height); {
		case !allowed:
		case r.isMarked(to):
			r.noteOffer(puzzle.Drop, to, left-cost, i)
		default:
			r.add(to, left-cost, i)
		}
	}
}

// routeTo returns the route to the i-th arrival, without a start that is off the board.
func (r *run) routeTo(i int32) (route []puzzle.Cell) {
	for ; i != none; i = r.arrivals[i].previous {
		if c := r.arrivals[i].cell(); r.board.Contains(c) {
			route = append(route, c)
		}
	}
	slices.Reverse(route)
	return route
}
