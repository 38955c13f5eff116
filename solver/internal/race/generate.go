package race

import (
	"math/rand/v2"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

func scatter(b *puzzle.Board, r *rand.Rand) {
	scatterWalls(b, 24, r)
	if answer(b) != puzzle.NoRoute {
		return
	}
	// A random staircase has too many corners to be the best road itself.
	for at := b.Start; at != b.Goal; b.Cells[b.Index(at)] = 0 {
		if down, right := b.Goal.Row-at.Row, b.Goal.Col-at.Col; r.IntN(down+right) < down {
			at.Row++
		} else {
			at.Col++
		}
	}
}

func scatterWalls(b *puzzle.Board, percent int, r *rand.Rand) {
	for i := range b.Cells {
		b.Cells[i] = 0
		if r.IntN(100) < percent {
			b.Cells[i] = 1
		}
	}
	b.Cells[b.Index(b.Start)], b.Cells[b.Index(b.Goal)] = 0, 0
}

// challenge draws boards until the best road is longer than the shortest ones,
// and cheaper than all of them.
func challenge(level int, r *rand.Rand) *puzzle.Board {
	side, detour := [...]int{7, 9, 12}[level], [...]int{2, 2, 4}[level]
	b := puzzle.NewBoard(Puzzle, side, side)
	hasty := *b
	hasty.Params = []int{stepCost: 9999, cornerCost: 1}
	for {
		scatterWalls(b, 24, r)
		if answer(b) == puzzle.NoRoute {
			continue
		}
		best, shortest := solve(b), solve(&hasty).Route
		cost := int64((len(shortest)-1)*b.Params[stepCost]) + cornersOf(shortest)*int64(b.Params[cornerCost])
		if best.Cost < cost && len(best.Route) >= len(shortest)+detour {
			return b
		}
	}
}
