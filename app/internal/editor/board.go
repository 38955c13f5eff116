package editor

import (
	"slices"

	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/app/internal/paint"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

// Load puts a board of any puzzle in the editor, which copies it.
func Load(b *solver.Board) Action { return load(Source{Board: b}) }

// load leaves play, and keeps the document's draft unless s names another.
func load(s Source) Action {
	return func(e *Editor) error {
		if err := s.Board.Check(); err != nil {
			return err
		}
		e.Typed = ""
		if err := Switch(s.Board.Puzzle)(e); err != nil {
			return err
		}
		e.Play, e.Mistake, e.CursorShown, e.Anchor = nil, nil, false, e.Cursor
		crossing := s.Draft != nil && s.Draft != e.Draft
		if crossing {
			e.leaveDraft()
		}
		err := edit(func(e *Editor) error {
			if !e.Board.Equal(s.Board) {
				e.apply(&exchange{other: s.Board.Clone(), size: 2 * max(len(s.Board.Cells), len(e.Board.Cells))})
				e.Step, e.Tie = 0, 0
			}
			e.Title = s.Title
			if crossing {
				e.Draft = s.Draft
			}
			return nil
		})(e)
		e.unsaved = e.unsaved && !crossing
		return err
	}
}

// Generate makes a random board of the same size.
func Generate(style solver.Style, seed uint64) Action {
	return func(e *Editor) error {
		b, err := solver.Generate(e.Board.Puzzle, e.Board.Rows, e.Board.Cols, style, seed)
		if err != nil {
			return err
		}
		if !b.Puzzle.Budget {
			b.Params = slices.Clone(e.Board.Params) // a budget belongs to its terrain; prices do not
		}
		return Load(b)(e)
	}
}

func whole(b *solver.Board) paint.Rect {
	return paint.Rect{Max: solver.Cell{Row: b.Rows - 1, Col: b.Cols - 1}}
}

// Clear blanks every cell.
var Clear = edit(func(e *Editor) error {
	e.fillRect(whole(e.Board), e.Board.Puzzle.Blank)
	return nil
})

// SetParam sets one of the board's parameters. A run of changes to it, as
// typing makes, is one undo step.
func SetParam(id string, value int) Action {
	return edit(func(e *Editor) error {
		s := e.settings()
		for i, param := range e.Board.Puzzle.Params {
			if param.ID == id {
				s.params[i] = value
			}
		}
		e.open.merge = id
		e.use(s)
		return e.Board.Check()
	})
}

// SetTitle names the board, in play too.
func SetTitle(title string) Action {
	return func(e *Editor) error {
		if len([]rune(title)) > link.MaxTitle {
			return text.Fail(t("A title has at most %d characters.", "제목은 %d자까지 쓸 수 있습니다.").With(link.MaxTitle))
		}
		e.finishGesture()
		e.begin()
		e.open.merge, e.Title = "the title", title
		e.commit()
		return nil
	}
}

// Marker is the start or the goal.
type Marker int

// The markers of a board.
const (
	Start Marker = iota
	Goal
)

func (m Marker) on(b *solver.Board) *solver.Cell {
	if m == Start {
		return &b.Start
	}
	return &b.Goal
}

// moveMarker reports false where the cell is a wall.
func (d *Doc) moveMarker(m Marker, to solver.Cell) bool {
	if d.Board.Puzzle.Look == solver.Walls && d.Board.At(to) != 0 {
		return false
	}
	if at := m.on(d.Board); *at != to {
		*at, d.changed = to, true
	}
	return true
}

// PlaceMarker moves a marker to the cursor.
func PlaceMarker(m Marker) Action {
	return edit(func(e *Editor) error {
		if !e.Board.Puzzle.Markers {
			return nil
		}
		e.CursorShown = true
		if !e.moveMarker(m, e.Cursor) {
			return text.Fail(t("The start and the goal cannot stand on a wall, as at %s.",
				"출발점과 도착점은 벽 위에 둘 수 없습니다(%s).").With(text.Place(e.Board, e.Cursor)))
		}
		return nil
	})
}
