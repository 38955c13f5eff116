//go:build slow

package race_test

import (
	"testing"

	"github.com/pathpad/pathpad/solver"
	"github.com/pathpad/pathpad/solver/internal/puzzle"
	"github.com/pathpad/pathpad/solver/internal/puzzletest"
	"github.com/pathpad/pathpad/solver/internal/race"
)

func TestEveryBoardUpTo4x4(t *testing.T) {
	for rows := 1; rows <= 4; rows++ {
		for cols := 1; cols <= 4; cols++ {
			b := puzzle.NewBoard(race.Puzzle, rows, cols)
			between := max(len(b.Cells)-2, 0)
			for walls := range 1 << between {
				for i := range between {
					b.Cells[i+1] = uint16(walls >> i & 1)
				}
				puzzletest.Check(t, model, b)
			}
		}
	}
}

func TestLargestAndDearest(t *testing.T) {
	const side = solver.MaxSide
	b := puzzle.NewBoard(race.Puzzle, side, side)
	b.Params = []int{9999, 9999}
	puzzletest.Expect(t, model, b, (2*(side-1)+1)*9999)

	// One road winds along every other row, and costs more than 32 bits hold.
	for row := 1; row < side; row += 2 {
		for col := range side - 1 {
			b.Cells[row*side+col+row/2%2] = 1
		}
	}
	b.Goal = solver.Cell{Row: side - 1}
	const bends = side / 2
	puzzletest.Expect(t, model, b, int64(bends*(side+1)-1+2*bends-1)*9999)
}
