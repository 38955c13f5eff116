package debugging

import (
	"slices"
	"testing"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/solver"
)

func TestFindings(t *testing.T) {
	race := solver.Lookup("race").Examples[0].Board() // costs 3800
	tired, _ := solver.NewBoard(solver.Lookup("stamina"), 2, 2)
	tired.Params[0] = 1
	rested := tired.Clone()
	rested.Params[0] = 9
	for _, c := range []struct {
		board      *solver.Board
		typed      string
		kind       FindingKind
		misprinted bool
	}{
		{race, " ", NothingTyped, false},
		{race, " 3800\n", RightValue, false},
		{race, "3800.0", RightValue, true},
		{race, "3,800", RightValue, true},
		{race, "[3800]", RightValue, true},
		{race, "3800n", RightValue, true},
		{race, "3800.5", UnknownMistake, false},
		{race, "38,00", UnknownMistake, false},
		{race, "123", UnknownMistake, false},
		{race, "4800", KnownMistakes, false},
		{race, "4800.00", KnownMistakes, true},
		{tired, "인성 문제있어??", RightValue, false},
		{tired, "인성문제있어??", RightValue, true},
		{tired, "인성 문제 있어??", RightValue, true},
		{rested, "잘했어!", RightValue, true},
		{tired, "잘했어", KnownMistakes, true},
	} {
		e := editor.New(c.board.Puzzle, nil)
		o := NewOutput(e, nil, nil)
		e.Do(editor.Load(c.board, editor.Brought))
		e.Do(o.Type(c.typed))
		if f := o.Finding(); f.Kind != c.kind || f.Misprinted != c.misprinted {
			t.Errorf("%q: got %+v, want kind %d, misprinted %v", c.typed, f, c.kind, c.misprinted)
		}
	}
}

func TestAnotherOutputTakesTheLastOnesMistakeAway(t *testing.T) {
	e := editor.New(solver.Lookup("race"), nil)
	o := NewOutput(e, nil, nil)
	e.Do(o.Type("4800"))
	e.Do(editor.ShowMistake(o.Finding().Mistakes[0], "4800"))
	e.Do(o.Type("480"))
	if e.Mistake != nil {
		t.Errorf("%s is still on show", e.Mistake.ID)
	}
}

func TestAWorkersReplyForAnOlderBoardIsNotShown(t *testing.T) {
	e := editor.New(solver.Lookup("race"), nil)
	var reply func([]string, error)
	o := NewOutput(e, func(_ *solver.Board, _ string, done func([]string, error)) { reply = done }, func() {})
	e.Do(editor.Resize(40, 40))
	e.Do(o.Type("1"))
	o.Finding()
	e.Do(editor.Clear)
	if f := o.Finding(); f.Kind != OtherBoard {
		t.Fatalf("after an edit: %+v", f)
	}
	e.Do(o.Type("1"))
	reply([]string{"old"}, nil)
	if f := o.Finding(); f.Kind != Pending {
		t.Fatalf("got %+v", f)
	}
	reply([]string{"new"}, nil)
	if f := o.Finding(); !slices.Equal(f.Mistakes, []string{"new"}) {
		t.Errorf("got %+v", f)
	}
}
