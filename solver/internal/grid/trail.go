package grid

import (
	"cmp"
	"slices"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// footprint is what is kept of a label once it is taken.
type footprint struct {
	row, col int16
	parent   int32
}

// noParent is the parent of a start.
const noParent = -1

const trailPage = 1 << 12

// trail lists the labels taken. It grows by pages, since copying a long one would
// double the memory.
type trail struct {
	pages  []*[trailPage]footprint
	length uint32
}

// add returns the label's place in the trail.
func (t *trail) add(l *label) int32 {
	place := t.length
	if int(place/trailPage) == len(t.pages) {
		t.pages = append(t.pages, new([trailPage]footprint))
	}
	t.pages[place/trailPage][place%trailPage] = footprint{l.row, l.col, l.parent}
	t.length++
	return int32(place)
}

// route returns the cells that lead to the last label. If strides are runs, it
// fills in the cells that they pass.
func (t *trail) route(runs bool) (cells []puzzle.Cell) {
	for place := int32(t.length - 1); place != noParent; {
		f := t.pages[place/trailPage][place%trailPage]
		c := puzzle.Cell{Row: int(f.row), Col: int(f.col)}
		if runs && cells != nil {
			cells = appendBetween(cells, cells[len(cells)-1], c)
		}
		cells, place = append(cells, c), f.parent
	}
	slices.Reverse(cells)
	return cells
}

func appendBetween(cells []puzzle.Cell, from, to puzzle.Cell) []puzzle.Cell {
	step := puzzle.Cell{Row: cmp.Compare(to.Row, from.Row), Col: cmp.Compare(to.Col, from.Col)}
	for c := puzzle.Add(from, step); c != to; c = puzzle.Add(c, step) {
		cells = append(cells, c)
	}
	return cells
}
