package editor

import (
	"math"

	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/app/internal/paint"
	"github.com/pathpad/pathpad/solver"
)

var lensViews = map[Lens]link.View{CostsLens: link.CostsView, TiesLens: link.TiesView, StepsLens: link.StepsView}

// State is what a link to the page as shown holds. It shares the board.
func (e *Editor) State() link.State { return e.StateOf(e.Doc) }

// StateOf is the State that the page would have, if it showed d.
func (e *Editor) StateOf(d *Doc) link.State {
	st := d.Content()
	st.Embed, st.View = e.Embed, lensViews[d.Lens]
	switch d.Lens {
	case StepsLens:
		st.Step = d.Step
	case TiesLens:
		st.Tie = d.Tie
	case WhatIfLens:
		st.WhatIf, st.Brush = true, d.Brush
	case InspectLens:
		st.Inspect = true
	case CostsLens:
		st.Layer = d.Layer
	case RouteLens:
	}
	if d.Lens.studiesCell() && d.CursorShown {
		st.Focus = new(d.Cursor)
	}
	if d.Mistake != nil {
		st.Mistake, st.Printed = d.Mistake.ID, d.Mistake.Printed
	}
	d.writePlay(&st)
	return st
}

// showView looks at the board as a state does.
func (e *Editor) showView(st link.State) error {
	e.fitToPuzzle()
	if st.Play {
		e.readPlay(st)
		return nil
	}
	e.useLens(lensOf(st))
	e.Step, e.Tie, e.Layer = st.Step, st.Tie, st.Layer
	if st.Step == solver.Finished {
		e.Step = math.MaxInt32 // cut to the last step once that is known
	}
	if st.WhatIf {
		e.Brush = st.Brush
		e.fitBrush()
	}
	if st.Focus != nil {
		e.selectCell(*st.Focus)
	}
	if st.Mistake == "" {
		return nil
	}
	show := ShowMistake(st.Mistake, st.Printed)
	if e.Lens == StepsLens {
		show = All(show, StepBeside, Seek(e.Step))
	}
	return show(e)
}

func lensOf(st link.State) Lens {
	switch {
	case st.Inspect:
		return InspectLens
	case st.WhatIf:
		return WhatIfLens
	}
	for lens, view := range lensViews {
		if view == st.View {
			return lens
		}
	}
	return RouteLens
}

// SceneOf is the picture that a link opens on, with all its solving done.
func SceneOf(st link.State) (paint.Scene, error) {
	if err := st.Board.Check(); err != nil {
		return paint.Scene{}, err
	}
	e := New(st.Board.Puzzle, nil)
	var err error
	e.Do(func(e *Editor) error {
		err = Open(Source{State: st})(e)
		return nil
	})
	e.Do(Finish)
	return e.Scene(), err
}

// Finish does all the solving that is still to do, however long it takes.
func Finish(e *Editor) error {
	if e.needsTable() && e.Table() == nil {
		e.search(0)
	}
	if e.Solution == nil {
		e.solveHere(e.boardJob())
	}
	if job := e.guessJob(); job != nil {
		e.solveHere(job)
	}
	if e.Mistake != nil && e.Mistake.Running {
		e.runMistakeHere()
	}
	return nil
}

// Sketch is a quick picture of a state's board. It has the route and the answer
// where they take no time and give away no challenge.
func Sketch(st link.State) (s paint.Scene, answer string) {
	s = paint.Scene{Board: st.Board, Peak: paint.Peak(st.Board)}
	if quick(st.Board) && !st.Play {
		solution, _ := solver.Solve(st.Board) // an invalid board just has no route to draw
		s.Route, answer = solution.Route, Headline(st.Board.Puzzle, &solution)
	}
	return s, answer
}
