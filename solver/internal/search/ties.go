package search

import (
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
	state, spent := t.state(slot), t.records[slot].spent()
	var ways uint64
	if spent == t.best && t.rules.Goal(state) {
		ways = 1
	} else {
		t.buf = t.rules.Moves(state, spent, t.buf[:0])
		for i := range t.buf {
			ways = puzzle.AddTies(ways, t.waysAfter(spent, &t.buf[i]))
		}
	}
	if ways == 0 {
		return
	}
	t.ways.set(slot, ways)
	for _, step := range t.board.Puzzle.Steps {
		if from := puzzle.Sub(state.Cell, step); t.board.Contains(from) {
			t.flags[t.board.Index(from)] |= nearBest
		}
	}
}

// waysAfter counts the ways to finish a best route with a move made after spent.
func (t *Table) waysAfter(spent int64, m *puzzle.Move) uint64 {
	if to, ok := t.target(m); ok && t.records[to].spent() == spent+m.Cost {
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
			ways := t.waysAfter(t.records[slot].spent(), &moves[i])
			if k < ways {
				slot = t.slot(moves[i].To)
				break
			}
			k -= ways
		}
	}
}

// TieSteps has bit i set if a best route leaves c by Puzzle.Steps[i].
func (t *Table) TieSteps(c puzzle.Cell) (steps uint8) {
	if !t.holds(c) || t.flags[t.board.Index(c)]&nearBest == 0 {
		return 0
	}
	scratch := borrowMoves()
	defer movePool.Put(scratch)
	for lane := range t.lanes {
		slot := t.board.Index(c)*t.lanes + lane
		if t.ways.at(slot) == 0 {
			continue
		}
		moves := t.moves(slot, scratch[:])
		for i := range moves {
			if t.waysAfter(t.records[slot].spent(), &moves[i]) > 0 {
				steps |= 1 << slices.Index(t.board.Puzzle.Steps, puzzle.Sub(moves[i].To.Cell, c))
			}
		}
	}
	return steps
}

// TieMoves lists the cells to which a best route moves from c.
func (t *Table) TieMoves(c puzzle.Cell) (to []puzzle.Cell) {
	for i, step := range t.board.Puzzle.Steps {
		if t.TieSteps(c)>>i&1 != 0 {
			to = append(to, puzzle.Add(c, step))
		}
	}
	return to
}
