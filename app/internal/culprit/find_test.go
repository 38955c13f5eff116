package culprit

import (
	"compress/gzip"
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/pathpad/pathpad/solver"
)

// sample is a wrong program in testdata, and what must be said of it: nothing, where the line is 0.
type sample struct {
	file, problem, input string
	cell                 solver.Cell
	line                 int
	says                 string
}

var samples = []sample{
	{"one-cost.js", "race", "[[0,0,0,0,0],[0,1,1,1,0],[0,0,1,0,0],[1,0,0,0,1],[0,1,1,0,0]]",
		solver.Cell{Row: 3, Col: 3}, 12, "Line 12 keeps 2100 at (3, 3) and drops 2300 (heading down), which the best route needs."},
	{"forgets-breaks.js", "obstacles", "[[0,0,1],[1,0,1],[1,1,0]]\n1",
		solver.Cell{Row: 1, Col: 1}, 11, "drops 2 (breaks used: 0)"},
	{"first-arrival.js", "risk", "19\n11", solver.Cell{Row: 1, Col: 1}, 13, "leaves (1, 1) at 10, but the best route gets there with 2"},
	{"repeats.js", "moon", "3 2\n1 9\n1 9\n1 9", solver.Cell{Row: 2}, 8, "reaches (3, 1) with 3, but no legal route does better there than 11"},
	{"no-route.js", "game-map", "[[1,1,0],[1,0,1]]", solver.Cell{Row: 1, Col: 2}, 12, `gives the answer "1"`},
	{"from-goal.py", "hill", "SbcabcdefghijklmnopqrstuvwxyE", solver.Cell{Col: 2}, 13, "never writes (0, 2)"},
	{"memo.py", "moon", "3 2\n1 9\n1 9\n1 9", solver.Cell{}, 11, "reaches (1, 1) with 3"},
	{"layers-first.py", "break-walls", "1 4 1\n0110", solver.Cell{Col: 2}, 18, "enters (1, 3), which no legal route reaches"},
	{"whole-runs.py", "ultra-crucible", "11111111111", solver.Cell{Col: 10}, 20, "never writes (0, 10)"},
	{"any-layer.py", "break-wall", "4 2\n00\n10\n01\n10", solver.Cell{Row: 1, Col: 1}, 21, "another route's equal cost at (2, 2), and so drops 3 (breaks used: 0)"},
	{"label.py", "cave", "2\n1 1\n1 1\n0", solver.Cell{Row: 1, Col: 1}, 17, `is right, but line 17 prints it as "Problem 1 : 3"`},
	{"toggles-keys.js", "keys", "5 5\n0fd#.\n..#..\nD..#.\n.##..\n...F1", solver.Cell{}, 0, ""},
	{"marks-walls.py", "game-map", "[[1,1,1],[0,0,1]]", solver.Cell{}, 0, ""},
	{"no-table.py", "path-sum", "[[1,1,9],[2,9,9],[1,1,1]]", solver.Cell{}, 0, ""},
}

func read(t *testing.T, problem, input string) []*solver.Board {
	t.Helper()
	readings, err := solver.Read(input, solver.Lookup(problem))
	if err != nil {
		t.Fatal(err)
	}
	return readings[0].Boards
}

func (s sample) check(t *testing.T, found *Culprit) {
	t.Helper()
	switch {
	case s.line == 0 && found == nil:
	case found == nil:
		t.Errorf("%s has no culprit", s.file)
	case found.Cell != s.cell || found.Line != s.line || !strings.Contains(found.Says.En, s.says):
		t.Errorf("%s: %v on line %d (%s), want %v on line %d (%s)", s.file, found.Cell, found.Line, found.Says.En, s.cell, s.line, s.says)
	}
}

// recording is a sample's watched runs. TestWatchers makes them, with -tags slow and -update.
type recording struct {
	Got    string
	Probes []string
	Traces map[string]string
}

const recordingsFile = "testdata/recordings.json.gz"

func recordings(t *testing.T) (byFile map[string]recording) {
	t.Helper()
	file, err := os.Open(recordingsFile)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = file.Close() }()
	inflated, err := gzip.NewReader(file)
	if err != nil {
		t.Fatal(err)
	}
	if err := json.NewDecoder(inflated).Decode(&byFile); err != nil {
		t.Fatal(err)
	}
	return byFile
}

// replay finds the culprit in the recorded traces, after a change to each.
func (r recording) replay(t *testing.T, s sample, change func(trace string) string) *Culprit {
	t.Helper()
	var boards []*solver.Board
	for _, input := range r.Probes {
		boards = append(boards, read(t, s.problem, input)...)
	}
	return find(read(t, s.problem, s.input), r.Got, boards, func(input string) string { return change(r.Traces[input]) })
}

func TestRecordedRuns(t *testing.T) {
	recorded := recordings(t)
	for _, s := range samples {
		s.check(t, recorded[s.file].replay(t, s, func(trace string) string { return trace }))
	}
}

func TestACutTraceBlamesNothing(t *testing.T) {
	s := samples[0]
	cut := func(trace string) string { return strings.TrimSuffix(trace, "end\n") + "cut\n" }
	if found := recordings(t)[s.file].replay(t, s, cut); found != nil {
		t.Error(found.Says.En)
	}
}

// Code can spoil its own trace, but what comes of it must still be on the board.
func TestSpoiltTraces(t *testing.T) {
	recorded := recordings(t)
	spoilers := []*strings.Replacer{
		strings.NewReplacer("1", "-9223372036854775807"), strings.NewReplacer(" ", ""), strings.NewReplacer(",", ",,"),
		strings.NewReplacer("table", "has"), strings.NewReplacer("0", "none"), strings.NewReplacer("return", "set"),
	}
	for i, s := range samples {
		found := recorded[s.file].replay(t, s, spoilers[i%len(spoilers)].Replace)
		if found != nil && !read(t, s.problem, s.input)[0].Contains(found.Cell) {
			t.Errorf("%s: %v is off the board", s.file, found.Cell)
		}
	}
}

func TestARightAnswerIsNotWatched(t *testing.T) {
	watch := func(string) string {
		t.Error("the code was watched")
		return ""
	}
	if found := Find(read(t, "risk", "19\n11"), "2\n", watch); found != nil {
		t.Error(found.Says.En)
	}
}
