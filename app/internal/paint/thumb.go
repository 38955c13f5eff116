package paint

import (
	"slices"

	"github.com/pathpad/pathpad/solver"
)

// leastPeak keeps a board of small numbers from being shaded like a steep one.
const leastPeak = 9

// Peak finds a board's Scene.Peak, in time linear in its cells.
func Peak(b *solver.Board) int {
	if b.Puzzle.Look == solver.Walls {
		return 1
	}
	return max(int(slices.Max(b.Cells)), leastPeak)
}

// Thumbnail draws a small board's cells alone, in the middle of a square.
func Thumbnail(b *solver.Board, o Options) string {
	const side = 48
	size := side / float64(max(b.Rows, b.Cols))
	view := Viewport{X: (side - size*float64(b.Cols)) / 2, Y: (side - size*float64(b.Rows)) / 2, Size: size, Width: side, Height: side}
	out := newSVG(side, side, "")
	f := &frame{Painter: &Painter{}, Scene: &Scene{Board: b, Peak: Peak(b)}, theme: o.theme(), Viewport: view, out: out, shown: view.visible(b)}
	f.drawCells()
	return out.finish()
}
