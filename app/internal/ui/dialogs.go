//go:build js && wasm

package ui

import (
	"syscall/js"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/paint"
	"github.com/pathpad/pathpad/app/internal/remote/eventloop"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

// dialog lives from its opening to its closing, and holds its own state. Little
// else changes while one is open, so it is drawn whole with each render.
type dialog interface {
	view(paint.Options) app.UI
}

// dialogs shows one dialog at a time.
type dialogs struct {
	desk    *desk
	current dialog
	// closed is told of each closing.
	closed  func()
	showing eventloop.Timer
}

func (d *dialogs) isOpen() bool { return d.current != nil }

func (d *dialogs) open(next dialog) {
	d.close()
	d.current = next
	d.desk.do(editor.FinishEntry)
}

// close goes through the element, which gives the focus back.
func (d *dialogs) close() {
	if element := find("dialog"); element.Truthy() {
		element.Call("close")
	}
	if sharing, ok := d.current.(*shareDialog); ok {
		sharing.discard()
	}
	d.current = nil
	d.closed()
}

func (d *dialogs) view(o paint.Options) app.UI {
	if d.current == nil {
		return nothing()
	}
	return d.current.view(o)
}

// showModal runs after a render. It opens a dialog that has been mounted, and then goes on.
// Over a large board, the layout that this takes gets a task of its own.
func (d *dialogs) showModal(then func()) {
	show := func() {
		if element := d.shutElement(); element.Truthy() {
			element.Call("showModal")
		}
		then()
	}
	if isLarge(d.desk.editor.Board) && d.shutElement().Truthy() {
		d.showing.Once(0, show)
		return
	}
	show()
}

// shutElement is the open dialog's element, until the browser has been told to show it.
func (d *dialogs) shutElement() js.Value {
	if !d.isOpen() {
		return js.Null()
	}
	return find("dialog:not([open])")
}

// storageChanged has My boards follow another tab.
func (d *dialogs) storageChanged() {
	if open, ok := d.current.(*libraryDialog); ok {
		open.library.Refresh()
	}
}

// modalFrame is the title and the ways to close that every dialog has.
type modalFrame struct {
	name, class string
	close       func()
}

func (d *dialogs) frame(name, class string) modalFrame { return modalFrame{name, class, d.close} }

// around frames a dialog. Escape, its button and a press outside it close it.
func (f modalFrame) around(l Language, title string, body ...app.UI) app.UI {
	modal := el("dialog.dialog."+f.class, el("div.dialog-frame",
		el("div.dialog-head", words("h2", title).Attr("id", "dialog-title"), iconButton("close-dialog", "close", l.t("Close", "닫기"), f.close)),
		el("div.dialog-body", body...),
	).Attr("data-id", "dialog-frame")).Attr("aria-labelledby", "dialog-title")
	// A file picker that is dismissed sends a cancel event too, from its own field.
	closeIfOwn := func(e app.Event) {
		if e.Get("target").Get("tagName").String() == "DIALOG" {
			f.close()
		}
	}
	modal = on(on(modal, "mousedown", "dialog", closeIfOwn), "cancel", "dialog", closeIfOwn)
	// go-app reuses elements of one tag, and one dialog's fields must not pass to the next.
	return el(f.name+"-dialog", modal)
}

// feedback is a dialog's own line of news or error, since toasts lie behind it.
func feedback(l Language, news solver.Text, err error, extra app.UI) app.UI {
	if err != nil {
		return el("div.feedback", errorBox(l, text.Of(err)), extra)
	}
	return el("div.feedback.news", el("p.good", when(news.En != "", icon("check")), words("span", l.say(news))).Attr("role", "status"), extra)
}
