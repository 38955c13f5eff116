package paint

import (
	"cmp"

	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

// MarkerRadius is how far the start and the goal reach from their centres at
// the least, so that they can be seen and dragged on the largest board.
const MarkerRadius = 8

// drawEdges draws the bands that routes run between, such as Earth and Moon.
func (f *frame) drawEdges() {
	p := f.Board.Puzzle
	if p.From == p.To {
		f.drawBand(p.From, f.top, text.T("Start and goal", "출발 · 도착"), "SG")
		return
	}
	f.drawBand(p.From, f.top, cmp.Or(p.Top, text.T("Start", "출발")), "S")
	f.drawBand(p.To, f.bottom, cmp.Or(p.Bottom, text.T("Goal", "도착")), "G")
}

// drawBand writes a band's name along the top or the bottom, and its letter at a side.
func (f *frame) drawBand(edge string, c Color, name solver.Text, letter string) {
	const thickness, gap, overhang = bandWidth - 5, 4, 8
	right, bottom := f.corner(solver.Cell{Row: f.Board.Rows, Col: f.Board.Cols})
	x, y := max(f.X, -overhang), max(f.Y, -overhang)
	w, h := min(right, f.Width+overhang)-x, min(bottom, f.Height+overhang)-y
	label := f.say(name)
	switch edge {
	case "top":
		y, h = f.Y-gap-thickness, thickness
	case "bottom":
		y, h = bottom+gap, thickness
	case "left":
		x, w, label = f.X-gap-thickness, thickness, letter
	case "right":
		x, w, label = right+gap, thickness, letter
	default:
		return
	}
	const fontSize, padding = 12, 13
	x, y = x+w/2, y+h/2
	// Beside a narrow board, the band is as long as its label.
	w, h = max(w, textWidth(label, fontSize)+padding), max(h, thickness)
	f.fill(box(x-w/2, y-h/2, w, h, 7), c)
	f.out.Text(label, x, y, Font{Color: f.ink, Size: fontSize, Bold: true})
}

// markers yields the goal and then the start, where the board has them in view.
func (f *frame) markers(yield func(c solver.Cell, start bool) bool) {
	b := f.Board
	if b.Puzzle.To == "" && f.shown.Contains(b.Goal) && !yield(b.Goal, false) {
		return
	}
	if b.Puzzle.From == "" && f.shown.Contains(b.Start) {
		yield(b.Start, true)
	}
}

func (f *frame) drawMarkers() {
	b := f.Board
	for c, start := range f.markers {
		x, y := f.Centre(c)
		r := max(f.Size*0.33, MarkerRadius)
		// Where the cell's middle holds a number or a tile, the marker moves to a corner.
		isTaken := b.Puzzle.Look != solver.Walls || f.fillsCells() || b.At(c) > 1
		switch {
		case f.Size < discsFrom || !isTaken:
		case f.Values != nil && f.laneLayout(f.Size).fits():
			r = max(min(f.Size*0.11, 10), 6)
			x, y = x-f.Size*0.12, y-f.Size/2+r*0.8
		default:
			r = max(f.Size*0.15, 6.5)
			clearOfDigits := r + f.Size*0.18
			x, y = x+f.Size*0.33, y-max(f.Size*0.33, clearOfDigits)
		}
		if start && b.Puzzle.To == "" && b.Start == b.Goal {
			x -= r * 1.4
		}
		if start {
			f.drawFacing(x, y, r)
		}
		f.drawMarker(x, y, r, start)
	}
}

// drawSmallMarkers keeps each within its cell, for a miniature.
func (f *frame) drawSmallMarkers() {
	for c, start := range f.markers {
		x, y := f.Centre(c)
		f.drawMarker(x, y, f.Size*0.38, start)
	}
}

// drawFacing gives the start a beak, where the route begins with a heading.
func (f *frame) drawFacing(x, y, r float64) {
	step := f.words.Facing()
	if step == (solver.Cell{}) {
		return
	}
	var beak path
	beak.arrowhead(x, y, float64(step.Col), float64(step.Row), -r*1.75, r*0.7)
	f.stroke(beak, Pen{Color: f.cell, Width: max(r/5, 2)})
	f.fill(beak, f.ink)
}

func (f *frame) drawMarker(x, y, r float64, start bool) {
	shape, letter := box(x-r*0.92, y-r*0.92, r*1.84, r*1.84, r*0.4), "G"
	if start {
		shape, letter = circle(x, y, r), "S"
	}
	f.stroke(shape, Pen{Color: f.cell, Width: max(r/5, 2)})
	f.fill(shape, f.ink)
	f.out.Text(letter, x, y, Font{Color: f.cell, Size: r * 1.2, Bold: true})
}
