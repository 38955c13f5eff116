package search

import (
	"slices"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// Inspection is what lies behind one cell of the complete table.
type Inspection struct {
	// Values has one entry for each lane, or a single one for a start in lane Fresh.
	Values []LaneValue
	// Refused lists the refused moves into the cell, then those out of it.
	Refused []Refusal
}

// LaneValue is one of a cell's values, and the move that gave it.
type LaneValue struct {
	// A start comes From itself with nothing spent, and its Lane may be Fresh.
	Lane      int
	Reached   bool
	Spent     int64
	From      puzzle.State
	FromSpent int64
	Why       puzzle.Text
}

// Refusal is a move that the rules forbid to the best route to a cell.
type Refusal struct {
	From puzzle.State
	To   puzzle.Cell
	Why  puzzle.Text
}

// Inspect explains a cell's values.
func (t *Table) Inspect(c puzzle.Cell) (in Inspection) {
	if !t.holds(c) {
		return in
	}
	in.Values = t.laneValues(c)
	for _, step := range t.board.Puzzle.Steps {
		if r, ok := t.refusal(puzzle.Sub(c, step), c); ok {
			in.Refused = append(in.Refused, r)
		}
	}
	for _, step := range t.board.Puzzle.Steps {
		if r, ok := t.refusal(c, puzzle.Add(c, step)); ok {
			in.Refused = append(in.Refused, r)
		}
	}
	return in
}

func (t *Table) laneValues(c puzzle.Cell) []LaneValue {
	cell := t.board.Index(c)
	first := cell * t.lanes
	if t.flags[cell]&startCell != 0 {
		return []LaneValue{t.startValue(first)}
	}
	values := make([]LaneValue, t.lanes)
	for lane := range values {
		values[lane].Lane = lane
		if t.isStart(first + lane) {
			values[lane] = t.startValue(first + lane)
		} else if a, ok := t.bestArrival(first+lane, t.taken); ok {
			from, fromSpent := t.state(a.from), t.records[a.from].spent()
			values[lane] = LaneValue{
				Lane: lane, Reached: true, Spent: a.spent,
				From: from, FromSpent: fromSpent, Why: t.rules.Describe(from, fromSpent, a.move),
			}
		}
	}
	return values
}

func (t *Table) startValue(slot int) LaneValue {
	start := t.state(slot)
	return LaneValue{
		Lane: start.Lane, Reached: true, Spent: t.records[slot].spent(), From: start,
		Why: text("a route starts here", "여기서 출발합니다"),
	}
}

// refusal returns the move between two cells if every best route to the first is
// refused it. What only a dearer arrival is refused explains no value, and a
// refusal would be drawn across any best route that passes between the cells.
func (t *Table) refusal(from, to puzzle.Cell) (Refusal, bool) {
	cheapest := t.cheapestSlots(from)
	if len(cheapest) == 0 || !t.board.Contains(to) {
		return Refusal{}, false
	}
	allows := func(slot int) bool { return t.moveTo(slot, to).Refused == puzzle.Allowed }
	if slices.ContainsFunc(cheapest, allows) {
		return Refusal{}, false
	}
	if t.bestRouteMoves(from, to) || t.bestRouteMoves(to, from) {
		return Refusal{}, false
	}
	slot := t.resolve(puzzle.State{Cell: from, Lane: -1}, t.momentAt(Finished))
	state := t.state(slot)
	return Refusal{state, to, t.rules.Describe(state, t.records[slot].spent(), t.moveTo(slot, to))}, true
}

// cheapestSlots lists the slots of a cell that hold its least value.
func (t *Table) cheapestSlots(c puzzle.Cell) []int {
	least, _ := t.Least(c, Finished)
	return slices.DeleteFunc(t.seenSlots(c), func(slot int) bool { return t.records[slot].spent() > least })
}

// moveTo returns the move from a slot to a cell. If the rules list none, it is
// the zero Move, which is not refused.
func (t *Table) moveTo(slot int, c puzzle.Cell) puzzle.Move {
	for _, m := range t.moves(slot, nil) {
		if m.To.Cell == c {
			return m
		}
	}
	return puzzle.Move{}
}

// bestRouteMoves reports whether a best route, to the second cell or to the
// goal, moves from one cell to another.
func (t *Table) bestRouteMoves(from, to puzzle.Cell) bool {
	least, _ := t.Least(to, Finished)
	for _, slot := range t.seenSlots(from) {
		here := t.priceOf(slot)
		for _, m := range t.moves(slot, nil) {
			if m.To.Cell != to || m.Refused != puzzle.Allowed {
				continue
			}
			if here.spent+m.Cost == least || t.waysAfter(here, &m) > 0 {
				return true
			}
		}
	}
	return false
}
