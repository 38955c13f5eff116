package race

import "github.com/pathpad/pathpad/solver/internal/puzzle"

const (
	intoWall puzzle.Reason = iota + 1
	// The problem prices only straight steps and right angles, and turning
	// back never helps.
	turnsBack
)

// rules has a lane for each heading, in the order of puzzle.Neighbours.
type rules struct{ b *puzzle.Board }

func newRules(b *puzzle.Board) puzzle.Rules { return rules{b} }

func (r rules) Starts() []puzzle.Move {
	return []puzzle.Move{{To: puzzle.State{Cell: r.b.Start, Lane: puzzle.Fresh}}}
}

func (r rules) Goal(s puzzle.State) bool { return s.Cell == r.b.Goal }

func (r rules) Moves(s puzzle.State, _ int64, buf []puzzle.Move) []puzzle.Move {
	for heading, step := range puzzle.Neighbours {
		to := puzzle.Add(s.Cell, step)
		if !r.b.Contains(to) {
			continue
		}
		m := puzzle.Move{To: puzzle.State{Cell: to, Lane: heading}, Cost: int64(r.b.Params[stepCost])}
		switch {
		case r.b.At(to) != 0:
			m.Refused = intoWall
		case s.Lane == opposite(heading):
			m.Refused = turnsBack
		case isTurn(s.Lane, heading):
			m.Cost += int64(r.b.Params[cornerCost])
		}
		buf = append(buf, m)
	}
	return buf
}

func opposite(heading int) int { return heading ^ 2 }

// isTurn is given the heading of the last step, which is Fresh before the first.
func isTurn(last, heading int) bool { return last != puzzle.Fresh && last != heading }

func (r rules) Describe(s puzzle.State, _ int64, m puzzle.Move) puzzle.Text {
	switch {
	case m.Refused == intoWall:
		return t("a wall is in the way", "벽이 가로막고 있습니다")
	case m.Refused == turnsBack:
		return t("a road cannot turn back on itself", "왔던 길로 되돌아갈 수 없습니다")
	case isTurn(s.Lane, m.To.Lane):
		return t("a step (%d) and a corner (%d)", "직선(%d) + 코너(%d)").With(r.b.Params[stepCost], r.b.Params[cornerCost])
	}
	return t("a straight step (%d)", "직선(%d)").With(m.Cost)
}
