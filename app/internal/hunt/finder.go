package hunt

import (
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/pathpad/pathpad/solver"
)

// smallSide is the longest side of a board that a person can check by eye.
const smallSide = 8

// searchTries bounds each search for one input.
const searchTries = 1500

// finder finds inputs worth a run. It works in-process, where a board costs a
// thousandth of a run, and counts its effort so that a seed settles its finds.
type finder struct {
	puzzle   *solver.Puzzle
	trial    trial
	rng      *rand.Rand
	clock    *clock
	variants []variant
	// latest holds the last board found to catch each mistake.
	latest map[*solver.Mistake]*solver.Board
	// misses counts the searches in a row that found nothing to catch a variant.
	misses map[variant]int
	// rare holds the variants that a whole search of random boards has failed to catch.
	rare map[variant]bool
	// mostCells is the size of the largest extreme board, once those have been made.
	mostCells int
	// metLargest is true once the plan has got past the largest boards.
	metLargest bool
}

func newFinder(c *clock, p *solver.Puzzle, small bool, seed uint64) (*finder, error) {
	trial, err := newTrial(p, small, seed)
	if err != nil {
		return nil, err
	}
	return &finder{
		puzzle:   p,
		trial:    trial,
		rng:      rand.New(rand.NewPCG(seed, 1)),
		clock:    c,
		variants: variantsOf(solver.Mistakes(p)),
		latest:   map[*solver.Mistake]*solver.Board{},
		misses:   map[variant]int{},
		rare:     map[variant]bool{},
	}, nil
}

// catchers yields fresh inputs that between them get a wrong answer out of every usual
// variant, and of some others, for which it finds one. Slow mistakes are left to the extremes.
func (f *finder) catchers() iter.Seq[input] {
	const oneOtherIn = 100
	return func(yield func(input) bool) {
		var found []input
		for _, v := range f.variants {
			isWanted := !v.slow && (v.isUsual() || f.rng.IntN(oneOtherIn) == 0)
			if !isWanted || slices.ContainsFunc(found, v.fails) {
				continue
			}
			in := f.catcher(v)
			if in == nil {
				continue
			}
			found = append(found, in)
			if !yield(in) {
				return
			}
		}
	}
}

// catcher returns a fresh input on which a variant fails, or nil.
func (f *finder) catcher(v variant) input {
	const hopeless = 3
	if f.misses[v] >= hopeless {
		return nil
	}
	tries := searchTries
	if f.rare[v] {
		tries = searchTries / 20
	}
	in := f.randomSearch(v.mistake, tries, v.fails)
	if in == nil {
		f.rare[v] = true
		in = f.mutationSearch(v)
	}
	if in == nil {
		f.misses[v]++
		return nil
	}
	f.misses[v] = 0
	f.latest[v.mistake] = in[len(in)-1]
	return in
}

// beginAt has the search for the suspects' catchers begin from a board on which they fail, if it is small.
func (f *finder) beginAt(b *solver.Board, suspects []variant) {
	if max(b.Rows, b.Cols) > smallSide || !f.trial.Allows(b) {
		return
	}
	for _, v := range suspects {
		f.latest[v.mistake] = b
		delete(f.misses, v)
	}
}

// hardBoards lists the small examples of all mistakes, and their mirror images.
func (f *finder) hardBoards() (boards []*solver.Board) {
	for _, v := range firstOfEachMistake(f.variants) {
		example := v.mistake.Example()
		for _, b := range []*solver.Board{example, transposed(example)} {
			isSmall := max(b.Rows, b.Cols) <= smallSide
			if isSmall && f.trial.Allows(b) && !slices.ContainsFunc(boards, b.Equal) {
				boards = append(boards, b)
			}
		}
	}
	return boards
}

// separator returns an input on which variants of two of the suspected mistakes differ, or nil.
func (f *finder) separator(suspects []variant) input {
	var own, rivals []variant
	for _, v := range suspects {
		if v.sameMistake(suspects[0]) {
			own = append(own, v)
		} else {
			rivals = append(rivals, v)
		}
	}
	differ := func(in input) bool {
		output := func(of []variant) string { return of[f.rng.IntN(len(of))].on(in, len(in)-1).Output }
		return output(own) != output(rivals)
	}
	for in := range f.extremes(smallSide) {
		if differ(in) {
			return in
		}
	}
	if in := f.randomSearch(own[0].mistake, searchTries/2, differ); in != nil {
		return in
	}
	// Two rare mistakes differ, if at all, near the boards on which one goes wrong.
	for _, v := range []variant{own[0], rivals[0]} {
		board := f.boardToMutate(v)
		for i := 0; i < searchTries && f.clock.running(); i++ {
			switch next := f.mutate(board); {
			case !f.trial.Allows(next):
			case differ(input{next}):
				return input{next}
			case v.fails(input{next}):
				board = next
			}
		}
	}
	return nil
}

// nearMisses returns about so many small random boards. Where there is a
// budget, each has just enough of it for the variant, or just too little:
// other code is then likeliest to answer otherwise.
func (f *finder) nearMisses(v variant, boards int) []input {
	groups := slices.Collect(f.random(boards, smallSide))
	if !hasBudget(f.puzzle) {
		return groups
	}
	output := func(b *solver.Board) string { return v.on(input{b}, 0).Output }
	for i, in := range groups {
		shortBy := f.rng.IntN(2)
		if b := withBudget(in[0], neededBudget(in[0], output)-shortBy); f.trial.Allows(b) {
			groups[i] = input{b}
		}
	}
	return groups
}

// randomSearch tries random boards, as small as a mistake allows, until one is
// wanted: alone, or as a second case.
func (f *finder) randomSearch(m *solver.Mistake, tries int, wanted func(input) bool) input {
	// The first tries may be smaller. Rare mistakes show sooner on larger boards.
	const earlyTries = 30
	top := smallSide
	if needed := (input{m.Example()}).side(); needed > top {
		top = 2 * needed
	}
	top = min(top, f.trial.MaxSide())
	var previous *solver.Board
	for i := 0; i < tries && f.clock.running(); i++ {
		side := top - f.rng.IntN(2)
		if i < earlyTries {
			side = top - f.rng.IntN((top+1)/2)
		}
		b := f.trial.Random(side)
		if b == nil {
			continue
		}
		if wanted(input{b}) {
			return input{b}
		}
		if previous != nil && f.puzzle.MaxCases > 1 && wanted(input{previous, b}) {
			return input{previous, b}
		}
		previous = b
	}
	return nil
}

// mutationSearch is for a variant that random boards rarely catch. It starts
// from a board that catches the same mistake, and keeps each random change that
// still does, and that catches this variant once it has begun to.
func (f *finder) mutationSearch(v variant) input {
	const enoughChanges = 60
	b := f.boardToMutate(v)
	if !f.trial.Allows(b) {
		return nil
	}
	caught, changes := v.fails(input{b}), 0
	for i := 0; i < searchTries && changes < enoughChanges && f.clock.running(); i++ {
		next := f.mutate(b)
		switch {
		case !f.trial.Allows(next):
		case v.fails(input{next}):
			b, caught = next, true
			changes++
		case !caught && f.catchesAnyVariant(next, v.mistake):
			b = next
		}
	}
	if !caught {
		return nil
	}
	return input{b}
}

// boardToMutate is the latest find for a variant's mistake, unless the example
// catches the variant and that does not.
func (f *finder) boardToMutate(v variant) *solver.Board {
	latest, example := f.latest[v.mistake], v.mistake.Example()
	if latest == nil {
		return example
	}
	if !v.fails(input{latest}) && v.fails(input{example}) {
		return example
	}
	return latest
}

func (f *finder) catchesAnyVariant(b *solver.Board, m *solver.Mistake) bool {
	return slices.ContainsFunc(f.variants, func(v variant) bool { return v.mistake == m && v.isUsual() && v.fails(input{b}) })
}

// mutate returns a copy of a board with a small random change.
func (f *finder) mutate(b *solver.Board) *solver.Board {
	row, col := f.rng.IntN(b.Rows), f.rng.IntN(b.Cols)
	switch kind := f.rng.IntN(10); {
	case kind == 0:
		return transposed(b)
	case kind == 1 && max(b.Rows, b.Cols) < smallSide:
		return doubled(b, row, col)
	}
	next := b.Clone()
	for range 1 + f.rng.IntN(2) {
		next.Cells[f.rng.IntN(len(b.Cells))] = b.Cells[f.rng.IntN(len(b.Cells))]
	}
	return next
}
