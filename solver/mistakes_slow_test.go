//go:build slow

package solver_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/pathpad/pathpad/solver"
	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

func TestSmallestExamplesByExhaustiveSearch(t *testing.T) {
	eachMistake(t, func(t *testing.T, p *solver.Puzzle, m solver.Mistake) {
		if !m.Smallest {
			return
		}
		trial, cells := trialOf(t, p, false, 1), len(m.Example().Cells)
		for rows := 1; rows < cells; rows++ {
			for cols := 1; rows*cols < cells; cols++ {
				b, _ := solver.NewBoard(p, rows, cols)
				if !trial.Allows(b) {
					continue // the judge has no board of this size
				}
				if p.MaxCell != 1 || len(b.Cells) > 16 {
					t.Fatalf("there are too many %d×%d boards to try them all", rows, cols)
				}
				for walls := range 1 << len(b.Cells) {
					for i := range b.Cells {
						b.Cells[i] = uint16(walls >> i & 1)
					}
					if trial.Allows(b) && m.Run(b).Output != rightAnswer(t, b) {
						t.Fatalf("it also fails on the smaller board %v", b.Cells)
					}
				}
			}
		}
	})
}

// anyBoard is valid, but mostly far outside the judge's limits.
func anyBoard(p *solver.Puzzle, rng *rand.Rand) *solver.Board {
	for {
		b, _ := solver.NewBoard(p, 1+rng.IntN(7), 1+rng.IntN(7))
		for i := range b.Cells {
			b.Cells[i] = uint16(min(p.MaxCell, []int{0, 0, 0, 0, rng.IntN(6), p.MaxCell}[rng.IntN(6)]))
		}
		for i, param := range p.Params {
			b.Params[i] = []int{param.Min, param.Min + rng.IntN(9), param.Default, param.Max}[rng.IntN(4)]
		}
		if p.Markers {
			b.Start = solver.Cell{Row: rng.IntN(b.Rows), Col: rng.IntN(b.Cols)}
			b.Goal = solver.Cell{Row: rng.IntN(b.Rows), Col: rng.IntN(b.Cols)}
		}
		if b.Check() == nil {
			return b
		}
	}
}

func TestMistakesRunOnAnyBoard(t *testing.T) {
	eachMistake(t, func(t *testing.T, p *solver.Puzzle, m solver.Mistake) {
		rng := rand.New(rand.NewPCG(1, 2))
		for range 1500 {
			b := anyBoard(p, rng)
			before := b.Clone()
			w := m.Run(b)
			if !b.Equal(before) {
				t.Fatalf("it changed %+v", before)
			}
			if fails := w.Output != rightAnswer(t, b); fails != wellWorded(w.Note) || fails != (w.Astray != nil) {
				t.Fatalf("on %v %v %v %v, %d wide, it explains itself as %+v", b.Cells, b.Params, b.Start, b.Goal, b.Cols, w)
			}
			if w.Astray != nil && !b.Contains(*w.Astray) || slices.ContainsFunc(w.Route, func(c solver.Cell) bool { return !b.Contains(c) }) {
				t.Fatalf("%+v leaves the board", w)
			}
		}
	})
}

func TestMistakesEndOnALargeBoard(t *testing.T) {
	eachMistake(t, func(t *testing.T, p *solver.Puzzle, m solver.Mistake) {
		for _, rows := range []int{30, 200} {
			b, _ := solver.NewBoard(p, rows, solver.MaxSide)
			for i, param := range p.Params {
				b.Params[i] = param.Max
			}
			if w := m.Run(b); w.Slow == (w.Output != "") || w.Slow && !wellWorded(w.Note) {
				t.Errorf("on %d rows, Slow is %v and Output %q", rows, w.Slow, w.Output)
			}
		}
	})
}

func TestAPuzzleWithNoTrialUsesItsGenerator(t *testing.T) {
	for _, p := range solver.Puzzles() {
		bare := *p
		puzzle.LogicOf(&bare).TestBoards = nil
		trial := trialOf(t, &bare, false, 1)
		if want := min(100, trialOf(t, p, false, 1).MaxSide()); trial.MaxSide() != want {
			t.Errorf("%s: the longest side is %d, want %d", p.ID, trial.MaxSide(), want)
		}
		if side := trial.MaxSide(); trial.Random(side) == nil || len(trial.Extremes(side)) == 0 {
			t.Errorf("%s: no boards of side %d", p.ID, side)
		}
	}
}
