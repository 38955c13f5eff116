package generate

import (
	"cmp"
	"slices"

	"github.com/pathpad/pathpad/solver/internal/grid"
	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// obviousCost is what the obvious route costs, or -1 if that gets lost. At each cell
// it takes the cheapest move towards the goal, and it backs out of dead ends.
func obviousCost(r *grid.Rules) int64 {
	const patience = 2000
	var goals []puzzle.Cell
	for i := range r.Board.Cells {
		if c := puzzle.CellAt(r.Board, i); r.IsGoalCell(c) {
			goals = append(goals, c)
		}
	}
	if goals == nil {
		return -1
	}
	left := func(c puzzle.Cell) int {
		least := squaredDistance(c, goals[0])
		for _, goal := range goals[1:] {
			least = min(least, squaredDistance(c, goal))
		}
		return least
	}

	seen := map[grid.Walker]bool{}
	for stack := r.Begin(); len(stack) > 0 && len(seen) < patience; {
		at := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if at.Refused != puzzle.Allowed || seen[at.To] {
			continue
		}
		seen[at.To] = true
		if r.Ends(at.To) {
			return at.Cost
		}
		moves := r.Next(at.To, at.Cost, nil)
		nears := func(m grid.Move) int { return cmp.Compare(left(at.To.Cell), left(m.To.Cell)) }
		// The most tempting move goes on the stack last.
		slices.SortFunc(moves, func(a, b grid.Move) int {
			return cmp.Or(nears(a)-nears(b), cmp.Compare(b.Cost, a.Cost), left(b.To.Cell)-left(a.To.Cell))
		})
		for _, m := range moves {
			m.Cost += at.Cost
			stack = append(stack, m)
		}
	}
	return -1
}
