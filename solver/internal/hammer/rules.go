package hammer

import "github.com/pathpad/pathpad/solver/internal/puzzle"

const noHammer puzzle.Reason = 1

// rules has a lane for each number of walls broken.
type rules struct{ b *puzzle.Board }

func (r rules) Starts() []puzzle.Move {
	return []puzzle.Move{{To: puzzle.State{Cell: r.b.Start, Lane: puzzle.Fresh}}}
}

func (r rules) Goal(s puzzle.State) bool { return s.Cell == r.b.Goal }

func (r rules) Moves(s puzzle.State, _ int64, buf []puzzle.Move) []puzzle.Move {
	for _, step := range puzzle.Neighbours {
		to := puzzle.Add(s.Cell, step)
		if !r.b.Contains(to) {
			continue
		}
		m := puzzle.Move{To: puzzle.State{Cell: to, Lane: max(s.Lane, 0) + r.b.At(to)}, Cost: 1}
		if m.To.Lane > r.b.Params[hammers] {
			m.Refused = noHammer
		}
		buf = append(buf, m)
	}
	return buf
}

func (rules) Describe(_ puzzle.State, _ int64, m puzzle.Move) puzzle.Text {
	if m.Refused == noHammer {
		return t("no hammer left", "남은 망치가 없습니다")
	}
	return t("a move (1)", "이동(1)")
}
