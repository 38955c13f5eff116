package race

import (
	"math/rand/v2"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// testBoards is the puzzle's puzzle.TestBoards.
type testBoards struct{}

func (testBoards) Side(bool) int { return 25 }

// Random scatters walls or, more often, grows a maze and breaks some of its
// walls. Roads in such a maze meet at nearly equal costs: the rarer mistakes go
// wrong on about one 8×8 maze in a thousand, and hardly ever on scattered walls.
func (testBoards) Random(rng *rand.Rand, side int) *puzzle.Board {
	if rng.IntN(8) == 0 {
		return scattered(rng, side, puzzle.Pick(rng, 10, 20, 30))
	}
	b := scattered(rng, side, 100)
	last := len(b.Cells) - 1
	b.Cells[0], b.Cells[last] = 1, 1
	grow(rng, b, puzzle.Cell{Row: rng.IntN(side), Col: rng.IntN(side)}, 0, puzzle.Pick(rng, 0, 50, 70))
	b.Cells[0], b.Cells[last] = 0, 0
	for range side/2 + rng.IntN(len(b.Cells)/4+1) {
		b.Cells[rng.IntN(len(b.Cells))] = 0
	}
	return b
}

// grow opens a cell, and from it corridors that touch no others.
func grow(rng *rand.Rand, b *puzzle.Board, at puzzle.Cell, heading, percentStraight int) {
	b.Cells[b.Index(at)] = 0
	if rng.IntN(100) >= percentStraight {
		heading = rng.IntN(4)
	}
	turn := puzzle.Pick(rng, 1, 3) // to the right or to the left
	for range 4 {
		next := puzzle.Add(at, puzzle.Neighbours[heading])
		if isWall(b, next) && openAround(b, next) == 1 {
			grow(rng, b, next, heading, percentStraight)
		}
		heading = (heading + turn) % 4
	}
}

func isWall(b *puzzle.Board, c puzzle.Cell) bool { return b.Contains(c) && b.At(c) != 0 }

func openAround(b *puzzle.Board, c puzzle.Cell) (open int) {
	for _, step := range puzzle.Neighbours {
		if isOpen(b, puzzle.Add(c, step)) {
			open++
		}
	}
	return open
}

func scattered(rng *rand.Rand, side, percent int) *puzzle.Board {
	b := puzzle.NewBoard(Puzzle, side, side)
	scatterWalls(b, percent, rng)
	return b
}

// walled builds a square board, leaving the start and the goal open.
func walled(side int, wall func(row, col int) bool) *puzzle.Board {
	return puzzle.Fill(puzzle.NewBoard(Puzzle, side, side), func(row, col int) int {
		isEnd := row+col == 0 || row+col == 2*side-2
		if wall(row, col) && !isEnd {
			return 1
		}
		return 0
	})
}

func (testBoards) Extremes(rng *rand.Rand, side int) []*puzzle.Board {
	last := side - 1
	// Every other row is a wall, with a gap at the right and the left end in turn.
	snake := func(row, col int) bool {
		gap := last
		if row/2%2 == 1 {
			gap = 0
		}
		return row%2 == 1 && col != gap
	}
	return append(telling(side),
		walled(side, snake),
		walled(side, func(row, col int) bool { return snake(col, row) }),
		// Staircases joined at alternate ends turn at nearly every step, which
		// outgrows an infinity that was chosen too small.
		walled(side, func(row, col int) bool {
			if (row+col)/3%2 == 0 {
				row, col = col, row
			}
			return (row+col)%3 == 2 && row != 0 && col != last
		}),
		scattered(rng, side, 8),
		scattered(rng, side, 0),
	)
}

// telling gives boards of a side that tell two runs from a search from both ends, as one
// random board in thousands does. Each gets through one of them, and fails on the other.
func telling(side int) []*puzzle.Board {
	boards := []*puzzle.Board{
		drawn("........", "####....", ".....#..", ".###..#.", ".#..#..#", "..#..#..", ".#.#...#", "........"),
		drawn("...#....", ".#...#..", "......#.", "#.#.##..", "......#.", "#.###.#.", "......#.", "...#...."),
	}
	if side != boards[0].Rows {
		return nil
	}
	return boards
}
