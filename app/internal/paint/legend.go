package paint

import (
	"slices"
	"strings"

	"github.com/pathpad/pathpad/app/internal/rules"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

const keyWidth, keyHeight = 26, 16

// Key is one entry of a scene's legend.
type Key struct {
	Name solver.Text
	// draw draws the sample around a centre.
	draw func(f *frame, x, y float64)
}

// Legend explains the marks that a scene has, at a size of its cells.
func Legend(s *Scene, cellSize float64) []Key {
	var keys []Key
	if s.Beside != nil {
		keys = s.Beside.legend(s.Board.Puzzle.Measure)
	}
	add := func(shown bool, name solver.Text, draw func(f *frame, x, y float64)) {
		if shown && name.En != "" {
			keys = append(keys, Key{Name: text.Capital(name), draw: draw})
		}
	}
	p, routed, plain := s.Board.Puzzle, len(s.Route) > 0, !s.fillsCells()
	add(routed, s.RouteName, lineKey(func(t *theme) Pen { return Pen{Color: t.accent, Width: 6} }))
	add(routed && plain && p.Look == solver.Walls && showsCorners(rules.WordsOf(s.Board)), text.T("corner", "코너"), cornerKey)
	add(plain && s.passesWall(), text.T("broken wall", "부순 벽"), crackKey)
	add(plain && s.jumps(), text.T("jump", "점프"), jumpKey)
	for _, kind := range s.tileKinds() {
		add(true, kind.name, func(f *frame, x, y float64) { f.drawTile(kind.symbol, x, y, keyHeight+2) })
	}
	add(routed && plain && p.Budget, p.Measure, discKey)
	add(len(s.Other) > 0, s.OtherName, lineKey(func(t *theme) Pen { return Pen{Color: t.danger, Width: 2.5, Dash: 5} }))
	add(s.Ties != nil, text.T("all best routes", "모든 최적 경로"), lineKey(func(t *theme) Pen { return Pen{Color: t.accent.alpha(0x48), Width: 6} }))
	add(plain && p.Look != solver.Walls, text.T("%s, low to high", "%s 낮음 → 높음").With(p.CellName), scaleKey(func(t *theme) scale {
		if p.Look == solver.Heights {
			return t.terrain
		}
		return t.numbers
	}))
	if s.Values != nil {
		layout := s.laneLayout(cellSize)
		add(true, s.valuesName(layout), scaleKey(func(t *theme) scale { return t.heat }))
		add(routed && s.hasHollowPills(cellSize), s.hollowName(), hollowPillKey)
	}
	add(!plain && p.Look != solver.Walls, text.T("the cell's %s", "칸의 %s").With(p.CellName), func(f *frame, x, y float64) {
		f.stroke(box(x-7.5, y-7.5, 15, 15, 0), Pen{Color: f.rim, Width: 1})
		f.out.Text("5", x-3, y-2.5, Font{Color: f.ink, Size: 9})
	})
	add(s.Values != nil && s.Step != solver.Finished, text.T("in the queue", "큐에서 대기 중"), scaleKey(func(t *theme) scale { return scale{t.queued, t.queued} }))
	add(s.Reached != nil, text.T("can be reached", "갈 수 있는 곳"), ringKey(func(t *theme) Pen { return Pen{Color: t.accent, Width: 2} }))
	add(len(s.Blocked) > 0, text.T("refused move", "갈 수 없는 이동"), blockedKey)
	add(s.Focus != nil, s.FocusName, ringKey(func(t *theme) Pen { return Pen{Color: t.ink, Width: 2} }))
	add(len(s.Next) > 0, text.T("possible moves", "갈 수 있는 칸"), ringKey(func(t *theme) Pen { return Pen{Color: t.accent, Width: 1.5, Dash: 3} }))
	add(s.Astray != nil, text.T("where it goes wrong", "어긋나는 칸"), func(f *frame, x, y float64) {
		f.stroke(circle(x, y, 6.5), Pen{Color: f.danger, Width: 2})
	})
	return keys
}

func (s *Scene) valuesName(layout laneLayout) solver.Text {
	measure := s.Board.Puzzle.Measure
	switch {
	case s.Lanes.Len() == 1:
		return measure
	case s.Layer > 0:
		return text.T("least %s: %s", "최소 %s: %s").With(measure, s.Lanes.At(s.Layer-1).Name)
	case !layout.fits():
		return text.T("least %s to each cell", "칸별 최소 %s").With(measure)
	case s.Lanes.At(0).Step == solver.Cell{}:
		return text.T("least %s by what is carried", "상태별 최소 %s").With(measure)
	}
	var signs strings.Builder
	for _, listed := range layout.lanes {
		signs.WriteString(listed.sign)
	}
	return text.T("least %s by last move %s", "직전 이동별 최소 %s %s").With(measure, signs.String())
}

// hasHollowPills reports whether cells of some size write one value of several.
func (s *Scene) hasHollowPills(cellSize float64) bool {
	f := frame{Scene: s, Viewport: Viewport{Size: cellSize}}
	return s.Lanes.Len() > 1 && !s.laneLayout(cellSize).fits() && f.valueFont() >= smallestInk
}

func (s *Scene) hollowName() solver.Text {
	if s.Layer > 0 {
		return text.T("the route is in another layer here", "경로는 다른 층으로 지남")
	}
	return text.T("the route pays more here", "경로의 값은 이보다 큼")
}

func (s *Scene) passesWall() bool { return !s.Stale && slices.ContainsFunc(s.Route, s.isWall) }

// jumps reports whether the route has a knight's move among others.
func (s *Scene) jumps() bool {
	if !rules.WordsOf(s.Board).Has("jumps") {
		return false
	}
	for i := 1; i < len(s.Route); i++ {
		if isLeap(offset(s.Route[i-1], s.Route[i])) {
			return true
		}
	}
	return false
}

func crackKey(f *frame, x, y float64) {
	var cracks path
	cracks.cracks(x, y, keyHeight)
	f.fill(box(x-keyHeight/2, y-keyHeight/2, keyHeight, keyHeight, 0), f.wall)
	f.stroke(cracks, Pen{Color: f.cell, Width: 1.2})
}

func jumpKey(f *frame, x, y float64) {
	var arc path
	arc.add('M', x-10, y+5)
	arc.add('Q', x, y-14, x+10, y+5)
	f.stroke(arc, Pen{Color: f.accent, Width: 2.5})
}

func lineKey(pen func(*theme) Pen) func(*frame, float64, float64) {
	return func(f *frame, x, y float64) {
		var line path
		line.line(x-9, y, x+9, y)
		f.stroke(line, pen(f.theme))
	}
}

func ringKey(pen func(*theme) Pen) func(*frame, float64, float64) {
	return func(f *frame, x, y float64) { f.stroke(box(x-6, y-6, 12, 12, 2), pen(f.theme)) }
}

func scaleKey(colors func(*theme) scale) func(*frame, float64, float64) {
	return func(f *frame, x, y float64) {
		for i := range 4 {
			f.fill(box(x-12+6*float64(i), y-6, 6, 12, 0), colors(f.theme).at(float64(i)/3))
		}
		f.stroke(box(x-12, y-6, 24, 12, 0), Pen{Color: f.rim, Width: 1})
	}
}

func cornerKey(f *frame, x, y float64) {
	var mark path
	mark.diamond(x, y, 6)
	f.fill(mark, f.bend)
	f.stroke(mark, Pen{Color: light.ink, Width: 1})
}

func hollowPillKey(f *frame, x, y float64) { f.hollowPill(box(x-10, y-5.5, 20, 11, 5.5)) }

func discKey(f *frame, x, y float64) {
	f.fill(circle(x, y, 7.5), f.accent)
	f.out.Text("3", x, y, Font{Color: f.onAccent, Size: 10, Bold: true})
}

func blockedKey(f *frame, x, y float64) {
	var mark path
	mark.cross(x, y, 2.6)
	f.fill(circle(x, y, 7), f.danger)
	f.stroke(mark, Pen{Color: f.cell, Width: 1.6})
}

// SVG draws the key's sample alone, for a legend that the page lays out.
func (k Key) SVG(o Options) string {
	out := newSVG(keyWidth, keyHeight, "")
	k.draw(&frame{theme: o.theme(), out: out}, keyWidth/2, keyHeight/2)
	return out.finish()
}
