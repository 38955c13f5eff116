package hunt

import (
	"slices"
	"sort"

	"github.com/pathpad/pathpad/solver"
)

// picked returns a board made of the listed rows and columns of b, which are in
// order. A marker whose line is gone moves to the next one, and takes its cell along.
func picked(b *solver.Board, rows, cols []int) *solver.Board {
	next := &solver.Board{Puzzle: b.Puzzle, Rows: len(rows), Cols: len(cols), Params: slices.Clone(b.Params)}
	next.Cells = make([]uint16, 0, len(rows)*len(cols))
	for _, row := range rows {
		for _, col := range cols {
			next.Cells = append(next.Cells, b.Cells[row*b.Cols+col])
		}
	}
	place := func(lines []int, line int) int {
		if line > 0 && line >= lines[len(lines)-1] {
			return len(lines) - 1
		}
		return sort.SearchInts(lines, line)
	}
	move := func(c solver.Cell) solver.Cell {
		to := solver.Cell{Row: place(rows, c.Row), Col: place(cols, c.Col)}
		next.Cells[next.Index(to)] = uint16(b.At(c))
		return to
	}
	if b.Puzzle.From == "" {
		next.Start = move(b.Start)
	}
	if b.Puzzle.To == "" {
		next.Goal = move(b.Goal)
	}
	return next
}

// span is the rows, columns or cells from one place up to, but not including, another.
type span struct{ from, to int }

// linesBut lists 0 to n-1 without those in gap.
func linesBut(n int, gap span) (lines []int) {
	for i := range n {
		if i < gap.from || i >= gap.to {
			lines = append(lines, i)
		}
	}
	return lines
}

func without(b *solver.Board, rows, cols span) *solver.Board {
	return picked(b, linesBut(b.Rows, rows), linesBut(b.Cols, cols))
}

// doubled repeats one row and one column.
func doubled(b *solver.Board, row, col int) *solver.Board {
	rows := slices.Insert(linesBut(b.Rows, span{}), row, row)
	cols := slices.Insert(linesBut(b.Cols, span{}), col, col)
	return picked(b, rows, cols)
}

// enlarged repeats every row and every column.
func enlarged(b *solver.Board) *solver.Board {
	twice := func(n int) []int { return slices.Sorted(slices.Values(slices.Repeat(linesBut(n, span{}), 2))) }
	return picked(b, twice(b.Rows), twice(b.Cols))
}

func transposed(b *solver.Board) *solver.Board {
	next := b.Clone()
	next.Rows, next.Cols = b.Cols, b.Rows
	next.Start = solver.Cell{Row: b.Start.Col, Col: b.Start.Row}
	next.Goal = solver.Cell{Row: b.Goal.Col, Col: b.Goal.Row}
	for i, v := range b.Cells {
		next.Cells[i%b.Cols*b.Rows+i/b.Cols] = v
	}
	return next
}
