package editor

import (
	"errors"
	"strings"
	"testing"

	"github.com/pathpad/pathpad/solver"
)

// largeTrack is too large for a frame. Its answer is 798 steps and a corner.
func largeTrack(t *testing.T) rig { return rigOn(t, blank(t, "race", 400, 400)) }

func TestTheNewestEditWins(t *testing.T) {
	r := largeTrack(t)
	stale := r.job()
	r.do(SetParam("step", 1), SetParam("corner", 2))
	same(t, "a second job at once", r.job() == nil, true)
	r.do(stale)
	r.answers("")
	r.do(r.job())
	r.answers("800")
	same(t, "nothing left", r.job() == nil, true)
	r.do(Undo)
	r.answers("")
	same(t, "the old route is faded", r.Scene().Stale && len(r.Scene().Route) == 799, true)
	r.do(Resize(399, 399))
	same(t, "a route of another shape", r.Scene().Route, nil)
}

func TestAReplyFindsItsOwnDocument(t *testing.T) {
	r := largeTrack(t)
	reply := r.job()
	r.do(Switch(solver.Lookup("moon")), reply, reply)
	r.answers("29")
	r.do(Switch(solver.Lookup("race")))
	r.answers("80300")
}

func TestAFailedWorkerIsRetriedThenStoodInFor(t *testing.T) {
	r, failure := largeTrack(t), Solved(solver.Solution{}, errors.New("out of memory"))
	r.job()
	r.do(failure)
	r.answers("")
	same(t, "notice", r.Notice.En, "The background solver stopped. Starting it again…")
	r.job()
	r.Do(failure)
	same(t, "the alert has the cause", strings.HasSuffix(r.Alert.En, "Cause: out of memory"), true)
	r.answers("80300")
	r.do(SetParam("corner", 0))
	r.do(r.job())
	r.answers("79800")
	r.do(Undo)
	r.job()
	r.do(failure) // a recovered worker gets its retry again
}

func TestWhatIfOnALargeBoardIsAJob(t *testing.T) {
	r := largeTrack(t)
	r.do(r.job(), UseLens(WhatIfLens), SelectCell(at(5, 5)))
	stale := r.job()
	r.do(SelectCell(at(6, 6)), stale)
	same(t, "bubble", r.Scene().Bubble.En, "…")
	r.do(r.job())
	same(t, "bubble", r.Scene().Bubble.En, "still 80300")
}

func TestImportListsEveryBoard(t *testing.T) {
	r := newRig(t, "moon", "1 2/3 4")
	readings, err := solver.Read(strings.Repeat("solution([[0,0,0],[0,0,0],[0,0,0]])\n", 20)+"solution([[0,0,1],[0,0,0],[1,0,0]])", nil)
	same(t, "error", err, nil)
	r.do(Import(readings[0]))
	r.answers("900")
	same(t, "listed", r.Batch.Listed, BatchPage)
	r.do(ListMore, OpenImported(20), Clear, OpenImported(20))
	r.shows("S.#/.../#.G")
	same(t, "answers", r.Batch.Answers[19:], []string{"900", "1400"})
	r.do(CloseBatch, OpenImported(3), ListMore)
	r.answers("1400")

	large := blank(t, "race", 200, 200)
	r.do(Import(solver.Reading{Puzzle: large.Puzzle, Boards: []*solver.Board{drawn(t, "race", "SG"), large}}))
	same(t, "answers", r.Batch.Answers, []string{"100", ""})
	r.do(r.job())
	same(t, "answers", r.Batch.Answers, []string{"100", "40300"})
}
