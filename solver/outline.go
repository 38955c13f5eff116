package solver

import (
	"slices"
	"strings"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// Outline describes a judge's input to those who write its reader: whether cases
// are Counted or the input EndsWithZero, whether it is Tagged with rule words, the
// names of the numbers on each line of a case's Head, the Origin of its rows and
// columns, and the output for NoRoute. Its Cells are a line a row of packed
// "digits", packed "symbols" or spaced "numbers"; or "listed", a line each of
// row, column and value; or "" where there are none.
type Outline = puzzle.Outline

// OutlineOf returns the outline of a puzzle's input. Where the judge calls a
// function, it has only NoRoute.
func OutlineOf(p *Puzzle) Outline {
	outline := puzzle.LogicOf(p).Outline
	outline.Head = slices.Clone(outline.Head)
	for i, line := range outline.Head {
		outline.Head[i] = slices.Clone(line)
	}
	outline.NoRoute = strings.TrimPrefix(puzzle.Output(p, -1), p.InCase("", 1))
	return outline
}
