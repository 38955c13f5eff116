package grid

import (
	"math"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// Where a route carries nothing, and away from the board's edges, a label's strides
// are one flat list of hops. Trying them takes no branch, which is dear in Go's
// WebAssembly, and queues the same labels in the same order as expand.

// hop is one cell of a stride, as offsets from the label that it starts at.
type hop struct {
	cell, node int
	// price is what the hop adds, before the cell's number. follows is all ones if
	// it goes on from the last hop, and 0 if it begins a stride.
	price, follows uint64
	row, col       int16
	course         uint8
}

// offer is a hop that is the best way yet to its node.
type offer struct {
	hop   int
	price uint64
}

const (
	// longestHopRun is where stopping at the first wall begins to beat trying every hop.
	longestHopRun = 4
	mostHops      = len(compass) * longestHopRun
)

// suitsHops reports whether all that a cell can do is cost its number or be a wall.
func (e *astar) suitsHops() bool {
	r := e.rules
	carriesNothing := r.Breaks == 0 && r.Jumps == 0 && r.Items == 0
	shortRuns := e.shortestRun <= 1 && e.longestRun <= longestHopRun
	plainCells := e.firstSpecial == e.wall && puzzle.FirstOutside(r.Board.Cells, 0, e.wall) < 0
	return carriesNothing && shortRuns && plainCells
}

// planHops lists the hops of each course, and returns the cells from which they all stay on the board.
func (e *astar) planHops() (inner area) {
	if !e.suitsHops() {
		return area{}
	}
	b, margin := e.rules.Board, 0
	for course := range e.courses {
		hops := e.hops[course][:0]
		for _, s := range e.strides[course] {
			h := hop{price: s.turn + e.step, course: s.course}
			for run := 1; run <= e.longestRun; run++ {
				row, col := run*s.Row, run*s.Col
				h.row, h.col, h.cell = int16(row), int16(col), row*b.Cols+col
				h.node = h.cell + e.lane(s.course, load{})
				hops, margin = append(hops, h), max(margin, row, -row, col, -col)
				h.price, h.follows = e.step, math.MaxUint64
			}
		}
		e.hops[course] = hops
	}
	return area{margin, uint(max(b.Rows-2*margin, 0)), uint(max(b.Cols-2*margin, 0))}
}

// area is the cells that lie within a margin of the board.
type area struct {
	margin     int
	rows, cols uint
}

func (a *area) holds(row, col int) bool {
	return one(uint(row-a.margin) < a.rows)&one(uint(col-a.margin) < a.cols) != 0
}

// expandByHops is expand for a label within the area of planHops.
func (e *astar) expandByHops(from *label, fromPrice uint64, parent int32) {
	const walledBit = 63
	fromRow, fromCol, hops := from.row, from.col, e.hops[from.course]
	cells, bargains := e.rules.Board.Cells, e.bargains
	cell := int(fromRow)*e.rules.Board.Cols + int(fromCol)
	mostPrice := min(e.budget, 1<<walledBit-1)
	added, found := uint64(0), 0
	for i := range hops {
		h := &hops[i]
		value := cells[cell+h.cell]
		added = added&h.follows + h.price + uint64(value)*e.perNumber
		added |= uint64(one(int(value) == e.wall)) << walledBit
		price, old := fromPrice+added, &bargains[cell+h.node]
		bargain := ^price & -uint64(one(price <= mostPrice))
		e.offers[found&(mostHops-1)] = offer{i, price}
		found += one(bargain > *old)
		*old = max(*old, bargain)
	}
	for i := range found {
		o := &e.offers[i&(mostHops-1)]
		h := &hops[o.hop]
		row, col := fromRow+h.row, fromCol+h.col
		e.reached[cell+h.cell] = true
		l := e.queue.push(o.price + e.estimate.moves(int(row), int(col), load{})*e.cheapest)
		l.row, l.col, l.load, l.course, l.parent = row, col, load{}, h.course, parent
	}
}
