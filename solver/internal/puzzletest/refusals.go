package puzzletest

import (
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/pathpad/pathpad/solver"
	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// move is from one cell to another.
type move [2]solver.Cell

// refusals holds that Inspect lists just the moves that the model refuses to
// every best route to a cell, except between cells that a best route joins.
func refusals(t *testing.T, p *solver.Puzzle, m Model) {
	listed := 0
	checkProperty(t, func(t *rapid.T) {
		c := &checker{tester: t, m: m, b: smallBoards(p, 4).Draw(t, "board")}
		table, refused := c.explain(), c.refusedMoves()
		for _, at := range cellsOf(c.b) {
			got := c.listedRefusals(table, at)
			want := maps.Clone(refused)
			maps.DeleteFunc(want, func(mv move, _ bool) bool { return mv[0] != at && mv[1] != at })
			c.require(maps.Equal(got, want), "at %v, refused %v, want %v", at, got, want)
			listed += len(got)
		}
	})
	if listed == 0 {
		t.Error("no refusal is ever listed")
	}
}

// listedRefusals checks each refusal by itself, against the route that is shown with it.
func (c *checker) listedRefusals(table *solver.Table, at solver.Cell) map[move]bool {
	listed, shown := map[move]bool{}, map[move]bool{}
	join(shown, table.RouteTo(solver.State{Cell: at, Lane: -1}, solver.Finished))
	for _, r := range table.Inspect(at).Refused {
		mv := move{r.From.Cell, r.To}
		c.require(!listed[mv], "%v is listed twice", mv)
		c.require(!shown[mv], "%v is refused on the best route to %v", mv, at)
		c.worded(r.Why)
		walked := solver.Walk(c.b, append(table.RouteTo(r.From, solver.Finished), r.To))
		c.require(walked.AtGoal || walked.Refused == r.Why, "%v is refused as %q, but in play as %q", mv, r.Why.En, walked.Refused.En)
		listed[mv] = true
	}
	return listed
}

// refusedMoves works out by brute force what Inspect should list over all cells.
func (c *checker) refusedMoves() map[move]bool {
	refused, joined := map[move]bool{}, map[move]bool{}
	_, winners := c.m.Best(c.b, nil)
	for _, route := range winners {
		join(joined, route)
	}
	for at, routes := range c.m.bestToEachCell(c.b) {
		for _, route := range routes {
			join(joined, route[max(0, len(route)-2):])
		}
		for _, step := range c.b.Puzzle.Steps {
			to := puzzle.Add(at, step)
			goesOn := func(route []solver.Cell) bool {
				_, allowed := c.m.Price(c.b, append(slices.Clip(route), to))
				return allowed
			}
			if c.b.Contains(to) && !slices.ContainsFunc(routes, goesOn) {
				refused[move{at, to}] = true
			}
		}
	}
	maps.DeleteFunc(refused, func(mv move, _ bool) bool { return joined[mv] })
	return refused
}

// join adds the moves of a route, in both directions.
func join(moves map[move]bool, route []solver.Cell) {
	for i := 1; i < len(route); i++ {
		moves[move{route[i-1], route[i]}], moves[move{route[i], route[i-1]}] = true, true
	}
}

// bestToEachCell tries every route that visits no cell twice.
func (m Model) bestToEachCell(b *solver.Board) map[solver.Cell][][]solver.Cell {
	best, least := map[solver.Cell][][]solver.Cell{}, map[solver.Cell]int64{}
	var visit func(route []solver.Cell, cost int64)
	visit = func(route []solver.Cell, cost int64) {
		at := last(route)
		if slices.Index(route, at) < len(route)-1 {
			return
		}
		switch {
		case best[at] == nil || cost < least[at]:
			best[at], least[at] = [][]solver.Cell{route}, cost
		case cost == least[at]:
			best[at] = append(best[at], route)
		}
		m.extend(b, route, visit)
	}
	m.extend(b, nil, visit)
	return best
}
