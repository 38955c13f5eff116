package scan

import (
	"slices"
	"strconv"
	"strings"
)

// Row is the cells of a line, or of one pair of brackets. A packed row, such as
// 0010 or ..#., is one cell here, since only the puzzle can tell it from a number.
type Row struct {
	// A cell is its number, or blank, or words[firstWord-cell]. Most cells are
	// plain numbers, which this way take four bytes and are parsed once.
	cells []int32
	words []string

	Line      int
	Separator Separator
	Gap       Gap
	// Drawn marks cells that are all '.' or '#'. From Drawings, it marks a row with any cell that is no number.
	Drawn     bool
	Commented bool
}

const (
	blank     = -1
	firstWord = -2
)

// Separator says what stands between a row's cells.
type Separator uint8

// The separators.
const (
	Spaces Separator = iota
	Tabs
	Commas // or semicolons, or bars
)

// Gap says what lies between a row and the one before it in its block.
type Gap uint8

// The gaps.
const (
	Adjacent Gap = iota
	BlankLine
	EmptyRow // a sheet's row of empty cells
)

// add appends a cell, less the spaces and quotes around it.
func (r *Row) add(text string) {
	cell, plain := plainNumber(text)
	if !plain {
		text = strings.Trim(text, " \t\"")
		cell, plain = plainNumber(text)
	}
	switch {
	case text == "":
		cell = blank
	case !plain:
		cell = firstWord - len(r.words)
		r.words = append(r.words, text)
	}
	r.cells = append(r.cells, int32(cell))
}

// Width counts the cells.
func (r *Row) Width() int { return len(r.cells) }

// Cell returns a cell as it is written.
func (r *Row) Cell(col int) string {
	cell := r.cells[col]
	switch {
	case cell == blank:
		return ""
	case cell <= firstWord:
		return r.words[firstWord-cell]
	}
	return strconv.Itoa(int(cell))
}

// Number returns a cell's whole number, or -1.
func (r *Row) Number(col int) int {
	if r.cells[col] >= blank {
		return int(r.cells[col])
	}
	return Whole(r.Cell(col))
}

// Numbers returns Number of every cell.
func (r *Row) Numbers() []int {
	numbers := make([]int, r.Width())
	for col := range numbers {
		numbers[col] = r.Number(col)
	}
	return numbers
}

// Cells returns every cell as it is written.
func (r *Row) Cells() []string {
	cells := make([]string, r.Width())
	for col := range cells {
		cells[col] = r.Cell(col)
	}
	return cells
}

// With returns the row with other cells.
func (r *Row) With(cells []string) *Row {
	row := *r
	row.cells, row.words = make([]int32, 0, len(cells)), nil
	for _, cell := range cells {
		row.add(cell)
	}
	return &row
}

// Unpacked returns a packed row with a cell for each character, and a drawing as 0 and 1.
func (r *Row) Unpacked() *Row {
	text, row := r.Cell(0), r.With(nil)
	row.cells, row.Drawn = make([]int32, 0, len(text)), false
	for i := range len(text) {
		if r.Drawn {
			row.cells = append(row.cells, int32(strings.IndexByte(".#", text[i])))
		} else {
			row.add(text[i : i+1])
		}
	}
	return row
}

// Slice returns the row with only some of its columns.
func (r *Row) Slice(from, to int) *Row {
	row := *r
	row.cells = r.cells[from:to:to]
	return &row
}

// Indent counts the empty cells that the row begins with.
func (r *Row) Indent() int {
	n := 0
	for n < r.Width() && r.cells[n] == blank {
		n++
	}
	return n
}

// Filled returns the row from its first cell that is not empty to its last.
func (r *Row) Filled() *Row {
	from, to := r.Indent(), r.Width()
	for to > from && r.cells[to-1] == blank {
		to--
	}
	return r.Slice(from, to)
}

// Lone reports whether the row is a single number.
func (r *Row) Lone() bool { return r.Width() == 1 && !r.Drawn }

// Digits returns the row's text if it is two or more digits and nothing else.
func (r *Row) Digits() string {
	if r.Lone() && len(r.Cell(0)) > 1 && allDigits(r.Cell(0)) {
		return r.Cell(0)
	}
	return ""
}

// SurelyPacked reports whether the row cannot be a number: it is drawn, or begins with a 0.
func (r *Row) SurelyPacked() bool { return r.Drawn || strings.HasPrefix(r.Digits(), "0") }

// Quote spells the start of the row, for a message.
func (r *Row) Quote() string {
	return excerpt(strings.Join(r.Slice(0, min(r.Width(), maxShown)).Cells(), " "))
}

// Column returns one cell of each row.
func Column(rows []*Row, col int) (cells []string) {
	for _, row := range rows {
		cells = append(cells, row.Cell(col))
	}
	return cells
}

// CountWidth counts the rows of one width.
func CountWidth(rows []*Row, width int) (count int) {
	for _, row := range rows {
		if row.Width() == width {
			count++
		}
	}
	return count
}

// isDrawn recognises "..#." and ". . # .".
func (r *Row) isDrawn() bool {
	filled := r.Filled()
	if filled.Width() == 1 {
		return madeOf(filled.Cell(0), ".#")
	}
	hasNumber := slices.ContainsFunc(r.cells, func(cell int32) bool { return cell >= 0 })
	hasWord := slices.ContainsFunc(r.words, func(word string) bool { return word != "." && word != "#" })
	return filled.Width() > 0 && !hasNumber && !hasWord
}
