package search

import (
	"slices"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// Walked is a route as far as the rules allow it.
type Walked struct {
	// Spent holds the running total at each cell that was accepted.
	Spent []int64
	// States holds the state in each of those cells.
	States []puzzle.State
	// Refused says why the cell after those was not. It is zero if all were.
	Refused puzzle.Text
	// AtGoal is true if the last cell accepted is a goal, which ends a route.
	AtGoal bool
	// Next lists the cells allowed after the last one accepted.
	Next []puzzle.Cell
}

// Walk checks a route against the rules. No two moves out of a state end in one
// cell, so a route's cells can be read in only one way.
func Walk(b *puzzle.Board, route []puzzle.Cell) (w Walked) {
	rules := puzzle.LogicOf(b.Puzzle).Rules(b)
	options := slices.Clone(rules.Starts())
	var (
		state puzzle.State
		spent int64
	)
	for _, c := range route {
		i := slices.IndexFunc(options, func(m puzzle.Move) bool { return m.To.Cell == c })
		if i < 0 {
			w.Refused = whyNoMove(b, w, c)
			break
		}
		if options[i].Refused != puzzle.Allowed {
			w.Refused = rules.Describe(state, spent, options[i])
			break
		}
		state, spent = options[i].To, spent+options[i].Cost
		w.Spent, w.States = append(w.Spent, spent), append(w.States, state)
		options = options[:0]
		w.AtGoal = rules.Goal(state)
		if !w.AtGoal {
			options = rules.Moves(state, spent, options)
		}
	}
	for _, m := range options {
		if m.Refused == puzzle.Allowed {
			w.Next = append(w.Next, m.To.Cell)
		}
	}
	return w
}

// whyNoMove explains why the rules do not even list a move to c.
func whyNoMove(b *puzzle.Board, w Walked, c puzzle.Cell) puzzle.Text {
	p := b.Puzzle
	switch {
	case w.AtGoal:
		return text("the route has already reached the goal", "이미 도착했습니다")
	case !b.Contains(c):
		return text("%s is off the board", "%s 칸은 보드 밖에 있습니다").With(place(p, c))
	case len(w.Spent) > 0:
		return text("no single move leads to %s", "한 번의 이동으로는 %s 칸에 갈 수 없습니다").With(place(p, c))
	case p.From == "" && c != b.Start:
		return text("a route begins at the start, %s", "경로는 출발점인 %s 칸에서 시작해야 합니다").With(place(p, b.Start))
	case p.From == "top" && c.Row > 0:
		return text("a route begins in the top row", "경로는 맨 윗줄에서 시작해야 합니다")
	case p.From == "bottom" && c.Row < b.Rows-1:
		return text("a route begins in the bottom row", "경로는 맨 아랫줄에서 시작해야 합니다")
	case p.From == "left" && c.Col > 0:
		return text("a route begins in the leftmost column", "경로는 맨 왼쪽 열에서 시작해야 합니다")
	case p.From == "right" && c.Col < b.Cols-1:
		return text("a route begins in the rightmost column", "경로는 맨 오른쪽 열에서 시작해야 합니다")
	}
	return text("a route cannot begin at %s", "%s 칸에서는 출발할 수 없습니다").With(place(p, c))
}
