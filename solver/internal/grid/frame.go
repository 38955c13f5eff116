package grid

import "github.com/pathpad/pathpad/solver/internal/puzzle"

// margin is the width of a frame's border, which no knight's move can cross.
const margin = 2

// frame numbers a board's cells inside a border, so that a search moves by adding
// an offset and never tests for the edge. The end of a row borders the next too.
type frame struct{ width, size int }

func frameOf(b *puzzle.Board) frame {
	width := b.Cols + margin
	return frame{width, (b.Rows+2*margin)*width + 2*margin}
}

func (f frame) offset(step puzzle.Cell) int { return step.Row*f.width + step.Col }

func (f frame) index(c puzzle.Cell) int { return f.offset(c) + margin*f.width + margin }

func (f frame) cell(index int) puzzle.Cell {
	index -= f.index(puzzle.Cell{})
	return puzzle.Cell{Row: index / f.width, Col: index % f.width}
}

// filled returns n copies of a value, in the memory of s if they fit.
func filled[T any](s []T, n int, value T) []T {
	s = puzzle.Sized(s, n)
	s[0] = value
	for done := 1; done < n; done *= 2 {
		copy(s[done:], s[:done])
	}
	return s
}

// one counts a condition without a branch, which is dear where it cannot be
// foreseen, and always in Go's WebAssembly.
func one(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
