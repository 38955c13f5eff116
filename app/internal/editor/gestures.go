package editor

import (
	"github.com/pathpad/pathpad/app/internal/paint"
	"github.com/pathpad/pathpad/solver"
)

// liveMoveCells is the largest block whose cells follow a drag. A larger one
// shows its outline, and moves when it is dropped.
const liveMoveCells = 40_000

// gestureFor begins what a press means here.
func (e *Editor) gestureFor(p Pointer) *gesture {
	c := e.View.CellAt(p.X, p.Y)
	marker, onMarker := e.markerAt(p)
	switch {
	case p.Pan, e.Tool == Pan && e.Play == nil:
		return e.panning(p)
	case onMarker && e.grabsMarker(p, c):
		return e.draggingMarker(marker, c)
	case !e.Board.Contains(c):
		e.CursorShown, e.Anchor = false, e.Cursor
		return e.panning(p)
	case e.Play != nil:
		return e.playing(c)
	case p.Erase, e.Tool == Erase:
		return e.stroking(c, e.Board.Puzzle.Blank)
	case e.holdsBlock(c) && !p.Shift:
		return e.movingBlock(c)
	case e.Tool == Select:
		return e.selecting(c, p.Shift)
	case e.Tool == Line:
		return e.lining(c)
	case e.Tool == Fill:
		e.hideCursorAt(c)
		e.flood(c, e.paintFor(c))
		return &gesture{move: func(Pointer) {}}
	}
	return e.stroking(c, e.paintFor(c))
}

// grabsMarker reports whether a press on a marker takes hold of it. Numbers
// under a marker can be erased, lined and filled, and walls cannot.
func (e *Editor) grabsMarker(p Pointer, c solver.Cell) bool {
	if p.Shift || p.Erase || e.holdsBlock(c) {
		return false
	}
	return e.Tool == Select || e.Tool == Draw || hasTiles(e.Board)
}

// byCell makes a gesture that acts each time its pointer enters another cell.
func (e *Editor) byCell(first solver.Cell, enter func(from, to solver.Cell)) *gesture {
	g, last := &gesture{}, first
	g.move = func(p Pointer) {
		c := e.View.CellAt(p.X, p.Y)
		if c != last || g.reaching != nil { // a click near the edge must not scroll
			g.reaching = &p
		}
		if c != last {
			enter(last, c)
			last = c
		}
	}
	return g
}

func (d *Doc) hideCursorAt(c solver.Cell) {
	d.selectCell(c)
	d.CursorShown = false
}

// panning leaves a finger to the page while the whole board is in view.
func (e *Editor) panning(last Pointer) *gesture {
	return &gesture{forPage: !e.zoomed, move: func(p Pointer) {
		e.look(e.View.Panned(e.Board, p.X-last.X, p.Y-last.Y))
		last = p
	}}
}

func (e *Editor) stroking(first solver.Cell, value int) *gesture {
	e.hideCursorAt(first)
	e.set(first, value)
	return e.byCell(first, func(from, to solver.Cell) { e.drawLine(from, to, value) })
}

func (e *Editor) lining(first solver.Cell) *gesture {
	value := e.paintFor(first)
	e.hideCursorAt(first)
	e.set(first, value)
	return e.byCell(first, func(_, to solver.Cell) {
		e.rewind()
		e.drawLine(first, paint.Clamp(e.Board, to), value)
	})
}

func (e *Editor) selecting(first solver.Cell, extend bool) *gesture {
	e.Cursor = first
	if !extend || !e.CursorShown {
		e.selectCell(first)
	}
	return e.byCell(first, func(_, to solver.Cell) { e.Cursor = paint.Clamp(e.Board, to) })
}

// draggingMarker moves a marker over open cells. A press with no drag is an
// ordinary click on the cell under the pointer.
func (e *Editor) draggingMarker(m Marker, first solver.Cell) *gesture {
	dragged := false
	g := e.byCell(first, func(_, to solver.Cell) {
		dragged = true
		e.moveMarker(m, paint.Clamp(e.Board, to))
	})
	g.end = func() {
		switch c := paint.Clamp(e.Board, first); {
		case dragged:
		case e.Tool == Select:
			e.selectCell(c)
		case e.Tool == Draw && c == first && e.set(c, e.paintFor(c)):
			e.hideCursorAt(c)
		default:
			e.tell(t("Drag the start or the goal to move it.", "출발점과 도착점은 끌어서 옮길 수 있습니다."))
		}
	}
	return g
}

func (e *Editor) movingBlock(first solver.Cell) *gesture {
	from, dragged := e.Selection(), false
	live := from.Rows()*from.Cols() <= liveMoveCells
	g := e.byCell(first, func(_, to solver.Cell) {
		dragged = true
		e.selectShifted(from, solver.Cell{Row: to.Row - first.Row, Col: to.Col - first.Col})
		if live {
			e.rewind()
			e.moveBlock(from)
		}
	})
	g.end = func() {
		if !dragged {
			e.selectCell(first)
		} else if !live {
			e.moveBlock(from)
		}
	}
	return g
}
