package editor

import (
	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

// MistakeCells is the largest board that a wrong solver is run on in the page:
// it runs again on every edit, and is not tuned.
const MistakeCells = 10_000

// Mistake is a known mistake on show.
type Mistake struct {
	solver.Mistake
	// Printed is the output that it is to explain, or "" for any wrong one.
	Printed string
	// Wrong is what it makes of the board, or nil where that is too large.
	Wrong    *solver.Wrong
	revision int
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

func (e *Editor) followMistake() {
	m := e.Mistake
	if m == nil || m.revision == e.Revision {
		return
	}
	m.Wrong, m.recording, m.revision = nil, nil, e.Revision
	if len(e.Board.Cells) > MistakeCells {
		return
	}
	wrong, prints := m.Explain(e.Board, e.Earlier, m.Printed)
	if !prints {
		wrong = m.Run(e.Board)
	}
	m.Wrong = &wrong
}
