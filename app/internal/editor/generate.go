package editor

import (
	"slices"

	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/app/internal/rules"
	"github.com/pathpad/pathpad/solver"
)

const (
	// Making a random board can take as long as solving it so many times.
	solvesPerBoard = 8
	// generatedAtOnce bounds the cells for puzzles that are much quicker to solve than to make.
	generatedAtOnce = 10_000
)

// outlineOf is a board's puzzle and size, without its cells.
func outlineOf(b *solver.Board) *solver.Board {
	return &solver.Board{Puzzle: b.Puzzle, Rows: b.Rows, Cols: b.Cols}
}

// Generate opens a random board of the same size.
func Generate(style solver.Style, seed uint64) Action {
	return All((*Editor).pause, func(e *Editor) error {
		isQuick := within(e.Board, min(e.Board.Puzzle.FrameCells/solvesPerBoard, generatedAtOnce))
		return e.ask(awaited{
			Errand: Errand{Kind: generateErrand, Board: outlineOf(e.Board), Choice: int(style), Seed: seed},
			doing:  t("Making a board…", "보드를 만드는 중…"),
			use:    openGenerated,
		}, isQuick)
	})
}

func openGenerated(found Finding) Action {
	return func(e *Editor) error {
		b := found.Board
		if rules.ParamOf(b.Puzzle, "budget") < 0 {
			b.Params = slices.Clone(e.Board.Params) // a budget belongs to its terrain; prices do not
		}
		return Load(b, Generated)(e)
	}
}

// NewChallenge makes a board of some difficulty, and starts play on it.
func NewChallenge(level int, seed uint64) Action {
	return func(e *Editor) error {
		const isQuick = false // a challenge is the best of many boards
		return e.ask(awaited{
			Errand: Errand{Kind: challengeErrand, Board: outlineOf(e.Board), Choice: level, Seed: seed},
			doing:  t("Making a challenge…", "도전 문제를 만드는 중…"),
			use:    openChallenge,
		}, isQuick)
	}
}

func openChallenge(found Finding) Action {
	return Open(Source{State: link.State{Board: found.Board, Play: true}, Origin: Challenge})
}
