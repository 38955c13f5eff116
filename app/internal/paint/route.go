package paint

import (
	"math"
	"strconv"

	"github.com/pathpad/pathpad/app/internal/rules"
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

// showsCorners reports whether turns cost something, and so are marked.
func showsCorners(words rules.Words) bool { return words.Has("turn") }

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
	line := f.trace(f.Other, func(int) shift { return shift{f.Size * 0.31, f.Size * 0.31} })
	f.stroke(line, Pen{Color: f.cell.alpha(0xb0), Width: width + 2})
	f.stroke(line, Pen{Color: f.danger, Width: width, Dash: width * 2})
}

func (f *frame) drawLine() {
	shiftOf, narrowing := f.shifts()
	line, width := f.trace(f.Route, shiftOf), max(min(f.Size*0.4, 9)*narrowing, 2.5)
	if f.Size < gridFrom && !f.Stale {
		f.stroke(line, Pen{Color: f.cell, Width: width + 2.5})
	}
	f.stroke(line, Pen{Color: f.routeColor(), Width: width})
}

// drawRoad draws a route over tiles. One that only steps, and never doubles back,
// is a wide road; any other is narrow, and shows its way with arrows.
func (f *frame) drawRoad() {
	shiftOf, narrowing := f.shifts()
	road := f.trace(f.Route, shiftOf)
	if narrowing == 1 {
		f.stroke(road, Pen{Color: f.accent, Width: f.Size * 0.4})
		f.stroke(road, Pen{Color: f.onAccent.alpha(0xcc), Width: max(f.Size*0.035, 1), Dash: f.Size / 8})
	} else {
		f.stroke(road, Pen{Color: f.accent, Width: f.Size * 0.09})
		f.drawWaypoints(shiftOf)
	}
	if !showsCorners(f.words) {
		return
	}
	var corners path
	for i := range f.shownPlaces {
		if bends(f.Route, i) {
			x, y := f.shifted(f.Route[i], shiftOf(i))
			corners.diamond(x, y, f.Size*0.19)
		}
	}
	f.fill(corners, f.bend)
	f.stroke(corners, Pen{Color: light.ink, Width: max(f.Size*0.025, 1)})
}

// shownPlaces yields the places in the main route whose cells are in view.
func (f *frame) shownPlaces(yield func(int) bool) {
	for c := range f.shown.Cells {
		for _, i := range f.onRoute[c] {
			if !yield(i) {
				return
			}
		}
	}
}

// drawWaypoints puts an arrow on each move, and a dot where a slide or a jump lands.
func (f *frame) drawWaypoints(shiftOf func(int) shift) {
	var dots, heads path
	for i := range f.shownPlaces {
		if i == 0 {
			continue
		}
		step := offset(f.Route[i-1], f.Route[i])
		x, y := f.shifted(f.Route[i], shiftOf(i))
		gap := f.Size * 0.38
		if isLeap(step) || f.words.Slides() {
			dots.circle(x, y, f.Size*0.18)
		}
		if isLeap(step) {
			f.arcArrow(&heads, x, y, step, gap)
		} else {
			heads.arrowhead(x, y, float64(step.Col), float64(step.Row), gap, f.Size*0.22)
		}
	}
	f.fill(dots, f.accent)
	f.fill(heads, f.accent)
	if f.words.Slides() || f.words["moves"] == "knight" {
		f.numberLandings(shiftOf)
	}
}

// numberLandings counts the moves, whose order is hard to follow where they cross.
func (f *frame) numberLandings(shiftOf func(int) shift) {
	for i := range f.shownPlaces {
		label := strconv.Itoa(i)
		if size := f.fontFor(len(label), f.Size*0.3); i > 0 && size >= smallestInk-2 {
			x, y := f.shifted(f.Route[i], shiftOf(i))
			f.out.Text(label, x, y, Font{Color: f.onAccent, Size: min(size, f.Size*0.24), Bold: true})
		}
	}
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
	shiftOf, _ := f.shifts()
	var discs, heads path
	for i := range f.shownPlaces {
		x, y := f.Centre(f.Route[i])
		if i == f.onRoute[f.Route[i]][0] {
			discs.circle(x, y, radius)
		}
		if i == 0 {
			continue
		}
		if step := offset(f.Route[i-1], f.Route[i]); isLeap(step) {
			f.arcArrow(&heads, x, y, step, radius)
		} else {
			heads.arrowhead(x+shiftOf(i).x, y+shiftOf(i).y, float64(step.Col), float64(step.Row), radius, min(f.Size*0.17, 14))
		}
	}
	f.stroke(f.trace(f.Route, shiftOf), Pen{Color: f.accent, Width: max(f.Size*0.055, 2)})
	f.fill(heads, f.accent)
	f.fill(discs, f.accent)
	for i := range f.shownPlaces {
		if i == f.onRoute[f.Route[i]][0] {
			f.labelDisc(i, radius)
		}
	}
}

// labelDisc leaves the disc of a first cell hollow where its cost is not paid.
func (f *frame) labelDisc(i int, radius float64) {
	x, y := f.Centre(f.Route[i])
	ink := f.onAccent
	if i == 0 && f.Board.Puzzle.Look == solver.Numbers && !f.words.Has("pay-start") {
		f.fill(circle(x, y, radius*0.86), f.cell)
		ink = f.ink
	}
	label := strconv.FormatInt(f.discValue(i), 10)
	if size := f.fontFor(len(label), radius*1.55); size >= smallestInk-2 {
		f.out.Text(label, x, y, Font{Color: ink, Size: size, Bold: true})
	}
}

// arrowhead points along (dx, dy), and ends gap short of (x, y).
func (p *path) arrowhead(x, y, dx, dy, gap, length float64) {
	norm := math.Hypot(dx, dy)
	dx, dy = dx/norm, dy/norm
	tipX, tipY := x-dx*(gap-1), y-dy*(gap-1)
	baseX, baseY, half := tipX-dx*length, tipY-dy*length, length*0.62
	p.polygon(tipX, tipY, baseX-dy*half, baseY+dx*half, baseX+dy*half, baseY-dx*half)
}

func (f *frame) discValue(i int) int64 {
	if !f.Board.Puzzle.Budget {
		return int64(f.Board.At(f.Route[i]))
	}
	spent := f.walk().Spent
	return text.Measured(f.Board, spent[min(i, len(spent)-1)])
}

func (f *frame) drawTies() {
	if f.Ties == nil || f.Size < shapesFrom {
		return
	}
	var lines path
	for c := range f.shown.Cells {
		for _, to := range f.Ties.TieMoves(c) {
			x, y := f.Centre(c)
			lines.add('M', x, y)
			f.addMove(&lines, c, to, shift{})
		}
	}
	f.stroke(lines, Pen{Color: f.accent.alpha(0x48), Width: max(f.Size*0.16, 2)})
}
