package editor

import (
	"slices"
	"testing"
	"time"

	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/app/internal/paint"
	"github.com/pathpad/pathpad/solver"
)

func TestTableText(t *testing.T) {
	r := newRig(t, "moon", "1 2/3 14")
	r.do(UseLens(CostsLens))
	same(t, "moon", TableText(r.Board, r.Table(), 0, false),
		"# after down-left\n 1  2\n 5  -\n\n# after down\n 1  2\n 4 16\n\n# after down-right\n 1  2\n - 15\n\n# the least of these\n 1  2\n 4 15\n")
	r = newRig(t, "stamina", "0 0 99/0 0 0")
	r.do(UseLens(CostsLens), SetParam("stamina", 10))
	same(t, "stamina", TableText(r.Board, r.Table(), 0, true), "# 남은 체력\n10  9  -\n 9  8  7\n")
}

func TestInspectAndWhatIf(t *testing.T) {
	r := newRig(t, "race", "S../##./..G")
	r.do(UseLens(InspectLens))
	r.drag(at(1, 2))
	same(t, "bubble", r.Scene().Bubble.En, "cost 800")
	same(t, "route", r.Scene().Route, []solver.Cell{at(0, 0), at(0, 1), at(0, 2), at(1, 2)})
	r.do(UseLens(WhatIfLens))
	for c, want := range map[solver.Cell]string{at(0, 1): "900 → -1", at(2, 0): "still 900", at(0, 0): "cannot be a wall"} {
		r.do(Drag(r.mouse(c)))
		same(t, "bubble", r.Scene().Bubble.En, want)
	}
	r.shows("S../##./..G")
	r.do(UseLens(InspectLens), StartPlay, StopPlay)
	same(t, "the tool after inspecting", r.Tool, Draw)

	r = newRig(t, "moon", "1 2/3 4")
	r.do(UseLens(WhatIfLens))
	r.press("Ctrl+Home", "0")
	same(t, "a number not yet entered", r.Scene().Bubble.En, "4 → 3")
}

func TestTiesGoRound(t *testing.T) {
	r := newRig(t, "race", "S../.../..G")
	r.do(SetParam("corner", 0), UseLens(TiesLens))
	same(t, "count", TieCount(r.Table()).En, "6")
	var seen [][]solver.Cell
	for range 6 {
		route := r.Scene().Route
		same(t, "seen before", slices.ContainsFunc(seen, func(s []solver.Cell) bool { return slices.Equal(s, route) }), false)
		seen = append(seen, route)
		r.press("]")
	}
	r.press("[")
	same(t, "tie", r.Tie, 5)
	r.do(Undo)
	same(t, "tie, of the two that are left", r.Tie, 1)
	r.do(Redo, Resize(40, 40))
	same(t, "count", TieCount(r.Table()).En, "more than 10¹⁸")
}

func TestTheStepperEndsOnTheAnswer(t *testing.T) {
	everyPuzzle(t, func(t *testing.T, p *solver.Puzzle) {
		r := rig{New(p, nil), t}
		r.do(UseLens(StepsLens), Tick(time.Second))
		r.press("[", "]", "]", "[")
		same(t, "step", r.Step, 1)
		r.do(SetSpeed(4), TogglePlaying, Tick(200*time.Millisecond), Tick(200*time.Millisecond))
		same(t, "step after 0.4 s", r.Step, 2)
		r.do(Tick(time.Hour))
		same(t, "stopped at the end", !r.Playing && r.Step == r.Table().Steps(), true)
		r.answers(r.Table().Step(r.Step, 0).Answer)
		r.press("p")
		same(t, "playing from the start", r.Playing && r.Step == 0, true)
	})
}

func TestALargeTableComesInSlicesAndIsNeverStale(t *testing.T) {
	r := rigOn(t, blank(t, "race", 100, 100))
	r.do(UseLens(CostsLens), Think)
	same(t, "under way", r.Table() == nil && r.Progress() > 0 && r.Progress() < 1, true)
	r.do(SetParam("step", 1))
	same(t, "progress", r.Progress(), 0)
	for r.Busy() {
		r.do(Think)
	}
	spent, _ := r.Table().Least(r.Board.Goal, solver.Finished)
	same(t, "the goal's cost", spent, 698)
	r.do(Undo)
	same(t, "an old table", r.Table(), nil)
}

func TestMistakesShowOnTheirExamples(t *testing.T) {
	everyPuzzle(t, func(t *testing.T, p *solver.Puzzle) {
		r := rig{New(p, nil), t}
		for _, m := range solver.Mistakes(p) {
			r.do(OpenMistake(m), Finish)
			wrong := r.Mistake.Wrong
			same(t, m.ID+" goes wrong", wrong.Slow || wrong.Output != r.Solution.Answer, true)
			same(t, "anything to store", r.Unsaved(), false)
			same(t, "in a link", r.reopened().Mistake.Wrong, wrong)
			r.do(Resize(101, 100))
			same(t, "on too large a board", r.Mistake.Wrong, nil)
		}
		r.refuses(ShowMistake("new", ""), `This version does not know the mistake "new".`)
	})
}

func TestEveryViewSurvivesALink(t *testing.T) {
	everyPuzzle(t, func(t *testing.T, p *solver.Puzzle) {
		pictures := map[string]string{}
		for name, actions := range map[string][]Action{
			"route":      {},
			"costs":      {UseLens(CostsLens)},
			"inspect":    {UseLens(InspectLens), SelectCell(at(2, 1))},
			"what if":    {UseLens(WhatIfLens), SetBrush(1), SelectCell(at(1, 1))},
			"ties":       {UseLens(TiesLens), Advance(-1)},
			"steps":      {UseLens(StepsLens), Seek(3)},
			"last step":  {UseLens(StepsLens), Seek(1 << 20)},
			"challenge":  {StartPlay},
			"gave up":    {StartPlay, PlayAt(at(0, 0)), PlayToward(at(1, 0)), Hint, GiveUp},
			"impossible": {StartPlay, DeclareImpossible},
		} {
			r := rig{New(p, nil), t}
			r.do(SetTitle(map[bool]string{true: "길 <1>"}[name != "impossible"]))
			r.do(actions...)
			other := r.reopened()
			if r.Play != nil {
				r.Play.ByFriend = r.Play.over() // as a finished attempt is, in a link
			}
			same(t, name, link.Encode(other.State()), link.Encode(r.State()))
			same(t, name+"'s lens and outcome", [2]int{int(other.Lens), int(other.Outcome())}, [2]int{int(r.Lens), int(r.Outcome())})
			svg := paint.SVG(r.Scene(), paint.Options{})
			scene, err := SceneOf(r.State())
			if err != nil || paint.SVG(other.Scene(), paint.Options{}) != svg || paint.SVG(scene, paint.Options{}) != svg {
				t.Errorf("%s is another picture after a link (%v)", name, err)
			}
			same(t, name+" looks like", pictures[svg], "")
			pictures[svg] = name
		}
	})
}

func TestWhatIfNeverEditsUnlessAsked(t *testing.T) {
	r := newRig(t, "race", "S../..G")
	r.do(UseLens(WhatIfLens))
	r.drag(at(0, 1))
	for _, name := range []string{"1", "Delete", "Backspace", "s", "g"} {
		same(t, name+" does something", r.keyAction(Key{Key: name}) != nil, false)
	}
	r.press("Enter", "ArrowUp", " ", "ArrowLeft")
	r.shows("S../..G")
	same(t, "bubble", r.Scene().Bubble.En, "still 800")
	r.do(AcceptGuess, UseLens(RouteLens))
	r.drag(at(0, 2))
	r.shows("S##/..G")

	r = newRig(t, "moon", "1 2/3 4")
	r.do(UseLens(WhatIfLens))
	r.drag(at(0, 0))
	r.keys("7\n")
	r.drag(at(1, 0))
	r.shows("1 2/3 4")
	same(t, "bubble", r.Scene().Bubble.En, "4 → 5")
}

func TestAMistakeExplainsTheOutputThatWasTyped(t *testing.T) {
	for id, printed := range map[string]string{"race": "4800", "moon": "20"} {
		r := rig{New(solver.Lookup(id), nil), t}
		named := solver.Diagnose(r.Board, printed)
		same(t, "mistakes that print "+printed, len(named) > 0, true)
		for _, m := range named {
			r.do(ShowMistake(m.ID, printed), Finish)
			same(t, m.ID, Printed(r.Mistake.Wrong).En, "prints "+printed)
			same(t, m.ID+" in a link", r.reopened().Mistake.Wrong, r.Mistake.Wrong)
		}
	}
}

func TestInspectMarksNoMoveOfTheRouteAsRefused(t *testing.T) {
	everyPuzzle(t, func(t *testing.T, p *solver.Puzzle) {
		r := rig{New(p, nil), t}
		r.do(UseLens(InspectLens))
		for c := range whole(r.Board).Cells {
			r.do(SelectCell(c))
			scene := r.Scene()
			for i := 1; i < len(scene.Route); i++ {
				from, to := scene.Route[i-1], scene.Route[i]
				marked := slices.Contains(scene.Blocked, [2]solver.Cell{from, to}) || slices.Contains(scene.Blocked, [2]solver.Cell{to, from})
				same(t, "a mark on the route", marked, false)
			}
		}
	})
}
