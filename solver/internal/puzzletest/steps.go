package puzzletest

import (
	"cmp"
	"maps"
	"slices"

	"github.com/pathpad/pathpad/solver"
	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// lesson is the search done plainly, with whole routes priced by the model.
type lesson struct {
	routes map[solver.State][]solver.Cell
	costs  map[solver.State]int64
	queue  []solver.State
}

// steps runs a lesson beside the table, and compares them at every step.
func (c *checker) steps() {
	table, final, order := c.explain(), c.m.costs(c.b), puzzle.LogicOf(c.b.Puzzle).Order
	l := &lesson{routes: map[solver.State][]solver.Cell{}, costs: map[solver.State]int64{}}
	c.expand(l, nil)
	c.require(!table.Step(0, 0).HasCurrent, "step 0 takes a state")
	for n, ended := 0, false; ; n++ {
		c.sameMoment(l, table, n, final)
		c.require(ended == (n == table.Steps()), "at step %d of %d, the search has ended: %v", n, table.Steps(), ended)
		if ended {
			break
		}
		c.require(table.Step(n, 0).Answer == "", "step %d gives an answer", n)
		step, current := table.Step(n+1, 0), l.queue[0]
		l.queue = l.queue[1:]
		c.require(step.HasCurrent && step.Current == current && step.Spent == l.costs[current], "step %d takes %v, want %v", n+1, step.Current, current)
		want, got := map[solver.State]int64{}, map[solver.State]int64{}
		ended = order != puzzle.RowByRow && c.m.Goal(c.b, current.Cell)
		if !ended {
			want = c.expand(l, l.routes[current])
			ended = len(l.queue) == 0
		}
		for _, e := range step.Improved {
			got[e.State] = e.Spent
		}
		c.require(maps.Equal(got, want), "step %d improves %v, want %v", n+1, got, want)
	}
	answer, _ := solver.Answer(c.b)
	c.require(table.Step(solver.Finished, 0).Answer == answer, "the last step does not give %q", answer)
}

func (c *checker) expand(l *lesson, from []solver.Cell) (improved map[solver.State]int64) {
	improved = map[solver.State]int64{}
	c.m.extend(c.b, from, func(route []solver.Cell, cost int64) {
		s := c.m.state(c.b, route)
		old, seen := l.costs[s]
		if !seen {
			l.queue = append(l.queue, s)
		}
		if !seen || cost < old {
			l.routes[s], l.costs[s], improved[s] = route, cost, cost
		}
	})
	byPlace := func(a, b solver.State) int { return cmp.Or(c.b.Index(a.Cell)-c.b.Index(b.Cell), a.Lane-b.Lane) }
	if order := puzzle.LogicOf(c.b.Puzzle).Order; order == puzzle.RowByRow {
		slices.SortFunc(l.queue, byPlace)
	} else if order == puzzle.CheapestFirst {
		slices.SortFunc(l.queue, func(a, b solver.State) int { return cmp.Or(cmp.Compare(l.costs[a], l.costs[b]), byPlace(a, b)) })
	}
	return improved
}

func (c *checker) sameMoment(l *lesson, table *solver.Table, n int, final map[solver.State]int64) {
	var queue []solver.Entry
	for _, s := range l.queue {
		queue = append(queue, solver.Entry{State: s, Spent: l.costs[s]})
		c.costs(table.RouteTo(s, n), l.costs[s])
	}
	for _, limit := range []int{1, 3, 1 << 30} {
		step := table.Step(n, limit)
		c.worded(step.Sentence)
		c.require(step.Queued == len(queue) && slices.Equal(step.Queue, queue[:min(limit, len(queue))]),
			"step %d has %d queued, %v, want %v", n, step.Queued, step.Queue, queue)
	}
	for _, at := range cellsOf(c.b) {
		least, furthest := int64(0), solver.Unseen
		for lane := range c.b.Puzzle.Lanes {
			asked, want := solver.State{Cell: at, Lane: lane}, solver.Unseen
			s, seen := lookUp(l.costs, asked)
			if seen {
				want = solver.Settled
				if slices.Contains(l.queue, s) {
					want = solver.Queued
				}
				if furthest == solver.Unseen || final[s] < least {
					least = final[s]
				}
				furthest = max(furthest, want)
			}
			spent, status := table.Value(asked, n)
			c.require(spent == l.costs[s] && status == want, "at step %d, %v holds %d with status %d", n, asked, spent, status)
		}
		spent, status := table.Least(at, n)
		c.require(spent == least && status == furthest, "at step %d, the least of %v is %d with status %d", n, at, spent, status)
	}
}
