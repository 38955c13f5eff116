package paint

import (
	"image"

	"github.com/pathpad/pathpad/app/internal/rules"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

// The cell sizes, in pixels, from which details appear.
const (
	gridFrom    = 6
	shapesFrom  = 10
	discsFrom   = 21
	smallestInk = 8
)

// Painter draws scenes, and keeps its buffers from one frame to the next. The
// zero value is ready to use.
type Painter struct {
	pixels  image.RGBA
	palette palette
	// What has been worked out about the last main route.
	walked routeMemo[solver.Walked]
	passes routeMemo[[]int]
}

// frame is one drawing of one scene.
type frame struct {
	*Painter
	*Scene
	*theme
	Viewport
	out    Surface
	korean bool
	shown  Rect
	words  rules.Words
	// onRoute maps the main route's visible cells to their places in it, where
	// cells are large enough for that to matter.
	onRoute map[solver.Cell][]int
}

// routeMemo holds something about one route, which is known by its memory.
type routeMemo[T any] struct {
	route []solver.Cell
	value T
}

func (m *routeMemo[T]) of(route []solver.Cell, find func() T) T {
	if len(route) == 0 || len(m.route) != len(route) || &m.route[0] != &route[0] {
		m.route, m.value = route, find()
	}
	return m.value
}

// walk is the main route as the rules see it.
func (f *frame) walk() solver.Walked {
	return f.walked.of(f.Route, func() solver.Walked { return solver.Walk(f.Board, f.Route) })
}

// Draw draws a scene's board, overlays and rulers. Its cost follows the size
// of the viewport and of the routes, not of the board.
func (p *Painter) Draw(out Surface, s *Scene, v Viewport, o Options) {
	f := p.newFrame(out, s, v, o)
	f.indexRoute()
	f.drawEdges()
	f.drawCells()
	f.drawGrid()
	f.drawReach()
	f.drawTies()
	switch {
	case f.Beside != nil:
		f.drawBeside()
	case f.Values != nil && f.valueFont() >= smallestInk:
		f.drawValues()
		f.drawTiles(inCorner)
	default:
		f.drawCracks()
		f.drawRoutes()
		f.drawTiles(inMiddle)
		f.drawNumbers()
	}
	f.drawFocus()
	f.drawEditing()
	f.drawBlocked()
	f.drawMarkers()
	f.drawRulers()
	f.drawHeads()
	f.drawBubble()
}

func (p *Painter) newFrame(out Surface, s *Scene, v Viewport, o Options) *frame {
	return &frame{
		Painter: p, Scene: s, theme: o.theme(), Viewport: v, out: out, korean: o.Korean,
		shown: v.visible(s.Board), words: rules.WordsOf(s.Board),
	}
}

func (f *frame) indexRoute() {
	if f.Size < discsFrom || f.Stale {
		return
	}
	f.onRoute = map[solver.Cell][]int{}
	for i, c := range f.Route {
		if f.shown.Contains(c) {
			f.onRoute[c] = append(f.onRoute[c], i)
		}
	}
}

func (f *frame) say(t solver.Text) string { return text.In(t, f.korean) }

func (f *frame) fill(p path, c Color) {
	if len(p) > 0 {
		f.out.Fill(string(p), c)
	}
}

func (f *frame) stroke(p path, pen Pen) {
	if len(p) > 0 {
		f.out.Stroke(string(p), pen)
	}
}

// outline is a box around a block of cells, inset by some pixels, and never
// too small to see.
func (f *frame) outline(r Rect, inset float64) path {
	x, y := f.corner(r.Min)
	w, h := float64(r.Cols())*f.Size, float64(r.Rows())*f.Size
	dx, dy := min(inset, (w-8)/2), min(inset, (h-8)/2)
	return box(x+dx, y+dy, w-2*dx, h-2*dy, min(f.Size/10, 5))
}
