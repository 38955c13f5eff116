package editor

import (
	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

// A wrong solver runs again on every edit, and is not tuned.
const (
	// MistakeCells is the largest board that one is run on in the page.
	MistakeCells = 10_000
	// mistakeCellsAtOnce is the largest on which all its variants are tried within a frame.
	mistakeCellsAtOnce = 25
)

// Mistake is a known mistake on show.
type Mistake struct {
	solver.Mistake
	// Printed is the output that it is to explain, or "" for any wrong one.
	Printed string
	// Wrong is what it makes of the board. It is nil while Running, and where the board is too large.
	Wrong   *solver.Wrong
	Running bool

	revision int
	// earlier is the cases that Wrong came after.
	earlier []*solver.Board
	// recording is nil until it is needed.
	recording *recording
}

// FindMistake looks a mistake up by its ID.
func FindMistake(p *solver.Puzzle, id string) (solver.Mistake, bool) {
	for _, m := range solver.Mistakes(p) {
		if m.ID == id {
			return m, true
		}
	}
	return solver.Mistake{}, false
}

// ShowMistake shows a mistake's route on this board. A mistake can be written
// in several ways: it is the one that prints the given output, if any does.
func ShowMistake(id, printed string) Action {
	return func(e *Editor) error {
		m, ok := FindMistake(e.Board.Puzzle, id)
		if !ok {
			return text.Fail(t("This version does not know the mistake %q.", "이 버전에 없는 실수 항목입니다: %q").With(id))
		}
		if e.Play != nil {
			return nil
		}
		err := UseLens(RouteLens)(e)
		e.Mistake = &Mistake{Mistake: m, Printed: printed}
		return err
	}
}

// OpenMistake opens a mistake on its own counterexample.
func OpenMistake(m solver.Mistake) Action {
	return Open(Source{State: link.State{Board: m.Example(), Mistake: m.ID}, Origin: Gallery})
}

// HideMistake takes the mistake on show away.
func HideMistake(e *Editor) error {
	e.stopBeside()
	e.Mistake = nil
	return nil
}

// followMistake runs the mistake on a changed board: at once, or as an errand when no other is out.
func (e *Editor) followMistake() {
	m := e.Mistake
	if m == nil {
		return
	}
	if m.revision != e.Revision {
		m.Wrong, m.recording, m.revision = nil, nil, e.Revision
		m.Running = len(e.Board.Cells) <= MistakeCells
	}
	switch {
	case !m.Running:
	case len(e.Board.Cells) <= mistakeCellsAtOnce:
		e.runMistakeHere()
	case e.Errand() == nil && e.gesture == nil:
		e.send(awaited{Errand: e.mistakeErrand(), mistake: m, use: showWrong})
	}
}

func (e *Editor) mistakeErrand() Errand {
	return Errand{Kind: mistakeErrand, Board: e.Board, Earlier: e.Earlier, Mistake: e.Mistake.ID, Printed: e.Mistake.Printed}
}

func (e *Editor) runMistakeHere() { e.takeWrong(runMistake(e.mistakeErrand())) }

func runMistake(r Errand) Finding {
	m, _ := FindMistake(r.Board.Puzzle, r.Mistake) // the editor has found it before
	if len(r.Earlier) == 0 {
		r.Earlier = nil
	}
	if r.Printed != "" {
		if wrong, prints := m.Explain(r.Board, r.Earlier, r.Printed); prints {
			return Finding{Wrong: &wrong, AfterEarlier: r.Earlier != nil}
		}
	}
	return Finding{Wrong: new(m.Run(r.Board))}
}

func showWrong(found Finding) Action {
	return func(e *Editor) error {
		e.takeWrong(found)
		return nil
	}
}

func (e *Editor) takeWrong(found Finding) {
	m := e.Mistake
	m.Wrong, m.Running, m.earlier = found.Wrong, false, nil
	if found.AfterEarlier {
		m.earlier = e.Earlier
	}
}
