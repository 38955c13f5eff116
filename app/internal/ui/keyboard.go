//go:build js && wasm

package ui

import (
	"syscall/js"

	"github.com/pathpad/pathpad/app/internal/editor"
)

func keyOf(e js.Value) editor.Key {
	return editor.Key{
		Key: e.Get("key").String(), Code: e.Get("code").String(),
		Ctrl:  e.Get("ctrlKey").Truthy() || e.Get("metaKey").Truthy(),
		Shift: e.Get("shiftKey").Truthy(), Alt: e.Get("altKey").Truthy(),
	}
}

func inTextField(e js.Value) bool {
	return within(e.Get("target"), codeBoxTag+", textarea, select, input:not([type=range], [type=checkbox], [type=file])")
}

// keyboard takes the keys that are pressed outside the text fields.
type keyboard struct {
	desk    *desk
	canvas  *boardCanvas
	layout  *layout
	dialogs *dialogs
	// openers are the keys that open dialogs.
	openers map[string]func()

	// elsewhere is Enter or the space bar, if that was the last key and was
	// pressed on a control. The board may get the focus from that control, and
	// the same key once too often must not paint.
	elsewhere string
}

func (p *page) keyboard() *keyboard {
	return &keyboard{
		desk: p.desk, canvas: p.canvas, layout: p.layout, dialogs: p.dialogs,
		openers: map[string]func(){"?": p.openHelp, "j": p.openGoTo, "i": p.openImport, "/": p.openPicker},
	}
}

func (k *keyboard) listen() {
	listen(document, "pointerdown", func(js.Value) { k.elsewhere = "" })
	listen(document, "focusin", func(e js.Value) {
		if k.layout.menuOpen && !within(e.Get("target"), menuParts) {
			k.layout.menuOpen = false
			k.desk.render()
		}
	})
	listen(document, "keydown", func(e js.Value) {
		key, target := keyOf(e), e.Get("target")
		if k.strayed(key.Name(), target) {
			e.Call("preventDefault")
			return
		}
		if !inTextField(e) && k.handle(key, target) {
			e.Call("preventDefault")
			k.desk.settle()
		}
	})
}

func (k *keyboard) strayed(name string, target js.Value) bool {
	onBoard := target.Equal(k.canvas.element)
	if onBoard && name == k.elsewhere && k.desk.editor.Play == nil {
		return true
	}
	k.elsewhere = ""
	if !onBoard && (name == "Enter" || name == " ") {
		k.elsewhere = name
	}
	return false
}

func (k *keyboard) handle(key editor.Key, target js.Value) (handled bool) {
	e, name := k.desk.editor, key.Name()
	plain := !key.Ctrl && !key.Alt
	// With the focus nowhere, as after opening a link, a challenge takes the keys.
	onBoard := target.Equal(k.canvas.element) || e.Play != nil && target.Equal(document.Get("body"))
	typing := e.TypingKey(key, onBoard)
	switch {
	case plain && moveAmongTabs(target, name):
	case k.dialogs.isOpen():
		return false
	case k.layout.menuOpen && name == "Escape":
		k.layout.menuOpen = false
		byID("menu").Call("focus")
	case k.layout.menuOpen && plain && moveInMenu(target, name):
	case typing != nil:
		e.Do(typing)
		k.canvas.focus()
	case plain && !e.Embed && k.openers[name] != nil:
		k.openers[name]()
	default:
		return k.editorKey(key, onBoard)
	}
	return true
}

func (k *keyboard) editorKey(key editor.Key, onBoard bool) (handled bool) {
	action := k.desk.editor.KeyAction(key, onBoard)
	if action == nil {
		return false
	}
	k.desk.editor.Do(action)
	if name := key.Name(); name == "Home" || name == "End" {
		k.canvas.focus()
	}
	return true
}

// moveAmongTabs gives every tab list its arrow keys.
func moveAmongTabs(target js.Value, name string) bool {
	sibling, arrow := map[string]string{"ArrowLeft": "previousElementSibling", "ArrowRight": "nextElementSibling"}[name]
	if !arrow || target.Get("role").String() != "tab" {
		return false
	}
	if next := target.Get(sibling); next.Truthy() {
		next.Call("focus")
		next.Call("click")
	}
	return true
}
