package strict

import (
	"slices"
	"strings"

	"github.com/pathpad/pathpad/solver/internal/grid"
	"github.com/pathpad/pathpad/solver/internal/problems"
	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// family reads the input that a grid.Format describes.
type family struct {
	reader
	format grid.Format
	head   grid.Head
	// setup is what a tag line said.
	setup    grid.Setup
	alphabet grid.Alphabet
	// values holds each symbol's value, or one of the flags below.
	values  [256]uint16
	markers grid.Markers
}

const (
	unknown = 1 << (15 - iota)
	marker
)

func readFamily(text string, p *puzzle.Puzzle, format grid.Format) (boards []*puzzle.Board) {
	r := family{reader: reader{text: text, puzzle: p}, format: format, head: grid.ParseHead(format.Head)}
	r.skipEmptyLines()
	if format.Layout == grid.Tagged && !r.tagLine() {
		return nil
	}
	r.learnAlphabet()
	count := []int{1}
	if format.Cases == grid.Counted && !r.line(count) {
		return nil
	}
	for r.caseFollows(len(boards), count[0]) {
		b := r.board()
		if b == nil || b.Check() != nil {
			return nil
		}
		boards = append(boards, b)
	}
	if strings.TrimSpace(text[r.pos:]) != "" {
		return nil
	}
	return boards
}

// caseFollows passes the line that ends the cases, if that is next.
func (r *family) caseFollows(read, count int) bool {
	if r.format.Cases == grid.UntilZero {
		return !r.take("0")
	}
	return read < count
}

func (r *family) tagLine() bool {
	if !r.take("# pathpad " + grid.CustomID + ":") {
		return false
	}
	words, _, _ := strings.Cut(r.text[r.pos:], "\n")
	setup, err := grid.Parse(grid.Setup{Words: grid.Defaults}, words)
	if err != nil {
		return false
	}
	r.setup, r.puzzle = setup, problems.Custom(setup.Words)
	r.pos += len(words)
	return r.endLine()
}

func (r *family) learnAlphabet() {
	r.alphabet = r.format.Alphabet(r.puzzle)
	for symbol := range r.values {
		r.values[symbol] = unknown
	}
	for _, letter := range r.alphabet {
		r.values[letter.Symbol] = letter.Value
		if letter.Start || letter.Goal {
			r.values[letter.Symbol] = marker
		}
	}
}

func (r *family) board() *puzzle.Board {
	given, ok := r.given()
	tooShort := r.format.Layout != grid.NoCells && int64(given.Rows)*int64(given.Cols) > int64(len(r.text)-r.pos)
	if !ok || tooShort || r.total.Add(given.Rows, given.Cols) != nil {
		return nil
	}
	b := puzzle.NewBoard(r.puzzle, given.Rows, given.Cols)
	r.head.Apply(b, given)
	r.markers = grid.Markers{}
	if !r.cells(b) || !r.placeMarkers(b) {
		return nil
	}
	return b
}

// given reads the head. Without one, the size is that of the rows to come.
func (r *family) given() (given grid.Given, ok bool) {
	for _, names := range r.head {
		numbers := make([]int, len(names))
		if !r.line(numbers) {
			return given, false
		}
		for i, name := range names {
			given.Set(name, numbers[i])
		}
	}
	if r.head == nil {
		given.Rows, given.Cols = r.measure()
	}
	return given, true
}

// measure counts the rows, and the cells of the first. Reading them shows whether it was right.
func (r *family) measure() (rows, cols int) {
	rest := strings.TrimSpace(r.text[r.pos:])
	switch r.format.Layout {
	case grid.NumberList:
		first, _, _ := strings.Cut(rest, "]")
		return strings.Count(rest, "[") - 1, strings.Count(first, ",") + 1
	case grid.StringList:
		_, first, _ := strings.Cut(rest, `"`)
		return strings.Count(rest, `"`) / 2, strings.Index(first, `"`)
	}
	first, _, _ := strings.Cut(rest, "\n")
	first = strings.TrimSpace(first)
	if r.isPacked() {
		return strings.Count(rest, "\n") + 1, len(first)
	}
	return strings.Count(rest, "\n") + 1, strings.Count(first, " ") + 1
}

func (r *family) isPacked() bool {
	return r.format.Layout == grid.Packed || r.format.Layout == grid.Tagged && r.puzzle.Look == puzzle.Walls
}

func (r *family) cells(b *puzzle.Board) bool {
	switch {
	case r.format.Layout == grid.NoCells:
		return true
	case r.format.IsList():
		return r.list(b) && r.argument(b)
	}
	for row := range b.Rows {
		if !r.lineOfCells(b, row) {
			return false
		}
	}
	return true
}

func (r *family) lineOfCells(b *puzzle.Board, row int) bool {
	switch {
	case r.isPacked():
		return r.packed(b, row) && r.endCells()
	case r.alphabet == nil:
		return r.row(b.Cells[row*b.Cols:][:b.Cols])
	}
	return r.separated(b, row, " ") && r.endCells()
}

func (r *family) endCells() bool {
	r.skipBlanks()
	return r.endLine()
}

// packed reads a row with no branch for each cell, and goes over it again only if it has a marker.
func (r *family) packed(b *puzzle.Board, row int) bool {
	if len(r.text)-r.pos < b.Cols {
		return false
	}
	symbols := r.text[r.pos:][:b.Cols]
	cells := b.Cells[row*b.Cols:][:len(symbols)]
	values, flags := &r.values, uint16(0)
	for col := range cells {
		value := values[symbols[col]]
		cells[col] = value
		flags |= value
	}
	for col := 0; flags&marker != 0 && col < b.Cols; col++ {
		r.setCell(b, puzzle.Cell{Row: row, Col: col}, symbols[col])
	}
	r.pos += b.Cols
	return flags&unknown == 0
}

func (r *family) setCell(b *puzzle.Board, at puzzle.Cell, symbol byte) {
	value := r.values[symbol]
	if value == marker {
		letter := r.alphabet[slices.IndexFunc(r.alphabet, func(l grid.Letter) bool { return l.Symbol == symbol })]
		r.markers.Note(letter.Meaning, at)
		value = letter.Value
	}
	b.Cells[b.Index(at)] = value
}

func (r *family) separated(b *puzzle.Board, row int, separator string) bool {
	for col := range b.Cols {
		parted := col == 0 || r.take(separator)
		if !parted || !r.cell(b, puzzle.Cell{Row: row, Col: col}) {
			return false
		}
	}
	return true
}

// cell reads a symbol, or among numbers a number.
func (r *family) cell(b *puzzle.Board, at puzzle.Cell) bool {
	if r.pos < len(r.text) && r.values[r.text[r.pos]] != unknown {
		r.setCell(b, at, r.text[r.pos])
		r.pos++
		return true
	}
	n := r.digits()
	b.Cells[b.Index(at)] = uint16(n)
	return r.puzzle.Look != puzzle.Walls && n >= 0 && n <= puzzle.MaxNumber
}

func (r *family) list(b *puzzle.Board) bool {
	r.takeName("grid")
	ok := r.take("[")
	for row := 0; ok && row < b.Rows; row++ {
		switch {
		case row > 0 && !r.take(","):
			return false
		case r.format.Layout == grid.StringList:
			ok = r.take(`"`) && r.packed(b, row) && r.take(`"`)
		default:
			ok = r.take("[") && r.separated(b, row, ",") && r.take("]")
		}
	}
	return ok && r.take("]")
}

// argument reads the parameter behind a list: on the next line, or as in ", k = 1".
func (r *family) argument(b *puzzle.Board) bool {
	if len(b.Params) == 0 {
		return true
	}
	r.take(",")
	r.takeName("k")
	return r.line(b.Params)
}

func (r *family) takeName(name string) { r.take(name + " =") }

// take passes a text if it is next. Behind punctuation, it passes spaces and line breaks too.
func (r *family) take(text string) bool {
	if !strings.HasPrefix(r.text[r.pos:], text) {
		return false
	}
	r.pos += len(text)
	if text != " " && text != `"` {
		r.skipEmptyLines()
	}
	return true
}

func (r *family) placeMarkers(b *puzzle.Board) bool {
	start, goal := r.alphabet.Ends()
	return place(&b.Start, r.setup.Start, start.Start, r.markers.Starts) && place(&b.Goal, r.setup.Goal, goal.Goal, r.markers.Goals)
}

// place sets a marker where a tag line put it, or where it is drawn, which must be once.
func place(marker, tagged *puzzle.Cell, isDrawn bool, drawn []puzzle.Cell) bool {
	if tagged != nil {
		*marker = *tagged
	}
	if len(drawn) == 1 {
		*marker = drawn[0]
	}
	return !isDrawn || len(drawn) == 1
}
