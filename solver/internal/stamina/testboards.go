package stamina

import (
	"math/rand/v2"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// testBoards is the puzzle's puzzle.TestBoards.
type testBoards struct{}

func (testBoards) Side(bool) int { return 100 }

// Random mostly gives just enough stamina or just too little, since a yes or no
// hides a fault on any other board.
func (testBoards) Random(rng *rand.Rand, side int) *puzzle.Board {
	rows, cols := side, min(side, 2+rng.IntN(side))
	if rng.IntN(2) == 0 {
		rows, cols = cols, rows
	}
	b := puzzle.NewBoard(Puzzle, rows, cols)
	highest := min(50, puzzle.Pick(rng, 2, side, 2*side, 3*side, 50))
	percentRaised := puzzle.Pick(rng, 20, 50, 80, 100)
	puzzle.Fill(b, func(_, _ int) int {
		if rng.IntN(100) < percentRaised {
			return 1 + rng.IntN(highest)
		}
		return 0
	})
	anywhere := func() puzzle.Cell { return puzzle.Cell{Row: rng.IntN(rows), Col: rng.IntN(cols)} }
	switch rng.IntN(4) {
	case 0:
		b.Start, b.Goal = b.Goal, b.Start
	case 1, 2:
		b.Start, b.Goal = anywhere(), anywhere()
	}
	return withSpare(b, puzzle.Pick(rng, 0, 0, 0, -1, -1, 1, rng.IntN(21)-10))
}

// withSpare levels the start and the goal, as the judge has them, and gives a
// board so much more stamina than it needs.
func withSpare(b *puzzle.Board, spare int) *puzzle.Board {
	b.Params[startingStamina] = max(0, min(10_000, flattenEnds(b)+spare))
	return b
}

func (testBoards) Extremes(rng *rand.Rand, side int) []*puzzle.Board {
	const most = 10_000
	shaped := func(height func(row, col int) int) *puzzle.Board {
		return puzzle.Fill(puzzle.NewBoard(Puzzle, side, side), height)
	}
	flat := func(rows, cols int) *puzzle.Board { return puzzle.NewBoard(Puzzle, rows, cols) }
	rough := func(_, _ int) int { return 1 + rng.IntN(50) }
	home, back := flat(side, side), shaped(rough)
	home.Start = home.Goal
	back.Start, back.Goal = back.Goal, back.Start
	return []*puzzle.Board{
		withSpare(home, 0),
		withSpare(flat(2, side), 0),
		withSpare(flat(side, 2), -1),
		withSpare(flat(side, side), -1),
		withSpare(flat(side, side), most),
		withSpare(shaped(func(_, _ int) int { return 50 }), 0),
		withSpare(shaped(rough), -1),
		withSpare(shaped(rough), most),
		withSpare(back, 0),
		withSpare(shaped(func(row, col int) int { return min(50, row+col) }), most),
	}
}
