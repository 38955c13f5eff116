package moon_test

import (
	"maps"
	"math/rand/v2"
	"testing"

	"github.com/pathpad/pathpad/solver"
	"github.com/pathpad/pathpad/solver/internal/moon"
	"github.com/pathpad/pathpad/solver/internal/puzzle"
	"github.com/pathpad/pathpad/solver/internal/puzzletest"
)

var model = puzzletest.Model{
	Goal:   func(b *solver.Board, c solver.Cell) bool { return c.Row == b.Rows-1 },
	Price:  price,
	Verify: verify,
}

func price(b *solver.Board, route []solver.Cell) (fuel int64, allowed bool) {
	for i, c := range route {
		if c.Row != i {
			return 0, false
		}
		if i > 0 {
			way := c.Col - route[i-1].Col
			repeats := i > 1 && way == route[i-1].Col-route[i-2].Col
			if way < -1 || way > 1 || repeats {
				return 0, false
			}
		}
		fuel += int64(b.At(c))
	}
	return fuel, true
}

func TestSuite(t *testing.T) { puzzletest.Run(t, moon.Puzzle, model) }

func TestLongerTripsByBruteForce(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range puzzletest.Count(150) {
		puzzletest.Check(t, model, puzzletest.RandomBoard(moon.Puzzle, 5+r.IntN(5), 1+r.IntN(19), r))
	}
}

func TestBreakdown(t *testing.T) {
	s := puzzletest.Expect(t, model, moon.Puzzle.Examples[0].Board(), 29)
	if !maps.Equal(puzzletest.Figures(s), map[string]int64{"fuel": 29, "moves": 5}) || s.Summary.En != "5 + 5 + 9 + 1 + 5 + 4" {
		t.Errorf("got %v and %q", s.Figures, s.Summary)
	}
}

func TestLimits(t *testing.T) {
	const size = "The original problem's boards have 2 to 1000 rows and columns."
	puzzletest.ExpectLimits(t, puzzle.NewBoard(moon.Puzzle, 2, 1000))
	puzzletest.ExpectLimits(t, puzzle.NewBoard(moon.Puzzle, 1001, 2), size)
	puzzletest.ExpectLimits(t, puzzle.FromRows(moon.Puzzle, [][]uint16{{1, 100, 101}}),
		size, "The original problem's fuel is 1 to 100, but row 1, column 3 holds 101.")
	puzzletest.ExpectLimits(t, puzzle.FromRows(moon.Puzzle, [][]uint16{{1, 1}, {0, 1}}),
		"The original problem's fuel is 1 to 100, but row 2, column 1 holds 0.")
}

func TestGreedLosesAChallenge(t *testing.T) {
	puzzletest.EachChallenge(moon.Puzzle, func(level int, b *solver.Board) {
		best, _ := solver.Solve(b)
		for col := range b.Cols {
			route := []solver.Cell{{Col: col}}
			for len(route) < b.Rows {
				next := solver.Walk(b, route).Next
				cheapest := next[0]
				for _, c := range next {
					if b.At(c) < b.At(cheapest) {
						cheapest = c
					}
				}
				route = append(route, cheapest)
			}
			if fuel, _ := model.Price(b, route); fuel <= best.Cost {
				t.Fatalf("level %d: greed wins from column %d on %v", level, col, b.Cells)
			}
		}
	})
}
