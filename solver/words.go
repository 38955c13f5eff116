package solver

import (
	"github.com/pathpad/pathpad/solver/internal/grid"
	"github.com/pathpad/pathpad/solver/internal/problems"
)

// Words spells the rules of a board that passes Board.Check, as the rule words
// that differ from their defaults and the cells of its markers, counted from 0:
// "start=0:0 goal=2:3 step=100 turn=500".
func Words(b *Board) string { return grid.SetupOf(b).String() }

// WithWords returns a copy of a board under custom rules: its own, changed by
// words such as "breaks=2 turn=0". A change between tiles and numbers keeps only
// the walls. It refuses an unknown word, a value out of range and a mix that has
// no meaning, with an *Error that says why.
func WithWords(b *Board, words string) (*Board, error) {
	if err := b.Check(); err != nil {
		return nil, err
	}
	return problems.Rewrite(b, words)
}
