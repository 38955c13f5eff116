package editor

import (
	"math"
	"slices"

	"github.com/pathpad/pathpad/app/internal/paint"
	"github.com/pathpad/pathpad/solver"
)

// Pointer is a mouse, a pen or a finger, in the frame's pixels.
type Pointer struct {
	ID   int
	X, Y float64
	// Erase is the right button, and Pan the middle one.
	Touch, Shift, Erase, Pan bool
	// Outside marks a finger that came down beside the board, where it can only
	// join a pinch. Alone marks one that came down with no other on the screen.
	Outside, Alone bool
}

// gesture is a drag under way. All that it does is one undo step.
type gesture struct {
	pointer int
	move    func(Pointer)
	// end, if set, runs when the pointer lifts.
	end func()
	// cancel puts back what the history does not cover.
	cancel func()

	// forPage is true while the browser may scroll the page with this finger.
	forPage bool
	// undecided is a press that has not been acted on yet.
	undecided *Pointer
	// reaching is where the pointer is, once it drags over cells. The view follows it.
	reaching *Pointer
}

// Dragging reports whether a pointer is down on the board.
func (e *Editor) Dragging() bool { return e.gesture != nil || e.fingerOnBoard() }

func (e *Editor) fingerOnBoard() bool {
	return slices.ContainsFunc(e.fingers, func(f Pointer) bool { return !f.Outside })
}

func (e *Editor) pinching() bool { return len(e.fingers) > 1 && e.fingerOnBoard() }

func (e *Editor) finishGesture() {
	g := e.gesture
	if g == nil {
		return
	}
	if g.end != nil {
		g.end()
	}
	e.gesture = nil
	e.commit()
}

func (e *Editor) cancelGesture() {
	if g := e.gesture; g != nil {
		e.rewind()
		g.cancel()
		g.end = nil
		e.finishGesture()
	}
}

// Press puts a pointer down. A second finger takes back what the first began,
// and the two then pan and zoom.
func Press(p Pointer) Action {
	return func(e *Editor) error {
		if p.Touch {
			e.addFinger(p)
		}
		if e.pinching() {
			e.cancelGesture()
			return nil
		}
		if p.Outside {
			return nil
		}
		aimedAt := whole(e.Board)
		if err := e.pause(); err != nil {
			return err
		}
		if whole(e.Board) != aimedAt {
			return nil // a size was being typed, and another cell is now under the pointer
		}
		cursor, anchor, shown, play := e.Cursor, e.Anchor, e.CursorShown, e.Play.clone()
		cancel := func() { e.Cursor, e.Anchor, e.CursorShown, e.Play = cursor, anchor, shown, play }
		e.begin()
		if p.Touch && e.skimming() {
			e.start(e.hesitating(p), p.ID, cancel)
		} else {
			e.start(e.gestureFor(p), p.ID, cancel)
		}
		return nil
	}
}

func (e *Editor) start(g *gesture, pointer int, cancel func()) {
	e.gesture, g.pointer, g.cancel = g, pointer, cancel
	e.takenUp = e.takenUp || !g.forPage
}

// Drag moves a pointer, down or not.
func Drag(p Pointer) Action {
	return func(e *Editor) error {
		if !p.Touch {
			e.Hover = new(e.View.CellAt(p.X, p.Y))
		}
		if i := slices.IndexFunc(e.fingers, func(f Pointer) bool { return f.ID == p.ID }); i >= 0 {
			if e.pinching() && i < 2 {
				e.pinch(e.fingers[1-i], e.fingers[i], p)
			}
			e.fingers[i] = p
		}
		if e.gesture != nil && e.gesture.pointer == p.ID {
			e.gesture.move(p)
		}
		return nil
	}
}

// Release lifts a pointer.
func Release(id int) Action {
	return lift(id, func(e *Editor) error {
		if e.gesture.undecided != nil { // it was a tap
			e.takeUp()
		}
		err := e.checkStroke()
		e.finishGesture()
		return err
	})
}

// Abort takes back a drag that the browser has taken over.
func Abort(id int) Action {
	return lift(id, func(e *Editor) error {
		e.cancelGesture()
		return nil
	})
}

func lift(id int, stop Action) Action {
	return func(e *Editor) error {
		e.dropFinger(id)
		if e.gesture == nil || e.gesture.pointer != id {
			return nil
		}
		return stop(e)
	}
}

// Leave says that the mouse is off the board.
func Leave(e *Editor) error {
	e.Hover = nil
	return nil
}

func (e *Editor) addFinger(p Pointer) {
	if p.Alone {
		e.fingers = nil // in case the browser never said that the others had lifted
	}
	e.dropFinger(p.ID)
	e.fingers, e.Hover = append(e.fingers, p), nil
}

func (e *Editor) dropFinger(id int) {
	e.fingers = slices.DeleteFunc(e.fingers, func(f Pointer) bool { return f.ID == id })
}

// pinch keeps the cells under two fingers there, as one of them moves.
func (e *Editor) pinch(still, from, to Pointer) {
	apart := func(p Pointer) float64 { return max(math.Hypot(p.X-still.X, p.Y-still.Y), 8) }
	view := e.View
	view.X, view.Y = view.X+(to.X-from.X)/2, view.Y+(to.Y-from.Y)/2
	e.look(view.Zoomed(e.Board, apart(to)/apart(from), (still.X+to.X)/2, (still.Y+to.Y)/2))
}

// markerAt finds the marker that a pointer would take hold of.
func (e *Editor) markerAt(p Pointer) (Marker, bool) {
	if e.Play != nil {
		return 0, false
	}
	for _, m := range markersOf(e.Board) {
		x, y := e.View.Centre(*m.on(e.Board))
		// On small cells the marker is drawn larger than its cell.
		oversized := e.View.Size < 6 && math.Hypot(p.X-x, p.Y-y) <= paint.MarkerRadius
		if oversized || e.View.CellAt(p.X, p.Y) == *m.on(e.Board) {
			return m, true
		}
	}
	return 0, false
}

// Grip says what a press would take hold of, for the mouse pointer's shape.
func (e *Editor) Grip(p Pointer) string {
	c := e.View.CellAt(p.X, p.Y)
	_, marker := e.markerAt(p)
	switch {
	case marker, e.Tool == Pan && e.Play == nil:
		return "grab"
	case !e.Board.Contains(c):
		return "none"
	case e.Play == nil && e.holdsBlock(c):
		return "move"
	}
	return "cell"
}

func (e *Editor) holdsBlock(c solver.Cell) bool {
	return e.Tool == Select && e.BlockSelected() && e.Selection().Contains(c)
}
