package paint

import (
	"slices"

	"github.com/pathpad/pathpad/solver"
)

// isLeap reports whether a move is a knight's.
func isLeap(step solver.Cell) bool { return step.Row*step.Col == 2 || step.Row*step.Col == -2 }

// bow is how far an arc's control point lies from the middle of its move, in
// cells. It is to the mover's left, so a jump and the one back part ways.
func bow(step solver.Cell) (dx, dy float64) { return 0.3 * float64(step.Row), -0.3 * float64(step.Col) }

// addMove goes on to a cell, in a line or, for a knight's move, in an arc.
func (f *frame) addMove(p *path, from, to solver.Cell, shift float64) {
	x, y := f.Centre(to)
	x, y = x+shift, y+shift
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
// is moved down and right by shift(i).
func (f *frame) trace(route []solver.Cell, shift func(i int) float64) path {
	if f.dense(route) {
		return nil
	}
	var p path
	drawing := false
	for i := 1; i < len(route); i++ {
		from, to := route[i-1], route[i]
		if !f.shown.meets(Span(from, to)) {
			drawing = false
			continue
		}
		if x, y := f.Centre(from); !drawing {
			p.add('M', x+shift(i), y+shift(i))
		} else if shift(i) != shift(i-1) {
			p.add('L', x+shift(i), y+shift(i))
		}
		drawing = true
		goesStraightOn := i < len(route)-1 && !bends(route, i) && shift(i+1) == shift(i)
		if !goesStraightOn || !f.shown.Contains(to) || isLeap(offset(from, to)) {
			f.addMove(&p, from, to, shift(i))
		}
	}
	return p
}

func (r Rect) meets(o Rect) bool {
	return r.Min.Row <= o.Max.Row && o.Min.Row <= r.Max.Row && r.Min.Col <= o.Max.Col && o.Min.Col <= r.Max.Col
}

// mostLegs is how many passes through one corridor are drawn side by side.
const mostLegs = 4

// legShifts sets the passes of a route that doubles back side by side. Narrowing
// is the share of the usual width that the line then has, as it does where it
// slides or jumps.
func (f *frame) legShifts() (shift func(i int) float64, narrowing float64) {
	none := func(int) float64 { return 0 }
	neverDoublesBack := len(f.Board.Puzzle.Lanes) > 0
	if neverDoublesBack || len(f.Route) < 2 || f.Size < gridFrom {
		return none, 1
	}
	legs := f.legs.of(f.Route, func() []int { return legsOf(f.Route) })
	last := slices.Max(legs)
	if last == 0 && (f.words.Slides() || f.words.Has("jumps") || f.words["moves"] == "knight") {
		return none, 0.5
	}
	if last == 0 {
		return none, 1
	}
	pitch := min(0.3, 0.6/float64(last)) * f.Size
	return func(i int) float64 { return (float64(legs[i]) - float64(last)/2) * pitch }, 0.35
}

// legsOf gives the move into each of a route's cells a number. It changes where
// the route would run along itself.
func legsOf(route []solver.Cell) []int {
	legs := make([]int, len(route))
	// used holds a bit for each leg that has run between two neighbours.
	used := map[Rect]uint8{}
	for i := 1; i < len(route); i++ {
		stretches := stretchesOf(route[i-1], route[i])
		var taken uint8
		for _, stretch := range stretches {
			taken |= used[stretch]
		}
		legs[i] = legs[i-1]
		for tries := 0; taken>>legs[i]&1 != 0 && tries < mostLegs; tries++ {
			legs[i] = tries
		}
		for _, stretch := range stretches {
			used[stretch] |= 1 << legs[i]
		}
	}
	return legs
}

// stretchesOf cuts a slide into single steps. The two diagonals of a square
// count as one, and an arc, which has its own side, as none.
func stretchesOf(from, to solver.Cell) (stretches []Rect) {
	step := offset(from, to)
	if step.Row != 0 && step.Col != 0 {
		if isLeap(step) {
			return nil
		}
		return []Rect{Span(from, to)}
	}
	for at := from; at != to; {
		next := solver.Cell{Row: at.Row + sign(step.Row), Col: at.Col + sign(step.Col)}
		stretches, at = append(stretches, Span(at, next)), next
	}
	return stretches
}

func sign(n int) int { return min(max(n, -1), 1) }
