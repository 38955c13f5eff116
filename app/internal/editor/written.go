package editor

import (
	"slices"

	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/solver"
)

// Written is a board as text, with what that form of text does not hold.
type Written struct {
	Content string
	Lost    []solver.Text
}

// Write writes a Doc's Content, earlier cases included.
func Write(form solver.Form, content link.State) (w Written) {
	w.Content, w.Lost, _ = solver.Write(form, content.Title, casesOf(content)...) // the editor's boards are valid
	return w
}

func casesOf(st link.State) []*solver.Board { return append(slices.Clip(st.Earlier), st.Board) }
