package puzzle

import "slices"

// MaxSide is the most rows, and the most columns, that a board has.
const MaxSide = 2000

// Cell is a place on a board, counted from 0, or an offset between two places.
type Cell struct {
	Row, Col int
}

// Board is one instance of a puzzle.
type Board struct {
	Puzzle     *Puzzle
	Rows, Cols int
	// Cells holds Rows*Cols values, row after row.
	Cells []uint16
	// Params holds a value for each of Puzzle.Params.
	Params []int
	// Start is zero unless Puzzle.From is "", and Goal unless Puzzle.To is.
	Start, Goal Cell
}

// NewBoard returns a blank board with the default parameters, and any markers
// in opposite corners. The size must have passed CheckSize.
func NewBoard(p *Puzzle, rows, cols int) *Board {
	b := &Board{Puzzle: p, Rows: rows, Cols: cols, Cells: make([]uint16, rows*cols)}
	if p.Blank != 0 {
		for i := range b.Cells {
			b.Cells[i] = uint16(p.Blank)
		}
	}
	for _, param := range p.Params {
		b.Params = append(b.Params, param.Default)
	}
	if p.To == "" {
		b.Goal = Cell{Row: rows - 1, Col: cols - 1}
	}
	return b
}

// FromRows returns a board as NewBoard does, holding rows of equal length.
func FromRows(p *Puzzle, rows [][]uint16) *Board {
	b := NewBoard(p, len(rows), len(rows[0]))
	for r, row := range rows {
		copy(b.Cells[r*b.Cols:], row)
	}
	return b
}

// Contains reports whether c is on the board.
func (b *Board) Contains(c Cell) bool {
	return c.Row >= 0 && c.Row < b.Rows && c.Col >= 0 && c.Col < b.Cols
}

// Index returns the place of c in Cells.
func (b *Board) Index(c Cell) int { return c.Row*b.Cols + c.Col }

// CellAt is the inverse of Board.Index.
func CellAt(b *Board, i int) Cell { return Cell{Row: i / b.Cols, Col: i % b.Cols} }

// At returns the value of a cell on the board.
func (b *Board) At(c Cell) int { return int(b.Cells[b.Index(c)]) }

// Clone returns a copy that shares only the Puzzle.
func (b *Board) Clone() *Board {
	c := *b
	c.Cells, c.Params = slices.Clone(b.Cells), slices.Clone(b.Params)
	return &c
}

// Equal reports whether two boards are the same in every part.
func (b *Board) Equal(o *Board) bool {
	sameSize := b.Rows == o.Rows && b.Cols == o.Cols
	sameMarkers := b.Start == o.Start && b.Goal == o.Goal
	sameSettings := b.Puzzle == o.Puzzle && sameMarkers && slices.Equal(b.Params, o.Params)
	return sameSize && sameSettings && slices.Equal(b.Cells, o.Cells)
}
