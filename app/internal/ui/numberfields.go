//go:build js && wasm

package ui

import (
	"strconv"
	"syscall/js"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/text"
)

const (
	numberSelector = "[data-number]"
	typingPlaces   = ".pad, .board, " + numberSelector
)

// numberInput is a field for a number. It is a text field, because a browser's
// number field drops the characters that it dislikes, and 1x5 would become 15.
func numberInput(id string, n editor.Number) node {
	return el("input").Attr("type", "text").Attr("inputmode", "numeric").Attr("autocomplete", "off").Attr("role", "spinbutton").
		Attr("aria-valuemin", n.Min).Attr("aria-valuemax", n.Max).Attr("data-id", id).Attr("data-number", n.ID)
}

// numberField shows one of the editor's numbers. numberFields does the rest.
func numberField(id, label string, n editor.Number) node {
	return labelled(label, numberInput(id, n).Attr("aria-valuenow", n.Value))
}

func numberLabel(l Language, n editor.Number) string { return l.say(text.Capital(n.Name)) }

// numberFields ties every number field to the editor's one rule for typing.
type numberFields struct {
	desk *desk
	// refused is true if the press under way has had a number refused.
	refused bool
}

// numberOf is the ID of the number that an element is the field of, or "".
func numberOf(element js.Value) string {
	if !within(element, numberSelector) {
		return ""
	}
	return element.Get("dataset").Get("number").String()
}

func (f *numberFields) listen() {
	listen(document, "input", func(e js.Value) {
		if id := numberOf(e.Get("target")); id != "" {
			f.desk.do(editor.TypeIn(id, e.Get("target").Get("value").String()))
		}
	})
	listen(document, "keydown", func(e js.Value) {
		field := e.Get("target")
		if numberOf(field) != "" && f.handleKey(field, keyOf(e)) {
			e.Call("preventDefault")
		}
	})
	listen(document, "focusout", func(e js.Value) {
		// The focus also goes with the window, and comes back to the same number.
		left := document.Call("hasFocus").Bool() && within(e.Get("target"), typingPlaces)
		if left && !within(e.Get("relatedTarget"), ".pad") {
			f.leave()
		}
	})
	capture(document, "pointerdown", func(js.Value) { f.refused = false })
	capture(document, "click", f.click)
}

// click enters the number first, since a phone leaves the focus in a field when a
// button is tapped. If that is refused, the button must not act on the old one.
func (f *numberFields) click(e js.Value) {
	if within(e.Get("target"), typingPlaces) {
		return
	}
	f.leave()
	if byPointer := e.Get("detail").Int() > 0; byPointer && f.refused {
		dropEvent(e)
	}
}

func (f *numberFields) leave() {
	if id, _ := f.desk.editor.Entry(); id != "" {
		f.refused = !f.finish()
	}
}

func (f *numberFields) finish() (taken bool) {
	alert := f.desk.editor.Alert.Serial
	f.do(editor.FinishEntry)
	return f.desk.editor.Alert.Serial <= alert
}

func (f *numberFields) do(action editor.Action) {
	f.desk.do(action)
	f.showValues()
}

func (f *numberFields) handleKey(field js.Value, key editor.Key) (handled bool) {
	id, name := numberOf(field), key.Name()
	_, editors := f.desk.editor.ValueOf(id)
	next := nextNumberField(field)
	switch {
	case name == "Enter" || name == " " && next.Truthy():
		return f.moveOn(field, next) || editors
	case !editors:
		return false
	case editor.UndoKey(key) != nil:
		f.do(editor.UndoKey(key))
	case name == "Escape":
		f.do(editor.DropEntry)
	case name == "ArrowUp":
		f.do(editor.StepNumber(id, 1))
	case name == "ArrowDown":
		f.do(editor.StepNumber(id, -1))
	default:
		return false
	}
	return true
}

// moveOn enters a field's number, and goes to the next field unless it is refused.
func (f *numberFields) moveOn(field, next js.Value) (moved bool) {
	if !f.finish() || !next.Truthy() {
		field.Call("select")
		return false
	}
	next.Call("focus")
	next.Call("select")
	return true
}

// nextNumberField is the field after this one in its row of fields, or null.
func nextNumberField(field js.Value) js.Value {
	label := field.Get("parentElement").Get("nextElementSibling")
	if !label.Truthy() {
		return js.Null()
	}
	return label.Call("querySelector", numberSelector)
}

// showValues writes each number into its field, unless it is being typed there.
// go-app would write only a value that has changed, and so leave a refused one.
func (f *numberFields) showValues() {
	typing, _ := f.desk.editor.Entry()
	fields := document.Call("querySelectorAll", numberSelector)
	for i := range fields.Length() {
		field := fields.Index(i)
		id := field.Get("dataset").Get("number").String()
		value, known := f.desk.editor.ValueOf(id)
		inUse := id == typing && field.Equal(document.Get("activeElement"))
		if shown := strconv.Itoa(value); known && !inUse && field.Get("value").String() != shown {
			field.Set("value", shown)
		}
	}
}
