package stamina

import "github.com/pathpad/pathpad/solver/internal/puzzle"

const (
	exhausted puzzle.Reason = iota + 1
	tooSteep
)

// rules has one lane, since arriving earlier is never worse.
type rules struct{ b *puzzle.Board }

func newRules(b *puzzle.Board) puzzle.Rules { return rules{b} }

func (r rules) Starts() []puzzle.Move {
	return []puzzle.Move{{To: puzzle.State{Cell: r.b.Start, Lane: puzzle.Fresh}}}
}

func (r rules) Goal(s puzzle.State) bool { return s.Cell == r.b.Goal }

func (r rules) left(spent int64) int64 { return int64(r.b.Params[startingStamina]) - spent }

func (r rules) rise(from, to puzzle.Cell) int64 { return int64(r.b.At(to) - r.b.At(from)) }

func (r rules) Moves(s puzzle.State, spent int64, buf []puzzle.Move) []puzzle.Move {
	left := r.left(spent)
	for _, step := range puzzle.Neighbours {
		to := puzzle.Add(s.Cell, step)
		if !r.b.Contains(to) {
			continue
		}
		m := puzzle.Move{To: puzzle.State{Cell: to}, Cost: 1}
		switch {
		case left < 1:
			m.Refused = exhausted
		case left < r.rise(s.Cell, to):
			m.Refused = tooSteep
		}
		buf = append(buf, m)
	}
	return buf
}

func (r rules) Describe(s puzzle.State, spent int64, m puzzle.Move) puzzle.Text {
	rise := r.rise(s.Cell, m.To.Cell)
	switch {
	case m.Refused == exhausted:
		return t("no stamina left", "남은 체력이 없습니다")
	case m.Refused == tooSteep:
		return t("a rise of %d with %d stamina left", "높이 차는 %d인데 남은 체력은 %d입니다").With(rise, r.left(spent))
	case rise > 0:
		return t("a climb of %d, which costs 1", "높이 차 %d 오르기, 체력 1 소모").With(rise)
	}
	return t("a move, which costs 1", "이동, 체력 1 소모")
}
