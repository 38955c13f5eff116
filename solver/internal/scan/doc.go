// Package scan finds the rows of cells in a text as people bring it: source
// code, a problem's page, chat or a spreadsheet. It knows no puzzle, and
// leaves damage in place for package fit to refuse.
package scan

import (
	"strings"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

var t = puzzle.T

// Doc is a scanned text.
type Doc struct {
	Blocks []Block
	// Code is true where the text is a program rather than a snippet of data.
	Code bool
	// Skipped holds the text that lies between the blocks.
	Skipped Notes
}

// Block is a nested list, or rows on lines with no text between them.
type Block struct {
	Rows []Row
	List bool
	Role Role
	Tag  *Tag
	// Header is the line of words above the rows, if its cells are parted as theirs are.
	Header Row
	// Before and After are the code on either side of a list.
	Before, After string
	// Name is the variable that a list is given to, if any.
	Name string
	// Compact marks a list on one line, with no spaces.
	Compact bool
	// Fault is set where a list's brackets are damaged.
	Fault error

	inPassing bool // quoted, or behind a label
}

// Role is what the text around a block says that it is.
type Role uint8

// The roles of a block.
const (
	Unnamed Role = iota
	Board        // named or passed as a board, or under a heading such as "Input"
	Aside        // stray numbers, or a program's working list
	Output       // under a heading such as "Output"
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

// Row is a line's cells as they are written. A packed row, such as 0010 or
// ..#., is one cell here, since only the puzzle can tell it from a number.
type Row struct {
	Cells     []string
	Line      int
	Separator Separator
	Gap       Gap
	// Drawn marks cells that are all '.' or '#'.
	Drawn     bool
	Commented bool
}

// Lone reports whether the row is a single number.
func (r Row) Lone() bool { return len(r.Cells) == 1 && !r.Drawn }

// Digits returns the row's text if it is two or more digits and nothing else.
func (r Row) Digits() string {
	if r.Lone() && len(r.Cells[0]) > 1 && allDigits(r.Cells[0]) {
		return r.Cells[0]
	}
	return ""
}

// Filled returns the cells from the first that is not empty to the last.
func (r Row) Filled() []string {
	cells := r.Cells[r.Indent():]
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	return cells
}

// Indent counts the empty cells that the row begins with.
func (r Row) Indent() int {
	n := 0
	for n < len(r.Cells) && r.Cells[n] == "" {
		n++
	}
	return n
}

// Quote spells the start of the row, for a message.
func (r Row) Quote() string {
	return excerpt(strings.Join(r.Cells[:min(len(r.Cells), maxShown)], " "))
}
