//go:build js && wasm

package ui

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/remote/eventloop"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

// alert shows the editor's error over the board.
type alert struct {
	app.Compo
	*session
	Tick int
}

func (a *alert) Render() app.UI {
	return el("div.alert-place", when(a.Alert.En != "" && a.dialog == nil,
		a.errorBox(a.Alert, a.iconButton("dismiss", "close", a.t("Dismiss", "닫기"), a.doing(editor.DismissAlert)))))
}

func (s *session) errorBox(message solver.Text, extra ...app.UI) node {
	return el("div.alert", append([]app.UI{icon("warning"), words("p", s.say(text.Sentence(message))).Attr("role", "alert")}, extra...)...)
}

// offer is a button on the toast for one notice, while the board stays as it is.
type offer struct {
	notice, revision int
	label            solver.Text
	take             func()
}

// toast shows the editor's notices for a while, and holds what is only spoken.
type toast struct {
	app.Compo
	*session
	Tick int

	seen, expired int
	expiry        eventloop.Timer
}

func (o *toast) OnUpdate(app.Context) {
	if o.Notices == o.seen {
		return
	}
	o.seen = o.Notices
	reading := 2500*time.Millisecond + time.Duration(len(o.Notice.En))*45*time.Millisecond
	if o.offer.notice == o.Notices {
		reading *= 2
	}
	o.expiry.Set(reading, func() {
		o.expired = o.seen
		o.render()
	})
}

func (o *toast) Render() app.UI {
	offered := o.offer.notice == o.Notices && o.offer.revision == o.Revision
	return el("div",
		el("div.toast-place", when(o.Notices != o.expired, el("div.toast",
			words("span", o.say(text.Sentence(o.Notice))),
			when(offered, o.button("offer", "", o.say(o.offer.label), o.offer.take)),
		))).Attr("role", "status"),
		el("div.offscreen").Attr("id", "spoken-cell").Attr("aria-live", "polite"),
		el("div.offscreen").Attr("id", "spoken-answer").Attr("aria-live", "polite"),
		words("div.drop-cover", o.t("Drop to import", "여기에 놓으면 가져옵니다")).Attr("aria-hidden", true),
	)
}
