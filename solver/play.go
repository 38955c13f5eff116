package solver

import (
	"errors"

	"github.com/pathpad/pathpad/solver/internal/search"
)

// Walked is a route as far as the rules allow it: the running total Spent and
// the States at each cell accepted, why the following cell was Refused (zero if none was),
// whether the route is AtGoal, and the cells allowed Next.
type Walked = search.Walked

// Walk checks a route against the rules, cell by cell. A route ends at the
// first goal where it may. On a board that fails Board.Check, it refuses with that cause.
func Walk(b *Board, route []Cell) Walked {
	if fault, bad := errors.AsType[*Error](b.Check()); bad {
		return Walked{Refused: fault.Cause}
	}
	return search.Walk(b, route)
}

// Hint returns how many cells of a route still lie on a winning route, and the
// cell to take after them. A cheapest route wins, and in a Budget puzzle any that
// arrives. It reports false if the board has no route or this one already wins.
// It takes one search, or about log2(len(route)) of them in a Budget puzzle and
// where moves can be free.
func Hint(b *Board, route []Cell) (keep int, next Cell, ok bool) {
	if b.Check() != nil {
		return 0, Cell{}, false
	}
	return search.Hint(b, route)
}
