package moon

import (
	"slices"
	"sync"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// unreachable stays above every real sum, and inside 32 bits, whatever fuel a
// whole column adds to it.
const unreachable = 1 << 30

// arrivals holds, for each move in the order of steps and each cell of a row,
// the least fuel spent before entering that cell by that move.
type arrivals [3][]uint32

// sweep carries arrivals down the rows in place. The diagonal lanes slide by
// one place a row, so a cell's values are written where they were read and
// are found there by the cells that they lead to.
type sweep struct {
	memory []uint32
	lanes  arrivals
	width  int
	// left counts the rows that the lanes can still slide.
	left, done int
}

// reset prepares to sweep some rows, starting with no fuel spent.
func (s *sweep) reset(width, rows int) arrivals {
	span := width + rows
	s.memory = puzzle.Sized(s.memory, 3*span)
	clear(s.memory)
	s.lanes = arrivals{s.memory[:span], s.memory[span : 2*span], s.memory[2*span:]}
	s.width, s.left, s.done = width, rows, 0
	return s.row()
}

func (s *sweep) row() arrivals {
	return arrivals{s.lanes[0][s.done:][:s.width], s.lanes[1][:s.width], s.lanes[2][s.left:][:s.width]}
}

// cross pays for one row and moves on to the next.
func (s *sweep) cross(fuel []uint16) {
	row := s.row()
	leave(row[0], row[1], row[2], fuel)
	s.left, s.done = s.left-1, s.done+1
	s.lanes[0][s.done+s.width-1], s.lanes[2][s.left] = unreachable, unreachable
}

// leave turns the fuel spent on entering each cell into that spent on leaving it.
func leave(left, down, right []uint32, fuel []uint16) {
	// Loops and bounds checks are dear in WebAssembly, so it takes 8 cells at a time.
	i := 0
	for ; i+8 <= len(fuel); i += 8 {
		l, d, r, f := (*[8]uint32)(left[i:i+8]), (*[8]uint32)(down[i:i+8]), (*[8]uint32)(right[i:i+8]), (*[8]uint16)(fuel[i:i+8])
		l[0], d[0], r[0] = leaveCell(l[0], d[0], r[0], f[0])
		l[1], d[1], r[1] = leaveCell(l[1], d[1], r[1], f[1])
		l[2], d[2], r[2] = leaveCell(l[2], d[2], r[2], f[2])
		l[3], d[3], r[3] = leaveCell(l[3], d[3], r[3], f[3])
		l[4], d[4], r[4] = leaveCell(l[4], d[4], r[4], f[4])
		l[5], d[5], r[5] = leaveCell(l[5], d[5], r[5], f[5])
		l[6], d[6], r[6] = leaveCell(l[6], d[6], r[6], f[6])
		l[7], d[7], r[7] = leaveCell(l[7], d[7], r[7], f[7])
	}
	for ; i < len(fuel); i++ {
		left[i], down[i], right[i] = leaveCell(left[i], down[i], right[i], fuel[i])
	}
}

func leaveCell(left, down, right uint32, fuel uint16) (l, d, r uint32) {
	return min(down, right) + uint32(fuel), min(left, right) + uint32(fuel), min(left, down) + uint32(fuel)
}

// band is the number of rows between two saved ones. Walking back recomputes
// only the cells within band columns of the route.
const band = 16

type search struct {
	sweep
	saved, window []uint32
}

var searches = sync.Pool{New: func() any { return new(search) }}

// run returns the least fuel and the column where it lands, or -1. With save
// set, it keeps what route needs.
func (s *search) run(b *puzzle.Board, save bool) (least int64, col int) {
	s.reset(b.Cols, b.Rows)
	s.saved = s.saved[:0]
	if save {
		s.saved = slices.Grow(s.saved, (b.Rows/band+1)*3*b.Cols)
	}
	for r := range b.Rows - 1 {
		if save && r%band == 0 {
			s.saved = s.appendRow(s.saved)
		}
		s.cross(b.Cells[r*b.Cols:][:b.Cols])
	}
	row, best := s.row(), uint32(unreachable)
	for c, fuel := range b.Cells[(b.Rows-1)*b.Cols:] {
		if total := min(row[0][c], row[1][c], row[2][c]) + uint32(fuel); total < best {
			best, col = total, c
		}
	}
	if best == unreachable {
		return -1, 0
	}
	return int64(best), col
}

func (s *sweep) appendRow(to []uint32) []uint32 {
	for _, lane := range s.row() {
		to = append(to, lane...)
	}
	return to
}

// route walks back from the bottom cell that run chose, a band at a time.
func (s *search) route(b *puzzle.Board, col int) []puzzle.Cell {
	route := make([]puzzle.Cell, b.Rows)
	leftBy := -1
	for row := b.Rows - 1; row > 0; {
		top := (row - 1) / band * band
		first := max(col-band, 0)
		width := min(col+band+1, b.Cols) - first
		s.replay(b, top, row, first, width)
		for ; row > top; row-- {
			route[row] = puzzle.Cell{Row: row, Col: col}
			entered := s.window[(row-top-1)*3*width+col-first:]
			best := -1
			for _, lane := range [...]int{1, 0, 2} {
				if lane != leftBy && (best < 0 || entered[lane*width] < entered[best*width]) {
					best = lane
				}
			}
			leftBy, col = best, col-steps[best].Col
		}
	}
	route[0].Col = col
	return route
}

// replay fills window with the arrivals of rows top+1 to bottom, for width
// columns from first.
func (s *search) replay(b *puzzle.Board, top, bottom, first, width int) {
	for lane, values := range s.reset(width, band) {
		copy(values, s.saved[(top/band*3+lane)*b.Cols+first:])
	}
	s.window = s.window[:0]
	for r := top; r < bottom; r++ {
		s.cross(b.Cells[r*b.Cols+first:][:width])
		s.window = s.appendRow(s.window)
	}
}
