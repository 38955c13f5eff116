package paint

import (
	"strconv"

	"github.com/pathpad/pathpad/solver"
)

// drawEdges draws the bands that routes run between, such as Earth and Moon.
func (f *frame) drawEdges() {
	if edges(f.Board) == 0 {
		return
	}
	left, right := max(f.X, -8), min(f.X+f.Size*float64(f.Board.Cols), f.Width+8)
	font := Font{Color: f.ink, Size: 12, Bold: true}
	band := func(y float64, c Color, name solver.Text) {
		f.fill(box(left, y, right-left, edgeHeight-5, 7), c)
		f.out.Text(f.say(name), (left+right)/2, y+(edgeHeight-5)/2.0, font)
	}
	band(f.Y-edgeHeight+1, f.top, f.Board.Puzzle.Top)
	band(f.Y+f.Size*float64(f.Board.Rows)+4, f.bottom, f.Board.Puzzle.Bottom)
}

// every is how many cells lie between labels that need some pixels each.
func (f *frame) every(pixels float64) int {
	for power := 1; ; power *= 10 {
		for _, n := range [...]int{power, 2 * power, 5 * power} {
			if float64(n)*f.Size >= pixels {
				return n
			}
		}
	}
}

// drawRulers numbers rows and columns beside the board, or along the frame's
// sides once the board runs past them.
func (f *frame) drawRulers() {
	origin, width := f.Board.Puzzle.Origin, rulerWidth(f.Board)
	right, bottom := max(f.X, width), max(f.Y-edges(f.Board), rulerHeight)
	if f.X < width {
		f.fill(box(0, 0, width, f.Height, 0), f.paper)
	}
	if f.Y-edges(f.Board) < rulerHeight {
		f.fill(box(0, 0, f.Width, rulerHeight, 0), f.paper)
	}
	pointed := solver.Cell{Row: -1, Col: -1}
	if f.Hover != nil {
		pointed = *f.Hover
	} else if f.Cursor != nil {
		pointed = *f.Cursor
	}
	label := func(n int, x, y float64, align Align, strong bool) {
		font := Font{Color: f.muted, Size: 11, Align: align}
		if strong {
			font.Color, font.Bold = f.accent, true
		}
		f.out.Text(strconv.Itoa(n+origin), x, y, font)
	}
	step := f.every(6 + 8*float64(digits(int64(f.Board.Cols))))
	for col := f.shown.Min.Col; col <= f.shown.Max.Col; col++ {
		if x, _ := f.Centre(solver.Cell{Col: col}); (col+origin)%step == 0 && x >= right && x < f.Width-6 {
			label(col, x, bottom-10, Middle, col == pointed.Col)
		}
	}
	step = f.every(18)
	for row := f.shown.Min.Row; row <= f.shown.Max.Row; row++ {
		if _, y := f.Centre(solver.Cell{Row: row}); (row+origin)%step == 0 && y >= bottom && y < f.Height-4 {
			label(row, right-7, y, Right, row == pointed.Row)
		}
	}
}
