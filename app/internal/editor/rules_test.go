package editor

import (
	"strings"
	"testing"

	"github.com/pathpad/pathpad/app/internal/rules"
	"github.com/pathpad/pathpad/solver"
)

func (r rig) hasWords(want string) {
	r.tb.Helper()
	same(r.tb, "words", solver.Words(r.Board), want)
}

func (r rig) tile(symbol byte) solver.Tile {
	r.tb.Helper()
	for _, tile := range r.Palette() {
		if tile.Symbol == symbol {
			return tile
		}
	}
	r.tb.Fatalf("the palette has no %c", symbol)
	return solver.Tile{}
}

func TestAChangeOfRulesGoesToACopy(t *testing.T) {
	r := newRig(t, "maze", "S#./.#./##G")
	r.drag(at(0, 2))
	original := r.Doc
	r.answers("-1")

	r.do(SetRules("breaks=2"))
	r.answers("5")
	same(t, "a custom board that will be stored", rules.IsCustom(r.Board.Puzzle) && r.Unsaved(), true)
	same(t, "the problem's own board", original.Board.Puzzle.ID+" "+picture(original.Board), "maze S##/.#./##G")
	same(t, "Back leads to it", r.Left(), original)
	r.reopened().answers("5")

	r.do(SetRules("step=10"))
	r.answers("50")
	r.do(Undo)
	r.answers("5")
	r.do(Undo)
	same(t, "undone to the problem", r.Doc, original)
	r.do(Redo, Redo)
	r.answers("50")

	r.do(Switch(original.Board.Puzzle))
	same(t, "the problem's tab", r.Doc, original)
	r.do(Switch(rules.Custom()))
	r.answers("50")
}

func TestAnEditAfterUndoDropsTheCopyFromRedo(t *testing.T) {
	r := newRig(t, "maze", "S../.../..G")
	r.do(SetRules("moves=king"), Undo)
	r.drag(at(1, 1))
	same(t, "redo", r.CanRedo(), false)
}

func TestAParameterKeepsTheProblem(t *testing.T) {
	r := newRig(t, "obstacles", "S##G")
	r.answers("-1")
	r.do(SetRules(rules.Suggestion(r.Board).Words))
	r.answers("3")
	same(t, "puzzle", r.Board.Puzzle.ID, "obstacles")
}

func TestARefusedMixSaysWhyAndChangesNothing(t *testing.T) {
	r := newRig(t, "ricochet", "S../.../..G")
	r.refuses(SetRules("breaks=2"), "The rules were left as they are: a slide stops at a wall, so it cannot go with breaks.")
	same(t, "nothing to undo or store", r.CanUndo() || r.Unsaved(), false)
}

func TestATypedRuleIsPreviewedAndTakenWhole(t *testing.T) {
	r := newRig(t, "break-wall", "S###G")
	original := r.Doc
	r.do(TypeIn("rule-breaks", "0"))
	r.do(TypeIn("rule-breaks", "03"))
	r.answers("5")
	r.do(DropEntry)
	r.answers("-1")
	same(t, "given up", r.Doc == original && r.Board.Puzzle.ID == "break-wall" && !r.CanUndo(), true)

	r.do(TypeIn("rule-breaks", "3"), FinishEntry)
	r.answers("5")
	same(t, "the problem's board is as it was", original.Board.Puzzle.ID, "break-wall")
	r.do(TypeIn("rule-breaks", "1"), TypeIn("rule-breaks", "12"), FinishEntry, Undo)
	r.hasWords("start=0:0 goal=0:4 pay-start=yes breaks=3")
}

func TestTheLongestRunFollowsTheShortest(t *testing.T) {
	r := rig{New(solver.Lookup("crucible"), nil), t}
	r.do(TypeIn("rule-least-run", "4"), TypeIn("rule-most-run", "10"), FinishEntry)
	same(t, "the rules", r.Board.Puzzle.ID, "custom_cells-costs_step-0_straight-4-10_reverse-no")
}

func TestChangingWhatCellsHoldCanBeUndone(t *testing.T) {
	r := newRig(t, "custom", "Sa#/A.G")
	r.do(PickTile(r.tile('+')), SetRules("cells=costs"))
	r.shows("1 1 #/1 1 1")
	same(t, "tool and brush", [2]int{int(r.Tool), r.Brush}, [2]int{int(Select), r.Board.Puzzle.Brush})
	r.do(Undo)
	r.shows("Sa#/A.G")
	same(t, "tool and brush again", [2]int{int(r.Tool), r.Brush}, [2]int{int(Draw), 1})
}

func TestThePalettePaintsTiles(t *testing.T) {
	r := newRig(t, "keys", "S.../....")
	r.answers("-1")
	r.do(Use(Select), PickTile(r.tile('>')))
	r.drag(at(0, 3))
	r.do(PickTile(r.tile('A')))
	r.drag(at(0, 2), at(1, 2))
	r.answers("-1")
	r.do(PickTile(r.tile('a')))
	r.drag(at(1, 0))
	r.shows("S.A>/a.A.")
	r.answers("5")
	r.drag(at(1, 0))
	r.shows("S.A>/..A.")
	same(t, "a click only builds walls", len(newRig(t, "maze", "SG").Palette()), 0)
}

func TestAWallAmongNumbers(t *testing.T) {
	r := newRig(t, "custom_cells-costs", "1 2 3")
	r.do(PickTile(r.tile('#')))
	r.drag(at(0, 1))
	r.shows("1 # 3")
	r.answers("-1")
	r.do(PickTile(r.tile('#')))
	same(t, "back to numbers", r.UsesBrush(), true)
	r.do(Use(Select), SelectCell(at(0, 0)))
	same(t, "10000 is no way to type a wall", strings.Contains(r.keys("10000\n"), "0 to 9999"), true)
}

func TestNoEditPassesTheLimitOnStates(t *testing.T) {
	r := rigOn(t, blank(t, "custom_breaks-9", 1400, 1400))
	tooMany := func() {
		t.Helper()
		same(t, r.Alert.En, strings.Contains(r.Alert.En, "limit of 20,000,000 states"), true)
		same(t, "untouched", r.Board.Check() == nil && !r.CanUndo(), true)
		r.Do(DismissAlert)
	}
	r.do(PickTile(r.tile('a')), GoTo(at(700, 700)))
	r.Do(Press(r.mouse(at(700, 700))))
	tooMany()
	r.Do(Release(1))
	r.Do(Resize(2000, 2000))
	tooMany()
	r.do(TypeIn("rule-breaks", "99"))
	r.Do(FinishEntry)
	tooMany()
	r.do(UseLens(WhatIfLens), SelectCell(at(5, 5)))
	same(t, "What if", r.Guess().Refused, true)
}

func TestOnlyMarkersInUseFollowTheBoard(t *testing.T) {
	r := newRig(t, "keys", "S.>/...")
	r.do(Flip(Cols), Resize(3, 3), Transpose)
	same(t, "the unused goal", r.Board.Goal, solver.Cell{})
	r.drag(at(0, 0))
	r.shows("#../.../S..")
}

func TestPlayComesBackForAKey(t *testing.T) {
	r := newRig(t, "keys", "a.S.A>")
	r.do(StartPlay)
	r.press("ArrowLeft", "ArrowRight")
	same(t, "with nothing fetched, going back backs up", len(r.Play.Route), 1)
	r.drag(at(0, 2), at(0, 1), at(0, 0), at(0, 1), at(0, 2), at(0, 3), at(0, 4), at(0, 5))
	same(t, "outcome", r.Outcome(), Won)
	same(t, "through a link", r.reopened().Play.Spent(), int64(7))
}

func TestPlaySlides(t *testing.T) {
	r := newRig(t, "ricochet", "S..#/..../..G.")
	r.do(StartPlay, PlayAt(at(0, 1)))
	same(t, "a tap on the way", r.Play.Route, []solver.Cell{at(0, 0), at(0, 2)})
	r.press("ArrowDown")
	same(t, "outcome", r.reopened().Outcome(), Won)
}

func TestPlayReachesAKnightsMoveByKeys(t *testing.T) {
	r := newRig(t, "knight", "S.../..G./..../....")
	r.do(StartPlay)
	r.press("ArrowRight", "ArrowRight", "ArrowDown", "Enter")
	same(t, "outcome", r.Outcome(), Won)
}

func TestALaterCaseHasItsNumber(t *testing.T) {
	r := newRig(t, "cave", "1 2/3 4")
	st := r.State()
	st.Earlier = []*solver.Board{r.Board.Clone()}
	r.do(Open(Source{State: st}))
	r.reopened().answers("Problem 2: 7")
	same(t, "headline", Headline(r.Board.Puzzle, r.Solution), "7")
}
