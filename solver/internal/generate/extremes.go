package generate

import (
	"math/rand/v2"
	"slices"

	"github.com/pathpad/pathpad/solver/internal/grid"
	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// extreme is an edge case or a slow shape.
type extreme struct {
	// rows and cols are 0 for the whole side.
	rows, cols int
	// ground fills the board, and touch changes it once it has its route and items.
	ground, touch func(*draft)
	// param is added to the least that a route needs of a budget. A count is its least
	// where this is negative, its most where it is positive, and otherwise as usual.
	param int
}

const plenty = grid.MaxBudget

func (t testBoards) Extremes(rng *rand.Rand, side int) (boards []*puzzle.Board) {
	flat := func(d *draft) { d.scatterWalls(0) }
	extremes := []extreme{
		{rows: 1, ground: flat},
		{cols: 1, ground: flat, param: -1},
		{rows: 2, ground: (*draft).scatter, param: -plenty},
		{cols: 2, ground: (*draft).scatter, param: plenty},
		{rows: 2, ground: flat, touch: (*draft).barWithEveryBreak, param: plenty},
		{ground: flat, touch: (*draft).joinEnds},
		{ground: flat, touch: func(d *draft) { d.wallEnd(d.start) }},
		{ground: flat, touch: func(d *draft) { d.wallEnd(d.goal) }},
		{ground: (*draft).fillWithMost, param: -1},
		{ground: func(d *draft) { d.snake(false, d.unbreakable()) }, param: -1},
		{ground: func(d *draft) { d.snake(true, 1) }},
		{ground: (*draft).scatter, touch: (*draft).dropEveryTile},
		{ground: (*draft).maze, param: plenty},
		{ground: (*draft).fillWithLeast, param: plenty},
		{ground: (*draft).scatter, param: plenty},
		{ground: func(d *draft) { d.scatterWalls(10) }, touch: (*draft).shutGoalIn, param: plenty},
	}
	for _, e := range extremes {
		if b := t.build(e, rng, side); !slices.ContainsFunc(boards, b.Equal) {
			boards = append(boards, b)
		}
	}
	return boards
}

func (t testBoards) build(e extreme, rng *rand.Rand, side int) *puzzle.Board {
	length := func(n int) int {
		if n == 0 {
			return side
		}
		return min(n, side)
	}
	d := t.begin(rng, length(e.rows), length(e.cols))
	if len(d.Params) > 0 && !d.budgetIsParam() && e.param != 0 {
		d.setParam(e.param)
	}
	e.ground(d)
	d.openEnds()
	// A search of the largest boards is worth its time only where the judge asks for its result.
	if d.problem.Limits.HasRoute || len(d.Puzzle.Tiles) > 2 && !d.isCustom() {
		d.furnish(d.connect())
	}
	if e.touch != nil {
		e.touch(d)
	}
	d.fitBudget(e.param)
	return d.Board
}

// fillWithMost makes the largest answer: all is wall, or the highest number.
func (d *draft) fillWithMost() {
	if d.words.Cells == puzzle.Walls {
		d.scatterWalls(100)
		return
	}
	most := d.allowedNumbers().Max
	d.scatterNumbers(grid.Range{Min: most, Max: most})
}

// fillWithLeast makes the most ties.
func (d *draft) fillWithLeast() {
	if d.words.Cells == puzzle.Walls {
		d.scatterWalls(0)
		return
	}
	least := d.allowedNumbers().Min
	d.scatterNumbers(grid.Range{Min: least, Max: least})
}

// dropEveryTile makes the most lanes.
func (d *draft) dropEveryTile() {
	for tile := puzzle.FirstKey; tile < puzzle.Exit; tile++ {
		if d.mayRepeat(tile) && 2*d.states() <= comfortableStates {
			d.drop(tile)
		}
	}
}

// barWithEveryBreak lays walls across the board, just as thick as the breaks get through.
func (d *draft) barWithEveryBreak() {
	for i := range d.Cells {
		c := puzzle.CellAt(d.Board, i)
		isInBar := c.Col > 0 && c.Col <= d.words.Breaks
		if isInBar && d.words.Cells == puzzle.Walls && d.isVacant(c) {
			d.set(c, puzzle.Wall)
		}
	}
}

func (d *draft) joinEnds() {
	if d.problem.Limits.Ends == grid.Anywhere {
		d.setEnds(d.goal, d.goal)
	}
}

func (d *draft) wallEnd(end puzzle.Cell) {
	if d.endsMayBeWalls() {
		d.set(end, int(d.words.Wall()))
	}
}

// shutGoalIn leaves no route, behind walls too thick to break or jump, so that a search visits all it can.
func (d *draft) shutGoalIn() {
	if d.problem.Limits.HasRoute || !d.mayHold(puzzle.Wall) {
		return
	}
	thickness := d.unbreakable() + 1
	for i := range d.Cells {
		c := puzzle.CellAt(d.Board, i)
		gap := puzzle.Sub(c, d.goal)
		isNear := max(gap.Row, -gap.Row, gap.Col, -gap.Col) <= thickness
		holdsItem := d.words.Cells == puzzle.Walls && d.At(c) > puzzle.Wall
		if isNear && !holdsItem && c != d.start && c != d.goal {
			d.set(c, int(d.words.Wall()))
		}
	}
}
