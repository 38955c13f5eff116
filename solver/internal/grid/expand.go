package grid

import "github.com/pathpad/pathpad/solver/internal/puzzle"

// This file says again what Rules.Next says, as quickly as it can.

// expand queues what each stride from a label leads to. Its loop knows only open
// cells and numbers, since nearly all of the time is spent there.
func (e *astar) expand(from *label, fromPrice uint64, parent int32) {
	b, start := e.rules.Board, *from
	cells, rows, cols := b.Cells, b.Rows, b.Cols
	strides := e.strides[start.course]
	if start.jumps == 0 {
		strides = strides[:len(strides)-e.jumpStrides]
	}
	for i := range strides {
		s := &strides[i]
		row, col, load := int(start.row), int(start.col), start.load
		load.jumps -= s.jumps
		price, lane := fromPrice+s.turn, e.lane(s.course, load)
		for run := 1; run <= e.longestRun; run++ {
			row, col = row+s.Row, col+s.Col
			if uint(row) >= uint(rows) || uint(col) >= uint(cols) {
				break
			}
			cell := row*cols + col
			if value := int(cells[cell]); value < e.firstSpecial {
				price += uint64(value) * e.perNumber
			} else {
				w := runner{price, row, col, load}
				if !e.enter(&w, s, run) {
					break
				}
				price, row, col, load = w.price, w.row, w.col, w.load
				cell, lane = row*cols+col, e.lane(s.course, load)
			}
			price += e.step
			if price > e.budget {
				break
			}
			e.reached[cell] = true
			if run >= e.shortestRun && e.improves(lane+cell, price, load) {
				l := e.queue.push(price + e.estimate.moves(row, col, load)*e.cheapest)
				l.row, l.col, l.load, l.course, l.parent = int16(row), int16(col), load, s.course, parent
			}
		}
	}
}

// runner is a route in the middle of a stride.
type runner struct {
	price    uint64
	row, col int
	load
}

// improves reports whether a route to a node is worth queueing, and notes it if so.
func (e *astar) improves(node int, price uint64, l load) bool {
	if e.mergesBreaks {
		return e.spare[node] <= l.breaks
	}
	old := e.bargains[node]
	e.bargains[node] = max(old, ^price)
	return old < ^price
}

// enter applies the words for walls, tiles, climbs and slides to a runner that has
// come to a cell, and reports whether they let it in.
func (e *astar) enter(w *runner, s *stride, run int) bool {
	r := e.rules
	cell := w.row*r.Board.Cols + w.col
	switch value := int(r.Board.Cells[cell]); {
	case value == e.wall && w.held&HeldSword != 0:
	case value == e.wall:
		if w.breaks == 0 {
			return false
		}
		w.breaks -= e.breakUses
		w.price += e.breaking
	case r.Gait == Sliding:
		e.slide(w, s)
	case r.Climb != None:
		spent := (w.price - s.turn*uint64(one(run == 1))) >> e.costShift
		if rise := value - int(r.Board.Cells[cell-r.Board.Index(s.Cell)]); int64(rise) > r.MostRise(int64(spent)) {
			return e.refuse(cell, s)
		}
	case keyFor[value]&^w.held != 0:
		return e.refuse(cell, s)
	default:
		w.held |= itemOf[value]
	}
	return true
}

// slide takes a runner on to where it stops.
func (e *astar) slide(w *runner, s *stride) {
	b, next := e.rules.Board, puzzle.Cell{Row: w.row, Col: w.col}
	for ; b.Contains(next) && b.At(next) != puzzle.Wall; next = puzzle.Add(next, s.Cell) {
		w.row, w.col = next.Row, next.Col
	}
}

// refuse notes that a stride may not enter a cell, though it is no wall.
func (e *astar) refuse(cell int, s *stride) bool {
	if e.keepsTrail {
		e.refused[cell] |= s.bit
	}
	return false
}
