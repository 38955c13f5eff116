package puzzle

// Fresh is the lane of a state that no move has led to: a start.
const Fresh = -1

// State is where a route stands: its cell, and what else the future depends on.
type State struct {
	Cell Cell
	// Lane is one of the board's Lanes, or is Fresh.
	Lane int
}

// Reason is a puzzle's own code for why a move is refused; Allowed if it is not.
type Reason uint8

// Allowed is the Reason of a move that may be made.
const Allowed Reason = 0

// Move is a step to a state on the board.
type Move struct {
	To      State
	Cost    int64
	Refused Reason
}

// Rules are a puzzle's rules on one board. Having spent less in a state must
// never be worse, and a start must be at least as good as any later arrival in
// its state. A start in lane Fresh stands for every state of its cell.
type Rules interface {
	// Starts lists the ways to begin, at most one in each cell.
	Starts() []Move
	// Moves appends the moves out of s that stay on the board, refused ones
	// too, at most one to each cell.
	Moves(s State, spent int64, buf []Move) []Move
	Goal(s State) bool
	// Describe says in a few words what a move from Moves costs, or why it is
	// refused.
	Describe(s State, spent int64, m Move) Text
}

// FamilyRules are Rules whose lanes are too many to try one by one, and whose
// moves may be long or free.
type FamilyRules interface {
	Rules
	// Sources appends every state that has a move to s. It may add others.
	Sources(s State, buf []State) []State
	// HasFreeMoves reports whether a move can cost nothing. The best routes are
	// then the cheapest ones with the fewest moves.
	HasFreeMoves() bool
}

// Neighbours are the steps up, right, down and left.
var Neighbours = []Cell{{Row: -1}, {Col: 1}, {Row: 1}, {Col: -1}}

// Add returns the cell that lies one offset away from c.
func Add(c, offset Cell) Cell { return Cell{Row: c.Row + offset.Row, Col: c.Col + offset.Col} }

// Sub returns the offset from o to c, which is also the cell that lies an offset o before c.
func Sub(c, o Cell) Cell { return Cell{Row: c.Row - o.Row, Col: c.Col - o.Col} }
