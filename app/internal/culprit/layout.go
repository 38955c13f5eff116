package culprit

import (
	"fmt"
	"slices"

	"github.com/pathpad/pathpad/solver"
)

// layout is a way in which a table's keys may name cells.
type layout struct {
	// row and col are places among the key's indices. In a flat table both are one place.
	row, col int
	// top and left are the widths of a border.
	top, left int64
	// In a flat table, a row takes the board's width and some spare places, or else a fixed
	// stride. Its lanes lie side by side in each cell, or else one whole board after another.
	spare, stride, lanes int64
	isByColumns          bool
}

func (l layout) cell(b *solver.Board, indices []int64) (c solver.Cell, ok bool) {
	if max(l.row, l.col) >= len(indices) {
		return c, false
	}
	row, col := indices[l.row], indices[l.col]
	if l.row == l.col {
		row, col, _ = l.unflatten(b, row)
	}
	c = solver.Cell{Row: int(row - l.top), Col: int(col - l.left)}
	return c, b.Contains(c)
}

// layer spells what a key on the board holds beside its cell.
func (l layout) layer(b *solver.Board, indices []int64) string {
	rest := slices.Clone(indices)
	rest[l.row], rest[l.col] = 0, 0
	if l.row == l.col {
		_, _, rest[l.row] = l.unflatten(b, indices[l.row])
	}
	return fmt.Sprint(rest)
}

func (l layout) unflatten(b *solver.Board, index int64) (row, col, lane int64) {
	width, height := int64(b.Cols), int64(b.Rows)
	if l.isByColumns {
		width, height = height, width
	}
	width, height = max(width+l.spare, l.stride), height+l.spare
	lanes := l.lanes
	if lanes == lanesOfBoard {
		lanes = int64(solver.LanesOf(b).Len())
	}
	switch {
	case lanes > 0:
		index, lane = index/lanes, index%lanes
	case l.stride == 0:
		index, lane = index%(width*height), index/(width*height)
	}
	if l.isByColumns {
		return index % width, index / width, lane
	}
	return index / width, index % width, lane
}

// lanesOfBoard stands for as many lanes as the right table has.
const lanesOfBoard = -1

// layouts lists the layouts that keys of some length allow.
func layouts(indices int) (all []layout) {
	for row := range indices {
		for col := range indices {
			if row != col {
				all = append(all, layout{row: row, col: col}, layout{row: row, col: col, left: 1},
					layout{row: row, col: col, top: 1}, layout{row: row, col: col, top: 1, left: 1})
			}
		}
		if indices > 2 {
			continue
		}
		for _, lanes := range []int64{0, lanesOfBoard, 2, 3, 4, 64} {
			plain := layout{row: row, col: row, lanes: lanes}
			byColumns, fromOne, bordered := plain, plain, plain
			byColumns.isByColumns = true
			fromOne.top, fromOne.left, fromOne.spare = 1, 1, 1
			bordered.top, bordered.left, bordered.spare = 1, 1, 2
			all = append(all, plain, byColumns, fromOne, bordered)
		}
		for _, stride := range []int64{100, 256, 1000, 1024, 10000} {
			all = append(all, layout{row: row, col: row, stride: stride})
		}
	}
	return all
}

// likelyLayouts keeps the layouts under which a table grows as a search does.
func likelyLayouts(runs []*run, name string) (likely []layout) {
	const mostIndices, mostLayouts = 6, 8
	indices := 0
	for _, r := range runs {
		for _, w := range r.sample(name) {
			indices = max(indices, min(len(w.indices), mostIndices))
		}
	}
	likely = layouts(indices)
	growth := map[layout]int{}
	for _, l := range likely {
		for _, r := range runs {
			growth[l] += r.growth(name, l)
		}
	}
	slices.SortStableFunc(likely, func(a, b layout) int { return growth[b] - growth[a] })
	likely = likely[:min(len(likely), mostLayouts)]
	if len(likely) == 0 {
		return nil
	}
	most := growth[likely[0]]
	return slices.DeleteFunc(likely, func(l layout) bool { return growth[l] <= 0 || growth[l] < most*3/4 })
}

// growth counts the cells written that a route can reach, less those off the board.
// It counts for more if the first is an end of the route.
func (r *run) growth(name string, l layout) (count int) {
	isSeen := map[solver.Cell]bool{}
	for i, w := range r.sample(name) {
		c, isOnBoard := l.cell(r.board, w.indices)
		if i == 0 && (slices.Contains(r.forward.starts, c) || slices.Contains(r.forward.goals, c)) {
			count += 4
		}
		switch {
		case isSeen[c]:
		case !isOnBoard:
			count--
		case len(r.forward.byCell[c]) > 0 || r.backward != nil && len(r.backward.byCell[c]) > 0:
			count += 2
		}
		isSeen[c] = true
	}
	return count
}
