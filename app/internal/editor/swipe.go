package editor

import "math"

// tapSlop is how many pixels a finger may stray, and still have tapped.
const tapSlop = 10

// skimming reports whether the visitor may only be scrolling past the board. In
// an embed they always may; on the page, until they have taken up the board or a tool.
func (e *Editor) skimming() bool {
	atWork := e.takenUp || e.zoomed || e.Play != nil
	return e.Embed || !atWork
}

// LetsPageScroll reports whether the browser may take the finger that is on the board.
func (e *Editor) LetsPageScroll() bool { return e.gesture != nil && e.gesture.forPage }

// hesitating changes nothing until a finger has shown what it is for: a tap and a
// sideways stroke are the board's, and a swipe up or down is the page's.
func (e *Editor) hesitating(first Pointer) *gesture {
	g := &gesture{forPage: true, undecided: &first}
	g.move = func(p Pointer) {
		across, down := math.Abs(p.X-first.X), math.Abs(p.Y-first.Y)
		switch {
		case g.undecided == nil, max(across, down) < tapSlop:
		case across > down:
			e.takeUp()
			e.gesture.move(p)
		default:
			g.undecided = nil
		}
	}
	return g
}

// takeUp begins what the press of a hesitating finger means.
func (e *Editor) takeUp() {
	old := e.gesture
	e.start(e.gestureFor(*old.undecided), old.pointer, old.cancel)
}
