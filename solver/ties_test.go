package solver_test

import (
	"runtime"
	"testing"

	"github.com/pathpad/pathpad/solver"
)

// A table takes 16 bytes for each lane of each cell, and `solve --json` has no room for one.
func TestCountingTiesNeedsNoTable(t *testing.T) {
	const side = 300
	for id, bytesPerCell := range map[string]uint64{"moon": 1, "race": 20, "stamina": 2, "break-wall": 2} {
		b, err := solver.Generate(solver.Lookup(id), side, side, solver.Scatter, 1)
		if err != nil {
			t.Fatal(err)
		}
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		ties, err := solver.CountTies(b)
		runtime.ReadMemStats(&after)
		if used := after.TotalAlloc - before.TotalAlloc; used > bytesPerCell*side*side {
			t.Errorf("%s: counting allocates %d bytes for %d cells", id, used, side*side)
		}
		table, _ := solver.Explain(b, nil)
		table.Advance(0)
		if err != nil || ties != table.TiesText() {
			t.Errorf("%s: %s ties (%v), and the table has %s", id, ties, err, table.TiesText())
		}
	}
}

func TestCountingTiesStopsAtTheLimit(t *testing.T) {
	for _, id := range []string{"moon", "maze"} {
		b, _ := solver.NewBoard(solver.Lookup(id), 70, 70)
		if ties, _ := solver.CountTies(b); ties != "more than 1000000000000000000" {
			t.Errorf("a blank %s board has %s ties", id, ties)
		}
	}
}
