package hunt

import (
	"slices"

	"github.com/pathpad/pathpad/solver"
)

// edit returns a changed copy of the board that it was made for.
type edit func() *solver.Board

// chunks cuts 0 to n into spans of a size, of which it keeps at most so many.
func chunks(n, size, most int) (spans []span) {
	for from := 0; from < n && len(spans) < most; from += size {
		spans = append(spans, span{from, min(n, from+size)})
	}
	return spans
}

// cuts lists ways to drop rows and columns, the boldest first. Where the judge
// wants squares, both go at once.
func cuts(b *solver.Board, square bool) (edits []edit) {
	const mostPerSize = 12
	add := func(rows, cols span) {
		if rows.to-rows.from < b.Rows && cols.to-cols.from < b.Cols {
			edits = append(edits, func() *solver.Board { return without(b, rows, cols) })
		}
	}
	for size := max(b.Rows, b.Cols) / 2; size > 0; size /= 2 {
		rows, cols := chunks(b.Rows, size, mostPerSize), chunks(b.Cols, size, mostPerSize)
		if square {
			for shift := range cols {
				for i := range rows {
					add(rows[i], cols[(i+shift)%len(cols)])
				}
			}
			continue
		}
		for _, gap := range rows {
			add(gap, span{})
		}
		for _, gap := range cols {
			add(span{}, gap)
		}
	}
	if b.Rows > smallSide && !b.Puzzle.Markers {
		// A fault that needs a large sum gets by with fewer rows of higher numbers.
		edits = append(edits, func() *solver.Board {
			next := without(b, span{0, 1}, span{})
			next.Cells = slices.Repeat([]uint16{slices.Max(b.Cells)}, len(next.Cells))
			return next
		})
	}
	return edits
}

// lowerings lists ways to make the numbers plainer, the boldest first.
func lowerings(b *solver.Board) (edits []edit) {
	const mostPerSize = 100
	blank, all := b.Puzzle.Blank, span{0, len(b.Cells)}
	add := func(cells span, change func(above int) int) {
		edits = append(edits, func() *solver.Board {
			next := b.Clone()
			for i := cells.from; i < cells.to; i++ {
				next.Cells[i] = uint16(blank + change(int(b.Cells[i])-blank))
			}
			return next
		})
	}
	erase := func(int) int { return 0 }
	halve := func(above int) int { return above / 2 }
	values := slices.Compact(slices.Sorted(slices.Values(b.Cells)))
	add(all, erase)
	add(all, func(above int) int { return slices.Index(values, uint16(blank+above)) })
	add(all, halve)
	for size := len(b.Cells) / 2; size > 1; size /= 3 {
		for _, cells := range chunks(len(b.Cells), size, mostPerSize) {
			add(cells, erase)
		}
	}
	for _, cell := range chunks(len(b.Cells), 1, mostPerSize) {
		add(cell, erase)
		add(cell, halve)
		add(cell, func(above int) int { return above * 3 / 4 })
	}
	return edits
}

// paramLowerings lists ways to lower the parameters.
func paramLowerings(b *solver.Board) (edits []edit) {
	if b.Puzzle.Budget {
		edits = append(edits, func() *solver.Board { return withSpare(b, 0) })
	}
	for i, v := range b.Params {
		for _, lower := range []int{0, v / 2, v * 3 / 4, v - 1} {
			edits = append(edits, func() *solver.Board {
				next := b.Clone()
				next.Params[i] = lower
				return next
			})
		}
	}
	return edits
}

// refitted puts before each edit the same one with the budget moved to leave as
// much to spare as before: most faults show only when it is just enough.
func refitted(b *solver.Board, edits []edit) (both []edit) {
	if !b.Puzzle.Budget {
		return edits
	}
	want := spare(b)
	for _, e := range edits {
		both = append(both, func() *solver.Board { return withSpare(e(), want) }, e)
	}
	return both
}
