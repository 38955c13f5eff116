package mistakes

import (
	"slices"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// shrinker simplifies a board for as long as a code goes wrong on it.
type shrinker struct {
	sample
	code   *code
	effort int
}

// shrink returns a board that shows what a witness does, with less to look at.
func shrink(witness *puzzle.Board, c *code) *puzzle.Board {
	s := &shrinker{sample: sampleOf(witness), code: c}
	for s.dropLine() {
	}
	s.clearCells()
	for s.dropLine() {
	}
	return s.board
}

// adopts takes a board that still shows the mistake, and has not lost its route.
func (s *shrinker) adopts(b *puzzle.Board) bool {
	const patience = 25_000
	if s.effort > patience || hidesSomething(b) && !hidesSomething(s.board) {
		return false
	}
	x := sampleOf(b)
	exposed, effort := x.exposes(s.code)
	s.effort += effortPerBoard + len(b.Cells) + effort
	if !exposed || s.found && !x.found {
		return false
	}
	s.sample = x
	return true
}

// hidesSomething reports whether a marker stands on a wall, an item or the other marker, where that is easily missed.
func hidesSomething(b *puzzle.Board) bool {
	hides := func(marker puzzle.Cell) bool {
		tile, isTile := b.Puzzle.Tile(b.At(marker))
		return isTile && tile.Value != puzzle.Open
	}
	hasStart, hasGoal := b.Puzzle.From == "", b.Puzzle.To == ""
	if hasStart && hasGoal && b.Start == b.Goal {
		return true
	}
	return hasStart && hides(b.Start) || hasGoal && hides(b.Goal)
}

// dropLine takes out a row, a column or one of each, and reports whether it could.
func (s *shrinker) dropLine() bool {
	// Below this a board no longer looks like the problem.
	const shortestSide = 3
	b := s.board
	for line := range max(b.Rows, b.Cols) {
		hasRow, hasCol := line < b.Rows && b.Rows > shortestSide, line < b.Cols && b.Cols > shortestSide
		switch {
		case hasRow && hasCol && s.adopts(withoutLines(b, line, line)):
			return true
		case hasRow && s.adopts(withoutLines(b, line, b.Cols)):
			return true
		case hasCol && s.adopts(withoutLines(b, b.Rows, line)):
			return true
		}
	}
	return false
}

// withoutLines copies a board but for a row and a column, either of which may be beyond it.
func withoutLines(b *puzzle.Board, row, col int) *puzzle.Board {
	less := b.Clone()
	less.Cells = less.Cells[:0]
	for i, value := range b.Cells {
		if c := puzzle.CellAt(b, i); c.Row != row && c.Col != col {
			less.Cells = append(less.Cells, value)
		}
	}
	if row < b.Rows {
		less.Rows--
	}
	if col < b.Cols {
		less.Cols--
	}
	for _, marker := range []*puzzle.Cell{&less.Start, &less.Goal} {
		if marker.Row > row || marker.Row == less.Rows {
			marker.Row--
		}
		if marker.Col > col || marker.Col == less.Cols {
			marker.Col--
		}
	}
	return less
}

// clearCells makes blank every cell that the mistake can do without.
func (s *shrinker) clearCells() {
	blank := uint16(s.board.Puzzle.Blank)
	for i, value := range slices.Clone(s.board.Cells) {
		if value != blank {
			cleared := s.board.Clone()
			cleared.Cells[i] = blank
			s.adopts(cleared)
		}
	}
}
