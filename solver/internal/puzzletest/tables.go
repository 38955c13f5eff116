package puzzletest

import (
	"fmt"
	"slices"

	"github.com/pathpad/pathpad/solver"
	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// lookUp finds a state among costs, where a start stands for every lane.
func lookUp(costs map[solver.State]int64, s solver.State) (solver.State, bool) {
	if _, ok := costs[s]; !ok {
		s.Lane = puzzle.Fresh
	}
	_, ok := costs[s]
	return s, ok
}

func (c *checker) values() {
	table, costs := c.explain(), c.m.costs(c.b)
	var most int64
	for _, at := range cellsOf(c.b) {
		var values []int64
		for lane := range c.b.Puzzle.Lanes {
			asked := solver.State{Cell: at, Lane: lane}
			spent, status := table.Value(asked, solver.Finished)
			route := table.RouteTo(asked, solver.Finished)
			s, reached := lookUp(costs, asked)
			if !reached {
				c.require(status == solver.Unseen && route == nil, "%v cannot be reached", asked)
				continue
			}
			c.require(status == solver.Settled && spent == costs[s], "%v holds %d, want %d", asked, spent, costs[s])
			c.costs(route, spent)
			c.require(c.m.state(c.b, route) == s, "the route %v does not end in %v", route, s)
			values = append(values, spent)
		}
		least, status := table.Least(at, solver.Finished)
		c.require((status == solver.Unseen) == (values == nil), "%v has status %d and values %v", at, status, values)
		if values != nil {
			c.require(least == slices.Min(values), "the least of %v is not %d", values, least)
			c.costs(table.RouteTo(solver.State{Cell: at, Lane: -1}, solver.Finished), least)
			most = max(most, least)
		}
	}
	c.require(table.MaxSpent() == most, "MaxSpent is %d, want %d", table.MaxSpent(), most)
}

func (c *checker) inspection() {
	table, costs := c.explain(), c.m.costs(c.b)
	for _, at := range cellsOf(c.b) {
		in := table.Inspect(at)
		_, start := costs[solver.State{Cell: at, Lane: puzzle.Fresh}]
		lanes := len(c.b.Puzzle.Lanes)
		if start {
			lanes = 1
		}
		c.require(len(in.Values) == lanes, "%v has values %v", at, in.Values)
		for _, v := range in.Values {
			want, reached := costs[solver.State{Cell: at, Lane: v.Lane}]
			c.require(v.Reached == reached && v.Spent == want, "%v has %+v, want %d", at, v, want)
			if reached && !start {
				c.worded(v.Why)
				c.require(v.FromSpent == costs[v.From], "%v has %+v", at, v)
				c.costs(append(table.RouteTo(v.From, solver.Finished), at), want)
			}
		}
	}
}

func (c *checker) countsTies(table *solver.Table) {
	ties, err := solver.CountTies(c.b)
	c.require(err == nil && ties == table.TiesText(), "CountTies gives %q and %v, want %s", ties, err, table.TiesText())
}

func (c *checker) ties() {
	table := c.explain()
	_, routes := c.m.Best(c.b, nil)
	c.require(table.Ties() == uint64(len(routes)) && table.TiesText() == fmt.Sprint(len(routes)),
		"%s ties, want %d", table.TiesText(), len(routes))
	c.countsTies(table)
	c.require(table.Tie(table.Ties()) == nil, "there is a tie after the last")
	unlisted, steps := map[string]bool{}, map[solver.Cell]uint8{}
	for _, route := range routes {
		unlisted[fmt.Sprint(route)] = true
		for i, to := range route[1:] {
			steps[route[i]] |= 1 << slices.Index(c.b.Puzzle.Steps, solver.Cell{Row: to.Row - route[i].Row, Col: to.Col - route[i].Col})
		}
	}
	for k := range table.Ties() {
		route := fmt.Sprint(table.Tie(k))
		c.require(unlisted[route], "tie %d, %s, is repeated or not a best route", k, route)
		delete(unlisted, route)
	}
	for _, at := range cellsOf(c.b) {
		c.require(table.TieSteps(at) == steps[at], "ties leave %v by %b, want %b", at, table.TieSteps(at), steps[at])
	}
}
