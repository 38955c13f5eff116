//go:build js && wasm

package ui

import (
	"math"
	"syscall/js"
)

// Two presses this close are a double click, where the browser does not count them.
const (
	doubleClickMS     = 500
	doubleClickPixels = 12
)

// press is where and when a pointer came down, and on which control.
type press struct {
	control  string
	x, y, at float64
	scroll   float64
}

func pressOf(e js.Value) press {
	p := press{x: e.Get("clientX").Float(), y: e.Get("clientY").Float(), at: e.Get("timeStamp").Float()}
	p.scroll = window.Get("scrollY").Float()
	switch target := e.Get("target"); {
	case within(target, ".board"):
		p.control = "board"
	case within(target, "[data-id]"):
		p.control = target.Call("closest", "[data-id]").Get("dataset").Get("id").String()
	}
	return p
}

// displaced reports whether the hand has stayed where it was, and another control has come under it.
func (p press) displaced(first press) bool {
	sameSpot := p.scroll == first.scroll && math.Hypot(p.x-first.x, p.y-first.y) < doubleClickPixels
	return sameSpot && first.control != "" && p.control != first.control
}

// guardDoubleClicks drops the second half of a double click if the first half
// has put something else under the pointer: the next row's Delete, say, or the
// board that was behind a dialog.
func guardDoubleClicks() {
	var first press
	var displaced, stray bool
	capture(window, "pointerdown", func(e js.Value) {
		now := pressOf(e)
		displaced = now.displaced(first)
		// The board acts before the browser has counted the clicks, and not every phone counts taps.
		uncounted := now.control == "board" || e.Get("pointerType").String() == "touch"
		continues := displaced && now.at-first.at < doubleClickMS
		if continues {
			now.control = first.control // a third click belongs to the first as well
		}
		stray = continues && uncounted
		if stray {
			dropEvent(e)
		}
		first = now
	})
	for _, event := range []string{"mousedown", "click"} {
		capture(window, event, func(e js.Value) {
			// A click from the keyboard has a count of 0.
			clicks := e.Get("detail").Int()
			if stray && clicks > 0 || displaced && clicks > 1 {
				dropEvent(e)
			}
		})
	}
}
