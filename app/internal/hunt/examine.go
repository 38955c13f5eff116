package hunt

import (
	"slices"
	"time"

	"github.com/pathpad/pathpad/solver"
)

const (
	// testsToConfirm is how often the program must fail just as a variant does,
	// on inputs made to catch that variant.
	testsToConfirm = 6
	// furtherTests are added where there is time.
	furtherTests = 10
	// maxSeparations bounds the runs that tell confirmed mistakes apart.
	maxSeparations = 12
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

// examine leaves as the runner's suspects the variants that do just as the code does, and returns
// the mistakes of which one came through all its tests. Those that there was no time to test are not among them.
func examine(r *runner, f *finder, failure *outcome) (confirmed map[*solver.Mistake]bool) {
	r.suspect(f.variants)
	f.beginAt(failure.input[failure.failing()], r.suspects)
	e := &examiner{runner: r, finder: f, tests: map[variant]int{}, confirmed: map[*solver.Mistake]bool{}}
	e.confirm()
	e.separate()
	e.crossExamine()
	r.suspects = firstFewOfEachMistake(r.suspects)
	if failure.input.isLarge() {
		r.suspects = reproducingLarge(r.suspects, failure)
	}
	return e.confirmed
}

// confirm tests each suspected mistake until it is cleared or confirmed.
func (e *examiner) confirm() {
	unconfirmed := func(v variant) bool { return !e.confirmed[v.mistake] }
	for e.runner.canRun() {
		i := slices.IndexFunc(e.runner.suspects, unconfirmed)
		if i < 0 {
			return
		}
		if v := e.runner.suspects[i]; v.slow {
			e.testSlow(v)
		} else {
			e.test(v)
		}
	}
}

// test runs boards on which a suspect fails, to see that the program fails
// alike, and random ones, to see that it has no other fault.
func (e *examiner) test(v variant) {
	half := max(1, e.finder.casesPerRun()/2)
	var catchers []input
	for range half {
		if in := e.catcher(v); in != nil {
			catchers = append(catchers, in)
		}
	}
	if catchers == nil && !e.confirmed[v.mistake] {
		e.runner.clear(v) // nothing could show that the code has it
		return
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

// crossExamine spends up to a third of the time left on code that may be merely like a suspect.
// Such code most often differs from it on the boards where other mistakes show.
func (e *examiner) crossExamine() {
	until := time.Now().Add(e.runner.clock.left() / 3)
	goesOn := func() bool {
		hasSuspect := len(e.runner.suspects) > 0 && !e.runner.suspects[0].slow
		return hasSuspect && e.runner.canRun() && time.Now().Before(until)
	}
	for in := range e.finder.packed(each(e.finder.hardBoards())) {
		if !goesOn() {
			return
		}
		e.runner.run(in)
	}
	for i := 0; i < furtherTests && goesOn(); i++ {
		e.test(e.runner.suspects[0])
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

// separate runs inputs on which the suspects of different mistakes differ. Each clears at least one.
func (e *examiner) separate() {
	for range maxSeparations {
		if len(firstOfEachMistake(e.runner.suspects)) < 2 {
			return
		}
		in := e.finder.separator(e.runner.suspects)
		if in == nil || e.runner.run(in) == nil {
			return
		}
	}
}

// blamed returns the mistakes that the code may have: none unless one is confirmed, and
// several where no board has told them apart.
func blamed(suspects []variant, confirmed map[*solver.Mistake]bool) (mistakes []*solver.Mistake) {
	for _, v := range firstOfEachMistake(suspects) {
		mistakes = append(mistakes, v.mistake)
	}
	if !slices.ContainsFunc(mistakes, func(m *solver.Mistake) bool { return confirmed[m] }) {
		return nil
	}
	return mistakes
}
