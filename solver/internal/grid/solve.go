package grid

import (
	"math"
	"sync"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// Least returns the least cost of a route under some rules, or -1.
func Least(r *Rules) int64 {
	e := engines.Get().(*engine)
	defer e.release()
	cost, _ := e.search(r, false)
	return cost
}

// Solve returns all of a solution but its Answer, which the judge words. Its route
// has the fewest moves among the cheapest.
func Solve(r *Rules) puzzle.Solution {
	e := engines.Get().(*engine)
	defer e.release()
	cost, ended := e.search(r, true)
	if cost < 0 {
		return r.noRoute(ended.reach())
	}
	s := puzzle.Solution{Found: true, Cost: cost, Route: ended.route()}
	used := r.tally(s.Route)
	s.Figures, s.Summary = used.figures(r, cost), used.summary(r, cost)
	return s
}

// engine holds the memory of the two searches from one call to the next.
type engine struct {
	astar astar
	wave  wave
}

var engines = sync.Pool{New: func() any { return new(engine) }}

func (e *engine) release() {
	e.astar.rules, e.wave.rules = nil, nil
	engines.Put(e)
}

// findings are what a search that was asked for a route knows once it has ended.
type findings interface {
	route() []puzzle.Cell
	// reach gives a Solution's Reached and Blocked, where there is no route.
	reach() (reached []bool, blocked [][2]puzzle.Cell)
}

// search returns the least cost, or -1, by a wave where one can search.
func (e *engine) search(r *Rules, withRoute bool) (int64, findings) {
	isPlain := r.suitsWave() && puzzle.FirstOutside(r.Board.Cells, puzzle.Open, puzzle.Wall) < 0
	if !isPlain {
		e.astar.reset(r, withRoute)
		return e.astar.run(), &e.astar
	}
	if cost := e.wave.dash(r, withRoute); cost >= 0 {
		return cost, &e.wave
	}
	e.wave.reset(r)
	e.wave.admit(wholeBoard(r.Board))
	return e.wave.run(math.MaxInt, withRoute), &e.wave
}
