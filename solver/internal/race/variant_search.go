package race

import (
	"math"
	"slices"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

const (
	// unreached is above any cost, and leaves room to add to it.
	unreached = math.MaxInt64 / 8
	// none is the place in the queue of an arrival that does not exist.
	none = -1
	// A queue can come back to a cell many times, so its length has a bound too.
	maxArrivals = 4 * puzzle.MaxFollowedCells
	// A depth-first search is followed for so many arrivals a cell, and so deep as a browser's stack allows.
	mostReturns = 200
	mostDepth   = puzzle.MaxDepth
)

// arrival is one road's entry into a cell.
type arrival struct {
	cost          int64
	cell, heading int32
	// length counts the road's cells.
	length int32
	// previous is the place in the queue of the road's arrival before this one.
	previous int32
}

// cellRecord is what a search remembers of a cell.
type cellRecord struct {
	// byHeading is the least cost kept with each heading.
	byHeading [4]int64
	least     int64
	// length is that of the last arrival kept, or 0 if there is none.
	length int32
	// taken is true once the search has gone on from the cell.
	taken bool
}

// run is a variant's search of one board from one departure.
type run struct {
	variant
	departure
	board *puzzle.Board
	// target is the cell at the far end.
	target int32
	// queue holds every arrival that was kept, taken or not.
	queue []arrival
	// waiting holds the places in the queue of those not yet taken.
	waiting []int32
	cells   []cellRecord
	// end is the place in the queue of the cheapest arrival at the target.
	end    int32
	gaveUp bool
	// trace, if not nil, records the search.
	trace *puzzle.Trace
}

func newRun(v variant, b *puzzle.Board, d departure) *run {
	source, target := b.Index(b.Start), b.Index(b.Goal)
	if d.fromGoal {
		source, target = target, source
	}
	unseen := cellRecord{byHeading: [4]int64{unreached, unreached, unreached, unreached}, least: unreached}
	r := &run{variant: v, departure: d, board: b, target: int32(target), end: none}
	r.cells = slices.Repeat([]cellRecord{unseen}, len(b.Cells))
	r.cells[source].least, r.cells[source].length = 0, 1
	r.queue = make([]arrival, 1, 2*len(b.Cells))
	r.queue[0] = arrival{cell: int32(source), heading: int32(d.heading), length: 1, previous: none}
	r.waiting = make([]int32, 1, 2*len(b.Cells))
	return r
}

// cost is the run's result.
func (r *run) cost() int64 {
	if r.end == none {
		return unreached
	}
	return r.queue[r.end].cost
}

// search takes every arrival. It reports false if they grow too many.
func (r *run) search() bool {
	for len(r.waiting) > 0 && !r.gaveUp {
		r.visit(r.take())
	}
	return !r.gaveUp
}

// visit does what the code does with the i-th arrival once it has taken it.
func (r *run) visit(i int32) {
	at := r.queue[i]
	isOutdated, act := r.isOutdated(at), puzzle.Take
	switch {
	case at.cell == r.target:
		act = puzzle.Arrive
	case isOutdated:
		act = puzzle.Skip
	}
	r.noteTake(act, i)
	if at.cell == r.target && at.cost < r.cost() {
		r.end = i
	}
	switch {
	case at.cell == r.target && !r.passesGoal:
	case isOutdated:
		r.forget(at)
	default:
		r.cells[at.cell].taken = true
		r.expand(i)
	}
}

func (r *run) isOutdated(a arrival) bool {
	if r.keeps == firstTaken {
		return r.cells[a.cell].taken
	}
	if r.keeps == eachHeading {
		return r.skipsOutdated && a.previous != none && a.cost > r.cells[a.cell].byHeading[a.heading]
	}
	return r.skipsOutdated && r.tooDear(a)
}

// expand offers the steps that follow the i-th arrival.
func (r *run) expand(i int32) {
	b, from := r.board, r.queue[i]
	cell := puzzle.CellAt(b, int(from.cell))
	for _, heading := range r.order {
		to := puzzle.Add(cell, puzzle.Neighbours[heading])
		if !isOpen(b, to) || !r.tries(from, heading) {
			continue
		}
		next := arrival{
			cost: from.cost + r.price(b, int(from.heading), heading),
			cell: int32(b.Index(to)), heading: int32(heading), length: from.length + 1, previous: i,
		}
		if r.drops(next) {
			r.noteOffer(puzzle.Drop, next)
			continue
		}
		r.noteOffer(puzzle.Keep, next)
		r.keep(next)
		place := int32(len(r.queue) - 1)
		switch {
		case r.gaveUp || r.isTooLong(next):
			r.gaveUp = true
		case r.frontier == recursion:
			r.visit(place)
		default:
			r.put(place)
		}
	}
}

// isTooLong reports whether the search can be followed no further than an arrival.
func (r *run) isTooLong(a arrival) bool {
	if r.frontier.isDepthFirst() {
		return len(r.queue) > min(maxArrivals, mostReturns*len(r.cells)) || a.length > mostDepth
	}
	return len(r.queue) > maxArrivals
}

func isOpen(b *puzzle.Board, c puzzle.Cell) bool { return b.Contains(c) && b.At(c) == 0 }

func (r *run) tries(from arrival, heading int) bool {
	if r.rightDown && (heading == up || heading == left) {
		return false
	}
	isWayBack := from.previous != none && int(from.heading) == opposite(heading)
	return r.turnsBack || !isWayBack
}

func (r *run) drops(a arrival) bool {
	cell := &r.cells[a.cell]
	// An arrival no cheaper than one with the same heading changes nothing, and
	// dropping it spares the exponential time that some such code takes.
	if a.cost >= cell.byHeading[a.heading] {
		return true
	}
	switch r.keeps {
	case notDearer, firstTaken:
		return r.tooDear(a)
	case newHeading:
		return cell.byHeading[a.heading] != unreached && a.cost > cell.least
	case newHeadingOrCheaper:
		return cell.byHeading[a.heading] != unreached && a.cost >= cell.least
	case cheaper:
		return a.cost >= cell.least
	case soonest:
		return cell.length != 0 && a.length > cell.length
	case firstOnly:
		return cell.length != 0
	}
	return false
}

// tooDear reports whether an arrival exceeds its cell's cheapest by more than the slack.
func (r *run) tooDear(a arrival) bool {
	return 5*(a.cost-r.cells[a.cell].least) > r.slack*int64(r.board.Params[cornerCost])
}

func (r *run) keep(a arrival) {
	cell := &r.cells[a.cell]
	cell.byHeading[a.heading] = a.cost
	cell.least = min(cell.least, a.cost)
	cell.length = a.length
	r.queue = append(r.queue, a)
}

// forget undoes the keeping of an arrival that a cheaper one has outdated.
func (r *run) forget(a arrival) {
	if kept := &r.cells[a.cell].byHeading[a.heading]; *kept == a.cost {
		*kept = unreached
	}
}

// road returns the run's cheapest road from the start to the goal, or nil.
func (r *run) road() (cells []puzzle.Cell) {
	for i := r.end; i != none; i = r.queue[i].previous {
		cells = append(cells, puzzle.CellAt(r.board, int(r.queue[i].cell)))
	}
	if !r.fromGoal {
		slices.Reverse(cells)
	}
	return cells
}
