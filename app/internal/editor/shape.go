package editor

import (
	"slices"

	"github.com/pathpad/pathpad/app/internal/paint"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

// Axis is the rows or the columns.
type Axis int

// The axes of a board.
const (
	Rows Axis = iota
	Cols
)

func (a Axis) of(c *solver.Cell) *int {
	if a == Rows {
		return &c.Row
	}
	return &c.Col
}

func (a Axis) length(b *solver.Board) int {
	if a == Rows {
		return b.Rows
	}
	return b.Cols
}

func checkSide(n int) error {
	if n < 1 || n > solver.MaxSide {
		return text.Fail(t("A board has 1 to %d rows and columns, not %d.",
			"보드의 행과 열은 1~%d개여야 합니다(입력값 %d).").With(solver.MaxSide, n))
	}
	return nil
}

// splice returns what adds count blank lines at a place, or with a negative
// count removes them.
func splice(a Axis, at, count int) func(*solver.Board) {
	return func(b *solver.Board) {
		// Splicing rows is splicing the columns of one long line.
		lines, width, from, added := b.Rows, b.Cols, at, count
		if a == Rows {
			lines, width, from, added = 1, len(b.Cells), at*b.Cols, count*b.Cols
			b.Rows += count
		} else {
			b.Cols += count
		}
		blanks := slices.Repeat([]uint16{uint16(b.Puzzle.Blank)}, max(added, 0))
		cells := make([]uint16, 0, lines*(width+added))
		for line := range slices.Chunk(b.Cells, width) {
			cells = append(append(append(cells, line[:from]...), blanks...), line[from-min(added, 0):]...)
		}
		b.Cells = cells
	}
}

// spliceLines adds or removes lines, with the markers following their cells.
// Lines are blanked before they go, so that the step stores just what they held.
func (d *Doc) spliceLines(a Axis, at, count int) {
	if count == 0 {
		return
	}
	if count < 0 {
		going := whole(d.Board)
		*a.of(&going.Min), *a.of(&going.Max) = at, at-count-1
		d.fillRect(going, d.Board.Puzzle.Blank)
	}
	d.apply(reshape{forward: splice(a, at, count), back: splice(a, at, -count)})
	d.moveMarkers(func(c *solver.Cell) {
		if place := a.of(c); *place >= at {
			*place = min(max(*place+count, at), a.length(d.Board)-1)
		}
	})
}

func (d *Doc) moveMarkers(move func(*solver.Cell)) {
	for _, m := range markersOf(d.Board) {
		move(m.on(d.Board))
	}
}

// moveMarkersIn moves the markers that stand in a block, whose cells are moving.
func (d *Doc) moveMarkersIn(block paint.Rect, move func(*solver.Cell)) {
	d.moveMarkers(func(c *solver.Cell) {
		if block.Contains(*c) {
			move(c)
			d.changed = true
		}
	})
}

// openMarkers clears a tile that a marker has been pushed onto.
func (d *Doc) openMarkers() {
	if d.Board.Puzzle.OpenEnds {
		d.moveMarkers(func(c *solver.Cell) { d.set(*c, 0) })
	}
}

// Resize keeps the cells that fit. A goal in the last corner stays in it.
func Resize(rows, cols int) Action {
	return edit(func(e *Editor) error {
		b := e.Board
		cornered := Goal.isAt(b, whole(b).Max)
		for a, size := range [...]int{Rows: rows, Cols: cols} {
			if err := checkSide(size); err != nil {
				return err
			}
			now := Axis(a).length(b)
			e.spliceLines(Axis(a), min(now, size), size-now)
		}
		if cornered {
			b.Goal = whole(b).Max
		}
		e.openMarkers()
		e.zoomed = false
		return nil
	})
}

// selectedLines is the first of the selection's lines, and their number.
func (d *Doc) selectedLines(a Axis) (first, count int) {
	block := d.Selection()
	return *a.of(&block.Min), *a.of(&block.Max) - *a.of(&block.Min) + 1
}

// Insert adds as many blank lines as are selected, before or after those.
func Insert(a Axis, after bool) Action {
	return edit(func(e *Editor) error {
		at, count := e.selectedLines(a)
		if err := checkSide(a.length(e.Board) + count); err != nil {
			return err
		}
		if after {
			at += count
		}
		e.spliceLines(a, at, count)
		e.CursorShown = true
		return nil
	})
}

// Delete removes the selected lines.
func Delete(a Axis) Action {
	return edit(func(e *Editor) error {
		at, count := e.selectedLines(a)
		if err := checkSide(a.length(e.Board) - count); err != nil {
			return err
		}
		e.spliceLines(a, at, -count)
		e.openMarkers()
		e.selectCell(e.Selection().Min)
		return nil
	})
}

// Flip reverses the order of the rows or the columns: those of the selected
// block if there is one, and otherwise the whole board's. Markers go with their cells.
func Flip(a Axis) Action {
	return edit(func(e *Editor) error {
		block := whole(e.Board)
		if e.BlockSelected() {
			block = e.Selection()
		}
		e.moveMarkersIn(block, func(c *solver.Cell) { *a.of(c) = *a.of(&block.Min) + *a.of(&block.Max) - *a.of(c) })
		if block == whole(e.Board) {
			e.apply(reshape{forward: flip(a), back: flip(a)})
			return nil
		}
		cells := cutOut(e.Board, block)
		flip(a)(cells)
		e.stamp(cells, block.Min)
		return nil
	})
}

func flip(a Axis) func(*solver.Board) {
	return func(b *solver.Board) {
		if a == Rows {
			slices.Reverse(b.Cells) // flips both ways; the loop flips the columns back
		}
		for line := range slices.Chunk(b.Cells, b.Cols) {
			slices.Reverse(line)
		}
	}
}

// Transpose turns the board's rows into its columns.
var Transpose = edit(func(e *Editor) error {
	e.apply(reshape{forward: transpose, back: transpose})
	swap := func(c *solver.Cell) { c.Row, c.Col = c.Col, c.Row }
	e.moveMarkers(swap)
	swap(&e.Cursor)
	swap(&e.Anchor)
	return nil
})

func transpose(b *solver.Board) {
	cells := make([]uint16, len(b.Cells))
	for row := range b.Rows {
		for col, v := range b.Cells[row*b.Cols : (row+1)*b.Cols] {
			cells[col*b.Rows+row] = v
		}
	}
	b.Rows, b.Cols, b.Cells = b.Cols, b.Rows, cells
}

// cutOut copies a block's cells into a board of their own.
func cutOut(b *solver.Board, r paint.Rect) *solver.Board {
	block := &solver.Board{Rows: r.Rows(), Cols: r.Cols(), Cells: make([]uint16, 0, r.Rows()*r.Cols())}
	for row := r.Min.Row; row <= r.Max.Row; row++ {
		block.Cells = append(block.Cells, b.Cells[row*b.Cols+r.Min.Col:][:r.Cols()]...)
	}
	return block
}
