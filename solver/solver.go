// Package solver reads, writes, solves and explains grid route puzzles: the
// race track, the moon trip, the stamina maze, and their whole family, under any
// mix of rule words.
//
// Every function may be called from several goroutines at once, as long as no
// board changes during a call that was given it.
package solver

import "github.com/pathpad/pathpad/solver/internal/puzzle"

// NewBoard returns a blank board with the puzzle's default parameters, and any
// markers in opposite corners. Rows and cols must be 1 to MaxSide.
func NewBoard(p *Puzzle, rows, cols int) (*Board, error) {
	if err := puzzle.CheckSize(rows, cols); err != nil {
		return nil, err
	}
	return puzzle.NewBoard(p, rows, cols), nil
}

// Solve returns a board's answer, one best route and its breakdown, in time
// and memory linear in the cells. It refuses a board that fails Board.Check.
func Solve(b *Board) (Solution, error) {
	if err := b.Check(); err != nil {
		return Solution{}, err
	}
	return puzzle.LogicOf(b.Puzzle).Solve(b), nil
}

// Answer returns the judge's output alone, which is quicker than Solve.
func Answer(b *Board) (string, error) {
	if err := b.Check(); err != nil {
		return "", err
	}
	return puzzle.LogicOf(b.Puzzle).Answer(b), nil
}

// Limits lists the original judge's limits that a board breaks, given what
// Solve returned for it. Pathpad solves such boards all the same.
func Limits(b *Board, s Solution) []Text { return puzzle.LogicOf(b.Puzzle).Limits(b, s) }
