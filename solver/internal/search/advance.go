package search

import (
	"math"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

type phase int

const (
	clearing  phase = iota // the memory of the last table
	searching              // for the cost of every state
	counting               // the best routes
	measuring              // the largest value
	done
)

// progress is what Advance needs to go on where it stopped.
type progress struct {
	phase phase
	// cursor is the place that the phase has got to.
	cursor int
	// taken and seen count the states that have left the queue, and joined it.
	taken, seen int
	heap        heap
	buf         []puzzle.Move
	// untilBest ends the search once no better goal can come. Such a table
	// knows its best routes and nothing else.
	untilBest bool
}

// Advance does about work states' worth of the search, or all if work <= 0.
func (t *Table) Advance(work int) bool {
	if work <= 0 {
		work = math.MaxInt32
	}
	for work > 0 && t.phase != done && t.board != nil {
		switch t.phase {
		case clearing:
			work = t.clear(work)
		case searching:
			work = t.search(work)
		case counting:
			work = t.count(work)
		default:
			work = t.measure(work)
		}
	}
	return t.phase == done
}

// Progress rises from 0 to 1.
func (t *Table) Progress() float64 {
	part := func(n, of int) float64 { return float64(n) / float64(max(of, 1)) }
	switch t.phase {
	case clearing:
		return 0.02 * part(t.cursor, len(t.records))
	case searching:
		return 0.02 + 0.83*part(t.taken, len(t.records))
	case counting:
		return 0.85 + 0.1*part(t.cursor, t.bestEnd)
	case measuring:
		return 0.95 + 0.05*part(t.cursor, len(t.flags))
	default:
		return 1
	}
}

func (t *Table) nextPhase() { t.phase, t.cursor = t.phase+1, 0 }

// Each phase takes the work that it may do, and returns what is left.

func (t *Table) clear(work int) int {
	const workPerPage = pageSize / 16 // clearing a state is quicker than taking it
	for ; work > 0 && t.cursor < len(t.records); work -= workPerPage {
		end := min(t.cursor+pageSize, len(t.records))
		clear(t.records[t.cursor:end])
		clear(t.flags[t.cursor/t.lanes : end/t.lanes])
		t.ways.clearPageOf(t.cursor)
		t.cursor = end
	}
	if t.cursor == len(t.records) {
		t.nextPhase()
		t.queueStarts()
	}
	return work
}

func (t *Table) queueStarts() {
	for _, start := range t.starts {
		if start.To.Lane == puzzle.Fresh {
			t.flags[t.board.Index(start.To.Cell)] |= startCell
		}
		t.offer(t.slot(start.To), start.Cost)
	}
	t.seenAt = append(t.seenAt, int32(t.seen))
}

func (t *Table) search(work int) int {
	for ; work > 0; work-- {
		if t.taken == t.seen {
			t.nextPhase()
			break
		}
		slot, ok := t.take()
		if !ok {
			continue
		}
		if t.untilBest && t.tooLateForBest(slot) {
			t.nextPhase()
			break
		}
		t.expand(slot)
	}
	return work
}

// tooLateForBest reports whether no best route passes the slot, or any after it.
// Row by row, a cheaper goal can come at any time.
func (t *Table) tooLateForBest(slot int) bool {
	return t.order != puzzle.RowByRow && t.exceedsBest(t.records[slot].spent())
}

// exceedsBest reports whether a goal has been taken for less than spent.
func (t *Table) exceedsBest(spent int64) bool { return t.best >= 0 && spent > t.best }

// take returns the next slot in the puzzle's order. It reports false if that
// slot is to be passed over, being unseen or outdated.
func (t *Table) take() (slot int, ok bool) {
	switch t.order {
	case puzzle.BreadthFirst:
		return int(t.sequence[t.taken]), true // the sequence is the queue
	case puzzle.RowByRow:
		slot = t.cursor
		t.cursor++
		ok = t.records[slot] != unseen
	case puzzle.CheapestFirst:
		top := t.heap.pop()
		slot = top.low()
		ok = top.spent() == t.records[slot].spent()
	}
	if ok {
		t.sequence = append(t.sequence, int32(slot))
	}
	return slot, ok
}

func (t *Table) expand(slot int) {
	state, spent := t.state(slot), t.records[slot].spent()
	t.rank[slot] = int32(t.taken)
	t.taken++
	if !t.exceedsBest(spent) && t.rules.Goal(state) {
		t.takeBestGoal(slot, spent)
	}
	moves := t.rules.Moves(state, spent, t.buf[:0])
	for i := range moves {
		to, ok := t.target(&moves[i])
		if cost := spent + moves[i].Cost; ok && t.improves(to, cost) {
			t.offer(to, cost)
		}
	}
	t.buf = moves
	if t.taken%countEvery == 0 {
		t.seenAt = append(t.seenAt, int32(t.seen))
	}
}

func (t *Table) takeBestGoal(slot int, spent int64) {
	if spent != t.best {
		t.best, t.bestGoal = spent, slot
	}
	t.bestEnd = t.taken
	t.flags[t.cellOf(slot)] |= nearBest
}

func (t *Table) improves(slot int, spent int64) bool {
	old := t.records[slot]
	return old == unseen || spent < old.spent()
}

// offer gives a slot its first value, or a better one.
func (t *Table) offer(slot int, spent int64) {
	queuedAt := t.queuedAt(slot)
	if t.records[slot] == unseen {
		queuedAt = t.taken
		t.seen++
		if t.order == puzzle.BreadthFirst {
			t.sequence = append(t.sequence, int32(slot))
		}
	}
	t.records[slot] = pack(spent, queuedAt+1)
	if t.order == puzzle.CheapestFirst {
		t.heap.push(pack(spent, slot))
	}
}

func (t *Table) measure(work int) int {
	for ; work > 0 && t.cursor < len(t.flags); work-- {
		t.maxSpent = max(t.maxSpent, t.finalLeast(t.cursor).spent())
		t.cursor++
	}
	if t.cursor == len(t.flags) {
		t.nextPhase()
	}
	return work
}
