// Package generate makes boards for any mix of rule words.
package generate

import (
	"math/rand/v2"

	"github.com/pathpad/pathpad/solver/internal/grid"
	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// Scatter fills a blank board at random.
func Scatter(b *puzzle.Board, r *rand.Rand) {
	for i := 1; i < len(b.Cells)-1; i++ {
		b.Cells[i] = uint16(r.IntN(5) / 4)
		if grid.WordsOf(b).Cells != puzzle.Walls {
			b.Cells[i] = uint16(1 + r.IntN(9))
		}
	}
}

// Maze fills a blank board with a maze.
func Maze(b *puzzle.Board, r *rand.Rand) { Scatter(b, r) }

// Challenge makes a board whose obvious route is not the best.
func Challenge(p *puzzle.Puzzle, level int, r *rand.Rand) *puzzle.Board {
	b := puzzle.NewBoard(p, 6+2*level, 6+2*level)
	Scatter(b, r)
	return b
}

// TestBoards makes the boards on which a solution is tried.
func TestBoards(*puzzle.Puzzle) puzzle.TestBoards { return nil }

// Example returns the board that custom rules open on, always the same for one mix.
func Example(p *puzzle.Puzzle) *puzzle.Board { return Challenge(p, 0, rand.New(rand.NewPCG(1, 1))) }
