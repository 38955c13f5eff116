package grid

import "github.com/pathpad/pathpad/solver/internal/puzzle"

var headNames = map[string]string{
	"R": "rows", "C": "cols", "N": "side",
	"SR": "start_row", "SC": "start_col", "GR": "goal_row", "GC": "goal_col",
}

// Outline describes the input of a puzzle that has this format.
func (f Format) Outline(p *puzzle.Puzzle) puzzle.Outline {
	head := ParseHead(f.Head)
	for _, line := range head {
		for i, letter := range line {
			line[i] = headNames[letter]
			if letter == "K" {
				line[i] = p.Params[0].ID
			}
		}
	}
	return puzzle.Outline{
		Counted: f.Cases == Counted, EndsWithZero: f.Cases == UntilZero, Tagged: f.Layout == Tagged,
		Head: head, Cells: f.cellLayout(p),
	}
}

func (f Format) cellLayout(p *puzzle.Puzzle) puzzle.CellLayout {
	switch {
	case f.IsList(), f.Layout == NoCells:
		return ""
	case f.Layout == Spaced, f.Layout == Tagged && p.Look != puzzle.Walls:
		return puzzle.SpacedNumbers
	case f.Alphabet(p).AllDigits():
		return puzzle.PackedDigits
	}
	return puzzle.PackedSymbols
}
