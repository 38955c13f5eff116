package paint_test

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/app/internal/paint"
	"github.com/pathpad/pathpad/solver"
)

// label is a text as wide as in DejaVu Sans, the widest of the usual fonts.
type label struct {
	text                     string
	left, right, top, bottom float64
}

func (l label) overlaps(o label) bool {
	return l.left < o.right && o.left < l.right && l.top < o.bottom && o.top < l.bottom
}

// recording is a surface that keeps the labels and the cells' colours.
type recording struct {
	labels []label
	colors []color.RGBA
	// line is the last of the longest strokes.
	line string
}

func (r *recording) Text(s string, x, y float64, font paint.Font) {
	width, height := 0.636*font.Size*float64(utf8.RuneCountInString(s)), 0.73*font.Size
	if font.Bold {
		width *= 0.696 / 0.636
	}
	if s == "S" || s == "G" { // it stands for its marker
		width, height = font.Size/0.6, font.Size/0.6
	}
	left := x - width*map[paint.Align]float64{paint.Middle: 0.5, paint.Right: 1}[font.Align]
	r.labels = append(r.labels, label{s, left, left + width, y - height/2, y + height/2})
}

func (r *recording) Pixels(img *image.RGBA, _, _, _, _ float64) {
	for pixel := range slices.Chunk(img.Pix, 4) {
		r.colors = append(r.colors, color.RGBA{pixel[0], pixel[1], pixel[2], pixel[3]})
	}
}

func (*recording) Fill(string, paint.Color) {}

func (r *recording) Stroke(path string, _ paint.Pen) {
	if len(path) >= len(r.line) {
		r.line = path
	}
}

func record(t *testing.T, st link.State, width, height float64) (*recording, paint.Viewport) {
	t.Helper()
	s, view, out := scene(t, st), paint.Fit(st.Board, width, height), &recording{}
	new(paint.Painter).Draw(out, &s, view, paint.Options{})
	return out, view
}

func generated(t *testing.T, id string, rows, cols int) *solver.Board {
	t.Helper()
	b, err := solver.Generate(solver.Lookup(id), rows, cols, solver.Scatter, 1)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func TestOneHugeValueLeavesTheScaleToTheRest(t *testing.T) {
	for name, st := range map[string]link.State{
		"fuel":             {Board: generated(t, "moon", 25, 25)},
		"heights":          {Board: generated(t, "stamina", 25, 25)},
		"costs":            {Board: generated(t, "moon", 25, 25), View: link.CostsView},
		"costs, unsampled": {Board: generated(t, "moon", 8, 8), View: link.CostsView},
	} {
		const place = 9
		before, _ := record(t, st, 700, 700)
		st.Board.Cells[place] = 9999
		after, _ := record(t, st, 700, 700)
		huge := after.colors[place]
		rest := slices.Delete(after.colors, place, place+1)
		if had, has := shadesIn(before.colors), shadesIn(rest); has < had*3/4 {
			t.Errorf("%s: %d shades are left of %d", name, has, had)
		}
		if slices.Contains(rest, huge) {
			t.Errorf("%s: the 9999 does not stand out", name)
		}
		if len(after.labels) < len(before.labels) && st.View != link.CostsView {
			t.Errorf("%s: %d labels are left of %d", name, len(after.labels), len(before.labels))
		}
	}
}

func shadesIn(colors []color.RGBA) int {
	seen := map[color.RGBA]bool{}
	for _, c := range colors {
		seen[c] = true
	}
	return len(seen)
}

func TestTheExampleKeepsItsWholeScale(t *testing.T) {
	if peak := paint.Peak(solver.Lookup("moon").Examples[0].Board()); peak != 98 {
		t.Errorf("the peak is %d, want 98", peak)
	}
}

func TestNumbersStayWithinTheirCells(t *testing.T) {
	steep := generated(t, "moon", 25, 25)
	steep.Cells[30] = 9999
	for _, st := range []link.State{
		{Board: steep}, {Board: generated(t, "race", 25, 25), View: link.CostsView}, {Board: generated(t, "stamina", 25, 25)},
	} {
		for side := 600.0; side < 1100; side += 25 {
			out, view := record(t, st, side, side)
			for _, l := range out.labels {
				c := view.CellAt((l.left+l.right)/2, (l.top+l.bottom)/2)
				x, _ := view.Centre(c)
				isNumber := st.Board.Contains(c) && l.text[0] <= '9'
				if reach := math.Max(x-l.left, l.right-x); isNumber && reach > view.Size/2-1 {
					t.Fatalf("%s at %g px: %s reaches %.1f px from the middle", st.Board.Puzzle.ID, view.Size, l.text, reach)
				}
			}
		}
	}
}

func TestNoLabelCoversAnother(t *testing.T) {
	for _, id := range []string{"race", "moon", "stamina"} {
		for _, size := range [][2]int{{3, 3}, {8, 8}, {12, 12}, {40, 3}, {120, 120}} {
			for _, view := range []link.State{{}, {View: link.CostsView}} {
				view.Board = generated(t, id, size[0], size[1])
				out, _ := record(t, view, 360, 360)
				for i, l := range out.labels {
					if j := slices.IndexFunc(out.labels[:i], l.overlaps); j >= 0 {
						t.Errorf("%s %v, view %v: %+v covers %+v", id, size, view.View, l, out.labels[j])
					}
				}
			}
		}
	}
}

func TestARouteAmongTinyCellsHasFewerPointsAndTheSameShape(t *testing.T) {
	for _, id := range []string{"moon", "race"} {
		st := link.State{Board: generated(t, id, 300, 300)}
		out, view := record(t, st, 200, 200)
		route := scene(t, st).Route
		var points [][2]float64
		for pair := range strings.SplitSeq(out.line[1:], "L") {
			var p [2]float64
			if _, err := fmt.Sscan(pair, &p[0], &p[1]); err != nil {
				t.Fatal(err)
			}
			points = append(points, p)
		}
		if len(points) > len(route)/2 {
			t.Errorf("%s: %d points for %d cells", id, len(points), len(route))
		}
		for _, c := range route {
			if x, y := view.Centre(c); distanceTo(points, x, y) > 2.5 {
				t.Fatalf("%s: the line misses %v", id, c)
			}
		}
	}
}

func distanceTo(line [][2]float64, x, y float64) float64 {
	least := math.Inf(1)
	for i, to := range line[1:] {
		from := line[i]
		dx, dy := to[0]-from[0], to[1]-from[1]
		along := min(max(((x-from[0])*dx+(y-from[1])*dy)/(dx*dx+dy*dy), 0), 1)
		least = min(least, math.Hypot(from[0]+along*dx-x, from[1]+along*dy-y))
	}
	return least
}
