package puzzletest

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"sync"
	"testing"

	"github.com/pathpad/pathpad/solver"
)

// Run puts a puzzle through the whole suite.
func Run(t *testing.T, p *solver.Puzzle, m Model) {
	each := func(name string, boards, side int, check func(*checker)) {
		t.Run(name, func(t *testing.T) {
			r := rand.New(rand.NewPCG(1, uint64(side)))
			var table *solver.Table
			for range Count(boards) {
				c := &checker{tester: t, m: m, b: RandomBoard(p, 1+r.IntN(side), 1+r.IntN(side), r), r: r, table: table}
				check(c)
				table = c.table
			}
		})
	}
	each("answers", 1500, 4, (*checker).answer)
	each("tables", 400, 5, (*checker).values)
	each("inspection", 200, 4, (*checker).inspection)
	each("ties", 1000, 4, (*checker).ties)
	each("steps", 150, 4, (*checker).steps)
	each("long steps", 12, 11, (*checker).steps)
	each("walks", 400, 4, (*checker).walk)
	each("hints", 1000, 4, (*checker).hint)
	each("larger boards", 120, 70, (*checker).agreement)
	t.Run("refusals", func(t *testing.T) { refusals(t, p, m) })
	t.Run("explanations", func(t *testing.T) { explanations(t, p, m) })
	t.Run("examples", func(t *testing.T) {
		for _, e := range p.Examples {
			c := &checker{tester: t, m: m, b: e.Board()}
			c.worded(e.Name)
			c.agreement()
		}
	})
	t.Run("generators", func(t *testing.T) { generators(t, p, m) })
	t.Run("challenges", func(t *testing.T) { challenges(t, p, m) })
	t.Run("concurrent solves", func(t *testing.T) { concurrent(t, p) })
}

// Count is how many random cases to try: all of them, or a tenth under -short.
func Count(full int) int {
	if testing.Short() {
		return max(full/10, 1)
	}
	return full
}

// RandomBoard draws from all of Pathpad's own limits, and often from small
// values, where ties and narrow escapes are common.
func RandomBoard(p *solver.Puzzle, rows, cols int, r *rand.Rand) *solver.Board {
	b, err := solver.NewBoard(p, rows, cols)
	if err != nil {
		panic(err)
	}
	scale := []int{1, 3, 9, rows + cols, 100, 1 << 30}[r.IntN(6)]
	filled := []int{0, 15, 30, 50, 100}[r.IntN(5)]
	for i := range b.Cells {
		b.Cells[i] = 0
		if r.IntN(100) < filled {
			b.Cells[i] = uint16(1 + r.IntN(min(scale, p.MaxCell)))
		}
	}
	for i, param := range p.Params {
		near := min(param.Min+r.IntN(2*(rows+cols)), param.Max)
		b.Params[i] = []int{param.Min, param.Max, param.Default, near, near, near}[r.IntN(6)]
	}
	if p.Markers && r.IntN(3) > 0 {
		b.Start = solver.Cell{Row: r.IntN(rows), Col: r.IntN(cols)}
		b.Goal = solver.Cell{Row: r.IntN(rows), Col: r.IntN(cols)}
	}
	if p.Markers && p.Look == solver.Walls {
		b.Cells[b.Index(b.Start)], b.Cells[b.Index(b.Goal)] = 0, 0
	}
	return b
}

// tester is what a plain test and a property have in common.
type tester interface {
	Helper()
	Fatalf(format string, args ...any)
}

// checker checks one board.
type checker struct {
	tester
	m Model
	b *solver.Board
	r *rand.Rand
	// table passes from one board to the next, so that stale memory shows.
	table *solver.Table
}

func (c *checker) require(ok bool, format string, args ...any) {
	if ok {
		return
	}
	c.Helper()
	b := c.b
	c.Fatalf("%s\n%d×%d, params %v, from %v to %v, cells %v", fmt.Sprintf(format, args...),
		b.Rows, b.Cols, b.Params, b.Start, b.Goal, b.Cells[:min(len(b.Cells), 200)])
}

func (c *checker) worded(text solver.Text) {
	c.require(text.En != "" && text.Ko != "" && !strings.Contains(text.En+text.Ko, "%!"), "badly worded: %q", text)
}

// explain fills the table in small slices, from a board that changes meanwhile.
func (c *checker) explain() *solver.Table {
	edited := c.b.Clone()
	table, err := solver.Explain(edited, c.table)
	c.require(err == nil, "Explain: %v", err)
	clear(edited.Cells)
	clear(edited.Params)
	for progress := 0.0; !table.Advance(1 + len(c.b.Cells)/3); progress = table.Progress() {
		c.require(table.Progress() >= progress && table.Progress() <= 1, "progress %v after %v", table.Progress(), progress)
	}
	c.require(table.Progress() == 1, "done at progress %v", table.Progress())
	c.table = table
	return table
}

func concurrent(t *testing.T, p *solver.Puzzle) {
	var group sync.WaitGroup
	for seed := range uint64(8) {
		b := RandomBoard(p, 20+int(seed), 30, rand.New(rand.NewPCG(seed, 0)))
		want, _ := solver.Answer(b)
		group.Go(func() {
			for range 200 {
				if s, err := solver.Solve(b); err != nil || s.Answer != want {
					t.Errorf("got %q and %v, want %q", s.Answer, err, want)
					return
				}
			}
		})
	}
	group.Wait()
}
