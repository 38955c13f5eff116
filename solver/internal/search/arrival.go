package search

import (
	"slices"
	"sync"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// A buffer handed to Rules escapes, and a page asks about every visible cell.
var movePool = sync.Pool{New: func() any { return new([8]puzzle.Move) }}

func borrowMoves() *[8]puzzle.Move { return movePool.Get().(*[8]puzzle.Move) }

// arrival is a move into a state from a slot, and what has been spent after it.
type arrival struct {
	from  int
	move  puzzle.Move
	spent int64
}

// bestArrival returns the cheapest move into a slot from the first states
// expanded, and the earliest of those that tie. A start has none.
func (t *Table) bestArrival(slot, expanded int) (best arrival, found bool) {
	to := t.state(slot)
	if to.Lane == puzzle.Fresh {
		return best, false
	}
	scratch := borrowMoves()
	defer movePool.Put(scratch)
	p := t.board.Puzzle
	for _, step := range p.Steps {
		cell := puzzle.Sub(to.Cell, step)
		if !t.board.Contains(cell) || !admits(p.Lanes[to.Lane], step) {
			continue
		}
		for lane := range t.lanes {
			from := t.board.Index(cell)*t.lanes + lane
			if t.records[from] == unseen || int(t.rank[from]) >= expanded {
				continue
			}
			a, ok := t.arrivalFrom(from, to, scratch[:])
			if ok && (!found || t.beats(a, best)) {
				best, found = a, true
			}
		}
	}
	return best, found
}

// admits reports whether a step can arrive in a lane.
func admits(lane puzzle.Lane, step puzzle.Cell) bool {
	return lane.Step == step || lane.Step == puzzle.Cell{}
}

// arrivalFrom returns the move from a slot to a state, if the rules allow one.
func (t *Table) arrivalFrom(from int, to puzzle.State, buf []puzzle.Move) (arrival, bool) {
	for _, m := range t.moves(from, buf) {
		if m.To == to && m.Refused == puzzle.Allowed {
			return arrival{from, m, t.records[from].spent() + m.Cost}, true
		}
	}
	return arrival{}, false
}

// beats reports whether a is the cheaper arrival or, in a tie, the earlier.
func (t *Table) beats(a, b arrival) bool {
	if a.spent != b.spent {
		return a.spent < b.spent
	}
	return t.rank[a.from] < t.rank[b.from]
}

// RouteTo returns the best route to a state that is known after a step.
func (t *Table) RouteTo(s puzzle.State, step int) []puzzle.Cell {
	if !t.holdsState(s) {
		return nil
	}
	now := t.momentAt(step)
	slot := t.resolve(s, now)
	if t.status(slot, now) == Unseen {
		return nil
	}
	route := []puzzle.Cell{s.Cell}
	for {
		a, ok := t.bestArrival(slot, now.expanded)
		if !ok {
			break
		}
		slot = a.from
		route = append(route, t.state(slot).Cell)
	}
	slices.Reverse(route)
	return route
}
