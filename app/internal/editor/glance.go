package editor

import (
	"github.com/pathpad/pathpad/app/internal/paint"
	"github.com/pathpad/pathpad/solver"
)

// Glance sums up what a moving pointer can change, so that the page can skip
// the moves that change nothing.
type Glance struct {
	// Content differs when more than the picture needs updating.
	Content content

	view   paint.Viewport
	focus  solver.Cell
	shown  bool
	cursor solver.Cell
}

type content struct {
	revision, moves int
	message         solver.Text
	studied         solver.Cell
	studying        bool
}

// Glance takes a glance at the editor.
func (e *Editor) Glance() Glance {
	g := Glance{Content: content{revision: e.Revision}, view: e.View, cursor: e.Cursor}
	g.focus, g.shown = e.Focus()
	if e.Lens == InspectLens || e.Lens == WhatIfLens {
		g.Content.studied, g.Content.studying = g.focus, g.shown
	}
	if e.Play != nil {
		g.Content.moves, g.Content.message = len(e.Play.Route), e.Play.Message
	}
	return g
}
