package editor

import (
	"slices"

	"github.com/pathpad/pathpad/solver"
)

// change is a change to a board's cells that can be undone. The history stores
// these, not boards.
type change interface {
	undo(*Doc)
	redo(*Doc)
	bytes() int
}

// patch holds, for runs of cells, the values that the board does not.
type patch struct {
	runs   []run
	values []uint16
}

type run struct{ start, length int32 }

func (p *patch) add(index int, old uint16) {
	if last := len(p.runs) - 1; last >= 0 && int(p.runs[last].start+p.runs[last].length) == index {
		p.runs[last].length++
	} else {
		p.runs = append(p.runs, run{start: int32(index), length: 1})
	}
	p.values = append(p.values, old)
}

func (p *patch) undo(d *Doc) {
	at := len(p.values)
	for _, r := range slices.Backward(p.runs) {
		at -= int(r.length)
		swapCells(d.Board.Cells[r.start:r.start+r.length], p.values[at:])
	}
}

func (p *patch) redo(d *Doc) {
	at := 0
	for _, r := range p.runs {
		swapCells(d.Board.Cells[r.start:r.start+r.length], p.values[at:])
		at += int(r.length)
	}
}

func (p *patch) bytes() int { return 8*cap(p.runs) + 2*cap(p.values) }

func swapCells(a, b []uint16) {
	for i := range a {
		a[i], b[i] = b[i], a[i]
	}
}

// reshape moves cells about and loses none, so it needs to store none.
type reshape struct{ forward, back func(*solver.Board) }

func (r reshape) undo(d *Doc) { reshape{forward: r.back}.redo(d) }

func (r reshape) redo(d *Doc) {
	r.forward(d.Board)
	d.lastRoute = nil
}

func (reshape) bytes() int { return 64 }

// apply makes a change as part of the open step.
func (d *Doc) apply(c change) {
	c.redo(d)
	d.history.open.changes = append(d.history.open.changes, c)
	d.changed = true
}

// set gives a cell a value as part of the open step. It reports false where
// that would cover a marker that must stay open.
func (d *Doc) set(c solver.Cell, value int) bool {
	b := d.Board
	i := b.Index(c)
	if int(b.Cells[i]) == value {
		return true
	}
	if coversMarker(b, c, value) {
		return false
	}
	d.history.open.lastPatch().add(i, b.Cells[i])
	b.Cells[i], d.changed = uint16(value), true
	return true
}

// coversMarker reports whether a value in a cell would be a tile on a marker that must stay open.
func coversMarker(b *solver.Board, c solver.Cell, value int) bool {
	return b.Puzzle.OpenEnds && value != 0 && (Start.isAt(b, c) || Goal.isAt(b, c))
}
