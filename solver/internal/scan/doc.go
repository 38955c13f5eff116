// Package scan finds the rows of cells in a text as people bring it: source
// code, a problem's page, chat or a spreadsheet. It knows no puzzle, and
// leaves damage in place for package fit to refuse.
package scan

import "github.com/pathpad/pathpad/solver/internal/puzzle"

var t = puzzle.T

func fault(line int, cause puzzle.Text) error { return &puzzle.Error{Line: line, Cause: cause} }

// Doc is a scanned text.
type Doc struct {
	Blocks []Block
	// Tag is the text's first, whether or not a block follows it.
	Tag *Tag
	// Code is true where the text is a program rather than a snippet of data.
	Code bool
	// Skipped holds the text that lies between the blocks.
	Skipped Notes

	text string
}

// Block is a nested list, or rows on lines with no text between them.
type Block struct {
	Rows []*Row
	List bool
	Role Role
	Tag  *Tag
	// Header is the line of words above the rows, if its cells are parted as theirs are.
	Header *Row
	// Before and After are the code on either side of a list.
	Before, After string
	// Name is the variable that a list is given to, if any.
	Name string
	// Compact marks a list on one line, with no spaces.
	Compact bool
	// Fault is set where a list's brackets are damaged.
	Fault error

	// preceding and following are the text near a list, over several lines.
	preceding, following string

	bare      bool // a list with no bracket around its rows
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
