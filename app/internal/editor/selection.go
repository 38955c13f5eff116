package editor

import (
	"strconv"
	"strings"

	"github.com/pathpad/pathpad/app/internal/paint"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

// Selection is the selected block, or else the cursor's cell.
func (d *Doc) Selection() paint.Rect { return paint.Span(d.Anchor, d.Cursor) }

// BlockSelected reports whether more than one cell is selected.
func (d *Doc) BlockSelected() bool { return d.CursorShown && d.Anchor != d.Cursor }

func (d *Doc) selectCell(c solver.Cell) { d.Cursor, d.Anchor, d.CursorShown = c, c, true }

// selectShifted selects a block some way off, but no further than fits.
func (d *Doc) selectShifted(r paint.Rect, by solver.Cell) {
	rows := min(max(by.Row, -r.Min.Row), d.Board.Rows-1-r.Max.Row)
	cols := min(max(by.Col, -r.Min.Col), d.Board.Cols-1-r.Max.Col)
	d.Anchor = solver.Cell{Row: r.Min.Row + rows, Col: r.Min.Col + cols}
	d.Cursor = solver.Cell{Row: r.Max.Row + rows, Col: r.Max.Col + cols}
	d.CursorShown = true
}

// moveBlock moves a block's cells and markers to the selection, and leaves blanks behind.
func (e *Editor) moveBlock(from paint.Rect) {
	if to := e.Selection(); to != from {
		block := cutOut(e.Board, from)
		by := solver.Cell{Row: to.Min.Row - from.Min.Row, Col: to.Min.Col - from.Min.Col}
		e.fillRect(from, e.Board.Puzzle.Blank)
		e.moveMarkersIn(from, func(c *solver.Cell) { *c = moved(*c, by) })
		e.stamp(block, to.Min)
	}
}

// Nudge moves the selected cells.
func Nudge(by solver.Cell) Action {
	return edit(func(e *Editor) error {
		from := e.Selection()
		e.selectShifted(from, by)
		e.moveBlock(from)
		e.look(e.View.Showing(e.Board, e.Cursor))
		return nil
	})
}

// SelectAll selects the whole board.
func SelectAll(e *Editor) error {
	err := e.pause()
	e.Anchor, e.Cursor, e.CursorShown = whole(e.Board).Max, solver.Cell{}, true
	return err
}

// fillSelection says why, where it can do nothing.
func (e *Editor) fillSelection(value int) {
	if e.Anchor == e.Cursor && coversMarker(e.Board, e.Cursor, value) {
		e.tell(markersStayOpen)
	}
	e.fillRect(e.Selection(), value)
}

func setSelection(value int) Action {
	return edit(func(e *Editor) error {
		e.fillSelection(value)
		return nil
	})
}

// FillSelection paints the selection with the brush.
var FillSelection = edit(func(e *Editor) error {
	e.fillSelection(e.Brush)
	return nil
})

// EraseSelection blanks the selection.
var EraseSelection = edit(func(e *Editor) error {
	e.CursorShown = true
	e.fillRect(e.Selection(), e.Board.Puzzle.Blank)
	return nil
})

// Copy hands put the selection as a spreadsheet takes it, and with cut erases it.
func Copy(cut bool, put func(string)) Action {
	return func(e *Editor) error {
		if err := e.pause(); err != nil {
			return err
		}
		block := e.Selection()
		var out []byte
		for c := range block.Cells {
			separator := byte('\t')
			if c.Col == block.Max.Col {
				separator = '\n'
			}
			out = append(appendCell(out, e.Board, c), separator)
		}
		e.copied = string(out)
		put(e.copied)
		e.tell(t("Copied %d×%d cells.", "%d×%d 칸을 복사했습니다.").With(block.Rows(), block.Cols()))
		if cut {
			return EraseSelection(e)
		}
		return nil
	}
}

// appendCell writes a tile as its symbol, since 1 is a wall in some problems and
// open in others. The puzzles of release 1 keep their numbers.
func appendCell(out []byte, b *solver.Board, c solver.Cell) []byte {
	if tile, is := b.Puzzle.Tile(b.At(c)); is && !fixedLanes(b) {
		return append(out, tile.Symbol)
	}
	return strconv.AppendInt(out, int64(b.At(c)), 10)
}

// takesCells reports whether pasted cells have a place to go.
func (d *Doc) takesCells() bool { return d.CursorShown && d.Play == nil }

// MayBeCells reports whether pasted text has the shape of a spreadsheet's
// cells, and has a place to go.
func (e *Editor) MayBeCells(pasted string) bool {
	tabbed := strings.Contains(pasted, "\t")
	oneColumn := strings.Trim(pasted, "0123456789\r\n") == ""
	return e.takesCells() && (tabbed || oneColumn) && !strings.ContainsAny(pasted, " ,;[{(")
}

// WantsCells reports whether pasted text is meant for the selection rather than
// as a new board: it is one value, was copied from here, or a block is waiting for it.
func (e *Editor) WantsCells(pasted string) bool {
	oneWord := len(pasted) < 16 && len(strings.Fields(pasted)) == 1
	oneValue := oneWord && (len(strings.TrimSpace(pasted)) == 1 || !strings.ContainsAny(pasted, "[{(#"))
	copiedHere := strings.ReplaceAll(pasted, "\r", "") == e.copied
	if oneValue || copiedHere {
		return e.takesCells()
	}
	return e.MayBeCells(pasted) && e.BlockSelected()
}

// PasteCells writes cells from the selection's first corner. A single value
// fills the selection.
func PasteCells(pasted string) Action {
	return edit(func(e *Editor) error {
		rows, cols, cells, err := solver.ReadCells(pasted, e.Board.Puzzle)
		if err != nil {
			return err
		}
		if len(cells) == 1 {
			e.fillSelection(int(cells[0]))
			return nil
		}
		at := e.Selection().Min
		last := solver.Cell{Row: at.Row + rows - 1, Col: at.Col + cols - 1}
		if !e.Board.Contains(last) {
			return text.Fail(t("%d×%d cells do not fit from %s. Enlarge the board, or paste with nothing selected to import them as a board.",
				"%d×%d 칸이 %s부터는 다 들어가지 않습니다. 보드를 키우거나, 선택을 해제하고 붙여넣어 새 보드로 가져오세요.",
			).With(rows, cols, text.Place(e.Board, at)))
		}
		e.stamp(&solver.Board{Rows: rows, Cols: cols, Cells: cells}, at)
		e.Anchor, e.Cursor, e.CursorShown = last, at, true
		return nil
	})
}

// SelectCell selects one cell.
func SelectCell(c solver.Cell) Action {
	return func(e *Editor) error {
		err := e.pause()
		e.selectCell(paint.Clamp(e.Board, c))
		return err
	}
}
