package paint

import (
	"slices"

	"github.com/pathpad/pathpad/solver"
)

// shift moves a line off its cells' centres, in pixels.
type shift struct{ x, y float64 }

func (f *frame) shifted(c solver.Cell, by shift) (x, y float64) {
	x, y = f.Centre(c)
	return x + by.x, y + by.y
}

// isLeap reports whether a move is a knight's.
func isLeap(step solver.Cell) bool { return step.Row*step.Col == 2 || step.Row*step.Col == -2 }

// bow is how far an arc's control point lies from the middle of its move, in
// cells. It is to the mover's left, so a jump and the one back part ways.
func bow(step solver.Cell) (dx, dy float64) { return 0.2 * float64(step.Row), -0.2 * float64(step.Col) }

// addMove goes on to a cell, in a line or, for a knight's move, in an arc.
func (f *frame) addMove(p *path, from, to solver.Cell, by shift) {
	x, y := f.shifted(to, by)
	step := offset(from, to)
	if !isLeap(step) {
		p.add('L', x, y)
		return
	}
	dx, dy := bow(step)
	p.add('Q', x+(dx-float64(step.Col)/2)*f.Size, y+(dy-float64(step.Row)/2)*f.Size, x, y)
}

// arcArrow is the arrowhead of a knight's move that lands at (x, y). Its line runs
// from a point of the arc a little before the end.
func (f *frame) arcArrow(p *path, x, y float64, step solver.Cell, gap float64) {
	const lean = 1.5
	dx, dy := bow(step)
	p.arrowhead(x, y, float64(step.Col)-lean*dx, float64(step.Row)-lean*dy, gap, min(f.Size*0.22, 16))
}

// trace is the line through a route's visible cells. The move into its i-th cell
// is moved aside by shiftOf(i).
func (f *frame) trace(route []solver.Cell, shiftOf func(i int) shift) path {
	if f.dense(route) {
		return nil
	}
	var p path
	var drawnTo solver.Cell
	drawing := false
	for i := 1; i < len(route); i++ {
		from, to, by := route[i-1], route[i], shiftOf(i)
		if !f.shown.meets(Span(from, to)) {
			drawing = false
			continue
		}
		if !drawing {
			x, y := f.shifted(from, by)
			p.add('M', x, y)
			drawing, drawnTo = true, from
		}
		if i < len(route)-1 && f.blursInto(drawnTo, to) {
			continue
		}
		next := by
		if i < len(route)-1 {
			next = shiftOf(i + 1)
		}
		goesStraightOn := i < len(route)-1 && !bends(route, i) && f.shown.Contains(to) && !isLeap(offset(from, to))
		switch atRightAngle := by.x*next.x+by.y*next.y == 0; {
		case next == by && goesStraightOn:
			continue
		case next == by:
			f.addMove(&p, from, to, by)
		case atRightAngle:
			f.addMove(&p, from, to, shift{by.x + next.x, by.y + next.y}) // where the two lines cross
		default:
			f.addMove(&p, from, to, by)
			f.addMove(&p, to, to, next)
		}
		drawnTo = to
	}
	return p
}

// blursInto reports whether cells smaller than a pixel are too close for a line to show the way between them.
func (f *frame) blursInto(from, to solver.Cell) bool {
	const leastPixels = 2
	step := offset(from, to)
	return f.Size < 1 && float64(max(step.Row, -step.Row, step.Col, -step.Col))*f.Size < leastPixels
}

func (r Rect) meets(o Rect) bool {
	return r.Min.Row <= o.Max.Row && o.Min.Row <= r.Max.Row && r.Min.Col <= o.Max.Col && o.Min.Col <= r.Max.Col
}

// mostPasses is how many passes one way through a corridor are drawn side by side.
const mostPasses = 3

// shifts has a route that doubles back keep to the right, as traffic does, and
// further right each time that it passes the same way. Narrowing is the share of
// the usual width that its line then has, as it does where it slides or jumps.
func (f *frame) shifts() (shiftOf func(i int) shift, narrowing float64) {
	none := func(int) shift { return shift{} }
	neverDoublesBack := len(f.Board.Puzzle.Lanes) > 0
	if neverDoublesBack || len(f.Route) < 2 || f.Size < gridFrom {
		return none, 1
	}
	passes := f.passes.of(f.Route, func() []int { return passesOf(f.Route) })
	switch {
	case passes != nil:
	case f.words.Slides() || f.words.Has("jumps") || f.words["moves"] == "knight":
		return none, 0.5
	default:
		return none, 1
	}
	pitch := min(0.28, 0.38/(float64(slices.Max(passes))+0.5)) * f.Size
	return func(i int) shift {
		step := offset(f.Route[i-1], f.Route[i])
		if isLeap(step) {
			return shift{}
		}
		aside := (float64(passes[i]) + 0.5) * pitch
		return shift{-float64(sign(step.Row)) * aside, float64(sign(step.Col)) * aside}
	}, 0.35
}

// passesOf counts, for the move into each of a route's cells, the earlier ones
// that went the same way there. It is nil if the route never runs along itself.
func passesOf(route []solver.Cell) []int {
	passes, used, doublesBack := make([]int, len(route)), map[[2]solver.Cell]int{}, false
	for i := 1; i < len(route); i++ {
		for _, stretch := range stretchesOf(route[i-1], route[i]) {
			doublesBack = doublesBack || used[stretch]+used[[2]solver.Cell{stretch[1], stretch[0]}] > 0
			passes[i] = max(passes[i], min(used[stretch], mostPasses-1))
			used[stretch]++
		}
	}
	if !doublesBack {
		return nil
	}
	return passes
}

// stretchesOf cuts a slide into single steps. An arc has a side of its own, and so has none.
func stretchesOf(from, to solver.Cell) (stretches [][2]solver.Cell) {
	step := offset(from, to)
	if isLeap(step) {
		return nil
	}
	for range max(step.Row, -step.Row, step.Col, -step.Col) {
		next := solver.Cell{Row: from.Row + sign(step.Row), Col: from.Col + sign(step.Col)}
		stretches, from = append(stretches, [2]solver.Cell{from, next}), next
	}
	return stretches
}

func sign(n int) int { return min(max(n, -1), 1) }
