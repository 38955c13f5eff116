package search

import (
	"cmp"
	"slices"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// count works out, from the last best goal backwards, in how many ways a best
// route goes on from each state. A route's cells decide its lanes, so these are
// distinct sequences of cells.
func (t *Table) count(work int) int {
	for ; work > 0 && t.cursor < t.bestEnd; work-- {
		t.cursor++
		slot := int(t.sequence[t.bestEnd-t.cursor])
		if t.flags[t.cellOf(slot)]&nearBest != 0 {
			t.countFrom(slot)
		}
	}
	if t.cursor == t.bestEnd {
		t.nextPhase()
	}
	return work
}

func (t *Table) countFrom(slot int) {
	state, here := t.state(slot), t.priceOf(slot)
	var ways uint64
	if here == t.priceOf(t.bestGoal) && t.rules.Goal(state) {
		ways = 1
	} else {
		t.buf = t.rules.Moves(state, here.spent, t.buf[:0])
		for i := range t.buf {
			ways = puzzle.AddTies(ways, t.waysAfter(here, &t.buf[i]))
		}
	}
	if ways > 0 {
		t.ways.set(slot, ways)
		t.markCellsBefore(state)
	}
}

// markCellsBefore flags as nearBest the cells that may have a move to a state.
func (t *Table) markCellsBefore(s puzzle.State) {
	if t.family != nil {
		t.sourceBuf = t.family.Sources(s, t.sourceBuf[:0])
		for _, from := range t.sourceBuf {
			t.flags[t.board.Index(from.Cell)] |= nearBest
		}
		return
	}
	for _, step := range t.board.Puzzle.Steps {
		if from := puzzle.Sub(s.Cell, step); t.board.Contains(from) {
			t.flags[t.board.Index(from)] |= nearBest
		}
	}
}

// waysAfter counts the ways to finish a best route with a move made at some price.
func (t *Table) waysAfter(p price, m *puzzle.Move) uint64 {
	if to, ok := t.target(m); ok && t.priceOf(to) == t.after(p, m.Cost) {
		return t.ways.at(to)
	}
	return 0
}

// Ties counts the best routes, up to MaxTies+1.
func (t *Table) Ties() (ties uint64) {
	if t.phase != done {
		return 0
	}
	for _, start := range t.starts {
		ties = puzzle.AddTies(ties, t.ways.at(t.slot(start.To)))
	}
	return ties
}

// Tie returns the k-th best route, in the order of the starts and then of the moves.
func (t *Table) Tie(k uint64) (route []puzzle.Cell) {
	if k >= min(t.Ties(), puzzle.MaxTies) {
		return nil
	}
	slot := 0
	for _, start := range t.starts {
		slot = t.slot(start.To)
		if k < t.ways.at(slot) {
			break
		}
		k -= t.ways.at(slot)
	}
	var moves []puzzle.Move
	for {
		state := t.state(slot)
		route = append(route, state.Cell)
		if t.rules.Goal(state) {
			return route
		}
		moves = t.moves(slot, moves)
		for i := range moves {
			ways := t.waysAfter(t.priceOf(slot), &moves[i])
			if k < ways {
				slot = t.slot(moves[i].To)
				break
			}
			k -= ways
		}
	}
}

// TieSteps has bit i set if a best route leaves c by Puzzle.Steps[i], for i below 8.
func (t *Table) TieSteps(c puzzle.Cell) (steps uint8) {
	t.eachTieMove(c, func(to puzzle.Cell) {
		offset := puzzle.Sub(to, c)
		i := slices.Index(t.board.Puzzle.Steps, offset)
		if i < 0 { // a slide, which repeats a step
			step := puzzle.Cell{Row: cmp.Compare(offset.Row, 0), Col: cmp.Compare(offset.Col, 0)}
			i = slices.Index(t.board.Puzzle.Steps, step)
		}
		steps |= 1 << i
	})
	return steps
}

// TieMoves lists the cells to which a best route moves from c.
func (t *Table) TieMoves(c puzzle.Cell) (cells []puzzle.Cell) {
	t.eachTieMove(c, func(to puzzle.Cell) {
		if !slices.Contains(cells, to) {
			cells = append(cells, to)
		}
	})
	return cells
}

// eachTieMove visits the end of each move that a best route makes from any lane of c.
func (t *Table) eachTieMove(c puzzle.Cell, visit func(to puzzle.Cell)) {
	if !t.holds(c) || t.flags[t.board.Index(c)]&nearBest == 0 {
		return
	}
	room := borrowScratch()
	defer scratchPool.Put(room)
	for lane := range t.lanes {
		slot := t.board.Index(c)*t.lanes + lane
		if t.ways.at(slot) == 0 {
			continue
		}
		room.moves = t.moves(slot, room.moves)
		for i := range room.moves {
			if t.waysAfter(t.priceOf(slot), &room.moves[i]) > 0 {
				visit(room.moves[i].To.Cell)
			}
		}
	}
}
