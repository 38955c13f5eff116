package moon

import (
	"math"
	"math/rand/v2"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
	"github.com/pathpad/pathpad/solver/internal/terrain"
)

// scatter makes clouds of dear fuel, with enough grain that every cell counts.
func scatter(b *puzzle.Board, r *rand.Rand) {
	terrain.Hills(b.Cells, b.Cols, r)
	for i, hill := range b.Cells {
		b.Cells[i] = uint16(1 + int(hill)*60/terrain.HillTop + r.IntN(39))
	}
}

func maze(b *puzzle.Board, r *rand.Rand) {
	for i, open := range terrain.Maze(b.Rows, b.Cols, r) {
		b.Cells[i] = uint16(1 + r.IntN(9))
		if !open {
			b.Cells[i] = uint16(70 + r.IntN(30))
		}
	}
}

// challenge draws boards until no greedy route, from any start, is a best one.
func challenge(level int, r *rand.Rand) *puzzle.Board {
	side, most := [...]int{5, 7, 10}[level], [...]int{9, 20, 50}[level]
	b := puzzle.NewBoard(Puzzle, side, side)
	for {
		for i := range b.Cells {
			b.Cells[i] = uint16(1 + r.IntN(most))
		}
		obvious := int64(math.MaxInt64)
		for _, start := range newRules(b).Starts() {
			obvious = min(obvious, greedy(rules{b}, start))
		}
		if solve(b).Cost < obvious {
			return b
		}
	}
}

// greedy returns the least fuel of the routes that make move m and then always
// enter a cheapest cell. The board has two columns or more.
func greedy(r rules, m puzzle.Move) int64 {
	if r.Goal(m.To) {
		return m.Cost
	}
	moves := r.Moves(m.To, 0, nil)
	cheapest, rest := int64(math.MaxInt64), int64(math.MaxInt64)
	for _, next := range moves {
		if next.Refused == puzzle.Allowed {
			cheapest = min(cheapest, next.Cost)
		}
	}
	for _, next := range moves {
		if next.Refused == puzzle.Allowed && next.Cost == cheapest {
			rest = min(rest, greedy(r, next))
		}
	}
	return m.Cost + rest
}
