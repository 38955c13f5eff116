// Package grid is the one engine for the family of grid route problems. It reads
// rule words, and gives the rules, lanes and solver of any mix of them.
// app/docs/rules.md says what each word means.
package grid

import "github.com/pathpad/pathpad/solver/internal/puzzle"

var t = puzzle.T

// Gait is a kind of move.
type Gait uint8

// The gaits.
const (
	Walking Gait = iota // one cell, in any of Words.Directions
	Leaping             // as a knight
	Sliding             // until a wall or the edge
)

// The values of words that are no numbers.
const (
	// None is the Climb or the Budget of rules that have none.
	None = -1
	// Any is the Breaks of rules that do not count them.
	Any = -2
	// ByBudget is the Climb of rules that allow what is left of the budget.
	ByBudget = -3
)

// The most that words allow.
const (
	MaxCount  = 9999
	MaxBudget = 10_000_000
)

// Words is a mix of rule words. The cells of the start and the goal belong to a
// board, so they are not among them.
type Words struct {
	Cells      puzzle.Look
	Gait       Gait
	Directions Directions
	// From and To are as in puzzle.Puzzle.
	From, To string

	Step, Turn, Break int
	PayStart          bool

	Facing Direction
	// MinRun and MaxRun are both 0 where runs have no limit.
	MinRun, MaxRun int
	NoReverse      bool

	Breaks, Jumps int
	Climb, Budget int
}

// Defaults are the rules where no word is given.
var Defaults = Words{Directions: Sides, Step: 1, Facing: NoDirection, Climb: None, Budget: None}

// KeepsHeading reports whether the direction of the last move matters to the next.
func (w Words) KeepsHeading() bool { return w.Turn > 0 || w.MaxRun > 0 || w.NoReverse }

// Steps lists the offsets of the moves: those of the gait, and then any jumps.
func (w Words) Steps() (steps []puzzle.Cell) {
	for d := range w.Directions.All {
		steps = append(steps, d.Step())
	}
	if w.Gait == Leaping || w.Jumps > 0 {
		steps = append(steps, KnightSteps[:]...)
	}
	return steps
}

// Order is how a search under these rules is taught.
func (w Words) Order() puzzle.Order {
	pricesWalls := w.Breaks != 0 && w.Break > 0
	if w.Cells == puzzle.Numbers || w.Turn > 0 || pricesWalls {
		return puzzle.CheapestFirst
	}
	return puzzle.BreadthFirst
}

// Wall is the value of a cell that is a wall.
func (w Words) Wall() uint16 {
	if w.Cells == puzzle.Walls {
		return puzzle.Wall
	}
	return puzzle.WallAmongNumbers
}
