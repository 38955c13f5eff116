package search

import (
	"math"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

type phase int

const (
	clearing phase = iota
	searching
	counting
	measuring
	done
)

// progress is what Advance needs to go on where it stopped.
type progress struct {
	phase phase
	// cursor is the place that the phase has got to.
	cursor      int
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
	for ; work > 0 && t.cursor < len(t.records); work -= pageSize / 16 {
		end := min(t.cursor+pageSize, len(t.records))
		clear(t.records[t.cursor:end])
		clear(t.flags[t.cursor/t.lanes : end/t.lanes])
		t.ways.clearPageOf(t.cursor)
		t.cursor = end
	}
	if t.cursor == len(t.records) {
		t.nextPhase()
		for _, start := range t.starts {
			if start.To.Lane == puzzle.Fresh {
				t.flags[t.board.Index(start.To.Cell)] |= startCell
			}
			t.offer(t.slot(start.To), start.Cost)
		}
		t.seenAt = append(t.seenAt, int32(t.seen))
	}
	return work
}

func (t *Table) search(work int) int {
	for ; work > 0; work-- {
		slot, more := t.take()
		if !more {
			t.nextPhase()
			break
		}
		if slot >= 0 {
			t.expand(slot)
		}
	}
	return work
}

// take returns the next slot in the puzzle's order, or -1 to be asked again.
func (t *Table) take() (slot int, more bool) {
	if t.taken == t.seen {
		return 0, false
	}
	switch puzzle.LogicOf(t.board.Puzzle).Order {
	case puzzle.RowByRow:
		slot = t.cursor
		t.cursor++
		if t.records[slot] == 0 {
			return -1, true
		}
		t.order = append(t.order, int32(slot))
		return slot, true
	case puzzle.BreadthFirst:
		slot = int(t.order[t.taken])
	default:
		top := t.heap.pop()
		slot = top.low()
		if top.spent() != t.records[slot].spent() {
			return -1, true
		}
		t.order = append(t.order, int32(slot))
	}
	return slot, !t.untilBest || t.best < 0 || t.records[slot].spent() <= t.best
}

func (t *Table) expand(slot int) {
	state, spent := t.state(slot), t.records[slot].spent()
	t.rank[slot] = int32(t.taken)
	t.taken++
	if (t.best < 0 || spent <= t.best) && t.rules.Goal(state) {
		if spent != t.best {
			t.best, t.bestGoal = spent, slot
		}
		t.bestEnd = t.taken
		t.flags[t.board.Index(state.Cell)] |= nearBest
	}
	moves := t.rules.Moves(state, spent, t.buf[:0])
	for i := range moves {
		if to, ok := t.target(&moves[i]); ok {
			cost := spent + moves[i].Cost
			if old := t.records[to]; old == 0 || cost < old.spent() {
				t.offer(to, cost)
			}
		}
	}
	t.buf = moves
	if t.taken%countEvery == 0 {
		t.seenAt = append(t.seenAt, int32(t.seen))
	}
}

// offer gives a slot its first value, or a better one.
func (t *Table) offer(slot int, spent int64) {
	order, queued := puzzle.LogicOf(t.board.Puzzle).Order, t.records[slot].low()
	if queued == 0 {
		queued = t.taken + 1
		t.seen++
		if order == puzzle.BreadthFirst {
			t.order = append(t.order, int32(slot))
		}
	}
	t.records[slot] = pack(spent, queued)
	if order == puzzle.CheapestFirst {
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
