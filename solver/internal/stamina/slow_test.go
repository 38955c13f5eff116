//go:build slow

package stamina_test

import (
	"testing"

	"github.com/pathpad/pathpad/solver"
	"github.com/pathpad/pathpad/solver/internal/puzzle"
	"github.com/pathpad/pathpad/solver/internal/puzzletest"
	"github.com/pathpad/pathpad/solver/internal/stamina"
)

func TestLargestAndHighest(t *testing.T) {
	const side, distance = solver.MaxSide, 2 * (solver.MaxSide - 1)
	b := puzzle.NewBoard(stamina.Puzzle, side, side)
	b.Cells[len(b.Cells)-1], b.Params[0] = 9999, 10_000_000
	const least = distance - 1 + 9999
	if s := puzzletest.Expect(t, model, b, distance); puzzletest.Figures(s)["leastStamina"] != least {
		t.Errorf("got %v, want a least stamina of %d", s.Figures, least)
	}
	b.Params[0] = least - 1
	puzzletest.Expect(t, model, b, -1)
}
