package generate

import (
	"github.com/pathpad/pathpad/solver/internal/grid"
	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// endsAreFree reports whether the judge lets the start and the goal be elsewhere than in corners.
func (d *draft) endsAreFree() bool {
	ends := d.problem.Limits.Ends
	return ends == grid.Anywhere || ends == grid.Apart
}

// corners returns the opposite corners that a route is meant to join.
func (d *draft) corners() (start, goal puzzle.Cell) {
	goal = puzzle.Cell{Row: d.Rows - 1, Col: d.Cols - 1}
	if d.rim > 0 {
		return puzzle.Cell{Row: d.Rows - 2, Col: 1}, puzzle.Cell{Row: 1, Col: d.Cols - 2}
	}
	if !d.endsAreFree() {
		return start, goal
	}
	drift := driftOf(d.words)
	if drift.Row < 0 {
		start.Row, goal.Row = goal.Row, start.Row
	}
	if drift.Col < 0 {
		start.Col, goal.Col = goal.Col, start.Col
	}
	return start, goal
}

// driftOf is the way that routes tend to go: as the edges demand, or else as the moves lean.
func driftOf(w grid.Words) (drift puzzle.Cell) {
	for _, step := range w.Steps() {
		drift = puzzle.Add(drift, step)
	}
	switch {
	case w.From == "bottom" || w.To == "top":
		drift.Row = -1
	case w.From == "top" || w.To == "bottom":
		drift.Row = 1
	}
	switch {
	case w.From == "right" || w.To == "left":
		drift.Col = -1
	case w.From == "left" || w.To == "right":
		drift.Col = 1
	}
	return drift
}

// setEnds moves whichever markers the board has.
func (d *draft) setEnds(start, goal puzzle.Cell) {
	if d.words.To == "exits" && d.At(d.goal) == puzzle.Exit {
		d.set(d.goal, puzzle.Open)
	}
	d.start, d.goal = start, goal
	if d.words.From == "" {
		d.Start = start
	}
	if d.words.To == "" {
		d.Goal = goal
	}
}

// scatterEnds puts the ends in two different cells, where there are two.
func (d *draft) scatterEnds() {
	start, goal := d.anyCell(), d.anyCell()
	for start == goal && len(d.Cells) > 1 {
		goal = d.anyCell()
	}
	d.setEnds(start, goal)
}

// openEnds gives the cells of the ends what they must hold.
func (d *draft) openEnds() {
	d.open(d.start)
	d.open(d.goal)
	takesTile := d.start != d.goal || !d.Puzzle.OpenEnds
	if d.words.To == "exits" && takesTile {
		d.set(d.goal, puzzle.Exit)
	}
	if d.problem.Format.Letters {
		d.set(d.goal, d.Puzzle.MaxCell)
		d.set(d.start, 0)
	}
}

// open takes away a wall.
func (d *draft) open(c puzzle.Cell) {
	if d.isWall(c) {
		d.set(c, d.numbers.Min)
	}
}
