package hunt

import (
	"slices"

	"github.com/pathpad/pathpad/solver"
)

const (
	maxShrinkRuns = 400
	// maxShrinkTimeouts is low because each costs a whole time limit.
	maxShrinkTimeouts = 2
	maxGuides         = 3
)

// shrinker looks for a smaller input with the same verdict.
type shrinker struct {
	judge *judge
	scout *scout
	best  *outcome
	// tried holds the inputs that have been run, as text.
	tried    map[string]bool
	timeouts int
	square   bool
}

func shrink(j *judge, s *scout, failure *outcome) *outcome {
	k := &shrinker{judge: j, scout: s, best: failure, tried: map[string]bool{}}
	oblong, _ := solver.NewBoard(s.puzzle, 4, 5)
	k.square = !s.trial.Allows(oblong)

	if in := failure.input; len(in) > 1 && failure.verdict != Timeout {
		_ = k.fails(input{in[failure.failing()]}) || k.fails(in[:failure.failing()+1])
	}
	explained := k.followSuspects()
	if explained && failure.verdict == Timeout {
		return k.best
	}
	if failure.verdict == Wrong {
		k.crossExamine()
	}
	k.minimise(k.best.input, k.fails, k.canRun)
	if k.best.input.side() > smallSide && !explained {
		k.shake()
	}
	return k.best
}

func (k *shrinker) canRun() bool {
	return len(k.tried) < maxShrinkRuns && k.timeouts < maxShrinkTimeouts && k.judge.err == nil &&
		k.judge.clock.running() && (k.best.verdict != Timeout || k.judge.clock.has(k.best.took))
}

// run returns nil for an input that it has run before, or cannot afford to.
func (k *shrinker) run(in input) *outcome {
	text := in.text()
	if k.tried[text] || !k.canRun() {
		return nil
	}
	k.tried[text] = true
	o := k.judge.run(in)
	if o != nil && o.verdict == Timeout {
		k.timeouts++
	}
	return o
}

// fails runs an input, and makes it the best if it has the same verdict.
func (k *shrinker) fails(in input) bool {
	o := k.run(in)
	if o == nil || o.verdict != k.best.verdict {
		return false
	}
	k.best = o
	return true
}

// followSuspects shrinks the input in-process for mistakes that fail alike on
// it, so that one run confirms what would take hundreds to find.
func (k *shrinker) followSuspects() (confirmed bool) {
	found := suspects(k.scout.variants, k.best, k.judge.history)
	for _, s := range found[:min(len(found), maxGuides)] {
		verdict := s.verdict(k.best.input)
		failsAlike := func(in input) bool { return s.verdict(in) == verdict }
		proposal := k.minimise(k.best.input, failsAlike, k.judge.clock.running)
		if example := (input{s.mistake.Example()}); example.side() < proposal.side() && smaller(example, proposal) &&
			k.scout.trial.Allows(example[0]) && failsAlike(example) && k.fails(example) {
			return true
		}
		if smaller(proposal, k.best.input) && k.fails(proposal) || !smaller(proposal, k.best.input) && s.likeness > likely {
			return true
		}
	}
	return false
}

// shake tries to get a large board out of a dead end: it takes any change that
// still fails, then cuts again.
func (k *shrinker) shake() {
	const tries = 60
	for i := 0; i < tries && k.canRun() && len(k.best.input) == 1 && k.best.input.side() > smallSide; i++ {
		before := k.best
		if b := k.scout.mutate(before.input[0]); k.scout.trial.Allows(b) && k.fails(input{b}) {
			if k.minimise(k.best.input, k.fails, k.canRun); !smaller(k.best.input, before.input) {
				k.best = before
			}
		}
	}
}

// minimise drops cases, lines and values for as long as the input still fails.
func (k *shrinker) minimise(in input, fails func(input) bool, goOn func() bool) input {
	passes := []func(*solver.Board) []edit{
		paramLowerings,
		func(b *solver.Board) []edit { return refitted(b, cuts(b, k.square)) },
		func(b *solver.Board) []edit { return refitted(b, lowerings(b)) },
	}
	for before := input(nil); before == nil || smaller(in, before); {
		before = in
		in = fewerCases(in, fails)
		for _, pass := range passes {
			for i := range in {
				in = k.applyEdits(in, i, pass, fails, goOn)
			}
		}
	}
	return in
}

func fewerCases(in input, fails func(input) bool) input {
	for size := len(in) / 2; size > 0; size /= 2 {
		for from := 0; from+size <= len(in) && size < len(in); {
			if rest := slices.Concat(in[:from], in[from+size:]); fails(rest) {
				in = rest
			} else {
				from += size
			}
		}
	}
	return in
}

// applyEdits goes once through the edits for case i. After one that works it
// stays at that place in the new list, as the bolder ones have just failed.
func (k *shrinker) applyEdits(in input, i int, list func(*solver.Board) []edit, fails func(input) bool, goOn func() bool) input {
	edits := list(in[i])
	for n := 0; n < len(edits) && goOn(); {
		next := slices.Clone(in)
		next[i] = edits[n]()
		if smaller(next, in) && k.scout.trial.Allows(next[i]) && fails(next) {
			in, edits = next, list(next[i])
		} else {
			n++
		}
	}
	return in
}

// smaller orders inputs by cases, then cells, then values, then parameters.
func smaller(a, b input) bool {
	weigh := func(in input) []int {
		weight := []int{len(in), in.cells(), 0, 0}
		for _, b := range in {
			for _, v := range b.Cells {
				weight[2] += int(v)
			}
			for _, v := range b.Params {
				weight[3] += v
			}
		}
		return weight
	}
	return slices.Compare(weigh(a), weigh(b)) < 0
}
