// Package paint draws a board and its overlays on any Surface, so that the
// page's canvas, its PNG and the SVG all show the same picture.
package paint

import "github.com/pathpad/pathpad/solver"

// Rect is a block of cells; Max is its last cell.
type Rect struct{ Min, Max solver.Cell }

// Span returns the block that has two cells as opposite corners.
func Span(a, b solver.Cell) Rect {
	return Rect{
		Min: solver.Cell{Row: min(a.Row, b.Row), Col: min(a.Col, b.Col)},
		Max: solver.Cell{Row: max(a.Row, b.Row), Col: max(a.Col, b.Col)},
	}
}

// Rows is the block's height.
func (r Rect) Rows() int { return r.Max.Row - r.Min.Row + 1 }

// Cols is the block's width.
func (r Rect) Cols() int { return r.Max.Col - r.Min.Col + 1 }

// Contains reports whether c lies in the block.
func (r Rect) Contains(c solver.Cell) bool {
	return c.Row >= r.Min.Row && c.Row <= r.Max.Row && c.Col >= r.Min.Col && c.Col <= r.Max.Col
}

// Cells yields the block's cells, row after row.
func (r Rect) Cells(yield func(solver.Cell) bool) {
	for row := r.Min.Row; row <= r.Max.Row; row++ {
		for col := r.Min.Col; col <= r.Max.Col; col++ {
			if !yield(solver.Cell{Row: row, Col: col}) {
				return
			}
		}
	}
}

// Scene is everything that a picture of a board shows.
type Scene struct {
	Board *solver.Board
	// Peak is the value that gets the strongest shade. Any above it are far above the rest.
	Peak int
	// Title and Captions go above and below an exported picture.
	Title    string
	Captions []solver.Text
	// Rules goes below them, where the puzzle's name does not tell its rules.
	Rules solver.Text

	// Route is the main route, and RouteName what the legend calls it. Stale
	// fades it, while it belongs to an earlier board.
	Route     []solver.Cell
	RouteName solver.Text
	Stale     bool
	// Other is a second route to compare with the main one.
	Other     []solver.Cell
	OtherName solver.Text

	// Reached and Blocked are as in solver.Solution.
	Reached []bool
	Blocked [][2]solver.Cell

	// Values shows a table as it stood at Step; Ties shows all its best routes.
	Values *solver.Table
	Step   int
	// Lanes are those of Values, and Layer is 1 + the only one to show, or 0.
	Lanes solver.Lanes
	Layer int
	Ties  *solver.Table
	// Beside shows two searches, in place of the routes and the table.
	Beside *Beside

	// Focus rings a cell, and Bubble is a label for it.
	Focus     *solver.Cell
	FocusName solver.Text
	Bubble    solver.Text
	// Astray is where a wrong route goes wrong.
	Astray *solver.Cell
	// Next are the cells that a player may take.
	Next []solver.Cell

	// The editor's own marks, which exports leave out.
	Selection *Rect
	Cursor    *solver.Cell
	Hover     *solver.Cell
	Typed     string
}

// fillsCells reports whether the cells hold values of a search, and so need room.
func (s *Scene) fillsCells() bool { return s.Values != nil || s.Beside != nil }

// Options are the reader's choices, which a scene does not depend on.
type Options struct {
	Korean, Dark bool
	// Bare leaves the background, title, captions and legend out of a sheet.
	Bare bool
}
