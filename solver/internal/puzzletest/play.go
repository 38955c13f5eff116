package puzzletest

import (
	"slices"

	"github.com/pathpad/pathpad/solver"
)

// allowedNext tries every cell of the board, not only those that Steps lead to.
func (c *checker) allowedNext(route []solver.Cell) (next []solver.Cell) {
	if len(route) > 0 && c.m.Goal(c.b, last(route)) {
		return nil
	}
	for _, at := range cellsOf(c.b) {
		if _, ok := c.m.Price(c.b, append(slices.Clip(route), at)); ok {
			next = append(next, at)
		}
	}
	return next
}

func (c *checker) wander() (route []solver.Cell) {
	for range c.r.IntN(9) {
		if next := c.allowedNext(route); next != nil {
			route = append(route, next[c.r.IntN(len(next))])
		}
	}
	return route
}

func (c *checker) walk() {
	route := c.wander()
	w, next := solver.Walk(c.b, route), c.allowedNext(route)
	c.require(len(w.Spent) == len(route) && w.Refused == solver.Text{}, "%v is refused: %s", route, w.Refused.En)
	c.require(w.AtGoal == (len(route) > 0 && c.m.Goal(c.b, last(route))), "%v is at the goal: %v", route, w.AtGoal)
	for i, spent := range w.Spent {
		c.costs(route[:i+1], spent)
	}
	slices.SortFunc(w.Next, func(a, b solver.Cell) int { return c.b.Index(a) - c.b.Index(b) })
	c.require(slices.Equal(w.Next, next), "after %v come %v, want %v", route, w.Next, next)
	for _, at := range append(cellsOf(c.b), solver.Cell{Row: -1}, solver.Cell{Col: c.b.Cols}) {
		if !slices.Contains(next, at) {
			refused := solver.Walk(c.b, append(slices.Clip(route), at, at))
			c.require(slices.Equal(refused.Spent, w.Spent), "%v is accepted after %v", at, route)
			c.worded(refused.Refused)
		}
	}
}

func (c *checker) hint() {
	least, _ := c.m.Best(c.b, nil)
	canWin := func(route []solver.Cell) bool {
		cost, _ := c.m.Best(c.b, route)
		return cost >= 0 && (c.b.Puzzle.Budget || cost == least)
	}
	route := c.wander()
	want := len(route)
	for want > 0 && !canWin(route[:want]) {
		want--
	}
	won := want > 0 && c.m.Goal(c.b, route[want-1])
	keep, next, ok := solver.Hint(c.b, route)
	c.require(keep == want && ok == (least >= 0 && !won), "the hint for %v keeps %d (%v), want %d", route, keep, ok, want)
	c.require(!ok || canWin(append(route[:keep], next)), "the hint after %v, %v, does not win", route[:keep], next)
}
