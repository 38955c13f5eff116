package browser

import (
	"fmt"
	"runtime"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// Point is a place in the viewport, in CSS pixels.
type Point struct{ X, Y float64 }

// Click clicks or taps the first visible match, once there is one. It scrolls only if that is out of reach.
func (p *Page) Click(selector string) {
	p.t.Helper()
	p.clickFirst(fmt.Sprintf("[...document.querySelectorAll(%s)]", Quote(selector)))
}

// ClickText clicks or taps the control whose text or label is exactly text.
func (p *Page) ClickText(text string) {
	p.t.Helper()
	p.clickFirst(fmt.Sprintf(`[...(document.querySelector("dialog:modal") ?? document).querySelectorAll("button, a, summary, label, [role]")]
		.filter((e) => !e.querySelector("button") && [e.textContent.trim(), e.ariaLabel, e.title].includes(%s))`, Quote(text)))
}

func (p *Page) clickFirst(elements string) {
	p.t.Helper()
	element := elements + ".find((e) => e.checkVisibility() && !e.disabled)"
	for deadline := time.Now().Add(Patience); ; {
		p.Wait(element)
		p.Settle()
		miss := p.tryClick(element)
		if miss == "" {
			return
		}
		if time.Now().After(deadline) {
			p.t.Fatalf("a click on %.300s kept landing on %.300s", element, miss)
		}
	}
}

// tryClick returns what the click landed on instead, or "".
func (p *Page) tryClick(element string) (miss string) {
	p.t.Helper()
	middle := Eval[[]float64](p, Aim(element)+" ?? []")
	if len(middle) == 0 {
		return "nothing: it is missing or covered"
	}
	p.ClickAt(Point{X: middle[0], Y: middle[1]})
	// This fails if the click has led away from the page, and so was no miss.
	miss, _ = evaluate[string](p, Miss)
	return miss
}

// ClickAt clicks a point, or taps it on a touch screen.
func (p *Page) ClickAt(at Point) {
	p.t.Helper()
	p.Drag(at)
}

// Drag presses at the first point, moves through the rest and lets go.
func (p *Page) Drag(points ...Point) {
	p.t.Helper()
	p.Down(points[0])
	for _, at := range points[1:] {
		p.Move(at)
	}
	p.Up(points[len(points)-1])
}

// Hover moves the mouse with no button held.
func (p *Page) Hover(at Point) {
	p.t.Helper()
	p.mouse(input.DispatchMouseEventTypeMouseMoved, at, input.MouseButtonNone, 0)
}

// Down presses the mouse button, or puts a finger down on a touch screen.
func (p *Page) Down(at Point) {
	p.t.Helper()
	if p.options.Touch {
		p.Touch("touchStart", at)
		return
	}
	p.Hover(at)
	p.DownHovered(at)
}

// DownHovered presses the mouse button where Hover has left the mouse.
func (p *Page) DownHovered(at Point) {
	p.t.Helper()
	p.mouse(input.DispatchMouseEventTypeMousePressed, at, input.MouseButtonLeft, 1)
}

// Move moves what Down pressed.
func (p *Page) Move(at Point) {
	p.t.Helper()
	if p.options.Touch {
		p.Touch("touchMove", at)
		return
	}
	p.mouse(input.DispatchMouseEventTypeMouseMoved, at, input.MouseButtonLeft, 1)
}

// Up lets go of what Down pressed.
func (p *Page) Up(at Point) {
	p.t.Helper()
	if p.options.Touch {
		p.Touch("touchEnd")
		return
	}
	p.mouse(input.DispatchMouseEventTypeMouseReleased, at, input.MouseButtonLeft, 0)
}

func (p *Page) mouse(kind input.DispatchMouseEventType, at Point, button input.MouseButton, held int64) {
	p.t.Helper()
	Call(p, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: kind, X: at.X, Y: at.Y, Button: button, Buttons: held, ClickCount: 1})
}

// Wheel turns the mouse wheel.
func (p *Page) Wheel(at Point, deltaY float64, modifiers ...kb.Modifier) {
	p.t.Helper()
	var held int64
	for _, modifier := range modifiers {
		held |= modifier.Int64()
	}
	// The typed parameters leave out a deltaX of 0, without which Chrome refuses the event.
	Call(p, cdp.Command[map[string]any, struct{}]{Method: input.DispatchMouseEvent.Method},
		map[string]any{"type": "mouseWheel", "x": at.X, "y": at.Y, "deltaX": 0, "deltaY": deltaY, "modifiers": held})
}

// Touch sends "touchStart" or "touchMove" with every finger that is down, or
// "touchEnd" with none.
func (p *Page) Touch(kind input.DispatchTouchEventType, fingers ...Point) {
	p.t.Helper()
	points := []*input.TouchPoint{}
	for i, at := range fingers {
		points = append(points, &input.TouchPoint{X: at.X, Y: at.Y, ID: new(float64(i))})
	}
	Call(p, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: points})
}

var (
	modifierNames = map[string]kb.Modifier{"Ctrl": kb.ModifierCtrl, "Shift": kb.ModifierShift, "Alt": kb.ModifierAlt, "Meta": kb.ModifierMeta}
	keyNames      = map[string]string{
		"Enter": kb.Enter, "Escape": kb.Escape, "Tab": kb.Tab, "Space": " ", "Backspace": kb.Backspace, "Delete": kb.Delete,
		"Home": kb.Home, "End": kb.End, "PageUp": kb.PageUp, "PageDown": kb.PageDown,
		"ArrowUp": kb.ArrowUp, "ArrowDown": kb.ArrowDown, "ArrowLeft": kb.ArrowLeft, "ArrowRight": kb.ArrowRight,
	}
)

// Press presses keys in turn, each such as "7", "Enter" or "Ctrl+Shift+z".
func (p *Page) Press(keys ...string) {
	p.t.Helper()
	for _, key := range keys {
		var modifiers []kb.Modifier
		for {
			name, rest, _ := strings.Cut(key, "+")
			if modifierNames[name] == 0 {
				break
			}
			modifiers, key = append(modifiers, modifierNames[name]), rest
		}
		if named, ok := keyNames[key]; ok {
			key = named
		}
		if utf8.RuneCountInString(key) != 1 {
			p.t.Fatalf("no key is called %q", key)
		}
		p.Do(chromedp.KeyEvent(key, chromedp.KeyModifiers(modifiers...)))
	}
}

// Type presses a key for each character.
func (p *Page) Type(text string) {
	p.t.Helper()
	p.Do(chromedp.KeyEvent(text))
}

// Paste puts text on the clipboard and presses the paste shortcut. All tabs of
// one Browser share the clipboard.
func (p *Page) Paste(text string) {
	p.t.Helper()
	p.Run("await navigator.clipboard.writeText(" + Quote(text) + ")")
	modifier := kb.ModifierCtrl
	if runtime.GOOS == "darwin" {
		modifier = kb.ModifierMeta
	}
	key := input.DispatchKeyEventParams{Type: "rawKeyDown", Key: "v", Code: "KeyV", WindowsVirtualKeyCode: 'V', Modifiers: modifier.Int64(), Commands: []string{"paste"}}
	Call(p, input.DispatchKeyEvent, key)
	key.Type, key.Commands = "keyUp", nil
	Call(p, input.DispatchKeyEvent, key)
}

// Clipboard returns the text on the clipboard.
func (p *Page) Clipboard() string {
	p.t.Helper()
	return p.Text("navigator.clipboard.readText()")
}
