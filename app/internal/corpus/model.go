package corpus

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/pathpad/pathpad/solver"
)

// lane is what a walker carries, as notes.py spells it. No problem has two kinds.
type lane [3]int

type state struct {
	solver.Cell
	lane lane
}

// move leads to a state at a price.
type move struct {
	to    state
	price int
}

// model is the rule words of the listed problems, read again from the manual, so that
// the oracle shares no search with what it judges.
type model struct {
	board       *solver.Board
	words       map[string]string
	start, goal solver.Cell
	// isBackward is true for a search from the goal.
	isBackward bool
}

// The values of tiles.
const (
	wallTile  = 1
	firstKey  = 2
	firstDoor = 8
	leverTile = 14
	swordTile = 15
	exitTile  = 16
)

var (
	sides   = []solver.Cell{{Row: -1}, {Col: 1}, {Row: 1}, {Col: -1}}
	corners = []solver.Cell{{Row: -1, Col: -1}, {Row: -1, Col: 1}, {Row: 1, Col: 1}, {Row: 1, Col: -1}}
	leaps   = []solver.Cell{
		{Row: -2, Col: -1}, {Row: -2, Col: 1}, {Row: -1, Col: -2}, {Row: -1, Col: 2},
		{Row: 1, Col: -2}, {Row: 1, Col: 2}, {Row: 2, Col: -1}, {Row: 2, Col: 1},
	}
	compass = map[string]solver.Cell{"E": {Col: 1}, "S": {Row: 1}, "SE": {Row: 1, Col: 1}, "SW": {Row: 1, Col: -1}}
)

func newModel(b *solver.Board) *model {
	m := &model{board: b, words: map[string]string{}, start: b.Start, goal: b.Goal}
	for word := range strings.FieldsSeq(solver.Words(b)) {
		key, value, _ := strings.Cut(word, "=")
		m.words[key] = value
	}
	return m
}

// number reads a word. One that is missing, or is no number, gives the default.
func (m *model) number(word string, usual int) int {
	n, err := strconv.Atoi(m.words[word])
	if err != nil {
		return usual
	}
	return n
}

func (m *model) budget() int { return m.number("budget", math.MaxInt) }

// runLimits are zeros where runs are free.
func (m *model) runLimits() (least, most int) {
	_, _ = fmt.Sscanf(m.words["straight"], "%d:%d", &least, &most)
	return least, most
}

func (m *model) tile(c solver.Cell) int {
	if m.words["cells"] != "" {
		return 0
	}
	return m.board.At(c)
}

func (m *model) priceOf(c solver.Cell) int {
	if m.words["cells"] == "costs" {
		return m.number("step", 1) + m.board.At(c)
	}
	return m.number("step", 1)
}

func (m *model) starts() (starts []move) {
	cells := []solver.Cell{m.start}
	if m.words["start"] == "top" {
		cells = nil
		for col := range m.board.Cols {
			cells = append(cells, solver.Cell{Col: col})
		}
	}
	facing := compass[m.words["facing"]]
	for _, c := range cells {
		start := move{to: state{c, lane{facing.Row, facing.Col}}}
		if m.words["pay-start"] == "yes" {
			start.price = m.priceOf(c)
		}
		if m.tile(c) != wallTile {
			starts = append(starts, start)
		}
	}
	return starts
}

func (m *model) isGoal(c solver.Cell) bool {
	switch m.words["goal"] {
	case "bottom":
		return c.Row == m.board.Rows-1
	case "exits":
		return m.tile(c) == exitTile
	}
	return c == m.goal
}

func (m *model) mayEnd(s state) bool {
	if m.has(leverTile) && s.lane[0] == 0 {
		return false
	}
	return m.isGoal(s.Cell) && m.runIsLongEnough(s)
}

func (m *model) runIsLongEnough(s state) bool {
	least, _ := m.runLimits()
	run := s.lane[2]
	return run == 0 || run >= least
}

func (m *model) directions() (directions []solver.Cell) {
	switch m.words["moves"] {
	case "", "slide":
		return sides
	case "king":
		return append(append(directions, sides...), corners...)
	case "knight":
		return leaps
	}
	for name := range strings.SplitSeq(m.words["moves"], ",") {
		d := compass[name]
		if m.isBackward {
			d = solver.Cell{Row: -d.Row, Col: -d.Col}
		}
		directions = append(directions, d)
	}
	return directions
}

// movesFrom lists the legal moves of a route that has cost so much. It ignores the budget.
func (m *model) movesFrom(s state, cost int) (moves []move) {
	try := func(from state, d solver.Cell) {
		next := move{to: state{m.landing(s.Cell, d), from.lane}}
		if !m.board.Contains(next.to.Cell) || !m.mayClimb(s.Cell, next.to.Cell, cost) {
			return
		}
		next.price = m.priceOf(next.to.Cell)
		if m.enter(&next) && m.steer(s, d, &next) {
			moves = append(moves, next)
		}
	}
	for _, d := range m.directions() {
		try(s, d)
	}
	if jumps := m.number("jumps", 0); jumps > 0 && s.lane[0] < jumps {
		for _, d := range leaps {
			try(state{s.Cell, lane{s.lane[0] + 1}}, d)
		}
	}
	return moves
}

func (m *model) landing(c, d solver.Cell) solver.Cell {
	next := solver.Cell{Row: c.Row + d.Row, Col: c.Col + d.Col}
	if m.words["moves"] != "slide" {
		return next
	}
	if !m.board.Contains(next) || m.tile(next) == wallTile {
		return c
	}
	return m.landing(next, d)
}

func (m *model) mayClimb(from, to solver.Cell, cost int) bool {
	limit := m.number("climb", math.MaxInt)
	if m.words["climb"] == "budget" {
		limit = max(0, m.budget()-cost)
	}
	return m.board.At(to)-m.board.At(from) <= limit
}

// enter applies the tile that a move lands on, and reports whether it lets the walker in.
func (m *model) enter(next *move) bool {
	carried := &next.to.lane[0]
	switch tile := m.tile(next.to.Cell); {
	case tile == wallTile && m.words["breaks"] == "any":
		next.price += m.number("break", 0)
	case tile == wallTile && m.words["breaks"] != "":
		*carried++
		return *carried <= m.number("breaks", 0)
	case tile == wallTile:
		return m.has(swordTile) && *carried == 1
	case tile == leverTile || tile == swordTile:
		*carried = 1
	case tile >= firstKey && tile < firstDoor:
		*carried |= 1 << (tile - firstKey)
	case tile >= firstDoor && tile < leverTile:
		return *carried&(1<<(tile-firstDoor)) != 0
	}
	return true
}

func (m *model) has(tile uint16) bool {
	return m.words["cells"] == "" && slices.Contains(m.board.Cells, tile)
}

// steer applies the rules on headings, and reports whether they allow the move.
func (m *model) steer(from state, d solver.Cell, next *move) bool {
	turn := m.number("turn", 0)
	_, most := m.runLimits()
	if turn == 0 && most == 0 {
		return true
	}
	heading := solver.Cell{Row: from.lane[0], Col: from.lane[1]}
	turns := heading != d && heading != solver.Cell{}
	turnsBack := heading == solver.Cell{Row: -d.Row, Col: -d.Col}
	next.to.lane = lane{d.Row, d.Col}
	if turns {
		next.price += turn
	}
	if turnsBack {
		next.price += turn
	}
	switch {
	case most == 0:
		return true
	case turnsBack && m.words["reverse"] == "no":
		return false
	case turns:
		next.to.lane[2] = 1
		return m.runIsLongEnough(from)
	}
	next.to.lane[2] = from.lane[2] + 1
	return next.to.lane[2] <= most
}
