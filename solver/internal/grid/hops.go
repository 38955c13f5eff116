package grid

import (
	"math"
	"math/bits"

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

// longestHopRun is where stopping at the first wall begins to beat trying every hop.
const longestHopRun = 4

// suitsHops reports whether all that a cell can do is cost its number or be a wall.
func (e *astar) suitsHops() bool {
	r := e.rules
	carriesNothing := r.Breaks == 0 && r.Jumps == 0 && r.Items == 0 && r.Budget == None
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

// runByHops is run for the rules that suit hops.
func (e *astar) runByHops() int64 {
	cols := e.rules.Board.Cols
	for {
		l := e.queue.pop()
		if l == nil {
			return -1
		}
		row, col := int(l.row), int(l.col)
		cell := row*cols + col
		movesLeft := e.estimate.moves(row, col, load{})
		price := l.key - movesLeft*e.cheapest
		if e.bargains[cell+int(l.course)*e.perCourse] != ^price {
			continue
		}
		var place int32
		if e.keepsTrail {
			place = e.trail.add(l)
		}
		if movesLeft == 0 && e.rules.Ends(Walker{Cell: puzzle.Cell{Row: row, Col: col}}) {
			return int64(price >> e.costShift)
		}
		if !e.inner.holds(row, col) {
			e.expand(l, price, place)
			continue
		}
		hops := e.hops[l.course]
		for better := e.tryHops(hops, cell, price); better != 0; better &= better - 1 {
			h := &hops[bits.TrailingZeros64(better)]
			toRow, toCol := row+int(h.row), col+int(h.col)
			e.reached[cell+h.cell] = true
			next := e.queue.push(^e.bargains[cell+h.node] + e.estimate.moves(toRow, toCol, load{})*e.cheapest)
			next.row, next.col, next.load, next.course, next.parent = int16(toRow), int16(toCol), load{}, h.course, place
		}
	}
}

// tryHops notes the price of each hop that is the best way yet to its node, and returns a bit for each.
func (e *astar) tryHops(hops []hop, cell int, fromPrice uint64) (better uint64) {
	const walledBit = 63
	cells, bargains, wall, perNumber := e.rules.Board.Cells, e.bargains, uint16(e.wall), e.perNumber
	added := uint64(0)
	for i := range hops {
		h := &hops[i]
		value, old := cells[cell+h.cell], &bargains[cell+h.node]
		added = added&h.follows + h.price + uint64(value)*perNumber
		added |= uint64(one(value == wall)) << walledBit
		bargain := ^(fromPrice + added) & (added>>walledBit - 1) // 0 at a wall and behind it
		better |= uint64(one(bargain > *old)) << (uint(i) % 64)
		*old = max(*old, bargain)
	}
	return better
}
