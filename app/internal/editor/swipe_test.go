package editor

import (
	"testing"
	"time"

	"github.com/pathpad/pathpad/solver"
)

// swipe drags a finger over some cells, and reports whether the page could have scrolled with it.
func (r rig) swipe(cells ...solver.Cell) (scrolls bool) {
	r.do(Press(r.finger(1, cells[0])))
	for _, c := range cells[1:] {
		r.do(Drag(r.finger(1, c)))
	}
	scrolls = r.LetsPageScroll()
	r.do(Release(1))
	return scrolls
}

const openTrack = "S../.../..G"

func TestASwipeScrollsUntilTheBoardIsTakenUp(t *testing.T) {
	for name, c := range map[string]struct {
		takeUp func(rig)
		want   string
	}{
		"a tap":             {func(r rig) { r.swipe(at(2, 0)) }, "S#./.#./#.G"},
		"a sideways stroke": {func(r rig) { r.swipe(at(2, 0), at(2, 1)) }, "S#./.#./##G"},
		"a tool":            {func(r rig) { r.do(Use(Draw)) }, "S#./.#./..G"},
	} {
		r := newRig(t, "race", "S./.G")
		r.drag(at(0, 1))
		r.do(visit(drawn(t, "race", openTrack)))
		revision := r.Revision
		same(t, "a link's first swipe scrolls", r.swipe(at(1, 1), at(0, 1), at(0, 2)), true)
		same(t, "not even for a moment is a wall built", r.Revision, revision)
		c.takeUp(r)
		same(t, "a swipe after "+name+" scrolls", r.swipe(at(1, 1), at(0, 1)), false)
		r.shows(c.want)
	}
}

func TestASwipeAlwaysScrollsPastAnEmbed(t *testing.T) {
	r := newRig(t, "race", openTrack)
	r.do(SetEmbed(true))
	r.swipe(at(2, 0))
	same(t, "scrolls", r.swipe(at(1, 1), at(0, 1)), true)
	r.shows("S../.../#.G")
}

func TestAChallengeTakesTheFirstSwipe(t *testing.T) {
	r := newRig(t, "race", openTrack)
	r.do(StartPlay)
	same(t, "scrolls", r.swipe(at(0, 0), at(1, 0), at(2, 0)), false)
	same(t, "route", r.Play.Route, []solver.Cell{at(0, 0), at(1, 0), at(2, 0)})
}

func TestTheMarginScrollsThePageOrPansAZoomedBoard(t *testing.T) {
	r := newRig(t, "race", openTrack)
	r.do(Use(Draw))
	same(t, "the whole board in view", r.swipe(at(1, -1), at(0, -1), at(0, 1)), true)
	r.do(Zoom(ZoomStep))
	y := r.View.Y
	same(t, "zoomed", r.swipe(at(1, -1), at(0, -1)), false)
	same(t, "panned", r.View.Y < y, true)
	r.shows(openTrack)
}

func TestADragPastTheEdgeScrollsToTheBoardsEnd(t *testing.T) {
	const last = 59
	for _, c := range []struct {
		tool    Tool
		x, y    float64
		arrived func(rig) bool
	}{
		{Select, 700, 500, func(r rig) bool { return r.Anchor == at(30, 30) && r.Cursor == at(last, last) }},
		{Select, -20, -20, func(r rig) bool { return r.Anchor == at(30, 30) && r.Cursor == at(0, 0) }},
		{Select, 636, 240, func(r rig) bool { return r.Cursor == at(30, last) }}, // a finger cannot leave the screen
		{Line, 320, 500, func(r rig) bool { return r.Board.At(at(last, 30)) == 1 }},
		{Draw, -20, 240, func(r rig) bool { return r.Board.At(at(30, 0)) == 1 }},
	} {
		r := rigOn(t, blank(t, "race", last+1, last+1))
		past := Pointer{ID: 1, X: c.x, Y: c.y}
		r.do(Use(c.tool), GoTo(at(30, 30)))
		r.do(Press(r.mouse(at(30, 30))), Drag(past))
		same(t, "arrived at once", c.arrived(r), false)
		for frame := 0; frame < 1000 && r.DragsPastEdge(); frame++ {
			r.do(FollowDrag(16 * time.Millisecond))
		}
		same(t, "arrived and stopped", [2]bool{c.arrived(r), !r.DragsPastEdge()}, [2]bool{true, true})
	}
}

func TestAClickAtTheEdgeDoesNotScroll(t *testing.T) {
	r := rigOn(t, blank(t, "race", 60, 60))
	r.do(GoTo(at(30, 30)), Press(Pointer{ID: 1, X: 634, Y: 240}), Drag(Pointer{ID: 1, X: 635, Y: 240}))
	same(t, "scrolls", r.DragsPastEdge(), false)
}
