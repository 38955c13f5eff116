package puzzle

// Outline describes the text that a judge gives a program, and what it wants back.
type Outline struct {
	// Counted is true where the number of cases comes first, and EndsWithZero
	// where a line 0 follows the last case.
	Counted, EndsWithZero bool
	// Tagged is true where a line of rule words comes first.
	Tagged bool
	// Head names the numbers on each line before a case's cells: rows, cols, side,
	// start_row, start_col, goal_row, goal_col, listed, or a Param's ID.
	Head [][]string
	// Origin is the number that the input gives the first row and column.
	Origin int
	// Cells is empty where the input holds none.
	Cells CellLayout
	// NoRoute is the output where there is no route, without any label of its case.
	NoRoute string
}

// CellLayout is how an input writes its cells.
type CellLayout string

// The layouts of cells.
const (
	PackedDigits  CellLayout = "digits"
	PackedSymbols CellLayout = "symbols"
	SpacedNumbers CellLayout = "numbers"
	ListedCells   CellLayout = "listed"
)
