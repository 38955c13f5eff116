package solver

import (
	"slices"

	"github.com/pathpad/pathpad/solver/internal/moon"
	"github.com/pathpad/pathpad/solver/internal/race"
	"github.com/pathpad/pathpad/solver/internal/stamina"
)

// puzzles is the only place outside a puzzle's package that names it.
var puzzles = []*Puzzle{
	race.Puzzle,
	moon.Puzzle,
	stamina.Puzzle,
}

// Puzzles lists the puzzles in the order of the page's tabs.
func Puzzles() []*Puzzle { return slices.Clone(puzzles) }

// Lookup returns the puzzle with the given ID, or nil.
func Lookup(id string) *Puzzle {
	for _, p := range puzzles {
		if p.ID == id {
			return p
		}
	}
	return nil
}
