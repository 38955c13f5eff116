package hunt

import (
	"slices"

	"github.com/pathpad/pathpad/solver"
)

const (
	// testsToConfirm is how often the program must fail just as a variant does,
	// on inputs made to catch that variant.
	testsToConfirm = 6
	// maxSeparations bounds the runs that tell two confirmed mistakes apart.
	maxSeparations = 6
)

// examiner tries to clear the suspects. One failure fits several mistakes, and
// where the output is a yes or a no it fits many that the code does not have.
type examiner struct {
	runner *runner
	finder *finder
	// tests counts the tests that each suspect has come through.
	tests     map[variant]int
	confirmed map[*solver.Mistake]bool
	// mirror is the mirror image of the last catcher, if that has not been used.
	mirror *solver.Board
}

// examine returns the mistakes of which a suspect came through all its tests.
// Those that there was no time to test are not among them.
func examine(r *runner, f *finder) (confirmed map[*solver.Mistake]bool) {
	e := &examiner{runner: r, finder: f, tests: map[variant]int{}, confirmed: map[*solver.Mistake]bool{}}
	unconfirmed := func(v variant) bool { return !e.confirmed[v.mistake] }
	for r.canRun() {
		i := slices.IndexFunc(r.suspects, unconfirmed)
		if i < 0 {
			break
		}
		if v := r.suspects[i]; v.slow {
			e.testSlow(v)
		} else {
			e.test(v)
		}
	}
	e.separate()
	return e.confirmed
}

// test runs boards on which a suspect fails, to see that the program fails
// alike, and random ones, to see that it has no other fault.
func (e *examiner) test(v variant) {
	half := max(1, e.finder.casesPerRun()/2)
	var catchers []input
	for range half {
		catchers = append(catchers, e.catcher(v))
	}
	if !e.survives(v, slices.Concat(catchers, e.finder.nearMisses(v, half))) {
		return
	}
	for _, suspect := range e.runner.suspects {
		if suspect == v || slices.ContainsFunc(catchers, suspect.fails) {
			e.tests[suspect]++
		}
		if e.tests[suspect] >= testsToConfirm {
			e.confirmed[suspect.mistake] = true
		}
	}
}

// catcher returns an input on which a suspect fails, or nil. Where it can, every
// other one mirrors the one before: that costs no search, and shows up code that
// shares the mistake along one axis only.
func (e *examiner) catcher(v variant) input {
	mirror := e.mirror
	e.mirror = nil
	if mirror != nil && e.finder.trial.Allows(mirror) && v.fails(input{mirror}) {
		return input{mirror}
	}
	in := e.finder.catcher(v)
	if len(in) == 1 {
		e.mirror = transposed(in[0])
	}
	return in
}

// testSlow runs boards on which a slow suspect is quick. One on which it is slow
// would cost a whole time limit, and any other slow code would fail it too.
func (e *examiner) testSlow(v variant) {
	side := min(mediumSide, e.finder.trial.MaxSide())
	quick := slices.DeleteFunc(slices.Collect(e.finder.extremes(side)), v.fails)
	if e.survives(v, quick) {
		e.confirmed[v.mistake] = true
	}
}

// survives reports whether a suspect still is one after all of some boards have been run.
func (e *examiner) survives(v variant, groups []input) bool {
	for in := range e.finder.packed(slices.Values(groups)) {
		if e.runner.run(in) == nil || !slices.Contains(e.runner.suspects, v) {
			return false
		}
	}
	return true
}

// separate runs inputs on which two suspected mistakes differ, which clears at least one.
func (e *examiner) separate() {
	for range maxSeparations {
		rivals := firstOfEachMistake(e.runner.suspects)
		if len(rivals) < 2 {
			return
		}
		// Some mistakes fail on nearly the same boards, and then both are named.
		in := e.finder.separator(rivals[0], rivals[1])
		if in == nil || e.runner.run(in) == nil {
			return
		}
	}
}
