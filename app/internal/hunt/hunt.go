// Package hunt looks for an input on which a program fails, shrinks it, and
// names the likely mistake. The program is a function, so the command line and
// the page's worker share all of this.
package hunt

import (
	"context"
	"time"

	"github.com/pathpad/pathpad/app/internal/culprit"
	"github.com/pathpad/pathpad/solver"
)

// Program runs the code under test once, on input in the judge's format. It keeps
// its own time limit, of at least TimeNeeded, and returns promptly once ctx is done.
// An error means that the code could not be run at all.
type Program = func(ctx context.Context, input string) (Run, error)

// Run is what one run of a Program did.
type Run struct {
	// Detail says more about a crash or a timeout, such as the error raised.
	Output, Detail string
	Timeout, Crash bool
	// Printed is what the code printed beside its answer: all of it where a function
	// is called, and otherwise its standard error.
	Printed string
	// Line is where a crash was raised, from 1, or 0 if that is not known.
	Line int
	// Took is the time of the code itself, or 0 where the Program does not measure it.
	Took time.Duration
}

// Watch runs the code once more, and returns the trace of its tables that package
// culprit reads. It is "" where the code cannot be watched.
type Watch = func(ctx context.Context, input string) (trace string)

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
	// Tests are inputs in the judge's format, which are run first.
	Tests []string
	// Watch, if set, is how a wrong answer gets its Culprit.
	Watch Watch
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

// Report is the result of a hunt. If it Passed, only Tried and Summary are set,
// and by Try, Printed.
type Report struct {
	Verdict Verdict
	// Boards are the cases of Input, and Failing indexes the first that failed.
	Boards                       []*solver.Board
	Failing                      int
	Input, Expected, Got, Detail string
	Tried                        int
	// Mistakes holds the IDs of the known mistakes of which some variant did just
	// as the code did, on Input and in every other run.
	Mistakes []string
	Summary  solver.Text
	// Printed and Line are those of the run on Input.
	Printed string
	Line    int
	// Culprit is the first wrong cell of the failing board, or nil if none is known.
	Culprit *culprit.Culprit
	// Growth is how the time of slow code grows, from the smallest board to the largest.
	Growth []Timing
}

// Timing is how long the code took on a board of some size.
type Timing struct {
	Rows, Cols int
	Took       time.Duration
	// Unfinished is true where the run was stopped after that time.
	Unfinished bool
}

// Hunt tries a program on inputs within the judge's limits until one fails or
// the time is used. Cancelling ctx makes it return what it has.
func Hunt(ctx context.Context, p *solver.Puzzle, program Program, o Options) (Report, error) {
	if o.Time <= 0 {
		o.Time = DefaultTime
	}
	timed, cancel := context.WithTimeout(ctx, o.Time)
	defer cancel()
	f, err := newFinder(timed, p, o.Small, o.Seed)
	if err != nil {
		return Report{}, err
	}
	tests, err := readTests(p, o.Tests)
	if err != nil {
		return Report{}, err
	}
	h := &hunter{options: o, tests: tests, finder: f, began: time.Now()}
	h.runner = &runner{program: program, clock: f.clock, announce: h.announce, suspects: f.variants}

	if failure := h.search(); failure != nil {
		h.stage = stageExamining
		confirmed := examine(h.runner, f)
		h.stage = stageShrinking
		failure = shrink(h.runner, f, failure)
		report := failureReport(h.runner, failure, confirmed)
		report.Culprit = findCulprit(ctx, o.Watch, failure)
		return report, nil
	}
	stopped := ctx.Err() != nil
	switch {
	case h.runner.err != nil:
		return Report{}, h.runner.err
	case h.runner.runs == 0 && !stopped:
		return Report{}, &solver.Error{Cause: textNoRunEnded}
	}
	return Report{Verdict: Passed, Tried: h.runner.boards, Summary: passSummary(h.runner, f, stopped)}, nil
}

// hunter is one hunt in progress.
type hunter struct {
	options Options
	tests   []input
	runner  *runner
	finder  *finder
	began   time.Time
	stage   solver.Text
}

// search returns the first run that fails, or nil if none does in time.
func (h *hunter) search() *outcome {
	h.stage = stageTests
	for _, in := range h.tests {
		if o := h.runner.run(in); o == nil || o.verdict != Passed {
			return o
		}
	}
	for stage, in := range h.finder.plan() {
		if h.searchedEnough() {
			return nil
		}
		h.stage = stage
		if o := h.runner.run(in); o == nil || o.verdict != Passed {
			return o
		}
	}
	return nil
}

func (h *hunter) searchedEnough() bool {
	if limit := h.options.Runs; limit > 0 && h.runner.runs-len(h.tests) >= limit {
		return true
	}
	return h.runner.runs > 0 && h.searchTimeUsed() >= 1
}

// searchTimeUsed is the part that is gone of the time for new inputs.
func (h *hunter) searchTimeUsed() float64 {
	return min(1, float64(time.Since(h.began))/(searchShare*float64(h.options.Time)))
}

func (h *hunter) announce() {
	if h.options.Progress != nil {
		h.options.Progress(Progress{Tried: h.runner.boards, Fraction: h.searchTimeUsed(), Stage: h.stage})
	}
}

func failureReport(r *runner, o *outcome, confirmed map[*solver.Mistake]bool) Report {
	report := Report{
		Verdict: o.verdict, Boards: o.input, Failing: o.failing(),
		Input: o.input.text(), Expected: joinLines(o.expected), Got: joinLines(o.got), Detail: o.detail,
		Tried: r.boards, Summary: failureSummary(o), Printed: o.printed, Line: o.line,
	}
	if limit, isBroken := o.input.brokenLimit(); isBroken {
		report.Summary = joined(report.Summary, textBeyondLimits.With(limit))
	}
	for _, v := range firstOfEachMistake(r.suspects) {
		if confirmed[v.mistake] {
			report.Mistakes = append(report.Mistakes, v.mistake.ID)
		}
	}
	return report
}
