package editor

import (
	"slices"

	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/app/internal/paint"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

func whole(b *solver.Board) paint.Rect {
	return paint.Rect{Max: solver.Cell{Row: b.Rows - 1, Col: b.Cols - 1}}
}

// hasTiles reports whether cells hold tiles, rather than numbers.
func hasTiles(b *solver.Board) bool { return b.Puzzle.Look == solver.Walls }

// fixedLanes reports whether every board of the puzzle has the same lanes, as
// those with solvers of their own do.
func fixedLanes(b *solver.Board) bool { return len(b.Puzzle.Lanes) > 0 }

// Lanes are the states of a cell on this board.
func (d *Doc) Lanes() solver.Lanes {
	if d.lanes == nil {
		d.lanes = solver.LanesOf(d.Board)
	}
	return d.lanes
}

// checkStates refuses an edit, such as one more key, that gives the board too many states.
func (d *Doc) checkStates() error {
	if fixedLanes(d.Board) || !d.changed {
		return nil
	}
	return d.Board.Check()
}

// checkStroke takes back a drag that checkStates refuses.
func (e *Editor) checkStroke() error {
	if e.gesture == nil {
		return nil
	}
	err := e.checkStates()
	if err != nil {
		e.cancelGesture()
	}
	return err
}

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

// previewParam shows a parameter's value, unless the board cannot take it.
func (d *Doc) previewParam(id string, value int) {
	before := d.settings()
	d.putParam(id, value)
	if d.checkStates() != nil {
		d.use(before)
	}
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

// markersOf lists those that a board has. A route may begin or end at an edge instead.
func markersOf(b *solver.Board) (markers []Marker) {
	if b.Puzzle.From == "" {
		markers = append(markers, Start)
	}
	if b.Puzzle.To == "" {
		markers = append(markers, Goal)
	}
	return markers
}

func (m Marker) isAt(b *solver.Board, c solver.Cell) bool {
	return *m.on(b) == c && slices.Contains(markersOf(b), m)
}

// moveMarker reports false where the marker cannot stand.
func (d *Doc) moveMarker(m Marker, to solver.Cell) bool {
	if d.Board.Puzzle.OpenEnds && d.Board.At(to) != 0 {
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
		if !slices.Contains(markersOf(e.Board), m) {
			return nil
		}
		e.CursorShown = true
		if !e.moveMarker(m, e.Cursor) {
			return text.Fail(t("The start and the goal cannot stand on a %s, as at %s.",
				"출발점과 도착점은 %s 위에 둘 수 없습니다(%s).").With(text.Content(e.Board.Puzzle, e.Board.At(e.Cursor)), text.Place(e.Board, e.Cursor)))
		}
		return nil
	})
}
