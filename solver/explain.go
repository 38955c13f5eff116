package solver

import (
	"github.com/pathpad/pathpad/solver/internal/puzzle"
	"github.com/pathpad/pathpad/solver/internal/search"
)

// Finished is the step that stands for the complete table.
const Finished = search.Finished

// MaxTies is the largest number of best routes that is counted exactly.
const MaxTies = puzzle.MaxTies

type (
	// Status is how far a search has got with a state.
	Status = search.Status
	// Step is a search just after it took the state Current at the cost Spent:
	// the states that this Improved, the front of the Queue and the number
	// Queued, a Sentence about it, and at the last step the judge's Answer.
	Step = search.Step
	// Entry is a State and what has been Spent to reach it.
	Entry = search.Entry
	// Inspection holds a cell's Values, and the moves Refused into and out of it:
	// those that the best routes to a cell cannot go on with. Turning back is left
	// out, and so is any move that another best route makes.
	Inspection = search.Inspection
	// LaneValue tells whether a Lane of a cell is Reached and what is Spent
	// there, the state that it comes From, at FromSpent, and Why the move costs
	// what it does. A start comes From itself. Where Puzzle.Lanes is not empty,
	// it is its cell's one LaneValue, with a negative Lane.
	LaneValue = search.LaneValue
	// Refusal is a forbidden move From a reached state To a cell, and Why.
	Refusal = search.Refusal
)

// The values of Status.
const (
	Unseen  = search.Unseen
	Queued  = search.Queued
	Settled = search.Settled
)

// LanesOf returns the lanes of a board that passes Board.Check. Unlike
// Puzzle.Lanes it serves every problem, and takes time linear in the cells at most.
func LanesOf(b *Board) Lanes { return puzzle.LanesOf(b) }

// Table is the search of one board as it is taught, with the cost of every
// state and every best route. It knows nothing until Advance has returned true,
// and may be read from several goroutines after that.
//
// A step counts the states taken from the queue: at step 0 only the starts are
// queued, and at Steps the search has ended. The complete table, which goes on
// past the goal, is step Finished. A state with a negative Lane stands for the
// best lane of its cell.
type Table struct{ search *search.Table }

// Explain prepares the table of a copy of b; Advance fills it. It takes 16 bytes
// for each lane of each cell, 4 more if moves can be free, and up to 8 more where
// best routes pass. If reuse is not nil, its memory is taken over and it knows
// nothing from then on.
func Explain(b *Board, reuse *Table) (*Table, error) {
	if err := b.Check(); err != nil {
		return nil, err
	}
	if reuse == nil {
		return &Table{search.New(b, nil)}, nil
	}
	return &Table{search.New(b, reuse.search)}, nil
}

// Advance does about work states' worth of the search, or all that is left if
// work <= 0, and reports whether the table is complete.
func (t *Table) Advance(work int) (done bool) { return t.search.Advance(work) }

// Progress rises from 0 to 1 as Advance is called.
func (t *Table) Progress() float64 { return t.search.Progress() }

// Steps is the step at which the goal is taken or the queue runs empty. A
// search that goes row by row always takes every state.
func (t *Table) Steps() int { return t.search.Steps() }

// Value returns what has been spent to reach a state after a step, which may
// still fall while the state is Queued. Where Puzzle.Lanes is not empty, a start
// has its value in every lane.
func (t *Table) Value(s State, step int) (spent int64, status Status) {
	return t.search.Value(s, step)
}

// Least returns the least final value among the lanes of a cell that are seen
// after a step, and their furthest status. It is quick enough for a heat map.
func (t *Table) Least(c Cell, step int) (spent int64, status Status) {
	return t.search.Least(c, step)
}

// MaxSpent is the largest value of Least in the complete table.
func (t *Table) MaxSpent() int64 { return t.search.MaxSpent() }

// Step describes any step, with up to queueLimit entries of its queue in the
// order in which they wait. A step out of range gives the last one.
func (t *Table) Step(step, queueLimit int) Step { return t.search.Step(step, queueLimit) }

// RouteTo returns the best route to a state that is known after a step, or nil.
func (t *Table) RouteTo(s State, step int) []Cell { return t.search.RouteTo(s, step) }

// Inspect explains a cell of the complete table.
func (t *Table) Inspect(c Cell) Inspection { return t.search.Inspect(c) }

// Ties counts the distinct sequences of cells that are best routes: the cheapest,
// and on a board where a move can be free, those of them with the fewest moves.
// It returns MaxTies+1 for any number above MaxTies.
func (t *Table) Ties() uint64 { return t.search.Ties() }

// TiesText gives Ties in digits, or as "more than" MaxTies.
func (t *Table) TiesText() string { return puzzle.TiesText(t.Ties()) }

// Tie returns the k-th best route, or nil unless k is below both Ties and MaxTies.
func (t *Table) Tie(k uint64) []Cell { return t.search.Tie(k) }

// TieSteps has bit i set if some best route leaves c by Puzzle.Steps[i], for i below 8.
func (t *Table) TieSteps(c Cell) uint8 { return t.search.TieSteps(c) }

// TieMoves lists the cells to which some best route moves from c. Unlike TieSteps
// it also serves slides and jumps.
func (t *Table) TieMoves(c Cell) []Cell { return t.search.TieMoves(c) }

// CountTies gives what Table.TiesText would for a board, in time about linear in
// its cells times its lanes.
func CountTies(b *Board) (string, error) {
	if err := b.Check(); err != nil {
		return "", err
	}
	if counter := puzzle.LogicOf(b.Puzzle).Ties; counter != nil {
		return puzzle.TiesText(counter.CountTies(b)), nil
	}
	return puzzle.TiesText(search.CountTies(b)), nil
}
