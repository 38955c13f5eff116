// Package search is the one search over any puzzle's Rules, and all that is
// read from it: cost tables, steps, ties and hints. Package solver documents
// the exported calls.
//
// The search keeps no trace. It records what each state costs, and when it was
// first queued and when taken; any step is rebuilt from that, by trying the
// puzzle's moves backwards.
package search

import (
	"slices"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// Finished is the step that stands for the complete table.
const Finished = -1

// Status is how far the search has got with a state.
type Status uint8

// The statuses, in the order in which a state passes through them.
const (
	Unseen Status = iota
	Queued
	Settled
)

// The flags of a cell.
const (
	// A start in lane Fresh takes its cell's first slot, and later arrivals are dropped.
	startCell = 1 << iota
	// The cell is a best goal, or one move before a cell of a best route.
	nearBest
)

// Table is one search of one board. A state's slot is cell*lanes + lane.
type Table struct {
	board  *puzzle.Board
	rules  puzzle.Rules
	order  puzzle.Order
	starts []puzzle.Move
	lanes  int
	// laneNames names the lanes, and family is nil unless the rules are of that kind.
	laneNames puzzle.Lanes
	family    puzzle.FamilyRules

	// records holds for each slot its least cost, and when it was first queued.
	records []record
	// moveCounts holds the fewest moves at that cost, if countsMoves.
	moveCounts  []int32
	countsMoves bool
	// sequence lists the slots as they are taken, and rank is its inverse.
	sequence, rank []int32
	flags          []uint8
	// seenAt[i] counts the states seen by step i*countEvery.
	seenAt []int32
	// ways counts, for each slot, the ways to finish a best route from it.
	ways pages

	// best is the least cost of a goal, or -1. bestGoal is the first slot taken
	// at the best price, and bestEnd the step that takes the last.
	best              int64
	bestGoal, bestEnd int
	maxSpent          int64

	progress
}

// countEvery trades the memory of seenAt against the steps that Step replays.
const countEvery = 64

// New prepares to search a copy of b, in the memory of reuse if it is not nil.
func New(b *puzzle.Board, reuse *Table) *Table {
	snapshot := *b
	snapshot.Params = slices.Clone(b.Params)
	snapshot.Cells = nil
	if reuse != nil && reuse.board != nil {
		snapshot.Cells = reuse.board.Cells[:0]
	}
	snapshot.Cells = append(snapshot.Cells, b.Cells...)
	return prepare(&snapshot, reuse)
}

func prepare(b *puzzle.Board, reuse *Table) *Table {
	var old Table
	if reuse != nil {
		old, *reuse = *reuse, Table{}
	}
	logic := puzzle.LogicOf(b.Puzzle)
	rules := logic.Rules(b)
	lanes := puzzle.LanesOf(b)
	slots := len(b.Cells) * lanes.Len()
	t := &Table{
		board: b, rules: rules, order: logic.Order, starts: rules.Starts(), lanes: lanes.Len(), laneNames: lanes,
		records:  puzzle.Sized(old.records, slots),
		sequence: puzzle.Sized(old.sequence, slots)[:0],
		rank:     puzzle.Sized(old.rank, slots),
		flags:    puzzle.Sized(old.flags, len(b.Cells)),
		seenAt:   old.seenAt[:0],
		ways:     old.ways.resized(slots),
		best:     -1,
		progress: progress{heap: old.heap[:0], level: old.level[:0]},
	}
	t.family, _ = rules.(puzzle.FamilyRules)
	t.countsMoves = t.family != nil && t.family.HasFreeMoves()
	if t.countsMoves {
		t.moveCounts = puzzle.Sized(old.moveCounts, slots)
	}
	return t
}

// holds reports whether the table can be asked about c.
func (t *Table) holds(c puzzle.Cell) bool { return t.phase == done && t.board.Contains(c) }

func (t *Table) holdsState(s puzzle.State) bool { return t.holds(s.Cell) && s.Lane < t.lanes }

// isStart reports whether a route begins in a slot.
func (t *Table) isStart(slot int) bool { return t.queuedAt(slot) == 0 }

func (t *Table) slot(s puzzle.State) int {
	cell := t.board.Index(s.Cell)
	if s.Lane < 0 || t.flags[cell]&startCell != 0 {
		return cell * t.lanes
	}
	return cell*t.lanes + s.Lane
}

// cellOf returns the place of a slot's cell in Board.Cells. Division is quicker in 32 bits.
func (t *Table) cellOf(slot int) int { return int(uint32(slot) / uint32(t.lanes)) }

// queuedAt returns the step that first queued a slot that has been seen.
func (t *Table) queuedAt(slot int) int { return t.records[slot].low() - 1 }

func (t *Table) state(slot int) puzzle.State {
	cell := t.cellOf(slot)
	row := int(uint32(cell) / uint32(t.board.Cols))
	s := puzzle.State{Cell: puzzle.Cell{Row: row, Col: cell - row*t.board.Cols}, Lane: slot - cell*t.lanes}
	if t.flags[cell]&startCell != 0 {
		s.Lane = puzzle.Fresh
	}
	return s
}

// moves lists the moves out of a slot that has been seen, at its least cost.
func (t *Table) moves(slot int, buf []puzzle.Move) []puzzle.Move {
	return t.rules.Moves(t.state(slot), t.records[slot].spent(), buf[:0])
}

// target returns the slot that a move offers a value to, if any.
func (t *Table) target(m *puzzle.Move) (slot int, ok bool) {
	cell := t.board.Index(m.To.Cell)
	return cell*t.lanes + m.To.Lane, m.Refused == puzzle.Allowed && t.flags[cell]&startCell == 0
}

// seenSlots lists the slots of a cell that the whole search reaches.
func (t *Table) seenSlots(c puzzle.Cell) (slots []int) {
	if !t.board.Contains(c) {
		return nil
	}
	for lane := range t.lanes {
		if slot := t.board.Index(c)*t.lanes + lane; t.records[slot] != unseen {
			slots = append(slots, slot)
		}
	}
	return slots
}
