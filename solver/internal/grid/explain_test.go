package grid_test

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"testing"

	"github.com/pathpad/pathpad/solver"
)

func explain(t *testing.T, b *solver.Board, reuse *solver.Table) *solver.Table {
	table, err := solver.Explain(b, reuse)
	if err != nil {
		t.Fatal(err)
	}
	for progress := 0.0; !table.Advance(50); progress = table.Progress() {
		if table.Progress() < progress {
			t.Fatalf("progress %v after %v", table.Progress(), progress)
		}
	}
	return table
}

// eachTable hands one table's memory from board to board, so that stale values show.
func eachTable(t *testing.T, count, side int, check func(*trial, *solver.Table)) {
	var table *solver.Table
	eachTrial(t, count, side, func(c *trial) {
		table = explain(t, c.board, table)
		check(c, table)
	})
}

func TestTablesAgreeWithTheModel(t *testing.T) {
	eachTable(t, 400, 5, func(c *trial, table *solver.Table) {
		least, states := c.leastByCell(), 0
		for _, at := range c.all() {
			want, reached := least[at]
			spent, status := table.Least(at, solver.Finished)
			c.require(spent == int64(want) && reached == (status == solver.Settled), "%v has %d, want %d", at, spent, want)
			found := table.Inspect(at)
			c.require(len(found.Values) == solver.LanesOf(c.board).Len(), "%v has %d values", at, len(found.Values))
			for _, v := range found.Values {
				if v.Reached {
					c.explainsValue(table, at, v)
					states++
				}
			}
			for _, refusal := range found.Refused {
				c.worded(refusal.Why)
				_, allowed := c.follow(append(table.RouteTo(refusal.From, solver.Finished), refusal.To))
				c.require(!allowed, "%+v is allowed", refusal)
			}
		}
		c.require(states == len(c.best), "%d states are reached, want %d", states, len(c.best))
	})
}

func (c *trial) explainsValue(table *solver.Table, at cell, v solver.LaneValue) {
	state := solver.State{Cell: at, Lane: v.Lane}
	route := table.RouteTo(state, solver.Finished)
	p := c.walked(route)
	c.require(p.at == at && v.Spent == int64(p.cost) && p.cost == c.best[p.walker].cost, "%v has %d by %v", state, v.Spent, route)
	c.require(v.From.Cell == route[max(len(route)-2, 0)], "%v comes from %v, but by %v", state, v.From, route)
	c.worded(v.Why)
	c.worded(solver.LanesOf(c.board).At(v.Lane).Name)
}

func TestTiesAgreeWithTheModel(t *testing.T) {
	eachTable(t, 1500, 6, func(c *trial, table *solver.Table) {
		count, moves := c.ties(c.best)
		counted, err := solver.CountTies(c.board)
		c.require(table.Ties() == count && counted == fmt.Sprint(count), "%d and %s ties (%v), want %d", table.Ties(), counted, err, count)
		listed := map[string]bool{}
		for k := range min(count, 20) {
			route := table.Tie(count - 1 - k)
			p := c.walked(route)
			c.require(c.ends(p.walker) && p.cost == c.won.cost && !listed[fmt.Sprint(route)], "%v is repeated, or no best route", route)
			listed[fmt.Sprint(route)] = true
		}
		drawn := map[[2]cell]bool{}
		for _, at := range c.all() {
			for _, to := range table.TieMoves(at) {
				drawn[[2]cell{at, to}] = true
			}
			c.require(table.TieSteps(at) == 0 || table.TieMoves(at) != nil, "ties leave %v by a step, but by no move", at)
		}
		c.require(maps.Equal(drawn, moves), "ties move by %v, want %v", drawn, moves)
	})
}

// Each step must take the front of the last one's queue, and change only what it says.
func TestStepsFollowOneAnother(t *testing.T) {
	eachTable(t, 300, 4, func(c *trial, table *solver.Table) {
		queued := map[solver.State]int64{}
		for _, e := range table.Step(0, 1000).Queue {
			queued[e.State] = e.Spent
		}
		c.require(len(queued) == len(c.starts()), "%d states are queued at first", len(queued))
		for n := range min(table.Steps(), 60) {
			front, step := table.Step(n, 1).Queue[0], table.Step(n+1, 1000)
			c.require(step.Current == front.State && step.Spent == front.Spent, "step %d takes %v, not %v", n+1, step.Current, front)
			c.require(int64(c.walked(table.RouteTo(step.Current, n)).cost) == step.Spent, "step %d has a route of another cost", n+1)
			c.worded(step.Sentence)
			delete(queued, step.Current)
			for _, e := range step.Improved {
				queued[e.State] = e.Spent
			}
			c.require(step.Queued == len(queued) && len(step.Queue) == len(queued), "step %d has %d queued, want %d", n+1, step.Queued, len(queued))
			for _, e := range step.Queue {
				c.require(queued[e.State] == e.Spent, "step %d queues %v, want %d", n+1, e, queued[e.State])
			}
		}
		last := table.Step(table.Steps(), 0)
		c.worded(last.Sentence)
		c.require(last.Answer == strconv.Itoa(c.won.cost), "the last step answers %s, want %d", last.Answer, c.won.cost)
	})
}

// wander makes random moves. It returns the position after each, and the options at the end.
func (c *trial) wander() (route []cell, passed, options []position) {
	options = c.starts()
	for n := c.r.IntN(10); n > 0 && len(options) > 0; n-- {
		p := pick(c.r, options...)
		route, passed, options = append(route, p.at), append(passed, p), nil
		if !c.ends(p.walker) {
			options = c.next(p)
		}
	}
	return route, passed, options
}

func TestWalksAgreeWithTheModel(t *testing.T) {
	eachTrial(t, 600, 5, func(c *trial) {
		route, passed, options := c.wander()
		w := solver.Walk(c.board, route)
		c.require(len(w.Spent) == len(route) && len(w.States) == len(route) && w.Refused.En == "", "%v is refused: %s", route, w.Refused.En)
		for i, p := range passed {
			c.require(w.Spent[i] == int64(p.cost) && w.States[i].Cell == p.at, "%v spends %v", route, w.Spent)
		}
		c.require(w.AtGoal == (route != nil && c.ends(passed[len(route)-1].walker)), "%v is at the goal: %v", route, w.AtGoal)
		slices.SortFunc(w.Next, byPlace)
		c.require(slices.EqualFunc(w.Next, options, func(at cell, p position) bool { return at == p.at }), "after %v come %v", route, w.Next)
		for _, at := range c.all() {
			if !slices.Contains(w.Next, at) {
				c.worded(solver.Walk(c.board, append(slices.Clip(route), at)).Refused)
			}
		}
	})
}

func TestHintsKeepAllThatCanWinAndThenWin(t *testing.T) {
	eachTrial(t, 600, 5, func(c *trial) {
		route, passed, _ := c.wander()
		canWin := func(p position) bool {
			return c.won.cost >= 0 && c.winner(c.explore([]position{p})).cost == c.won.cost
		}
		want := 0
		for want < len(passed) && canWin(passed[want]) {
			want++
		}
		keep, next, ok := solver.Hint(c.board, route)
		c.require(keep == want, "the hint keeps %d of %v, want %d", keep, route, want)
		for hints := 0; ok; hints++ {
			c.require(hints <= len(c.best), "the hints go round in %v", route)
			route = append(route[:keep], next)
			keep, next, ok = solver.Hint(c.board, route)
			c.require(keep == len(route), "the hint takes back its own move in %v", route)
		}
		if c.won.cost >= 0 {
			p := c.walked(route)
			c.require(c.ends(p.walker) && p.cost == c.won.cost, "the hints end with %v", route)
		}
	})
}
