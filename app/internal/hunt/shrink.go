package hunt

import (
	"slices"
)

const (
	maxShrinkRuns = 400
	// maxShrinkTimeouts is low because each costs a whole time limit.
	maxShrinkTimeouts = 2
	maxGuides         = 3
)

// shrinker spends runs on finding a smaller input with the same wrong answer or crash.
type shrinker struct {
	runner *runner
	finder *finder
	best   *outcome
	// tried holds the inputs that have been run, as text.
	tried    map[string]bool
	timeouts int
}

func shrink(r *runner, f *finder, failure *outcome) *outcome {
	s := &shrinker{runner: r, finder: f, best: failure, tried: map[string]bool{}}
	s.keepFailingCase()
	guided := s.followGuides()
	s.minimise()
	if !guided {
		s.leaveDeadEnd()
	}
	return s.best
}

func (s *shrinker) canRun() bool {
	withinBudget := len(s.tried) < maxShrinkRuns && s.timeouts < maxShrinkTimeouts
	return withinBudget && s.runner.canRun()
}

// adopt runs an input, and makes it the best if it has the same verdict. It runs
// none twice, and none that it cannot afford.
func (s *shrinker) adopt(in input) bool {
	text := in.text()
	if s.tried[text] || !s.canRun() {
		return false
	}
	s.tried[text] = true
	o := s.runner.run(in)
	if o == nil {
		return false
	}
	if o.verdict == Timeout {
		s.timeouts++
	}
	if o.verdict != s.best.verdict {
		return false
	}
	s.best = o
	return true
}

// keepFailingCase tries the case that failed alone, and then with those before it.
func (s *shrinker) keepFailingCase() {
	in, i := s.best.input, s.best.failing()
	if len(in) > 1 && !s.adopt(input{in[i]}) {
		s.adopt(in[:i+1])
	}
}

func (s *shrinker) minimise() {
	newMinimiser(s.finder, s.adopt, s.canRun).minimise(s.best.input)
}

// followGuides shrinks the input in-process for variants that fail alike on it,
// so that one run confirms what would take hundreds to find. A variant that is
// no suspect may still be near enough to the code to guide.
func (s *shrinker) followGuides() (guided bool) {
	guides := firstOfEachMistake(s.runner.suspects)
	if !s.best.input.isLarge() {
		others := slices.DeleteFunc(slices.Clone(s.finder.variants), func(v variant) bool { return !v.isUsual() || slices.Contains(guides, v) })
		guides = append(guides, reproducing(others, s.best)...)
	}
	return slices.ContainsFunc(guides[:min(len(guides), maxGuides)], s.follow)
}

// follow reports whether the best input is now as small as a guide can make it.
func (s *shrinker) follow(guide variant) bool {
	verdict := guide.verdict(s.best.input)
	failsAlike := func(in input) bool { return guide.verdict(in) == verdict }
	proposal := newMinimiser(s.finder, failsAlike, s.runner.clock.running).minimise(s.best.input)

	example := input{guide.mistake.Example()}
	exampleIsBetter := example.side() < proposal.side() && smaller(example, proposal)
	exampleFits := s.finder.trial.Allows(example[0]) && failsAlike(example)
	if exampleIsBetter && exampleFits && s.adopt(example) {
		return true
	}
	if smaller(proposal, s.best.input) {
		return s.adopt(proposal)
	}
	return slices.Contains(s.runner.suspects, guide)
}

// leaveDeadEnd is for a large board that no edit makes smaller. It takes any
// change that still fails, then cuts again.
func (s *shrinker) leaveDeadEnd() {
	const tries = 60
	for range tries {
		before := s.best
		isOneLargeBoard := len(before.input) == 1 && before.input.side() > smallSide
		if !isOneLargeBoard || !s.canRun() {
			return
		}
		changed := s.finder.mutate(before.input[0])
		if !s.finder.trial.Allows(changed) || !s.adopt(input{changed}) {
			continue
		}
		s.minimise()
		if !smaller(s.best.input, before.input) {
			s.best = before
		}
	}
}
