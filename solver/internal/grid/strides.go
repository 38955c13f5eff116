package grid

import (
	"slices"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// stride is one way to go on from a label: a move or, where runs are limited, a
// whole run. The search therefore needs no lane for the length of a run.
type stride struct {
	puzzle.Cell
	// turn is the price of turning this way, and jumps is 1 for a jump.
	turn  uint64
	jumps int16
	// course is the one that it leads to.
	course uint8
	// bit stands for its place in Words.Steps.
	bit uint16
}

// turning holds what it costs to go each way, or forbidden.
type turning [len(compass)]int64

const forbidden = -1

// turningAfter asks the rules how a walker may go on.
func turningAfter(r *Rules, w Walker) (costs turning) {
	for d := range r.Directions.All {
		m := Move{To: w}
		r.steer(&m, &w, d)
		costs[d] = m.Cost
		if m.Refused != puzzle.Allowed {
			costs[d] = forbidden
		}
	}
	return costs
}

// planStrides lists the strides of each course; a start has course 0. Headings
// that go on alike share a course, as the two along an axis may.
func (e *astar) planStrides() {
	r := e.rules
	turnings := append(make([]turning, 0, len(e.strides)), turningAfter(r, Walker{Heading: r.Facing}))
	// A step back, with nothing fetched and no run to mend, costs more than any turn would have.
	neverGoesBack := r.Items == 0 && r.MaxRun == 0 && r.Gait == Walking
	var courseAfter [len(compass)]uint8
	for d := range r.Directions.All {
		costs := turningAfter(r, Walker{Heading: d, Run: r.MaxRun})
		if neverGoesBack && r.KeepsHeading() {
			costs[d.Opposite()] = forbidden
		}
		if !slices.Contains(turnings, costs) {
			turnings = append(turnings, costs)
		}
		courseAfter[d] = uint8(slices.Index(turnings, costs))
	}
	e.courses, e.jumpStrides = len(turnings), one(r.Jumps > 0)*len(KnightSteps)
	for course, costs := range turnings {
		strides, bit := e.strides[course][:0], uint16(1)
		for d := range r.Directions.All {
			if costs[d] != forbidden {
				strides = append(strides, stride{Cell: d.Step(), turn: e.priceOf(costs[d]), course: courseAfter[d], bit: bit})
			}
			bit <<= 1
		}
		if r.Gait == Leaping || r.Jumps > 0 {
			for i, step := range KnightSteps {
				strides = append(strides, stride{Cell: step, jumps: int16(min(r.Jumps, 1)), bit: bit << i})
			}
		}
		e.strides[course] = strides
	}
}
