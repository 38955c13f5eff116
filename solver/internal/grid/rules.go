package grid

import (
	"slices"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// Rules are a mix of words on one board: what the words mean, written once and
// plainly. The board must not change while they are in use.
type Rules struct {
	Words
	Board *puzzle.Board
	// Items are those on the board.
	Items Items
}

// NewRules applies words to a board, which need not be its puzzle's own.
func NewRules(b *puzzle.Board, w Words) *Rules { return &Rules{Words: w, Board: b, Items: ItemsOn(b)} }

// tile is what a cell holds as a tile. A number is open.
func (r *Rules) tile(c puzzle.Cell) int {
	switch value := r.Board.At(c); {
	case r.Cells == puzzle.Walls:
		return value
	case value == puzzle.WallAmongNumbers:
		return puzzle.Wall
	}
	return puzzle.Open
}

// entry is what entering a cell costs, before any turn or break.
func (r *Rules) entry(c puzzle.Cell) int64 {
	if r.Cells == puzzle.Numbers && r.tile(c) == puzzle.Open {
		return int64(r.Step + r.Board.At(c))
	}
	return int64(r.Step)
}

// Begin lists the ways to begin a route, refused ones too.
func (r *Rules) Begin() (moves []Move) {
	for _, c := range r.startCells() {
		m := Move{To: Walker{Cell: c, Heading: NoDirection, Held: itemOf[r.tile(c)]}}
		if r.KeepsHeading() {
			m.To.Heading = r.Facing
		}
		if r.PayStart {
			m.Cost = r.entry(c)
		}
		switch {
		case r.tile(c) == puzzle.Wall:
			m.Refused = IntoWall
		case keyFor[r.tile(c)] != 0:
			m.Refused = DoorLocked
		case r.exceedsBudget(m.Cost):
			m.Refused = OverBudget
		}
		moves = append(moves, m)
	}
	return moves
}

func (r *Rules) startCells() (cells []puzzle.Cell) {
	b := r.Board
	first, along := puzzle.Cell{}, puzzle.Cell{Col: 1}
	switch r.From {
	case "":
		return []puzzle.Cell{b.Start}
	case "bottom":
		first.Row = b.Rows - 1
	case "left":
		along = puzzle.Cell{Row: 1}
	case "right":
		first.Col, along = b.Cols-1, puzzle.Cell{Row: 1}
	}
	for c := first; b.Contains(c); c = puzzle.Add(c, along) {
		cells = append(cells, c)
	}
	return cells
}

// IsGoalCell reports whether a route may end in a cell, if it carries what it must.
func (r *Rules) IsGoalCell(c puzzle.Cell) bool {
	switch r.To {
	case "top":
		return c.Row == 0
	case "bottom":
		return c.Row == r.Board.Rows-1
	case "left":
		return c.Col == 0
	case "right":
		return c.Col == r.Board.Cols-1
	case "exits":
		return r.tile(c) == puzzle.Exit
	}
	return c == r.Board.Goal
}

// Ends reports whether a route ends with this walker.
func (r *Rules) Ends(w Walker) bool {
	owesLever := r.Items&^w.Held&PulledLever != 0
	return r.IsGoalCell(w.Cell) && !owesLever && !r.isShort(w.Run)
}

func (r *Rules) isShort(run int) bool { return run > 0 && run < r.MinRun }

func (r *Rules) exceedsBudget(spent int64) bool { return r.Budget != None && spent > int64(r.Budget) }

// HasFreeMoves reports whether some move on this board may cost nothing.
func (r *Rules) HasFreeMoves() bool {
	return r.Step == 0 && (r.Cells != puzzle.Numbers || slices.Contains(r.Board.Cells, 0))
}

// Next appends the moves that stay on the board, refused ones too, in the order of Steps.
func (r *Rules) Next(from Walker, spent int64, moves []Move) []Move {
	for d := range r.Directions.All {
		if to := r.landing(from.Cell, d); r.Board.Contains(to) {
			var m *Move
			moves, m = appendMove(moves, &from)
			r.steer(m, &from, d)
			r.enter(m, to, spent)
		}
	}
	if r.Gait != Leaping && r.Jumps == 0 {
		return moves
	}
	for _, step := range KnightSteps {
		if to := puzzle.Add(from.Cell, step); r.Board.Contains(to) {
			var m *Move
			moves, m = appendMove(moves, &from)
			r.leap(m)
			r.enter(m, to, spent)
		}
	}
	return moves
}

// appendMove adds a move that goes nowhere yet. It is filled in where it lies, since
// copying it about would take longer than all the rules.
func appendMove(moves []Move, from *Walker) ([]Move, *Move) {
	moves = append(moves, Move{})
	m := &moves[len(moves)-1]
	m.To = *from
	return moves, m
}

// landing is where a move in a direction ends. A slide that cannot begin is a
// step into what stops it.
func (r *Rules) landing(from puzzle.Cell, d Direction) puzzle.Cell {
	isOpen := func(c puzzle.Cell) bool { return r.Board.Contains(c) && r.tile(c) != puzzle.Wall }
	to := puzzle.Add(from, d.Step())
	if r.Gait != Sliding || !isOpen(to) {
		return to
	}
	for isOpen(puzzle.Add(to, d.Step())) {
		to = puzzle.Add(to, d.Step())
	}
	return to
}

// steer applies the words that speak of directions.
func (r *Rules) steer(m *Move, from *Walker, d Direction) {
	if !r.KeepsHeading() {
		return
	}
	m.To.Heading = d
	if from.Heading != NoDirection && from.Heading != d {
		m.Turns, m.To.Run = 1, 0
	}
	if from.Heading == d.Opposite() {
		m.Turns = 2
	}
	if r.MaxRun > 0 {
		m.To.Run++
	}
	m.Cost = int64(m.Turns * r.Turn)
	switch {
	case m.Turns == 2 && r.NoReverse:
		m.Refused = TurnsBack
	case m.Turns > 0 && r.isShort(from.Run):
		m.Refused = RunTooShort
	case m.To.Run > r.MaxRun:
		m.Refused = RunTooLong
	}
}

// leap begins a knight's move, which is a jump unless every move is one.
func (r *Rules) leap(m *Move) {
	m.Jumped = r.Gait != Leaping
	if m.Jumped {
		m.To.Jumps++
	}
	if m.To.Jumps > r.Jumps {
		m.Refused = NoJumpLeft
	}
}

// enter applies the words that speak of the landing cell. A wall is the plainest
// reason to refuse a move, so it goes before any that the move has.
func (r *Rules) enter(m *Move, to puzzle.Cell, spent int64) {
	from, tile := m.To.Cell, r.tile(to)
	m.To.Cell = to
	m.To.Held |= itemOf[tile]
	m.Cost += r.entry(to)
	m.Broke = tile == puzzle.Wall && m.To.Held&HeldSword == 0
	if m.Broke {
		m.Cost += int64(r.Break)
	}
	if m.Broke && r.Breaks != Any {
		m.To.Breaks++
	}
	switch {
	case m.Broke && r.Breaks == 0:
		m.Refused = IntoWall
	case m.Refused != puzzle.Allowed:
	case m.Broke && m.To.Breaks > r.Breaks && r.Breaks != Any:
		m.Refused = NoBreakLeft
	case keyFor[tile]&^m.To.Held != 0:
		m.Refused = DoorLocked
	case r.Climb != None && r.Rise(from, to) > r.MostRise(spent):
		m.Refused = TooSteep
	case r.exceedsBudget(spent + m.Cost):
		m.Refused = OverBudget
	}
}

// Rise is how much higher one cell is than another.
func (r *Rules) Rise(from, to puzzle.Cell) int64 { return int64(r.Board.At(to) - r.Board.At(from)) }

// MostRise is the most that a move may climb, under rules that limit it.
func (r *Rules) MostRise(spent int64) int64 {
	if r.Climb == ByBudget {
		return int64(r.Budget) - spent
	}
	return int64(r.Climb)
}
