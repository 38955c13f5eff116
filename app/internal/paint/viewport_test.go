package paint

import (
	"math"
	"testing"

	"github.com/pathpad/pathpad/solver"
)

func (v Viewport) showsAllOf(c solver.Cell) bool {
	x, y := v.corner(c)
	return x >= 0 && y >= 0 && x+v.Size <= v.Width && y+v.Size <= v.Height
}

func TestViewport(t *testing.T) {
	for _, p := range solver.Puzzles() {
		for _, size := range [][2]int{{1, 1}, {8, 8}, {25, 100}, {2000, 1}, {2000, 2000}} {
			b := &solver.Board{Puzzle: p, Rows: size[0], Cols: size[1]}
			first, middle, last := solver.Cell{}, solver.Cell{Row: b.Rows / 2, Col: b.Cols / 2}, solver.Cell{Row: b.Rows - 1, Col: b.Cols - 1}
			whole := Fit(b, 390, 500)
			x, y := whole.Centre(middle)
			near := whole.Zoomed(b, 1e6, x, y)
			nearX, nearY := near.Centre(middle)
			far := near.Panned(b, -1e9, -1e9)
			for what, holds := range map[string]bool{
				"a fit shows all":                whole.showsAllOf(first) && whole.showsAllOf(last),
				"a centre lies in its cell":      whole.CellAt(x, y) == middle,
				"before the board is off it":     whole.CellAt(whole.X-0.01, whole.Y-0.01) == solver.Cell{Row: -1, Col: -1},
				"a fitted board stays put":       whole.Panned(b, 50, 50) == whole,
				"zooming in has an end":          near.Size == largestZoom,
				"zooming keeps the point":        math.Hypot(nearX-x, nearY-y) < 1e-6,
				"zooming out ends at the fit":    near.Zoomed(b, 1e-6, 3, 4) == whole,
				"panning cannot lose the board":  far.CellAt(194, 249) == last,
				"any cell can be brought to see": far.Showing(b, first).showsAllOf(first) && near.Showing(b, last).showsAllOf(last),
			} {
				if !holds {
					t.Errorf("%s %v: expected that %s", p.ID, size, what)
				}
			}
		}
	}
}

func TestNumbersHaveTwoDecimals(t *testing.T) {
	for n, want := range map[float64]string{0: "0", 12: "12", 1.5: "1.5", 0.049: "0.05", -0.25: "-0.25", -0.001: "0", 9.999: "10"} {
		if got := number(n); got != want {
			t.Errorf("%g is written %s, want %s", n, got, want)
		}
	}
}
