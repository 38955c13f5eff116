package solver

import (
	"math/rand/v2"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// Style is a kind of random board.
type Style int

// The styles of a random board.
const (
	Scatter Style = iota
	Maze
)

// Generate returns a random board with fitting parameters. It has a route
// wherever its size allows one, and keeps to the judge's limits if its size
// does. It refuses a size at which the rules have too many states. The board for
// a seed may change from one release to the next.
func Generate(p *Puzzle, rows, cols int, style Style, seed uint64) (*Board, error) {
	b, err := NewBoard(p, rows, cols)
	if err != nil {
		return nil, err
	}
	if err := b.Check(); err != nil {
		return nil, err
	}
	switch style {
	case Scatter:
		puzzle.LogicOf(p).Scatter(b, seeded(seed))
	case Maze:
		puzzle.LogicOf(p).Maze(b, seeded(seed))
	default:
		return nil, &Error{Cause: puzzle.T("there is no board style %d", "%d번 보드 모양은 없습니다").With(int(style))}
	}
	return b, nil
}

// Challenge returns a small random board on which the obvious route is not the
// best. Levels run from 0, the easiest, to 2; any other counts as the nearest.
// In a Budget puzzle, some challenges have no route.
func Challenge(p *Puzzle, level int, seed uint64) *Board {
	return puzzle.LogicOf(p).Challenge(min(max(level, 0), 2), seeded(seed))
}

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0x9e3779b97f4a7c15)) }
