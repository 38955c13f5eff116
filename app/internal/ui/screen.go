//go:build js && wasm

package ui

import (
	"strings"
	"syscall/js"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/remote/eventloop"
)

// frameOverdue is how long a render waits for a frame, which a hidden tab never gets.
const frameOverdue = 100 * time.Millisecond

// renderDue is an attribute of the root element while a render is awaited, and holds that
// render's number. The tests wait on it: go-app renders on a timer, any number of frames later.
const renderDue = "data-render-due"

// pageScreen is the one screen, where go-app's event handlers find it.
var pageScreen = &screen{}

// screen asks go-app for renders, and keeps the keyboard's place through them.
type screen struct {
	// ctx is nil until the page is mounted.
	ctx     *app.Context
	waiting bool
	renders int
	// revision is that of the last board shown.
	revision int
	// held is what waits for a frame to be rendered, and overdue runs meanwhile.
	held    []app.Context
	overdue eventloop.Timer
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
	s.markDue()
	s.ctx.Dispatch(nil)
}

func (s *screen) markDue() { html.Call("setAttribute", renderDue, s.renders+1) }

// renderAfterPaint is render, but lets the frame that paints an edit or a large board go
// first. A render would often run ahead of that frame, or in one long task with it.
func (s *screen) renderAfterPaint(e *editor.Editor) {
	paintsFirst := e.Revision != s.revision || isLarge(e.Board)
	s.revision = e.Revision
	if !paintsFirst || s.waiting || s.ctx == nil {
		s.render()
		return
	}
	s.waiting, s.held = true, []app.Context{*s.ctx}
	s.markDue()
	s.overdue.Set(frameOverdue, s.release)
	window.Call("requestAnimationFrame", oneShot(func(js.Value) { s.release() }))
}

// handled follows each of go-app's event handlers, whose render waits with any that is held.
func (s *screen) handled(handler app.Context) {
	s.markDue()
	if s.held != nil {
		handler.PreventUpdate()
		s.held = append(s.held, handler)
	}
}

func (s *screen) release() {
	s.overdue.Clear()
	held := s.held
	s.held = nil
	for _, ctx := range held {
		ctx.Update()
	}
}

func (s *screen) beginRender(rendered func()) {
	s.waiting, s.focused = false, document.Get("activeElement")
	s.renders++
	html.Call("removeAttribute", renderDue)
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
