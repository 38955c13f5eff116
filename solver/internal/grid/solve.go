package grid

import (
	"math/bits"
	"slices"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// Least returns the least cost of a route under some rules, or -1.
func Least(r *Rules) int64 {
	e := newEngine(r, false)
	defer e.release()
	return e.run()
}

// Solve returns all of a solution but its Answer, which the judge words. Its route
// has the fewest moves among the cheapest.
func Solve(r *Rules) puzzle.Solution {
	e := newEngine(r, true)
	defer e.release()
	cost := e.run()
	if cost < 0 {
		return e.noRoute()
	}
	s := puzzle.Solution{Found: true, Cost: cost, Route: e.trail.route(r.MaxRun > 0 && r.Gait == Walking)}
	s.Figures, s.Summary = r.tally(s.Route).breakdown(r, cost)
	return s
}

func (e *engine) noRoute() puzzle.Solution {
	r, steps := e.rules, e.rules.Steps()
	s := puzzle.Solution{Reached: slices.Clone(e.reached)}
	var count int64
	for cell, reached := range e.reached {
		if reached {
			count++
			continue
		}
		for refused := e.refused[cell]; refused != 0; refused &= refused - 1 {
			to := puzzle.CellAt(r.Board, cell)
			s.Blocked = append(s.Blocked, [2]puzzle.Cell{puzzle.Sub(to, steps[bits.TrailingZeros16(refused)]), to})
		}
	}
	s.Figures, s.Summary = []puzzle.Figure{puzzle.ReachedFigure(count)}, r.whyNoRoute(s.Reached, count)
	return s
}

// FrameStates is the most cells times lanes that WebAssembly solves within a frame.
func FrameStates(Words) int { return 300_000 }
