package moon

import (
	"math/rand/v2"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// testBoards is the puzzle's puzzle.TestBoards.
type testBoards struct{}

func (testBoards) Side(small bool) int {
	if small {
		return 6
	}
	return 1000
}

// Random draws fuel from a narrow range for ties, a high one for large sums, or
// two levels, where a single cheap route stands out.
func (testBoards) Random(rng *rand.Rand, side int) *puzzle.Board {
	rows, cols := side, min(side, 2+rng.IntN(side))
	if rng.IntN(3) == 0 {
		rows, cols = cols, rows
	}
	family := rng.IntN(5)
	return fuelled(rows, cols, func(_, _ int) int {
		byFamily := [...]int{
			1 + rng.IntN(3),
			1 + rng.IntN(9),
			1 + rng.IntN(100),
			100 - rng.IntN(10),
			puzzle.Pick(rng, 1, 2, 99, 100),
		}
		return byFamily[family]
	})
}

func fuelled(rows, cols int, fuel func(row, col int) int) *puzzle.Board {
	return puzzle.Fill(puzzle.NewBoard(Puzzle, rows, cols), fuel)
}

func (testBoards) Extremes(rng *rand.Rand, side int) []*puzzle.Board {
	dearest := func(_, _ int) int { return 100 }
	random := func(_, _ int) int { return 1 + rng.IntN(100) }
	cheapIn := func(cheap int) func(_, _ int) int {
		return func(_, col int) int {
			if col == cheap {
				return 1
			}
			return 50 + rng.IntN(51)
		}
	}
	narrow := min(side, 5)
	return []*puzzle.Board{
		fuelled(side, narrow, dearest),
		fuelled(2, side, cheapIn(side-1)),
		fuelled(narrow, side, cheapIn(0)),
		fuelled(side, 2, random),
		fuelled(side, side, random),
	}
}
