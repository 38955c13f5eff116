package grid

import (
	"slices"
	"strings"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// Layout is how a judge writes the cells.
type Layout uint8

// The layouts.
const (
	Packed     Layout = iota // a line a row, and a character a cell
	Spaced                   // a line a row, with spaces between the cells
	NumberList               // [[0,1],[0,0]], and any parameter on the next line
	StringList               // ["S.","#G"]
	NoCells                  // every cell is open
	Tagged                   // a line "# pathpad custom: WORDS", then tiles packed or numbers spaced
)

// Cases is how a judge puts several boards in one input.
type Cases uint8

// The ways to hold cases.
const (
	OneCase   Cases = iota
	Counted         // their number comes first
	UntilZero       // a line 0 comes last
)

// Format is a judge's input and output, as data.
type Format struct {
	// Head spells the lines before the cells, with / between lines. R is the rows, C
	// the columns, N both, and K the parameter. SR SC and GR GC are the start's and
	// the goal's row and column, from 0.
	Head   string
	Layout Layout
	// Symbols says what each of the judge's symbols stands for, as in "1=. 0=# R=S".
	// After the = comes a tile's own symbol, or S or G for that marker on an open
	// cell. A symbol with both meanings is the start where it first appears.
	// Without Symbols, a cell is its number.
	Symbols string
	// Letters is true where a to z are the numbers 0 to 25. The start is then
	// written S and has 0, and the goal is written E and has 25.
	Letters bool
	Cases   Cases

	// NoRoute is the output where there is no route, if that is not -1.
	NoRoute string
	// CaseLabel is as in puzzle.Logic.
	CaseLabel string
}

// Head is a Format's Head, as the names of the numbers on each line.
type Head [][]string

// ParseHead reads a Format's Head.
func ParseHead(spelled string) (head Head) {
	for line := range strings.SplitSeq(spelled, "/") {
		if line != "" {
			head = append(head, strings.Fields(line))
		}
	}
	return head
}

// Has reports whether a head holds the number of some name.
func (h Head) Has(name string) bool {
	return slices.ContainsFunc(h, func(line []string) bool { return slices.Contains(line, name) })
}

// Given is what a head says of its board.
type Given struct {
	Rows, Cols, Param int
	Start, Goal       puzzle.Cell
}

// GivenOf returns all that a head can say of a board.
func GivenOf(b *puzzle.Board) Given {
	given := Given{Rows: b.Rows, Cols: b.Cols, Start: b.Start, Goal: b.Goal}
	if len(b.Params) > 0 {
		given.Param = b.Params[0]
	}
	return given
}

// Get returns the number of some name.
func (g *Given) Get(name string) int { return *g.field(name) }

// Set enters the number of some name.
func (g *Given) Set(name string, n int) {
	*g.field(name) = n
	if name == "N" {
		g.Cols = n
	}
}

func (g *Given) field(name string) *int {
	switch name {
	case "R", "N":
		return &g.Rows
	case "C":
		return &g.Cols
	case "K":
		return &g.Param
	case "SR":
		return &g.Start.Row
	case "SC":
		return &g.Start.Col
	case "GR":
		return &g.Goal.Row
	case "GC":
		return &g.Goal.Col
	}
	panic("no head has the number " + name)
}

// Apply gives a board the settings that a head holds.
func (h Head) Apply(b *puzzle.Board, given Given) {
	if h.Has("K") {
		b.Params[0] = given.Param
	}
	if h.Has("SR") {
		b.Start = given.Start
	}
	if h.Has("GR") {
		b.Goal = given.Goal
	}
}

// IsList reports whether the judge passes the cells to a function.
func (f Format) IsList() bool { return f.Layout == NumberList || f.Layout == StringList }
