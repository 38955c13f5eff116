package hunt

import (
	"slices"

	"github.com/pathpad/pathpad/solver"
)

// minimiser drops cases, lines and values for as long as an input still fails,
// be that in the program or in a variant.
type minimiser struct {
	trial trial
	// square is true where the judge allows only square boards.
	square bool
	fails  func(input) bool
	goOn   func() bool
}

func newMinimiser(f *finder, fails func(input) bool, goOn func() bool) minimiser {
	return minimiser{trial: f.trial, square: wantsSquares(f.puzzle), fails: fails, goOn: goOn}
}

// wantsSquares reports whether an oblong breaks a limit that a square does not.
// Both may break others, such as by lacking a tile.
func wantsSquares(p *solver.Puzzle) bool {
	broken := func(rows, cols int) int {
		b, _ := solver.NewBoard(p, rows, cols) // fails only on a size out of range
		return len(solver.Limits(b, solver.Solution{Found: true}))
	}
	return broken(5, 6) > broken(5, 5)
}

func (m minimiser) minimise(in input) input {
	passes := []func(*solver.Board) []edit{
		paramLowerings,
		func(b *solver.Board) []edit { return refitted(b, cuts(b, m.square)) },
		func(b *solver.Board) []edit { return refitted(b, lowerings(b)) },
	}
	for {
		before := in
		in = m.fewerCases(in)
		for _, pass := range passes {
			for i := range in {
				in = m.applyEdits(in, i, pass)
			}
		}
		if !smaller(in, before) {
			return in
		}
	}
}

// fewerCases drops runs of cases, the longest first.
func (m minimiser) fewerCases(in input) input {
	for size := len(in) / 2; size > 0; size /= 2 {
		for from := 0; from+size <= len(in) && size < len(in); {
			if rest := slices.Concat(in[:from], in[from+size:]); m.fails(rest) {
				in = rest
			} else {
				from += size
			}
		}
	}
	return in
}

// applyEdits goes once through the edits for case i. After one that works it
// stays at that place in the new list, as the bolder ones have just failed.
func (m minimiser) applyEdits(in input, i int, list func(*solver.Board) []edit) input {
	edits := list(in[i])
	for n := 0; n < len(edits) && m.goOn(); {
		next := slices.Clone(in)
		next[i] = edits[n]()
		if smaller(next, in) && m.trial.Allows(next[i]) && m.fails(next) {
			in, edits = next, list(next[i])
		} else {
			n++
		}
	}
	return in
}
