package solver

import (
	"slices"

	"github.com/pathpad/pathpad/solver/internal/grid"
	"github.com/pathpad/pathpad/solver/internal/moon"
	"github.com/pathpad/pathpad/solver/internal/problems"
	"github.com/pathpad/pathpad/solver/internal/race"
	"github.com/pathpad/pathpad/solver/internal/stamina"
)

// puzzles is the only place outside a puzzle's package that names it.
var puzzles = []*Puzzle{
	race.Puzzle,
	moon.Puzzle,
	stamina.Puzzle,
}

// Puzzles lists the three puzzles that have tabs in the page, in their order.
func Puzzles() []*Puzzle { return slices.Clone(puzzles) }

// Problems lists every problem: Puzzles, and then the rest of their family.
func Problems() []*Puzzle { return slices.Concat(puzzles, problems.All) }

// Lookup returns the problem with the given ID, or nil. It also finds custom
// rules: "custom" has the default words, and WithWords gives any other mix its ID.
// The same ID always gives the same pointer.
func Lookup(id string) *Puzzle {
	for _, p := range Problems() {
		if p.ID == id {
			return p
		}
	}
	if words, ok := grid.FromID(id); ok {
		return problems.Custom(words)
	}
	return nil
}
