package store

import (
	"slices"

	"github.com/pathpad/pathpad/solver"
)

const thumbSide = 24

// thumbnail samples a board down, keeping its shape. The result is a valid
// board, so that the link codec can carry it.
func thumbnail(b *solver.Board) *solver.Board {
	longest := max(b.Rows, b.Cols, thumbSide)
	rows, cols := max(b.Rows*thumbSide/longest, 1), max(b.Cols*thumbSide/longest, 1)
	t := &solver.Board{Puzzle: b.Puzzle, Rows: rows, Cols: cols, Params: slices.Clone(b.Params)}
	for row := range rows {
		for col := range cols {
			middle := solver.Cell{Row: (2*row + 1) * b.Rows / (2 * rows), Col: (2*col + 1) * b.Cols / (2 * cols)}
			t.Cells = append(t.Cells, b.Cells[b.Index(middle)])
		}
	}
	if b.Puzzle.Markers {
		// A marker brings its own cell, since the sample there may be a wall.
		place := func(marker solver.Cell) solver.Cell {
			c := solver.Cell{Row: marker.Row * rows / b.Rows, Col: marker.Col * cols / b.Cols}
			t.Cells[t.Index(c)] = b.Cells[b.Index(marker)]
			return c
		}
		t.Start, t.Goal = place(b.Start), place(b.Goal)
	}
	return t
}
