package moon

import "github.com/pathpad/pathpad/solver/internal/puzzle"

const repeats puzzle.Reason = 1

// rules has a lane for each last move, in the order of steps.
type rules struct{ b *puzzle.Board }

func newRules(b *puzzle.Board) puzzle.Rules { return rules{b} }

func (r rules) Starts() []puzzle.Move {
	starts := make([]puzzle.Move, r.b.Cols)
	for col := range starts {
		to := puzzle.State{Cell: puzzle.Cell{Col: col}, Lane: puzzle.Fresh}
		starts[col] = puzzle.Move{To: to, Cost: int64(r.b.Cells[col])}
	}
	return starts
}

func (r rules) Goal(s puzzle.State) bool { return s.Cell.Row == r.b.Rows-1 }

func (r rules) Moves(s puzzle.State, _ int64, buf []puzzle.Move) []puzzle.Move {
	for lane, step := range steps {
		to := puzzle.Add(s.Cell, step)
		if !r.b.Contains(to) {
			continue
		}
		m := puzzle.Move{To: puzzle.State{Cell: to, Lane: lane}, Cost: int64(r.b.At(to))}
		if lane == s.Lane {
			m.Refused = repeats
		}
		buf = append(buf, m)
	}
	return buf
}

func (rules) Describe(_ puzzle.State, _ int64, m puzzle.Move) puzzle.Text {
	if m.Refused == repeats {
		return t("the same way twice in a row", "같은 방향으로 두 번 연속 갈 수 없습니다")
	}
	return t("the cell's fuel (%d)", "칸의 연료(%d)").With(m.Cost)
}
