// Package generate makes boards for any mix of rule words: random ones, challenges
// and tests. It goes by a problem's words, tiles, format and limits alone.
package generate

import (
	"math/rand/v2"

	"github.com/pathpad/pathpad/solver/internal/grid"
	"github.com/pathpad/pathpad/solver/internal/puzzle"
	"github.com/pathpad/pathpad/solver/internal/terrain"
)

// Scatter fills a blank board with loose walls, uneven costs or hills.
func Scatter(b *puzzle.Board, rng *rand.Rand) {
	d := newDraft(b, rng)
	d.scatter()
	d.finish()
}

// Maze fills a blank board with corridors, between walls, high costs or cliffs.
func Maze(b *puzzle.Board, rng *rand.Rand) {
	d := newDraft(b, rng)
	d.maze()
	d.finish()
}

func (d *draft) scatter() {
	switch d.words.Cells {
	case puzzle.Walls:
		d.scatterWalls(d.usualWalls())
	case puzzle.Numbers:
		d.scatterNumbers(d.numbers)
	case puzzle.Heights:
		d.raiseHills()
	}
}

// usualWalls is the percentage of walls at which routes wind, but are seldom cut off.
func (d *draft) usualWalls() int {
	w := d.words
	switch {
	case w.Breaks == grid.Any:
		return 55
	case w.Gait == grid.Sliding || w.MinRun > 1:
		return 16
	case w.Gait == grid.Leaping || w.Directions == grid.King:
		return 42
	case w.Breaks > 0 || w.Jumps > 0:
		return 38
	}
	return 27
}

func (d *draft) maze() {
	d.cliffs = d.words.Climb != grid.None
	rows, cols := d.Rows-2*d.rim, d.Cols-2*d.rim
	open := terrain.Maze(rows, cols, d.rng)
	d.block(func(row, col int) bool { return !open[row*cols+col] })
}

// finish turns bare terrain into a board that has a route, its items and a fitting parameter.
func (d *draft) finish() {
	isBare := d.words.Cells == puzzle.Walls && !d.mayHold(puzzle.Wall)
	if isBare && d.endsAreFree() {
		d.scatterEnds() // nothing else can differ
	}
	d.openEnds()
	route := d.connect()
	if !d.isCustom() {
		d.furnish(route)
	}
	d.fitBudget(d.rng.IntN(3))
}
