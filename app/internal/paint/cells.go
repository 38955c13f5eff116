package paint

import (
	"image"
	"math"
	"slices"

	"github.com/pathpad/pathpad/solver"
)

// tableSamples is how many cells of a table can be looked up within a frame.
func (f *frame) tableSamples() float64 {
	const usual, usualLanes, fewest = 150_000, 4, 2500
	if f.Values == nil || f.Layer > 0 {
		return usual
	}
	return float64(max(usual*usualLanes/max(f.Lanes.Len(), usualLanes), fewest))
}

// drawCells fills the visible cells from a buffer of one pixel a cell, or of
// one sample a pixel where cells are smaller than that.
func (f *frame) drawCells() {
	rows, cols := f.shown.Rows(), f.shown.Cols()
	density := min(f.Size, 1)
	if f.Values != nil || f.Ties != nil {
		density = min(density, math.Sqrt(f.tableSamples()/float64(rows*cols)))
	}
	w, h := int(math.Ceil(float64(cols)*density)), int(math.Ceil(float64(rows)*density))
	f.pixels = image.RGBA{Pix: slices.Grow(f.pixels.Pix[:0], 4*w*h)[:4*w*h], Stride: 4 * w, Rect: image.Rect(0, 0, w, h)}
	sampled := make([]int, w)
	for x := range sampled {
		sampled[x] = f.shown.Min.Col + x*cols/w
	}
	tint := f.tint(sampled)
	for y := range h {
		row, line := f.shown.Min.Row+y*rows/h, f.pixels.Pix[4*w*y:]
		f.shadeRow(line, row, sampled, w < cols)
		if tint != nil {
			tint(line, row)
		}
	}
	f.plotDense(f.Other, f.danger)
	f.plotDense(f.Route, f.routeColor())
	x, y := f.corner(f.shown.Min)
	f.out.Pixels(&f.pixels, x, y, float64(cols)*f.Size, float64(rows)*f.Size)
}

// rowTint recolours the pixels of some cells of a row.
type rowTint func(line []byte, row int)

// tint returns what recolours the cells in some columns for the scene's overlay, if it has one.
func (f *frame) tint(cols []int) rowTint {
	switch {
	case f.Beside != nil:
		return eachCell(cols, f.besideTint)
	case f.Values != nil:
		return f.newHeatMap(cols).tint
	case f.Reached != nil:
		return eachCell(cols, f.reachTint)
	case f.Ties != nil && f.Size < shapesFrom:
		return eachCell(cols, f.tieTint)
	}
	return nil
}

func eachCell(cols []int, tint func(c solver.Cell, base Color) Color) rowTint {
	return func(line []byte, row int) {
		for x, col := range cols {
			pixel := line[4*x:]
			putColor(pixel, tint(solver.Cell{Row: row, Col: col}, colorOf(pixel)))
		}
	}
}

func (f *frame) reachTint(c solver.Cell, base Color) Color {
	switch {
	case f.Reached[f.Board.Index(c)]:
		return base.mix(f.accent, 44)
	case f.holdsTile(c):
		return base
	}
	return base.mix(f.paper, 130)
}

func (f *frame) tieTint(c solver.Cell, base Color) Color {
	if len(f.Ties.TieMoves(c)) > 0 {
		return base.mix(f.accent, 100)
	}
	return base
}

// dense reports whether a route has too many bends in view to stroke within a
// frame, so that it goes into the pixels.
func (f *frame) dense(route []solver.Cell) bool { return len(route) > 6000 && f.Size < shapesFrom }

func (f *frame) plotDense(route []solver.Cell, c Color) {
	if !f.dense(route) {
		return
	}
	c = f.cell.mix(c, uint32(c&0xff))
	size := f.pixels.Rect.Max
	perRow, perCol := float64(size.Y)/float64(f.shown.Rows()), float64(size.X)/float64(f.shown.Cols())
	for _, cell := range route {
		if f.shown.Contains(cell) {
			x, y := int(float64(cell.Col-f.shown.Min.Col)*perCol), int(float64(cell.Row-f.shown.Min.Row)*perRow)
			putColor(f.pixels.Pix[4*(y*size.X+x):], c)
		}
	}
}

func (f *frame) drawGrid() {
	left, top := f.corner(f.shown.Min)
	right, bottom := f.corner(solver.Cell{Row: f.shown.Max.Row + 1, Col: f.shown.Max.Col + 1})
	if f.Size >= gridFrom {
		var lines path
		for i := 1; i < f.shown.Cols(); i++ {
			x := math.Round(left+float64(i)*f.Size) + 0.5
			lines.line(x, top, x, bottom)
		}
		for i := 1; i < f.shown.Rows(); i++ {
			y := math.Round(top+float64(i)*f.Size) + 0.5
			lines.line(left, y, right, y)
		}
		// Without a GPU, thin strokes are several times quicker than a fill of thin boxes.
		f.stroke(lines, Pen{Color: f.grid, Width: 1})
	}
	f.stroke(box(left-0.5, top-0.5, right-left+1, bottom-top+1, 0), Pen{Color: f.rim, Width: 1})
}
