package hunt

import "slices"

// Output counts as never changing once it has been the same on so many boards, and wrong on so many of them.
const (
	constantBoards = 12
	constantWrongs = 3
)

// testConstancy runs random boards for as long as the output stays the same, until that is beyond chance.
func testConstancy(r *runner, f *finder) {
	for in := range f.packed(f.random(2*constantBoards, smallSide)) {
		if !printsAlike(r.history) || neverChanges(r.history) || r.run(in) == nil {
			return
		}
	}
}

// neverChanges reports whether the code has printed the same on many boards with different answers.
func neverChanges(runs []*outcome) bool {
	boards, wrongs, answers := 0, 0, map[string]bool{}
	for _, o := range runs {
		boards += len(o.input)
		for i, line := range o.expected {
			answers[o.input.asFirstCase(i, line)] = true
			if i >= len(o.got) || o.got[i] != line {
				wrongs++
			}
		}
	}
	return boards >= constantBoards && wrongs >= constantWrongs && len(answers) > 1 && printsAlike(runs)
}

// printsAlike reports whether all the runs ended, with one output or with one line for every case.
func printsAlike(runs []*outcome) bool {
	sameOutput, lines := true, map[string]bool{}
	for _, o := range runs {
		if o.verdict == Crash || o.verdict == Timeout {
			return false
		}
		sameOutput = sameOutput && slices.Equal(o.got, runs[0].got)
		for i, line := range o.got {
			lines[o.input.asFirstCase(min(i, len(o.input)-1), line)] = true
		}
	}
	return sameOutput || len(lines) == 1 && !slices.ContainsFunc(runs, (*outcome).printedNothing)
}

func (o *outcome) printedNothing() bool { return len(o.got) == 0 }

func (o *outcome) returnedNothing() bool {
	return o.input[0].Puzzle.Function && len(o.got) == 1 && slices.Contains([]string{"None", "undefined", "null"}, o.got[0])
}
