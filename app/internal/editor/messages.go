package editor

import (
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

// Message is an alert or a notice.
type Message struct {
	solver.Text
	// Serial tells one message from the next, so that the same news twice shows twice.
	Serial int
	Offers []Offer
}

// Offer is a button on a message.
type Offer struct {
	ID    string
	Label solver.Text
	Take  Action
}

// messages decides how long an alert stays: until the visitor moves on to
// something else that succeeds.
type messages struct {
	serial  int
	movedOn bool
	// held spares the alert once, since the move was what raised it.
	held bool
}

func (e *Editor) message(words solver.Text, offers []Offer) Message {
	e.messages.serial++
	return Message{Text: words, Serial: e.messages.serial, Offers: offers}
}

func (e *Editor) alert(err error, offers ...Offer) {
	e.Alert, e.Notice = e.message(text.Capital(text.Of(err)), offers), Message{}
}

func (e *Editor) followAlert(err error) {
	movedOn := e.messages.movedOn
	e.messages.movedOn = false
	switch {
	case err != nil:
		e.alert(err)
	case movedOn && e.messages.held:
		e.messages.held = false
	case movedOn:
		e.Alert = Message{}
	}
}

// Fail shows an error from outside the editor, with any ways round it.
func Fail(err error, offers ...Offer) Action {
	return func(e *Editor) error {
		e.alert(err, offers...)
		return nil
	}
}

// Tell shows a notice.
func Tell(news solver.Text, offers ...Offer) Action {
	return func(e *Editor) error {
		e.tell(news, offers...)
		return nil
	}
}

func (e *Editor) tell(news solver.Text, offers ...Offer) { e.Notice = e.message(news, offers) }

// DismissAlert puts the current error away.
func DismissAlert(e *Editor) error {
	e.Alert, e.messages.held = Message{}, false
	return nil
}
