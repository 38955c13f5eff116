package editor

import (
	"math"

	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/app/internal/paint"
	"github.com/pathpad/pathpad/app/internal/store"
	"github.com/pathpad/pathpad/solver"
)

var lensViews = map[Lens]link.View{CostsLens: link.CostsView, TiesLens: link.TiesView, StepsLens: link.StepsView}

// State is what a link to the page as shown holds. It shares the board.
func (e *Editor) State() link.State {
	st := link.State{
		Board: e.Board, Title: e.Title, Embed: e.Embed,
		View: lensViews[e.Lens], Inspect: e.Lens == InspectLens, WhatIf: e.Lens == WhatIfLens,
	}
	switch cursor := e.Cursor; e.Lens {
	case StepsLens:
		st.Step = e.Step
	case TiesLens:
		st.Tie = e.Tie
	case WhatIfLens:
		st.Brush = e.Brush
		fallthrough
	case InspectLens:
		if e.CursorShown {
			st.Focus = &cursor
		}
	case RouteLens, CostsLens:
	}
	if e.Mistake != nil {
		st.Mistake = e.Mistake.ID
	}
	if p := e.Play; p != nil {
		st.Play, st.Attempt, st.Impossible, st.GaveUp, st.Hints = true, p.Route, p.Impossible, p.GaveUp, p.Hints
	}
	return st
}

func challengeOf(b *solver.Board) link.State { return link.State{Board: b, Play: true} }

// Challenge is the state of a link that offers this board to play.
func (e *Editor) Challenge() link.State {
	st := challengeOf(e.Board)
	st.Title = e.Title
	return st
}

// Passing returns a draft for a board that is not the user's own, such as a
// link's. Edits to it never take the place of the user's draft.
func Passing() *store.Draft { return &store.Draft{Shared: true} }

// Visit opens a board that is not the user's own.
func Visit(b *solver.Board) Action { return Open(link.State{Board: b}, Passing()) }

// Open shows a state, whose edits go to the given draft. Undo brings back the
// board that was there. Nothing is saved until the next edit.
func Open(st link.State, draft *store.Draft) Action {
	return func(e *Editor) error {
		if err := load(Source{Board: st.Board, Title: st.Title, Draft: draft})(e); err != nil {
			return err
		}
		e.Batch = nil
		return e.show(st)
	}
}

// SetEmbed switches to or from the view made for iframes.
func SetEmbed(embed bool) Action {
	return func(e *Editor) error {
		e.Embed = embed
		return nil
	}
}

func (e *Editor) show(st link.State) error {
	if st.Play {
		err := StartPlay(e)
		e.walk(st.Attempt)
		e.Play.Impossible, e.Play.GaveUp, e.Play.Hints = st.Impossible, st.GaveUp, st.Hints
		return err
	}
	lens := RouteLens
	for l, view := range lensViews {
		if view == st.View {
			lens = l
		}
	}
	if st.Inspect {
		lens = InspectLens
	} else if st.WhatIf {
		lens, e.Brush = WhatIfLens, min(st.Brush, e.Board.Puzzle.MaxCell)
	}
	if err := UseLens(lens)(e); err != nil {
		return err
	}
	if e.Step, e.Tie = st.Step, st.Tie; st.Step == solver.Finished {
		e.Step = math.MaxInt32 // cut to the last step once that is known
	}
	if st.Focus != nil {
		e.selectCell(*st.Focus)
	}
	if st.Mistake != "" {
		return ShowMistake(st.Mistake, false)(e)
	}
	return nil
}

// SceneOf is the picture that a link opens on, with all its solving done.
func SceneOf(st link.State) (paint.Scene, error) {
	if err := st.Board.Check(); err != nil {
		return paint.Scene{}, err
	}
	e := New(st.Board.Puzzle, nil)
	var err error
	e.Do(func(e *Editor) error {
		err = Open(st, Passing())(e)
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
	return nil
}

// Sketch is a quick picture of a state's board, with its route where that
// takes no time and gives away no challenge.
func Sketch(st link.State) paint.Scene {
	s := paint.Scene{Board: st.Board, Peak: paint.Peak(st.Board)}
	if quick(st.Board) && !st.Play {
		solution, _ := solver.Solve(st.Board) // an invalid board just has no route to draw
		s.Route = solution.Route
	}
	return s
}
