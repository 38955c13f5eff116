package hunt

import (
	"slices"
	"sort"

	"github.com/pathpad/pathpad/solver"
)

// hasBudget reports whether a puzzle's first parameter is the most that a route may cost.
func hasBudget(p *solver.Puzzle) bool { return len(p.Params) > 0 && p.Params[0].Word == "budget" }

// withBudget returns a board that shares all but its budget with b.
func withBudget(b *solver.Board, budget int) *solver.Board {
	next := *b
	next.Params = slices.Clone(b.Params)
	next.Params[0] = max(0, budget)
	return &next
}

// neededBudget returns the least budget with which some code prints for a board
// what it would with plenty.
func neededBudget(b *solver.Board, output func(*solver.Board) string) int {
	most := b.Puzzle.Params[0].Max
	plenty := output(withBudget(b, most))
	return sort.Search(most, func(budget int) bool { return output(withBudget(b, budget)) == plenty })
}

// spare returns how much more of its budget a board has than it needs.
func spare(b *solver.Board) int { return b.Params[0] - neededBudget(b, answer) }

// withSpare returns b with so much of its budget to spare.
func withSpare(b *solver.Board, want int) *solver.Board {
	return withBudget(b, neededBudget(b, answer)+want)
}
