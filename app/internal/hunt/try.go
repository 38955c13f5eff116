package hunt

import (
	"context"
	"slices"

	"github.com/pathpad/pathpad/solver"
)

// Try runs a program on one board, after any earlier cases of the same input. The
// board may be outside the judge's limits, but is refused if the judge's format
// cannot hold it. If a known mistake fails alike, the program is run on a few
// small boards too before that is named.
func Try(ctx context.Context, b *solver.Board, program Program, earlier ...*solver.Board) (Report, error) {
	solution, err := solver.Solve(b)
	if err != nil {
		return Report{}, err
	}
	if _, lost, _ := solver.Write(solver.Judge, "", b); len(lost) > 0 {
		return Report{}, &solver.Error{Cause: textCannotPass.With(lost[0])}
	}
	b = trial{endsAlike: writesEndsAlike(b.Puzzle)}.asRead(b)
	r := &runner{program: program, clock: &clock{ctx: ctx}}
	result := r.run(slices.Concat(earlier, input{b}))
	switch {
	case r.err != nil:
		return Report{}, r.err
	case result == nil:
		return Report{Verdict: Passed, Summary: textStoppedAtOnce}, nil
	case result.verdict == Passed:
		return Report{Verdict: Passed, Tried: 1, Summary: textPassedOne.With(solution.Answer)}, nil
	}

	f, err := newFinder(ctx, b.Puzzle, false, 0)
	if err != nil {
		return Report{}, err
	}
	confirmed := blame(r, f, result)
	report := failureReport(r, result, confirmed)
	if broken := solver.Limits(b, solution); len(broken) > 0 {
		report.Summary = joined(report.Summary, textBeyondLimits.With(broken[0]))
	}
	return report, nil
}

// blame leaves as the runner's suspects the variants that fail alike, and examines them.
// Where the failure is large, small boards clear most variants before any is run on it.
func blame(r *runner, f *finder, failure *outcome) (confirmed map[*solver.Mistake]bool) {
	if !failure.input.isLarge() {
		r.suspects = reproducing(f.variants, failure)
		return examine(r, f)
	}
	r.suspects = f.variants
	confirmed = examine(r, f)
	unconfirmed := func(v variant) bool { return !confirmed[v.mistake] }
	r.suspects = reproducing(slices.DeleteFunc(slices.Clone(r.suspects), unconfirmed), failure)
	return confirmed
}
