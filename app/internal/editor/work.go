package editor

import (
	"slices"

	"github.com/pathpad/pathpad/solver"
)

// Work is a board with edits that its draft does not hold yet.
type Work struct {
	Source
	Revision int
	// Answer is "" where it is not known.
	Answer string
}

func (d *Doc) work() Work {
	answer, _ := d.Answer()
	return Work{Source: d.Source, Revision: d.Revision, Answer: answer}
}

// leaveDraft sets unsaved edits aside, before the document moves to another draft.
func (e *Editor) leaveDraft() {
	if !e.unsaved || e.Embed {
		return
	}
	e.revise()
	w := e.work()
	w.Board = w.Board.Clone()
	e.left = append(slices.DeleteFunc(e.left, func(old Work) bool { return old.Draft == w.Draft }), w)
}

// Unsaved reports whether there is work to hand over. An embed never has any.
func (e *Editor) Unsaved() bool {
	unsaved := len(e.left) > 0
	for _, d := range e.docs {
		unsaved = unsaved || d.unsaved
	}
	return unsaved && !e.Embed
}

// HandOver gives save all unsaved work, each puzzle's oldest first. A board is
// only lent: it may change with the next action.
func HandOver(save func(Work)) Action {
	return func(e *Editor) error {
		if e.Embed {
			return nil
		}
		for _, w := range e.left {
			save(w)
		}
		e.left = nil
		for _, p := range solver.Puzzles() {
			if d := e.docs[p]; d != nil && d.unsaved {
				save(d.work())
				d.unsaved = d.open != nil // half a stroke may yet be taken back
			}
		}
		return nil
	}
}

// Keep has the board saved as a draft, edited or not.
func Keep(e *Editor) error {
	e.unsaved = e.unsaved || e.Draft.ID == ""
	return nil
}
