package paint

import (
	"strconv"

	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

func (f *frame) valueDigits() int {
	return digits(max(f.Values.MaxSpent(), text.Measured(f.Board, 0)))
}

// valueFont is the size of a cell's one best value.
func (f *frame) valueFont() float64 { return f.fontFor(f.valueDigits(), f.Size*0.84) }

// drawValues writes the table into the cells: a line for each lane where there
// is room, and the best of them where there is not. The route's own values
// stand on a pill, since a line would cross the digits.
func (f *frame) drawValues() {
	puzzle := f.Board.Puzzle
	lines := len(puzzle.Lanes)
	if puzzle.Look != solver.Walls {
		lines++ // the cell's own value comes first
	}
	size := min(f.Size*0.76/float64(lines), f.Size*0.8/(0.62*float64(f.valueDigits())+1.3), 16)
	for c := range f.shown.Cells {
		if puzzle.Look != solver.Walls {
			f.drawCornerNumber(c)
		}
		if len(puzzle.Lanes) > 1 && size >= smallestInk {
			f.drawLanes(c, lines, size)
		} else {
			f.drawBestValue(c)
		}
	}
}

// arrivesIn reports whether the main route passes through a cell in a lane.
func (f *frame) arrivesIn(c solver.Cell, lane int) bool {
	i, taken := f.onRoute[c]
	step := f.Board.Puzzle.Lanes[lane].Step
	return taken && (i == 0 || step == solver.Cell{} || offset(f.Route[i-1], c) == step)
}

// drawBestValue writes a cell's least value, or on the route the route's own.
func (f *frame) drawBestValue(c solver.Cell) {
	_, taken := f.onRoute[c]
	best, found := int64(0), false
	for lane := range f.Board.Puzzle.Lanes {
		spent, status := f.Values.Value(solver.State{Cell: c, Lane: lane}, f.Step)
		if status != solver.Unseen && (!found || spent < best) && (!taken || f.arrivesIn(c, lane)) {
			best, found = spent, true
		}
	}
	if !found {
		return
	}
	x, y := f.Centre(c)
	font := Font{Color: f.ink, Size: f.valueFont()}
	label := strconv.FormatInt(text.Measured(f.Board, best), 10)
	if taken {
		w, h := min(textWidth(label, font.Size)+font.Size, f.Size-2), font.Size*1.5
		f.fill(box(x-w/2, y-h/2, w, h, h/2), f.accent)
		font.Color, font.Bold = f.onAccent, true
	}
	f.out.Text(label, x, y, font)
}

func (f *frame) drawLanes(c solver.Cell, lines int, size float64) {
	puzzle := f.Board.Puzzle
	if _, status := f.Values.Least(c, f.Step); status == solver.Unseen {
		return
	}
	left, top := f.corner(c)
	pitch, pad := f.Size*0.9/float64(lines), f.Size*0.1
	for lane := range puzzle.Lanes {
		y := top + f.Size*0.05 + pitch*(float64(lines-len(puzzle.Lanes)+lane)+0.5)
		spent, status := f.Values.Value(solver.State{Cell: c, Lane: lane}, f.Step)
		font, label := Font{Color: f.ink, Size: size, Bold: status == solver.Queued}, strconv.FormatInt(text.Measured(f.Board, spent), 10)
		switch {
		case status == solver.Unseen:
			font.Color, label = f.ink.alpha(0x58), "–"
		case f.arrivesIn(c, lane):
			f.fill(box(left+pad/2, y-pitch/2+0.5, f.Size-pad, pitch-1, 4), f.accent)
			font.Color, font.Bold = f.onAccent, true
		case status == solver.Queued:
			f.stroke(box(left+pad/2, y-pitch/2+0.5, f.Size-pad, pitch-1, 4), Pen{Color: f.ink.alpha(0x90), Width: 1, Dash: 2.5})
		}
		font.Align = Right // for the arrow too: each change of alignment is a call to the browser
		f.out.Text(text.Arrow(puzzle, lane), left+pad+0.9*size, y, font)
		f.out.Text(label, left+f.Size-pad, y, font)
	}
}
