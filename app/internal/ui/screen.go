//go:build js && wasm

package ui

import (
	"strings"
	"syscall/js"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/app/internal/remote/eventloop"
)

// frameOverdue is how long a render waits for a frame, which a hidden tab never gets.
const frameOverdue = 100 * time.Millisecond

// screen asks go-app for renders, and keeps the keyboard's place through them.
type screen struct {
	// ctx is nil until the page is mounted.
	ctx     *app.Context
	waiting bool
	// revision is that of the last board shown, and overdue runs while a render waits for its frame.
	revision int
	overdue  eventloop.Timer
	// These name what to focus, and what to scroll to, after the next render. Of several
	// things to scroll to, with spaces between them, the last matters most.
	focusNext, revealNext string
	// focused had the focus before the last render.
	focused js.Value
}

// render asks for one update, however often it is called meanwhile: thousands
// of dispatches from one handler would hang the tab. go-app's own event
// handlers need not call it.
func (s *screen) render() {
	if s.waiting || s.ctx == nil {
		return
	}
	s.waiting = true
	s.ctx.Dispatch(nil)
}

// renderAfterPaint is render, but lets the frame that paints an edit go first. A
// render takes longer than that frame, and would often run ahead of it.
func (s *screen) renderAfterPaint(revision int) {
	edited := revision != s.revision
	s.revision = revision
	if !edited || s.waiting || s.ctx == nil {
		s.render()
		return
	}
	s.waiting = true
	dispatch := func() {
		s.overdue.Clear()
		s.ctx.Dispatch(nil)
	}
	s.overdue.Set(frameOverdue, dispatch)
	window.Call("requestAnimationFrame", oneShot(func(js.Value) { dispatch() }))
}

func (s *screen) beginRender(rendered func()) {
	s.waiting, s.focused = false, document.Get("activeElement")
	if s.ctx != nil {
		s.ctx.Defer(func(app.Context) { rendered() })
	}
}

func (s *screen) focusAfterRender(id string) { s.focusNext = id }

// placeFocus runs after a render. It calls fallback if the focus has been lost.
func (s *screen) placeFocus(fallback func()) {
	focus, reveal := s.focusNext, s.revealNext
	s.focusNext, s.revealNext = "", ""
	if focus != "" && byID(focus).Truthy() {
		byID(focus).Call("focus")
	} else if s.focusLost() {
		fallback()
	}
	for id := range strings.FieldsSeq(reveal) {
		if byID(id).Truthy() {
			byID(id).Call("scrollIntoView", map[string]any{"block": "nearest"})
		}
	}
}

func (s *screen) focusLost() bool {
	if !s.focused.Truthy() {
		return false
	}
	gone := !s.focused.Get("isConnected").Bool() || s.focused.Get("disabled").Truthy()
	active := document.Get("activeElement")
	return gone && (active.Equal(s.focused) || active.Equal(document.Get("body")))
}
