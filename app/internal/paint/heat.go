package paint

import (
	"math"
	"slices"

	"github.com/pathpad/pathpad/solver"
)

// heatMap colours cells by their values in a table. It runs for each sample of a
// large board, so all that it can is worked out beforehand.
type heatMap struct {
	*frame
	cols []int
	// symbols holds the tile that each value of a cell stands for, or 0.
	symbols []byte

	shades   [64]Color
	perShade float64
	// A cost above limit has the colour tooHigh.
	limit   int64
	tooHigh Color
}

func (f *frame) newHeatMap(cols []int) *heatMap {
	h := &heatMap{frame: f, cols: cols, symbols: make([]byte, f.Board.Puzzle.MaxCell+1), tooHigh: f.beyond(f.heat)}
	for _, tile := range f.Board.Puzzle.Tiles {
		h.symbols[tile.Value] = tile.Symbol
	}
	for i := range h.shades {
		h.shades[i] = f.heat.at(float64(i) / float64(len(h.shades)-1))
	}
	peak, limit := f.heatRange()
	h.perShade, h.limit = float64(len(h.shades)-1)/float64(max(peak, 1)), limit
	if f.Layer > 0 {
		h.limit = math.MaxInt64
	}
	return h
}

func (h *heatMap) tint(line []byte, row int) {
	cells := h.Board.Cells[row*h.Board.Cols:]
	for x, col := range h.cols {
		spent, status := h.least(solver.Cell{Row: row, Col: col})
		symbol, shade := h.symbols[cells[col]], h.queued
		switch {
		case status == solver.Unseen && symbol != 0:
			continue
		case status == solver.Unseen:
			shade = h.cell
		case status == solver.Settled && spent > h.limit:
			shade = h.tooHigh
		case status == solver.Settled:
			shade = h.shades[min(int(float64(spent)*h.perShade), len(h.shades)-1)]
		}
		if symbol == '#' {
			shade = shade.mix(h.wall, 96) // still a wall, but with room for its value
		}
		putColor(line[4*x:], shade)
	}
}

// heatRange returns the cost that gets the strongest heat, and the limit above
// which a cost is beyond the scale. It looks at a sample of the cells.
func (s *Scene) heatRange() (peak, limit int64) {
	const mostSamples = 256
	cells, most := len(s.Board.Cells), s.Values.MaxSpent()
	samples := min(cells, mostSamples)
	var costs []int64
	for i := range samples {
		if cells > samples { // the golden ratio keeps in step with no board's width
			_, share := math.Modf(float64(i) * math.Phi)
			i = int(share * float64(cells))
		}
		spent, status := s.Values.Least(solver.Cell{Row: i / s.Board.Cols, Col: i % s.Board.Cols}, solver.Finished)
		if status != solver.Unseen {
			costs = append(costs, spent)
		}
	}
	if len(costs) <= samples/8 { // too few to tell what is usual
		return most, most
	}
	slices.Sort(costs)
	usual, limit := usualValues(slices.Compact(costs))
	if most <= limit {
		return most, most
	}
	return slices.Max(usual), limit
}
