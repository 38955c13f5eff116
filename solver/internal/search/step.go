package search

import (
	"cmp"
	"slices"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// Entry is a state and the value that it holds at some step.
type Entry struct {
	State puzzle.State
	Spent int64
}

// Step is the search just after it has taken one state from the queue.
type Step struct {
	// Current is the state taken, at the cost Spent. Step 0 has none.
	Current    puzzle.State
	Spent      int64
	HasCurrent bool
	// Improved lists the states that this step gave a first or better value.
	Improved []Entry
	// Queue is the front of the queue, and Queued its whole length.
	Queue    []Entry
	Queued   int
	Sentence puzzle.Text
	// Answer is the judge's output, at the last step only.
	Answer string
}

// Step rebuilds one step, with at most queueLimit entries of its queue.
func (t *Table) Step(step, queueLimit int) (s Step) {
	if t.phase != done {
		return s
	}
	if step < 0 || step > t.Steps() {
		step = t.Steps()
	}
	now := t.momentAt(step)
	s.Queued = t.seenBy(now.expanded) - step
	s.Queue = t.queue(now, s.Queued, min(queueLimit, s.Queued))
	if step > 0 {
		slot := int(t.sequence[step-1])
		s.Current, s.Spent, s.HasCurrent = t.state(slot), t.records[slot].spent(), true
		if now.expanded == step {
			s.Improved = t.improved(slot)
		}
	}
	last := step == t.Steps()
	if last {
		s.Answer = puzzle.Output(t.board.Puzzle, t.best)
	}
	s.Sentence = t.sentence(s, last)
	return s
}

// seenBy counts the states that the first steps have queued, starts included.
func (t *Table) seenBy(steps int) int {
	seen := int(t.seenAt[steps/countEvery])
	var moves []puzzle.Move
	for rank := steps - steps%countEvery; rank < steps; rank++ {
		moves = t.moves(int(t.sequence[rank]), moves)
		for i := range moves {
			if to, ok := t.target(&moves[i]); ok && t.queuedAt(to) == rank+1 {
				seen++
			}
		}
	}
	return seen
}

func (t *Table) improved(slot int) (entries []Entry) {
	for _, m := range t.moves(slot, nil) {
		if to, ok := t.target(&m); ok {
			if a, found := t.bestArrival(to, int(t.rank[slot])+1); found && a.from == slot {
				entries = append(entries, Entry{m.To, a.spent})
			}
		}
	}
	return entries
}

// waiting is a queued slot, and its price so far.
type waiting struct {
	price
	slot int
}

func byTurn(a, b waiting) int { return cmp.Or(a.compare(b.price), a.slot-b.slot) }

// queue picks the first limit of the states that are queued now out of those
// taken later. Cheapest first, they wait in the order of their prices so far,
// which are never below the final ones that the sequence is sorted by.
func (t *Table) queue(now moment, queued, limit int) []Entry {
	if limit <= 0 {
		return nil
	}
	byValue := t.order == puzzle.CheapestFirst
	var front []waiting
	for rank := now.taken; queued > 0; rank++ {
		slot := int(t.sequence[rank])
		full := len(front) == limit
		if full && (!byValue || byTurn(front[limit-1], waiting{t.priceOf(slot), slot}) < 0) {
			break // no later state can come before any of these
		}
		p, status := t.value(slot, now)
		if status != Queued {
			continue
		}
		queued--
		place := len(front)
		if byValue {
			place, _ = slices.BinarySearchFunc(front, waiting{p, slot}, byTurn)
		}
		front = slices.Insert(front, place, waiting{p, slot})
		front = front[:min(len(front), limit)]
	}
	entries := make([]Entry, len(front))
	for i, w := range front {
		entries[i] = Entry{t.state(w.slot), w.spent}
	}
	return entries
}
