package link

import (
	"slices"

	"github.com/pathpad/pathpad/solver"
)

const maxAttempt = solver.MaxSide * solver.MaxSide

// writeAttempt writes a route as its first cell and a step for each move, or,
// if it ever jumps, as a list of cells.
func writeAttempt(w *writer, b *solver.Board, route []solver.Cell) {
	stepTo := func(i int) int {
		return slices.Index(b.Puzzle.Steps, solver.Cell{Row: route[i].Row - route[i-1].Row, Col: route[i].Col - route[i-1].Col})
	}
	jumps := false
	for i := 1; i < len(route) && !jumps; i++ {
		jumps = stepTo(i) < 0
	}
	w.number(len(route) - 1)
	w.flag(jumps)
	for i, c := range route {
		if i == 0 || jumps {
			w.cell(b, c)
		} else {
			w.choice(stepTo(i), len(b.Puzzle.Steps))
		}
	}
}

// readAttempt grows the route as it reads, and so never trusts the announced length.
func readAttempt(r *reader, b *solver.Board) []solver.Cell {
	moves := r.number(maxAttempt - 1)
	jumps := r.flag()
	at := r.cell(b)
	route := []solver.Cell{at}
	for len(route) <= moves && r.err == nil {
		if jumps {
			at = r.cell(b)
		} else {
			step := b.Puzzle.Steps[r.choice(len(b.Puzzle.Steps))]
			at = solver.Cell{Row: at.Row + step.Row, Col: at.Col + step.Col}
		}
		if !b.Contains(at) {
			r.fail(errMalformed)
		}
		route = append(route, at)
	}
	return route
}
