package editor

import (
	"strconv"

	"github.com/pathpad/pathpad/solver"
)

// Guess is what the answer would be if one cell changed.
type Guess struct {
	question
	// Solution is nil while it is being found, and where the change is Refused.
	Solution *solver.Solution
	// Refused is true for a wall on the start or the goal.
	Refused bool
}

type question struct {
	Cell     solver.Cell
	Value    int
	revision int
}

// Guess is the what-if for the cell in focus, or nil.
func (e *Editor) Guess() *Guess { return e.whatIf }

func (e *Editor) guess() {
	c, focused := e.Focus()
	if e.Lens != WhatIfLens || !focused || e.gesture != nil {
		e.whatIf = nil
		return
	}
	b := e.Board
	q := question{Cell: c, Value: e.paintFor(c), revision: e.Revision}
	if typed, err := strconv.Atoi(e.Typed); err == nil && typed <= b.Puzzle.MaxCell && !e.UsesBrush() {
		q.Cell, q.Value = e.Cursor, typed
	}
	if e.whatIf != nil && e.whatIf.question == q {
		return
	}
	e.whatIf = &Guess{question: q, Refused: !holds(b, q.Cell, q.Value)}
	if quick(b) && !e.whatIf.Refused {
		e.solveHere(e.guessJob())
	}
}

func (e *Editor) guessJob() *Job {
	g := e.whatIf
	if g == nil || g.Solution != nil || g.Refused {
		return nil
	}
	changed := e.Board.Clone()
	changed.Cells[changed.Index(g.Cell)] = uint16(g.Value)
	return &Job{Board: changed, deliver: func(s solver.Solution) { g.Solution = &s }}
}

// Summary is the breakdown of the changed board's answer, once it is known.
func (g *Guess) Summary() solver.Text {
	if g.Solution == nil {
		return solver.Text{}
	}
	return g.Solution.Summary
}
