//go:build js && wasm

package ui

import (
	"math"
	"slices"
	"syscall/js"

	"github.com/pathpad/pathpad/app/internal/editor"
)

// pointers turns the mouse, pens, fingers and the wheel into the editor's actions.
type pointers struct {
	desk   *desk
	canvas *boardCanvas
	// outside holds the IDs of the fingers that came down beside the board.
	outside []int
}

func (p *pointers) listen() {
	board := p.canvas.element
	listen(board, "pointerdown", p.press)
	listen(board, "pointermove", p.move)
	listen(board, "pointerup", func(e js.Value) { p.desk.do(editor.Release(pointerID(e))) })
	listen(board, "pointercancel", func(e js.Value) { p.desk.do(editor.Abort(pointerID(e))) })
	listenFor(board, "pointerleave", func() { p.desk.do(editor.Leave) })
	listen(board, "contextmenu", func(e js.Value) { e.Call("preventDefault") })
	listen(board, "touchstart", p.holdFinger)
	listen(board, "touchmove", p.holdFinger)
	listen(board, "wheel", p.wheel)
	p.listenOutside()
}

// holdFinger keeps the browser from scrolling with a finger that is the board's.
// A touch event comes after its pointer event, so the editor knows by now.
func (p *pointers) holdFinger(e js.Value) {
	if !p.desk.editor.LetsPageScroll() && e.Get("cancelable").Bool() {
		e.Call("preventDefault")
	}
}

// listenOutside follows the fingers beside the board, since one may be half of a pinch.
func (p *pointers) listenOutside() {
	listen(document, "pointerdown", func(e js.Value) {
		if e.Get("pointerType").String() != "touch" || within(e.Get("target"), ".board") {
			return
		}
		finger := p.pointer(e)
		finger.Outside = true
		p.outside = append(p.outside, finger.ID)
		p.desk.do(editor.Press(finger))
	})
	listen(document, "pointermove", func(e js.Value) {
		if len(p.outside) > 0 && slices.Contains(p.outside, pointerID(e)) {
			p.move(e)
		}
	})
	for _, event := range []string{"pointerup", "pointercancel"} {
		listen(document, event, func(e js.Value) {
			if i := slices.Index(p.outside, pointerID(e)); i >= 0 {
				p.outside = slices.Delete(p.outside, i, i+1)
				p.desk.do(editor.Release(pointerID(e)))
			}
		})
	}
}

func pointerID(e js.Value) int { return e.Get("pointerId").Int() }

func (p *pointers) point(e js.Value) (x, y float64) {
	box := p.canvas.element.Call("getBoundingClientRect")
	return e.Get("clientX").Float() - box.Get("left").Float(), e.Get("clientY").Float() - box.Get("top").Float()
}

func (p *pointers) pointer(e js.Value) editor.Pointer {
	const middleButton, rightButton = 1, 2
	x, y := p.point(e)
	pressed := e.Get("button").Int()
	return editor.Pointer{
		ID: pointerID(e), X: x, Y: y, Touch: e.Get("pointerType").String() == "touch", Alone: e.Get("isPrimary").Bool(),
		Shift: e.Get("shiftKey").Bool(), Erase: pressed == rightButton, Pan: pressed == middleButton,
	}
}

func (p *pointers) press(e js.Value) {
	pointer := p.pointer(e)
	if pointer.Pan {
		e.Call("preventDefault") // or the browser starts its own scrolling
	}
	// Only a pointer that a script made up cannot be captured.
	_ = attempt(func() { p.canvas.element.Call("setPointerCapture", pointer.ID) })
	// The press goes first, since it must know of a number that the focus would enter.
	p.desk.editor.Do(editor.Press(pointer))
	p.canvas.focus()
	p.desk.settle()
}

// move does as little as the move needs: most change nothing at all.
func (p *pointers) move(e js.Value) {
	ed, pointer := p.desk.editor, p.pointer(e)
	before := ed.Appearance()
	ed.Do(editor.Drag(pointer))
	p.canvas.element.Call("setAttribute", "data-grip", ed.Grip(pointer))
	switch after := ed.Appearance(); {
	case after.Panels != before.Panels:
		p.desk.settle()
	case after != before, ed.DragsPastEdge():
		p.canvas.redraw()
	}
}

func (p *pointers) wheel(e js.Value) {
	ed := p.desk.editor
	pinching := e.Get("ctrlKey").Bool() || e.Get("metaKey").Bool()
	dx, dy := e.Get("deltaX").Float(), e.Get("deltaY").Float()
	if e.Get("deltaMode").Int() != 0 {
		dx, dy = dx*32, dy*32 // lines, not pixels
	}
	// The wheel scrolls a host page, and our own where a narrow window makes it long.
	scrollsPage := ed.Embed || dy > 0 && !ed.Zoomed()
	if scrollsPage && !pinching {
		return
	}
	e.Call("preventDefault")
	x, y := p.point(e)
	switch {
	case pinching:
		ed.Do(editor.ZoomAt(math.Exp(-max(min(dy, 30), -30)/100), x, y))
	case e.Get("shiftKey").Bool() || math.Abs(dx) > math.Abs(dy):
		ed.Do(editor.Scroll(-dx-dy, 0))
	default:
		ed.Do(editor.ZoomAt(math.Exp(-max(min(dy, 400), -400)/400), x, y))
	}
	p.canvas.redraw()
	if ed.Table() != nil {
		p.desk.render() // the legend says what the cells have room for
	}
}
