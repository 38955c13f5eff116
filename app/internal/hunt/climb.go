package hunt

import (
	"math"
	"slices"

	"github.com/pathpad/pathpad/solver"
)

// climb is what came of timing the code on ever larger boards, shaped like one on which it ran out.
// Each timeout costs a whole limit, so this finds a smaller input at the price of only one more.
type climb struct {
	// failure is nil if the code is excused, or if it got through the same input on a second try.
	failure *outcome
	// growth ends with the run that ran out. It is empty if the code failed in some other way.
	growth growth
	// excused is true where the code's time grows as that of right code does.
	excused bool
}

// climbTo climbs towards an input on which the code ran out.
func climbTo(r *runner, f *finder, top *outcome) climb {
	shape := top.input
	var passed growth
	for side := 1; side < shape.side(); side = nextSide(side) {
		in := f.scaled(shape, side)
		if in == nil {
			continue
		}
		o := r.measure(in)
		if o == nil || o.verdict != Passed {
			return endClimb(r, top, passed, o)
		}
		passed = append(passed, o)
		if passed.excuses(top) {
			return climb{growth: append(passed, top), excused: true}
		}
		if len(shape) > 1 && passed.isMeasurable(o) {
			i, alone := slowestCase(r, o)
			if alone == nil || alone.verdict != Passed {
				return endClimb(r, top, passed[:len(passed)-1], alone)
			}
			shape, passed[len(passed)-1] = input{shape[i]}, alone
		}
	}
	// One timeout alone may be a stall of the machine.
	again := r.measure(shape)
	if again != nil && again.verdict == Passed && len(shape) < len(top.input) {
		again = r.measure(top.input)
	}
	return endClimb(r, top, passed, again)
}

// endClimb concludes from a climb's last run, which is nil if the hunt was stopped.
func endClimb(r *runner, top *outcome, passed growth, last *outcome) climb {
	switch {
	case last == nil:
		return climb{failure: top}
	case last.verdict == Passed:
		r.forget(top)
		return climb{}
	case last.ranOut():
		return climb{failure: last, growth: append(passed, last)}
	}
	r.forget(top)
	r.remember(last)
	return climb{failure: last}
}

// nextSide takes short steps among small boards, where exponential code runs out.
func nextSide(side int) int {
	if side < mediumSide {
		return max(side+1, side*5/4)
	}
	return side * 8 / 5
}

// slowestCase runs each case of an input alone. It ends early with a run that does not pass.
func slowestCase(r *runner, all *outcome) (index int, slowest *outcome) {
	for i, b := range all.input {
		o := r.measure(input{b})
		if o == nil || o.verdict != Passed {
			return i, o
		}
		if slowest == nil || o.took > slowest.took {
			index, slowest = i, o
		}
	}
	return index, slowest
}

// scaled returns an input like this one with no side longer than so much, or nil if the judge seems to have none.
func (f *finder) scaled(in input, side int) (scaled input) {
	for _, b := range in {
		like := f.cropped(b, side)
		if like == nil {
			like = mostAlike(b, f.trial.Extremes(side))
		}
		if like == nil {
			return nil
		}
		scaled = append(scaled, like)
	}
	return scaled
}

// cropped drops lines from within a board, so that both its corners stay as they are. It
// returns nil if that leaves no board that the judge allows.
func (f *finder) cropped(b *solver.Board, side int) *solver.Board {
	for _, kept := range []int{side / 2, side/2 + 1, side - 1, 1} {
		gap := func(lines int) span { return span{min(kept, side), min(kept, side) + max(0, lines-side)} }
		if next := without(b, gap(b.Rows), gap(b.Cols)); f.trial.Allows(next) {
			return next
		}
	}
	return nil
}

// mostAlike returns the board that is nearest to b in its shape and in how full it is, or nil if there is none.
func mostAlike(b *solver.Board, boards []*solver.Board) *solver.Board {
	if len(boards) == 0 {
		return nil
	}
	shape := func(b *solver.Board) float64 { return float64(b.Rows) / float64(b.Rows+b.Cols) }
	fullness := func(b *solver.Board) float64 { return float64(cellWeights(b)) / float64(len(b.Cells)) }
	var distances []float64
	for _, other := range boards {
		distances = append(distances, math.Abs(shape(b)-shape(other))+math.Abs(fullness(b)-fullness(other)))
	}
	return boards[slices.Index(distances, slices.Min(distances))]
}
