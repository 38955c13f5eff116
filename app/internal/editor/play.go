package editor

import (
	"slices"

	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/solver"
)

// Play is an attempt at a challenge.
type Play struct {
	Route []solver.Cell
	// Walked is Route as the rules see it.
	Walked solver.Walked
	// Impossible and GaveUp end an attempt short of the goal.
	Impossible, GaveUp bool
	// Hints counts those of earlier attempts too, and Misses the wrong attempts among them.
	Hints, Misses int
	// Retry is true if the answer was shown before this attempt.
	Retry bool
	// ByFriend is true for a finished attempt that came in a link.
	ByFriend bool
	// Set is the set that the board is played in, or nil.
	Set *link.Set
	// Hinted is the cell that the last hint points at.
	Hinted *solver.Cell
	// Message is the hint, or with Refusing why the last move was refused.
	Message  solver.Text
	Refusing bool
	// Refused is that move, if it was a step at all.
	Refused *[2]solver.Cell
}

func (p *Play) clone() *Play {
	if p == nil {
		return nil
	}
	c := *p
	return &c // the slices are replaced, never changed
}

// Spent is what the route has cost so far.
func (p *Play) Spent() int64 {
	if len(p.Route) == 0 {
		return 0
	}
	return p.Walked.Spent[len(p.Route)-1]
}

func (p *Play) over() bool { return p.Walked.AtGoal || p.Impossible || p.GaveUp }

// Attempting reports whether the player is still drawing a route.
func (d *Doc) Attempting() bool { return d.Play != nil && !d.Play.over() }

// Hidden reports whether a challenge hides the answer. It still does after a
// wrong attempt, so that the next is a fair one.
func (d *Doc) Hidden() bool {
	if d.Play == nil || d.Play.GaveUp || d.Play.ByFriend {
		return false
	}
	outcome := d.Outcome()
	return outcome == Undecided || outcome == Lost
}

// lastTry is an attempt that has been left, which shows the answer to its
// revision of the board.
type lastTry struct{ revision, hints int }

func (d *Doc) endPlay() {
	if p := d.Play; p != nil {
		d.lastTry = lastTry{revision: d.Revision}
		if !p.ByFriend {
			d.lastTry.hints = p.Hints
		}
	}
	d.Play = nil
}

// StartPlay hides the answer, and lets the user try the board, or try it again.
func StartPlay(e *Editor) error {
	if err := e.pause(); err != nil {
		return err
	}
	e.revise()
	e.startPlay(e.nextAttempt(), nil)
	return nil
}

// nextAttempt carries over all that earlier attempts at this board gave away.
func (d *Doc) nextAttempt() Play {
	last := d.Play
	switch {
	case last == nil && d.lastTry.revision == d.Revision:
		return Play{Hints: d.lastTry.hints, Retry: true}
	case last == nil:
		return Play{}
	case last.ByFriend:
		return Play{Retry: true}
	}
	next := Play{Hints: last.Hints, Misses: last.Misses, Retry: last.Retry || !d.Hidden(), Set: last.Set}
	if d.Outcome() == Lost {
		next.Misses++
	}
	return next
}

func (d *Doc) startPlay(attempt Play, route []solver.Cell) {
	d.useLens(RouteLens)
	d.Play, d.Explaining = &attempt, Explaining{Speed: d.Speed}
	d.CursorShown, d.Anchor = false, d.Cursor
	d.walk(route)
}

// StopPlay goes back to editing.
func StopPlay(e *Editor) error {
	err := e.pause()
	e.endPlay()
	return err
}

// walk makes the longest allowed start of a route the player's route. With one
// way to begin, it is begun.
func (d *Doc) walk(route []solver.Cell) solver.Text {
	p := d.Play
	tried := solver.Walk(d.Board, route)
	p.Route, p.Walked = route[:len(tried.Spent)], tried
	if len(p.Route) == 0 && len(tried.Next) == 1 {
		p.Route = slices.Clone(tried.Next)
	}
	if len(p.Route) != len(route) {
		p.Walked = solver.Walk(d.Board, p.Route)
	}
	if len(p.Route) > 0 {
		d.Cursor, d.Anchor = p.Route[len(p.Route)-1], p.Route[len(p.Route)-1]
	}
	p.Hinted, p.Refused, p.Refusing, p.Message = nil, nil, false, solver.Text{}
	return tried.Refused
}

func whilePlaying(act func(*Editor)) Action {
	return func(e *Editor) error {
		e.finishGesture()
		if e.Attempting() {
			act(e)
		}
		return nil
	}
}

func (d *Doc) canBackUp() bool {
	first := 0
	if d.Board.Puzzle.From == "" {
		first = 1
	}
	return d.Attempting() && len(d.Play.Route) > first
}

// BackUp takes back the player's last move.
var BackUp = whilePlaying(func(e *Editor) { e.walk(e.Play.Route[:max(len(e.Play.Route)-1, 0)]) })

// DeclareImpossible ends the attempt by saying that there is no route.
var DeclareImpossible = whilePlaying(func(e *Editor) {
	e.walk(e.Play.Route)
	e.Play.Impossible = true
})

// GiveUp shows the best route beside an attempt, which may be unfinished or wrong.
func GiveUp(e *Editor) error {
	e.finishGesture()
	if e.Hidden() {
		e.walk(e.Play.Route)
		e.Play.GaveUp = true
	}
	return nil
}
