package editor

import (
	"testing"

	"github.com/pathpad/pathpad/app/internal/link"
)

func threeBoards(t *testing.T) []link.Member {
	t.Helper()
	return []link.Member{
		{Board: drawn(t, "race", "S../..G"), Title: "first"},
		{Board: drawn(t, "moon", "1 2/3 4")},
		{Board: drawn(t, "race", "S#./.#G")},
	}
}

func TestASetIsPlayedInOrder(t *testing.T) {
	r := newRig(t, "stamina", "0 0/0 0")
	r.do(PlaySet("Week 1", threeBoards(t)), NextInSet)
	same(t, "an open board is not left", r.Score().En+" "+r.Title, "Board 1 of 3 first")
	r.drag(at(0, 0), at(0, 2), at(1, 2))
	r.do(NextInSet, NextInSet)
	r.shows("1 2/3 4")
	r.answers("")
	r.do(GiveUp, NextInSet, DeclareImpossible)
	same(t, "standing", r.Standing(), []bool{true, false, true})
	same(t, "score", r.Score().En, "You solved 2 of 3")
	same(t, "a board follows", r.CanGoOn(), false)

	sender := r.reopened()
	same(t, "the result", sender.Score().En+" "+sender.SharedTitle(), "Your friend solved 2 of 3 Week 1")
	sender.do(RestartSet)
	sender.shows("S../..G")
	same(t, "standing afresh", len(sender.Standing()), 0)
}

func TestASetIsSentFromItsBeginning(t *testing.T) {
	r := newRig(t, "race", "S./.G")
	r.do(PlaySet("", threeBoards(t)))
	fresh := link.Encode(link.State{Board: r.Board, Title: "first", Play: true, Set: r.Set()})
	r.do(GiveUp, NextInSet)
	same(t, "the challenge", link.Encode(r.AsChallenge()), fresh)
}

func TestASetOfOneIsRefused(t *testing.T) {
	r := newRig(t, "race", "S./.G")
	r.refuses(PlaySet("", threeBoards(t)[:1]), "A set needs at least two boards")
}
