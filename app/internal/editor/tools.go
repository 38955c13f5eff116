package editor

import (
	"slices"
	"strconv"

	"github.com/pathpad/pathpad/app/internal/paint"
	"github.com/pathpad/pathpad/solver"
)

// Tool says what a pointer, or the space bar, does to the board.
type Tool int

// The tools.
const (
	Select Tool = iota
	Draw
	Erase
	Line
	Fill
	Pan
)

// DefaultTool draws where cells are tiles, and selects where they are numbers.
func DefaultTool(p *solver.Puzzle) Tool {
	if p.Look == solver.Walls {
		return Draw
	}
	return Select
}

func (tool Tool) paints() bool { return tool == Draw || tool == Line || tool == Fill }

// UsesBrush reports whether the tool paints a number of the user's choice.
func (d *Doc) UsesBrush() bool { return d.Tool.paints() && !d.brushIsTile() }

func (d *Doc) brushIsTile() bool {
	_, is := d.Board.Puzzle.Tile(d.Brush)
	return is
}

// Palette lists the tiles to pick from. It is empty where a click can only build a wall or clear it.
func (d *Doc) Palette() []solver.Tile {
	p := d.Board.Puzzle
	isIdle := func(tile solver.Tile) bool { return tile.Value == 0 || tile.Symbol == '>' && p.To != "exits" }
	tiles := slices.DeleteFunc(slices.Clone(p.Tiles), isIdle)
	if hasTiles(d.Board) && len(tiles) == 1 {
		return nil
	}
	return tiles
}

// PaintsTile reports whether a click would lay a tile down, or suppose it.
func (d *Doc) PaintsTile(tile solver.Tile) bool {
	return d.Brush == tile.Value && (d.Tool.paints() || d.supposing())
}

// PickTile makes a tile the brush, and takes up a tool that paints it. Among
// numbers, picking the wall again goes back to a number.
func PickTile(tile solver.Tile) Action {
	return All((*Editor).pause, func(e *Editor) error {
		p := e.Board.Puzzle
		if _, known := p.Tile(tile.Value); !known {
			return nil // the palette of a board that has just gone
		}
		if e.PaintsTile(tile) && !hasTiles(e.Board) {
			e.Brush = p.Brush
			return nil
		}
		e.Brush, e.takenUp = tile.Value, true
		if !e.Tool.paints() && !e.supposing() {
			e.Tool = Draw
		}
		return nil
	})
}

// fitBrush replaces a brush that the board's cells cannot hold.
func (d *Doc) fitBrush() {
	p := d.Board.Puzzle
	offered := slices.ContainsFunc(d.Palette(), func(tile solver.Tile) bool { return tile.Value == d.Brush })
	if !offered && (hasTiles(d.Board) || d.Brush > mostTyped(p)) {
		d.Brush = p.Brush
	}
}

// Use picks a tool.
func Use(tool Tool) Action {
	return func(e *Editor) error {
		err := e.pause()
		e.Tool, e.takenUp = tool, true
		return err
	}
}

// SetBrush picks the number to paint with.
func SetBrush(value int) Action {
	return func(e *Editor) error {
		if _, err := e.BrushNumber().Parse(strconv.Itoa(value)); err != nil {
			return err
		}
		err := e.pause()
		e.Brush = value
		e.fitBrush()
		return err
	}
}

// paintFor is the value that painting from a cell lays down. A stroke that
// begins on the brush's own tile erases.
func (d *Doc) paintFor(c solver.Cell) int {
	if d.brushIsTile() && d.Board.At(c) == d.Brush {
		return d.Board.Puzzle.Blank
	}
	return d.Brush
}

// between yields the cells of a line with no gaps, both ends included.
func between(from, to solver.Cell) func(func(solver.Cell) bool) {
	rows, cols := to.Row-from.Row, to.Col-from.Col
	length := max(rows, -rows, cols, -cols)
	along := func(total, i int) int {
		if total < 0 {
			return -((-2*total*i + length) / (2 * length))
		}
		return (2*total*i + length) / max(2*length, 1)
	}
	return func(yield func(solver.Cell) bool) {
		for i := range length + 1 {
			if !yield(solver.Cell{Row: from.Row + along(rows, i), Col: from.Col + along(cols, i)}) {
				return
			}
		}
	}
}

func (d *Doc) drawLine(from, to solver.Cell, value int) {
	for c := range between(from, to) {
		if d.Board.Contains(c) {
			d.set(c, value)
		}
	}
}

func (d *Doc) fillRect(r paint.Rect, value int) {
	for c := range r.Cells {
		d.set(c, value)
	}
}

var markersStayOpen = t("The start and the goal stay open.", "출발점과 도착점은 빈 칸으로 두었습니다.")

// stamp writes a block's cells with its first one at a place.
func (e *Editor) stamp(block *solver.Board, at solver.Cell) {
	for c := range whole(block).Cells {
		if !e.set(solver.Cell{Row: at.Row + c.Row, Col: at.Col + c.Col}, block.At(c)) {
			e.tell(markersStayOpen)
		}
	}
}

// flood paints the region of equal cells around one, a row's span at a time.
func (d *Doc) flood(from solver.Cell, value int) {
	b := d.Board
	old := b.Cells[b.Index(from)]
	// A marker keeps its value, so the values alone cannot tell what is done.
	done := make([]bool, len(b.Cells))
	open := func(i int) bool { return !done[i] && b.Cells[i] == old }
	for seeds := []solver.Cell{from}; len(seeds) > 0; {
		c := seeds[len(seeds)-1]
		seeds = seeds[:len(seeds)-1]
		line := c.Row * b.Cols
		if !open(line + c.Col) {
			continue
		}
		for c.Col > 0 && open(line+c.Col-1) {
			c.Col--
		}
		first := c.Col
		for ; c.Col < b.Cols && open(line+c.Col); c.Col++ {
			done[line+c.Col] = true
			d.set(c, value)
		}
		for _, row := range [...]int{c.Row - 1, c.Row + 1} {
			if row < 0 || row >= b.Rows {
				continue
			}
			for col := first; col < c.Col; col++ {
				if i := row*b.Cols + col; open(i) && (col == first || !open(i-1)) {
					seeds = append(seeds, solver.Cell{Row: row, Col: col})
				}
			}
		}
	}
}

// ApplyTool is a click from the keyboard: it uses the tool at the cursor, or on
// the selection. The line tool joins the selection's two corners.
var ApplyTool = edit(func(e *Editor) error {
	e.CursorShown = true
	switch value := e.paintFor(e.Cursor); {
	case e.Tool == Erase:
		e.fillRect(e.Selection(), e.Board.Puzzle.Blank)
	case e.Tool == Line:
		e.drawLine(e.Anchor, e.Cursor, e.paintFor(e.Anchor))
		e.Anchor = e.Cursor
	case e.Tool == Fill:
		e.flood(e.Cursor, value)
	case e.Tool == Draw, hasTiles(e.Board):
		e.fillSelection(value)
	}
	return nil
})
