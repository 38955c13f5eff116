package generate

import (
	"github.com/pathpad/pathpad/solver/internal/grid"
	"github.com/pathpad/pathpad/solver/internal/puzzle"
	"github.com/pathpad/pathpad/solver/internal/terrain"
)

// allowedNumbers is all that the judge's cells may hold, short of a wall.
func (d *draft) allowedNumbers() grid.Range {
	if limit := d.problem.Limits.Numbers; limit != (grid.Range{}) {
		return limit
	}
	return grid.Range{Max: min(d.Puzzle.MaxCell, puzzle.MaxNumber)}
}

// usualNumbers are costs that add up in the head, or heights of which some are too steep.
func (d *draft) usualNumbers() grid.Range {
	const digit = 9
	allowed := d.allowedNumbers()
	switch {
	case d.words.Cells == puzzle.Walls:
		return grid.Range{}
	case d.problem.Format.Letters:
		return allowed
	case d.words.Cells == puzzle.Heights:
		allowed.Max = min(allowed.Max, allowed.Min+max(4*d.steepRise(), digit))
		return allowed
	}
	least := min(max(allowed.Min, 1), allowed.Max)
	return grid.Range{Min: least, Max: min(allowed.Max, least+digit-1)}
}

// steepRise is about the least rise that is refused.
func (d *draft) steepRise() int {
	switch d.words.Climb {
	case grid.None:
		return 1
	case grid.ByBudget:
		return min(d.words.Budget/2+1, puzzle.MaxNumber)
	}
	return d.words.Climb + 1
}

// block fills the board with what stands in a route's way, and with easy ground.
// Rows and columns count from within the rim.
func (d *draft) block(isBlocked func(row, col int) bool) {
	obstacle, ground := d.numbers.Max, d.numbers
	if d.mayHold(puzzle.Wall) && !d.cliffs {
		obstacle = int(d.words.Wall())
	}
	ground.Max = ground.Min + (ground.Max-ground.Min)/4
	puzzle.Fill(d.Board, func(row, col int) int {
		onRim := min(row, col, d.Rows-1-row, d.Cols-1-col) < d.rim
		switch {
		case onRim || isBlocked(row-d.rim, col-d.rim):
			return obstacle
		case ground.Min == ground.Max:
			return ground.Min
		}
		return d.between(ground)
	})
}

func (d *draft) scatterWalls(percent int) {
	d.block(func(_, _ int) bool { return d.chance(percent) })
}

func (d *draft) scatterNumbers(numbers grid.Range) {
	puzzle.Fill(d.Board, func(_, _ int) int { return d.between(numbers) })
}

// raiseHills makes a landscape that is rough enough to refuse some climbs.
func (d *draft) raiseHills() {
	span := d.numbers.Max - d.numbers.Min
	roughness := min(d.steepRise()+1, span)
	terrain.Hills(d.Cells, d.Cols, d.rng)
	for i, hill := range d.Cells {
		smooth := int(hill) * (span - roughness) / terrain.HillTop
		d.Cells[i] = uint16(d.numbers.Min + smooth + d.rng.IntN(roughness+1))
	}
	if d.words.Climb != grid.None {
		return
	}
	// With no limit on the climb, only walls can turn a route aside.
	for range len(d.Cells) / 3 {
		if d.mayHold(puzzle.Wall) {
			d.set(d.anyCell(), puzzle.WallAmongNumbers)
		}
	}
}

// snake parts the rows or the columns by walls of some thickness, with a gap at either end in turn.
func (d *draft) snake(upright bool, thickness int) {
	length := d.Cols - 2*d.rim
	if upright {
		length = d.Rows - 2*d.rim
	}
	d.block(func(line, along int) bool {
		if upright {
			line, along = along, line
		}
		gap := length - 1
		if line/(thickness+1)%2 == 1 {
			gap = 0
		}
		return line%(thickness+1) > 0 && along != gap
	})
}

// unbreakable is the thickness of a wall that no route gets through.
func (d *draft) unbreakable() int { return 1 + max(d.words.Breaks, 0) }
