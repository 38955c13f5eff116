package mistakes

import (
	"cmp"
	"slices"

	"github.com/pathpad/pathpad/solver/internal/grid"
	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// fault is where a code goes astray, and what happens there.
type fault struct {
	cell puzzle.Cell
	note puzzle.Text
}

// Explain adds the code's own route, and the first place where that breaks the
// rules, or else where the code loses the best one.
func (c *code) Explain(b *puzzle.Board, earlier []*puzzle.Board, best puzzle.Solution) puzzle.Wrong {
	w, s := c.follow(b, earlier, mostArrivals)
	switch {
	case s != nil && s.flooded != none:
		w.Astray = new(s.stateAt(s.arrivals[s.flooded].place).Cell)
		w.Note = c.note.With(s.copies[s.flooded])
		return w
	case w.Slow:
		return w
	}
	var found *fault
	if s != nil {
		w.Route = s.routeOn(b)
		found = s.compare(b, best)
	}
	if found == nil {
		found = &fault{cell: someGoal(b, w.Route)}
	}
	w.Astray, w.Note = &found.cell, cmp.Or(c.note, found.note)
	return w
}

// routeOn is the route in the cells of the true board, which the code may have cut into other rows.
func (s *search) routeOn(b *puzzle.Board) []puzzle.Cell {
	route, held := s.route(), s.rules.Board
	if len(held.Cells) == len(b.Cells) {
		for i, c := range route {
			route[i] = puzzle.CellAt(b, held.Index(c))
		}
	}
	return route
}

// someGoal is the cell to point at where the fault lies in no move.
func someGoal(b *puzzle.Board, route []puzzle.Cell) puzzle.Cell {
	if len(route) > 0 {
		return route[len(route)-1]
	}
	rules := grid.RulesOf(b)
	for i := range b.Cells {
		if c := puzzle.CellAt(b, i); rules.IsGoalCell(c) {
			return c
		}
	}
	return b.Start
}

// compare finds the fault in a move, or returns nil.
func (s *search) compare(b *puzzle.Board, best puzzle.Solution) *fault {
	held := s.rules.Board
	switch {
	case held.Rows != b.Rows || held.Cols != b.Cols:
		return nil
	case !best.Found || s.end != none && s.least() < best.Cost:
		return s.cheat(grid.RulesOf(b))
	}
	return s.loss(grid.RulesOf(b), best.Route)
}

// moveInto finds the move that lands in a cell.
func moveInto(c puzzle.Cell, moves []grid.Move) (grid.Move, bool) {
	i := slices.IndexFunc(moves, func(m grid.Move) bool { return m.To.Cell == c })
	if i < 0 {
		return grid.Move{}, false
	}
	return moves[i], true
}

// cheat holds the code's route to the true rules, up to the first move that they refuse or price higher.
func (s *search) cheat(rules *grid.Rules) *fault {
	var steps []arrival
	for i := s.end; i != none; i = s.arrivals[i].from {
		steps = append(steps, s.arrivals[i])
	}
	var at grid.Walker
	var spent, charged int64
	moves := rules.Begin()
	for i, step := range slices.Backward(steps) {
		cell, isStart := s.stateAt(step.place).Cell, i == len(steps)-1
		m, exists := moveInto(cell, moves)
		switch {
		case !exists:
			return &fault{cell, t("It moves here, and the rules have no such move.", "이 칸으로 이동하는데, 규칙에는 그런 이동이 없습니다.")}
		case m.Cost > step.cost-charged:
			return mispriced(cell, isStart, step.cost-charged, m.Cost)
		case m.Refused != puzzle.Allowed:
			return &fault{cell, t("It enters this cell against the rules: %s.", "규칙을 어기고 이 칸에 들어갑니다. %s.").With(rules.Describe(at, spent, m))}
		}
		at, spent, charged = m.To, spent+m.Cost, step.cost
		moves = rules.Next(at, spent, moves[:0])
	}
	if len(steps) == 0 {
		return nil
	}
	return &fault{at.Cell, t("It stops here, where this route may not end yet.", "아직 끝낼 수 없는데 여기서 멈춥니다.")}
}

func mispriced(cell puzzle.Cell, isStart bool, charged, price int64) *fault {
	if isStart {
		return &fault{cell, t("It charges %d for the first cell, not %d.", "출발 칸의 비용으로 %d만큼 더하는데, 실제 비용은 %d입니다.").With(charged, price)}
	}
	return &fault{cell, t("It charges %d for the move into this cell, not %d.", "이 칸으로 오는 이동에 %d만큼 더하는데, 실제 비용은 %d입니다.").With(charged, price)}
}

var stoppedEarly = t("It has stopped at the goal by another way before it follows the best route here.", "최적 경로를 따라 여기까지 오기 전에 다른 길로 도착점에 닿아 탐색을 끝냅니다.")

// loss follows the best route as the code would, up to the first move that it refuses, prices higher or drops.
func (s *search) loss(rules *grid.Rules, best []puzzle.Cell) *fault {
	followed := s.followed()
	var spent, charged int64
	var last grid.Walker
	trueMoves, ownMoves := rules.Begin(), s.rules.Begin()
	for i, cell := range best {
		right, _ := moveInto(cell, trueMoves)
		own, exists := moveInto(cell, ownMoves)
		spent, charged = spent+right.Cost, charged+own.Cost
		switch {
		case !exists:
			return &fault{cell, t("The best route comes here by a move that this code never tries.", "최적 경로는 이 칸으로 오는데, 이 코드는 그 이동을 시도하지 않습니다.")}
		case own.Refused != puzzle.Allowed:
			return &fault{cell, t("The best route enters this cell, and this code refuses to.", "최적 경로는 이 칸에 들어가는데, 이 코드는 들어갈 수 없다고 판단합니다.")}
		case own.Cost > right.Cost:
			return mispriced(cell, i == 0, own.Cost, right.Cost)
		}
		if kept := followed.at(s.placeOf(own.To)); kept == none || s.arrivals[kept].cost > charged {
			return &fault{cell, s.whyDropped(own.To, charged)}
		}
		last = own.To
		trueMoves = rules.Next(right.To, spent, trueMoves[:0])
		ownMoves = s.movesFrom(own.To, charged, ownMoves[:0])
	}
	if s.endsWith(last, len(best) == 1) {
		return &fault{last.Cell, stoppedEarly}
	}
	return &fault{last.Cell, t("The best route ends here, and this code does not take it for an arrival.", "최적 경로는 여기서 끝나는데, 이 코드는 도착으로 치지 않습니다.")}
}

// followed has the cheapest arrival in each state, of those that the search did not pass over.
func (s *search) followed() table {
	cheapest := newTable(len(s.rules.Board.Cells) * s.width)
	for i, a := range s.arrivals {
		holder := s.marks.at(s.entryOf(s.walkerOf(int32(i))))
		passedOver := s.marking == onLeaving && holder != int32(i)
		if s.waiting.kind == heap && holder != none {
			passedOver = passedOver || s.arrivals[holder].cost < a.cost
		}
		known := cheapest.at(a.place)
		if !passedOver && (known == none || a.cost < s.arrivals[known].cost) {
			cheapest.set(a.place, int32(i))
		}
	}
	return cheapest
}

// whyDropped says what kept the search from going on with a walker.
func (s *search) whyDropped(w grid.Walker, cost int64) puzzle.Text {
	holder := s.marks.at(s.entryOf(w))
	if holder == none {
		return stoppedEarly
	}
	rival := s.arrivals[holder]
	lane, rivalLane := s.lanes.Of(w), s.stateAt(rival.place).Lane
	if lane == rivalLane {
		return t("The best route gets here for %d and is dropped, as another got here first, for %d.",
			"최적 경로는 여기까지 비용이 %d인데, 먼저 도착한 경로(비용 %d) 때문에 버려집니다.").With(cost, rival.cost)
	}
	return t("The best route gets here for %d (%s) and is dropped, as another gets here for %d (%s).",
		"최적 경로는 여기까지 비용이 %d(%s)인데, 비용이 %d(%s)인 다른 경로 때문에 버려집니다.").
		With(cost, s.lanes.At(lane).Name, rival.cost, s.lanes.At(rivalLane).Name)
}
