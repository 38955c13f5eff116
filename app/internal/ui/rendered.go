//go:build js && wasm

package ui

// rendered does what go-app's elements cannot say, once they are in place.
func (s *session) rendered() {
	s.showAnswer()
	s.showDialog()
	s.placeScrubber()
	s.placeFocus()
	if part := byID(s.revealNext); part.Truthy() {
		part.Call("scrollIntoView", map[string]any{"block": "nearest"})
	}
	s.focusNext, s.revealNext = "", ""
	s.speak()
	title := "Pathpad · " + s.say(s.Board.Puzzle.Name)
	if s.Title != "" {
		title = s.Title + " · Pathpad"
	}
	document.Set("title", title)
}

// placeFocus keeps the keyboard's place when its control has gone away.
func (s *session) placeFocus() {
	active := document.Get("activeElement")
	lost := s.focused.Truthy() && (!s.focused.Get("isConnected").Bool() || s.focused.Get("disabled").Truthy()) &&
		(active.Equal(s.focused) || active.Equal(document.Get("body")))
	switch control := byID(s.focusNext); {
	case control.Truthy():
		control.Call("focus")
	case !lost || s.canvas == nil:
	case s.dialog != nil:
		byID("close-dialog").Call("focus")
	default:
		s.canvas.focus()
	}
}
