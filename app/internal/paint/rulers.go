package paint

import (
	"strconv"

	"github.com/pathpad/pathpad/solver"
)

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
	left, top := f.X-band(f.Board, "left"), f.Y-band(f.Board, "top")
	right, bottom := max(left, width), max(top, rulerHeight)
	if left < width {
		f.fill(box(0, 0, width, f.Height, 0), f.paper)
	}
	if top < rulerHeight {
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
	aside := f.markerOverhang()
	step := f.every(6 + 8*float64(digits(int64(f.Board.Cols))))
	for col := f.shown.Min.Col; col <= f.shown.Max.Col; col++ {
		if x, _ := f.Centre(solver.Cell{Col: col}); (col+origin)%step == 0 && x >= right && x < f.Width-6 {
			label(col, x, bottom-10-aside, Middle, col == pointed.Col)
		}
	}
	step = f.every(18)
	for row := f.shown.Min.Row; row <= f.shown.Max.Row; row++ {
		if _, y := f.Centre(solver.Cell{Row: row}); (row+origin)%step == 0 && y >= bottom && y < f.Height-4 {
			label(row, right-7-aside, y, Right, row == pointed.Row)
		}
	}
}

// markerOverhang is how much further out the labels stand where a marker is larger than its cell.
func (f *frame) markerOverhang() float64 {
	const usualGap = 5
	if p := f.Board.Puzzle; p.From != "" && p.To != "" {
		return 0
	}
	return max(MarkerRadius+1-f.Size/2-usualGap, 0)
}
