package grid

import (
	"container/heap"
	"slices"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// Least returns the least cost of a route under some rules, or -1.
func Least(r *Rules) int64 {
	if s := Solve(r); s.Found {
		return s.Cost
	}
	return -1
}

type entry struct {
	cost, moves int64
	at, from    Walker
}
type queue []entry

func (q queue) Len() int { return len(q) }
func (q queue) Less(i, j int) bool {
	return q[i].cost < q[j].cost || q[i].cost == q[j].cost && q[i].moves < q[j].moves
}
func (q queue) Swap(i, j int) { q[i], q[j] = q[j], q[i] }
func (q *queue) Push(x any)   { *q = append(*q, x.(entry)) }
func (q *queue) Pop() any     { e := (*q)[len(*q)-1]; *q = (*q)[:len(*q)-1]; return e }

// Solve returns all of a solution but its Answer, which the judge words.
func Solve(r *Rules) puzzle.Solution {
	q, from := &queue{}, map[Walker]Walker{}
	for _, m := range r.Begin() {
		if m.Refused == puzzle.Allowed {
			heap.Push(q, entry{m.Cost, 0, m.To, m.To})
		}
	}
	reached, count := make([]bool, len(r.Board.Cells)), int64(0)
	for q.Len() > 0 {
		e := heap.Pop(q).(entry)
		if _, seen := from[e.at]; seen {
			continue
		}
		from[e.at] = e.from
		if i := r.Board.Index(e.at.Cell); !reached[i] {
			reached[i] = true
			count++
		}
		if r.Ends(e.at) {
			route := []puzzle.Cell{e.at.Cell}
			for at := e.at; from[at] != at; at = from[at] {
				route = append(route, from[at].Cell)
			}
			slices.Reverse(route)
			return puzzle.Solution{Found: true, Cost: e.cost, Route: route, Summary: t("%d moves", "이동 %d번").With(e.moves)}
		}
		for _, m := range r.Next(e.at, e.cost, nil) {
			if _, seen := from[m.To]; !seen && m.Refused == puzzle.Allowed {
				heap.Push(q, entry{e.cost + m.Cost, e.moves + 1, m.To, e.at})
			}
		}
	}
	return puzzle.Solution{Reached: reached, Figures: []puzzle.Figure{puzzle.ReachedFigure(count)}, Summary: t("No route", "경로 없음")}
}

// FrameStates is the most cells times lanes that WebAssembly solves within a frame.
func FrameStates(Words) int { return 300_000 }
