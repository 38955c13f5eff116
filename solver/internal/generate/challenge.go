package generate

import (
	"math/rand/v2"
	"slices"

	"github.com/pathpad/pathpad/solver/internal/grid"
	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// Example returns the board that custom rules open on, always the same for one mix.
func Example(p *puzzle.Puzzle) *puzzle.Board { return Challenge(p, 0, rand.New(rand.NewPCG(1, 1))) }

// Challenge makes a board of level 0 to 2 on which the words matter and the obvious
// route is not the best, or the nearest to that of the boards that it has time to draw.
func Challenge(p *puzzle.Puzzle, level int, rng *rand.Rand) *puzzle.Board {
	const mostDraws, mostStates = 60, 60_000
	rows, cols := challengeSize(p, level)
	var best *puzzle.Board
	fewest, states := 0, int64(0)
	for draws := 0; draws < mostDraws && states < mostStates; draws++ {
		d := newDraft(puzzle.NewBoard(p, rows, cols), rng)
		if d.states() > grid.MaxStates {
			return d.Board // no board can hold these words, as Check will say
		}
		d.drawChallenge(draws)
		flaws := d.flaws(level)
		if best == nil || flaws < fewest {
			best, fewest = d.Board, flaws
		}
		if flaws == 0 {
			break
		}
		if fewest >= noRoute && min(rows, cols) > 2 {
			rows, cols = rows-1, cols-1 // a small budget may not reach from edge to edge
		}
		states += d.states()
	}
	return best
}

// challengeSize leaves room for the shortest run, within the judge's limits and a quick table.
func challengeSize(p *puzzle.Puzzle, level int) (rows, cols int) {
	problem := grid.Of(p)
	side := max(7, problem.Words.MinRun*2+1) + 2*level
	if problem.Limits.Ends == grid.InsideRim {
		side++
	}
	side = min(max(side, problem.Limits.Sides.Min), longestSide(problem, comfortableStates))
	return min(side, mostRows(problem.Limits, side)), side
}

func (d *draft) drawChallenge(draws int) {
	mazeEvery := 4
	if d.words.Cells == puzzle.Heights {
		mazeEvery = 2 // small hills seldom force a detour
	}
	// A maze among costs would give its best route away.
	if draws%mazeEvery == mazeEvery-1 && d.words.Cells != puzzle.Numbers {
		d.maze()
	} else {
		d.scatter()
	}
	d.finish()
}

// The weights of a challenge's flaws.
const (
	noRoute      = 1000
	obviousWins  = 30
	idleWord     = 10
	missedDetour = 1
)

// flaws weighs all that makes a board a poor challenge.
func (d *draft) flaws(level int) (weight int) {
	rules := d.rules()
	best := grid.Solve(rules)
	if !best.Found {
		return noRoute
	}
	if obviousCost(rules) == best.Cost {
		weight += obviousWins
	}
	for _, without := range withoutEachWord(d.words) {
		other := grid.Solve(grid.NewRules(d.Board, without))
		if other.Found && (other.Cost == best.Cost || costOf(rules, other.Route) == best.Cost) {
			weight += idleWord
		}
	}
	if len(best.Route) <= 3+level {
		weight += idleWord
	}
	return weight + missedDetour*max(0, 1+level-detours(best.Route))
}

// withoutEachWord lists a mix without each word that can change which route is best.
func withoutEachWord(w grid.Words) (mixes []grid.Words) {
	for _, drop := range []func(*grid.Words){
		func(w *grid.Words) { w.Turn = 0 },
		func(w *grid.Words) { w.MinRun, w.MaxRun = 0, 0 },
		func(w *grid.Words) { w.Breaks = 0 },
		func(w *grid.Words) { w.Break = 0 },
		func(w *grid.Words) { w.Jumps = 0 },
		func(w *grid.Words) { w.Climb = grid.None },
	} {
		without := w
		drop(&without)
		if without != w {
			mixes = append(mixes, without)
		}
	}
	return mixes
}

// costOf is what a route costs under some rules, or -1 if they refuse it.
func costOf(r *grid.Rules, route []puzzle.Cell) (spent int64) {
	moves := r.Begin()
	var at grid.Walker
	for _, c := range route {
		i := slices.IndexFunc(moves, func(m grid.Move) bool { return m.To.Cell == c && m.Refused == puzzle.Allowed })
		if i < 0 {
			return -1
		}
		at, spent = moves[i].To, spent+moves[i].Cost
		moves = r.Next(at, spent, moves[:0])
	}
	if len(route) == 0 || !r.Ends(at) {
		return -1
	}
	return spent
}

// detours counts the moves that lead away from a route's end.
func detours(route []puzzle.Cell) (count int) {
	end := route[len(route)-1]
	for i := 1; i < len(route); i++ {
		if squaredDistance(route[i], end) > squaredDistance(route[i-1], end) {
			count++
		}
	}
	return count
}

func squaredDistance(a, b puzzle.Cell) int {
	gap := puzzle.Sub(a, b)
	return gap.Row*gap.Row + gap.Col*gap.Col
}
