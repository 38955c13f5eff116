package puzzle

// Padded is a copy of a board's cells inside a border one cell wide, so that a
// tuned solver steps by adding an offset and never tests for the edge.
type Padded struct {
	Cells []uint16
	Width int
}

// Load copies b, reusing the memory of the last board.
func (p *Padded) Load(b *Board, border uint16) {
	width := b.Cols + 2
	cells := Sized(p.Cells, (b.Rows+2)*width)
	for col := range width {
		cells[col], cells[len(cells)-1-col] = border, border
	}
	for r := range b.Rows {
		row := cells[(r+1)*width:][:width]
		row[0], row[width-1] = border, border
		copy(row[1:], b.Cells[r*b.Cols:][:b.Cols])
	}
	p.Cells, p.Width = cells, width
}

// Index returns the place of a board's cell in Cells.
func (p *Padded) Index(c Cell) int { return (c.Row+1)*p.Width + c.Col + 1 }

// Cell is the inverse of Index.
func (p *Padded) Cell(i int) Cell { return Cell{Row: i/p.Width - 1, Col: i%p.Width - 1} }

// Marked tells for each cell of b whether its copy has any of the given bits,
// and counts those that have.
func (p *Padded) Marked(b *Board, bits uint16) (marked []bool, count int64) {
	marked = make([]bool, len(b.Cells))
	for r := range b.Rows {
		out := marked[r*b.Cols:][:b.Cols]
		for c, v := range p.Cells[(r+1)*p.Width+1:][:len(out)] {
			if v&bits != 0 {
				out[c] = true
				count++
			}
		}
	}
	return marked, count
}

// Sized returns n elements with any contents, in the memory of s if they fit.
func Sized[T any](s []T, n int) []T {
	if cap(s) < n {
		return make([]T, n)
	}
	return s[:n]
}
