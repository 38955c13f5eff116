//go:build js && wasm

package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

func (s *session) openDialog(render func(tick int) app.UI) {
	s.Do(editor.EnterTyped)
	s.dialog, s.menuOpen = render, false
	s.settle()
}

func (s *session) renderDialog(tick int) app.UI {
	if s.dialog == nil {
		return nil
	}
	return s.dialog(tick)
}

// closeDialog goes through the element, which gives the focus back.
func (s *session) closeDialog() {
	if element := find("dialog"); element.Truthy() {
		element.Call("close")
	}
	s.dialog = nil
}

// showDialog runs after a render, and opens a dialog that it has mounted.
func (s *session) showDialog() {
	if element := find("dialog"); element.Truthy() && s.dialog != nil && !element.Get("open").Bool() {
		element.Call("showModal")
	}
}

// modal frames a dialog. Escape, its button and a press outside it close it.
func (s *session) modal(class, title string, body ...app.UI) app.UI {
	frame := el("dialog.dialog."+class, el("div.dialog-frame",
		el("div.dialog-head", words("h2", title).Attr("id", "dialog-title"), s.iconButton("close-dialog", "close", s.t("Close", "닫기"), s.closeDialog)),
		el("div.dialog-body", body...),
	)).Attr("aria-labelledby", "dialog-title")
	frame = s.on(frame, "mousedown", "dialog", func(e app.Event) {
		if e.Get("target").Get("tagName").String() == "DIALOG" {
			s.closeDialog()
		}
	})
	return s.on(frame, "cancel", "dialog", func(e app.Event) {
		// A file picker that is dismissed sends this event too.
		if e.Get("target").Get("tagName").String() == "DIALOG" {
			s.closeDialog()
		}
	})
}

// feedback is a dialog's own line of news or error, since toasts lie behind it.
type feedback struct {
	news solver.Text
	err  error
}

func (f *feedback) report(news solver.Text, err error) { f.news, f.err = news, err }

func (s *session) showFeedback(f feedback, extra app.UI) app.UI {
	if f.err != nil {
		return el("div.feedback", s.errorBox(text.Of(f.err)))
	}
	return el("div.feedback.news", el("p.good", when(f.news.En != "", icon("check")), words("span", s.say(f.news))).Attr("role", "status"), extra)
}
