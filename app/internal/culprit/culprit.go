// Package culprit finds the first cell where a solution's own table goes wrong,
// and the line of its code that is to blame. Where it cannot tell, it says nothing.
// app/docs/culprit.md defines both.
//
// # Watchers
//
// A watcher runs a solution and records what it writes. It judges nothing.
//
// WatchPy is a Python module. Run it in a namespace of its own, and call
//
//	watch(run: Callable[[], object], filename: str) -> str
//
// where run runs the whole solution, its top level and any call of its function, and
// filename is the name under which that was compiled. It returns the trace, and
// swallows what run raises, SystemExit too.
//
// web/watch.js is an ES module. Its instrument(source) returns the source with the
// same lines, which needs the global __watch. Its newWatcher() returns a value for
// that global, good for one run, whose trace() is the trace.
//
// # The trace
//
// A trace has one record a line, whose words are parted by single spaces:
//
//	table NAME LINE FILL               a container is first seen, and most of it holds FILL
//	has NAME LINE KEY VALUE            one of its entries holds something else
//	set NAME LINE KEY VALUE VAR=VALUE… a line changed an entry, with these variables in scope
//	same LINE VAR=VALUE…               a line that has changed an entry ran, and changed none
//	push NAME LINE VALUE               a line added to a list or a queue
//	return LINE VALUE                  a function returned a number or a string
//	print LINE                         a line printed
//	end                                the run is over; or else cut, where the watcher gave up
//
// A KEY or VALUE is fields parted by commas: the indices from the outermost on, or the
// items of a tuple. True is 1 and false 0, a member of a set holds 1, a number beyond
// 2^62 is inf, and what cannot be spelled is none.
package culprit

import (
	_ "embed"
	"strings"

	"github.com/pathpad/pathpad/solver"
)

// WatchPy is the source of the watcher for Python.
//
//go:embed watch.py
var WatchPy string

// Culprit is the first wrong cell of a table.
type Culprit struct {
	Cell solver.Cell
	// Line counts from 1, and is 0 for a table that was pasted.
	Line int
	// Says tells what went wrong there, in a sentence.
	Says solver.Text
	// Route is a best way to the cell, which the code has missed. It may be empty.
	Route []solver.Cell
}

// Watch runs the solution on an input in the judge's format, and returns the trace,
// or "" if it cannot.
type Watch = func(input string) (trace string)

// Find compares the solution's tables with the right one. An input held some cases,
// of which the last went wrong: the solution printed the line got for it. Find watches
// that input and up to four small ones, on which it learns how the tables are laid out.
// It returns nil where it cannot tell.
func Find(cases []*solver.Board, got string, watch Watch) *Culprit {
	if len(cases) == 0 {
		return nil
	}
	got = strings.TrimSpace(got)
	b := cases[len(cases)-1]
	right, err := solver.Answer(b)
	if err != nil || got == b.Puzzle.InCase(right, len(cases)) {
		return nil
	}
	return find(cases, got, probes(b.Puzzle), watch)
}

func find(cases []*solver.Board, got string, probes []*solver.Board, watch Watch) *Culprit {
	failing := watchRun(cases, watch)
	if failing == nil || !failing.trace.isWhole {
		return nil
	}
	var runs []*run
	for _, b := range probes {
		if r := watchRun([]*solver.Board{b}, watch); r != nil {
			runs = append(runs, r)
		}
	}
	runs = append(runs, failing)

	var agreed *Culprit
	for _, rd := range plausible(runs, answerIn(got)) {
		found := blame(rd, runs, got)
		switch {
		case found == nil || found.Line <= 0:
			return nil
		case agreed == nil:
			agreed = found
		case found.Cell != agreed.Cell || found.Line != agreed.Line:
			return nil
		}
	}
	return agreed
}
