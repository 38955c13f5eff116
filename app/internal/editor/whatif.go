package editor

import (
	"github.com/pathpad/pathpad/solver"
)

// Guess is what the answer would be if one cell changed.
type Guess struct {
	question
	// Solution is nil while it is being found, and where the change is Refused.
	Solution *solver.Solution
	// Refused is true where the board cannot take the change.
	Refused bool
}

type question struct {
	Cell     solver.Cell
	Value    int
	revision int
}

// supposing reports whether clicks and keys only ask What if, and edit nothing.
func (d *Doc) supposing() bool { return d.Lens == WhatIfLens && d.Tool == Select }

// Guess is the what-if for the cell in focus, or nil.
func (e *Editor) Guess() *Guess { return e.analysis.whatIf }

func (e *Editor) guess() {
	c, focused := e.Focus()
	if e.Lens != WhatIfLens || !focused || e.gesture != nil {
		e.analysis.whatIf = nil
		return
	}
	b := e.Board
	q := question{Cell: c, Value: e.paintFor(c), revision: e.Revision}
	if e.analysis.whatIf != nil && e.analysis.whatIf.question == q {
		return
	}
	e.analysis.whatIf = &Guess{question: q, Refused: !takes(b, q.Cell, q.Value)}
	if quick(b) && !e.analysis.whatIf.Refused {
		e.solveHere(e.guessJob())
	}
}

// takes reports whether a board stays valid with another value in a cell.
func takes(b *solver.Board, c solver.Cell, value int) bool {
	mayAddLanes := hasTiles(b) && value > 1
	if !mayAddLanes {
		return !coversMarker(b, c, value)
	}
	return changedAt(b, c, value).Check() == nil
}

func changedAt(b *solver.Board, c solver.Cell, value int) *solver.Board {
	changed := b.Clone()
	changed.Cells[changed.Index(c)] = uint16(value)
	return changed
}

func (e *Editor) guessJob() *Job {
	g := e.analysis.whatIf
	if g == nil || g.Solution != nil || g.Refused {
		return nil
	}
	return &Job{Board: changedAt(e.Board, g.Cell, g.Value), deliver: func(s solver.Solution) { g.Solution = &s }}
}

// AcceptGuess makes the change that What if supposes for the selected cell.
var AcceptGuess = edit(func(e *Editor) error {
	if e.CursorShown && !e.set(e.Cursor, e.paintFor(e.Cursor)) {
		e.tell(markersStayOpen)
	}
	return nil
})

// Summary is the breakdown of the changed board's answer, once it is known.
func (g *Guess) Summary() solver.Text {
	if g.Solution == nil {
		return solver.Text{}
	}
	return g.Solution.Summary
}
