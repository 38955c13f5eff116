package corpus

import (
	"math"

	"github.com/pathpad/pathpad/solver"
)

// reach is how a state is best reached: at the least cost, and then in the fewest moves.
type reach struct{ cost, moves int }

func (r reach) after(m move) reach { return reach{r.cost + m.price, r.moves + 1} }

func (r reach) beats(o reach) bool {
	if r.cost != o.cost {
		return r.cost < o.cost
	}
	return r.moves < o.moves
}

// routes holds the best way to every state of a small board.
type routes struct {
	*model
	best map[state]reach
	// answer costs math.MaxInt where no route ends. It ignores the budget.
	answer reach
	leads  map[state]bool
}

// findRoutes relaxes moves until nothing improves.
func findRoutes(m *model) *routes {
	r := &routes{model: m, best: map[state]reach{}, answer: reach{cost: math.MaxInt}, leads: map[state]bool{}}
	var queue []state
	offer := func(s state, way reach) {
		if old, seen := r.best[s]; !seen || way.beats(old) {
			r.best[s] = way
			queue = append(queue, s)
		}
	}
	for _, start := range m.starts() {
		offer(start.to, reach{cost: start.price})
	}
	for ; len(queue) > 0; queue = queue[1:] {
		s := queue[0]
		way := r.best[s]
		if m.mayEnd(s) && way.beats(r.answer) {
			r.answer = way
		}
		for _, next := range m.movesFrom(s, way.cost) {
			offer(next.to, way.after(next))
		}
	}
	return r
}

func (r *routes) exists() bool { return r.answer.cost < math.MaxInt && r.answer.cost <= r.budget() }

// leastCosts has the cost of each cell that a route reaches, in any state.
func (r *routes) leastCosts() map[solver.Cell]int {
	least := map[solver.Cell]int{}
	for s, way := range r.best {
		if old, seen := least[s.Cell]; !seen || way.cost < old {
			least[s.Cell] = way.cost
		}
	}
	return least
}

func (r *routes) endsBestRoute(s state) bool { return r.mayEnd(s) && r.best[s] == r.answer }

func (r *routes) onBestRoute(s state) bool {
	leads, known := r.leads[s]
	if !known {
		leads = r.endsBestRoute(s) || len(r.onward(s)) > 0
		r.leads[s] = leads
	}
	return leads
}

// onward lists the states to which best routes go from this one.
func (r *routes) onward(s state) (states []state) {
	way := r.best[s]
	for _, next := range r.movesFrom(s, way.cost) {
		if r.best[next.to] == way.after(next) && r.onBestRoute(next.to) {
			states = append(states, next.to)
		}
	}
	return states
}
