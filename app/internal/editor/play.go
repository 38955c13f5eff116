package editor

import (
	"math"
	"slices"

	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

// Play is an attempt at a challenge.
type Play struct {
	Route []solver.Cell
	// Walked is Route as the rules see it.
	Walked solver.Walked
	// Impossible and GaveUp end an attempt short of the goal.
	Impossible, GaveUp bool
	Hints              int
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

// Hidden reports whether an unfinished challenge hides the answer.
func (d *Doc) Hidden() bool {
	return d.Play != nil && !d.Play.Walked.AtGoal && !d.Play.Impossible && !d.Play.GaveUp
}

// StartPlay hides the answer, and lets the user try the board.
func StartPlay(e *Editor) error {
	if err := e.pause(); err != nil {
		return err
	}
	e.useLens(RouteLens)
	e.Play, e.Explaining = &Play{}, Explaining{Speed: e.Speed}
	e.CursorShown, e.Anchor = false, e.Cursor
	e.walk(nil)
	return nil
}

// NewChallenge makes a board of some difficulty, and starts play on it.
func NewChallenge(level int, seed uint64) Action {
	return func(e *Editor) error {
		return Open(challengeOf(solver.Challenge(e.Board.Puzzle, level, seed)), Passing())(e)
	}
}

// StopPlay goes back to editing.
func StopPlay(e *Editor) error {
	e.finishGesture()
	e.Play, e.Alert = nil, solver.Text{}
	return nil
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
	p.Hinted, p.Refused, p.Refusing, p.Message = nil, nil, false, solver.Text{}
	return tried.Refused
}

// extend tries one more cell, and says which rule refuses it.
func (e *Editor) extend(c solver.Cell) bool {
	p := e.Play
	before := p.Route
	why := e.walk(append(slices.Clip(before), c))
	if len(p.Route) > len(before) {
		return true
	}
	p.Message, p.Refusing = t("Not allowed: %s", "갈 수 없는 칸: %s").With(why), true
	if len(before) > 0 && e.isStep(before[len(before)-1], c) {
		p.Refused = &[2]solver.Cell{before[len(before)-1], c}
	}
	return false
}

func (d *Doc) isStep(from, to solver.Cell) bool {
	return slices.Contains(d.Board.Puzzle.Steps, solver.Cell{Row: to.Row - from.Row, Col: to.Col - from.Col})
}

// straightTo lists the cells after the route's end up to c, if repeating one
// step leads there.
func (d *Doc) straightTo(c solver.Cell) []solver.Cell {
	if len(d.Play.Route) == 0 {
		return nil
	}
	for _, step := range d.Board.Puzzle.Steps {
		var cells []solver.Cell
		for at := d.Play.Route[len(d.Play.Route)-1]; d.Board.Contains(at); {
			at = solver.Cell{Row: at.Row + step.Row, Col: at.Col + step.Col}
			if cells = append(cells, at); at == c {
				return cells
			}
		}
	}
	return nil
}

// playAt backs up to a cell of the route, or goes straight on to another. Any
// other cell is refused if it was tapped, and passed over in a drag.
func (e *Editor) playAt(c solver.Cell, tapped bool) {
	p := e.Play
	if !e.Hidden() || !e.Board.Contains(c) {
		return
	}
	if i := slices.Index(p.Route, c); i >= 0 {
		if tapped || i == len(p.Route)-2 {
			e.walk(p.Route[:i+1])
		}
		return
	}
	if tapped && slices.Contains(solver.Walk(e.Board, nil).Next, c) {
		e.walk([]solver.Cell{c})
		return
	}
	cells := e.straightTo(c)
	if cells == nil && tapped {
		cells = []solver.Cell{c}
	}
	for _, next := range cells {
		if !e.extend(next) || !e.Hidden() {
			return
		}
	}
}

// PlayAt is a tap on a cell.
func PlayAt(c solver.Cell) Action {
	return whilePlaying(func(e *Editor) {
		e.playAt(c, true)
		e.CursorShown = len(e.Play.Route) == 0
	})
}

func (e *Editor) playing(first solver.Cell) *gesture {
	e.hideCursorAt(first)
	e.playAt(first, true)
	return &gesture{move: func(p Pointer) {
		// Only a cell's middle counts, so a diagonal drag may clip its neighbours.
		c := e.View.CellAt(p.X, p.Y)
		if x, y := e.View.Centre(c); math.Hypot(p.X-x, p.Y-y) < e.View.Size*0.45 && c != first {
			first = c
			e.playAt(c, false)
		}
	}}
}

// PlayToward takes the step that best matches an arrow key, or backs up where
// the arrow points back or at no step.
func PlayToward(arrow solver.Cell) Action {
	return whilePlaying(func(e *Editor) {
		route := e.Play.Route
		if len(route) == 0 {
			return
		}
		best, match := solver.Cell{}, 0.0
		for _, step := range e.Board.Puzzle.Steps {
			if m := float64(step.Row*arrow.Row+step.Col*arrow.Col) / math.Hypot(float64(step.Row), float64(step.Col)); m > match {
				best, match = step, m
			}
		}
		end := route[len(route)-1]
		if to := (solver.Cell{Row: end.Row + best.Row, Col: end.Col + best.Col}); match == 0 || len(route) > 1 && to == route[len(route)-2] {
			e.walk(route[:len(route)-1])
		} else if e.extend(to) {
			e.look(e.View.Showing(e.Board, to))
		}
	})
}

func whilePlaying(act func(*Editor)) Action {
	return func(e *Editor) error {
		if e.finishGesture(); e.Hidden() {
			act(e)
		}
		return nil
	}
}

func (d *Doc) canBackUp() bool {
	first := 0
	if d.Board.Puzzle.Markers {
		first = 1
	}
	return d.Hidden() && len(d.Play.Route) > first
}

// BackUp takes back the player's last move.
var BackUp = whilePlaying(func(e *Editor) { e.walk(e.Play.Route[:max(len(e.Play.Route)-1, 0)]) })

// DeclareImpossible ends the attempt by saying that there is no route.
var DeclareImpossible = whilePlaying(func(e *Editor) {
	e.walk(e.Play.Route)
	e.Play.Impossible = true
})

// GiveUp ends the attempt, and shows the best route beside it.
var GiveUp = whilePlaying(func(e *Editor) {
	e.walk(e.Play.Route)
	e.Play.GaveUp = true
})

// Hint points at the next cell of a winning route, or at where to back up to.
var Hint = whilePlaying(func(e *Editor) {
	p := e.Play
	if onShow := p.Message.En != "" && !p.Refusing; !onShow {
		p.Hints++
	}
	keep, next, ok := solver.Hint(e.Board, p.Route)
	p.Refused, p.Refusing, p.Hinted = nil, false, &next
	switch {
	case !ok:
		p.Hinted, p.Message = nil, t("Look closely: can the goal be reached at all?", "잘 보세요. 도착할 수는 있을까요?")
	case keep == len(p.Route):
		p.Message = t("Try %s next.", "다음은 %s 칸으로 가 보세요.").With(text.Place(e.Board, next))
	case keep == 0:
		p.Message = t("Start again from %s.", "%s 칸에서 다시 시작해 보세요.").With(text.Place(e.Board, next))
	default:
		p.Message = t("Back up to %s, then try %s.", "%s 칸까지 돌아간 뒤 %s 칸으로 가 보세요.").
			With(text.Place(e.Board, p.Route[keep-1]), text.Place(e.Board, next))
	}
})
