package culprit

import (
	"slices"

	"github.com/pathpad/pathpad/solver"
)

// mostStates bounds the search. A watcher gives up on a far smaller one.
const mostStates = 50_000

// arrival is the best way to a state: the cheapest, and of those the shortest.
type arrival struct {
	node
	moves int
	// from lists the arrivals before it on all such ways.
	from []*arrival
}

func (a *arrival) route() (cells []solver.Cell) {
	for ; len(a.from) > 0; a = a.from[0] {
		cells = append(cells, a.cell)
	}
	cells = append(cells, a.cell)
	slices.Reverse(cells)
	return cells
}

// graph is the right table of a board.
type graph struct {
	*model
	arrivals []*arrival
	byCell   map[solver.Cell][]*arrival
	// best lists the arrivals on the best routes, those nearest their end first. It is
	// empty if no route keeps to the budget.
	best []*arrival
	// leverCost is the least cost of reaching a lever.
	leverCost int64
}

// searchBothWays searches from the start, and where the rules allow, from the goal.
func searchBothWays(b *solver.Board) (forward, backward *graph) {
	m := newModel(b)
	if back := m.backward(); back != nil {
		backward = search(back)
	}
	return search(m), backward
}

// search returns nil for a board with too many states.
func search(m *model) *graph {
	g := &graph{model: m, byCell: map[solver.Cell][]*arrival{}}
	byState := map[state]*arrival{}
	var queue []*arrival
	offer := func(n node, moves int, from ...*arrival) {
		a := byState[n.state]
		switch {
		case a == nil:
			a = &arrival{}
			byState[n.state] = a
			g.arrivals, g.byCell[n.cell] = append(g.arrivals, a), append(g.byCell[n.cell], a)
		case n.cost == a.cost && moves == a.moves:
			if !slices.Contains(a.from, from[0]) {
				a.from = append(a.from, from...)
			}
			return
		case !isBetter(n.cost, moves, a):
			return
		}
		*a = arrival{node: n, moves: moves, from: from}
		queue = append(queue, a)
	}
	for _, n := range m.begin() {
		offer(n, 0)
	}
	for ; len(queue) > 0; queue = queue[1:] {
		if len(g.arrivals) > mostStates {
			return nil
		}
		a := queue[0]
		for _, n := range m.next(a.node) {
			offer(n, a.moves+1, a)
		}
	}
	g.findBest()
	g.findLever()
	return g
}

func isBetter(cost int64, moves int, than *arrival) bool {
	return cost < than.cost || cost == than.cost && moves < than.moves
}

func (g *graph) findBest() {
	for _, a := range g.arrivals {
		isOverBudget := g.budget != none && a.cost > g.budget
		switch {
		case !g.ends(a.state) || isOverBudget:
		case len(g.best) == 0 || isBetter(a.cost, a.moves, g.best[0]):
			g.best = []*arrival{a}
		case !isBetter(g.best[0].cost, g.best[0].moves, a):
			g.best = append(g.best, a)
		}
	}
	isListed := map[*arrival]bool{}
	for i := 0; i < len(g.best); i++ {
		for _, from := range g.best[i].from {
			if !isListed[from] {
				isListed[from], g.best = true, append(g.best, from)
			}
		}
	}
}

func (g *graph) findLever() {
	g.leverCost = none
	for _, a := range g.arrivals {
		if a.held&heldLever != 0 && (g.leverCost == none || a.cost < g.leverCost) {
			g.leverCost = a.cost
		}
	}
}

// isStart reports whether a legal route begins in a cell.
func (g *graph) isStart(c solver.Cell) bool {
	return slices.ContainsFunc(g.byCell[c], func(a *arrival) bool { return a.moves == 0 })
}
