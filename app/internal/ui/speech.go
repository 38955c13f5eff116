//go:build js && wasm

package ui

import "github.com/pathpad/pathpad/solver"

// speaker remembers what a screen reader was last told.
type speaker struct {
	answer string
	cell   solver.Text
}

// speak tells a screen reader of the cell under the cursor and of a changed
// answer, once a drag is over.
func (s *session) speak() {
	if s.Dragging() {
		return
	}
	if s.CursorShown {
		if cell := s.Describe(s.Cursor); cell != s.speaker.cell {
			s.speaker.cell = cell
			setText(find("#spoken-cell"), s.say(cell))
		}
	}
	answer, known := s.Answer()
	if !known || answer == s.speaker.answer {
		return
	}
	if s.speaker.answer != "" {
		setText(find("#spoken-answer"), s.say(t("Answer: %s. %s", "답: %s. %s").With(answer, s.Solution.Summary)))
	}
	s.speaker.answer = answer
}
