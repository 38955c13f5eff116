package puzzletest

import (
	"slices"
	"strconv"
	"testing"

	"github.com/pathpad/pathpad/solver"
)

// Check holds a small board's solution against brute force.
func Check(t *testing.T, m Model, b *solver.Board) { (&checker{tester: t, m: m, b: b}).answer() }

// Expect holds a board's solution against a known least cost, or -1 for no route.
func Expect(t *testing.T, m Model, b *solver.Board, least int64) solver.Solution {
	return (&checker{tester: t, m: m, b: b}).solution(least)
}

// ExpectLimits requires that a board break exactly these of the judge's limits.
func ExpectLimits(t *testing.T, b *solver.Board, want ...string) {
	t.Helper()
	c := &checker{tester: t, b: b}
	s, err := solver.Solve(b)
	c.require(err == nil, "Solve: %v", err)
	var got []string
	for _, limit := range solver.Limits(b, s) {
		c.worded(limit)
		got = append(got, limit.En)
	}
	c.require(slices.Equal(got, want), "broken limits %q, want %q", got, want)
}

// Figures returns a solution's figures by key.
func Figures(s solver.Solution) map[string]int64 {
	figures := map[string]int64{}
	for _, f := range s.Figures {
		figures[f.Key] = f.Value
	}
	return figures
}

func (c *checker) answer() {
	least, _ := c.m.Best(c.b, nil)
	s := c.solution(least)
	if s.Found {
		return
	}
	reached := make([]bool, len(c.b.Cells))
	for state := range c.m.costs(c.b) {
		reached[c.b.Index(state.Cell)] = true
	}
	c.require(slices.Equal(s.Reached, reached), "reached %v, want %v", s.Reached, reached)
	for _, move := range s.Blocked {
		c.require(reached[c.b.Index(move[0])] && !reached[c.b.Index(move[1])], "%v is not on the edge of what is reached", move)
	}
}

func (c *checker) solution(least int64) solver.Solution {
	want := strconv.FormatInt(least, 10)
	if c.m.Output != nil {
		want = c.m.Output(least >= 0)
	}
	before := c.b.Clone()
	answer, err := solver.Answer(c.b)
	c.require(err == nil && answer == want, "Answer gives %q and %v, want %q", answer, err, want)
	s, err := solver.Solve(c.b)
	c.require(err == nil && s.Answer == want && s.Found == (least >= 0), "Solve gives %q and %v, want %q", s.Answer, err, want)
	c.require(c.b.Equal(before), "solving changed the board")
	c.worded(s.Summary)
	for _, f := range s.Figures {
		c.worded(f.Name)
	}
	for _, limit := range solver.Limits(c.b, s) {
		c.worded(limit)
	}
	if s.Found {
		c.require(s.Cost == least && s.Reached == nil && s.Blocked == nil, "cost %d, want %d and nothing marked", s.Cost, least)
		c.wins(s.Route, least)
		return s
	}
	var reached int64
	for _, is := range s.Reached {
		if is {
			reached++
		}
	}
	c.require(s.Route == nil && Figures(s)["reached"] == reached, "%d cells reached, but figures %v", reached, s.Figures)
	return s
}

// wins walks a route again, by the model.
func (c *checker) wins(route []solver.Cell, least int64) {
	c.costs(route, least)
	c.require(c.m.Goal(c.b, last(route)), "the route ends at %v", last(route))
}

func (c *checker) costs(route []solver.Cell, want int64) {
	c.require(len(route) > 0 && !slices.ContainsFunc(route, func(at solver.Cell) bool { return !c.b.Contains(at) }),
		"the route %v is not on the board", route)
	cost, ok := c.m.Price(c.b, route)
	c.require(ok && cost == want, "the route %v costs %d (allowed: %v), want %d", route, cost, ok, want)
}

// agreement holds the tuned solver against the general search, on boards too
// large for brute force.
func (c *checker) agreement() {
	table, least := c.explain(), int64(-1)
	if table.Ties() > 0 {
		least, _ = c.m.Price(c.b, table.Tie(0))
		c.wins(table.Tie(min(table.Ties(), solver.MaxTies)-1), least)
	}
	c.countsTies(table)
	s := c.solution(least)
	c.require(table.Step(table.Steps(), 0).Answer == s.Answer, "the last step does not give %q", s.Answer)
	for i, at := range cellsOf(c.b) {
		_, status := table.Least(at, solver.Finished)
		c.require(s.Found || s.Reached[i] == (status == solver.Settled), "the two disagree on whether %v is reached", at)
	}
}
