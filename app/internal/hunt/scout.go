package hunt

import (
	"context"
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/pathpad/pathpad/solver"
)

// smallSide is the longest side of a board that a person can check by eye.
const smallSide = 8

// scout finds inputs worth a run. It works in-process, where a board costs a
// thousandth of a run, and counts its effort so that a seed settles its finds.
type scout struct {
	puzzle   *solver.Puzzle
	trial    *solver.Trial
	rng      *rand.Rand
	clock    *clock
	variants []variant
	// finds holds each mistake's latest witness, and misses the searches in a
	// row that found none for a variant.
	finds  map[*solver.Mistake]*solver.Board
	misses map[variant]int
}

func newScout(ctx context.Context, p *solver.Puzzle, small bool, seed uint64) (*scout, error) {
	trial, err := solver.NewTrial(p, small, seed)
	if err != nil {
		return nil, err
	}
	return &scout{
		puzzle: p, trial: trial, rng: rand.New(rand.NewPCG(seed, 1)), clock: &clock{ctx: ctx},
		variants: variantsOf(solver.Mistakes(p)),
		finds:    map[*solver.Mistake]*solver.Board{}, misses: map[variant]int{},
	}, nil
}

// witnesses yields fresh inputs that between them get a wrong answer out of
// every variant for which it finds one. Slow mistakes are left to the extremes.
func (s *scout) witnesses() iter.Seq[input] {
	const hopeless = 3
	return func(yield func(input) bool) {
		var found []input
		for _, v := range s.variants {
			if v.slow || s.misses[v] >= hopeless || slices.ContainsFunc(found, v.fails) {
				continue
			}
			in := s.stumble(v, v.fails)
			if in == nil {
				in = s.drift(v)
			}
			if in == nil {
				s.misses[v]++
				continue
			}
			found, s.misses[v], s.finds[v.mistake] = append(found, in), 0, in[len(in)-1]
			if !yield(in) {
				return
			}
		}
	}
}

// stumble tries random boards, as small as a variant's mistake allows, until one
// is wanted: alone, or as a second case.
func (s *scout) stumble(v variant, wanted func(input) bool) input {
	const tries, earlyTries = 1500, 30
	top := smallSide
	if needed := (input{v.mistake.Example()}).side(); needed > top {
		top = 2 * needed
	}
	top = min(top, s.trial.MaxSide())
	var previous *solver.Board
	for i := 0; i < tries && s.clock.running(); i++ {
		side := top - s.rng.IntN(2)
		if i < earlyTries {
			side = top - s.rng.IntN((top+1)/2)
		}
		b := s.trial.Random(side)
		if b == nil {
			continue
		}
		if wanted(input{b}) {
			return input{b}
		}
		if pair := (input{previous, b}); previous != nil && s.puzzle.MaxCases > 1 && wanted(pair) {
			return pair
		}
		previous = b
	}
	return nil
}

// drift is for a variant that random boards rarely catch. It starts from a
// board that catches the same mistake, and keeps each random change that still
// does, and that catches this variant once it has begun to.
func (s *scout) drift(v variant) input {
	const tries, enoughChanges = 1500, 60
	b := s.finds[v.mistake]
	if example := v.mistake.Example(); b == nil || !v.fails(input{b}) && v.fails(input{example}) {
		b = example
	}
	if !s.trial.Allows(b) {
		return nil
	}
	caught, changes := v.fails(input{b}), 0
	catchesKin := func(b *solver.Board) bool {
		return slices.ContainsFunc(s.variants, func(kin variant) bool {
			return kin.mistake == v.mistake && kin.fails(input{b})
		})
	}
	for i := 0; i < tries && changes < enoughChanges && s.clock.running(); i++ {
		next := s.mutate(b)
		switch {
		case !s.trial.Allows(next):
		case v.fails(input{next}):
			b, caught, changes = next, true, changes+1
		case !caught && catchesKin(next):
			b = next
		}
	}
	if !caught {
		return nil
	}
	return input{b}
}

func (s *scout) mutate(b *solver.Board) *solver.Board {
	row, col := s.rng.IntN(b.Rows), s.rng.IntN(b.Cols)
	switch s.rng.IntN(10) {
	case 0:
		return transposed(b)
	case 1:
		if max(b.Rows, b.Cols) < smallSide {
			return doubled(b, row, col)
		}
	}
	next := b.Clone()
	for range 1 + s.rng.IntN(2) {
		next.Cells[s.rng.IntN(len(b.Cells))] = b.Cells[s.rng.IntN(len(b.Cells))]
	}
	return next
}
