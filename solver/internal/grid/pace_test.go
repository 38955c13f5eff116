package grid_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/pathpad/pathpad/solver"
	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

func TestUsualBoardsAreSolvedInThePage(t *testing.T) {
	for _, c := range []struct {
		id     string
		side   int
		inPage bool
	}{{"crucible", 141, true}, {"reindeer", 141, true}, {"maze", 100, true}, {"crucible", 500, false}, {"break-wall", 1000, false}} {
		b, _ := solver.NewBoard(solver.Lookup(c.id), c.side, c.side)
		if states := len(b.Cells) * solver.LanesOf(b).Len(); (states <= b.Puzzle.FrameCells) != c.inPage {
			t.Errorf("%s has %d states at %d a side, and a frame %d", c.id, states, c.side, b.Puzzle.FrameCells)
		}
	}
}

// BenchmarkFrame solves, for each problem, the largest board that the page keeps from
// its worker. The goal is walled in, so that the search is long.
func BenchmarkFrame(b *testing.B) {
	for _, p := range solver.Problems()[len(solver.Puzzles()):] {
		b.Run(p.ID, func(b *testing.B) {
			lanes := solver.LanesOf(p.Examples[0].Board()).Len()
			side := int(math.Sqrt(float64(p.FrameCells / lanes)))
			board, _ := solver.NewBoard(p, side, side)
			fillHard(board)
			for b.Loop() {
				if _, err := solver.Solve(board); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

// fillHard gives a board digits, or walls: a few anywhere, and a block round the goal.
// It has the tiles of the first example, and so its lanes.
func fillHard(b *solver.Board) {
	const block = 12
	r := rand.New(rand.NewPCG(1, 2))
	for i := 1; i < len(b.Cells)-1; i++ {
		nearGoal := i/b.Cols >= b.Rows-block && i%b.Cols >= b.Cols-block
		if b.Puzzle.Look != solver.Walls {
			b.Cells[i] = uint16(1 + r.IntN(9))
		} else if nearGoal || r.IntN(10) == 0 {
			b.Cells[i] = 1
		}
	}
	for i, tile := range b.Puzzle.Examples[0].Board().Cells {
		if b.Puzzle.Look == solver.Walls && tile > 1 && tile != puzzle.Exit {
			b.Cells[1+i] = tile
		}
	}
}

// BenchmarkEdit solves the boards that Advent of Code's inputs are the size of.
func BenchmarkEdit(b *testing.B) {
	for _, id := range []string{"crucible", "reindeer"} {
		b.Run(id, func(b *testing.B) {
			board, err := solver.Generate(solver.Lookup(id), 141, 141, solver.Scatter, 1)
			for err == nil && b.Loop() {
				_, err = solver.Solve(board)
			}
			if err != nil {
				b.Fatal(err)
			}
		})
	}
}
