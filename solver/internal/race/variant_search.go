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
	cells []cellRecord
	// end is the place in the queue of the cheapest arrival at the target.
	end int32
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
	for i := int32(0); int(i) < len(r.queue); i++ {
		if len(r.queue) > maxArrivals {
			return false
		}
		switch at := r.queue[i]; {
		case at.cell == r.target:
			if at.cost < r.cost() {
				r.end = i
			}
		case r.heap && r.tooDear(at):
			r.forget(at)
		default:
			r.expand(i)
		}
	}
	return true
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
		if !r.drops(next) {
			r.keep(next)
		}
	}
}

func isOpen(b *puzzle.Board, c puzzle.Cell) bool { return b.Contains(c) && b.At(c) == 0 }

func (r *run) tries(from arrival, heading int) bool {
	if r.rightDown && (heading == up || heading == left) {
		return false
	}
	turnsBack := from.previous != none && int(from.heading) == opposite(heading)
	return !turnsBack
}

func (r *run) drops(a arrival) bool {
	cell := &r.cells[a.cell]
	// An arrival no cheaper than one with the same heading changes nothing, and
	// dropping it spares the exponential time that some such code takes.
	if a.cost >= cell.byHeading[a.heading] {
		return true
	}
	switch r.keeps {
	case notDearer:
		return r.tooDear(a)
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
	if !r.heap {
		return
	}
	// A sorted queue gives out what a heap would, and the arrivals taken keep their places.
	for i := len(r.queue) - 1; r.queue[i-1].cost > a.cost; i-- {
		r.queue[i-1], r.queue[i] = r.queue[i], r.queue[i-1]
	}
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
