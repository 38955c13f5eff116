package paint

import (
	"encoding/binary"
	"image"
	"math"
	"math/bits"
	"slices"
	"strconv"

	"github.com/pathpad/pathpad/solver"
)

// palette has a colour for each value of a cell.
type palette struct {
	puzzle *solver.Puzzle
	theme  *theme
	peak   int
	colors []Color
}

func (f *frame) colors() []Color {
	p, puzzle := &f.palette, f.Board.Puzzle
	if p.puzzle == puzzle && p.theme == f.theme && p.peak == f.Peak {
		return p.colors
	}
	*p = palette{puzzle: puzzle, theme: f.theme, peak: f.Peak, colors: p.colors[:0]}
	for v := range puzzle.MaxCell + 1 {
		share := float64(v) / float64(max(f.Peak, 1))
		switch puzzle.Look {
		case solver.Walls:
			p.colors = append(p.colors, scale{f.cell, f.wall}.at(float64(v)))
		case solver.Numbers:
			p.colors = append(p.colors, f.numbers.at(share))
		case solver.Heights:
			p.colors = append(p.colors, f.terrain.at(math.Pow(share, 0.8)))
		}
	}
	return p.colors
}

// drawCells fills the visible cells from a buffer of one pixel a cell, or of
// one sample a pixel where cells are smaller than that.
func (f *frame) drawCells() {
	rows, cols := f.shown.Rows(), f.shown.Cols()
	density := min(f.Size, 1)
	w, h := int(math.Ceil(float64(cols)*density)), int(math.Ceil(float64(rows)*density))
	f.pixels = image.RGBA{Pix: slices.Grow(f.pixels.Pix[:0], 4*w*h)[:4*w*h], Stride: 4 * w, Rect: image.Rect(0, 0, w, h)}
	sampled := make([]int, w)
	for x := range sampled {
		sampled[x] = f.shown.Min.Col + x*cols/w
	}
	tint := f.tint()
	for y := range h {
		row, line := f.shown.Min.Row+y*rows/h, f.pixels.Pix[4*w*y:]
		f.shadeRow(line, row, sampled)
		for x := 0; tint != nil && x < w; x++ {
			pixel := line[4*x:]
			putColor(pixel, tint(solver.Cell{Row: row, Col: sampled[x]}, colorOf(pixel)))
		}
	}
	f.plotDense(f.Other, f.danger)
	f.plotDense(f.Route, f.routeColor())
	x, y := f.corner(f.shown.Min)
	f.out.Pixels(&f.pixels, x, y, float64(cols)*f.Size, float64(rows)*f.Size)
}

// shadeRow colours some cells of a row by their values. Walls smaller than a
// pixel are averaged with their neighbours, or a maze would shimmer.
func (f *frame) shadeRow(line []byte, row int, cols []int) {
	b := f.Board
	cells := b.Cells[row*b.Cols:][:b.Cols]
	if b.Puzzle.Look != solver.Walls || f.Size >= 1 {
		colors := f.colors()
		for x, col := range cols {
			putColor(line[4*x:], colors[cells[col]])
		}
		return
	}
	var shades [5]Color
	for walls := range shades {
		shades[walls] = f.cell.mix(f.wall, uint32(walls)*64)
	}
	below := b.Cells[min(row+1, b.Rows-1)*b.Cols:][:b.Cols]
	for x, col := range cols {
		beside := min(col+1, len(cells)-1)
		putColor(line[4*x:], shades[cells[col]+cells[beside]+below[col]+below[beside]])
	}
}

func colorOf(pixel []byte) Color {
	return Color(bits.ReverseBytes32(binary.LittleEndian.Uint32(pixel)))
}

func putColor(pixel []byte, c Color) {
	binary.LittleEndian.PutUint32(pixel, bits.ReverseBytes32(uint32(c)))
}

// tint returns what recolours each cell for the scene's overlay, if it has one.
func (f *frame) tint() func(solver.Cell, Color) Color {
	walls := f.Board.Puzzle.Look == solver.Walls
	switch {
	case f.Values != nil:
		return f.heatTint(walls)
	case f.Reached != nil:
		return func(c solver.Cell, base Color) Color {
			switch {
			case f.Reached[f.Board.Index(c)]:
				return base.mix(f.accent, 44)
			case walls:
				return base
			}
			return base.mix(f.paper, 130)
		}
	case f.Ties != nil && f.Size < shapesFrom:
		return func(c solver.Cell, base Color) Color {
			if f.Ties.TieSteps(c) != 0 {
				return base.mix(f.accent, 100)
			}
			return base
		}
	}
	return nil
}

func (f *frame) heatTint(walls bool) func(solver.Cell, Color) Color {
	var shades [64]Color
	for i := range shades {
		shades[i] = f.heat.at(float64(i) / float64(len(shades)-1))
	}
	perShade := float64(len(shades)-1) / float64(max(f.Values.MaxSpent(), 1))
	return func(c solver.Cell, base Color) Color {
		spent, status := f.Values.Least(c, f.Step)
		switch {
		case status == solver.Settled:
			return shades[min(int(float64(spent)*perShade), len(shades)-1)]
		case status == solver.Queued:
			return f.queued
		case walls:
			return base
		}
		return f.cell
	}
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
			lines.box(math.Round(left+float64(i)*f.Size), top, 1, bottom-top, 0)
		}
		for i := 1; i < f.shown.Rows(); i++ {
			lines.box(left, math.Round(top+float64(i)*f.Size), right-left, 1, 0)
		}
		f.fill(lines, f.grid)
	}
	f.stroke(box(left-0.5, top-0.5, right-left+1, bottom-top+1, 0), Pen{Color: f.rim, Width: 1})
}

// fontFor is the size at which a number of some digits fits a width.
func (f *frame) fontFor(digits int, width float64) float64 {
	return min(f.Size*0.39, 22, width/(0.62*float64(digits)))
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
		if _, taken := f.onRoute[c]; taken {
			if puzzle.Budget {
				f.drawCornerNumber(c)
			}
			continue
		}
		if value == 0 && puzzle.Look == solver.Heights {
			font.Color = f.muted
		}
		f.out.Text(strconv.Itoa(value), x, y, font)
	}
}

// drawCornerNumber keeps a cell's own value in sight when its middle is taken.
func (f *frame) drawCornerNumber(c solver.Cell) {
	if size := min(f.Size*0.2, 14); size >= smallestInk {
		x, y := f.corner(c)
		f.out.Text(strconv.Itoa(f.Board.At(c)), x+f.Size*0.07, y+size*0.9, Font{Color: f.ink, Size: size, Align: Left})
	}
}
