//go:build slow

package moon_test

import (
	"testing"

	"github.com/pathpad/pathpad/solver"
	"github.com/pathpad/pathpad/solver/internal/moon"
	"github.com/pathpad/pathpad/solver/internal/puzzle"
	"github.com/pathpad/pathpad/solver/internal/puzzletest"
)

func TestLargestAndDearest(t *testing.T) {
	const side = solver.MaxSide
	b := puzzle.NewBoard(moon.Puzzle, side, side)
	for i := range b.Cells {
		b.Cells[i] = 9999
	}
	puzzletest.Expect(t, model, b, side*9999)

	// One free route drifts sideways as fast as the rules let it.
	for row := range side {
		b.Cells[row*side+side-1-row/2] = 0
	}
	puzzletest.Expect(t, model, b, 0)
	puzzletest.Expect(t, model, puzzle.NewBoard(moon.Puzzle, side, 1), -1)
	puzzletest.Expect(t, model, puzzle.NewBoard(moon.Puzzle, 1, side), 1)
}
