//go:build js && wasm

package ui

import (
	"fmt"
	"math"
	"syscall/js"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/paint"
	"github.com/pathpad/pathpad/app/internal/text"
)

// board owns the canvas. It is mounted once, for the life of the page.
type board struct {
	app.Compo
	*session
	Tick int

	element   js.Value
	surface   *canvas
	painter   paint.Painter
	onFrame   js.Func
	scheduled bool
	lastFrame time.Time
	pressing  bool
}

func (b *board) Render() app.UI {
	return el("div.board", el("canvas").Attr("aria-hidden", true)).
		Attr("data-testid", "board").Attr("tabindex", 0).Attr("role", "application").
		Attr("aria-label", b.say(t("Board of %d rows and %d columns. Arrow keys move the cursor; question mark lists the shortcuts.",
			"%d행 %d열 보드. 방향키로 커서를 옮기고, 물음표를 누르면 단축키 목록이 나옵니다.").With(b.Board.Rows, b.Board.Cols)))
}

func (b *board) OnMount(app.Context) {
	b.element = find("[data-testid=board]")
	b.surface = newCanvas(b.element.Get("firstElementChild"))
	b.onFrame = js.FuncOf(func(js.Value, []js.Value) any {
		b.frame()
		return nil
	})
	b.canvas = b
	b.listenToPointers()
	b.measure()
	window.Get("ResizeObserver").New(js.FuncOf(func(js.Value, []js.Value) any {
		b.measure()
		return nil
	})).Call("observe", b.element)
}

// measure also paints at once, since a stretched old picture would flash.
func (b *board) measure() {
	box := b.element.Call("getBoundingClientRect")
	b.do(editor.Frame(box.Get("width").Float(), box.Get("height").Float()))
	b.paint()
}

// redraw updates the test hooks now, and the picture in the next frame.
func (b *board) redraw() {
	v := b.View
	b.element.Call("setAttribute", "data-puzzle", b.Board.Puzzle.ID)
	b.element.Call("setAttribute", "data-rows", b.Board.Rows)
	b.element.Call("setAttribute", "data-cols", b.Board.Cols)
	b.element.Call("setAttribute", "data-view", fmt.Sprintf("%.7g %.7g %.7g", v.X, v.Y, v.Size))
	if !b.scheduled {
		b.scheduled = true
		window.Call("requestAnimationFrame", b.onFrame)
	}
}

func (b *board) frame() {
	b.scheduled = false
	if !b.Playing {
		b.lastFrame = time.Time{}
		b.paint()
		return
	}
	step, first := b.Step, b.lastFrame.IsZero()
	if !first {
		// A hidden tab gets no frames, and must not leap when it comes back.
		b.Do(editor.Tick(min(time.Since(b.lastFrame), 100*time.Millisecond)))
	}
	b.lastFrame = time.Now()
	if b.Step != step || !b.Playing {
		b.settle()
	}
	b.paint()
	b.redraw()
}

func (b *board) paint() {
	scene := b.Scene()
	b.surface.begin(b.View.Width, b.View.Height, window.Get("devicePixelRatio").Float())
	b.painter.Draw(b.surface, &scene, b.View, b.Options)
	position := ""
	if c, ok := b.Focus(); ok {
		position = text.Pair(b.Board, c)
	}
	setText(find(".position"), position)
}

func (b *board) focus() {
	b.pressing = true
	b.element.Call("focus", map[string]any{"preventScroll": true})
	b.pressing = false
}

func (b *board) point(e js.Value) (x, y float64) {
	box := b.element.Call("getBoundingClientRect")
	return e.Get("clientX").Float() - box.Get("left").Float(), e.Get("clientY").Float() - box.Get("top").Float()
}

func (b *board) pointer(e js.Value) editor.Pointer {
	const middle, right = 1, 2
	x, y := b.point(e)
	button := e.Get("button").Int()
	return editor.Pointer{
		ID: e.Get("pointerId").Int(), X: x, Y: y, Touch: e.Get("pointerType").String() == "touch",
		Shift: e.Get("shiftKey").Bool(), Erase: button == right, Pan: button == middle,
	}
}

func (b *board) listenToPointers() {
	listen(b.element, "pointerdown", func(e js.Value) {
		p := b.pointer(e)
		if p.Pan {
			e.Call("preventDefault") // or the browser starts its own scrolling
		}
		b.focus()
		// Only a pointer that a script made up cannot be captured.
		_ = attempt(func() { b.element.Call("setPointerCapture", p.ID) })
		b.do(editor.Press(p))
	})
	listen(b.element, "pointermove", b.onMove)
	listen(b.element, "pointerup", func(e js.Value) { b.do(editor.Release(e.Get("pointerId").Int())) })
	listen(b.element, "pointercancel", func(e js.Value) { b.do(editor.Abort(e.Get("pointerId").Int())) })
	listen(b.element, "pointerleave", func(js.Value) { b.do(editor.Leave) })
	listen(b.element, "contextmenu", func(e js.Value) { e.Call("preventDefault") })
	listen(b.element, "touchmove", func(e js.Value) {
		// Or Chromium takes a quick stroke for a fling, and spends the next tap on stopping it.
		if !b.Embed && e.Get("cancelable").Bool() {
			e.Call("preventDefault")
		}
	})
	listen(b.element, "wheel", b.onWheel)
	listen(b.element, "focus", func(js.Value) {
		if !b.pressing && !b.Dragging() && b.element.Call("matches", ":focus-visible").Bool() {
			b.do(editor.ShowCursor)
		}
	})
}

// onMove does as little as the move needs: most change nothing at all.
func (b *board) onMove(e js.Value) {
	p, before := b.pointer(e), b.Glance()
	b.Do(editor.Drag(p))
	b.element.Call("setAttribute", "data-grip", b.Grip(p))
	switch after := b.Glance(); {
	case after.Content != before.Content:
		b.settle()
	case after != before:
		b.redraw()
	}
}

func (b *board) onWheel(e js.Value) {
	pinching := e.Get("ctrlKey").Bool() || e.Get("metaKey").Bool()
	dx, dy := e.Get("deltaX").Float(), e.Get("deltaY").Float()
	if e.Get("deltaMode").Int() != 0 {
		dx, dy = dx*32, dy*32 // lines, not pixels
	}
	// The wheel scrolls a host page, and our own where a narrow window makes it long.
	if !pinching && (b.Embed || dy > 0 && !b.Zoomed()) {
		return
	}
	e.Call("preventDefault")
	x, y := b.point(e)
	switch {
	case pinching:
		b.Do(editor.ZoomAt(math.Exp(-max(min(dy, 30), -30)/100), x, y))
	case e.Get("shiftKey").Bool() || math.Abs(dx) > math.Abs(dy):
		b.Do(editor.Scroll(-dx-dy, 0))
	default:
		b.Do(editor.ZoomAt(math.Exp(-max(min(dy, 400), -400)/400), x, y))
	}
	b.redraw()
}
