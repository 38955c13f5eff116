package editor

import (
	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/app/internal/paint"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

func whole(b *solver.Board) paint.Rect {
	return paint.Rect{Max: solver.Cell{Row: b.Rows - 1, Col: b.Cols - 1}}
}

// hasWalls reports whether cells are open or walls, rather than numbers.
func hasWalls(b *solver.Board) bool { return b.Puzzle.Look == solver.Walls }

// Clear blanks every cell.
var Clear = edit(func(e *Editor) error {
	e.fillRect(whole(e.Board), e.Board.Puzzle.Blank)
	return nil
})

// SetParam sets one of the board's parameters.
func SetParam(id string, value int) Action {
	return edit(func(e *Editor) error {
		e.putParam(id, value)
		return e.Board.Check()
	})
}

func (d *Doc) putParam(id string, value int) {
	for i, param := range d.Board.Puzzle.Params {
		if param.ID == id && d.Board.Params[i] != value {
			d.Board.Params[i], d.changed = value, true
		}
	}
}

// SetTitle names the board, in play too. Typing a title is one undo step.
func SetTitle(title string) Action {
	return func(e *Editor) error {
		if len([]rune(title)) > link.MaxTitle {
			return text.Fail(t("A title has at most %d characters.", "제목은 %d자까지 쓸 수 있습니다.").With(link.MaxTitle))
		}
		if err := e.pause(); err != nil {
			return err
		}
		e.begin()
		e.Title = title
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
	if hasWalls(d.Board) && d.Board.At(to) != 0 {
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
