package editor

import (
	"slices"

	"github.com/pathpad/pathpad/app/internal/paint"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

// MoveCursor moves the cursor, as far as the board goes. With extend, the
// selection grows instead.
func MoveCursor(by solver.Cell, extend bool) Action {
	return func(e *Editor) error {
		if err := e.pause(); err != nil {
			return err
		}
		e.placeCursor(paint.Clamp(e.Board, moved(e.Cursor, by)), extend)
		return nil
	}
}

func moved(c, by solver.Cell) solver.Cell {
	return solver.Cell{Row: c.Row + by.Row, Col: c.Col + by.Col}
}

func (e *Editor) placeCursor(c solver.Cell, extend bool) {
	e.Cursor, e.CursorShown, e.Hover = c, true, nil
	if !extend {
		e.Anchor = c
	}
	e.look(e.View.Showing(e.Board, c))
}

// Escape gives up the drag, the number or the selection, whichever came last.
func Escape(e *Editor) error {
	switch {
	case e.gesture != nil:
		e.cancelGesture()
		return nil
	case e.entry != nil:
		return DropEntry(e)
	}
	e.Anchor, e.CursorShown = e.Cursor, false
	return DismissAlert(e)
}

// Describe says what a cell holds, for a screen reader.
func (e *Editor) Describe(c solver.Cell) solver.Text {
	b := e.Board
	said := t("%s: %s", "%s: %s").With(text.Capital(text.Place(b, c)), text.Content(b.Puzzle, b.At(c)))
	add := func(applies bool, more solver.Text) {
		if applies {
			said = t("%s, %s", "%s, %s").With(said, more)
		}
	}
	add(Start.isAt(b, c), t("start", "출발점"))
	add(Goal.isAt(b, c), t("goal", "도착점"))
	add(slices.Contains(e.shownRoute(), c), t("on the route", "경로 위"))
	add(e.BlockSelected(), t("%d by %d selected", "%d×%d 선택됨").With(e.Selection().Rows(), e.Selection().Cols()))
	return said
}

// ShowCursor makes the cursor visible where it is.
func ShowCursor(e *Editor) error {
	e.CursorShown = true
	return nil
}
