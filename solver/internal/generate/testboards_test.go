package generate_test

import (
	"slices"
	"testing"

	"github.com/pathpad/pathpad/solver"
	"github.com/pathpad/pathpad/solver/internal/generate"
	"github.com/pathpad/pathpad/solver/internal/grid"
	"github.com/pathpad/pathpad/solver/internal/problems"
	"github.com/pathpad/pathpad/solver/internal/puzzle"
	"github.com/pathpad/pathpad/solver/internal/puzzletest"
)

func trialOf(t *testing.T, p *solver.Puzzle) *solver.Trial {
	t.Helper()
	trial, err := solver.NewTrial(p, false, 1)
	if err != nil {
		t.Fatal(err)
	}
	return trial
}

// smallTests returns the edge cases of each small side, and some random boards.
func smallTests(t *testing.T, p *solver.Puzzle) (boards []*solver.Board) {
	const top, random = 8, 80
	trial := trialOf(t, p)
	for side := 1; side <= top; side++ {
		boards = append(boards, trial.Extremes(side)...)
	}
	for i := range random {
		b := trial.Random(top - i%2)
		if b == nil || max(b.Rows, b.Cols) != top-i%2 {
			t.Fatalf("no board of side %d: %+v", top-i%2, b)
		}
		boards = append(boards, b)
	}
	return boards
}

func TestTestBoardsMeetEveryTileAndEdge(t *testing.T) {
	each(t, append(slices.Clone(problems.All), custom(t, "goal=exits")), func(t *testing.T, p *solver.Puzzle) {
		boards, limits := smallTests(t, p), grid.Of(p).Limits
		expect := func(allowed bool, what string, holds func(*solver.Board) bool) {
			if allowed && !slices.ContainsFunc(boards, holds) {
				t.Errorf("no board has %s", what)
			}
		}
		hasWalls := p.Look == solver.Walls && limits.Never != "#"
		for _, tile := range p.Tiles {
			expect(hasWalls, tile.Name.En, func(b *solver.Board) bool { return slices.Contains(b.Cells, uint16(tile.Value)) })
		}
		for _, n := range []int{limits.Numbers.Min, limits.Numbers.Max} {
			expect(limits.Numbers.Max > 0, "an extreme number", func(b *solver.Board) bool { return slices.Contains(b.Cells, uint16(n)) })
		}
		expect(len(p.Params) > 0, "the least parameter", func(b *solver.Board) bool { return b.Params[0] == limits.Param.Min })
		expect(len(p.Params) > 0, "the most", func(b *solver.Board) bool { return b.Params[0] == limits.ParamRange(len(b.Cells)).Max })
		expect(true, "the shortest side", func(b *solver.Board) bool { return min(b.Rows, b.Cols) <= generate.ShortestSide(p) })
		expect(!limits.Square, "more rows", func(b *solver.Board) bool { return b.Rows > b.Cols })
		expect(!limits.Square, "more columns", func(b *solver.Board) bool { return b.Rows < b.Cols })
		expect(hasWalls && !p.OpenEnds, "a walled start", func(b *solver.Board) bool { return b.At(b.Start) == puzzle.Wall })
		wallsBlock := hasWalls && grid.Of(p).Words.Breaks != grid.Any
		expect(wallsBlock && !limits.HasRoute, "no route", func(b *solver.Board) bool { return !solve(t, b).Found })
	})
}

func TestTestBoardsOfAnyMix(t *testing.T) {
	each(t, puzzletest.Customs(puzzletest.Count(10), 3), func(t *testing.T, p *solver.Puzzle) {
		if !slices.EqualFunc(smallTests(t, p), smallTests(t, p), (*solver.Board).Equal) {
			t.Error("one seed gave different boards")
		}
	})
}
