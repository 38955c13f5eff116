package puzzle

import "strconv"

// Setting is a parameter or a marker of a board, as texts spell it.
type Setting struct {
	Key  string
	Name Text
	// Values holds one number, or a row and a column counted from Puzzle.Origin.
	Values []int
	// Usual is true where a new board of the same size has the same values.
	Usual bool
}

// Settings lists all that a board holds beside its cells.
func Settings(b *Board) (settings []Setting) {
	p := b.Puzzle
	for i, param := range p.Params {
		settings = append(settings, Setting{param.ID, param.Name, []int{b.Params[i]}, b.Params[i] == param.Default})
	}
	place := func(c Cell) []int { return []int{c.Row + p.Origin, c.Col + p.Origin} }
	if p.From == "" {
		settings = append(settings, Setting{"start", T("start", "출발점"), place(b.Start), b.Start == Cell{}})
	}
	if p.To == "" {
		settings = append(settings, Setting{"goal", T("goal", "도착점"), place(b.Goal), b.Goal == Cell{Row: b.Rows - 1, Col: b.Cols - 1}})
	}
	return settings
}

// Apply sets the i-th of a board's Settings, leaving its range to Board.Check.
func Apply(b *Board, i int, values []int) {
	if i < len(b.Params) {
		b.Params[i] = values[0]
		return
	}
	marker := &b.Goal
	if i == len(b.Params) && b.Puzzle.From == "" {
		marker = &b.Start
	}
	*marker = Cell{Row: values[0] - b.Puzzle.Origin, Col: values[1] - b.Puzzle.Origin}
}

// Join writes the values with a separator between them.
func (s Setting) Join(separator string) string {
	text := strconv.Itoa(s.Values[0])
	for _, v := range s.Values[1:] {
		text += separator + strconv.Itoa(v)
	}
	return text
}

// Shown gives the values in words.
func (s Setting) Shown() Text {
	if len(s.Values) == 2 {
		return T("row %d, column %d", "%d행 %d열").With(s.Values[0], s.Values[1])
	}
	return T("%d", "%d").With(s.Values[0])
}
