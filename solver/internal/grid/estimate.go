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
	// A knight's move closes gain more of the distance than a step does. perLeap
	// is the inverse of all that it closes, shifted left by 16: multiplying is quicker.
	gain, perLeap int
	// freeJumps is more than any route needs where every move is a knight's.
	freeJumps int
}

func (e *estimate) reset(r *Rules) {
	b, goals := r.Board, goalBox(r)
	if r.Gait == Sliding { // one move can cross any distance
		goals = wholeBoard(b)
	}
	e.rowGaps = fillGaps(e.rowGaps, b.Rows, goals.first.Row, goals.last.Row)
	e.colGaps = fillGaps(e.colGaps, b.Cols, goals.first.Col, goals.last.Col)
	e.diagonal, e.gain, e.freeJumps = 0, 2, 0
	if r.Directions&^Sides != 0 {
		e.diagonal, e.gain = 1, 1
	}
	if r.Gait == Leaping {
		e.freeJumps = b.Rows + b.Cols
	}
	e.perLeap = (1<<16 + e.gain) / (e.gain + 1)
}

func (e *estimate) moves(row, col int, l load) uint64 {
	down, across := e.rowGaps[row], e.colGaps[col]
	distance := down + across - e.diagonal*min(down, across)
	allLeaps := (distance + e.gain) * e.perLeap >> 16
	return uint64(max(distance-e.gain*(int(l.jumps)+e.freeJumps), allLeaps))
}

func fillGaps(gaps []int, n, first, last int) []int {
	gaps = puzzle.Sized(gaps, n)
	for i := range gaps {
		gaps[i] = max(first-i, i-last, 0)
	}
	return gaps
}

// box is the cells from one corner to another.
type box struct{ first, last puzzle.Cell }

func (b box) cells(yield func(puzzle.Cell) bool) {
	for row := b.first.Row; row <= b.last.Row; row++ {
		for col := b.first.Col; col <= b.last.Col; col++ {
			if !yield(puzzle.Cell{Row: row, Col: col}) {
				return
			}
		}
	}
}

func wholeBoard(b *puzzle.Board) box {
	return box{last: puzzle.Cell{Row: b.Rows - 1, Col: b.Cols - 1}}
}

// goalBox holds every goal, and unless those are exits, nothing else.
func goalBox(r *Rules) box {
	b, goals := r.Board, wholeBoard(r.Board)
	switch r.To {
	case "":
		return box{b.Goal, b.Goal}
	case "top":
		goals.last.Row = 0
	case "bottom":
		goals.first.Row = goals.last.Row
	case "left":
		goals.last.Col = 0
	case "right":
		goals.first.Col = goals.last.Col
	case "exits":
		if slices.Contains(b.Cells, puzzle.Exit) {
			return exitBox(b)
		}
	}
	return goals
}

func exitBox(b *puzzle.Board) box {
	first, last := wholeBoard(b).last, puzzle.Cell{}
	for i, tile := range b.Cells {
		if tile == puzzle.Exit {
			c := puzzle.CellAt(b, i)
			first = puzzle.Cell{Row: min(first.Row, c.Row), Col: min(first.Col, c.Col)}
			last = puzzle.Cell{Row: max(last.Row, c.Row), Col: max(last.Col, c.Col)}
		}
	}
	return box{first, last}
}
