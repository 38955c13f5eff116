package hunt

import (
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
	took            time.Duration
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

// runner runs a program, and keeps the score.
type runner struct {
	program Program
	clock   *clock
	// announce, if set, is called before each run.
	announce func()

	runs, boards int
	largest      *solver.Board
	// suspects are the variants that have done just as the program did in every run.
	suspects []variant
	// cutOff is the run that was still going when the hunt ended.
	cutOff *outcome
	err    error
}

func (r *runner) canRun() bool { return r.err == nil && r.clock.running() }

// run returns nil if the hunt must end instead. A run that the end overtakes
// counts for nothing, since being killed looks like a crash or a timeout.
func (r *runner) run(in input) *outcome {
	if !r.canRun() {
		return nil
	}
	if r.announce != nil {
		r.announce()
	}
	text := in.text()
	began := time.Now()
	run, err := r.program(withTimeNeeded(r.clock.ctx, in), text)
	o := &outcome{input: in, got: splitLines(run.Output), detail: run.Detail, printed: run.Printed, line: run.Line, took: time.Since(began)}
	if r.clock.ctx.Err() != nil {
		r.cutOff = o
		return nil
	}
	if err != nil {
		r.err = err
		return nil
	}
	o.expected = in.answers()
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
	r.record(o)
	return o
}

func (r *runner) record(o *outcome) {
	r.runs++
	r.boards += len(o.input)
	for _, b := range o.input {
		if r.largest == nil || len(b.Cells) > len(r.largest.Cells) {
			r.largest = b
		}
	}
	r.suspects = reproducing(r.suspects, o)
}
