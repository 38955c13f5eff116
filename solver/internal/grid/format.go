package grid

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
