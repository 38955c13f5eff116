package solver

import (
	"math/rand/v2"
	"slices"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// Trial makes test boards that are within a judge's limits. The same seed and
// the same calls give the same boards. It is for one goroutine at a time.
type Trial struct {
	boards  puzzle.TestBoards
	maxSide int
	rng     *rand.Rand
}

// NewTrial returns a Trial for a puzzle's judge or, with small, for the variant
// that Puzzle.SmallName names.
func NewTrial(p *Puzzle, small bool, seed uint64) (*Trial, error) {
	if small && p.SmallName == (Text{}) {
		return nil, &Error{Cause: puzzle.T("%s has no Small variant", "%s에는 Small 버전이 없습니다").With(p.Name)}
	}
	boards := puzzle.LogicOf(p).TestBoards
	if boards == nil {
		boards = generated{p}
	}
	return &Trial{boards: boards, maxSide: boards.Side(small), rng: rand.New(rand.NewPCG(seed, 0))}, nil
}

// MaxSide is the longest side that the judge allows.
func (t *Trial) MaxSide() int { return t.maxSide }

// Allows reports whether the judge could ask this board.
func (t *Trial) Allows(b *Board) bool {
	s, err := Solve(b)
	return err == nil && max(b.Rows, b.Cols) <= t.maxSide && len(Limits(b, s)) == 0
}

// Random returns a random board whose longer side is side, or nil if the judge
// seems to allow none.
func (t *Trial) Random(side int) *Board {
	const attempts = 20
	if side < 1 || side > t.maxSide {
		return nil
	}
	for range attempts {
		if b := t.boards.Random(t.rng, side); t.Allows(b) {
			return b
		}
	}
	return nil
}

// Extremes returns the edge cases and slowest shapes whose longer side is side.
func (t *Trial) Extremes(side int) []*Board {
	if side < 1 || side > t.maxSide {
		return nil
	}
	return slices.DeleteFunc(t.boards.Extremes(t.rng, side), func(b *Board) bool { return !t.Allows(b) })
}

// generated stands in for a puzzle that brings no test boards of its own.
type generated struct{ p *Puzzle }

// Side is the largest square of up to 100 cells a side that the judge allows.
func (g generated) Side(bool) int {
	t := Trial{boards: g, maxSide: 100, rng: rand.New(rand.NewPCG(0, 0))}
	for t.maxSide > 1 && t.Random(t.maxSide) == nil {
		t.maxSide--
	}
	return t.maxSide
}

func (g generated) Random(rng *rand.Rand, side int) *Board {
	b, err := Generate(g.p, side, side, Style(rng.IntN(2)), rng.Uint64())
	if err != nil {
		return puzzle.NewBoard(g.p, side, side)
	}
	return b
}

func (g generated) Extremes(rng *rand.Rand, side int) []*Board {
	return []*Board{puzzle.NewBoard(g.p, side, side), g.Random(rng, side)}
}
