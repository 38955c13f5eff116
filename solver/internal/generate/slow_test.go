//go:build slow

package generate_test

import (
	"slices"
	"testing"

	"github.com/pathpad/pathpad/solver"
	"github.com/pathpad/pathpad/solver/internal/grid"
	"github.com/pathpad/pathpad/solver/internal/problems"
)

func TestTestBoardsReachTheLargestSize(t *testing.T) {
	each(t, problems.All, func(t *testing.T, p *solver.Puzzle) {
		trial, limits := trialOf(t, p), grid.Of(p).Limits
		rows := limits.Sides.Max
		if limits.MaxRows > 0 {
			rows = limits.MaxRows
		}
		isLargest := func(b *solver.Board) bool { return b.Rows == rows && b.Cols == limits.Sides.Max }
		if !slices.ContainsFunc(trial.Extremes(trial.MaxSide()), isLargest) {
			t.Errorf("no board is %d×%d", rows, limits.Sides.Max)
		}
	})
}
