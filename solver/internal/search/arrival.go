package search

import (
	"slices"
	"sync"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// scratch is room for the answers of Rules. A buffer handed to them escapes, and
// a page asks about every visible cell.
type scratch struct {
	moves   []puzzle.Move
	sources []puzzle.State
}

var scratchPool = sync.Pool{New: func() any { return new(scratch) }}

func borrowScratch() *scratch { return scratchPool.Get().(*scratch) }

// arrival is a move into a state from a slot, and the price after it.
type arrival struct {
	from int
	move puzzle.Move
	price
}

// bestArrival returns the best move into a slot from the first states expanded,
// and the earliest of those that tie. A start has none.
func (t *Table) bestArrival(slot, expanded int) (best arrival, found bool) {
	if t.records[slot] == unseen || t.isStart(slot) {
		return best, false
	}
	room := borrowScratch()
	defer scratchPool.Put(room)
	to := t.state(slot)
	room.sources = t.sources(to, room.sources[:0])
	for _, source := range room.sources {
		from := t.board.Index(source.Cell)*t.lanes + source.Lane
		if t.records[from] == unseen || int(t.rank[from]) >= expanded {
			continue
		}
		a, ok := t.arrivalFrom(from, to, room)
		if ok && (!found || t.beats(a, best)) {
			best, found = a, true
		}
	}
	return best, found
}

// sources appends the states that may have a move to a state.
func (t *Table) sources(to puzzle.State, buf []puzzle.State) []puzzle.State {
	if t.family != nil {
		return t.family.Sources(to, buf)
	}
	p := t.board.Puzzle
	for _, step := range p.Steps {
		cell := puzzle.Sub(to.Cell, step)
		if !t.board.Contains(cell) || !admits(p.Lanes[to.Lane], step) {
			continue
		}
		for lane := range t.lanes {
			buf = append(buf, puzzle.State{Cell: cell, Lane: lane})
		}
	}
	return buf
}

// admits reports whether a step can arrive in a lane.
func admits(lane puzzle.Lane, step puzzle.Cell) bool {
	return lane.Step == step || lane.Step == puzzle.Cell{}
}

// arrivalFrom returns the move from a slot to a state, if the rules allow one.
func (t *Table) arrivalFrom(from int, to puzzle.State, room *scratch) (arrival, bool) {
	room.moves = t.moves(from, room.moves)
	for _, m := range room.moves {
		if m.To == to && m.Refused == puzzle.Allowed {
			return arrival{from, m, t.after(t.priceOf(from), m.Cost)}, true
		}
	}
	return arrival{}, false
}

// beats reports whether a is the better arrival or, in a tie, the earlier.
func (t *Table) beats(a, b arrival) bool {
	if a.price != b.price {
		return a.below(b.price)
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
