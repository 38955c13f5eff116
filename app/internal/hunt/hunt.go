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
// its own time limit, by LimitsOf or TimeNeeded, and returns promptly once ctx is done.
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

// Options steer a hunt.
type Options struct {
	// Seed settles the sequence of inputs; time only settles how far it gets.
	Seed uint64
	// Time is how long the hunt lasts. It lasts longer to let a run have its limit, to try
	// the slowest boards, and to look into a late find.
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

// Report is the result of a hunt. If it Passed, only Tried and Summary are set; but also Printed
// by Try, and Growth if the code was excused a timeout.
type Report struct {
	Verdict Verdict
	// Boards are the cases of Input, and Failing indexes the first that failed.
	Boards                       []*solver.Board
	Failing                      int
	Input, Expected, Got, Detail string
	Tried                        int
	// Mistakes holds the ID of the known mistake of which some variant did just as the
	// code did, on Input and in every other run. If several did, only Summary tells of them.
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

// Hunt tries a program on inputs within the judge's limits until one fails or
// the time is used. Cancelling ctx makes it return what it has.
func Hunt(ctx context.Context, p *solver.Puzzle, program Program, o Options) (Report, error) {
	if o.Time <= 0 {
		o.Time = DefaultTime
	}
	began := time.Now()
	c := &clock{ctx: ctx, deadline: began.Add(o.Time)}
	f, err := newFinder(c, p, o.Small, o.Seed)
	if err != nil {
		return Report{}, err
	}
	tests, err := readTests(p, o.Tests)
	if err != nil {
		return Report{}, err
	}
	h := &hunter{options: o, tests: tests, finder: f, began: began}
	h.runner = &runner{program: program, clock: c, announce: h.announce}

	if failure := h.search(); failure != nil {
		return h.investigate(failure), nil
	}
	if h.runner.err != nil {
		return Report{}, h.runner.err
	}
	return Report{Verdict: Passed, Tried: h.runner.boards, Summary: h.passSummary(), Growth: h.excused.timings()}, nil
}

// hunter is one hunt in progress.
type hunter struct {
	options Options
	tests   []input
	runner  *runner
	finder  *finder
	began   time.Time
	stage   solver.Text
	// growth leads up to the failure, if the code ran out. excused leads up to a timeout that is none.
	growth, excused growth
}

func (h *hunter) announce() {
	if h.options.Progress != nil {
		h.options.Progress(Progress{Tried: h.runner.boards, Fraction: h.searchTimeUsed(), Stage: h.stage})
	}
}

// investigate finds out all that it can about a failure.
func (h *hunter) investigate(failure *outcome) Report {
	r := h.runner
	r.clock.leave(h.options.Time / 2)
	h.stage = stageExamining
	testConstancy(r, h.finder)
	confirmed := examine(r, h.finder, failure)
	if !failure.isCostly() && h.growth == nil {
		h.stage = stageShrinking
		r.clock.leave(h.options.Time / 5)
		failure = shrink(r, h.finder, failure)
	}
	report := failureReport(r, failure, confirmed)
	if len(r.suspects) == 0 && !failure.ranOut() {
		if says, found := findPattern(r, h.finder); found {
			report.Summary = joined(report.Summary, says)
		}
	}
	if h.growth != nil {
		report.Growth = h.growth.timings()
		report.Summary = joined(report.Summary, h.growth.summary())
	}
	if h.passesSmall() {
		report.Summary = joined(report.Summary, textPassesSmall.With(h.finder.puzzle.SmallName))
	}
	report.Culprit = findCulprit(r.clock.ctx, h.options.Watch, failure)
	return report
}

func failureReport(r *runner, o *outcome, confirmed map[*solver.Mistake]bool) Report {
	report := Report{
		Verdict: o.verdict, Boards: o.input, Failing: o.failing(),
		Input: o.input.text(), Expected: joinLines(o.expected), Got: joinLines(o.got), Detail: o.detail,
		Tried: r.boards, Summary: failureSummary(o), Printed: o.printed, Line: o.line,
	}
	say := func(sentence solver.Text) { report.Summary = joined(report.Summary, sentence) }
	if limit, isBroken := o.input.brokenLimit(); isBroken {
		say(textBeyondLimits.With(limit))
	}
	switch mistakes := blamed(r.suspects, confirmed); {
	case neverChanges(r.history):
		say(constantSummary(o, mistakes))
	case len(mistakes) == 1:
		report.Mistakes = []string{mistakes[0].ID}
	case len(mistakes) > 1:
		say(textEitherMistake.With(namesOf(mistakes)))
	}
	return report
}
