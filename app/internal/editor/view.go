package editor

import (
	"time"

	"github.com/pathpad/pathpad/app/internal/paint"
	"github.com/pathpad/pathpad/solver"
)

// ZoomStep is how much a button or a key zooms.
const ZoomStep = 1.5

// readableSize is the cell size that GoTo zooms in to.
const readableSize = 40

func (e *Editor) fitted() paint.Viewport { return paint.Fit(e.Board, e.width, e.height) }

func (e *Editor) look(v paint.Viewport) { e.View, e.zoomed = v, v.Size > e.fitted().Size }

// placeView keeps the view true to the board's and the frame's sizes.
func (e *Editor) placeView() {
	if !e.zoomed {
		e.View = e.fitted()
		return
	}
	e.View.Width, e.View.Height = e.width, e.height
	e.look(e.View.Panned(e.Board, 0, 0))
}

// Zoomed reports whether the view is closer than the whole board.
func (d *Doc) Zoomed() bool { return d.zoomed }

// Frame gives the size of the board's element.
func Frame(width, height float64) Action {
	return func(e *Editor) error {
		e.width, e.height = width, height
		return nil
	}
}

// ZoomAt zooms about a point.
func ZoomAt(factor, x, y float64) Action {
	return func(e *Editor) error {
		e.look(e.View.Zoomed(e.Board, factor, x, y))
		return nil
	}
}

// Zoom zooms about the cursor, or else the middle of the frame.
func Zoom(factor float64) Action {
	return func(e *Editor) error {
		x, y := e.View.Centre(e.Cursor)
		inFrame := x >= 0 && y >= 0 && x <= e.width && y <= e.height
		if !e.CursorShown || !inFrame {
			x, y = e.width/2, e.height/2
		}
		return ZoomAt(factor, x, y)(e)
	}
}

// Scroll pans by some pixels.
func Scroll(dx, dy float64) Action {
	return func(e *Editor) error {
		e.look(e.View.Panned(e.Board, dx, dy))
		return nil
	}
}

// DragsPastEdge reports whether a drag waits for FollowDrag to bring more of the board into view.
func (e *Editor) DragsPastEdge() bool {
	if e.gesture == nil || e.gesture.reaching == nil || !e.zoomed {
		return false
	}
	p := e.gesture.reaching
	return e.View.Following(e.Board, p.X, p.Y, 1) != e.View
}

// FollowDrag pans for some time towards a drag past the edge, which goes on over the cells that come.
func FollowDrag(elapsed time.Duration) Action {
	return func(e *Editor) error {
		if !e.DragsPastEdge() {
			return nil
		}
		p := *e.gesture.reaching
		e.look(e.View.Following(e.Board, p.X, p.Y, elapsed.Seconds()))
		e.gesture.move(p)
		return nil
	}
}

// Fit shows the whole board.
func Fit(e *Editor) error {
	e.zoomed = false
	return nil
}

// GoTo selects a cell and brings it close.
func GoTo(c solver.Cell) Action {
	return func(e *Editor) error {
		err := e.pause()
		e.selectCell(paint.Clamp(e.Board, c))
		e.centreOn(e.Cursor, max(e.View.Size, readableSize))
		return err
	}
}

func (e *Editor) centreOn(c solver.Cell, size float64) {
	view := e.View
	view.Size = size
	x, y := view.Centre(c)
	e.look(view.Moved(e.Board, e.width/2-x, e.height/2-y))
}
