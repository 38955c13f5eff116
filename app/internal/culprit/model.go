package culprit

import (
	"slices"
	"strings"

	"github.com/pathpad/pathpad/app/internal/rules"
	"github.com/pathpad/pathpad/solver"
)

// What a route can hold, beside a bit for each key.
const (
	heldLever = 1 << 6
	heldSword = 1 << 7
)

// state is where a route stands, and what it carries.
type state struct {
	cell, heading            solver.Cell
	run, breaks, jumps, held int
}

// node is a state at a cost.
type node struct {
	state
	cost int64
}

// model is what a board's words mean. Package solver has that too, but keeps the parts
// of a state to itself, stops at the budget, and cannot run from the goal.
type model struct {
	board        *solver.Board
	words        rules.Words
	starts       []solver.Cell
	goals        []solver.Cell
	steps        []solver.Cell
	isBackward   bool
	keepsHeading bool
	items        int

	step, turn, breakCost, budget int64
	minRun, maxRun, breaks, jumps int
}

func newModel(b *solver.Board) *model {
	w := rules.WordsOf(b)
	value := func(spelled string, otherwise int64) int64 {
		if n := number(spelled); n != none {
			return n
		}
		return otherwise
	}
	minRun, maxRun, _ := strings.Cut(w["straight"], ":")
	m := &model{
		board: b, words: w, steps: b.Puzzle.Steps, keepsHeading: w.Has("turn", "straight", "reverse"),
		step: value(w["step"], 1), turn: value(w["turn"], 0), breakCost: value(w["break"], 0), budget: value(w["budget"], none),
		minRun: int(value(minRun, 0)), maxRun: int(value(maxRun, 0)),
		breaks: int(value(w["breaks"], 0)), jumps: int(value(w["jumps"], 0)),
	}
	for i := range b.Cells {
		c := solver.Cell{Row: i / b.Cols, Col: i % b.Cols}
		m.items |= itemOf(m.tile(c))
		if m.isAt(c, b.Puzzle.From, b.Start) {
			m.starts = append(m.starts, c)
		}
		if m.isAt(c, b.Puzzle.To, b.Goal) {
			m.goals = append(m.goals, c)
		}
	}
	return m
}

// backward is the search from the goal, or nil where a route cannot be walked from its end.
func (m *model) backward() *model {
	if m.words.Slides() || m.words.Has("facing") || m.words["climb"] == "budget" || m.items&^heldLever != 0 {
		return nil
	}
	back := *m
	back.isBackward, back.starts, back.goals, back.steps = true, m.goals, m.starts, nil
	for _, step := range m.steps {
		back.steps = append(back.steps, opposite(step))
	}
	return &back
}

func (m *model) isAt(c solver.Cell, place string, marker solver.Cell) bool {
	switch place {
	case "top":
		return c.Row == 0
	case "bottom":
		return c.Row == m.board.Rows-1
	case "left":
		return c.Col == 0
	case "right":
		return c.Col == m.board.Cols-1
	case "exits":
		return m.tile(c) == '>'
	}
	return c == marker
}

// tile is a cell's symbol in the rule words. A number is open.
func (m *model) tile(c solver.Cell) byte {
	if tile, ok := m.board.Puzzle.Tile(m.board.At(c)); ok {
		return tile.Symbol
	}
	return '.'
}

func itemOf(tile byte) int {
	switch {
	case tile >= 'a' && tile <= 'f':
		return 1 << (tile - 'a')
	case tile == '!':
		return heldLever
	case tile == '+':
		return heldSword
	}
	return 0
}

func isLocked(tile byte, held int) bool {
	return tile >= 'A' && tile <= 'F' && held&(1<<(tile-'A')) == 0
}

// price is the number that a cell adds to the cost of entering it.
func (m *model) price(c solver.Cell) int64 {
	if m.words["cells"] != "costs" || m.tile(c) == '#' {
		return 0
	}
	return int64(m.board.At(c))
}

func (m *model) begin() (nodes []node) {
	for _, c := range m.starts {
		if m.tile(c) == '#' || isLocked(m.tile(c), 0) {
			continue
		}
		n := node{state: state{cell: c, held: itemOf(m.tile(c))}}
		if m.keepsHeading {
			n.heading = m.words.Facing()
		}
		if m.words.Has("pay-start") {
			n.cost = m.step + m.price(c)
		}
		nodes = append(nodes, n)
	}
	return nodes
}

func (m *model) inShortRun(s state) bool { return s.run > 0 && s.run < m.minRun }

func (m *model) ends(s state) bool {
	owesLever := m.items&^s.held&heldLever != 0
	return !owesLever && !m.inShortRun(s) && slices.Contains(m.goals, s.cell)
}

// next lists the legal moves, whatever the budget.
func (m *model) next(from node) (nodes []node) {
	for _, step := range m.steps {
		n := from
		if m.steer(&n, step) && m.enter(&n, m.landing(from.cell, step), from.cost) {
			nodes = append(nodes, n)
		}
	}
	return nodes
}

func (m *model) landing(from, step solver.Cell) solver.Cell {
	isOpen := func(c solver.Cell) bool { return m.board.Contains(c) && m.tile(c) != '#' }
	to := add(from, step)
	for m.words.Slides() && isOpen(to) && isOpen(add(to, step)) {
		to = add(to, step)
	}
	return to
}

func (m *model) steer(n *node, step solver.Cell) (isLegal bool) {
	isLeap := step.Row*step.Row+step.Col*step.Col > 2
	if isLeap && m.words["moves"] != "knight" {
		n.jumps++
		return n.jumps <= m.jumps
	}
	if !m.keepsHeading {
		return true
	}
	turnsBack := n.heading == opposite(step)
	if n.heading != step && n.heading != (solver.Cell{}) {
		if m.inShortRun(n.state) || turnsBack && m.words.Has("reverse") {
			return false
		}
		n.cost, n.run = n.cost+m.turn, 0
	}
	if turnsBack {
		n.cost += m.turn
	}
	n.heading = step
	if m.maxRun > 0 {
		n.run++
	}
	return n.run <= m.maxRun
}

func (m *model) enter(n *node, to solver.Cell, spent int64) (isLegal bool) {
	if !m.board.Contains(to) || !m.mayClimb(n.cell, to, spent) {
		return false
	}
	tile := m.tile(to)
	n.cell, n.held, n.cost = to, n.held|itemOf(tile), n.cost+m.step+m.price(to)
	if tile == '#' && n.held&heldSword == 0 {
		n.cost += m.breakCost
		if m.words["breaks"] != "any" {
			n.breaks++
		}
	}
	return n.breaks <= m.breaks && !isLocked(tile, n.held)
}

func (m *model) mayClimb(from, to solver.Cell, spent int64) bool {
	rise := int64(m.board.At(to) - m.board.At(from))
	if m.isBackward {
		rise = -rise
	}
	switch m.words["climb"] {
	case "":
		return true
	case "budget":
		return rise <= max(0, m.budget-spent)
	}
	return rise <= number(m.words["climb"])
}

func add(c, step solver.Cell) solver.Cell {
	return solver.Cell{Row: c.Row + step.Row, Col: c.Col + step.Col}
}

func opposite(step solver.Cell) solver.Cell { return solver.Cell{Row: -step.Row, Col: -step.Col} }

// moves is next, and where runs are limited, whole runs too: code may take one as a single move.
func (m *model) moves(from node) []node {
	nodes := m.next(from)
	for i := 0; i < len(nodes) && m.maxRun > 0; i++ {
		n := nodes[i]
		for _, further := range m.next(n) {
			if further.heading == n.heading && n.heading != from.heading {
				nodes = append(nodes, further)
			}
		}
	}
	return nodes
}
