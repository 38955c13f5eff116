package grid

import "github.com/pathpad/pathpad/solver/internal/puzzle"

// states are Rules as the taught search takes them, with lanes in place of walkers.
type states struct {
	rules *Rules
	lanes *Lanes
}

// States returns the rules over cells and lanes.
func States(r *Rules) puzzle.FamilyRules { return states{r, NewLanes(r)} }

func (s states) convert(m Move) puzzle.Move {
	converted := puzzle.Move{To: puzzle.State{Cell: m.To.Cell}, Cost: m.Cost, Refused: m.Refused}
	if m.Refused == puzzle.Allowed {
		converted.To.Lane = s.lanes.Of(m.To)
	}
	return converted
}

func (s states) Starts() (starts []puzzle.Move) {
	for _, m := range s.rules.Begin() {
		if m.Refused == puzzle.Allowed {
			starts = append(starts, s.convert(m))
		}
	}
	return starts
}

// mostMoves is a king's moves and a knight's.
const mostMoves = 16

func (s states) Moves(from puzzle.State, spent int64, buf []puzzle.Move) []puzzle.Move {
	var room [mostMoves]Move
	for _, m := range s.rules.Next(s.lanes.Walker(from), spent, room[:0]) {
		buf = append(buf, s.convert(m))
	}
	return buf
}

func (s states) Goal(at puzzle.State) bool { return s.rules.Ends(s.lanes.Walker(at)) }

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
