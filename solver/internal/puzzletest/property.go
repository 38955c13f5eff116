package puzzletest

import (
	"flag"
	"testing"

	"pgregory.net/rapid"

	"github.com/pathpad/pathpad/solver"
)

// checkProperty runs a property on the same cases each time, unless -rapid.seed
// or RAPID_SEED asks for others.
func checkProperty(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" {
		if err := seed.Set("1"); err != nil {
			t.Fatal(err)
		}
	}
	rapid.Check(t, property)
}

// smallBoards draws valid boards of up to so many cells a side, cell by cell so
// that a failure shrinks. Most are outside the judge's limits.
func smallBoards(p *solver.Puzzle, side int) *rapid.Generator[*solver.Board] {
	return rapid.Custom(func(t *rapid.T) *solver.Board {
		// Rapid leans to small numbers, and little happens on a tiny board.
		rows, cols := side-rapid.IntRange(0, side-1).Draw(t, "rows"), side-rapid.IntRange(0, side-1).Draw(t, "cols")
		b, err := solver.NewBoard(p, rows, cols)
		if err != nil {
			t.Fatal(err)
		}
		highest := min(p.MaxCell, rapid.SampledFrom([]int{9, 3, 20, 600}).Draw(t, "highest"))
		value := rapid.OneOf(rapid.Just(0), rapid.IntRange(0, highest), rapid.IntRange(0, highest))
		for i := range b.Cells {
			b.Cells[i] = uint16(value.Draw(t, "cell"))
		}
		for i, param := range p.Params {
			near := rapid.IntRange(param.Min, min(param.Max, param.Min+rows+cols))
			b.Params[i] = rapid.OneOf(near, rapid.Just(param.Default)).Draw(t, param.ID)
		}
		if p.Markers {
			b.Start = cellsOf(b)[rapid.IntRange(0, len(b.Cells)-1).Draw(t, "start")]
			b.Goal = cellsOf(b)[len(b.Cells)-1-rapid.IntRange(0, len(b.Cells)-1).Draw(t, "goal")]
		}
		if p.Markers && p.Look == solver.Walls {
			b.Cells[b.Index(b.Start)], b.Cells[b.Index(b.Goal)] = 0, 0
		}
		return b
	})
}
