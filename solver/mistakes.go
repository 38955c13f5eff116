package solver

import (
	"slices"
	"strings"

	"github.com/pathpad/pathpad/solver/internal/beside"
	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

type (
	// Mistake is a known wrong solution: its ID, Name, Why and Cure, an Example
	// on which it fails, Run to explain it on any board, Explain to account for
	// one output, and its Variants.
	Mistake = puzzle.Mistake
	// Wrong is what a Mistake does on one board: its Output, or that it is
	// Slow, its Route, and a Note on the cell where it goes Astray.
	Wrong = puzzle.Wrong
	// Pair is a mistaken search beside the same search mended: its last step, the
	// step of their Parting, and what both hold At any step.
	Pair = beside.Pair
	// Search is one of a Pair after a step: its Code, Queue, Route and table.
	Search = beside.Search
)

// Beside records the code behind w, and the same code mended. The mistake's Explain has
// returned w for this board and these earlier cases, or its Run has, and earlier is nil.
// Sign writes a lane in a few characters. It refuses a board of more than 1,600 cells, and a
// search of more than 8,000 steps, unless being slow is the mistake: that search is cut short.
func Beside(m Mistake, b *Board, earlier []*Board, w Wrong, sign func(Lane) string) (*Pair, error) {
	return beside.New(m, b, earlier, w, sign)
}

// Mistakes lists the mistakes that people make on a puzzle.
func Mistakes(p *Puzzle) []Mistake {
	if list := puzzle.LogicOf(p).Mistakes; list != nil {
		return slices.Clone(list())
	}
	return nil
}

// Diagnose returns the mistakes that, in one of their usual variants, print
// this line for a board. There are none if the line is the right answer, or if
// the board fails Board.Check. Like Mistake.Run, it allows that the board may
// not be the first case of its input. Mistake.Explain says how each comes to
// print the line.
func Diagnose(b *Board, printed string) []Mistake {
	right, err := Answer(b)
	if err != nil || strings.TrimSpace(printed) == right {
		return nil
	}
	var found []Mistake
	for _, m := range Mistakes(b.Puzzle) {
		for _, variant := range puzzle.Affordable(m.Variants, b) {
			if w := variant(b, []*Board{b}); w.Output != right && w.Prints(printed) {
				found = append(found, m)
				break
			}
		}
	}
	return found
}
