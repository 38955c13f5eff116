package generate

import (
	"cmp"
	"math/rand/v2"

	"github.com/pathpad/pathpad/solver/internal/grid"
	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// TestBoards makes the boards on which a solution is tried.
func TestBoards(p *puzzle.Puzzle) puzzle.TestBoards { return testBoards{p} }

type testBoards struct{ puzzle *puzzle.Puzzle }

// testStates is the largest table of a test board where no judge sets a limit.
const testStates = 500_000

func (t testBoards) Side(bool) int {
	const customSide = 100
	problem := grid.Of(t.puzzle)
	return cmp.Or(problem.Limits.Sides.Max, min(customSide, longestSide(problem, testStates)))
}

// longestSide is that of the largest square that the judge allows, and whose table has at most so many states.
func longestSide(problem *grid.Problem, states int64) int {
	side, lanes := 1, statesOf(problem.Words, 1, 0)
	for side < cmp.Or(problem.Limits.Sides.Max, puzzle.MaxSide) && int64(side+1)*int64(side+1)*lanes <= states {
		side++
	}
	return side
}

// mostRows is the most rows that the judge allows, up to side.
func mostRows(limits grid.Limits, side int) int { return min(side, cmp.Or(limits.MaxRows, side)) }

// begin starts a draft as near to a size as the judge's shapes come, keeping its longer side.
func (t testBoards) begin(rng *rand.Rand, rows, cols int) *draft {
	limits, side := grid.Of(t.puzzle).Limits, max(rows, cols)
	shortest := min(max(limits.Sides.Min, 1), side)
	rows, cols = max(rows, shortest), max(cols, shortest)
	if limits.Square {
		rows, cols = side, side
	}
	if rows > mostRows(limits, rows) {
		rows, cols = mostRows(limits, cols), rows
	}
	return newDraft(puzzle.NewBoard(t.puzzle, rows, cols), rng)
}

// Random leaves half of the boards of custom rules without items, and gives the others one kind.
func (t testBoards) Random(rng *rand.Rand, side int) *puzzle.Board {
	item := puzzle.Pick(rng, puzzle.FirstKey, puzzle.Lever, puzzle.Sword, puzzle.Open, puzzle.Open, puzzle.Open)
	return Random(t.puzzle, rng, side, item)
}

// Random returns a board whose longer side is side, of any of the kinds that can make
// solutions differ. It aims at the judge's limits, and may miss them. Under custom
// rules it has one kind of item: FirstKey for keys, Lever, Sword, or Open for none.
func Random(p *puzzle.Puzzle, rng *rand.Rand, side, item int) *puzzle.Board {
	rows, cols := side, side-min(rng.IntN(side), rng.IntN(side))
	if rng.IntN(2) == 0 {
		rows, cols = cols, rows
	}
	d := testBoards{p}.begin(rng, rows, cols)
	d.randomParam()
	d.randomGround()
	if d.endsAreFree() && d.chance(60) {
		d.scatterEnds()
	}
	if d.chance(3) {
		d.joinEnds()
	}
	d.openEnds()
	// Most boards have a route, since nearly any code is right where there is none.
	if d.problem.Limits.HasRoute || d.chance(70) {
		d.connect()
	}
	d.randomItems(item)
	d.randomlyWallAnEnd()
	d.fitBudget(puzzle.Pick(rng, 0, 0, -1, -1, 1, side, len(d.Cells)))
	return d.Board
}

// randomParam favours small counts, which run out.
func (d *draft) randomParam() {
	if len(d.Params) > 0 && !d.budgetIsParam() {
		allowed := d.paramRange()
		d.setParam(puzzle.Pick(d.rng, allowed.Min, 1, 1, 1, 2, 2, 3, d.between(allowed)))
	}
}

func (d *draft) randomGround() {
	kind := d.rng.IntN(10)
	switch {
	case kind < 2:
		d.maze()
		d.roughen()
	case kind < 4:
		d.snake(d.chance(50), puzzle.Pick(d.rng, 1, d.unbreakable()))
		d.roughen()
	case kind < 6 || d.words.Cells == puzzle.Walls:
		d.scatterWalls(d.usualWalls() + puzzle.Pick(d.rng, -15, -5, 0, 0, 10, 20))
	case kind < 9:
		d.scatter()
	default:
		d.scatterNumbers(d.allowedNumbers())
	}
}

// roughen copies a few cells over others, which opens short cuts and plugs corridors.
func (d *draft) roughen() {
	for range d.rng.IntN(len(d.Cells)/6 + 2) {
		d.set(d.anyCell(), d.At(d.anyCell()))
	}
}

// randomItems adds what the judge demands, and some of what it allows.
func (d *draft) randomItems(kind int) {
	if d.words.Cells != puzzle.Walls {
		return
	}
	wants := func(tile int) bool {
		isChosen := !d.isCustom() || tile == kind
		hasRoom := 2*d.states() <= comfortableStates
		return d.mustHold(tile) || d.mayHold(tile) && isChosen && hasRoom
	}
	if wants(puzzle.FirstKey) {
		d.randomKeys()
	}
	for _, tile := range []int{puzzle.Lever, puzzle.Sword} {
		if wants(tile) {
			d.drop(tile)
		}
	}
	for d.words.To == "exits" && d.mayRepeat(puzzle.Exit) && d.chance(30) {
		d.drop(puzzle.Exit)
	}
}

// randomKeys locks the way, and strews keys and doors that may repeat or lack a partner.
func (d *draft) randomKeys() {
	if d.chance(70) {
		d.lockDoors(d.route(), 1+d.rng.IntN(puzzle.KeyCount))
	}
	for range d.rng.IntN(4) {
		key := puzzle.Pick(d.rng, 0, d.rng.IntN(puzzle.KeyCount))
		tile := puzzle.Pick(d.rng, puzzle.FirstKey, puzzle.FirstDoor) + key
		if d.mayRepeat(tile) && 2*d.states() <= comfortableStates {
			d.drop(tile)
		}
	}
}

func (d *draft) randomlyWallAnEnd() {
	if d.endsMayBeWalls() && d.chance(10) {
		ends := [...]puzzle.Cell{d.start, d.goal}
		d.set(ends[d.rng.IntN(len(ends))], int(d.words.Wall()))
	}
}

func (d *draft) endsMayBeWalls() bool {
	return !d.Puzzle.OpenEnds && d.mayHold(puzzle.Wall) && !d.problem.Limits.HasRoute
}
