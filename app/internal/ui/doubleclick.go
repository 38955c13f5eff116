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
}

func pressOf(e js.Value) press {
	p := press{x: e.Get("clientX").Float(), y: e.Get("clientY").Float(), at: e.Get("timeStamp").Float()}
	switch target := e.Get("target"); {
	case within(target, ".board"):
		p.control = "board"
	case within(target, "[data-id]"):
		p.control = target.Call("closest", "[data-id]").Get("dataset").Get("id").String()
	}
	return p
}

func (p press) soonAfter(first press) bool {
	return p.at-first.at < doubleClickMS && math.Hypot(p.x-first.x, p.y-first.y) < doubleClickPixels
}

// guardDoubleClicks drops the second half of a double click if the first half
// has put something else under the pointer: the next row's Delete, say, or the
// board that was behind a dialog.
func guardDoubleClicks() {
	var first press
	var elsewhere, stray bool
	drop := func(e js.Value) {
		e.Call("preventDefault")
		e.Call("stopImmediatePropagation")
	}
	capture(window, "pointerdown", func(e js.Value) {
		now := pressOf(e)
		elsewhere = first.control != "" && now.control != first.control
		// The board acts before the browser has counted the clicks, and not every phone counts taps.
		uncounted := now.control == "board" || e.Get("pointerType").String() == "touch"
		stray = elsewhere && uncounted && now.soonAfter(first)
		if stray {
			drop(e)
		}
		first = now
	})
	for _, event := range []string{"mousedown", "click"} {
		capture(window, event, func(e js.Value) {
			// A click from the keyboard has a count of 0.
			clicks := e.Get("detail").Int()
			if stray && clicks > 0 || elsewhere && clicks > 1 {
				drop(e)
			}
		})
	}
}
