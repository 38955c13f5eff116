package editor

import (
	"math"
	"testing"

	"github.com/pathpad/pathpad/solver"
)

func TestTwoFingersZoomAndLeaveNoMark(t *testing.T) {
	everyPuzzle(t, func(t *testing.T, p *solver.Puzzle) {
		for tool := range Pan + 1 {
			b := blank(t, p.ID, 20, 20)
			r := rigOn(t, b)
			size := r.View.Size
			first, second := r.finger(1, at(9, 8)), r.finger(2, at(9, 12))
			r.do(Use(tool), Press(r.finger(1, at(9, 6))), Drag(first), Press(second))
			second.X += 4 * size
			r.do(Drag(second))
			same(t, "size", r.View.Size, 2*size)
			same(t, "cells under the fingers", [2]solver.Cell{r.View.CellAt(first.X, first.Y), r.View.CellAt(second.X, second.Y)}, [2]solver.Cell{at(9, 8), at(9, 12)})
			r.do(Release(2), Drag(r.finger(1, at(11, 9))), Release(1))
			same(t, "untouched", r.Board.Equal(b) && !r.CanUndo() && !r.CursorShown && !r.Dragging() && !r.Unsaved(), true)
		}
	})
}

func TestOneFingerPaintsUnlessTheBrowserTakesOver(t *testing.T) {
	r := newRig(t, "race", "S../..G")
	r.do(Press(r.finger(1, at(0, 1))), Release(1), Press(r.finger(2, at(1, 1))), Abort(2))
	r.shows("S#./..G")
}

func TestZoomKeepsThePointUnderThePointer(t *testing.T) {
	r := rigOn(t, blank(t, "race", 1000, 1000))
	whole, p := r.View, r.mouse(at(300, 700))
	for range 8 {
		r.do(ZoomAt(1.7, p.X, p.Y))
		if x, y := r.View.Centre(at(300, 700)); math.Hypot(x-p.X, y-p.Y) > 1e-6 {
			t.Fatalf("at size %g the cell slid from (%g, %g) to (%g, %g)", r.View.Size, p.X, p.Y, x, y)
		}
	}
	x := r.View.X
	r.do(Scroll(-30, 0))
	same(t, "panned", r.View.X, x-30)
	r.do(GoTo(at(500, 600)))
	same(t, "the middle cell", r.View.CellAt(320, 240), at(500, 600))
	r.press("z")
	same(t, "fitted again", r.View, whole)
}

func TestKeysGoByPlaceUnderAKoreanInputMethod(t *testing.T) {
	for k, want := range map[Key]string{
		{Key: "ㅠ", Code: "KeyB"}:                     "b",
		{Key: "Process", Code: "KeyL"}:               "l",
		{Key: "Process", Code: "Digit7"}:             "7",
		{Key: "Process", Code: "Numpad7"}:            "7",
		{Key: "Process", Code: "Slash", Shift: true}: "?",
		{Key: "Process", Code: "ArrowUp"}:            "ArrowUp",
		{Key: "Unidentified", Code: "BracketRight"}:  "]",
		{Key: "Z", Code: "KeyY", Shift: true}:        "z",
		{Key: "Home", Code: "Numpad7"}:               "Home",
	} {
		same(t, k.Key+" at "+k.Code, k.Name(), want)
	}
	r := newRig(t, "race", "S./.G")
	r.press("ArrowRight")
	r.do(r.keyAction(Key{Key: "Process", Code: "Space"}))
	r.shows("S#/.G")
	r.do(r.keyAction(Key{Key: "ㅋ", Code: "KeyZ", Ctrl: true}))
	r.shows("S./.G")
	same(t, "Ctrl+L is the browser's", r.keyAction(Key{Key: "l", Ctrl: true}) == nil, true)
}

func TestTheCursorIsDescribed(t *testing.T) {
	r := newRig(t, "race", "S#/.G")
	same(t, "start", r.Describe(at(0, 0)).En, "Row 0, column 0: open, start, on the route")
	same(t, "wall", r.Describe(at(0, 1)).Ko, "0행 1열: 벽")
	r.do(StartPlay)
	same(t, "a hidden route", r.Describe(at(1, 0)).En, "Row 1, column 0: open")
}

func TestAPinchMayHaveOneFingerBesideTheBoard(t *testing.T) {
	for name, outsideFirst := range map[string]bool{"beside first": true, "beside second": false} {
		b := blank(t, "race", 20, 20)
		r := rigOn(t, b)
		size, on := r.View.Size, r.finger(1, at(15, 10))
		beside := Pointer{ID: 2, X: on.X, Y: r.View.Height + 5, Touch: true, Outside: true}
		if outsideFirst {
			r.do(Press(beside), Press(on))
		} else {
			r.do(Press(on), Press(beside))
		}
		r.do(Drag(r.finger(1, at(7, 10))), Release(2), Release(1))
		same(t, name+": zoomed and untouched", r.View.Size > size && r.Board.Equal(b) && !r.Unsaved(), true)
	}
}

func TestAFingerBesideTheBoardAloneChangesNothing(t *testing.T) {
	r := newRig(t, "moon", "1 2/3 4")
	r.keys("4")
	r.do(Press(Pointer{ID: 2, Touch: true, Outside: true, Alone: true})) // on the pad, and never lifted
	same(t, "dragging", r.Dragging(), false)
	r.keys("2")
	finger := r.finger(3, at(1, 1))
	finger.Alone = true
	r.do(Press(finger), Release(3))
	r.shows("42 2/3 4")
	same(t, "the cursor", r.Cursor, at(1, 1))
}
