package debugging

import (
	"slices"
	"testing"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/hunt"
	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/solver"
)

type settings map[string]string

func (s settings) Setting(key string) string { return s[key] }

func (s settings) SetSetting(key, value string) error {
	s[key] = value
	return nil
}

// rig is a Tester whose runs end when the test says.
type rig struct {
	*Tester
	*testing.T
	e       *editor.Editor
	end     func(hunt.Report, error)
	given   []*solver.Board
	tests   []string
	covered bool
}

func newRig(t *testing.T, id string) *rig {
	r := &rig{T: t, e: editor.New(solver.Lookup(id), nil)}
	sandbox := Sandbox{
		Try: func(_ string, cases []*solver.Board, _ func(hunt.Progress), done func(hunt.Report, error)) func() {
			r.end, r.given = done, cases
			return func() {}
		},
		Hunt: func(_ string, _ *solver.Puzzle, tests []string, _ bool, _ func(hunt.Progress), done func(hunt.Report, error)) func() {
			r.end, r.tests = done, tests
			return func() {}
		},
	}
	r.Tester = NewTester(r.e, settings{"code:" + id: "code"}, sandbox, Listener{Ended: func() {}, Covered: func() bool { return r.covered }})
	return r
}

func (r *rig) wantVerdict(when string, want hunt.Verdict) {
	r.Helper()
	var got hunt.Verdict
	if s := r.Status(); s.Report != nil && !s.Outdated {
		got = s.Report.Verdict
	}
	if got != want {
		r.Errorf("%s the verdict is %q, want %q", when, got, want)
	}
}

func (r *rig) setCode(code string) {
	if err := r.SetCode(code); err != nil {
		r.Fatal(err)
	}
}

func failureOn(id string, sides ...int) hunt.Report {
	report := hunt.Report{Verdict: hunt.Wrong, Failing: len(sides) - 1}
	for _, side := range sides {
		b, _ := solver.NewBoard(solver.Lookup(id), side, side)
		report.Boards = append(report.Boards, b)
	}
	return report
}

func TestAPassGoesWithTheCodeOrTheBoard(t *testing.T) {
	for _, start := range []func(*Tester){(*Tester).Try, (*Tester).Hunt} {
		for name, change := range map[string]func(*rig){
			"the code":       func(r *rig) { r.setCode("other") },
			"the limits":     func(r *rig) { r.SetSmall(true) },
			"the board":      func(r *rig) { r.e.Do(editor.Clear) },
			"another board":  func(r *rig) { r.e.Do(editor.Generate(solver.Scatter, 1)) },
			"another puzzle": func(r *rig) { r.e.Do(editor.Switch(solver.Lookup("race"))) },
		} {
			r := newRig(t, "moon")
			start(r.Tester)
			r.end(hunt.Report{Verdict: hunt.Passed, Tried: 1}, nil)
			r.wantVerdict("at first", hunt.Passed)
			change(r)
			r.wantVerdict("after a change of "+name, "")
		}
	}
}

func TestARunSaysNothingOfABoardEditedMeanwhile(t *testing.T) {
	r := newRig(t, "race")
	r.Try()
	r.e.Do(editor.Clear)
	r.end(failureOn("race", 2), nil)
	r.wantVerdict("after the edit", "")
}

func TestAFailuresInputOutlastsAChangeOfCode(t *testing.T) {
	r := newRig(t, "race")
	r.Hunt()
	r.end(failureOn("race", 2), nil)
	r.e.Do(editor.Resize(5, 5))
	r.wantVerdict("after an edit", hunt.Wrong)
	r.setCode("mended")
	r.wantVerdict("after the change", "")
	if _, ok := r.Failure(); !ok {
		t.Error("the input is gone")
	}
}

func TestAHuntTakesTheBoardOnlyFromSomeoneWhoWaits(t *testing.T) {
	over := editor.Pointer{X: 320, Y: 240}
	for name, meanwhile := range map[string]func(*rig){
		"waits":         func(*rig) {},
		"edits":         func(r *rig) { r.e.Do(editor.Clear) },
		"drags":         func(r *rig) { r.e.Do(editor.Press(over)) },
		"points":        func(r *rig) { r.e.Do(editor.Drag(over)) },
		"types":         func(r *rig) { r.e.Do(editor.TypeIn("rows", "9")) },
		"plays":         func(r *rig) { r.e.Do(editor.StartPlay) },
		"shares":        func(r *rig) { r.covered = true },
		"switches tabs": func(r *rig) { r.e.Do(editor.Switch(solver.Lookup("moon"))) },
	} {
		r := newRig(t, "race")
		r.Hunt()
		meanwhile(r)
		shown := r.e.Doc
		r.end(failureOn("race", 2), nil)
		if replaced := r.e.Doc != shown; replaced != (name == "waits") {
			t.Errorf("the visitor %s, and the board is replaced: %v", name, replaced)
		}
	}
}

func TestAHuntShowsOnlyOnItsOwnTab(t *testing.T) {
	r := newRig(t, "race")
	r.Hunt()
	r.e.Do(editor.Switch(solver.Lookup("moon")))
	if r.Status().Running {
		t.Error("the other tab shows the hunt")
	}
	r.end(failureOn("race", 2), nil)
	r.wantVerdict("on the other tab", "")
	r.e.Do(editor.Switch(solver.Lookup("race")))
	r.wantVerdict("on its own", hunt.Wrong)
}

func TestAFailureThatNeedsTwoCasesKeepsBoth(t *testing.T) {
	r, report := newRig(t, "stamina"), failureOn("stamina", 3, 2)
	r.Hunt()
	r.end(report, nil)
	linked, err := link.Decode(link.Encode(r.e.State()))
	if err != nil {
		t.Fatal(err)
	}
	r.Try()
	for name, cases := range map[string][]*solver.Board{"a run": r.given, "a link": append(linked.Earlier, linked.Board)} {
		if !slices.EqualFunc(cases, report.Boards, (*solver.Board).Equal) {
			t.Errorf("%s has %d cases, or other ones", name, len(cases))
		}
	}
}
