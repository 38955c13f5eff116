package hunt

import (
	"iter"
	"time"

	"github.com/pathpad/pathpad/solver"
)

// searchShare is the part of the time in which new inputs are tried. The rest
// is kept for shrinking a late find.
const searchShare = 0.8

// search returns the first run that fails, or nil if none does in time.
func (h *hunter) search() *outcome {
	for stage, in := range h.inputs() {
		if h.isKnownToRunOut(in) {
			continue
		}
		h.stage = stage
		o := h.runner.runWhole(in)
		if o == nil {
			return nil
		}
		if failure := h.judge(o); failure != nil {
			return failure
		}
	}
	return nil
}

// inputs yields the visitor's tests, and then the plan for as long as the hunt lasts.
// If that is too short for the slowest boards, a few of those come last, so that slow code cannot pass.
func (h *hunter) inputs() iter.Seq2[solver.Text, input] {
	return func(yield func(solver.Text, input) bool) {
		for _, in := range h.tests {
			if !yield(stageTests, in) {
				return
			}
		}
		planned := 0
		for stage, in := range h.finder.plan() {
			if !yield(stage, in) {
				return
			}
			planned++
			if planned == h.options.Runs {
				return
			}
			if h.searchTimeUsed() >= 1 {
				break
			}
		}
		if h.finder.metLargest || h.runner.clock.ctx.Err() != nil {
			return
		}
		for in := range h.finder.packed(h.finder.slowest()) {
			if !yield(stageLargest, in) {
				return
			}
		}
	}
}

// judge returns the failure that a run stands for, or nil.
func (h *hunter) judge(o *outcome) *outcome {
	if o.verdict == Passed {
		return nil
	}
	if !o.isCostly() {
		return o
	}
	h.stage = stageTiming
	c := climbTo(h.runner, h.finder, o)
	if c.excused {
		h.runner.forget(o)
		h.excused = c.growth
		return nil
	}
	h.growth = c.growth
	o.explodes = !c.growth.isSudden() && c.growth.finalPower() >= explosivePower
	return c.failure
}

// isKnownToRunOut reports whether code that has been excused a timeout would come near another.
func (h *hunter) isKnownToRunOut(in input) bool {
	if h.excused == nil {
		return false
	}
	finished := h.excused[:len(h.excused)-1]
	return finished.timeFor(in) >= in.timeNeeded()/4
}

// searchTimeUsed is the part that is gone of the time for new inputs.
func (h *hunter) searchTimeUsed() float64 {
	return min(1, float64(time.Since(h.began))/(searchShare*float64(h.options.Time)))
}

// passesSmall reports whether code that has failed beyond the judge's Small limits comes through a short hunt within them.
func (h *hunter) passesSmall() bool {
	const fewestRuns, mostRuns = 12, 60
	if h.options.Small {
		return false
	}
	f, err := newFinder(h.runner.clock, h.finder.puzzle, true, h.options.Seed)
	if err != nil {
		return false // the judge has no Small variant
	}
	for _, o := range h.runner.history {
		if o.verdict != Passed && o.input.side() <= f.trial.MaxSide() {
			return false
		}
	}
	h.stage = stageSmall
	h.runner.clock.leave(h.options.Time / 2)
	runs := 0
	for _, in := range f.plan() {
		o := h.runner.run(in)
		if o == nil || runs == mostRuns {
			break
		}
		if o.verdict != Passed {
			return false
		}
		runs++
	}
	return runs >= fewestRuns
}
