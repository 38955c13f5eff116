package editor

import (
	"errors"
	"strings"
	"testing"

	"github.com/pathpad/pathpad/app/internal/paint"
	"github.com/pathpad/pathpad/solver"
)

// errandReply runs the errand that is out, as a worker would.
func (r rig) errandReply() Action {
	r.tb.Helper()
	errand := r.Errand()
	same(r.tb, "an errand is out", errand != nil, true)
	found, err := errand.Run()
	return Found(errand, found, err)
}

// madeChallenge is NewChallenge with the worker's reply.
func madeChallenge(level int, seed uint64) Action {
	return All(NewChallenge(level, seed), func(e *Editor) error {
		found, err := e.Errand().Run()
		return Found(e.Errand(), found, err)(e)
	})
}

func TestALargeBoardIsGeneratedAsAnErrand(t *testing.T) {
	empty := blank(t, "race", 110, 110)
	r := rigOn(t, empty)
	r.do(Generate(solver.Scatter, 1))
	first := r.Errand()
	r.do(Generate(solver.Scatter, 2))
	same(t, "a double click keeps the errand", r.Errand() == first, true)
	same(t, "untouched meanwhile", r.Board.Equal(empty), true)

	r.do(r.errandReply())
	want, _ := solver.Generate(empty.Puzzle, 110, 110, solver.Scatter, 1)
	same(t, "generated", r.Board.Equal(want), true)
	same(t, "notice", r.Notice.En, "")

	r.do(Generate(solver.Maze, 1))
	r.refuses(Found(r.Errand(), Finding{}, errors.New("no worker")), "No worker")
}

func TestAnOutdatedErrandChangesNothing(t *testing.T) {
	for name, meanwhile := range map[string]Action{
		"an edit": Resize(110, 111), "another board": visit(blank(t, "race", 3, 3)), "play": StartPlay, "Cancel": CancelErrand,
	} {
		r := rigOn(t, blank(t, "race", 110, 110))
		r.do(Generate(solver.Scatter, 1))
		reply := r.errandReply()
		r.do(meanwhile, DropOutdatedErrand)
		before := r.Board.Clone()
		r.do(reply)
		same(t, "kept after "+name, r.Board.Equal(before), true)
		same(t, "still said after "+name, r.Notice.En == "Making a board…", false)
	}
}

func TestAHintOnALargeBoardIsForTheRouteThatAskedForIt(t *testing.T) {
	r := rigOn(t, blank(t, "race", 110, 110))
	r.do(StartPlay, Hint)
	late := r.errandReply()
	r.do(PlayAt(at(0, 1)), late)
	same(t, "hints after a move", r.Play.Hints, 0)

	r.do(Hint)
	r.do(r.errandReply())
	same(t, "hinted", r.Play.Hinted, new(at(0, 2)))
	same(t, "hints", r.Play.Hints, 1)
}

func TestAWorkersPictureHidesWhatPlayDoes(t *testing.T) {
	r := newRig(t, "race", "000/000/000")
	r.do(StartPlay, DeclareImpossible)
	same(t, "hidden after a wrong attempt", r.Hidden(), true)
	scene, err := SceneOf(r.PictureState())
	same(t, "error", err, nil)
	same(t, "route", scene.Route, []solver.Cell{at(0, 0)})
	same(t, "shows the answer", strings.Contains(paint.SVG(scene, paint.Options{}), "Answer"), false)
	same(t, "a challenge", r.AnimatedState(false).Play, true)

	r.do(GiveUp)
	same(t, "a challenge once given up", r.AnimatedState(false).Play, false)
}

func TestAMistakeOnALargerBoardIsRunAsAnErrand(t *testing.T) {
	r := rig{New(solver.Lookup("race"), nil), t}
	r.do(ShowMistake("one-cost", "4800"), StepBeside, Seek(7), JumpToParting, Seek(7))
	same(t, "while it is out", []any{r.Mistake.Running, r.Beside() == nil, r.Notice.En}, []any{true, true, ""})
	outdated := r.Errand()
	r.do(ShowMistake("turn-500", ""), StepBeside, Seek(7))
	r.do(Found(outdated, Finding{Wrong: &solver.Wrong{Output: "stale"}}, nil))

	found, err := r.Errand().Run()
	r.do(Found(r.Errand(), found, err))
	same(t, "its output", r.Mistake.Wrong.Output, r.Mistake.Run(r.Board).Output)
	same(t, "the step that was asked for", []any{r.Beside() != nil, r.Step, r.Errand() == nil}, []any{true, 7, true})

	r.do(Resize(9, 9))
	r.refuses(Found(r.Errand(), Finding{}, errors.New("no worker")), "No worker")
	same(t, "after a failure", []any{r.Mistake == nil, r.Errand() == nil}, []any{true, true})
}
