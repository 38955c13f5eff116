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
	if b.Cols > mediumSide && b.Puzzle.Look == solver.Numbers && !square {
		// Where a large sum is all that it takes, this leaves a board that is quick to run.
		edits = append(edits, func() *solver.Board { return heightened(without(b, span{}, span{2, b.Cols}), b) })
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
	if b.Rows > smallSide && b.Puzzle.Look == solver.Numbers {
		// A fault that needs a large sum gets by with fewer rows of higher numbers.
		edits = append(edits, func() *solver.Board { return heightened(without(b, span{0, 1}, span{}), b) })
	}
	return edits
}

// heightened fills a part of a board with the highest number of the whole.
func heightened(part, whole *solver.Board) *solver.Board {
	part.Cells = slices.Repeat([]uint16{slices.Max(whole.Cells)}, len(part.Cells))
	return part
}

// lowerings lists ways to make the cells plainer, the boldest first.
func lowerings(b *solver.Board) []edit {
	if b.Puzzle.Look == solver.Walls {
		return erasures(b)
	}
	return numberLowerings(b)
}

// mostSpans bounds the edits of each size.
const mostSpans = 100

// blocks cuts a board's cells into ever shorter spans, down to but not including single cells.
func blocks(b *solver.Board) (spans []span) {
	for size := len(b.Cells) / 2; size > 1; size /= 3 {
		spans = append(spans, chunks(len(b.Cells), size, mostSpans)...)
	}
	return spans
}

// changing is the edit that changes the values in a span of cells.
func changing(b *solver.Board, cells span, change func(value int) int) edit {
	return func() *solver.Board {
		next := b.Clone()
		for i := cells.from; i < cells.to; i++ {
			next.Cells[i] = uint16(change(int(b.Cells[i])))
		}
		return next
	}
}

// erasures lists ways to erase tiles. It takes one kind at a time, since the judge
// may need another, such as an exit, that lies among them.
func erasures(b *solver.Board) (edits []edit) {
	kinds := slices.Compact(slices.Sorted(slices.Values(b.Cells)))
	for _, cells := range slices.Concat([]span{{0, len(b.Cells)}}, blocks(b), chunks(len(b.Cells), 1, mostSpans)) {
		for _, kind := range kinds {
			if int(kind) == b.Puzzle.Blank || !slices.Contains(b.Cells[cells.from:cells.to], kind) {
				continue
			}
			edits = append(edits, changing(b, cells, func(value int) int {
				if value == int(kind) {
					return b.Puzzle.Blank
				}
				return value
			}))
		}
	}
	return edits
}

// numberLowerings lists ways to bring numbers nearer to the blank one. A wall among them can only be erased.
func numberLowerings(b *solver.Board) (edits []edit) {
	blank, all := b.Puzzle.Blank, span{0, len(b.Cells)}
	erase := func(cells span) { edits = append(edits, changing(b, cells, func(int) int { return blank })) }
	lower := func(cells span, change func(above int) int) {
		edits = append(edits, changing(b, cells, func(value int) int {
			if _, isTile := b.Puzzle.Tile(value); isTile {
				return value
			}
			return blank + change(value-blank)
		}))
	}
	halve := func(above int) int { return above / 2 }
	values := slices.Compact(slices.Sorted(slices.Values(b.Cells)))
	erase(all)
	lower(all, func(above int) int { return slices.Index(values, uint16(blank+above)) })
	lower(all, halve)
	for _, cells := range blocks(b) {
		erase(cells)
	}
	for _, cell := range chunks(len(b.Cells), 1, mostSpans) {
		erase(cell)
		lower(cell, halve)
		lower(cell, func(above int) int { return above * 3 / 4 })
	}
	return edits
}

// paramLowerings lists ways to lower the parameters.
func paramLowerings(b *solver.Board) (edits []edit) {
	if hasBudget(b.Puzzle) {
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
	if !hasBudget(b.Puzzle) {
		return edits
	}
	want := spare(b)
	for _, e := range edits {
		both = append(both, func() *solver.Board { return withSpare(e(), want) }, e)
	}
	return both
}
