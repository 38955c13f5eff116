package hunt

import (
	"context"
	"slices"

	"github.com/pathpad/pathpad/solver"
)

// Try runs a program on one board, after any earlier cases of the same input. The
// board may be outside the judge's limits, but is refused if the judge's format
// cannot hold it. If a known mistake fails alike, the program is run on a few
// small boards too before that is named. The watch may be nil.
func Try(ctx context.Context, b *solver.Board, program Program, watch Watch, earlier ...*solver.Board) (Report, error) {
	solution, err := solver.Solve(b)
	if err != nil {
		return Report{}, err
	}
	last, err := passable(input{b})
	if err != nil {
		return Report{}, err
	}
	r := &runner{program: program, clock: &clock{ctx: ctx}}
	result := r.runWhole(slices.Concat(earlier, last))
	switch {
	case r.err != nil:
		return Report{}, r.err
	case result == nil:
		return Report{Verdict: Passed, Summary: textStoppedAtOnce}, nil
	case result.verdict == Passed:
		return Report{Verdict: Passed, Tried: 1, Summary: textPassedOne.With(solution.Answer), Printed: result.printed}, nil
	}

	f, err := newFinder(r.clock, b.Puzzle, false, 0)
	if err != nil {
		return Report{}, err
	}
	testConstancy(r, f)
	confirmed := examine(r, f, result)
	report := failureReport(r, result, confirmed)
	report.Culprit = findCulprit(ctx, watch, result)
	return report, nil
}
