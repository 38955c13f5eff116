package editor

import (
	"testing"

	"github.com/pathpad/pathpad/solver"
)

// Each edit is one undo step, and leaves the solver's answer on show.
func TestEdits(t *testing.T) {
	const open, nine = "S..../...../...../....G", "1 2 3/4 5 6/7 8 9"
	block := func(r rig, from, to solver.Cell) { r.do(Use(Select)); r.drag(from, to) }
	for _, c := range []struct {
		name, id, from, want string
		edit                 func(rig)
	}{
		{"a click makes a wall", "race", "S./.G", "S#/.G", func(r rig) { r.drag(at(0, 1)) }},
		{"a stroke from a wall erases", "race", "S##/.#G", "S../.#G", func(r rig) { r.drag(at(0, 1), at(0, 2)) }},
		{"a fast stroke has no gaps", "race", open, "S...#/#####/...../....G", func(r rig) { r.drag(at(1, 0), at(1, 4), at(0, 4)) }},
		{"a stroke passes markers and edges", "race", open, "S..../...../...../####G", func(r rig) { r.drag(at(3, 0), at(3, 9)) }},
		{"the right button erases", "moon", nine, "1 2 3/1 1 1/7 8 9", func(r rig) {
			p := r.mouse(at(1, 0))
			p.Erase = true
			r.do(Press(p), Drag(r.mouse(at(1, 2))), Release(1))
		}},
		{"the brush takes digits", "moon", nine, "42 42 42/4 5 6/7 8 9", func(r rig) { r.press("b", "4", "2"); r.drag(at(0, 0), at(0, 2)) }},
		{"a line forgets its way", "race", open, "S#.../..#../...#./....G", func(r rig) { r.press("l"); r.drag(at(0, 1), at(3, 1), at(2, 3)) }},
		{"a line by keys", "race", open, "S..../###../...../....G", func(r rig) { r.press("l", "ArrowDown", "Shift+ArrowRight", "Shift+ArrowRight", " ") }},
		{"flood stops at corners", "race", "S.#./.#../#..G", "S.##/.###/###G", func(r rig) { r.press("f"); r.drag(at(1, 2)) }},
		{"flood goes round bends", "moon", "2 9 2/2 9 2/2 2 2", "50 9 50/50 9 50/50 50 50", func(r rig) { r.press("f"); r.drag(at(0, 0)) }},
		{"a marker stops short of a wall", "race", "S.#/..G", ".S#/..G", func(r rig) { r.drag(at(0, 0), at(0, 1), at(0, 2)) }},
		{"a marker by keys", "race", "S../..G", "SG./...", func(r rig) { r.press("ArrowRight", "g") }},
		{"digits and Enter", "moon", nine, "1 2 3/4 70 6/7 8 9", func(r rig) { r.drag(at(1, 1)); r.press("7", "5", "Backspace", "0", "Enter") }},
		{"moving on enters a number", "moon", nine, "8 2 3/4 5 6/7 8 9", func(r rig) { r.press("Ctrl+Home", "8", "ArrowDown", "3", "Escape") }},
		{"digits fill a block", "stamina", nine, "1 0 0/4 0 0/7 8 9", func(r rig) { block(r, at(0, 1), at(1, 2)); r.press("0", "Enter") }},
		{"a block moves, but not off", "moon", nine, "1 1 3/4 5 6/7 1 2", func(r rig) { block(r, at(0, 0), at(0, 1)); r.drag(at(0, 0), at(1, 0), at(2, 2)) }},
		{"a block moves by keys", "moon", nine, "1 2 3/1 4 5/7 8 9", func(r rig) { block(r, at(1, 0), at(1, 1)); r.press("Alt+ArrowRight") }},
		{"a block flips", "moon", nine, "2 1 3/5 4 6/7 8 9", func(r rig) { block(r, at(0, 0), at(1, 1)); r.do(Flip(Cols)) }},
		{"a hidden block is no block", "race", "S##/##G", "S#./##G", func(r rig) {
			r.do(UseLens(InspectLens))
			r.drag(at(1, 0), at(0, 2))
			r.do(UseLens(RouteLens))
			r.press("Delete")
		}},
		{"cells paste", "moon", nine, "1 2 3/4 20 30/7 40 50", func(r rig) { r.do(SelectCell(at(1, 1)), PasteCells("20\t30\r\n40\t50\r\n")) }},
		{"one value fills a block", "moon", "1 2/3 4", "7 7/7 7", func(r rig) { r.do(SelectAll, PasteCells("7\n")) }},
		{"pasted walls spare markers", "race", "S./.G", "S#/#G", func(r rig) { r.do(SelectAll, PasteCells("1\t1\n1\t1")) }},
		{"growing keeps the goal cornered", "race", "S#/.G", "S#./.../..G", func(r rig) { r.do(Resize(3, 3)) }},
		{"shrinking opens the goal", "race", "S../.#./#.G", "S./.G", func(r rig) { r.do(Resize(2, 2)) }},
		{"growing and shrinking at once", "moon", nine, "1 2 3 1/4 5 6 1", func(r rig) { r.do(Resize(2, 4)) }},
		{"insert a row", "race", "S#/#G", "../S#/#G", func(r rig) { r.do(Insert(Rows, false)) }},
		{"insert columns", "moon", "2 3 4/5 6 7", "2 3 1 1 4/5 6 1 1 7", func(r rig) { block(r, at(0, 0), at(0, 1)); r.do(Insert(Cols, true)) }},
		{"delete a column", "moon", nine, "1 3/4 6/7 9", func(r rig) { r.do(SelectCell(at(0, 1)), Delete(Cols)) }},
		{"delete the start's row", "race", "S./##/.G", "S#/.G", func(r rig) { r.do(Delete(Rows)) }},
		{"flip rows", "race", "S#./..G", "..G/S#.", func(r rig) { r.do(Flip(Rows)) }},
		{"flip columns", "race", "S.#/..G", "#.S/G..", func(r rig) { r.do(Flip(Cols)) }},
		{"markers flip when all is selected", "race", "S.#/..G", "#.S/G..", func(r rig) { r.do(SelectAll, Flip(Cols)) }},
		{"a marker flips with its block", "race", "S../#../..G", "#../S../..G", func(r rig) { block(r, at(1, 1), at(0, 0)); r.do(Flip(Rows)) }},
		{"a marker flips among open cells", "race", "S../..G", ".S./..G", func(r rig) { block(r, at(1, 1), at(0, 0)); r.do(Flip(Cols)) }},
		{"a marker moves with its block", "race", "S#./##./..G", ".../S#./##G", func(r rig) { block(r, at(1, 1), at(0, 0)); r.press("Alt+ArrowDown") }},
		{"a marker is dragged with its block", "race", "S#./.../..G", ".../.S#/..G", func(r rig) {
			block(r, at(0, 1), at(0, 0))
			r.drag(at(0, 0), at(1, 0), at(1, 1))
		}},
		{"transpose", "race", "S#G/..#", "S./#./G#", func(r rig) { r.do(Transpose) }},
		{"clear", "moon", "2 3/4 5", "1 1/1 1", func(r rig) { r.do(Clear) }},
		{"load", "race", "S./.G", "S#G", func(r rig) { r.do(Load(drawn(r.tb, "race", "S#G"), Brought)) }},
	} {
		t.Run(c.name, func(t *testing.T) {
			r := newRig(t, c.id, c.from)
			c.edit(r)
			r.shows(c.want)
			want, _ := solver.Answer(r.Board)
			r.answers(want)
			r.press("Ctrl+z")
			r.shows(c.from)
			same(t, "more to undo", r.CanUndo(), false)
			r.press("Ctrl+Shift+Z")
			r.shows(c.want)
		})
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	r := newRig(t, "moon", "1 2/3 4")
	r.press("1", "0", "0", "0", "0")
	r.refuses(FinishEntry, "The value at row 1, column 1 must be a whole number from 0 to 9999, not “10000”.")
	r.refuses(SetBrush(-1), "Fuel must be a whole number from 0 to 9999, not “-1”.")
	r.refuses(Resize(1, 2001), "A board has 1 to 2000 rows and columns, not 2001.")
	r.refuses(PasteCells("1\t2\t3"),
		"1×3 cells do not fit from row 1, column 1. Enlarge the board, or paste with nothing selected to import them as a board.")
	r.do(SelectAll)
	r.refuses(Delete(Rows), "A board has 1 to 2000 rows and columns, not 0.")

	r = newRig(t, "race", "S#/.G")
	r.refuses(SetParam("step", 0), "Step cost must be 1 to 9999, not 0")
	r.refuses(All(Type("2"), FinishEntry), "The value at row 0, column 0 must be a whole number from 0 to 1, not “2”.")
	r.press(" ")
	same(t, "notice", r.Notice.Text, markersStayOpen)
	r.press("ArrowRight")
	r.refuses(PlaceMarker(Start), "The start and the goal cannot stand on a wall, as at row 0, column 1.")
	broken := r.Board.Clone()
	broken.Goal = at(0, 1)
	r.refuses(Load(broken, Brought), "The goal is a wall")
	r.do(StartPlay)
	r.refuses(Clear, "Leave the challenge to edit the board.")
}

func TestTheAnswerFollowsADrag(t *testing.T) {
	r := newRig(t, "race", "S../.../..G")
	r.answers("900")
	r.do(Press(r.mouse(at(1, 0))), Drag(r.mouse(at(1, 2))))
	r.answers("-1")
	r.press("Escape")
	r.answers("900")
	same(t, "anything to undo", r.CanUndo(), false)
}

func TestCopyCutAndPaste(t *testing.T) {
	r := newRig(t, "moon", "2 3 4/5 6 7")
	var clipboard string
	r.drag(at(1, 1), at(0, 0))
	r.do(Copy(true, func(s string) { clipboard = s }), SelectCell(at(0, 1)))
	same(t, "clipboard", clipboard, "2\t3\n5\t6\n")
	r.shows("1 1 4/1 1 7")
	for pasted, want := range map[string]bool{clipboard: true, "2\t3\r\n5\t6\r\n": true, "12": true, "8\t9\n8\t9": false, "[[0]]": false} {
		same(t, "cells wanted of "+pasted, r.WantsCells(pasted), want)
	}
	r.do(PasteCells(clipboard))
	r.shows("1 2 3/1 5 6")
}

func TestALargeBlockMovesWhenDropped(t *testing.T) {
	b := blank(t, "moon", 250, 250)
	b.Cells[0] = 7
	r := rigOn(t, b)
	r.drag(at(0, 0), at(220, 220))
	r.do(Press(r.mouse(at(5, 5))), Drag(r.mouse(at(15, 25))))
	same(t, "moved early", r.Board.Equal(b), true)
	r.do(SelectCell(at(249, 249)), Release(1))
	same(t, "old and new place", [2]int{r.Board.At(at(0, 0)), r.Board.At(at(10, 20))}, [2]int{1, 7})
}

func TestEachPuzzleKeepsItsBoardAndHistory(t *testing.T) {
	r := newRig(t, "moon", "1 2/3 4")
	r.press("9")
	left, revision := r.Doc, r.Revision
	r.do(Switch(solver.Lookup("race")))
	same(t, "race has history", r.CanUndo(), false)
	answer, _ := left.Answer()
	same(t, "the number that leaving entered is to be saved", left.Unsaved() && left.Revision > revision && answer == "5", true)
	r.do(Switch(solver.Lookup("moon")))
	r.shows("9 2/3 4")
}

func TestLoadLeavesItsArgumentAlone(t *testing.T) {
	r, b := newRig(t, "race", "SG"), drawn(t, "race", "S#G")
	r.do(visit(b), Clear)
	same(t, "the given board", picture(b), "S#G")
}
