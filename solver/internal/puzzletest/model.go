// Package puzzletest is the suite that every puzzle passes. A puzzle's tests
// give it a Model, written from the problem's text and not from the puzzle's
// Rules, and it holds everything that package solver says against brute force.
package puzzletest

import (
	"slices"

	"github.com/pathpad/pathpad/solver"
	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// Model judges whole routes, and knows nothing of states or searches.
type Model struct {
	// Price returns the cost of a route of one or more cells on the board, which
	// need not reach a goal, and whether the rules allow it.
	Price func(b *solver.Board, route []solver.Cell) (cost int64, allowed bool)
	// Goal reports whether a route ends at c.
	Goal func(b *solver.Board, c solver.Cell) bool
	// Output gives the judge's text. If nil, that is the cost, or -1.
	Output func(found bool) string
	// Lane gives the lane of a route of two or more cells. If nil, it is the
	// lane of the last step, or the only one.
	Lane func(b *solver.Board, route []solver.Cell) int
	// Verify returns what is untrue in the explanation of a wrong output, or nil.
	// A puzzle that has mistakes must give it.
	Verify func(Explanation) error
}

// extend calls visit with each route that is one allowed move longer.
func (m Model) extend(b *solver.Board, route []solver.Cell, visit func(longer []solver.Cell, cost int64)) {
	try := func(c solver.Cell) {
		if !b.Contains(c) {
			return
		}
		longer := append(slices.Clip(route), c)
		if cost, ok := m.Price(b, longer); ok {
			visit(longer, cost)
		}
	}
	if len(route) == 0 {
		for _, c := range cellsOf(b) {
			try(c)
		}
		return
	}
	for _, step := range b.Puzzle.Steps {
		try(puzzle.Add(last(route), step))
	}
}

// Best tries every way to finish a route without visiting a cell twice from
// its end on. It returns the least cost, or -1, and the routes that have it.
func (m Model) Best(b *solver.Board, begun []solver.Cell) (least int64, routes [][]solver.Cell) {
	least = -1
	var visit func(route []solver.Cell, cost int64)
	visit = func(route []solver.Cell, cost int64) {
		switch {
		case slices.Contains(route[max(len(begun)-1, 0):len(route)-1], last(route)):
		case !m.Goal(b, last(route)):
			m.extend(b, route, visit)
		case least < 0 || cost < least:
			least, routes = cost, [][]solver.Cell{route}
		case cost == least:
			routes = append(routes, route)
		}
	}
	if len(begun) == 0 {
		m.extend(b, nil, visit)
	} else if cost, ok := m.Price(b, begun); ok {
		visit(begun, cost)
	}
	return least, routes
}

// costs extends routes for as long as one is the cheapest yet to its state.
func (m Model) costs(b *solver.Board) map[solver.State]int64 {
	costs := map[solver.State]int64{}
	var visit func(route []solver.Cell, cost int64)
	visit = func(route []solver.Cell, cost int64) {
		s := m.state(b, route)
		if old, seen := costs[s]; !seen || cost < old {
			costs[s] = cost
			m.extend(b, route, visit)
		}
	}
	m.extend(b, nil, visit)
	return costs
}

// state returns where a route stands. A start cell has a single state.
func (m Model) state(b *solver.Board, route []solver.Cell) solver.State {
	s := solver.State{Cell: last(route)}
	_, start := m.Price(b, []solver.Cell{s.Cell})
	switch {
	case start:
		s.Lane = puzzle.Fresh
	case m.Lane != nil:
		s.Lane = m.Lane(b, route)
	case len(b.Puzzle.Lanes) > 1:
		s.Lane = slices.IndexFunc(b.Puzzle.Lanes, func(l puzzle.Lane) bool {
			return puzzle.Add(route[len(route)-2], l.Step) == s.Cell
		})
	}
	return s
}

func last(route []solver.Cell) solver.Cell { return route[len(route)-1] }

func cellsOf(b *solver.Board) (cells []solver.Cell) {
	for i := range b.Cells {
		cells = append(cells, solver.Cell{Row: i / b.Cols, Col: i % b.Cols})
	}
	return cells
}
