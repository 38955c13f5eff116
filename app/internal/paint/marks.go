package paint

import (
	"github.com/pathpad/pathpad/solver"
)

// border is the side that a cell shares with a neighbour, shortened at both
// ends by a share of its length.
func (f *frame) border(p *path, c, step solver.Cell, trim float64) {
	x, y := f.Centre(c)
	dx, dy := float64(step.Col)*f.Size/2, float64(step.Row)*f.Size/2
	keep := 1 - 2*trim
	p.line(x+dx-dy*keep, y+dy-dx*keep, x+dx+dy*keep, y+dy+dx*keep)
}

// drawReach outlines the region that can be reached.
func (f *frame) drawReach() {
	if f.Reached == nil || f.Size < shapesFrom {
		return
	}
	var outline path
	for c := range f.shown.Cells {
		if !f.Reached[f.Board.Index(c)] {
			continue
		}
		for _, step := range [...]solver.Cell{{Row: -1}, {Col: 1}, {Row: 1}, {Col: -1}} {
			beside := solver.Cell{Row: c.Row + step.Row, Col: c.Col + step.Col}
			if !f.Board.Contains(beside) || !f.Reached[f.Board.Index(beside)] {
				f.border(&outline, c, step, 0)
			}
		}
	}
	f.stroke(outline, Pen{Color: f.accent, Width: min(f.Size/8, 2.5)})
}

// drawBlocked crosses out refused moves, half-way between their cells.
func (f *frame) drawBlocked() {
	if f.Size < shapesFrom {
		return
	}
	var discs, crosses, bars path
	r := min(f.Size*0.15, 10)
	for _, move := range f.Blocked {
		if !f.shown.Contains(move[0]) {
			continue
		}
		if step := offset(move[0], move[1]); f.Size < 2*discsFrom && !isLeap(step) {
			f.border(&bars, move[0], step, 0.2)
			continue
		}
		x1, y1 := f.Centre(move[0])
		x2, y2 := f.Centre(move[1])
		discs.circle((x1+x2)/2, (y1+y2)/2, r)
		crosses.cross((x1+x2)/2, (y1+y2)/2, r*0.38)
	}
	f.stroke(bars, Pen{Color: f.danger, Width: max(f.Size/8, 2.5)})
	f.fill(discs, f.danger)
	f.stroke(crosses, Pen{Color: f.cell, Width: 2})
}

func (f *frame) drawFocus() {
	if f.Focus != nil {
		ring := f.outline(Span(*f.Focus, *f.Focus), 0)
		f.stroke(ring, Pen{Color: f.cell, Width: 5})
		f.stroke(ring, Pen{Color: f.ink, Width: 2.5})
	}
	if f.Astray != nil {
		x, y := f.Centre(*f.Astray)
		f.stroke(circle(x, y, max(f.Size*0.47, 9)), Pen{Color: f.danger, Width: 3})
	}
}

func (f *frame) drawEditing() {
	if f.Hover != nil && f.Size >= gridFrom {
		f.stroke(f.outline(Span(*f.Hover, *f.Hover), 1), Pen{Color: f.accent.alpha(0x90), Width: 1.5})
	}
	if f.Selection != nil {
		block := f.outline(*f.Selection, 0)
		f.fill(block, f.accent.alpha(0x26))
		f.stroke(block, Pen{Color: f.accent, Width: 1.5})
	}
	if f.Cursor == nil {
		return
	}
	ring := f.outline(Span(*f.Cursor, *f.Cursor), 1)
	f.stroke(ring, Pen{Color: f.cell, Width: 5})
	f.stroke(ring, Pen{Color: f.accent, Width: 2.5})
	if f.Typed != "" {
		size := max(f.fontFor(len(f.Typed), f.Size*0.8), 14)
		w, h := max(f.Size-2, textWidth(f.Typed, size)+12), max(f.Size-2, 24)
		x, y := f.Centre(*f.Cursor)
		field := box(x-w/2, y-h/2, w, h, 4)
		f.fill(field, f.cell)
		f.stroke(field, Pen{Color: f.accent, Width: 2.5})
		f.out.Text(f.Typed, x, y, Font{Color: f.accent, Size: size, Bold: true})
	}
}

func (f *frame) drawBubble() {
	label := f.say(f.Bubble)
	if f.Focus == nil || label == "" {
		return
	}
	const size, height = 13, 26
	width := textWidth(label, size) + 18
	x, y := f.Centre(*f.Focus)
	x = max(min(x-width/2, f.Width-width-2), 2)
	top := y - max(f.Size/2, 6) - height - 5
	if top < 2 {
		top = y + max(f.Size/2, 6) + 5
	}
	f.fill(box(x, top, width, height, 7), f.ink)
	f.out.Text(label, x+width/2, top+height/2, Font{Color: f.cell, Size: size, Bold: true})
}
