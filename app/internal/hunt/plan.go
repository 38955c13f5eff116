package hunt

import (
	"iter"
	"slices"

	"github.com/pathpad/pathpad/solver"
)

// mediumSide is long enough to stall exponential code, while the input stays
// so small that right code is done at once.
const mediumSide = 40

// stage is a named part of a hunt. Its groups of boards are made as they are needed.
type stage struct {
	name   solver.Text
	groups iter.Seq[input]
}

// plan yields the inputs of a hunt with the names of their stages, without end.
func (f *finder) plan() iter.Seq2[solver.Text, input] {
	return func(yield func(solver.Text, input) bool) {
		stages := f.opening()
		for round := 0; ; round++ {
			for _, s := range stages {
				for in := range f.packed(s.groups) {
					if !yield(s.name, in) {
						return
					}
				}
				if !f.clock.running() {
					return
				}
			}
			f.metLargest = round > 0
			stages = f.round(round)
		}
	}
}

// opening puts the stages that catch most first, and is over within some sixty
// runs, so that even a program that is slow to start meets the largest boards.
func (f *finder) opening() []stage {
	examples := f.examples()
	first := min(1, len(examples))
	stages := []stage{
		{stageExamples, each(examples[:first])},
		{stageExamples, each(examples[first:])},
		{stageMistakes, f.catchers()},
		{stageEdges, f.smallest()},
		{stageRandom, f.random(6*f.casesPerRun(), smallSide)},
	}
	if f.trial.MaxSide() > mediumSide {
		stages = append(stages, stage{stageLargest, f.extremes(mediumSide)})
	}
	return stages
}

// round lists the stages of the n-th round after the opening.
func (f *finder) round(n int) (stages []stage) {
	const largestEvery = 20
	top := f.trial.MaxSide()
	if n%largestEvery == 0 {
		stages = append(stages, stage{stageLargest, f.extremes(top)})
	}
	return append(stages,
		stage{stageMistakes, f.catchers()},
		stage{stageRandom, f.random(10*f.casesPerRun(), smallSide)},
		stage{stageMistakes, f.catchers()},
		stage{stageEdges, f.extremes(3 + n%min(top-1, mediumSide))},
		stage{stageMistakes, f.catchers()},
		stage{stageRandom, f.random(4*f.casesPerRun(), mediumSide)},
	)
}

func (f *finder) casesPerRun() int { return max(1, f.puzzle.MaxCases) }

// packed joins groups of boards into inputs of as many cases as the judge allows.
func (f *finder) packed(groups iter.Seq[input]) iter.Seq[input] {
	return func(yield func(input) bool) {
		var in input
		flush := func() bool {
			full := in
			in = nil
			return len(full) == 0 || yield(full)
		}
		for group := range groups {
			if len(in)+len(group) > f.casesPerRun() && !flush() {
				return
			}
			in = append(in, group...)
			if len(in) >= f.casesPerRun() && !flush() {
				return
			}
		}
		flush()
	}
}

// each yields every board as a group of its own.
func each(boards []*solver.Board) iter.Seq[input] {
	return func(yield func(input) bool) {
		for _, b := range boards {
			if !yield(input{b}) {
				return
			}
		}
	}
}

func (f *finder) examples() (boards []*solver.Board) {
	for _, example := range f.puzzle.Examples {
		if b := example.Board(); f.trial.Allows(b) {
			boards = append(boards, b)
		}
	}
	return boards
}

func (f *finder) extremes(side int) iter.Seq[input] {
	return func(yield func(input) bool) {
		boards := f.trial.Extremes(side)
		if side == f.trial.MaxSide() {
			for _, b := range boards {
				f.mostCells = max(f.mostCells, len(b.Cells))
			}
		}
		each(boards)(yield)
	}
}

// smallest yields the edge cases of the two shortest sides that the judge has.
func (f *finder) smallest() iter.Seq[input] {
	return func(yield func(input) bool) {
		var boards []*solver.Board
		for side, found := 1, 0; side <= smallSide && found < 2; side++ {
			extremes := f.trial.Extremes(side)
			if len(extremes) > 0 {
				found++
			}
			boards = append(boards, extremes...)
		}
		each(boards)(yield)
	}
}

// slowest yields the few boards that slow code is least likely to get through.
func (f *finder) slowest() iter.Seq[input] {
	return func(yield func(input) bool) {
		last := func(n, side int) []input {
			all := slices.Collect(f.extremes(side))
			return all[max(0, len(all)-n):]
		}
		top := f.trial.MaxSide()
		for _, in := range last(3, min(top, mediumSide)) {
			if !yield(in) {
				return
			}
		}
		if top > mediumSide {
			slices.Values(last(1, top))(yield)
		}
	}
}

// isLargest reports whether the judge has no larger board. That need not be a square.
func (f *finder) isLargest(b *solver.Board) bool {
	if f.mostCells > 0 {
		return len(b.Cells) >= f.mostCells
	}
	return min(b.Rows, b.Cols) >= f.trial.MaxSide()
}

// random yields about so many random boards, more of them large than small.
func (f *finder) random(boards, longestSide int) iter.Seq[input] {
	return func(yield func(input) bool) {
		top := min(longestSide, f.trial.MaxSide())
		for range boards {
			side := 1 + max(f.rng.IntN(top), f.rng.IntN(top))
			if b := f.trial.Random(side); b != nil && !yield(input{b}) {
				return
			}
		}
	}
}
