package generate

import (
	"math/rand/v2"
	"strings"

	"github.com/pathpad/pathpad/solver/internal/grid"
	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// ShortestSide is the least side at which the judge has square boards with a route.
func ShortestSide(p *puzzle.Puzzle) int {
	problem := grid.Of(p)
	side := max(problem.Limits.Sides.Min, problem.Words.MinRun+1)
	for problem.Format.Letters && side*side <= p.MaxCell/max(problem.Words.Climb, 1) {
		side++
	}
	return side
}

// Flat returns open ground of about a size, with only what the judge demands on it.
// It returns nil for a size that no board has, or whose table is not quick to fill.
func Flat(p *puzzle.Puzzle, rows, cols int) *puzzle.Board {
	if !isQuick(grid.Of(p).Words, rows, cols) {
		return nil
	}
	d := testBoards{p}.begin(rand.New(rand.NewPCG(1, 1)), rows, cols)
	d.scatterNumbers(grid.Range{Min: d.numbers.Min, Max: d.numbers.Min})
	if d.rim > 0 {
		d.scatterWalls(0)
	}
	d.openEnds()
	if d.problem.Format.Letters {
		d.carve()
	}
	for _, tile := range p.Tiles {
		if tile.Value > puzzle.Wall && tile.Value < puzzle.Exit && d.mustHold(tile.Value) {
			d.drop(tile.Value)
		}
	}
	d.fitBudget(0)
	return d.Board
}

// Sketch draws rows of tiles, with / between them, as a board of any problem. S is the
// start and G the goal or an exit; without them the ends are in the corners. = is a wall
// for each break, and - as many open cells. A count that is a parameter is 1.
//
// Obstacles stand for walls where the problem has none, and fill the board up to a size
// that the judge allows. It returns nil if the sketch cannot be such a board.
func Sketch(p *puzzle.Puzzle, sketch string) *puzzle.Board {
	problem := grid.Of(p)
	words, rim := problem.Words, 0
	if len(p.Params) > 0 {
		*words.Count(p.Params[0].Word) = 1
	}
	if problem.Limits.Ends == grid.InsideRim {
		rim = 1
	}
	breaks := min(max(words.Breaks, 0), puzzle.MaxSide)
	sketch = strings.ReplaceAll(sketch, "=", strings.Repeat("#", breaks))
	sketch = strings.ReplaceAll(sketch, "-", strings.Repeat(".", breaks))
	lines := strings.Split(sketch, "/")
	rows, cols := max(len(lines)+2*rim, problem.Limits.Sides.Min), max(len(lines[0])+2*rim, problem.Limits.Sides.Min)
	if !isQuick(words, rows, cols) || mostRows(problem.Limits, rows) < rows {
		return nil
	}

	d := testBoards{p}.begin(rand.New(rand.NewPCG(1, 1)), rows, cols)
	if len(d.Params) > 0 && !d.budgetIsParam() {
		d.setParam(1)
	}
	d.scatterWalls(100)
	start, goal := puzzle.Cell{}, puzzle.Cell{Row: d.Rows - 1, Col: d.Cols - 1}
	for row, symbols := range lines {
		for col := range len(symbols) {
			c := puzzle.Cell{Row: rim + row, Col: rim + col}
			if rim > 0 {
				c.Row = d.Rows - 1 - c.Row // its routes begin at the bottom
			}
			switch symbols[col] {
			case 'S':
				start = c
			case 'G':
				goal = c
			}
			if !d.draw(c, symbols[col]) {
				return nil
			}
		}
	}
	d.goal = start // so that no exit is moved
	d.setEnds(start, goal)
	d.fitBudget(len(d.Cells))
	return d.Board
}

// isQuick reports whether a board can have a size, and its table is then quick to fill.
func isQuick(w grid.Words, rows, cols int) bool {
	const quickStates = 300_000
	return puzzle.CheckSize(rows, cols) == nil && statesOf(w, rows*cols, 0) <= quickStates
}

// draw puts a sketch's symbol in a cell that holds an obstacle, and reports whether the problem has it.
func (d *draft) draw(c puzzle.Cell, symbol byte) bool {
	tile := strings.IndexByte(puzzle.TileSymbols, symbol)
	switch {
	case symbol == 'G' && d.words.To == "exits":
		d.set(c, puzzle.Exit)
	case tile <= puzzle.Open:
		d.set(c, d.numbers.Min)
	case tile > puzzle.Wall:
		d.set(c, tile)
		return d.mayHold(tile)
	}
	return true
}
