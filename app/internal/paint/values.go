package paint

import (
	"iter"
	"strconv"

	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

func (s *Scene) valueDigits() int {
	return digits(max(s.Values.MaxSpent(), text.Measured(s.Board, 0)))
}

// mostLines is the most lanes that a cell lists.
const mostLines = 5

// listedLanes are those that a cell lists where it has room: all but the start's
// own, unless there are too many or one has been picked.
func (s *Scene) listedLanes() (listed []listedLane) {
	if s.Layer > 0 || s.Lanes.Len() > mostLines {
		return nil
	}
	for i := range s.Lanes.Len() {
		if lane := s.Lanes.At(i); !lane.Start {
			listed = append(listed, listedLane{i, text.Sign(lane)})
		}
	}
	return listed
}

type listedLane struct {
	lane int
	sign string
}

// laneLayout is how a cell lists its lanes.
type laneLayout struct {
	lanes []listedLane
	lines int
	// size is the font's, and signWidth is in its ems.
	size, signWidth float64
}

func (l laneLayout) fits() bool { return len(l.lanes) > 1 && l.size >= smallestInk }

func (s *Scene) laneLayout(cellSize float64) laneLayout {
	l := laneLayout{lanes: s.listedLanes(), signWidth: 0.9}
	l.lines = max(len(l.lanes), 1)
	if p := s.Board.Puzzle; p.Look != solver.Walls || len(p.Tiles) > 2 {
		l.lines++ // the cell's own value or tile comes first
	}
	for _, listed := range l.lanes {
		if s.Lanes.At(listed.lane).Tag != "" {
			l.signWidth = max(l.signWidth, textWidth(listed.sign, 1))
		}
	}
	l.size = min(cellSize*0.76/float64(l.lines), cellSize*0.8/(0.62*float64(s.valueDigits())+l.signWidth+0.4), 16)
	return l
}

// least is a cell's value in the layer shown, or its least in any.
func (f *frame) least(c solver.Cell) (int64, solver.Status) {
	if f.Layer > 0 {
		return f.Values.Value(solver.State{Cell: c, Lane: f.Layer - 1}, f.Step)
	}
	return f.Values.Least(c, f.Step)
}

// valueFont is the size of a cell's one best value.
func (f *frame) valueFont() float64 { return f.fontFor(f.valueDigits(), f.Size*0.84) }

// drawValues writes the table into the cells: a line for each lane where there
// is room, and the best of them where there is not. The route's own values
// stand on a pill, since a line would cross the digits.
func (f *frame) drawValues() {
	// In a pass of their own, since a canvas is slow to change its font.
	if f.Board.Puzzle.Look != solver.Walls {
		for c := range f.shown.Cells {
			f.drawCornerNumber(c)
		}
	}
	layout := f.laneLayout(f.Size)
	for c := range f.shown.Cells {
		if !layout.fits() || !f.drawLanes(c, layout) {
			f.drawBestValue(c)
		}
	}
}

// routeValues yields the lane and the cost of each of the main route's passes through a cell.
func (f *frame) routeValues(c solver.Cell) iter.Seq2[int, int64] {
	return func(yield func(int, int64) bool) {
		for _, i := range f.onRoute[c] {
			if w := f.walk(); i < len(w.States) && !yield(w.States[i].Lane, w.Spent[i]) {
				return
			}
		}
	}
}

// arrivesIn reports whether the main route passes through a cell in a lane. A
// start that has no lane of its own is in all of them.
func (f *frame) arrivesIn(c solver.Cell, lane int) bool {
	for routeLane := range f.routeValues(c) {
		if routeLane == lane || routeLane < 0 {
			return true
		}
	}
	return false
}

// drawBestValue writes a cell's least value. On the route it stands on a full
// pill if the route arrives at that value, and on a hollow one if at another.
func (f *frame) drawBestValue(c solver.Cell) {
	least, status := f.least(c)
	if status == solver.Unseen {
		return
	}
	if f.Step != solver.Finished {
		least, _ = f.Values.Value(solver.State{Cell: c, Lane: -1}, f.Step) // as it stands, and may yet fall
	}
	x, y := f.Centre(c)
	font := Font{Color: f.ink, Size: f.valueFont()}
	label := strconv.FormatInt(text.Measured(f.Board, least), 10)
	if _, taken := f.onRoute[c]; taken {
		pill, holdsBold := f.pill(label, x, y, font.Size)
		if f.arrivesAt(c, least) {
			f.fill(pill, f.accent)
			font.Color, font.Bold = f.onAccent, holdsBold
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

func (f *frame) arrivesAt(c solver.Cell, value int64) bool {
	if f.Layer > 0 {
		return f.arrivesIn(c, f.Layer-1)
	}
	for _, spent := range f.routeValues(c) {
		if spent == value {
			return true
		}
	}
	return false
}

// drawLanes lists a cell's lanes. It reports false for a start whose value is in none of them.
func (f *frame) drawLanes(c solver.Cell, layout laneLayout) bool {
	if _, status := f.least(c); status == solver.Unseen {
		return true
	}
	hasOwnLane := len(layout.lanes) < f.Lanes.Len()
	if _, status := f.Values.Value(solver.State{Cell: c, Lane: f.Lanes.Len() - 1}, f.Step); hasOwnLane && status != solver.Unseen {
		return false
	}
	lines, size := layout.lines, layout.size
	left, top := f.corner(c)
	pitch, pad := f.Size*0.9/float64(lines), f.Size*0.1
	for line, listed := range layout.lanes {
		lane := listed.lane
		y := top + f.Size*0.05 + pitch*(float64(lines-len(layout.lanes)+line)+0.5)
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
		f.out.Text(listed.sign, left+pad+layout.signWidth*size, y, font)
		f.out.Text(label, left+f.Size-pad, y, font)
	}
	return true
}
