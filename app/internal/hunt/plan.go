package hunt

import (
	"iter"

	"github.com/pathpad/pathpad/solver"
)

// mediumSide is long enough to stall exponential code, while the input stays
// so small that right code is done at once.
const mediumSide = 40

// plan yields the inputs of a hunt with their stages, without end. The stages
// that catch most come first, and the largest boards within some thirty runs,
// so that even a program that is slow to start meets them.
func (s *scout) plan() iter.Seq2[solver.Text, input] {
	return func(yield func(solver.Text, input) bool) {
		stage := func(name solver.Text, groups iter.Seq[input]) bool {
			for in := range s.packed(groups) {
				if !yield(name, in) {
					return false
				}
			}
			return s.clock.running()
		}
		top, examples := s.trial.MaxSide(), s.examples()
		first := min(1, len(examples))
		goOn := stage(stageExamples, each(examples[:first])) &&
			stage(stageExamples, each(examples[first:])) &&
			stage(stageMistakes, s.witnesses()) &&
			stage(stageEdges, s.extremes(2)) &&
			stage(stageRandom, s.random(6, smallSide)) &&
			(top <= mediumSide || stage(stageLargest, s.extremes(mediumSide)))
		for round := 0; goOn; round++ {
			const largestEvery = 20
			goOn = (round%largestEvery != 0 || stage(stageLargest, s.extremes(top))) &&
				stage(stageMistakes, s.witnesses()) &&
				stage(stageRandom, s.random(10, smallSide)) &&
				stage(stageMistakes, s.witnesses()) &&
				stage(stageEdges, s.extremes(3+round%min(top-1, mediumSide))) &&
				stage(stageMistakes, s.witnesses()) &&
				stage(stageRandom, s.random(4, mediumSide))
		}
	}
}

func each(boards []*solver.Board) iter.Seq[input] {
	return func(yield func(input) bool) {
		for _, b := range boards {
			if !yield(input{b}) {
				return
			}
		}
	}
}

// packed joins groups of boards into inputs of as many cases as the judge allows.
func (s *scout) packed(groups iter.Seq[input]) iter.Seq[input] {
	return func(yield func(input) bool) {
		var in input
		flush := func() bool {
			full := in
			in = nil
			return len(full) == 0 || yield(full)
		}
		for group := range groups {
			if len(in)+len(group) > s.puzzle.MaxCases && !flush() {
				return
			}
			if in = append(in, group...); len(in) >= s.puzzle.MaxCases && !flush() {
				return
			}
		}
		flush()
	}
}

func (s *scout) examples() (boards []*solver.Board) {
	for _, example := range s.puzzle.Examples {
		if b := example.Board(); s.trial.Allows(b) {
			boards = append(boards, b)
		}
	}
	return boards
}

func (s *scout) extremes(side int) iter.Seq[input] { return each(s.trial.Extremes(side)) }

// random yields enough random boards for about so many runs.
func (s *scout) random(runs, longestSide int) iter.Seq[input] {
	return func(yield func(input) bool) {
		top := min(longestSide, s.trial.MaxSide())
		for range runs * max(1, s.puzzle.MaxCases) {
			side := 1 + max(s.rng.IntN(top), s.rng.IntN(top))
			if b := s.trial.Random(side); b != nil && !yield(input{b}) {
				return
			}
		}
	}
}
