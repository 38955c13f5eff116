package race_test

import (
	"maps"
	"testing"

	"github.com/pathpad/pathpad/solver"
	"github.com/pathpad/pathpad/solver/internal/puzzle"
	"github.com/pathpad/pathpad/solver/internal/puzzletest"
	"github.com/pathpad/pathpad/solver/internal/race"
)

var model = puzzletest.Model{
	Goal:   func(b *solver.Board, c solver.Cell) bool { return c == b.Goal },
	Price:  price,
	Verify: verify,
}

func price(b *solver.Board, route []solver.Cell) (cost int64, allowed bool) {
	var lastDown, lastRight int
	for i, to := range route[1:] {
		down, right := to.Row-route[i].Row, to.Col-route[i].Col
		along := down*lastDown + right*lastRight
		if down*down+right*right != 1 || b.At(to) == 1 || along < 0 {
			return 0, false
		}
		cost += int64(b.Params[0])
		if i > 0 && along == 0 {
			cost += int64(b.Params[1])
		}
		lastDown, lastRight = down, right
	}
	return cost, route[0] == b.Start
}

func TestSuite(t *testing.T) { puzzletest.Run(t, race.Puzzle, model) }

func TestBreakdown(t *testing.T) {
	s := puzzletest.Expect(t, model, race.Puzzle.Examples[0].Board(), 3800)
	want := map[string]int64{"cost": 3800, "steps": 18, "corners": 4}
	if !maps.Equal(puzzletest.Figures(s), want) || s.Summary.En != "18 steps × 100 + 4 corners × 500" {
		t.Errorf("got %v and %q", s.Figures, s.Summary)
	}
}

func TestFreeCornersTieBeyondCounting(t *testing.T) {
	// With no corner cost, every staircase ties: 62 choose 31, then 64 choose 32.
	for side, want := range map[int]string{32: "465428353255261088", 33: "more than 1000000000000000000"} {
		b := puzzle.NewBoard(race.Puzzle, side, side)
		b.Params[1] = 0
		table, _ := solver.Explain(b, nil)
		table.Advance(0)
		if counted, _ := solver.CountTies(b); table.TiesText() != want || counted != want {
			t.Errorf("side %d: %s and %s ties, want %s", side, table.TiesText(), counted, want)
		}
	}
}

func TestLimits(t *testing.T) {
	const size = "The original problem's boards are 3 to 25 cells a side."
	puzzletest.ExpectLimits(t, puzzle.NewBoard(race.Puzzle, 3, 3))
	puzzletest.ExpectLimits(t, puzzle.NewBoard(race.Puzzle, 25, 25))
	puzzletest.ExpectLimits(t, puzzle.NewBoard(race.Puzzle, 2, 2), size)
	puzzletest.ExpectLimits(t, puzzle.NewBoard(race.Puzzle, 25, 26), "The original problem's boards are square.", size)
	b := puzzle.FromRows(race.Puzzle, [][]uint16{{0, 1, 0}, {0, 1, 0}, {0, 1, 0}})
	b.Start, b.Goal, b.Params = b.Goal, b.Start, []int{1, 0}
	puzzletest.ExpectLimits(t, b,
		"The original problem's start is the top-left cell.", "The original problem's goal is the bottom-right cell.",
		"The original problem's step cost is 100.", "The original problem's corner cost is 500.", "The original problem's boards always have a route.")
}

func TestNoShortestRoadWinsAChallenge(t *testing.T) {
	puzzletest.EachChallenge(race.Puzzle, func(level int, b *solver.Board) {
		best, _ := solver.Solve(b)
		free := b.Clone()
		free.Params[1] = 0
		shortest, _ := solver.Explain(free, nil)
		shortest.Advance(0)
		for k := range shortest.Ties() {
			if cost, _ := model.Price(b, shortest.Tie(k)); cost <= best.Cost {
				t.Fatalf("level %d: a shortest road wins on %v", level, b.Cells)
			}
		}
	})
}
