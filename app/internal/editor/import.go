package editor

import (
	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/solver"
)

// BatchPage is how many of an import's boards are listed at a time.
const BatchPage = 20

// Batch is an import: what was read and passed over, and each board's answer.
type Batch struct {
	solver.Reading
	// Answers holds "" where a board is not solved yet.
	Answers []string
	// Shown is the board last opened, and Listed how many the list shows.
	Shown, Listed int
	shownAs       *Doc
}

// Import opens a reading's first board, and lists the rest.
func Import(r solver.Reading) Action {
	return func(e *Editor) error {
		batch := &Batch{Reading: r, Answers: make([]string, len(r.Boards))}
		if len(r.Boards) > 1 {
			batch.listMore()
		}
		e.Batch = batch
		err := OpenImported(0)(e)
		if len(r.Boards) == 1 && len(r.Skipped) == 0 {
			e.Batch = nil // the notice says it all
		}
		e.tell(r.Summary)
		return err
	}
}

// OpenImported opens one board of the last import.
func OpenImported(index int) Action {
	return func(e *Editor) error {
		batch := e.Batch
		if batch == nil || index >= len(batch.Boards) {
			return nil // a click on a list that has just gone
		}
		source := Source{State: link.State{Board: batch.Boards[index], Title: batch.Title}}
		if len(batch.Boards) > 1 {
			source.Origin = Listed
		}
		err := e.visit(source)
		batch.Shown, batch.shownAs = index, e.Doc
		return err
	}
}

// ShowsImported reports whether the board on show is the last import's.
func (e *Editor) ShowsImported() bool { return e.Batch != nil && e.Batch.shownAs == e.Doc }

// CaseNumber is the place of the board on show in the input that it came from, from 1.
func (e *Editor) CaseNumber() int {
	if e.ShowsImported() {
		return e.Batch.Shown + 1
	}
	return len(e.Earlier) + 1
}

// ListMore lists another page of the last import.
func ListMore(e *Editor) error {
	if e.Batch != nil {
		e.Batch.listMore()
	}
	return nil
}

// CloseBatch puts the last import's list away.
func CloseBatch(e *Editor) error {
	e.Batch = nil
	return nil
}

func (b *Batch) listMore() {
	first := b.Listed
	b.Listed = min(first+BatchPage, len(b.Boards))
	for i := first; i < b.Listed; i++ {
		// A page of these still fits in a frame or two; the rest become jobs.
		if board := b.Boards[i]; within(board, board.Puzzle.FrameCells/8) {
			b.Answers[i], _ = solver.Answer(board) // Read gives only valid boards
		}
	}
}

func (b *Batch) job() *Job {
	for i := 0; b != nil && i < b.Listed; i++ {
		if b.Answers[i] == "" {
			return &Job{Board: b.Boards[i], deliver: func(s solver.Solution) { b.Answers[i] = s.Answer }}
		}
	}
	return nil
}
