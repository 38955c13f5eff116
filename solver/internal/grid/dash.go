package grid

import "github.com/pathpad/pathpad/solver/internal/puzzle"

// dash looks along the straight line to the goal for a route that makes no detour,
// which nothing can beat. It returns its cost, or -1. Several breaks or jumps often
// open such a way, and the band that is searched is about an eighth of the board.
func (w *wave) dash(r *Rules, keepsLevels bool) int64 {
	if r.Breaks+r.Jumps < 2 || r.From != "" || r.To != "" {
		return -1
	}
	w.reset(r)
	b := r.Board
	way := puzzle.Sub(b.Goal, b.Start)
	const squares = 32
	radius := 2 + max(way.Row, -way.Row, way.Col, -way.Col)/squares
	for i := range squares + 1 {
		centre := puzzle.Add(b.Start, puzzle.Cell{Row: way.Row * i / squares, Col: way.Col * i / squares})
		w.admit(box{
			first: puzzle.Cell{Row: max(centre.Row-radius, 0), Col: max(centre.Col-radius, 0)},
			last:  puzzle.Cell{Row: min(centre.Row+radius, b.Rows-1), Col: min(centre.Col+radius, b.Cols-1)},
		})
	}
	w.estimate.reset(r)
	fewest := w.estimate.moves(b.Start.Row, b.Start.Col, load{jumps: int16(r.Jumps)})
	return w.run(int(fewest), keepsLevels)
}
