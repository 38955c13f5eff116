//go:build js && wasm

package ui

import (
	"syscall/js"

	"github.com/pathpad/pathpad/app/internal/debugging"
	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/language"
	"github.com/pathpad/pathpad/app/internal/remote/eventloop"
	"github.com/pathpad/pathpad/app/internal/rules"
	"github.com/pathpad/pathpad/solver"
)

// codeBoxTag is an element of its own, since go-app would reuse a div, and leave the editor in it.
const codeBoxTag = "code-box"

// codeBox keeps the code editor in its element, outside go-app. Where CodeMirror
// cannot be loaded, a text area stands in.
type codeBox struct {
	desk   *desk
	tester *debugging.Tester

	asked, answered bool
	// create is web/editor.js's, or undefined where that could not be loaded.
	create   js.Value
	onChange js.Func

	element js.Value
	tab     *solver.Puzzle
	// view is the editor, or undefined; field is what takes the keys.
	view, field js.Value
	shown       codeLook
}

// codeLook is all that the box shows beside the code.
type codeLook struct {
	reader   Language
	language language.Language
	mark     debugging.LineMark
}

// show runs after a render.
func (b *codeBox) show(l Language) {
	element, tab := find(codeBoxTag), rules.Tab(b.desk.editor.Board.Puzzle)
	if b.field.Truthy() && (!element.Equal(b.element) || tab != b.tab) {
		b.unmount()
	}
	switch {
	case !element.Truthy():
	case !b.answered:
		b.load()
	case b.field.Truthy():
		b.update(b.look(l))
	default:
		b.element, b.tab = element, tab
		b.mount(l)
	}
}

func (b *codeBox) look(l Language) codeLook {
	return codeLook{reader: l, language: b.tester.Language(), mark: b.tester.LineMark()}
}

func (b *codeBox) load() {
	if b.asked {
		return
	}
	b.asked = true
	b.onChange = listener(func(code js.Value) { b.changed(code.String()) })
	eventloop.Await(func() js.Value { return loader.Call("editor") }, func(create js.Value, failure string) {
		b.answered = true
		if failure == "" {
			b.create = create
		}
		b.desk.render()
	})
}

func codeLabels(l Language) (label, placeholder string) {
	return l.t("Your code", "내 코드"), l.t("Paste your solution as it is.", "제출할 코드를 그대로 붙여넣으세요.")
}

func (b *codeBox) mount(l Language) {
	if b.create.Truthy() {
		label, placeholder := codeLabels(l)
		b.view = b.create.Invoke(b.element, map[string]any{
			"code": b.tester.Code(), "language": "", "label": label, "placeholder": placeholder, "onChange": b.onChange,
		})
		b.field = b.element.Call("querySelector", "[contenteditable]")
	} else {
		b.mountTextArea()
	}
	b.field.Call("setAttribute", "data-testid", "code")
	b.field.Call("setAttribute", "data-id", "code")
	b.shown = codeLook{}
	b.relabel(l)
	b.update(b.look(l))
}

func (b *codeBox) mountTextArea() {
	area := document.Call("createElement", "textarea")
	for name, value := range map[string]string{"class": "code", "spellcheck": "false", "autocapitalize": "off", "wrap": "off"} {
		area.Call("setAttribute", name, value)
	}
	area.Set("value", b.tester.Code())
	listenFor(area, "input", func() { b.changed(area.Get("value").String()) })
	b.element.Call("append", area)
	b.field = area
}

func (b *codeBox) unmount() {
	if b.view.Truthy() {
		b.view.Call("destroy")
	}
	b.element.Call("replaceChildren")
	b.view, b.field = js.Undefined(), js.Undefined()
}

func (b *codeBox) relabel(l Language) {
	label, placeholder := codeLabels(l)
	if b.view.Truthy() {
		b.view.Call("setLabel", label, placeholder)
		return
	}
	b.field.Call("setAttribute", "aria-label", label)
	b.field.Set("placeholder", placeholder)
}

func (b *codeBox) update(now codeLook) {
	before := b.shown
	b.shown = now
	if now.reader != before.reader {
		b.relabel(now.reader)
	}
	if b.view.Truthy() && now.language != before.language {
		b.view.Call("setLanguage", string(now.language))
	}
	if b.view.Truthy() && now.mark != before.mark {
		b.view.Call("markLine", now.mark.Line, now.mark.Kind)
	}
}

func (b *codeBox) changed(code string) {
	if err := b.tester.SetCode(code); err != nil {
		b.desk.editor.Do(editor.Fail(err))
	}
	b.desk.settle()
}

// replace puts other code in the box, as if it had been typed.
func (b *codeBox) replace(code string) {
	switch {
	case b.view.Truthy():
		b.view.Call("setCode", code)
		b.view.Call("focus")
	case b.field.Truthy():
		b.field.Set("value", code)
		b.field.Call("focus")
	}
	b.changed(code)
}
