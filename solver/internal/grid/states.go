package grid

import "github.com/pathpad/pathpad/solver/internal/puzzle"

// states are Rules as the taught search takes them, with lanes in place of walkers.
type states struct {
	rules *Rules
	lanes *Lanes
}

// States returns the rules over cells and lanes.
func States(r *Rules) puzzle.FamilyRules { return states{r, NewLanes(r)} }

// appendConverted fills a move in where it lies, as appendMove does.
func (s states) appendConverted(moves []puzzle.Move, m *Move) []puzzle.Move {
	moves = append(moves, puzzle.Move{})
	last := &moves[len(moves)-1]
	last.To.Cell, last.Cost, last.Refused = m.To.Cell, m.Cost, m.Refused
	if m.Refused == puzzle.Allowed {
		last.To.Lane = s.lanes.of(&m.To)
	}
	return moves
}

func (s states) Starts() (starts []puzzle.Move) {
	for _, m := range s.rules.Begin() {
		if m.Refused == puzzle.Allowed {
			starts = s.appendConverted(starts, &m)
		}
	}
	return starts
}

// mostMoves is a king's moves and a knight's.
const mostMoves = 16

func (s states) Moves(from puzzle.State, spent int64, buf []puzzle.Move) []puzzle.Move {
	var room [mostMoves]Move
	moves := s.rules.Next(s.lanes.Walker(from), spent, room[:0])
	for i := range moves {
		buf = s.appendConverted(buf, &moves[i])
	}
	return buf
}

func (s states) Goal(at puzzle.State) bool {
	return s.rules.IsGoalCell(at.Cell) && s.rules.Ends(s.lanes.Walker(at))
}

func (s states) HasFreeMoves() bool { return s.rules.HasFreeMoves() }

func (s states) Describe(from puzzle.State, spent int64, m puzzle.Move) puzzle.Text {
	walker := s.lanes.Walker(from)
	for _, move := range s.rules.Next(walker, spent, nil) {
		if move.To.Cell == m.To.Cell {
			return s.rules.Describe(walker, spent, move)
		}
	}
	return puzzle.Text{}
}
