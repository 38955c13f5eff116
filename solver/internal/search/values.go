package search

import (
	"math"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// moment is a point in the search. The two counts differ only where the search
// stops on taking the goal, and so never tries the moves out of it.
type moment struct{ taken, expanded int }

func (t *Table) stopsAtGoal() bool {
	return t.best >= 0 && t.order != puzzle.RowByRow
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

func (t *Table) momentAt(step int) moment {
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
	switch {
	case t.records[slot] == unseen || t.queuedAt(slot) > now.expanded:
		return Unseen
	case int(t.rank[slot]) < now.taken:
		return Settled
	}
	return Queued
}

// value returns the price that a slot has at some moment.
func (t *Table) value(slot int, now moment) (price, Status) {
	status := t.status(slot, now)
	switch status {
	case Unseen:
		return price{}, Unseen
	case Queued:
		if a, ok := t.bestArrival(slot, now.expanded); ok {
			return a.price, Queued
		}
	}
	return t.priceOf(slot), status
}

// resolve finds the slot of a state; a negative lane means the best one by now.
func (t *Table) resolve(s puzzle.State, now moment) int {
	if s.Lane >= 0 {
		return t.slot(s)
	}
	first := t.slot(s)
	slot, least := first, price{spent: math.MaxInt64}
	for lane := range t.lanes {
		if p, status := t.value(first+lane, now); status != Unseen && p.below(least) {
			slot, least = first+lane, p
		}
	}
	return slot
}

// Value returns what a state holds after a step.
func (t *Table) Value(s puzzle.State, step int) (spent int64, status Status) {
	if !t.holdsState(s) {
		return 0, Unseen
	}
	// A heat map asks this of every cell, and a complete table need not look up its rank.
	if step < 0 && s.Lane >= 0 && t.phase == done && !t.untilBest {
		if r := t.records[t.slot(s)]; r != unseen {
			return r.spent(), Settled
		}
		return 0, Unseen
	}
	now := t.momentAt(step)
	p, status := t.value(t.resolve(s, now), now)
	return p.spent, status
}

// Least returns the least final value of the lanes of c that are seen after a
// step, and their furthest status.
func (t *Table) Least(c puzzle.Cell, step int) (spent int64, status Status) {
	if !t.holds(c) {
		return 0, Unseen
	}
	cell := t.board.Index(c)
	if step < 0 {
		if least := t.finalLeast(cell); least != unseen {
			return least.spent(), Settled
		}
		return 0, Unseen
	}
	now, least := t.momentAt(step), record(math.MaxUint64)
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

// finalLeast returns the least record of a cell, which is unseen if all of them are.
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
