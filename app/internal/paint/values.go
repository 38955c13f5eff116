package paint

import (
	"math"
	"strconv"

	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

func (s *Scene) valueDigits() int {
	return digits(max(s.Values.MaxSpent(), text.Measured(s.Board, 0)))
}

// laneLayout gives the lines of a cell that shows every lane, their font's size,
// and whether that can be read.
func (s *Scene) laneLayout(cellSize float64) (lines int, size float64, fits bool) {
	puzzle := s.Board.Puzzle
	lines = len(puzzle.Lanes)
	if puzzle.Look != solver.Walls {
		lines++ // the cell's own value comes first
	}
	size = min(cellSize*0.76/float64(lines), cellSize*0.8/(0.62*float64(s.valueDigits())+1.3), 16)
	return lines, size, len(puzzle.Lanes) > 1 && size >= smallestInk
}

// valueFont is the size of a cell's one best value.
func (f *frame) valueFont() float64 { return f.fontFor(f.valueDigits(), f.Size*0.84) }

// drawValues writes the table into the cells: a line for each lane where there
// is room, and the best of them where there is not. The route's own values
// stand on a pill, since a line would cross the digits.
func (f *frame) drawValues() {
	puzzle := f.Board.Puzzle
	lines, size, lanesFit := f.laneLayout(f.Size)
	for c := range f.shown.Cells {
		if puzzle.Look != solver.Walls {
			f.drawCornerNumber(c)
		}
		if lanesFit {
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

// drawBestValue writes a cell's least value. On the route it stands on a full
// pill if the route arrives at that value, and on a hollow one if at more.
func (f *frame) drawBestValue(c solver.Cell) {
	least, routes := f.leastValues(c)
	if least == unreached {
		return
	}
	x, y := f.Centre(c)
	font := Font{Color: f.ink, Size: f.valueFont()}
	label := strconv.FormatInt(text.Measured(f.Board, least), 10)
	if _, taken := f.onRoute[c]; taken {
		w, h := min(textWidth(label, font.Size)+font.Size, f.Size-2), font.Size*1.5
		pill := box(x-w/2, y-h/2, w, h, h/2)
		if routes == least {
			f.fill(pill, f.accent)
			font.Color, font.Bold = f.onAccent, true
		} else {
			f.hollowPill(pill)
		}
	}
	f.out.Text(label, x, y, font)
}

func (f *frame) hollowPill(pill path) {
	f.fill(pill, f.cell)
	f.stroke(pill, Pen{Color: f.accent, Width: 2})
}

const unreached = math.MaxInt64

// leastValues gives a cell's least value in any lane, and in the lane of the route.
func (f *frame) leastValues(c solver.Cell) (least, routes int64) {
	least, routes = unreached, unreached
	for lane := range f.Board.Puzzle.Lanes {
		spent, status := f.Values.Value(solver.State{Cell: c, Lane: lane}, f.Step)
		if status == solver.Unseen {
			continue
		}
		least = min(least, spent)
		if f.arrivesIn(c, lane) {
			routes = min(routes, spent)
		}
	}
	return least, routes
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
