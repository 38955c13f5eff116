// Package hunt looks for an input on which a program fails, shrinks it, and
// names the likely mistake. The program is a function, so the command line and
// the page's worker share all of this.
package hunt

import (
	"context"
	"time"

	"github.com/pathpad/pathpad/solver"
)

// Program runs the code on trial once, on input in the judge's format. It keeps
// its own time limit, and returns promptly once ctx is done. An error means
// that the code could not be run at all.
type Program = func(ctx context.Context, input string) (Run, error)

// Run is what one run of a Program did.
type Run struct {
	// Detail says more about a crash or a timeout, such as the error raised.
	Output, Detail string
	Timeout, Crash bool
}

// Verdict is the outcome of a run, or of a hunt.
type Verdict string

// The verdicts.
const (
	Passed  Verdict = "passed"
	Wrong   Verdict = "wrong"
	Timeout Verdict = "timeout"
	Crash   Verdict = "crash"
)

// DefaultTime is how long a hunt takes if its Options do not say.
const DefaultTime = 10 * time.Second

// searchShare is the part of the time in which new inputs are tried. The rest
// is kept for shrinking a late find.
const searchShare = 0.8

// Options steer a hunt.
type Options struct {
	// Seed settles the sequence of inputs; time only settles how far it gets.
	Seed uint64
	// Time bounds the whole hunt.
	Time time.Duration
	// Runs, if positive, ends the search after so many runs without a failure.
	Runs int
	// Small keeps to the limits of the judge's Small variant.
	Small bool
	// Progress, if set, is called before each run.
	Progress func(Progress)
}

// Progress says how far a hunt has got.
type Progress struct {
	// Tried counts boards, of which one run may hold several.
	Tried    int
	Fraction float64
	Stage    solver.Text
}

// Report is the result of a hunt. If it Passed, only Tried and Summary are set.
type Report struct {
	Verdict Verdict
	// Boards are the cases of Input, and Failing indexes the first that failed.
	Boards                       []*solver.Board
	Failing                      int
	Input, Expected, Got, Detail string
	Tried                        int
	// Mistakes holds the IDs of the known mistakes that behave most like this.
	Mistakes []string
	Summary  solver.Text
}

// Hunt tries a program on inputs within the judge's limits until one fails or
// the time is used. Cancelling ctx makes it return what it has.
func Hunt(ctx context.Context, p *solver.Puzzle, program Program, o Options) (Report, error) {
	if o.Time <= 0 {
		o.Time = DefaultTime
	}
	timed, cancel := context.WithTimeout(ctx, o.Time)
	defer cancel()
	s, err := newScout(timed, p, o.Small, o.Seed)
	if err != nil {
		return Report{}, err
	}
	j, began := &judge{program: program, clock: s.clock}, time.Now()
	used := func() float64 { return min(1, float64(time.Since(began))/float64(o.Time)) }
	var stage solver.Text
	if o.Progress != nil {
		j.announce = func() { o.Progress(Progress{Tried: j.boards, Fraction: min(1, used()/searchShare), Stage: stage}) }
	}
	for name, in := range s.plan() {
		if o.Runs > 0 && j.runs >= o.Runs || j.runs > 0 && used() > searchShare {
			break
		}
		stage = name
		result := j.run(in)
		if result == nil {
			break
		}
		if result.verdict != Passed {
			stage = stageShrinking
			result = shrink(j, s, result)
			return failure(j, result, s.variants), nil
		}
	}
	if j.err != nil {
		return Report{}, j.err
	}
	if j.runs == 0 && ctx.Err() == nil {
		return Report{}, &solver.Error{Cause: textNoRunEnded}
	}
	return Report{Verdict: Passed, Tried: j.boards, Summary: passSummary(j, s.trial.MaxSide(), ctx.Err() != nil)}, nil
}

// Try runs a program on one board, which may be outside the judge's limits. It
// refuses a board that the judge's format cannot hold.
func Try(ctx context.Context, b *solver.Board, program Program, earlier ...*solver.Board) (Report, error) {
	solution, err := solver.Solve(b)
	if err != nil {
		return Report{}, err
	}
	if _, lost, _ := solver.Write(solver.Judge, "", b); len(lost) > 0 {
		return Report{}, &solver.Error{Cause: textCannotPass.With(lost[0])}
	}
	j := &judge{program: program, clock: &clock{ctx: ctx}}
	result := j.run(append(input(earlier[:len(earlier):len(earlier)]), b))
	switch {
	case j.err != nil:
		return Report{}, j.err
	case result == nil:
		return Report{Verdict: Passed, Summary: textStoppedAtOnce}, nil
	case result.verdict == Passed:
		return Report{Verdict: Passed, Tried: 1, Summary: textPassedOne.With(solution.Answer)}, nil
	}
	report := failure(j, result, variantsOf(solver.Mistakes(b.Puzzle)))
	if broken := solver.Limits(b, solution); len(broken) > 0 {
		report.Summary = joined(report.Summary, textBeyondLimits.With(broken[0]))
	}
	return report, nil
}

func failure(j *judge, o *outcome, variants []variant) Report {
	return Report{
		Verdict: o.verdict, Boards: o.input, Failing: o.failing(),
		Input: o.input.text(), Expected: joinLines(o.expected), Got: joinLines(o.got), Detail: o.detail,
		Tried: j.boards, Mistakes: likelyMistakes(suspects(variants, o, j.history)), Summary: failureSummary(o),
	}
}
