package editor

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/pathpad/pathpad/solver"
)

// entry is the one number being typed, in a field or on the board. Every action
// that moves on finishes it first, so none can act on a part of it.
type entry struct {
	field field
	text  string
	// onBoard is true where the keys come from the board or the pad, not from a field.
	onBoard bool
}

// blank reports whether nothing has been said yet. A minus alone may be meant
// as the key that zooms out.
func (n *entry) blank() bool {
	return strings.TrimSpace(n.text) == "" || n.onBoard && n.text == "-"
}

// setText previews the text's value, or while it has none the value that held before.
func (n *entry) setText(typed string) {
	n.text = typed
	if n.field.preview == nil {
		return
	}
	value, err := n.field.Parse(typed)
	if err != nil {
		value = n.field.Value
	}
	n.field.preview(value)
}

// Entry gives the ID of the number being typed and its text so far, or "" for both.
func (e *Editor) Entry() (id, typed string) {
	if e.entry == nil {
		return "", ""
	}
	return e.entry.field.ID, e.entry.text
}

// Typing reports whether a number is being typed on the board.
func (e *Editor) Typing() bool { return e.entry != nil && e.entry.onBoard }

// beginEntry finishes any other number first. It then asks for the field, whose
// value that may have changed.
func (e *Editor) beginEntry(onBoard bool, which func() field) error {
	e.finishGesture()
	err := FinishEntry(e)
	e.entry, e.messages.held = &entry{field: which(), onBoard: onBoard}, false
	return err
}

// TypeIn gives the text that a number's field now holds.
func TypeIn(id, typed string) Action {
	return func(e *Editor) (err error) {
		if _, known := e.fieldByID(id); !known || e.Play != nil {
			return nil // the field of a board that has just gone
		}
		if current, _ := e.Entry(); current != id || e.Typing() {
			err = e.beginEntry(false, func() field {
				f, _ := e.fieldByID(id)
				return f
			})
		}
		e.entry.setText(typed)
		return err
	}
}

// StepNumber raises or lowers a field's number, as far as its range goes.
func StepNumber(id string, by int) Action {
	return All(FinishEntry, func(e *Editor) error {
		f, known := e.fieldByID(id)
		if !known {
			return nil
		}
		return f.take(min(max(f.Value+by, f.Min), f.Max))(e)
	})
}

// TypesBrush reports whether keys on the board set the brush rather than a cell.
func (d *Doc) TypesBrush() bool {
	return d.UsesBrush() || d.Lens == WhatIfLens && !hasTiles(d.Board)
}

func (e *Editor) typedField() field {
	if e.TypesBrush() {
		return e.brushField()
	}
	e.CursorShown = true
	return e.cellField()
}

// Type adds a character to the number being typed on the board.
func Type(character string) Action {
	return func(e *Editor) (err error) {
		if e.Play != nil {
			return errLocked
		}
		if !e.Typing() {
			err = e.beginEntry(true, e.typedField)
		}
		e.entry.setText(e.entry.text + character)
		return err
	}
}

// Backspace takes back a character of the number being typed, or a digit of the
// brush. With neither, it erases the selection.
func Backspace(e *Editor) error {
	if !e.Typing() {
		if !e.TypesBrush() {
			return EraseSelection(e)
		}
		if err := Type(strconv.Itoa(e.BrushNumber().Value))(e); err != nil {
			return err
		}
	}
	_, last := utf8.DecodeLastRuneInString(e.entry.text)
	e.entry.setText(e.entry.text[:len(e.entry.text)-last])
	return nil
}

// DropEntry gives up the number being typed.
func DropEntry(e *Editor) error {
	if e.entry != nil {
		e.entry.setText("")
		e.entry = nil
	}
	return nil
}

// FinishEntry takes or refuses the number being typed.
func FinishEntry(e *Editor) error {
	if e.entry == nil {
		return nil
	}
	finished := *e.entry
	if err := DropEntry(e); err != nil || finished.blank() {
		return err
	}
	value, err := finished.field.Parse(finished.text)
	if err != nil {
		return err
	}
	err = finished.field.take(value)(e)
	e.revise() // what comes next needs the cursor to be on a board that may have shrunk
	return err
}

// SettleEntry is FinishEntry for when the page is going. A size is given up
// instead: half of one would cut cells off, and their undo goes with the page.
func SettleEntry(e *Editor) error {
	if id, _ := e.Entry(); id == rowsID || id == colsID {
		return DropEntry(e)
	}
	return FinishEntry(e)
}

// rowRun is a run of cells that were typed from left to right.
type rowRun struct {
	firstCol int
	next     solver.Cell
}

// MoveOn finishes the number, and goes to the next cell in a direction as a
// spreadsheet does. Going down after a run to the right begins the next row.
func MoveOn(by solver.Cell) Action {
	return func(e *Editor) error {
		id, _ := e.Entry()
		if err := e.pause(); err != nil {
			return err
		}
		if id == brushID || e.BlockSelected() {
			return nil
		}
		if !e.CursorShown {
			return ShowCursor(e)
		}
		e.placeCursor(e.nextCell(by), false)
		return nil
	}
}

func (e *Editor) nextCell(by solver.Cell) solver.Cell {
	firstCol := e.Cursor.Col
	if e.rowRun != nil && e.rowRun.next == e.Cursor {
		firstCol = e.rowRun.firstCol
	}
	e.rowRun = nil
	nextRow := solver.Cell{Row: e.Cursor.Row + 1, Col: firstCol}
	if by == down && e.Board.Contains(nextRow) {
		return nextRow
	}
	next := wrapped(e.Board, e.Cursor, by)
	if by == right && next.Row == e.Cursor.Row {
		e.rowRun = &rowRun{firstCol, next}
	}
	return next
}

// wrapped steps from a cell, going on from the end of one line to the start of
// the next. The ends of the board stop it.
func wrapped(b *solver.Board, from, by solver.Cell) solver.Cell {
	last := len(b.Cells) - 1
	if by.Row == 0 {
		i := min(max(b.Index(from)+by.Col, 0), last)
		return solver.Cell{Row: i / b.Cols, Col: i % b.Cols}
	}
	i := min(max(from.Col*b.Rows+from.Row+by.Row, 0), last)
	return solver.Cell{Row: i % b.Rows, Col: i / b.Rows}
}
