package paint

import (
	"math"
	"strconv"

	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

func (f *frame) routeColor() Color {
	if f.Stale {
		return f.accent.alpha(0x55)
	}
	return f.accent
}

func offset(from, to solver.Cell) solver.Cell {
	return solver.Cell{Row: to.Row - from.Row, Col: to.Col - from.Col}
}

// bends reports whether a route changes direction in its i-th cell.
func bends(route []solver.Cell, i int) bool {
	return i > 0 && i < len(route)-1 && offset(route[i-1], route[i]) != offset(route[i], route[i+1])
}

// trace is the line through a route's visible cells, moved aside by shift.
func (f *frame) trace(route []solver.Cell, shift float64) path {
	if f.dense(route) {
		return nil
	}
	var p path
	drawing := false
	for i := 1; i < len(route); i++ {
		if !f.shown.Contains(route[i-1]) && !f.shown.Contains(route[i]) {
			drawing = false
			continue
		}
		if !drawing {
			x, y := f.Centre(route[i-1])
			p.add('M', x+shift, y+shift)
			drawing = true
		}
		if i == len(route)-1 || bends(route, i) || !f.shown.Contains(route[i]) {
			x, y := f.Centre(route[i])
			p.add('L', x+shift, y+shift)
		}
	}
	return p
}

func (f *frame) drawRoutes() {
	switch {
	case f.onRoute == nil:
		f.drawLine()
	case f.Board.Puzzle.Look == solver.Walls:
		f.drawRoad()
	default:
		f.drawDiscs()
	}
	f.drawOther()
	var next path
	for _, c := range f.Next {
		if f.Size >= shapesFrom && f.shown.Contains(c) {
			next = append(next, f.outline(Span(c, c), f.Size*0.12)...)
		}
	}
	f.stroke(next, Pen{Color: f.accent, Width: 1.5, Dash: 4})
}

// drawOther draws the second route dashed and to one side, so that both show
// where they share cells.
func (f *frame) drawOther() {
	width := min(max(f.Size*0.07, 2), 5)
	line := f.trace(f.Other, f.Size*0.31)
	f.stroke(line, Pen{Color: f.cell.alpha(0xb0), Width: width + 2})
	f.stroke(line, Pen{Color: f.danger, Width: width, Dash: width * 2})
}

func (f *frame) drawLine() {
	line, width := f.trace(f.Route, 0), max(min(f.Size*0.4, 9), 2.5)
	if f.Size < gridFrom && !f.Stale {
		f.stroke(line, Pen{Color: f.cell, Width: width + 2.5})
	}
	f.stroke(line, Pen{Color: f.routeColor(), Width: width})
}

func (f *frame) drawRoad() {
	road := f.trace(f.Route, 0)
	f.stroke(road, Pen{Color: f.accent, Width: f.Size * 0.4})
	f.stroke(road, Pen{Color: f.onAccent.alpha(0xcc), Width: max(f.Size*0.035, 1), Dash: f.Size / 8})
	var corners path
	for c := range f.shown.Cells {
		if i, taken := f.onRoute[c]; taken && bends(f.Route, i) {
			x, y := f.Centre(c)
			corners.diamond(x, y, f.Size*0.19)
		}
	}
	f.fill(corners, f.bend)
	f.stroke(corners, Pen{Color: light.ink, Width: max(f.Size*0.025, 1)})
}

func (p *path) diamond(x, y, r float64) { p.polygon(x, y-r, x+r, y, x, y+r, x-r, y) }

// drawDiscs joins the route's cells with arrows. A disc holds its cell's value,
// or what is left of a budget.
func (f *frame) drawDiscs() {
	radius := f.Size * 0.36
	if f.Board.Puzzle.Budget {
		radius = f.Size * 0.29
	}
	radius = max(radius, 9)
	var discs, heads path
	var taken []int
	for c := range f.shown.Cells {
		i, ok := f.onRoute[c]
		if !ok {
			continue
		}
		taken = append(taken, i)
		x, y := f.Centre(c)
		discs.circle(x, y, radius)
		if i > 0 {
			heads.arrowhead(x, y, offset(f.Route[i-1], c), radius, min(f.Size*0.17, 14))
		}
	}
	f.stroke(f.trace(f.Route, 0), Pen{Color: f.accent, Width: max(f.Size*0.055, 2)})
	f.fill(heads, f.accent)
	f.fill(discs, f.accent)
	for _, i := range taken {
		label := strconv.FormatInt(f.discValue(i), 10)
		x, y := f.Centre(f.Route[i])
		if size := f.fontFor(len(label), radius*1.55); size >= smallestInk-2 {
			f.out.Text(label, x, y, Font{Color: f.onAccent, Size: size, Bold: true})
		}
	}
}

// arrowhead points along a step, and ends gap short of (x, y).
func (p *path) arrowhead(x, y float64, step solver.Cell, gap, length float64) {
	norm := math.Hypot(float64(step.Col), float64(step.Row))
	dx, dy := float64(step.Col)/norm, float64(step.Row)/norm
	tipX, tipY := x-dx*(gap-1), y-dy*(gap-1)
	baseX, baseY, half := tipX-dx*length, tipY-dy*length, length*0.62
	p.polygon(tipX, tipY, baseX-dy*half, baseY+dx*half, baseX+dy*half, baseY-dx*half)
}

func (f *frame) discValue(i int) int64 {
	if !f.Board.Puzzle.Budget {
		return int64(f.Board.At(f.Route[i]))
	}
	if len(f.walked) != len(f.Route) || &f.walked[0] != &f.Route[0] {
		f.walked, f.spent = f.Route, solver.Walk(f.Board, f.Route).Spent
	}
	return text.Measured(f.Board, f.spent[min(i, len(f.spent)-1)])
}

func (f *frame) drawTies() {
	if f.Ties == nil || f.Size < shapesFrom {
		return
	}
	var lines path
	for c := range f.shown.Cells {
		leaves := f.Ties.TieSteps(c)
		for i, step := range f.Board.Puzzle.Steps {
			if leaves&(1<<i) != 0 {
				x, y := f.Centre(c)
				lines.line(x, y, x+float64(step.Col)*f.Size, y+float64(step.Row)*f.Size)
			}
		}
	}
	f.stroke(lines, Pen{Color: f.accent.alpha(0x48), Width: max(f.Size*0.16, 2)})
}
