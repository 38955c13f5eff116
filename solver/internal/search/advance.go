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
	// level holds, by their moves, the queued states that have spent levelSpent.
	level      heap
	levelSpent int64
	buf        []puzzle.Move
	sourceBuf  []puzzle.State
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
		t.offer(t.slot(start.To), price{spent: start.Cost})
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
	return t.order != puzzle.RowByRow && t.exceedsBest(t.priceOf(slot))
}

// exceedsBest reports whether a goal has been taken at a lower price.
func (t *Table) exceedsBest(p price) bool { return t.best >= 0 && t.priceOf(t.bestGoal).below(p) }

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
		if t.countsMoves {
			slot, ok = t.takeShortest()
			break
		}
		top := t.heap.pop()
		slot = top.low()
		ok = top.spent() == t.records[slot].spent()
	}
	if ok {
		t.sequence = append(t.sequence, int32(slot))
	}
	return slot, ok
}

// notTaken is the rank of a queued state, where moves are counted.
const notTaken = math.MaxInt32

// takeShortest takes, of the cheapest states, the one with the fewest moves. A
// record has no room for both, so the cheapest pass through a second heap.
func (t *Table) takeShortest() (slot int, ok bool) {
	levelIsWhole := len(t.heap) == 0 || t.heap[0].spent() > t.levelSpent
	if len(t.level) > 0 && levelIsWhole {
		slot = t.level.pop().low()
		return slot, t.rank[slot] == notTaken
	}
	top := t.heap.pop()
	slot, t.levelSpent = top.low(), top.spent()
	if t.rank[slot] == notTaken {
		t.level.push(pack(int64(t.moveCounts[slot]), slot))
	}
	return slot, false
}

func (t *Table) expand(slot int) {
	state, here := t.state(slot), t.priceOf(slot)
	if !t.untilBest || t.countsMoves { // unwritten, the ranks take no memory
		t.rank[slot] = int32(t.taken)
	}
	t.taken++
	if !t.exceedsBest(here) && t.rules.Goal(state) {
		t.takeBestGoal(slot, here.spent)
	}
	moves, movesAfter := t.rules.Moves(state, here.spent, t.buf[:0]), t.after(here, 0).moves
	for i := range moves {
		to, ok := t.target(&moves[i])
		there := price{here.spent + moves[i].Cost, movesAfter}
		if ok && t.improves(to, there) {
			t.offer(to, there)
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

func (t *Table) improves(slot int, p price) bool {
	old := t.records[slot]
	if old == unseen || p.spent < old.spent() {
		return true
	}
	return t.countsMoves && p.spent == old.spent() && p.moves < t.moveCounts[slot]
}

// offer gives a slot its first price, or a better one.
func (t *Table) offer(slot int, p price) {
	queuedAt := t.queuedAt(slot)
	if t.records[slot] == unseen {
		queuedAt = t.taken
		t.seen++
		if t.order == puzzle.BreadthFirst {
			t.sequence = append(t.sequence, int32(slot))
		}
	}
	t.records[slot] = pack(p.spent, queuedAt+1)
	if t.countsMoves {
		t.moveCounts[slot], t.rank[slot] = p.moves, notTaken
	}
	if t.order == puzzle.CheapestFirst {
		t.heap.push(pack(p.spent, slot))
	}
}

func (t *Table) measure(work int) int {
	workPerCell := 1 + t.lanes/16
	for ; work > 0 && t.cursor < len(t.flags); work -= workPerCell {
		t.maxSpent = max(t.maxSpent, t.finalLeast(t.cursor).spent())
		t.cursor++
	}
	if t.cursor == len(t.flags) {
		t.nextPhase()
	}
	return work
}
