package problems

import (
	"slices"

	"github.com/pathpad/pathpad/solver/internal/grid"
	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// Rewrite returns a copy of a valid board under custom rules: its own, changed by some words.
func Rewrite(b *puzzle.Board, words string) (*puzzle.Board, error) {
	setup, err := grid.Parse(grid.SetupOf(b), words)
	if err != nil {
		return nil, err
	}
	rewritten := NewCustomBoard(setup, b.Rows, b.Cols)
	convertCells(b, rewritten)
	if setup.Gait == grid.Sliding && slices.Max(rewritten.Cells) > puzzle.Wall {
		return nil, &puzzle.Error{Cause: t("a slide needs a board of open cells and walls alone, so erase the other tiles first",
			"미끄러지기는 빈 칸과 벽만 있는 보드에서만 쓸 수 있습니다. 다른 타일을 먼저 지워 주세요")}
	}
	if err := rewritten.Check(); err != nil {
		return nil, err
	}
	return rewritten, nil
}

// NewCustomBoard is puzzle.NewBoard for a setup. Its markers have yet to be checked.
func NewCustomBoard(setup grid.Setup, rows, cols int) *puzzle.Board {
	b := puzzle.NewBoard(Custom(setup.Words), rows, cols)
	if setup.Start != nil {
		b.Start = *setup.Start
	}
	if setup.Goal != nil {
		b.Goal = *setup.Goal
	}
	return b
}

// convertCells fills a blank board. From tiles to numbers and back, only walls carry over.
func convertCells(from, to *puzzle.Board) {
	if (from.Puzzle.Look == puzzle.Walls) == (to.Puzzle.Look == puzzle.Walls) {
		copy(to.Cells, from.Cells)
		return
	}
	oldWall, newWall := grid.Words{Cells: from.Puzzle.Look}.Wall(), grid.Words{Cells: to.Puzzle.Look}.Wall()
	for i, value := range from.Cells {
		if value == oldWall {
			to.Cells[i] = newWall
		}
	}
}
