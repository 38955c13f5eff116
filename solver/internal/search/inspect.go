package search

import "github.com/pathpad/pathpad/solver/internal/puzzle"

// Inspection is what lies behind one cell of the complete table.
type Inspection struct {
	// Values has one entry for each lane, or a single one for a start.
	Values []LaneValue
	// Refused lists the refused moves into the cell, then those out of it.
	Refused []Refusal
}

// LaneValue is one of a cell's values, and the move that gave it.
type LaneValue struct {
	// Lane is negative for a start, which comes From itself with nothing spent.
	Lane      int
	Reached   bool
	Spent     int64
	From      puzzle.State
	FromSpent int64
	Why       puzzle.Text
}

// Refusal is a move that the rules forbid to a state that is reached.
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
		in.Refused = append(in.Refused, t.refusals(before(c, step), c)...)
	}
	for _, step := range t.board.Puzzle.Steps {
		in.Refused = append(in.Refused, t.refusals(c, puzzle.Add(c, step))...)
	}
	return in
}

func (t *Table) laneValues(c puzzle.Cell) []LaneValue {
	first := t.board.Index(c) * t.lanes
	if t.isStart(c) {
		return []LaneValue{{
			Lane: puzzle.Fresh, Reached: true, Spent: t.records[first].spent(), From: t.state(first),
			Why: puzzle.T("a route starts here", "여기서 출발합니다"),
		}}
	}
	values := make([]LaneValue, t.lanes)
	for lane := range values {
		values[lane].Lane = lane
		if a, ok := t.bestArrival(first+lane, t.taken); ok {
			from, fromSpent := t.state(a.from), t.records[a.from].spent()
			values[lane] = LaneValue{
				Lane: lane, Reached: true, Spent: a.spent,
				From: from, FromSpent: fromSpent, Why: t.rules.Describe(from, fromSpent, a.move),
			}
		}
	}
	return values
}

// refusals lists the refused moves between two cells, one for each reason.
func (t *Table) refusals(from, to puzzle.Cell) (refused []Refusal) {
	var listed [256]bool
	for _, slot := range t.seenSlots(from) {
		for _, m := range t.moves(slot, nil) {
			if m.To.Cell == to && m.Refused != puzzle.Allowed && !listed[m.Refused] {
				listed[m.Refused] = true
				state := t.state(slot)
				refused = append(refused, Refusal{state, to, t.rules.Describe(state, t.records[slot].spent(), m)})
			}
		}
	}
	return refused
}
