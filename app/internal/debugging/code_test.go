package debugging

import (
	"slices"
	"strings"
	"testing"

	"github.com/pathpad/pathpad/app/internal/culprit"
	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/hunt"
	"github.com/pathpad/pathpad/solver"
)

// failWith ends a hunt on a blank board, and returns its input.
func (r *rig) failWith(side int, found *culprit.Culprit) string {
	report := failureOn(r.e.Board.Puzzle.ID, side)
	report.Input, _, _ = solver.Write(solver.Judge, "", report.Boards...)
	report.Culprit = found
	r.Hunt()
	r.end(report, nil)
	return report.Input
}

func TestFailingInputsAreKeptAndRunFirst(t *testing.T) {
	r := newRig(t, "moon")
	small, large := r.failWith(3, nil), r.failWith(7, nil)
	r.failWith(3, nil)
	r.failWith(1, nil)   // the judge has no such board
	r.failWith(100, nil) // too long to keep
	if want := []string{small, large}; !slices.Equal(r.Tests(), want) {
		t.Fatalf("the tests are %q, want %q", r.Tests(), want)
	}
	for keepSmall, want := range map[bool][]string{false: {small, large}, true: {small}} {
		r.SetSmall(keepSmall)
		r.Hunt()
		r.end(hunt.Report{Verdict: hunt.Passed}, nil)
		if !slices.Equal(r.tests, want) {
			t.Errorf("with Small %v a hunt gets %q", keepSmall, r.tests)
		}
	}

	r.e.Do(OpenTest(large))
	r.e.Do(r.RemoveTest(large))
	if r.e.Board.Rows != 7 || len(r.Tests()) != 1 {
		t.Fatalf("a board of %d rows is open, and %d tests are left", r.e.Board.Rows, len(r.Tests()))
	}
	r.e.Do(r.e.Notice.Offers[0].Take)
	if !slices.Contains(r.Tests(), large) {
		t.Error("Undo does not bring the test back")
	}
	r.e.Do(editor.Switch(solver.Lookup("race")))
	if len(r.Tests()) > 0 {
		t.Error("another puzzle has the tests")
	}
}

func TestOnlyTheLatestTestsAreKept(t *testing.T) {
	r, last := newRig(t, "moon"), ""
	for side := range mostTests + 3 {
		last = r.failWith(side+2, nil)
	}
	if tests := r.Tests(); len(tests) != mostTests || tests[0] != last {
		t.Errorf("%d tests, beginning with %q", len(tests), tests[0])
	}
}

func TestACulpritIsAboutThisCodeAndThisBoard(t *testing.T) {
	r, found := newRig(t, "race"), &culprit.Culprit{Cell: solver.Cell{Row: 1, Col: 2}, Line: 14}
	r.failWith(3, found)
	scene := r.e.Scene()
	Mark(r.e, &scene, r.Culprit())
	if scene.Focus == nil || *scene.Focus != found.Cell || scene.Bubble.En != "line 14" || r.LineMark() != (LineMark{14, "culprit"}) {
		t.Fatalf("the board marks %v as %q, and the code %v", scene.Focus, scene.Bubble.En, r.LineMark())
	}
	r.e.Do(editor.Resize(4, 4))
	if r.Culprit() != nil {
		t.Error("it is marked on another board")
	}
	r.e.Do(editor.Undo)
	r.setCode("mended")
	if r.Culprit() != nil || r.LineMark().Line != 0 {
		t.Error("it is marked in other code")
	}
}

func TestAnErrorMarksItsLine(t *testing.T) {
	r := newRig(t, "race")
	r.Try()
	r.end(hunt.Report{}, &solver.Error{Line: 3})
	syntax := r.LineMark()
	r.Try()
	crash := failureOn("race", 3)
	crash.Verdict, crash.Line = hunt.Crash, 5
	r.end(crash, nil)
	if syntax != (LineMark{3, "error"}) || r.LineMark() != (LineMark{5, "error"}) {
		t.Errorf("the marks are %v and %v", syntax, r.LineMark())
	}
}

func TestCodeThatThePageCannotRunGetsItsCommand(t *testing.T) {
	for code, want := range map[string]string{
		"#include <iostream>\nusing namespace std;\nint main() { cout << 1; }":                  ".cpp --small",
		"import java.util.*;\npublic class Main { public static void main(String[] args) { } }": ".java --small",
	} {
		r := newRig(t, "moon")
		r.setCode(code)
		r.SetSmall(true)
		r.Hunt()
		command := r.Elsewhere().Command
		if r.Status().Running || !strings.HasPrefix(command, "pathpad stress moon ") || !strings.HasSuffix(command, want) {
			t.Errorf("%q is run, or gets %q", code, command)
		}
	}
}

func TestAPrintedTableGoesWithItsBoard(t *testing.T) {
	readings, _ := solver.Read("3 3\n111\n101\n111\n", solver.Lookup("maze"))
	e := editor.New(solver.Lookup("maze"), nil)
	e.Do(editor.Import(readings[0]))
	var reply func()
	table := NewTable(e, func(b *solver.Board, printed string, done func(*culprit.Culprit, error)) {
		reply = func() { done(culprit.Compare(b, printed)) }
	}, func() {})
	table.Take("1 2 3\n2 0")
	table.Take("1 2 3\n2 0 4\n3 4 5")
	reply()
	if c := table.Comparison(); !c.Pending {
		t.Errorf("the reply about an earlier text is shown: %+v", c)
	}
	reply()
	if c := table.Comparison(); !c.Right {
		t.Errorf("a right table comes to %+v", c)
	}
	table.Take("1 2 3\n2 0 6\n3 4 5")
	reply()
	if c := table.Comparison(); c.Culprit == nil || c.Culprit.Cell != (solver.Cell{Row: 1, Col: 2}) {
		t.Errorf("a wrong table comes to %+v", c)
	}
	e.Do(editor.Clear)
	if c := table.Comparison(); c != (Comparison{}) {
		t.Errorf("on another board it comes to %+v", c)
	}
}
