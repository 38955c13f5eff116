// Package scan finds the rows of numbers in a text as people bring it: source
// code, a problem's page, chat or a spreadsheet. It knows no puzzle, and
// leaves damage in place for the caller to refuse.
package scan

import (
	"sort"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

var t = puzzle.T

// Doc is a scanned text. Its values lie in one array, row after row, and rows
// that are alike share one record, so a large grid costs four bytes a cell.
type Doc struct {
	Blocks []Block
	// Code is true where the text is a program rather than a snippet of data.
	Code bool
	// Passed lists the first stretches of other text, of PassedCount in all.
	Passed      []Passage
	PassedCount int

	text   string
	values []value
	runs   []run
	rows   int
	recent int // the run that Row found last
}

// Passage is a stretch of lines that held no rows.
type Passage struct {
	From, To int
	Opening  string
}

// Kind says what holds a block together.
type Kind uint8

// The kinds of block.
const (
	Lines    Kind = iota // rows on lines with no text between them
	List                 // a nested list
	BareList             // rows in brackets, with none around them
)

// Block is the rows From up to To.
type Block struct {
	From, To int
	Kind     Kind
	// Aside marks what is probably no board: an answer, a table of directions.
	Aside bool
	// Output marks rows under a heading such as "Output".
	Output bool
	// Indexed marks rows under a header that gives the first column to row numbers.
	Indexed bool
	// Columns counts the names in the header above the rows, if they have one.
	Columns int
	// Fault is set where the block's brackets are damaged.
	Fault *puzzle.Error
	Tag   *Tag

	doubtful bool // an aside in a program, and a board elsewhere
	marginal bool // quoted, or behind a label
	flat     bool // inside a flat list that runs over lines
	input    bool // under a heading such as "Input"
}

// Separator says what stands between a row's cells.
type Separator uint8

// The separators.
const (
	Spaces Separator = iota
	Tabs
	Commas // or semicolons, or bars
	Drawn  // '.' for 0 and '#' for 1
)

// Gap says what lies between a row and the one before it in its block.
type Gap uint8

// The gaps.
const (
	Adjacent Gap = iota
	Blank
	EmptyCells // a line of separators only
)

// Style is all that is known of a row beside its values and place.
type Style struct {
	Separator Separator
	Gap       Gap
	// Lead counts the empty cells before the first value.
	Lead uint8
	// Trailing marks empty cells after the last value.
	Trailing bool
	// Suspect marks a line with words in it: a damaged row, or mere text.
	Suspect bool
	// Garbled marks a suspect line in which every field looks like a cell.
	Garbled bool
	// Holed marks two tabs in a row: white space to a judge, but an empty cell
	// to a spreadsheet.
	Holed     bool
	Commented bool
	// Ruled marks the first row below a Markdown table's rule.
	Ruled bool
}

// Row is Width values, from the index First on.
type Row struct {
	Line, First, Width int
	Style
}

// End is the index after the row's last value.
func (r Row) End() int { return r.First + r.Width }

// Lone reports whether the row is a single number.
func (r Row) Lone() bool { return r.Width == 1 && !r.Suspect && r.Separator != Drawn }

// run is count rows of one width and style, stride lines apart.
type run struct {
	row, first, line, width, count, stride int32
	Style
}

// Row returns the i-th row of the text.
func (d *Doc) Row(i int) Row {
	switch {
	case d.recent < len(d.runs) && d.runs[d.recent].holds(i):
	case d.recent+1 < len(d.runs) && d.runs[d.recent+1].holds(i):
		d.recent++
	case d.recent > 0 && d.recent <= len(d.runs) && d.runs[d.recent-1].holds(i):
		d.recent--
	default:
		d.recent = sort.Search(len(d.runs), func(k int) bool { return int(d.runs[k].row) > i }) - 1
	}
	r := &d.runs[d.recent]
	n := int32(i) - r.row
	return Row{Line: int(r.line + n*r.stride), First: int(r.first + n*r.width), Width: int(r.width), Style: r.Style}
}

func (r *run) holds(row int) bool { return row >= int(r.row) && row < int(r.row+r.count) }

// RowOf returns the row that holds the value at an index.
func (d *Doc) RowOf(index int) int {
	r := d.runs[sort.Search(len(d.runs), func(k int) bool { return int(d.runs[k].first) > index })-1]
	return int(r.row) + (index-int(r.first))/int(max(r.width, 1))
}

// addRow makes a row of the values from first on.
func (d *Doc) addRow(line, first int, style Style) {
	width := int32(len(d.values) - first)
	d.rows++
	if n := len(d.runs); n > 0 {
		last := &d.runs[n-1]
		if last.width == width && last.Style == style {
			if last.count == 1 {
				last.stride = int32(line) - last.line
			}
			if last.line+last.count*last.stride == int32(line) {
				last.count++
				return
			}
		}
	}
	d.runs = append(d.runs, run{int32(d.rows - 1), int32(first), int32(line), width, 1, 0, style})
}

// dropRows forgets the rows from the given one on, and their values.
func (d *Doc) dropRows(from int) {
	if from == d.rows {
		return
	}
	d.values = d.values[:d.Row(from).First]
	d.runs = d.runs[:d.recent+1]
	last := &d.runs[d.recent]
	if last.count = int32(from) - last.row; last.count == 0 {
		d.runs = d.runs[:d.recent]
	}
	d.rows = from
}
