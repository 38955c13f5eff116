package paint

import (
	"math"
	"slices"

	"github.com/pathpad/pathpad/solver"
)

// leastPeak keeps a board of small numbers from being shaded like a steep one.
const leastPeak = 9

// usualValues drops from some distinct, sorted values those far above the rest,
// such as a 9999 that stands for a wall. Any above limit is of that kind.
func usualValues(values []int64) (usual []int64, limit int64) {
	const farAbove = 4
	upperQuartile := values[(len(values)-1)*3/4]
	limit = farAbove * max(upperQuartile, leastPeak)
	end, _ := slices.BinarySearch(values, limit+1)
	return values[:end], limit
}

// beyond is the colour of the values that lie far past a scale's end.
func (t *theme) beyond(s scale) Color { return s.at(1).mix(t.danger, 56) }

// Peak finds a board's Scene.Peak, in time linear in its cells.
func Peak(b *solver.Board) int {
	if b.Puzzle.Look == solver.Walls {
		return 1
	}
	values := valuesOn(b)
	if len(values) == 0 {
		return leastPeak
	}
	usual, _ := usualValues(values)
	return max(int(slices.Max(usual)), leastPeak)
}

// valuesOn lists the numbers that a board holds, each once, in order.
func valuesOn(b *solver.Board) (values []int64) {
	var held [math.MaxUint16 + 1]bool
	cells := b.Cells
	// Eight at a time: in Go's WebAssembly a loop's jump costs more than its work.
	for ; len(cells) >= 8; cells = cells[8:] {
		held[cells[0]], held[cells[1]], held[cells[2]], held[cells[3]] = true, true, true, true
		held[cells[4]], held[cells[5]], held[cells[6]], held[cells[7]] = true, true, true, true
	}
	for _, value := range cells {
		held[value] = true
	}
	for _, tile := range b.Puzzle.Tiles {
		held[tile.Value] = false
	}
	for value, isHeld := range held[:b.Puzzle.MaxCell+1] {
		if isHeld {
			values = append(values, int64(value))
		}
	}
	return values
}
