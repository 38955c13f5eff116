package editor

import (
	"math"
	"slices"

	"github.com/pathpad/pathpad/app/internal/rules"
	"github.com/pathpad/pathpad/solver"
)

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

// mayRevisit reports whether a best route can have a reason to pass a cell twice:
// to fetch something, or because it may not turn as it likes.
func (d *Doc) mayRevisit() bool {
	if fixedLanes(d.Board) {
		return false
	}
	hasItems := hasTiles(d.Board) && slices.Max(d.Board.Cells) > 1
	return hasItems || rules.WordsOf(d.Board).Has("straight", "reverse")
}

// revisits reports whether going on to a cell of the route is a move of its own,
// rather than a way to back up: it is allowed, and comes there in a new state.
func (d *Doc) revisits(c solver.Cell) bool {
	p := d.Play
	if !slices.Contains(p.Walked.Next, c) || !d.mayRevisit() {
		return false
	}
	states := solver.Walk(d.Board, append(slices.Clip(p.Route), c)).States
	return !slices.Contains(p.Walked.States, states[len(states)-1])
}

// ray lists the cells that repeating a step leads to from the route's end.
func (d *Doc) ray(step solver.Cell) (cells []solver.Cell) {
	for at := moved(d.Play.Route[len(d.Play.Route)-1], step); d.Board.Contains(at); at = moved(at, step) {
		cells = append(cells, at)
	}
	return cells
}

// landing is where one move by a step ends. For a slide that is further on.
func (d *Doc) landing(step solver.Cell) solver.Cell {
	if rules.WordsOf(d.Board).Slides() {
		for _, c := range d.ray(step) {
			if slices.Contains(d.Play.Walked.Next, c) {
				return c
			}
		}
	}
	return moved(d.Play.Route[len(d.Play.Route)-1], step)
}

// straightTo lists the moves after the route's end up to c, if repeating one step
// leads there. One slide stands for all the cells that it passes.
func (d *Doc) straightTo(c solver.Cell) []solver.Cell {
	if len(d.Play.Route) == 0 {
		return nil
	}
	for _, step := range d.Board.Puzzle.Steps {
		cells := d.ray(step)
		switch i := slices.Index(cells, c); {
		case i < 0:
		case rules.WordsOf(d.Board).Slides():
			return []solver.Cell{d.landing(step)}
		default:
			return cells[:i+1]
		}
	}
	return nil
}

// playAt backs up to a cell of the route, or goes straight on to another. Any
// other cell is refused if it was tapped, and passed over in a drag.
func (e *Editor) playAt(c solver.Cell, tapped bool) {
	p := e.Play
	if !e.Attempting() || !e.Board.Contains(c) {
		return
	}
	isNext := slices.Contains(p.Walked.Next, c)
	switch i := lastIndex(p.Route, c); {
	case i >= 0 && !e.revisits(c):
		if tapped || i == len(p.Route)-2 {
			e.walk(p.Route[:i+1])
		}
	case isNext:
		e.extend(c)
	case tapped && slices.Contains(solver.Walk(e.Board, nil).Next, c):
		e.walk([]solver.Cell{c})
	case tapped || !rules.WordsOf(e.Board).Slides(): // a drag follows a slide to its end
		e.goStraightTo(c, tapped)
	}
}

func (e *Editor) goStraightTo(c solver.Cell, tapped bool) {
	cells := e.straightTo(c)
	if cells == nil && tapped {
		cells = []solver.Cell{c}
	}
	for _, next := range cells {
		if !e.extend(next) || !e.Attempting() {
			return
		}
	}
}

func lastIndex(route []solver.Cell, c solver.Cell) int {
	for i, at := range slices.Backward(route) {
		if at == c {
			return i
		}
	}
	return -1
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
		x, y := e.View.Centre(c)
		inMiddle := math.Hypot(p.X-x, p.Y-y) < e.View.Size*0.45
		if inMiddle && c != first {
			first = c
			e.playAt(c, false)
		}
	}}
}

// arrowsPlay reports whether the arrow keys can make every move. Where they
// cannot, they move the cursor, and Enter takes its cell.
func (d *Doc) arrowsPlay() bool {
	p := d.Board.Puzzle
	reached := map[solver.Cell]bool{}
	for _, arrow := range arrows {
		if step, found := nearestStep(p, arrow); found {
			reached[step] = true
		}
	}
	return len(reached) == len(p.Steps)
}

// PlayToward takes the step that best matches an arrow key, or backs up where
// the arrow points back or at no step.
func PlayToward(arrow solver.Cell) Action {
	return whilePlaying(func(e *Editor) {
		route := e.Play.Route
		if len(route) == 0 {
			return
		}
		step, found := nearestStep(e.Board.Puzzle, arrow)
		if !found {
			e.walk(route[:len(route)-1])
			return
		}
		to := e.landing(step)
		if len(route) > 1 && to == route[len(route)-2] && !e.revisits(to) {
			e.walk(route[:len(route)-1])
		} else if e.extend(to) {
			e.look(e.View.Showing(e.Board, to))
		}
	})
}

// nearestStep is the puzzle's step that points most nearly as an arrow does.
func nearestStep(p *solver.Puzzle, arrow solver.Cell) (nearest solver.Cell, found bool) {
	best := 0.0
	for _, step := range p.Steps {
		cosine := float64(step.Row*arrow.Row+step.Col*arrow.Col) / math.Hypot(float64(step.Row), float64(step.Col))
		if cosine > best {
			nearest, best = step, cosine
		}
	}
	return nearest, best > 0
}
