package puzzle

import "math/rand/v2"

// TestBoards makes the boards on which a solution is tried. Those outside the
// judge's limits are dropped, so it need only aim to stay within them.
//
// It is an interface because the linker leaves out methods that nothing calls,
// and the page, which does not hunt, has few bytes to spare.
type TestBoards interface {
	// Side is the longest side that the judge, or its Small variant, allows.
	Side(small bool) int
	// Random returns a board whose longer side is side, from as many different
	// families as can make solutions differ.
	Random(rng *rand.Rand, side int) *Board
	// Extremes returns the edge cases and slowest shapes whose longer side is
	// side, the quickest to solve first.
	Extremes(rng *rand.Rand, side int) []*Board
}

// Pick returns one of the choices at random.
func Pick(rng *rand.Rand, choices ...int) int { return choices[rng.IntN(len(choices))] }

// Fill sets every cell of a board, and returns the board.
func Fill(b *Board, value func(row, col int) int) *Board {
	for i := range b.Cells {
		b.Cells[i] = uint16(value(i/b.Cols, i%b.Cols))
	}
	return b
}
