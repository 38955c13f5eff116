package generate

import (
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
		// The most tempting move goes on the stack last.
		for len(moves) > 0 {
			least := 0
			for i, m := range moves {
				if tempts(left, at.To.Cell, moves[least], m) {
					least = i
				}
			}
			moves[least].Cost += at.Cost
			stack = append(stack, moves[least])
			moves[least] = moves[0]
			moves = moves[1:]
		}
	}
	return -1
}

// tempts reports whether a move looks better than another: it nears the goal, or else is cheaper, or else nears it more.
func tempts(left func(puzzle.Cell) int, from puzzle.Cell, m, other grid.Move) bool {
	here, after, afterOther := left(from), left(m.To.Cell), left(other.To.Cell)
	switch {
	case (after < here) != (afterOther < here):
		return after < here
	case m.Cost != other.Cost:
		return m.Cost < other.Cost
	}
	return after < afterOther
}
