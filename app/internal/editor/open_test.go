package editor

import (
	"slices"
	"testing"

	"github.com/pathpad/pathpad/solver"
)

func TestEveryOpeningLeavesTheEditedBoardWhole(t *testing.T) {
	race, other := solver.Lookup("race"), drawn(t, "race", "S#G")
	for name, open := range map[string]Action{
		"a link": visit(other), "an example": Load(race.Examples[1].Board(), Example), "random": Generate(solver.Scatter, 1),
		"a paste":   Import(solver.Reading{Puzzle: race, Boards: []*solver.Board{other}}),
		"a mistake": OpenMistake(solver.Mistakes(race)[0]), "a challenge": All(madeChallenge(0, 1), StopPlay),
	} {
		r := newRig(t, "race", "S.../..../...G")
		r.drag(at(0, 1))
		r.do(SetTitle("mine"))
		mine := r.Doc
		r.do(open)
		same(t, name+" has a draft of its own, and nothing to store", r.Draft.ID != mine.Draft.ID && !r.Unsaved(), true)
		r.do(Resize(9, 9), Back)
		r.shows("S#../..../...G")
		same(t, name+": the same board and title", r.Doc == mine && r.Title == "mine", true)
		r.do(Redo)
		same(t, name+": Redo returns, to the edit", r.Board.Rows, 9)
	}
}

func TestBackReturnsToTheBoardThatWasLeft(t *testing.T) {
	r := newRig(t, "race", "S./.G")
	r.do(visit(drawn(t, "race", "S#G")))
	for range 3 * trailLength / len(solver.Mistakes(r.Board.Puzzle)) {
		for _, m := range solver.Mistakes(r.Board.Puzzle) {
			r.do(OpenMistake(m))
		}
	}
	r.do(Back)
	r.shows("S#G")
	r.do(Back)
	r.shows("S./.G")
	same(t, "further back", r.Left(), nil)
}

func TestUndoGoesThroughRandomBoardsOneByOne(t *testing.T) {
	r := rigOn(t, blank(t, "moon", 3, 3))
	r.do(Generate(solver.Scatter, 1))
	first := picture(r.Board)
	r.do(Generate(solver.Scatter, 2), Undo)
	r.shows(first)
	r.do(Clear)
	same(t, "Redo after an edit", r.CanRedo(), false)
}

func TestOpeningTheBoardOnShowMakesNoSecondCopy(t *testing.T) {
	r := newRig(t, "race", "S./.G")
	r.do(visit(drawn(t, "race", "S#G")), visit(drawn(t, "race", "S#G")))
	same(t, "open boards", len(r.Docs()), 2)
}

func TestOnlyStoredBoardsAreLetGo(t *testing.T) {
	r := newRig(t, "race", "S./.G")
	var edited []*Doc
	for n := range 3 * trailLength {
		r.do(visit(blank(t, "race", 2, 3+n)), Resize(3, 3))
		edited = append(edited, r.Doc)
	}
	for _, d := range edited {
		same(t, "still open", slices.Contains(r.Docs(), d), true)
		r.do(Saved(d, d.Draft))
	}
	r.do(visit(blank(t, "race", 7, 7)))
	same(t, "open boards", len(r.Docs()), trailLength)
}
