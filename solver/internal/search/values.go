package search

import (
	"math"
	"slices"
	"sync"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// A buffer handed to Rules escapes, and a page asks about every visible cell.
var movePool = sync.Pool{New: func() any { return new([8]puzzle.Move) }}

func borrowMoves() *[8]puzzle.Move { return movePool.Get().(*[8]puzzle.Move) }

// moment is a point in the search. The two counts differ only where the search
// stops on taking the goal, and so never tries the moves out of it.
type moment struct{ taken, expanded int }

func (t *Table) stopsAtGoal() bool {
	return t.best >= 0 && puzzle.LogicOf(t.board.Puzzle).Order != puzzle.RowByRow
}

// Steps counts the states that the search, as it is taught, takes.
func (t *Table) Steps() int {
	switch {
	case t.phase != done:
		return 0
	case t.stopsAtGoal():
		return int(t.rank[t.bestGoal]) + 1
	}
	return t.taken
}

func (t *Table) at(step int) moment {
	if step < 0 {
		return moment{t.taken, t.taken}
	}
	last := t.Steps()
	switch {
	case step < last:
		return moment{step, step}
	case t.stopsAtGoal():
		return moment{last, last - 1}
	}
	return moment{last, last}
}

func (t *Table) status(slot int, now moment) Status {
	switch queued := t.records[slot].low(); {
	case queued == 0 || queued-1 > now.expanded:
		return Unseen
	case int(t.rank[slot]) < now.taken:
		return Settled
	}
	return Queued
}

// arrival is a move into a state, and what has been spent after it.
type arrival struct {
	from  int
	move  puzzle.Move
	spent int64
}

// bestArrival returns the cheapest move into a slot from the first states
// expanded, and the earliest of those that tie. A start has none.
func (t *Table) bestArrival(slot, expanded int) (best arrival, ok bool) {
	to := t.state(slot)
	if to.Lane == puzzle.Fresh {
		return best, false
	}
	scratch := borrowMoves()
	defer movePool.Put(scratch)
	p := t.board.Puzzle
	for _, step := range p.Steps {
		cell, only := before(to.Cell, step), p.Lanes[to.Lane].Step
		if !t.board.Contains(cell) || only != (puzzle.Cell{}) && only != step {
			continue
		}
		for lane := range t.lanes {
			from := t.board.Index(cell)*t.lanes + lane
			if t.records[from] == 0 || int(t.rank[from]) >= expanded {
				continue
			}
			for _, m := range t.moves(from, scratch[:]) {
				spent := t.records[from].spent() + m.Cost
				if m.To == to && m.Refused == puzzle.Allowed &&
					(!ok || spent < best.spent || spent == best.spent && t.rank[from] < t.rank[best.from]) {
					best, ok = arrival{from, m, spent}, true
				}
			}
		}
	}
	return best, ok
}

func (t *Table) value(slot int, now moment) (int64, Status) {
	status := t.status(slot, now)
	switch status {
	case Unseen:
		return 0, Unseen
	case Queued:
		if a, ok := t.bestArrival(slot, now.expanded); ok {
			return a.spent, Queued
		}
	}
	return t.records[slot].spent(), status
}

// resolve finds the slot of a state; a negative lane means the best one by now.
func (t *Table) resolve(s puzzle.State, now moment) (slot int) {
	if s.Lane >= 0 {
		return t.slot(s)
	}
	first, least := t.slot(s), int64(math.MaxInt64)
	slot = first
	for lane := range t.lanes {
		if spent, status := t.value(first+lane, now); status != Unseen && spent < least {
			slot, least = first+lane, spent
		}
	}
	return slot
}

// Value returns what a state holds after a step.
func (t *Table) Value(s puzzle.State, step int) (spent int64, status Status) {
	if !t.holds(s.Cell) || s.Lane >= t.lanes {
		return 0, Unseen
	}
	now := t.at(step)
	return t.value(t.resolve(s, now), now)
}

// Least returns the least final value of the lanes of c that are seen after a
// step, and their furthest status.
func (t *Table) Least(c puzzle.Cell, step int) (spent int64, status Status) {
	if !t.holds(c) {
		return 0, Unseen
	}
	cell := t.board.Index(c)
	if step < 0 {
		if least := t.finalLeast(cell); least != 0 {
			return least.spent(), Settled
		}
		return 0, Unseen
	}
	now, least := t.at(step), record(math.MaxUint64)
	for slot := cell * t.lanes; slot < (cell+1)*t.lanes; slot++ {
		if s := t.status(slot, now); s != Unseen {
			least, status = min(least, t.records[slot]), max(status, s)
		}
	}
	if status == Unseen {
		return 0, Unseen
	}
	return least.spent(), status
}

// finalLeast returns the least record of a cell, or 0 if it is never seen.
func (t *Table) finalLeast(cell int) record {
	least := record(math.MaxUint64)
	for _, r := range t.records[cell*t.lanes:][:t.lanes] {
		// An unseen slot wraps round to the largest value.
		least = min(least, r-1)
	}
	return least + 1
}

// MaxSpent is the largest value of Least in the complete table.
func (t *Table) MaxSpent() int64 { return t.maxSpent }

// RouteTo returns the best route to a state that is known after a step.
func (t *Table) RouteTo(s puzzle.State, step int) (route []puzzle.Cell) {
	if !t.holds(s.Cell) || s.Lane >= t.lanes {
		return nil
	}
	now := t.at(step)
	slot := t.resolve(s, now)
	for more := t.status(slot, now) != Unseen; more; {
		route = append(route, t.state(slot).Cell)
		var a arrival
		a, more = t.bestArrival(slot, now.expanded)
		slot = a.from
	}
	slices.Reverse(route)
	return route
}
