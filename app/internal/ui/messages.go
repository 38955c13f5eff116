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

func (m message) isSet() bool { return m.words.En != "" }

func (m message) buttons(l Language, take func(id string)) (buttons []app.UI) {
	for _, o := range m.offers {
		buttons = append(buttons, button(o.id, "", l.say(o.label), func() { take(o.id) }))
	}
	return buttons
}

// messages is the editor's error and its news. They take the legend's place under
// the board, and so cover nothing.
type messages struct {
	app.Compo
	Language
	Alert, Notice message

	takeAlertOffer, takeNoticeOffer func(id string)
	do                              doer
}

func (p *page) messages() *messages {
	m := &messages{
		Language: p.looks.language(), Alert: p.messageTimer.alert, Notice: p.messageTimer.notice,
		takeAlertOffer: p.desk.takeAlertOffer, takeNoticeOffer: p.desk.takeNoticeOffer, do: p.desk.do,
	}
	if p.dialogs.isOpen() {
		m.Alert = message{}
	}
	return m
}

func (m *messages) Render() app.UI {
	news := append([]app.UI{words("span", m.sentence(m.Notice.words))}, m.Notice.buttons(m.Language, m.takeNoticeOffer)...)
	return el("div.messages",
		when(m.Alert.isSet(), errorBox(m.Language, m.Alert.words,
			iconButton("dismiss", "close", m.t("Dismiss", "닫기"), m.do.later(editor.DismissAlert)),
			when(len(m.Alert.offers) > 0, el("div.offers", m.Alert.buttons(m.Language, m.takeAlertOffer)...)))),
		el("div", when(m.Notice.isSet(), el("div.toast", news...))).Attr("role", "status"),
	).Attr("data-id", "messages")
}

// messageTimer decides which messages are on show. A notice stays for as long as it takes to read.
type messageTimer struct {
	alert, notice message
	// changed is told when a notice has been read, and arrived of each new message.
	changed, arrived func()

	lastAlert, lastNotice, readNotice int
	reading                           eventloop.Timer
}

func (m *messageTimer) follow(e *editor.Editor) {
	if e.Alert.Serial > m.lastAlert {
		m.lastAlert = e.Alert.Serial
		m.arrived()
	}
	if e.Notice.Serial > m.lastNotice {
		m.lastNotice = e.Notice.Serial
		m.arrived()
		m.reading.Set(timeToRead(e.Notice), func() {
			m.readNotice = m.lastNotice
			m.changed()
		})
	}
	alert, notice := messageOf(e.Alert), messageOf(e.Notice)
	if e.Notice.Serial == m.readNotice {
		notice = message{}
	}
	// A long message has made the board smaller, and it must not grow again under a drag.
	if alert.isSet() || !e.Dragging() {
		m.alert = alert
	}
	if notice.isSet() || !e.Dragging() {
		m.notice = notice
	}
}

func timeToRead(notice editor.Message) time.Duration {
	reading := 2500*time.Millisecond + time.Duration(len(notice.En))*45*time.Millisecond
	if len(notice.Offers) > 0 {
		return 2 * reading
	}
	return reading
}
