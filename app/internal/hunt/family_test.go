package hunt

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pathpad/pathpad/solver"
)

// mixes have between them each kind of cell, move and end.
var mixes = []string{
	"",
	"moves=king turn=3 facing=E straight=2:4 reverse=no breaks=1 break=2",
	"step=0 jumps=2 breaks=any goal=exits pay-start=yes",
	"moves=slide turn=1 start=left goal=right",
	"cells=costs moves=knight start=top goal=bottom budget=200",
	"cells=heights moves=E,SE,S climb=budget budget=30",
}

func problemsAndMixes(t *testing.T) []*solver.Puzzle { return append(solver.Problems(), mixed(t)...) }

// fewProblems are for -short: those with code of their own, and one with numbered cases.
func fewProblems() []*solver.Puzzle { return append(solver.Puzzles(), solver.Lookup("cave")) }

func mixed(t *testing.T) (puzzles []*solver.Puzzle) {
	t.Helper()
	blank, _ := solver.NewBoard(solver.Lookup("custom"), 1, 1)
	for _, words := range mixes {
		b, err := solver.WithWords(blank, words)
		if err != nil {
			t.Fatal(err)
		}
		puzzles = append(puzzles, b.Puzzle)
	}
	return puzzles
}

func TestRightCodePassesEveryProblem(t *testing.T) {
	puzzles := problemsAndMixes(t)
	if testing.Short() {
		puzzles = fewProblems()
	}
	for _, p := range puzzles {
		t.Run(p.ID, func(t *testing.T) {
			t.Parallel()
			if report := mustHunt(t, p, Options{Runs: 8}, rightly); report.Verdict != Passed || report.Tried < 8 {
				t.Errorf("got %+v", report)
			}
		})
	}
}

func TestACrashShrinksToThePlainestInput(t *testing.T) {
	for id, want := range map[string]string{
		"break-walls": "1 1 1\n0\n",
		"cave":        "2\n1 1\n1 1\n0\n",
		"monkey":      "0\n1 1\n0\n",
		"obstacles":   "[[0]]\n1\n",
		"reindeer":    "####\n#.E#\n#S.#\n####\n",
	} {
		report := mustHunt(t, solver.Lookup(id), Options{}, func(input) Run { return Run{Crash: true} })
		if report.Input != want {
			t.Errorf("%s shrinks to\n%s", id, report.Input)
		}
	}
}

func TestShrinkingKeepsOnlyTheTilesThatMatter(t *testing.T) {
	const key, door, exit = 3, 9, 16 // b, B and >
	report := mustHunt(t, solver.Lookup("keys"), Options{}, func(in input) Run {
		run := rightly(in)
		run.Crash = slices.Contains(in[0].Cells, key) && slices.Contains(in[0].Cells, door)
		return run
	})
	left := slices.DeleteFunc(slices.Sorted(slices.Values(report.Boards[0].Cells)), func(v uint16) bool { return v == 0 })
	if !slices.Equal(left, []uint16{key, door, exit}) || len(report.Boards[0].Cells) > 8 {
		t.Errorf("shrinks to\n%s", report.Input)
	}
}

func TestAWallAmongNumbersIsNotLowered(t *testing.T) {
	b := read(t, solver.Lookup("custom"), "# pathpad custom: cells=costs\n8 # 6\n4 2 0\n")[0]
	for _, e := range lowerings(b) {
		if value := int(e().Cells[1]); value != b.Puzzle.MaxCell && value != b.Puzzle.Blank {
			t.Errorf("the wall becomes %d", value)
		}
	}
}

func TestCasesMustBeNumbered(t *testing.T) {
	report := mustHunt(t, solver.Lookup("cave"), Options{Runs: 60}, func(in input) (run Run) {
		for _, b := range in {
			run.Output += answer(b) + "\n"
		}
		return run
	})
	if report.Failing != 1 || report.Expected != "Problem 1: 3\nProblem 2: 3" || report.Got != "Problem 1: 3\nProblem 1: 3" {
		t.Errorf("got %+v", report)
	}
}

func TestALinkExplainsALaterCaseAsTheFirst(t *testing.T) {
	b := solver.Lookup("cave").Examples[0].Board()
	report := Report{Verdict: Wrong, Boards: input{b, b}, Failing: 1, Got: "Problem 1: 15\nProblem 2: 7", Mistakes: []string{"any"}}
	if printed := report.State().Printed; printed != "Problem 1: 7" {
		t.Errorf("the link holds %q", printed)
	}
}

func TestTheTimeNeededIsTheJudgesOrGrowsWithTheStates(t *testing.T) {
	for _, c := range []struct {
		id   string
		side int
		want time.Duration
	}{
		{"crucible", 10, 3 * time.Second}, {"crucible", 141, 5 * time.Second}, {"ultra-crucible", 141, 11 * time.Second},
		{"maze", 2, 5 * time.Second}, {"race", 3, 10 * time.Second}, {"break-wall", 1000, 8 * time.Second},
	} {
		b, _ := solver.NewBoard(solver.Lookup(c.id), c.side, c.side)
		var got time.Duration
		_, err := Try(t.Context(), b, func(ctx context.Context, _ string) (Run, error) {
			got = TimeNeeded(ctx)
			return rightly(input{b}), nil
		}, nil)
		if err != nil || got != c.want {
			t.Errorf("%s at %d gets %v, %v", c.id, c.side, got, err)
		}
	}
}

func TestACallHasALineForEachParameter(t *testing.T) {
	for _, p := range solver.Problems() {
		call, text := CallOf(p), input{p.Examples[0].Board()}.text()
		if p.Function && (len(call.Params) != strings.Count(text, "\n") || !strings.HasSuffix(p.Call, call.String())) {
			t.Errorf("%s is called as %+v, with\n%s", p.ID, call, text)
		}
	}
}

func TestEndsThatAreWrittenAlikeAreTriedAsRead(t *testing.T) {
	p := solver.Lookup("laser")
	tr, _ := newTrial(p, false, 1)
	for range 20 {
		b := tr.Random(5)
		if back := read(t, p, input{b}.text())[0]; !back.Equal(b) || tr.Allows(reversed(b)) {
			t.Fatalf("from %v to %v, a program reads\n%s", b.Start, b.Goal, input{b}.text())
		}
	}
	if writesEndsAlike(solver.Lookup("ricochet")) {
		t.Error("R and G are taken to be alike")
	}
}
