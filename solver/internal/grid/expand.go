package grid

import "github.com/pathpad/pathpad/solver/internal/puzzle"

// expand queues what each stride from a label leads to. It says again what
// Rules.Next says, in one function because nearly all of the time is spent here.
func (e *astar) expand(from label, fromPrice uint64, parent int32) {
	r := e.rules
	cells, rows, cols := r.Board.Cells, r.Board.Rows, r.Board.Cols
	strides := e.strides[from.course]
	for i := range strides {
		s := &strides[i]
		jumps := int(from.jumps) - s.jumps
		if jumps < 0 {
			return // the jumps come last
		}
		row, col, breaks, held := int(from.row), int(from.col), from.breaks, from.held
		price, turn := fromPrice, s.turn
	running:
		for run := 1; run <= e.longestRun; run++ {
			row, col = row+s.Row, col+s.Col
			if uint(row) >= uint(rows) || uint(col) >= uint(cols) {
				break
			}
			cell := row*cols + col
			switch value := int(cells[cell]); {
			case value < e.wall:
				if r.Climb != None && e.tooSteep(cell, s, price) {
					e.refuse(cell, s)
					break running
				}
				if r.Gait == Sliding {
					row, col = e.slide(row, col, s)
					cell = row*cols + col
				}
				price += uint64(value) * e.perNumber
			case value > e.wall:
				if keyFor[value]&^held != 0 {
					e.refuse(cell, s)
					break running
				}
				held |= itemOf[value]
			case held&HeldSword != 0:
			case breaks == 0:
				break running
			default:
				breaks -= e.perBreak
				price += e.breaking
			}
			price, turn = price+turn+e.step, 0
			if price > e.budget {
				break
			}
			e.reached[cell] = true
			if run < r.MinRun {
				continue
			}
			node := e.node(cell, s.course, jumps, held)
			if e.countsBreaks {
				if e.spare[node] > breaks {
					continue
				}
			} else {
				if e.bargains[node] >= ^price {
					continue
				}
				e.bargains[node] = ^price
			}
			l := e.queue.push(price + e.estimate.moves(row, col, jumps)*e.cheapest)
			l.row, l.col, l.breaks, l.jumps = int16(row), int16(col), breaks, int16(jumps)
			l.course, l.held, l.parent = s.course, held, parent
		}
	}
}

// tooSteep reports whether a move into a cell climbs more than it may after some price.
func (e *astar) tooSteep(cell int, s *stride, price uint64) bool {
	b := e.rules.Board
	rise := int64(b.Cells[cell]) - int64(b.Cells[cell-b.Index(s.Cell)])
	return rise > e.rules.MostRise(int64(price>>e.costShift))
}

// slide returns where a slide that has come to a cell stops.
func (e *astar) slide(row, col int, s *stride) (lastRow, lastCol int) {
	b, at := e.rules.Board, puzzle.Cell{Row: row, Col: col}
	for next := puzzle.Add(at, s.Cell); b.Contains(next) && b.At(next) != puzzle.Wall; next = puzzle.Add(at, s.Cell) {
		at = next
	}
	return at.Row, at.Col
}

// refuse notes that a stride may not enter a cell, though it is no wall.
func (e *astar) refuse(cell int, s *stride) {
	if e.keepsTrail {
		e.refused[cell] |= s.bit
	}
}
