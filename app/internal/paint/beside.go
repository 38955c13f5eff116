package paint

import (
	"strconv"

	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

// Beside is a mistaken search and the right one on one board. Besides its colour, all that is
// the wrong one's is hollow or dashed, and all that is the right one's is solid.
type Beside struct {
	Wrong, Right *solver.Search
	// Parts is the cell in which they part at this step, or nil.
	Parts *solver.Cell
}

// unreached is a search's least cost for a cell that it has not kept.
const unreached = -1

// leasts are the two searches' least costs for a cell.
func (f *frame) leasts(c solver.Cell) (wrong, right int64) {
	i := f.Board.Index(c)
	return f.Beside.Wrong.Least[i], f.Beside.Right.Least[i]
}

func (t *theme) reachedByBoth() Color { return t.heat.at(0.3) }

// besideTint shades the cells that both searches have reached.
func (f *frame) besideTint(c solver.Cell, base Color) Color {
	wrong, right := f.leasts(c)
	isReached := wrong != unreached && right != unreached
	switch {
	case isReached && f.isWall(c):
		return f.reachedByBoth().mix(f.wall, 96)
	case isReached:
		return f.reachedByBoth()
	case f.holdsTile(c):
		return base
	}
	return f.cell
}

// drawBeside draws the two routes and the two tables.
func (f *frame) drawBeside() {
	f.drawBesideRoutes()
	f.drawTables()
	if f.Size < discsFrom {
		f.drawTiles(inMiddle)
	} else {
		f.drawTiles(inCorner)
	}
	if parts := f.Beside.Parts; parts != nil {
		ring := f.outline(Span(*parts, *parts), 0)
		f.stroke(ring, Pen{Color: f.cell, Width: 5})
		f.stroke(ring, Pen{Color: f.ink, Width: 2.5})
	}
}

func (f *frame) drawBesideRoutes() {
	width := min(max(f.Size*0.06, 2), 4.5)
	aside := max(f.Size*0.11, 3)
	wrong := f.trace(f.Beside.Wrong.Route, func(int) shift { return shift{-aside, -aside} })
	right := f.trace(f.Beside.Right.Route, func(int) shift { return shift{} })
	f.stroke(right, Pen{Color: f.accent, Width: width})
	f.stroke(wrong, Pen{Color: f.danger, Width: width * 0.8, Dash: width * 1.6})
}

// tagLayout is where the tables' values stand: in a cell's lower corners, clear of the routes.
type tagLayout struct {
	width, height, inset float64
	// font is 0 where there is no room for digits.
	font float64
}

func (f *frame) tagLayout() tagLayout {
	largest := text.Measured(f.Board, 0)
	for c := range f.shown.Cells {
		wrong, right := f.leasts(c)
		largest = max(largest, wrong, right)
	}
	l := tagLayout{width: f.Size * 0.44, height: f.Size * 0.26, inset: f.Size * 0.04}
	l.font = min(f.fontFor(digits(largest), l.width-2), l.height*0.85, 15)
	if l.font < smallestInk-1 {
		l.width, l.height, l.font = f.Size*0.32, f.Size*0.32, 0
	}
	return l
}

// drawTables writes a value once where the searches agree on it, and each one's on a tag where they do not.
func (f *frame) drawTables() {
	type label struct {
		cost  int64
		x, y  float64
		color Color
	}
	l := f.tagLayout()
	var wrongTags, rightTags path
	var labels []label
	for c := range f.shown.Cells {
		if f.Board.Puzzle.Look != solver.Walls {
			f.drawCornerNumber(c)
		}
		x, y := f.corner(c)
		left, right, top := x+l.inset, x+f.Size-l.inset-l.width, y+f.Size-l.inset-l.height
		middle := top + l.height/2
		wrongCost, rightCost := f.leasts(c)
		if wrongCost == rightCost {
			labels = append(labels, label{rightCost, right + l.width/2, middle, f.ink})
			continue
		}
		if wrongCost != unreached {
			wrongTags.box(left, top, l.width, l.height, 0)
			labels = append(labels, label{wrongCost, left + l.width/2, middle, f.danger})
		}
		if rightCost != unreached {
			rightTags.box(right, top, l.width, l.height, l.height/3)
			labels = append(labels, label{rightCost, right + l.width/2, middle, f.onAccent})
		}
	}
	f.drawWrongShape(wrongTags, 1.2)
	f.fill(rightTags, f.accent)
	for _, at := range labels {
		if l.font > 0 && at.cost != unreached {
			value := strconv.FormatInt(text.Measured(f.Board, at.cost), 10)
			f.out.Text(value, at.x, at.y, Font{Color: at.color, Size: l.font})
		}
	}
}

func (f *frame) drawWrongShape(shape path, width float64) {
	f.fill(shape, f.cell)
	f.stroke(shape, Pen{Color: f.danger, Width: width})
}

// drawHeads labels the arrival that each search deals with. The wrong one's is the upper, so both show in one cell.
func (f *frame) drawHeads() {
	if f.Beside != nil {
		f.drawHead(f.Beside.Wrong, true)
		f.drawHead(f.Beside.Right, false)
	}
}

func (f *frame) drawHead(s *solver.Search, isWrong bool) {
	if len(s.Route) == 0 || !f.shown.Contains(s.Route[len(s.Route)-1]) {
		return
	}
	size := min(max(f.Size*0.17, 10), 15)
	height, width := size*1.45, size*1.45
	if s.Value != "" {
		width += textWidth(s.Value, size) + size*0.3
	}
	x, y := f.Centre(s.Route[len(s.Route)-1])
	x, y = max(min(x-width/2, f.Width-width-2), 2), y-f.Size*0.1+height/2+1
	if isWrong {
		y -= height + 2
	}
	ink := f.drawBadge(x, y, width, height, isWrong)
	if s.Value != "" {
		f.out.Text(s.Value, x+height, y, Font{Color: ink, Size: size, Bold: true, Align: Left})
	}
	if s.Drops {
		var strike path
		strike.line(x+height*0.9, y, x+width+2, y)
		f.stroke(strike, Pen{Color: ink, Width: 1.2})
	}
}

// drawBadge draws a label's box from its left end, with a cross or a tick there. It returns the colour to write in.
func (f *frame) drawBadge(x, y, width, height float64, isWrong bool) (ink Color) {
	var sign path
	r, middle := height*0.18, x+height/2
	if isWrong {
		ink = f.danger
		f.drawWrongShape(box(x, y-height/2, width, height, 0), 1.8)
		sign.cross(middle, y, r)
	} else {
		ink = f.onAccent
		f.fill(box(x, y-height/2, width, height, height/3), f.accent)
		sign.add('M', middle-r*1.2, y, middle-r*0.3, y+r, middle+r*1.2, y-r)
	}
	f.stroke(sign, Pen{Color: ink, Width: 1.8})
	return ink
}

func (b *Beside) legend(measure solver.Text) []Key {
	badgeKey := func(isWrong bool, pen func(*theme) Pen) func(*frame, float64, float64) {
		return func(f *frame, x, y float64) {
			lineKey(pen)(f, x-3, y)
			f.drawBadge(x-1, y, 13, 13, isWrong)
		}
	}
	both := func(t *theme) scale { return scale{t.reachedByBoth(), t.reachedByBoth()} }
	keys := []Key{
		{text.T("Wrong search", "틀린 탐색"), badgeKey(true, func(t *theme) Pen { return Pen{Color: t.danger, Width: 2, Dash: 4} })},
		{text.T("Right search", "맞는 탐색"), badgeKey(false, func(t *theme) Pen { return Pen{Color: t.accent, Width: 3} })},
		{text.T("Reached by both: %s", "둘 다 도달한 칸의 %s").With(measure), scaleKey(both)},
		{text.T("Values that differ", "서로 다른 값"), func(f *frame, x, y float64) {
			f.drawWrongShape(box(x-12, y-4, 10, 8, 0), 1.2)
			f.fill(box(x+1, y-4.5, 11, 9, 3), f.accent)
		}},
	}
	if b.Wrong.Drops || b.Right.Drops {
		keys = append(keys, Key{text.T("Dropped", "버림"), droppedKey})
	}
	if b.Parts != nil {
		keys = append(keys, Key{text.T("Where they part", "갈라지는 칸"), ringKey(func(t *theme) Pen { return Pen{Color: t.ink, Width: 2} })})
	}
	return keys
}

func droppedKey(f *frame, x, y float64) {
	var strike path
	strike.line(x-10, y, x+10, y)
	f.out.Text("12", x, y, Font{Color: f.ink, Size: 12})
	f.stroke(strike, Pen{Color: f.ink, Width: 1.2})
}
