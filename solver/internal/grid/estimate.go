package grid

import (
	"slices"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// estimate is a lower bound on the moves from a cell to a goal. No move lowers it
// by more than 1, so a search in the order of price plus estimate stays exact.
type estimate struct {
	// rowGaps and colGaps say how far each row and column is from the box round the goals.
	rowGaps, colGaps []int
	// diagonal is 1 where one move can close both gaps.
	diagonal int
	// A knight's move closes gain more of the distance than a step does. byLeaps
	// holds the moves that each distance takes if all of them are a knight's.
	gain    int
	byLeaps []int
	// freeJumps is more than any route needs where every move is a knight's.
	freeJumps int
}

func (e *estimate) reset(r *Rules) {
	b := r.Board
	first, last := goalBox(r)
	e.rowGaps = fillGaps(e.rowGaps, b.Rows, first.Row, last.Row)
	e.colGaps = fillGaps(e.colGaps, b.Cols, first.Col, last.Col)
	e.diagonal, e.gain, e.freeJumps = 0, 2, 0
	if r.Directions&^Sides != 0 {
		e.diagonal, e.gain = 1, 1
	}
	if r.Gait == Leaping {
		e.freeJumps = b.Rows + b.Cols
	}
	e.byLeaps = puzzle.Sized(e.byLeaps, b.Rows+b.Cols)
	for distance := range e.byLeaps {
		e.byLeaps[distance] = (distance + e.gain) / (e.gain + 1)
	}
}

func (e *estimate) moves(row, col, jumps int) uint64 {
	down, across := e.rowGaps[row], e.colGaps[col]
	distance := down + across - e.diagonal*min(down, across)
	return uint64(max(distance-e.gain*(jumps+e.freeJumps), e.byLeaps[distance]))
}

func fillGaps(gaps []int, n, first, last int) []int {
	gaps = puzzle.Sized(gaps, n)
	for i := range gaps {
		gaps[i] = max(first-i, i-last, 0)
	}
	return gaps
}

// goalBox returns the corners of a box that holds every goal. For slides, which
// can cross any distance, it is the whole board.
func goalBox(r *Rules) (first, last puzzle.Cell) {
	b := r.Board
	last = puzzle.Cell{Row: b.Rows - 1, Col: b.Cols - 1}
	switch {
	case r.Gait == Sliding:
	case r.To == "":
		return b.Goal, b.Goal
	case r.To == "top":
		last.Row = 0
	case r.To == "bottom":
		first.Row = last.Row
	case r.To == "left":
		last.Col = 0
	case r.To == "right":
		first.Col = last.Col
	case slices.Contains(b.Cells, puzzle.Exit):
		return exitBox(b)
	}
	return first, last
}

func exitBox(b *puzzle.Board) (first, last puzzle.Cell) {
	first = puzzle.Cell{Row: b.Rows, Col: b.Cols}
	for i, tile := range b.Cells {
		if tile == puzzle.Exit {
			c := puzzle.CellAt(b, i)
			first = puzzle.Cell{Row: min(first.Row, c.Row), Col: min(first.Col, c.Col)}
			last = puzzle.Cell{Row: max(last.Row, c.Row), Col: max(last.Col, c.Col)}
		}
	}
	return first, last
}
