package search

import "github.com/pathpad/pathpad/solver/internal/puzzle"

var text = puzzle.T

// sentence says in plain words what a step did.
func (t *Table) sentence(s Step, last bool) puzzle.Text {
	p := t.board.Puzzle
	switch {
	case len(t.starts) == 0:
		return text("No route can begin, so the queue is empty.", "출발할 수 있는 칸이 없어서 큐가 비어 있습니다.")
	case !s.HasCurrent && len(t.starts) == 1:
		return text("The search begins at %s with %s.", "%s, %s: 여기서 탐색을 시작합니다.").
			With(place(p, t.starts[0].To.Cell), t.amount(t.starts[0].Cost))
	case !s.HasCurrent:
		return text("The search begins with all %d starting cells in the queue.",
			"출발할 수 있는 %d칸을 모두 큐에 넣고 탐색을 시작합니다.").With(len(t.starts))
	}
	state, amount := t.name(s.Current), t.amount(s.Spent)
	switch {
	case !last:
		return text("Take %s with %s, %s; %s.", "%s, %s: %s 상태를 꺼내%s.").
			With(state, amount, whyNext(t.order), outcome(len(s.Improved)))
	case t.best < 0:
		return text("Take %s with %s; now the queue is empty, so there is no route.",
			"%s, %s: 이 상태를 끝으로 큐가 비었으므로 길이 없습니다.").With(state, amount)
	case t.stopsAtGoal():
		return text("Take %s with %s; it is the goal, so the search ends.",
			"%s, %s: 도착점을 꺼냈으므로 탐색을 마칩니다.").With(state, amount)
	}
	return text("Every row is done, and the best route ends at %s with %s.",
		"모든 행을 마쳤으며, 최적 경로의 끝은 %s, %s입니다.").With(place(p, t.state(t.bestGoal).Cell), t.amount(t.best))
}

func whyNext(order puzzle.Order) puzzle.Text {
	switch order {
	case puzzle.RowByRow:
		return text("the next in its row", "이 행의 다음")
	case puzzle.BreadthFirst:
		return text("the oldest in the queue", "큐에 가장 먼저 들어온")
	default:
		return text("the cheapest in the queue", "큐에서 가장 싼")
	}
}

func outcome(improved int) puzzle.Text {
	if improved == 0 {
		return text("it improves no neighbour", "지만 갱신할 이웃이 없습니다")
	}
	return text("it gives %d %s a new value", " 이웃 %[1]d곳의 값을 갱신합니다").
		With(improved, puzzle.Plural(int64(improved), "neighbour"))
}

// place names a cell as the puzzle's own problem counts.
func place(p *puzzle.Puzzle, c puzzle.Cell) puzzle.Text {
	return text("(%d, %d)", "(%d, %d)").With(c.Row+p.Origin, c.Col+p.Origin)
}

func (t *Table) name(s puzzle.State) puzzle.Text {
	p := t.board.Puzzle
	if s.Lane == puzzle.Fresh || t.lanes == 1 {
		return place(p, s.Cell)
	}
	format := text("%s %s", "%s %s")
	if t.family != nil { // its lanes have names of several parts
		format = text("%s [%s]", "%s [%s]")
	}
	return format.With(place(p, s.Cell), t.laneNames.At(s.Lane).Name)
}

func (t *Table) amount(spent int64) puzzle.Text {
	p := t.board.Puzzle
	if p.Budget {
		return text("%[2]d %[1]s", "%s %d").With(p.Measure, int64(t.board.Params[0])-spent)
	}
	return text("%s %d", "%s %d").With(p.Measure, spent)
}
