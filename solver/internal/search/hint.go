package search

import (
	"math"
	"sort"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// Hint returns how many cells of a route still lie on a winning one, and the
// cell to take after them.
func Hint(b *puzzle.Board, route []puzzle.Cell) (keep int, next puzzle.Cell, ok bool) {
	w := Walk(b, route)
	if b.Puzzle.Budget {
		return hintWithin(b, w, math.MaxInt64, nil)
	}
	t := prepare(b, nil)
	t.findBest()
	if t.best < 0 {
		return 0, next, false
	}
	if t.countsMoves { // the least cost wins, however many free moves it takes
		return hintWithin(b, w, t.best, t)
	}
	for keep < len(w.States) && t.onBestRoute(w.States[keep], w.Spent[keep]) {
		keep++
	}
	switch {
	case w.AtGoal && keep == len(w.States):
		return keep, next, false
	case keep == 0:
		return 0, t.Tie(0)[0], true
	}
	return keep, t.bestMoveFrom(w.States[keep-1]), true
}

// hintWithin is for boards that any arrival for at most some cost wins. A route
// that can still win could do so at every earlier cell too, so bisection finds
// the last such cell. It searches in the memory of t.
func hintWithin(b *puzzle.Board, w Walked, most int64, t *Table) (keep int, next puzzle.Cell, ok bool) {
	states := w.States
	if w.AtGoal && w.Spent[len(states)-1] <= most {
		return len(states), next, false
	}
	// tryKeeping searches on from so many cells of the route. If that wins it
	// sets the results, so the last call to succeed is the one that keeps most.
	tryKeeping := func(cells int) bool {
		t = prepare(b, t)
		if cells > 0 {
			t.starts = []puzzle.Move{{To: states[cells-1], Cost: w.Spent[cells-1]}}
		}
		t.findBest()
		if t.best < 0 || t.best > most {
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
		if t.waysAfter(t.priceOf(slot), &m) > 0 {
			return m.To.Cell
		}
	}
	return next
}
