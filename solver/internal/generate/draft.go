package generate

import (
	"math/rand/v2"
	"strings"

	"github.com/pathpad/pathpad/solver/internal/grid"
	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// draft is a board in the making.
type draft struct {
	*puzzle.Board
	problem *grid.Problem
	rng     *rand.Rand
	// words are the board's, with a budget that is a parameter left wide open until fitBudget.
	words grid.Words
	// start and goal are the markers, or stand for the edge or the exits that take their place.
	start, goal puzzle.Cell
	// rim is 1 where a wall runs round the board, and otherwise 0.
	rim int
	// numbers is the range that costs or heights are drawn from.
	numbers grid.Range
	// cliffs is true where obstacles are high ground, though the board could have walls.
	cliffs bool
}

// newDraft begins on a blank board, with the ends as far apart as the moves allow.
func newDraft(b *puzzle.Board, rng *rand.Rand) *draft {
	d := &draft{Board: b, problem: grid.Of(b.Puzzle), rng: rng, words: grid.WordsOf(b)}
	switch {
	case d.budgetIsParam():
		d.words.Budget = grid.MaxBudget
	case len(b.Params) > 0:
		d.setParam(b.Params[0])
	}
	d.numbers = d.usualNumbers()
	const smallestWithRim = 3
	if d.problem.Limits.Ends == grid.InsideRim && min(b.Rows, b.Cols) >= smallestWithRim {
		d.rim = 1
	}
	d.setEnds(d.corners())
	return d
}

// isCustom is true where no judge says which tiles a board has.
func (d *draft) isCustom() bool { return d.problem.Format.Layout == grid.Tagged }

// mayHold reports whether the judge's boards can have a tile.
func (d *draft) mayHold(tile int) bool {
	symbol := puzzle.TileSymbols[tile]
	if tile == puzzle.Wall {
		tile = int(d.words.Wall())
	}
	_, known := d.Puzzle.Tile(tile)
	return known && strings.IndexByte(d.problem.Limits.Never, symbol) < 0
}

// mustHold reports whether all the judge's boards have a tile.
func (d *draft) mustHold(tile int) bool {
	limits := d.problem.Limits
	return strings.IndexByte(limits.Once+limits.Some, puzzle.TileSymbols[tile]) >= 0
}

// mayRepeat reports whether the judge's boards can have any number of a tile.
func (d *draft) mayRepeat(tile int) bool {
	return d.mayHold(tile) && strings.IndexByte(d.problem.Limits.Once, puzzle.TileSymbols[tile]) < 0
}

func (d *draft) set(c puzzle.Cell, value int) { d.Cells[d.Index(c)] = uint16(value) }

func (d *draft) isWall(c puzzle.Cell) bool { return d.At(c) == int(d.words.Wall()) }

// isVacant reports whether an item can go in a cell.
func (d *draft) isVacant(c puzzle.Cell) bool {
	return d.At(c) == puzzle.Open && c != d.start && c != d.goal
}

// anyCell is a random cell within the rim.
func (d *draft) anyCell() puzzle.Cell {
	return puzzle.Cell{Row: d.rim + d.rng.IntN(d.Rows-2*d.rim), Col: d.rim + d.rng.IntN(d.Cols-2*d.rim)}
}

func (d *draft) chance(percent int) bool { return d.rng.IntN(100) < percent }

func (d *draft) between(r grid.Range) int { return r.Min + d.rng.IntN(r.Max-r.Min+1) }

func (d *draft) rules() *grid.Rules { return grid.NewRules(d.Board, d.words) }

// route is a best route, or nil.
func (d *draft) route() []puzzle.Cell { return grid.Solve(d.rules()).Route }

// states is the size of the board's table.
func (d *draft) states() int64 { return statesOf(d.words, len(d.Cells), d.rules().Items) }

// statesOf is the size of the table of any board with so many cells and these items.
func statesOf(w grid.Words, cells int, items grid.Items) int64 {
	return int64(cells) * int64(grid.NewLanes(&grid.Rules{Words: w, Items: items}).Len())
}

func (d *draft) budgetIsParam() bool {
	return len(d.Params) > 0 && d.Puzzle.Params[0].Word == "budget"
}

// paramRange is what the judge allows of the parameter, within Pathpad's own limits.
func (d *draft) paramRange() grid.Range {
	allowed, param := d.problem.Limits.ParamRange(len(d.Cells)), d.Puzzle.Params[0]
	return grid.Range{Min: max(allowed.Min, param.Min), Max: min(allowed.Max, param.Max)}
}

// setParam gives the parameter the allowed value that is nearest to n.
func (d *draft) setParam(n int) {
	allowed := d.paramRange()
	d.Params[0] = max(allowed.Min, min(n, allowed.Max))
	d.words = grid.WordsOf(d.Board)
}

// fitBudget makes a budget that is a parameter so much more than the best route needs.
func (d *draft) fitBudget(spare int) {
	if !d.budgetIsParam() {
		return
	}
	least := grid.Least(d.rules())
	if least < 0 {
		least = int64(len(d.Cells))
	}
	d.setParam(int(least) + spare)
}
