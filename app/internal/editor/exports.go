package editor

import (
	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/solver"
)

// The most cells of a picture that the page lays out within a frame: one with a
// number in each, and one with a table's lines in each.
const (
	drawnAtOnce  = 900
	tabledAtOnce = 150
)

// QuickToDraw reports whether the page can make a state's picture within a frame, all solving included.
func QuickToDraw(st link.State) bool {
	b, lens, most := st.Board, lensOf(st), drawnAtOnce
	if lens == CostsLens || lens == StepsLens {
		most = tabledAtOnce
	}
	if st.Mistake != "" {
		most = mistakeCellsAtOnce
	}
	if len(b.Cells) > most || !quick(b) {
		return false
	}
	needsTable := lens != RouteLens && lens != WhatIfLens
	return !needsTable || len(b.Cells)*solver.LanesOf(b).Len() <= statesAtOnce
}

// PictureState is a state whose picture hides all that the page does. It leaves
// out a wrong attempt, since a finished one opens with the answer beside it.
func (e *Editor) PictureState() link.State {
	st := e.State()
	if e.Hidden() && !e.Attempting() {
		st.Attempt, st.Impossible = nil, false
	}
	return st
}

// AnimatedState is the state for a GIF of the search, or else of the route.
// While play hides the answer it is a challenge, which has none.
func (e *Editor) AnimatedState(search bool) link.State {
	st := e.State()
	st.Play, st.View = e.Hidden(), link.RouteView
	if search {
		st.View = link.StepsView
	}
	return st
}

// TableNumbers is about how many numbers TableText writes for the layer on show.
func (d *Doc) TableNumbers() int {
	if d.Layer > 0 {
		return len(d.Board.Cells)
	}
	return len(d.Board.Cells) * d.Lanes().Len()
}
