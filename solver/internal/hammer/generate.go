package hammer

import (
	"math/rand/v2"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// scatter thins the walls out until there is a route.
func scatter(b *puzzle.Board, r *rand.Rand) {
	for percent := 40; ; percent /= 2 {
		for i := 1; i < len(b.Cells)-1; i++ {
			b.Cells[i] = 0
			if r.IntN(100) < percent {
				b.Cells[i] = 1
			}
		}
		if solve(b).Found {
			return
		}
	}
}

// challenge draws boards until heading straight for the goal fails.
func challenge(level int, r *rand.Rand) *puzzle.Board {
	side := 7 + 2*level
	b := puzzle.NewBoard(Puzzle, side, side)
	for solve(b).Cost == int64(2*(side-1)) {
		scatter(b, r)
	}
	return b
}
