package debugging

import (
	"testing"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/hunt"
	"github.com/pathpad/pathpad/solver"
)

func TestLabelsAndWordsInMyOutput(t *testing.T) {
	cave := solver.Lookup("cave").Examples[0].Board()       // Problem 1: 15
	inTime := solver.Lookup("sword").Examples[0].Board()    // 16
	tooLate := solver.Lookup("sword").Examples[2].Board()   // Fail
	walled := solver.Lookup("diagonal").Examples[1].Board() // -1
	for _, c := range []struct {
		board             *solver.Board
		typed, value      string
		right, misprinted bool
	}{
		{cave, "Problem 1: 15", "Problem 1: 15", true, false},
		{cave, "Problem 12: 15", "Problem 1: 15", true, false},
		{cave, "Problem 0: 15", "Problem 1: 15", true, true},
		{cave, "problem 1:15", "Problem 1: 15", true, true},
		{cave, "15", "Problem 1: 15", true, true},
		{cave, "Problem 2: 16", "Problem 1: 16", false, false},
		{cave, "Problem 11: 5", "Problem 1: 5", false, false},
		{inTime, "16.0", "16", true, true},
		{inTime, "FAIL", "Fail", false, true},
		{tooLate, "Fail", "Fail", true, false},
		{tooLate, "fail", "Fail", true, true},
		{tooLate, "-1", "-1", false, false},
		{walled, "1", "1", false, false},
		{walled, "1!", "1!", false, false},
	} {
		e := editor.New(c.board.Puzzle, nil)
		o := NewOutput(e, nil, nil)
		e.Do(editor.Load(c.board, editor.Brought))
		e.Do(o.Type(c.typed))
		if f := o.Finding(); f.Value != c.value || (f.Kind == RightValue) != c.right || f.Misprinted != c.misprinted {
			t.Errorf("%q: got %+v, want %+v", c.typed, f, c)
		}
	}
}

func TestMyOutputOnALaterCase(t *testing.T) {
	cave := solver.Lookup("cave")
	cases := []*solver.Board{cave.Examples[0].Board(), cave.Examples[0].Board()}
	for name, open := range map[string]editor.Action{
		"a failure": editor.Open(editor.Source{State: hunt.Report{Boards: cases}.State()}),
		"an import": editor.All(editor.Import(solver.Reading{Puzzle: cave, Boards: cases}), editor.OpenImported(1)),
	} {
		for typed, misprinted := range map[string]bool{"Problem 2: 15": false, "15": true} {
			e := editor.New(cave, nil)
			o := NewOutput(e, nil, nil)
			e.Do(open)
			e.Do(o.Type(typed))
			if f := o.Finding(); f.Kind != RightValue || f.Value != "Problem 2: 15" || f.Misprinted != misprinted {
				t.Errorf("%q on %s: %+v", typed, name, f)
			}
		}
	}
}

func TestAllMixesShareTheCodeButNoVerdict(t *testing.T) {
	r := newRig(t, "custom")
	r.Hunt()
	r.end(failureOn("custom", 2), nil)
	r.wantVerdict("at first", hunt.Wrong)
	r.e.Do(editor.SetRules("turn=5"))
	r.wantVerdict("under other rules", "")
	r.setCode(r.Code() + " mended")
	if stored := r.store.Setting("code:custom"); stored != "code mended" {
		t.Errorf("the store has %q", stored)
	}
}
