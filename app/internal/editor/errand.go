package editor

import (
	"cmp"

	"github.com/pathpad/pathpad/solver"
)

// ErrandKind is what an errand is to find.
type ErrandKind int

// The kinds of errand.
const (
	hintErrand ErrandKind = iota
	generateErrand
	challengeErrand
	mistakeErrand
)

// Errand is work that the visitor has asked for. It needs no editor, so where
// it would take longer than a frame a worker can run it.
type Errand struct {
	Kind ErrandKind
	// Board has no cells where only its puzzle and size matter.
	Board *solver.Board
	// Route is the attempt that a hint continues.
	Route []solver.Cell
	// Choice is a random board's style, or a challenge's level.
	Choice int
	Seed   uint64
	// Mistake is the ID of one to run, after the Earlier cases, so as to explain Printed.
	Mistake, Printed string
	Earlier          []*solver.Board
}

// Finding is what an errand brings back: a new board, a hint as solver.Hint gives it, or what a mistake does.
type Finding struct {
	Board *solver.Board
	Keep  int
	Next  *solver.Cell
	Wrong *solver.Wrong
	// AfterEarlier is true if Wrong came after the errand's earlier cases.
	AfterEarlier bool
}

// Run does the errand, however long it takes.
func (r *Errand) Run() (found Finding, err error) {
	switch b := r.Board; r.Kind {
	case hintErrand:
		keep, next, ok := solver.Hint(b, r.Route)
		if ok {
			found.Keep, found.Next = keep, &next
		}
	case generateErrand:
		found.Board, err = solver.Generate(b.Puzzle, b.Rows, b.Cols, solver.Style(r.Choice), r.Seed)
	case challengeErrand:
		found.Board = solver.Challenge(b.Puzzle, r.Choice, r.Seed)
	case mistakeErrand:
		found = runMistake(*r)
	}
	return found, err
}

// awaited is an errand whose finding has yet to come.
type awaited struct {
	Errand
	// doing tells the visitor of it, unless it is empty, and use puts its finding to use.
	doing solver.Text
	use   func(Finding) Action

	askedIn situation
	// mistake is the one that it runs, if any.
	mistake *Mistake
	// notice is the Serial of the last notice that told of it.
	notice int
}

// situation is what must not change while an errand is out.
type situation struct {
	doc     *Doc
	version Version
	visits  int
	play    *Play
}

func (e *Editor) situation() situation { return situation{e.Doc, e.Version(), e.Visits, e.Play} }

// ask runs a quick errand at once. Any other replaces the one that is out,
// unless it is the same, as after a double click.
func (e *Editor) ask(next awaited, isQuick bool) error {
	if out := e.Errand(); out != nil && out.Kind == next.Kind && out.Choice == next.Choice {
		return nil
	}
	e.dropErrand()
	if isQuick {
		found, err := next.Run()
		if err != nil {
			return err
		}
		return next.use(found)(e)
	}
	e.revise()
	e.send(next)
	e.tellOfErrand()
	return nil
}

func (e *Editor) send(next awaited) {
	e.dropErrand()
	next.askedIn = e.situation()
	e.jobs.errand = &next
}

// Errand is the errand that is out, or nil. One is outdated by an edit, by
// another board, and if it is for a hint, by a move.
func (e *Editor) Errand() *Errand {
	out := e.jobs.errand
	if out == nil || out.askedIn != e.situation() {
		return nil
	}
	if out.Kind == hintErrand && !e.stillAt(out.Route) {
		return nil
	}
	if out.Kind == mistakeErrand && (out.mistake != e.Mistake || !e.Mistake.Running) {
		return nil
	}
	return &out.Errand
}

// DropOutdatedErrand forgets an outdated errand, so that a return to its board does not revive it.
func DropOutdatedErrand(e *Editor) error {
	if e.Errand() == nil {
		e.dropErrand()
	}
	return nil
}

// CancelErrand gives up the errand that is out.
func CancelErrand(e *Editor) error {
	e.dropErrand()
	return nil
}

func (e *Editor) dropErrand() {
	if e.showsErrand() {
		e.Notice = Message{}
	}
	e.jobs.errand = nil
}

func (e *Editor) showsErrand() bool {
	out := e.jobs.errand
	return out != nil && out.doing.En != "" && out.notice == e.Notice.Serial
}

func (e *Editor) tellOfErrand() {
	e.tell(e.jobs.errand.doing, Offer{ID: "cancel-errand", Label: t("Cancel", "취소"), Take: CancelErrand})
	e.jobs.errand.notice = e.Notice.Serial
}

// RepeatErrandNotice keeps the errand's notice from fading while it is out.
func RepeatErrandNotice(e *Editor) error {
	if e.showsErrand() {
		e.tellOfErrand()
	}
	return nil
}

// Found takes what an errand has brought back, unless it is outdated.
func Found(errand *Errand, found Finding, err error) Action {
	return func(e *Editor) error {
		if errand != e.Errand() {
			return nil
		}
		use := e.jobs.errand.use
		e.dropErrand()
		if err == nil {
			return use(found)(e)
		}
		if errand.Kind == mistakeErrand {
			return cmp.Or(HideMistake(e), err) // or it would be sent again
		}
		return err
	}
}
