// Package editor is the page without a browser: boards, tools, undo, views and
// play. Its fields are for reading; everything changes through Editor.Do, so
// that the answer, the address bar, drafts and late replies cannot disagree.
package editor

import (
	"github.com/pathpad/pathpad/app/internal/paint"
	"github.com/pathpad/pathpad/app/internal/store"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

var t = text.T

// Action is one thing that can happen to the editor. One that fails leaves the
// board as it was.
type Action func(*Editor) error

// Editor holds a document for each puzzle, and shows one of them.
type Editor struct {
	*Doc
	// Embed is true in the view made for iframes.
	Embed bool
	// Alert is the current error. Notice is passing news, and Notices counts
	// them, so that the same news twice shows twice.
	Alert, Notice solver.Text
	Notices       int
	// Batch is the last import, while it is on show.
	Batch *Batch
	// Hover is the cell under the mouse.
	Hover *solver.Cell

	docs          map[*solver.Puzzle]*Doc
	restore       func(*solver.Puzzle) Source
	width, height float64
	revisions     int
	firstSpeed    int
	gesture       *gesture
	fingers       []Pointer
	copied        string
	left          []Work
	jobs
	analysis
}

// Doc is one puzzle's board, with its history and how it is being looked at.
type Doc struct {
	Source
	// Revision changes with the board, and is never used twice.
	Revision int

	// Solution is nil while the board is still being solved.
	Solution *solver.Solution
	Limits   []solver.Text

	Tool  Tool
	Brush int
	// The selection runs from Anchor to Cursor.
	Cursor, Anchor solver.Cell
	CursorShown    bool
	// Typed holds the digits typed so far.
	Typed string
	View  paint.Viewport

	Explaining
	Play    *Play
	Mistake *Mistake

	history
	zoomed    bool
	changed   bool
	unsaved   bool
	peak      int
	lastRoute []solver.Cell
}

// Source is a board, and the draft that its edits are kept in.
type Source struct {
	Board *solver.Board
	Title string
	Draft *store.Draft
}

// New returns an editor that shows p. The first time that a puzzle is shown,
// restore gives its board; where that is nil, it opens on an example.
func New(p *solver.Puzzle, restore func(*solver.Puzzle) Source) *Editor {
	e := &Editor{docs: map[*solver.Puzzle]*Doc{}, restore: restore, firstSpeed: Speeds[1], width: 640, height: 480}
	e.Do(Switch(p))
	return e
}

// Do carries out an action, and brings all that depends on it up to date.
func (e *Editor) Do(action Action) {
	if err := action(e); err != nil {
		e.Alert = text.Capital(text.Of(err))
	}
	e.revise()
	if !e.CursorShown {
		e.Anchor = e.Cursor // no key may act on a block that cannot be seen
	}
	if e.Hover != nil && !e.Board.Contains(*e.Hover) {
		e.Hover = nil
	}
	e.placeView()
	e.followMistake()
	e.analyse()
	e.guess()
}

// revise gives a changed board its new revision and answer.
func (e *Editor) revise() {
	if !e.changed {
		return
	}
	e.changed = false
	e.revisions++
	e.Revision, e.peak = e.revisions, 0
	e.Cursor, e.Anchor = paint.Clamp(e.Board, e.Cursor), paint.Clamp(e.Board, e.Anchor)
	e.solveAgain()
}

// Switch shows a puzzle's own document.
func Switch(p *solver.Puzzle) Action {
	return func(e *Editor) error {
		if e.Doc != nil {
			if err := e.pause(); err != nil {
				return err
			}
			e.revise()
			e.Playing = false
		}
		if e.docs[p] == nil {
			e.docs[p] = e.newDoc(p)
		}
		e.Doc, e.Hover = e.docs[p], nil
		return nil
	}
}

func (e *Editor) newDoc(p *solver.Puzzle) *Doc {
	d := &Doc{Tool: DefaultTool(p), Brush: p.Brush, Explaining: Explaining{Speed: e.firstSpeed}, changed: true}
	if e.restore != nil {
		d.Source = e.restore(p)
	}
	if d.Board == nil {
		d.Source = Source{Board: p.Examples[0].Board(), Draft: &store.Draft{}}
	}
	return d
}

// pause finishes what is under way, before something else begins.
func (e *Editor) pause() error {
	e.finishGesture()
	e.Alert = solver.Text{}
	return e.enterTyped()
}

// Fail shows an error from outside the editor.
func Fail(err error) Action { return func(*Editor) error { return err } }

// Tell shows a notice.
func Tell(news solver.Text) Action {
	return func(e *Editor) error {
		e.tell(news)
		return nil
	}
}

func (e *Editor) tell(news solver.Text) {
	e.Notice = news
	e.Notices++
}

// DismissAlert puts the current error away.
func DismissAlert(e *Editor) error {
	e.Alert = solver.Text{}
	return nil
}
