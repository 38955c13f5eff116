package search

import (
	"sort"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// Hint returns how many cells of a route still lie on a winning one, and the
// cell to take after them.
func Hint(b *puzzle.Board, route []puzzle.Cell) (keep int, next puzzle.Cell, ok bool) {
	w, states := walk(b, route)
	if b.Puzzle.Budget {
		return hintAny(b, w, states)
	}
	t := prepare(b, nil)
	t.findBest()
	for keep < len(states) && t.onBestRoute(states[keep], w.Spent[keep]) {
		keep++
	}
	switch {
	case t.best < 0, w.AtGoal && keep == len(states):
		return keep, next, false
	case keep == 0:
		return 0, t.Tie(0)[0], true
	}
	return keep, t.bestMoveFrom(states[keep-1]), true
}

// hintAny is for puzzles that any arrival wins. A route that can still arrive
// could do so at every earlier cell too, so bisection finds the last such cell.
func hintAny(b *puzzle.Board, w Walked, states []puzzle.State) (keep int, next puzzle.Cell, ok bool) {
	if w.AtGoal {
		return len(states), next, false
	}
	var t *Table
	// tryKeeping searches on from so many cells of the route. If that arrives it
	// sets the results, so the last call to succeed is the one that keeps most.
	tryKeeping := func(cells int) bool {
		t = prepare(b, t)
		if cells > 0 {
			t.starts = []puzzle.Move{{To: states[cells-1], Cost: w.Spent[cells-1]}}
		}
		t.findBest()
		if t.best < 0 {
			return false
		}
		rest := t.Tie(0)
		if cells > 0 {
			rest = rest[1:] // it begins in the last cell kept
		}
		keep, next, ok = cells, rest[0], true
		return true
	}
	if tryKeeping(len(states)) || len(states) == 0 {
		return keep, next, ok
	}
	if tryKeeping(0) {
		sort.Search(len(states)-1, func(i int) bool { return !tryKeeping(i + 1) })
	}
	return keep, next, ok
}

func (t *Table) findBest() {
	t.untilBest = true
	t.Advance(0)
}

func (t *Table) onBestRoute(s puzzle.State, spent int64) bool {
	slot := t.slot(s)
	return t.ways.at(slot) > 0 && t.records[slot].spent() == spent
}

// bestMoveFrom returns the next cell of a best route through s, which is no goal.
func (t *Table) bestMoveFrom(s puzzle.State) (next puzzle.Cell) {
	slot := t.slot(s)
	for _, m := range t.moves(slot, nil) {
		if t.waysAfter(t.records[slot].spent(), &m) > 0 {
			return m.To.Cell
		}
	}
	return next
}
