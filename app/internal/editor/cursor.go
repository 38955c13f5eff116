package editor

import (
	"slices"
	"strconv"

	"github.com/pathpad/pathpad/app/internal/paint"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

// mostTyped lets a number run past a cell's range, so that it is refused whole
// rather than cut short.
const mostTyped = 8

// MoveCursor moves the cursor, as far as the board goes. With extend, the
// selection grows instead.
func MoveCursor(by solver.Cell, extend bool) Action {
	return func(e *Editor) error {
		if err := e.pause(); err != nil {
			return err
		}
		e.Cursor = paint.Clamp(e.Board, solver.Cell{Row: e.Cursor.Row + by.Row, Col: e.Cursor.Col + by.Col})
		if e.CursorShown, e.Hover = true, nil; !extend {
			e.Anchor = e.Cursor
		}
		e.look(e.View.Showing(e.Board, e.Cursor))
		return nil
	}
}

// Type takes one digit. Numbers wait for Enter, a brush follows each digit, and
// a wall or a gap is set at once.
func Type(digit int) Action {
	return func(e *Editor) error {
		p := e.Board.Puzzle
		if p.Look == solver.Walls || e.Play != nil {
			return setSelection(digit)(e)
		}
		e.finishGesture()
		if len(e.Typed) < mostTyped {
			e.Typed += strconv.Itoa(digit)
		}
		return e.followTyped()
	}
}

func (e *Editor) followTyped() error {
	if !e.UsesBrush() {
		e.CursorShown = true
		return nil
	}
	value, _ := strconv.Atoi(e.Typed) // digits only; none is 0
	err := SetBrush(value)(e)
	if err != nil {
		e.Typed = ""
	}
	return err
}

func setSelection(value int) Action {
	return edit(func(e *Editor) error {
		if err := checkValue(e.Board.Puzzle, value); err != nil {
			return err
		}
		e.CursorShown = true
		e.fillSelection(value)
		return nil
	})
}

// enterTyped sets the selection to the number typed, if there is one.
func (e *Editor) enterTyped() error {
	value, err := strconv.Atoi(e.Typed)
	e.Typed = ""
	if typed := err == nil; typed && !e.UsesBrush() {
		return setSelection(value)(e)
	}
	return nil
}

// EnterTyped finishes the number being typed.
func EnterTyped(e *Editor) error { return e.enterTyped() }

// Backspace takes back a digit, or erases the selection.
func Backspace(e *Editor) error {
	if e.Typed == "" {
		return EraseSelection(e)
	}
	e.Typed = e.Typed[:len(e.Typed)-1]
	return e.followTyped()
}

// Escape gives up the drag, the number or the selection, whichever came last.
func Escape(e *Editor) error {
	switch {
	case e.gesture != nil:
		e.cancelGesture()
	case e.Typed != "":
		e.Typed = ""
	default:
		e.Anchor, e.CursorShown, e.Alert = e.Cursor, false, solver.Text{}
	}
	return nil
}

// Describe says what a cell holds, for a screen reader.
func (e *Editor) Describe(c solver.Cell) solver.Text {
	b := e.Board
	content := t("%s %d", "%s %d").With(b.Puzzle.CellName, b.At(c))
	if b.Puzzle.Look == solver.Walls {
		content = [...]solver.Text{t("open", "빈 칸"), b.Puzzle.CellName}[b.At(c)]
	}
	said := t("%s: %s", "%s: %s").With(text.Capital(text.Place(b, c)), content)
	add := func(applies bool, more solver.Text) {
		if applies {
			said = t("%s, %s", "%s, %s").With(said, more)
		}
	}
	add(b.Puzzle.Markers && c == b.Start, t("start", "출발점"))
	add(b.Puzzle.Markers && c == b.Goal, t("goal", "도착점"))
	add(slices.Contains(e.shownRoute(), c), t("on the route", "경로 위"))
	add(e.BlockSelected(), t("%d by %d selected", "%d×%d 선택됨").With(e.Selection().Rows(), e.Selection().Cols()))
	return said
}

// ShowCursor makes the cursor visible where it is.
func ShowCursor(e *Editor) error {
	e.CursorShown = true
	return nil
}
