package grid

import "github.com/pathpad/pathpad/solver/internal/puzzle"

// RouteByAStar returns the best route, found with or without hops, and whether any could be used.
func RouteByAStar(b *puzzle.Board, withHops bool) (route []puzzle.Cell, hasHops bool) {
	var e astar
	e.reset(RulesOf(b), true)
	hasHops = e.inner.rows > 0 && e.inner.cols > 0
	if !withHops {
		e.inner = area{}
	}
	if e.run() >= 0 {
		route = e.route()
	}
	return route, hasHops
}
