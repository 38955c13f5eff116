package editor

import (
	"github.com/pathpad/pathpad/app/internal/paint"
	"github.com/pathpad/pathpad/solver"
)

// Appearance sums up what a moving pointer can change, so that the page can
// skip the moves that change nothing.
type Appearance struct {
	// Panels differs when more than the picture needs updating.
	Panels panelAppearance

	view    paint.Viewport
	focus   solver.Cell
	focused bool
	cursor  solver.Cell
}

type panelAppearance struct {
	revision, moves int
	message         solver.Text
	focus           solver.Cell
	focused         bool
}

// Appearance is that of the editor as it stands.
func (e *Editor) Appearance() Appearance {
	a := Appearance{Panels: panelAppearance{revision: e.Revision}, view: e.View, cursor: e.Cursor}
	a.focus, a.focused = e.Focus()
	if e.Lens.studiesCell() {
		a.Panels.focus, a.Panels.focused = a.focus, a.focused
	}
	if e.Play != nil {
		a.Panels.moves, a.Panels.message = len(e.Play.Route), e.Play.Message
	}
	return a
}
