//go:build js && wasm

package ui

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/remote/eventloop"
	"github.com/pathpad/pathpad/solver"
)

// message is an editor.Message without the actions of its offers, which go-app
// cannot compare.
type message struct {
	words  solver.Text
	offers []offer
}

type offer struct {
	id    string
	label solver.Text
}

func messageOf(m editor.Message) message {
	shown := message{words: m.Text}
	for _, o := range m.Offers {
		shown.offers = append(shown.offers, offer{o.ID, o.Label})
	}
	return shown
}

func (m message) buttons(l Language, take func(id string)) (buttons []app.UI) {
	for _, o := range m.offers {
		buttons = append(buttons, button(o.id, "", l.say(o.label), func() { take(o.id) }))
	}
	return buttons
}

// alert shows the editor's error over the board.
type alert struct {
	app.Compo
	Language
	Message message

	take func(id string)
	do   doer
}

func (p *page) alert() *alert {
	a := &alert{Language: p.looks.language(), take: p.desk.takeAlertOffer, do: p.desk.do}
	if !p.dialogs.isOpen() {
		a.Message = messageOf(p.desk.editor.Alert)
	}
	return a
}

func (a *alert) Render() app.UI {
	return el("div.alert-place", when(a.Message.words.En != "", errorBox(a.Language, a.Message.words,
		iconButton("dismiss", "close", a.t("Dismiss", "닫기"), a.do.later(editor.DismissAlert)),
		when(len(a.Message.offers) > 0, el("div.offers", a.Message.buttons(a.Language, a.take)...)),
	)))
}

// toastTimer shows each notice for as long as it takes to read.
type toastTimer struct {
	expired    func()
	seen, gone int
	expiry     eventloop.Timer
}

func (o *toastTimer) follow(notice editor.Message) {
	if notice.Serial == o.seen {
		return
	}
	o.seen = notice.Serial
	reading := 2500*time.Millisecond + time.Duration(len(notice.En))*45*time.Millisecond
	if len(notice.Offers) > 0 {
		reading *= 2
	}
	o.expiry.Set(reading, func() {
		o.gone = o.seen
		o.expired()
	})
}

func (o *toastTimer) shown(notice editor.Message) message {
	if notice.Serial == o.gone {
		return message{}
	}
	return messageOf(notice)
}

// toast shows the editor's notice, and holds what is only spoken.
type toast struct {
	app.Compo
	Language
	Notice message

	take func(id string)
}

func (o *toast) Render() app.UI {
	content := append([]app.UI{words("span", o.sentence(o.Notice.words))}, o.Notice.buttons(o.Language, o.take)...)
	return el("div",
		el("div.toast-place", when(o.Notice.words.En != "", el("div.toast", content...))).Attr("role", "status"),
		el("div.offscreen").Attr("id", "spoken-cell").Attr("aria-live", "polite"),
		el("div.offscreen").Attr("id", "spoken-answer").Attr("aria-live", "polite"),
		words("div.drop-cover", o.t("Drop to import", "여기에 놓으면 가져옵니다")).Attr("aria-hidden", true),
	)
}
