package editor

import (
	"fmt"
	"strings"
	"testing"

	"github.com/pathpad/pathpad/solver"
)

func TestHintsLeadToAWin(t *testing.T) {
	everyPuzzle(t, func(t *testing.T, p *solver.Puzzle) {
		for level := range 3 {
			r := rig{New(p, nil), t}
			r.do(madeChallenge(level, 7))
			hints := 0
			for ; r.Hidden(); hints++ {
				r.answers("")
				same(t, "the route on show", r.Scene().Route, r.Play.Route)
				if r.do(Hint, Hint); r.Play.Hinted == nil {
					r.do(DeclareImpossible)
				} else {
					r.drag(*r.Play.Hinted)
				}
				same(t, "hints counted", r.Play.Hints, hints+1)
			}
			same(t, "outcome", r.Outcome(), Won)
			same(t, "outcome for the sender", r.reopened().Outcome(), Won)
			r.answers(r.Solution.Answer)
		}
	})
}

func TestWrongClaimsLose(t *testing.T) {
	everyPuzzle(t, func(t *testing.T, p *solver.Puzzle) {
		r := rigOn(t, blank(t, p.ID, 3, 3))
		r.do(StartPlay, DeclareImpossible)
		same(t, "outcome", r.Outcome(), Lost)
		r.do(StartPlay, GiveUp)
		same(t, "outcome", r.Outcome(), GaveUp)
	})
}

func TestPlayingRace(t *testing.T) {
	for _, corner := range []solver.Cell{at(0, 2), at(2, 0)} {
		r := newRig(t, "race", "S../.../..G")
		r.do(StartPlay)
		r.drag(at(0, 0), corner, at(2, 2))
		same(t, "either tie", r.Commentary().En, "You win! No route beats 900.")
	}
	r := newRig(t, "race", "S../.../..G")
	r.do(StartPlay)
	r.press("ArrowRight", "ArrowDown", "ArrowDown", "ArrowUp")
	same(t, "spent", r.Play.Spent(), 700)
	r.do(Hint)
	same(t, "hint", r.Commentary().En, "Go back to row 0, column 1, then try row 0, column 2.")
	r.press("ArrowRight", "ArrowDown")
	same(t, "a loss", r.Commentary().En, "You got there, but there is a better route. Hints used: 1.")
	r.do(GiveUp)
	same(t, "with the answer", r.Commentary().En, "Yours comes to 1900, which is 1000 more than the best. Hints used: 1.")
	same(t, "both routes", len(r.Scene().Route) == 5 && len(r.Scene().Other) == 5, true)
}

func TestPlayingMoon(t *testing.T) {
	r := newRig(t, "moon", "1 2 3/4 5 6/7 8 9")
	r.do(StartPlay)
	r.press("ArrowRight", "Enter", "ArrowDown", "ArrowDown")
	same(t, "route", r.Play.Route, []solver.Cell{at(0, 1), at(1, 1)})
	same(t, "refused", r.Play.Refused, &[2]solver.Cell{at(1, 1), at(2, 1)})
	same(t, "the rule", r.Commentary().En, "Not allowed: "+solver.Walk(r.Board, append(r.Play.Route[:2:2], at(2, 1))).Refused.En)
	r.press("ArrowLeft")
	same(t, "outcome", [2]int64{int64(r.Outcome()), r.Play.Spent()}, [2]int64{int64(Lost), 14})
	r.do(StartPlay)
	r.drag(at(0, 0), at(1, 0), at(2, 1))
	same(t, "outcome", r.Outcome(), Won)
}

func TestPlayingStamina(t *testing.T) {
	r := newRig(t, "stamina", "0 0 0/0 0 0")
	r.do(StartPlay)
	r.press("ArrowDown", "ArrowRight", "ArrowUp", "ArrowRight", "Backspace", "Ctrl+z", "ArrowUp", "ArrowRight", "ArrowDown")
	same(t, "any arrival", r.Commentary().En, "You win! Moves taken: 5; the fewest possible: 3.")
	r.do(StopPlay, SetParam("stamina", 2), StartPlay, Hint, Hint, DeclareImpossible)
	same(t, "no route", r.Commentary().En, "You win! There is indeed no route. Hints used: 1.")
}

func TestASecondFingerTakesBackAMove(t *testing.T) {
	r := newRig(t, "race", "S../..G")
	r.do(StartPlay, Press(r.finger(1, at(0, 2))), Press(r.finger(2, at(1, 0))), Release(1), Release(2))
	same(t, "route", r.Play.Route, []solver.Cell{at(0, 0)})
}

func TestTryingAgainRemembersWhatWasGivenAway(t *testing.T) {
	r := newRig(t, "race", "S../.../..G")
	r.do(StartPlay)
	for range 3 {
		r.do(Hint)
		r.drag(*r.Play.Hinted)
	}
	r.do(GiveUp, StartPlay)
	r.drag(at(0, 0), at(0, 2), at(2, 2))
	const practised = "That is right, on a try after the answer was shown. Hints used: 3."
	same(t, "after Give up", r.Commentary().En, practised)
	same(t, "for the sender", r.reopened().Commentary().En, "Your friend got it right, after seeing the answer. Hints used: 3.")

	r.do(StopPlay, StartPlay)
	r.drag(at(0, 0), at(0, 2), at(2, 2))
	same(t, "after leaving and coming back", r.Commentary().En, practised)

	r.do(StopPlay, Resize(3, 4), StartPlay, Hint)
	r.drag(at(0, 0), at(0, 3), at(2, 3))
	same(t, "on another board", r.Commentary().En, "You win! No route beats 1000. Hints used: 1.")
}

func TestAWrongAttemptGivesNothingAway(t *testing.T) {
	r := newRig(t, "race", "S../.../..G")
	r.do(StartPlay)
	for _, miss := range []func(){
		func() { r.do(DeclareImpossible) },
		func() { r.drag(at(0, 0), at(0, 1), at(2, 1), at(2, 2)) },
	} {
		miss()
		same(t, "outcome", r.Outcome(), Lost)
		r.answers("")
		scene := r.Scene()
		same(t, "the routes on show", [][]solver.Cell{scene.Route, scene.Other}, [][]solver.Cell{r.Play.Route, nil})
		same(t, "the best cost is told", strings.Contains(fmt.Sprint(r.Commentary(), scene.Captions), "900"), false)
		r.do(StartPlay)
	}
	r.drag(at(0, 0), at(0, 2), at(2, 2))
	same(t, "the third try", r.Commentary().En, "You win! No route beats 900. Tries: 3.")
}

func TestAReturnedResultReadsAsTheFriends(t *testing.T) {
	for want, attempt := range map[string]func(rig){
		"Your friend found a best route.":                                     func(r rig) { r.drag(at(0, 0), at(0, 2), at(2, 2)) },
		"Your friend's route comes to 1400, which is 500 more than the best.": func(r rig) { r.drag(at(0, 0), at(0, 1), at(2, 1), at(2, 2)) },
		"Your friend called it impossible, but there is a route.":             func(r rig) { r.do(DeclareImpossible) },
		"Your friend gave up.":                                                func(r rig) { r.do(GiveUp) },
	} {
		friend := newRig(t, "race", "S../.../..G")
		friend.do(StartPlay)
		attempt(friend)
		sender := friend.reopened()
		same(t, "result", sender.Commentary().En, want)
		sender.answers("900")
	}
}

func TestAYesOrNoQuestionGetsAYesOrANo(t *testing.T) {
	r := newRig(t, "stamina", "0 0 0/0 0 0")
	same(t, "with a route", Reply(r.Board.Puzzle, r.Solution).En, "Yes")
	r.do(SetParam("stamina", 2))
	same(t, "without one", r.Scene().Captions[0].En, "Answer: No")
}
