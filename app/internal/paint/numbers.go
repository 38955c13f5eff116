package paint

import (
	"strconv"

	"github.com/pathpad/pathpad/solver"
)

// fontFor is the size at which a number of some digits fits a width.
func (f *frame) fontFor(digits int, width float64) float64 {
	return min(f.Size*0.39, 22, width/(0.62*float64(digits)))
}

// pill is the shape behind a number in the middle of a cell. Where the cell is
// tight its ends are less round, and it has no room for bold digits.
func (f *frame) pill(label string, x, y, size float64) (shape path, holdsBold bool) {
	const boldWidening = 1.14
	text := textWidth(label, size)
	w, h := min(text+size, f.Size-1), size*1.5
	holdsBold = text*boldWidening+size/3 <= w
	radius := h / 2
	if w < text+size {
		radius = (w - text) / 2
	}
	return box(x-w/2, y-h/2, w, h, radius), holdsBold
}

// drawNumbers writes each cell's value, where it can be read.
func (f *frame) drawNumbers() {
	puzzle := f.Board.Puzzle
	size := f.fontFor(digits(int64(f.Peak)), f.Size*0.86)
	if puzzle.Look == solver.Walls || size < smallestInk {
		return
	}
	for c := range f.shown.Cells {
		value := f.Board.At(c)
		x, y := f.Centre(c)
		font := Font{Color: f.ink, Size: size}
		if f.isWall(c) {
			continue
		}
		if _, taken := f.onRoute[c]; taken {
			if puzzle.Budget {
				f.drawCornerNumber(c)
			}
			continue
		}
		if value == 0 && puzzle.Look == solver.Heights {
			font.Color = f.muted
		}
		if value > f.Peak {
			font.Size = f.fontFor(digits(int64(value)), f.Size*0.86)
		}
		f.out.Text(strconv.Itoa(value), x, y, font)
	}
}

// drawCornerNumber keeps a cell's own value in sight when its middle is taken.
func (f *frame) drawCornerNumber(c solver.Cell) {
	if size := min(f.Size*0.2, 14); size >= smallestInk && !f.isWall(c) {
		x, y := f.corner(c)
		f.out.Text(strconv.Itoa(f.Board.At(c)), x+f.Size*0.07, y+size*0.9, Font{Color: f.ink, Size: size, Align: Left})
	}
}
