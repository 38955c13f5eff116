package stamina_test

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/pathpad/pathpad/solver"
	"github.com/pathpad/pathpad/solver/internal/puzzle"
	"github.com/pathpad/pathpad/solver/internal/puzzletest"
	"github.com/pathpad/pathpad/solver/internal/stamina"
)

var model = puzzletest.Model{
	Goal:   func(b *solver.Board, c solver.Cell) bool { return c == b.Goal },
	Price:  price,
	Verify: verify,
	Output: output,
}

func output(found bool) string {
	if found {
		return "잘했어!!"
	}
	return "인성 문제있어??"
}

func price(b *solver.Board, route []solver.Cell) (moves int64, allowed bool) {
	left := b.Params[0]
	for i, to := range route[1:] {
		if !adjacent(route[i], to) || left < 1 || left < b.At(to)-b.At(route[i]) {
			return 0, false
		}
		left--
	}
	return int64(len(route) - 1), route[0] == b.Start
}

func adjacent(a, b solver.Cell) bool {
	down, right := a.Row-b.Row, a.Col-b.Col
	return down*down+right*right == 1
}

func TestSuite(t *testing.T) { puzzletest.Run(t, stamina.Puzzle, model) }

func TestLeastStaminaIsJustEnough(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for i := range puzzletest.Count(3000) {
		side := []int{4, 12, 40}[i%3]
		b := puzzletest.RandomBoard(stamina.Puzzle, 1+r.IntN(side), 1+r.IntN(side), r)
		s, _ := solver.Solve(b)
		least := int(puzzletest.Figures(s)["leastStamina"])
		for b.Params[0] = max(least-1, 0); b.Params[0] <= least; b.Params[0]++ {
			if got, _ := solver.Answer(b); got != model.Output(b.Params[0] == least) {
				t.Fatalf("the least is said to be %d, but %d gives %s on %+v", least, b.Params[0], got, b)
			}
		}
	}
}

func TestBreakdown(t *testing.T) {
	s := puzzletest.Expect(t, model, stamina.Puzzle.Examples[0].Board(), 4)
	if !maps.Equal(puzzletest.Figures(s), map[string]int64{"moves": 4, "staminaLeft": 1, "leastStamina": 4}) {
		t.Errorf("got %v", s.Figures)
	}
}

func TestOnlySteepClimbsAreBlocked(t *testing.T) {
	b := puzzle.FromRows(stamina.Puzzle, [][]uint16{{0, 0, 0, 0}, {3, 2, 9, 0}})
	b.Params[0] = 2
	s := puzzletest.Expect(t, model, b, -1)
	want := [][2]solver.Cell{{{}, {Row: 1}}, {{Col: 1}, {Row: 1, Col: 1}}}
	if !slices.Equal(s.Blocked, want) || s.Summary.En != "Needs 4 stamina, but has 2" {
		t.Errorf("got %v and %q", s.Blocked, s.Summary)
	}
}

func TestLimits(t *testing.T) {
	const size = "The original problem's boards have 2 to 100 rows and columns."
	b := puzzle.NewBoard(stamina.Puzzle, 2, 100)
	b.Cells[1], b.Params[0] = 50, 10_000
	puzzletest.ExpectLimits(t, b)
	puzzletest.ExpectLimits(t, puzzle.NewBoard(stamina.Puzzle, 101, 2), size)
	b = puzzle.FromRows(stamina.Puzzle, [][]uint16{{1, 51, 1}})
	b.Params[0] = 10_001
	puzzletest.ExpectLimits(t, b, size, "The original problem's stamina is at most 10000.",
		"The original problem's heights are at most 50, but row 1, column 2 holds 51.",
		"The original problem's start is at height 0.", "The original problem's goal is at height 0.")
}

func TestChallengesNeedADetourOrAreImpossible(t *testing.T) {
	var possible, impossible [3]int
	puzzletest.EachChallenge(stamina.Puzzle, func(level int, b *solver.Board) {
		s, _ := solver.Solve(b)
		direct := b.Rows + b.Cols - 2
		if b.Params[0] < direct || s.Found && int(s.Cost) == direct {
			t.Errorf("level %d: the distance alone decides %+v", level, b)
		}
		if s.Found {
			possible[level]++
		} else {
			impossible[level]++
		}
	})
	if slices.Contains(possible[:], 0) || slices.Contains(impossible[:], 0) {
		t.Errorf("by level, %v are possible and %v impossible", possible, impossible)
	}
}
