//go:build js && wasm

package ui

import (
	"fmt"
	"syscall/js"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/paint"
	"github.com/pathpad/pathpad/app/internal/paint/canvas"
	"github.com/pathpad/pathpad/app/internal/text"
)

// board is the element that holds the canvas. It stays for the life of the page.
type board struct {
	app.Compo
	Language
	Rows, Cols int
}

func (b *board) Render() app.UI {
	return el("div.board", el("canvas").Attr("aria-hidden", true)).
		Attr("data-testid", "board").Attr("tabindex", 0).Attr("role", "application").
		Attr("aria-label", b.say(t("Board of %d rows and %d columns. Arrow keys move the cursor; question mark lists the shortcuts.",
			"%d행 %d열 보드. 방향키로 커서를 옮기고, 물음표를 누르면 단축키 목록이 나옵니다.").With(b.Rows, b.Cols)))
}

// boardCanvas paints the editor in the board's element, outside go-app.
type boardCanvas struct {
	desk  *desk
	looks *looks
	scene func() paint.Scene

	element   js.Value
	surface   *canvas.Surface
	painter   paint.Painter
	onFrame   js.Func
	scheduled bool
	lastFrame time.Time
	// focusing is true while the page, not the Tab key, gives the board the focus.
	focusing bool
	// byKeys is true from a key press until a pointer comes down.
	byKeys bool
}

func (b *boardCanvas) mount() {
	b.element = find("[data-testid=board]")
	b.surface = newSurface(b.element.Get("firstElementChild"))
	b.onFrame = lasting(b.frame)
	(&pointers{desk: b.desk, canvas: b}).listen()
	listenFor(b.element, "focus", b.focused)
	capture(window, "keydown", func(js.Value) { b.noteKeys(true) })
	capture(window, "pointerdown", func(js.Value) { b.noteKeys(false) })
	b.measure()
	window.Get("ResizeObserver").New(lasting(b.measure)).Call("observe", b.element)
}

// measure also paints at once, since a stretched old picture would flash.
func (b *boardCanvas) measure() {
	box := b.element.Call("getBoundingClientRect")
	b.desk.do(editor.Frame(box.Get("width").Float(), box.Get("height").Float()))
	b.paint()
}

// redraw updates the test hooks now, and the picture in the next frame.
func (b *boardCanvas) redraw() {
	e := b.desk.editor
	b.element.Call("setAttribute", "data-puzzle", e.Board.Puzzle.ID)
	b.element.Call("setAttribute", "data-rows", e.Board.Rows)
	b.element.Call("setAttribute", "data-cols", e.Board.Cols)
	b.element.Call("setAttribute", "data-view", fmt.Sprintf("%.7g %.7g %.7g", e.View.X, e.View.Y, e.View.Size))
	b.markFocus()
	if !b.scheduled {
		b.scheduled = true
		window.Call("requestAnimationFrame", b.onFrame)
	}
}

func (b *boardCanvas) frame() {
	b.scheduled = false
	if e := b.desk.editor; e.Playing || e.DragsPastEdge() {
		b.animate()
		b.redraw()
	} else {
		b.lastFrame = time.Time{}
	}
	b.paint()
}

// animate moves the stepper and a drag past the edge on by a frame.
func (b *boardCanvas) animate() {
	e := b.desk.editor
	step, playing, panels := e.Step, e.Playing, e.Appearance().Panels
	if !b.lastFrame.IsZero() {
		// A hidden tab gets no frames, and must not leap when it comes back.
		elapsed := min(time.Since(b.lastFrame), 100*time.Millisecond)
		if playing {
			e.Do(editor.Tick(elapsed))
		}
		e.Do(editor.FollowDrag(elapsed))
	}
	b.lastFrame = time.Now()
	if e.Step != step || e.Playing != playing || e.Appearance().Panels != panels {
		b.desk.settle()
	}
}

func (b *boardCanvas) paint() {
	e := b.desk.editor
	scene := b.scene()
	b.surface.Begin(e.View.Width, e.View.Height, window.Get("devicePixelRatio").Float())
	b.painter.Draw(b.surface, &scene, e.View, b.looks.Options)
	position := ""
	if c, ok := e.Focus(); ok {
		position = text.Pair(e.Board, c)
	}
	setText(find(".position"), position)
}

func (b *boardCanvas) focus() {
	b.focusing = true
	b.element.Call("focus", map[string]any{"preventScroll": true})
	b.focusing = false
}

// focused shows the cursor to someone who has come by the Tab key.
func (b *boardCanvas) focused() {
	byPointer := b.focusing || b.desk.editor.Dragging()
	if !byPointer && b.element.Call("matches", ":focus-visible").Bool() {
		b.desk.do(editor.ShowCursor)
	}
}

func (b *boardCanvas) noteKeys(byKeys bool) {
	if b.byKeys != byKeys {
		b.byKeys = byKeys
		b.markFocus()
	}
}

// markFocus has a ring stand in for the cursor, for someone at the keys. The
// browser's :focus-visible will not do: it holds after a click too, since we give the focus.
func (b *boardCanvas) markFocus() {
	b.element.Call("toggleAttribute", "data-ring", b.byKeys && !b.desk.editor.CursorShown)
}
