// Package editor is the page without a browser: boards, tools, undo, views and
// play. Its fields are for reading; everything changes through Editor.Do, so
// that the answer, the address bar, drafts and late replies cannot disagree.
package editor

import (
	"cmp"

	"github.com/pathpad/pathpad/app/internal/paint"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

var t = text.T

// Action is one thing that can happen to the editor. One that fails leaves the
// board as it was.
type Action func(*Editor) error

// Editor holds the open boards, and shows one of them.
type Editor struct {
	// Doc is the board on show.
	*Doc
	// Embed is true in the view made for iframes.
	Embed bool
	// Visits counts the moves from one board to another, other than by a puzzle's tab.
	Visits int
	// Alert is the current error, and Notice the latest news.
	Alert, Notice Message
	// Batch is the last import, while it is on show.
	Batch *Batch
	// Hover is the cell under the mouse.
	Hover *solver.Cell

	docs    []*Doc
	trails  map[*solver.Puzzle]*trail
	restore func(*solver.Puzzle) Source

	width, height float64
	revisions     int
	firstSpeed    int

	// takenUp is true once the visitor has used the board or picked a tool, since the last link opened.
	takenUp bool
	gesture *gesture
	fingers []Pointer
	entry   *entry
	rowRun  *rowRun
	copied  string

	messages messages
	jobs     jobs
	analysis analysis
}

// New returns an editor that shows p. The first time that a puzzle is shown,
// restore gives its board; where that gives none, it opens on an example.
func New(p *solver.Puzzle, restore func(*solver.Puzzle) Source) *Editor {
	e := &Editor{trails: map[*solver.Puzzle]*trail{}, restore: restore, firstSpeed: Speeds[1], width: 640, height: 480}
	e.Doc = e.trailOf(p).shown()
	e.Do(Switch(p))
	return e
}

// Do carries out an action, and brings all that depends on it up to date.
func (e *Editor) Do(action Action) {
	err := action(e)
	e.followAlert(cmp.Or(err, e.checkStroke()))
	e.revise()
	if !e.CursorShown {
		e.Anchor = e.Cursor // no key may act on a block that cannot be seen
	}
	if e.Hover != nil && !e.Board.Contains(*e.Hover) {
		e.Hover = nil
	}
	e.placeView()
	e.followMistake()
	e.followBeside()
	e.analyse()
	e.guess()
}

// All carries out actions in turn, until one fails.
func All(actions ...Action) Action {
	return func(e *Editor) error {
		for _, action := range actions {
			if err := action(e); err != nil {
				return err
			}
		}
		return nil
	}
}

// revise gives a changed board its new revision and answer.
func (e *Editor) revise() {
	if !e.changed {
		return
	}
	e.changed = false
	e.revisions++
	e.Revision, e.peak, e.lanes = e.revisions, 0, nil
	if e.entry == nil {
		e.rules = nil // a rule stays in sight while its number is typed, even through 0
	}
	e.fitToPuzzle()
	e.Cursor, e.Anchor = paint.Clamp(e.Board, e.Cursor), paint.Clamp(e.Board, e.Anchor)
	e.solveAgain()
}

// pause finishes the drag or the number under way, before something else begins.
func (e *Editor) pause() error {
	e.finishGesture()
	e.messages.movedOn = true
	return FinishEntry(e)
}

// Engaged reports whether the visitor is working on the board at this moment,
// so that nothing may take it away.
func (e *Editor) Engaged() bool {
	return e.Dragging() || e.Hover != nil || e.entry != nil || e.Play != nil
}

// SetEmbed switches to or from the view made for iframes.
func SetEmbed(embed bool) Action {
	return func(e *Editor) error {
		e.Embed = embed
		return nil
	}
}
