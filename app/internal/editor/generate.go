package editor

import (
	"slices"

	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/app/internal/rules"
	"github.com/pathpad/pathpad/solver"
)

// Generate opens a random board of the same size.
func Generate(style solver.Style, seed uint64) Action {
	return All((*Editor).pause, func(e *Editor) error {
		b, err := solver.Generate(e.Board.Puzzle, e.Board.Rows, e.Board.Cols, style, seed)
		if err != nil {
			return err
		}
		if rules.ParamOf(b.Puzzle, "budget") < 0 {
			b.Params = slices.Clone(e.Board.Params) // a budget belongs to its terrain; prices do not
		}
		return Load(b, Generated)(e)
	})
}

// NewChallenge makes a board of some difficulty, and starts play on it.
func NewChallenge(level int, seed uint64) Action {
	return func(e *Editor) error {
		challenge := link.State{Board: solver.Challenge(e.Board.Puzzle, level, seed), Play: true}
		return Open(Source{State: challenge, Origin: Challenge})(e)
	}
}
