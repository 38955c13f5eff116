package hunt

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"github.com/pathpad/pathpad/solver"
)

// outcome is one finished run.
type outcome struct {
	input           input
	verdict         Verdict
	expected, got   []string
	detail, printed string
	line            int
	// took is the time of the code itself where that is known, and waited that of the whole run.
	took, waited time.Duration
	// explodes is true where the time has been seen to grow exponentially on the way to this run.
	explodes bool
}

// failing is the first case whose line is wrong or missing, or else the last.
func (o *outcome) failing() int {
	i := 0
	for i < len(o.input)-1 && i < len(o.got) && o.got[i] == o.expected[i] {
		i++
	}
	return i
}

// ranOut reports whether the run ran out of time or, as slow code often does
// first, of memory or of stack.
func (o *outcome) ranOut() bool {
	if o.verdict != Crash {
		return o.verdict == Timeout
	}
	detail := strings.ToLower(o.detail)
	return slices.ContainsFunc([]string{"memory", "bad_alloc", "recursion", "stack size", "stackoverflow"},
		func(word string) bool { return strings.Contains(detail, word) })
}

// isCostly reports whether the run ran out so late that few more like it can be afforded.
func (o *outcome) isCostly() bool { return o.verdict == Timeout || o.ranOut() && o.took > time.Second }

// runner runs a program, and keeps the score.
type runner struct {
	program Program
	clock   *clock
	// announce, if set, is called before each run.
	announce func()

	runs, boards int
	// largest is the largest board that the code has got through.
	largest *solver.Board
	// history holds the runs that a mistake must reproduce.
	history []*outcome
	// suspects are the variants that do so, once the code has failed.
	suspects []variant
	err      error
}

func (r *runner) canRun() bool { return r.err == nil && r.clock.running() }

// run returns nil if the hunt must end instead, or if its end overtakes the run.
func (r *runner) run(in input) *outcome {
	if !r.canRun() {
		return nil
	}
	ctx, cancel := context.WithTimeout(r.clock.ctx, r.clock.left())
	defer cancel()
	return r.remember(r.execute(ctx, in))
}

// runWhole lets a run have all of its limit, however late it is.
func (r *runner) runWhole(in input) *outcome { return r.remember(r.measure(in)) }

// measure is runWhole for a run that says nothing about mistakes: on a board that is
// only just too large, the language decides whether code gets through.
func (r *runner) measure(in input) *outcome { return r.execute(r.clock.ctx, in) }

// execute returns nil if ctx ends first, since being killed looks like a crash or a timeout.
func (r *runner) execute(ctx context.Context, in input) *outcome {
	if r.err != nil || ctx.Err() != nil {
		return nil
	}
	if r.announce != nil {
		r.announce()
	}
	text := in.text()
	began := time.Now()
	run, err := r.program(withTimeNeeded(ctx, in), text)
	waited := time.Since(began)
	if ctx.Err() != nil {
		return nil
	}
	if err != nil {
		r.err = err
		return nil
	}
	o := &outcome{
		input: in, expected: in.answers(), got: splitLines(run.Output),
		detail: run.Detail, printed: run.Printed, line: run.Line,
		took: cmp.Or(run.Took, waited), waited: waited,
	}
	switch {
	case run.Timeout:
		o.verdict = Timeout
	case run.Crash:
		o.verdict = Crash
	case slices.Equal(o.got, o.expected):
		o.verdict = Passed
	default:
		o.verdict = Wrong
	}
	r.count(o)
	return o
}

func (r *runner) count(o *outcome) {
	r.runs++
	r.boards += len(o.input)
	b := o.input.largest()
	isLargest := r.largest == nil || len(b.Cells) > len(r.largest.Cells)
	if isLargest && o.verdict == Passed {
		r.largest = b
	}
}

// remember adds a run, unless it is nil, to the history, and returns it.
func (r *runner) remember(o *outcome) *outcome {
	// A long hunt passes thousands of boards, and the first ones say enough.
	const longestHistory = 2000
	if o == nil {
		return nil
	}
	if o.verdict != Passed || len(r.history) < longestHistory {
		r.history = append(r.history, o)
	}
	r.suspects = reproducing(r.suspects, o)
	return o
}

func (r *runner) forget(o *outcome) {
	r.history = slices.DeleteFunc(r.history, func(other *outcome) bool { return other == o })
}

// suspect makes suspects of the variants that reproduce the history. Its end, where the code failed, clears most.
func (r *runner) suspect(variants []variant) {
	r.suspects = variants
	for _, o := range slices.Backward(r.history) {
		r.suspects = reproducing(r.suspects, o)
	}
}

func (r *runner) clear(v variant) {
	r.suspects = slices.DeleteFunc(slices.Clone(r.suspects), func(other variant) bool { return other == v })
}
