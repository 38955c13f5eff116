package hunt

import (
	"slices"
	"strings"
	"time"

	"github.com/pathpad/pathpad/solver"
)

// input is the cases of one run: valid boards, which nothing changes.
type input []*solver.Board

func (in input) text() string {
	text, _, _ := solver.Write(solver.Judge, "", in...) // fails only on invalid boards
	return text
}

func (in input) answers() []string {
	lines := make([]string, len(in))
	for i, b := range in {
		lines[i] = answer(b)
	}
	return lines
}

func (in input) cells() (n int) {
	for _, b := range in {
		n += len(b.Cells)
	}
	return n
}

func (in input) side() (longest int) {
	for _, b := range in {
		longest = max(longest, b.Rows, b.Cols)
	}
	return longest
}

func answer(b *solver.Board) string {
	line, _ := solver.Answer(b) // fails only on an invalid board
	return line
}

// outcome is one finished run.
type outcome struct {
	input         input
	verdict       Verdict
	expected, got []string
	detail        string
	took          time.Duration
}

// failing is the first case whose line is wrong or missing, or else the last.
func (o *outcome) failing() int {
	i := 0
	for i < len(o.input)-1 && i < len(o.got) && o.got[i] == o.expected[i] {
		i++
	}
	return i
}

// judge runs a program, and keeps the score.
type judge struct {
	program  Program
	clock    *clock
	announce func()

	runs, boards int
	largest      *solver.Board
	// history holds the latest outcomes on inputs that are quick to go over.
	history []*outcome
	// cutOff is the run that was still going when the hunt ended.
	cutOff *outcome
	err    error
}

// run returns nil if the hunt must end instead. A run that the end overtakes
// counts for nothing, since being killed looks like a crash or a timeout.
func (j *judge) run(in input) *outcome {
	const historyLength, historyCells = 200, 2000
	if j.err != nil || !j.clock.running() {
		return nil
	}
	if j.announce != nil {
		j.announce()
	}
	text, began := in.text(), time.Now()
	run, err := j.program(j.clock.ctx, text)
	o := &outcome{input: in, got: splitLines(run.Output), detail: run.Detail, took: time.Since(began)}
	if j.clock.ctx.Err() != nil {
		j.cutOff = o
		return nil
	}
	if j.err = err; err != nil {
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

	j.runs++
	j.boards += len(in)
	for _, b := range in {
		if j.largest == nil || len(b.Cells) > len(j.largest.Cells) {
			j.largest = b
		}
	}
	if in.cells() <= historyCells {
		j.history = append(j.history[max(0, len(j.history)+1-historyLength):], o)
	}
	return o
}

// splitLines drops white space at the end of each line and of the text, as
// judges do.
func splitLines(text string) (lines []string) {
	const space = " \t\r\n\v\f"
	for line := range strings.Lines(strings.TrimRight(text, space)) {
		lines = append(lines, strings.TrimRight(line, space))
	}
	return lines
}

func joinLines(lines []string) string { return strings.Join(lines, "\n") }
