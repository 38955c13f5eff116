//go:build js && wasm

package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/solver"
)

// speaker remembers what a screen reader was last told.
type speaker struct {
	answer string
	cell   solver.Text
}

// speak tells a screen reader of the cell under the cursor and of a changed
// answer, once a drag is over.
func (s *speaker) speak(e *editor.Editor, l Language) {
	if e.Dragging() {
		return
	}
	if e.CursorShown {
		if cell := e.Describe(e.Cursor); cell != s.cell {
			s.cell = cell
			setText(find("#spoken-cell"), l.say(cell))
		}
	}
	if e.Hidden() {
		setText(find("#spoken-answer"), "")
	}
	answer, known := e.Answer()
	if !known || answer == s.answer {
		return
	}
	if s.answer != "" {
		setText(find("#spoken-answer"), l.say(t("Answer: %s. %s", "답: %s. %s").With(answer, e.Solution.Summary)))
	}
	s.answer = answer
}

// liveRegions are where speak writes.
func liveRegions() app.UI {
	return el("div",
		el("div.offscreen").Attr("id", "spoken-cell").Attr("aria-live", "polite"),
		el("div.offscreen").Attr("id", "spoken-answer").Attr("aria-live", "polite"))
}
