package generate_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/pathpad/pathpad/solver"
	"github.com/pathpad/pathpad/solver/internal/generate"
	"github.com/pathpad/pathpad/solver/internal/grid"
	"github.com/pathpad/pathpad/solver/internal/problems"
	"github.com/pathpad/pathpad/solver/internal/puzzle"
	"github.com/pathpad/pathpad/solver/internal/puzzletest"
)

var styles = []solver.Style{solver.Scatter, solver.Maze}

func each(t *testing.T, puzzles []*solver.Puzzle, check func(t *testing.T, p *solver.Puzzle)) {
	for _, p := range puzzles {
		t.Run(p.ID, func(t *testing.T) { check(t, p) })
	}
}

func solve(t *testing.T, b *solver.Board) solver.Solution {
	t.Helper()
	s, err := solver.Solve(b)
	if err != nil {
		t.Fatalf("%v: %+v", err, b)
	}
	return s
}

func generated(t *testing.T, p *solver.Puzzle, rows, cols int, style solver.Style, seed uint64) *solver.Board {
	t.Helper()
	b, err := solver.Generate(p, rows, cols, style, seed)
	if err != nil {
		t.Fatal(err)
	}
	again, _ := solver.Generate(p, rows, cols, style, seed)
	if b.Rows != rows || b.Cols != cols || !b.Equal(again) {
		t.Fatalf("not the same %d×%d board twice", rows, cols)
	}
	return b
}

func custom(t *testing.T, words string) *solver.Puzzle {
	t.Helper()
	return problems.Custom(grid.MustParse(words))
}

func requireJudges(t *testing.T, b *solver.Board) {
	t.Helper()
	if s := solve(t, b); !s.Found || solver.Limits(b, s) != nil {
		t.Fatalf("found: %v; breaks %v: %+v", s.Found, solver.Limits(b, s), b)
	}
}

func TestRandomBoardsHaveARouteWithinTheLimits(t *testing.T) {
	each(t, problems.All, func(t *testing.T, p *solver.Puzzle) {
		least := max(generate.ShortestSide(p), 2)
		for _, style := range styles {
			for seed := range uint64(puzzletest.Count(30)) {
				rows, cols := least+int(seed%7), least+int(seed%5)*3
				if grid.Of(p).Limits.Square {
					rows = cols
				}
				requireJudges(t, generated(t, p, rows, cols, style, seed))
			}
			if generated(t, p, 30, 30, style, 1).Equal(generated(t, p, 30, 30, style, 2)) {
				t.Errorf("style %d ignores the seed", style)
			}
		}
	})
}

func TestRandomBoardsOfAnySizeAreValid(t *testing.T) {
	sizes := [][2]int{{1, 1}, {1, 2}, {2, 1}, {2, 2}, {1, 9}, {9, 1}, {2, 7}, {3, 3}, {4, 6}, {12, 9}}
	each(t, slices.Concat(problems.All, puzzletest.Customs(puzzletest.Count(100), 1)), func(t *testing.T, p *solver.Puzzle) {
		for seed, size := range sizes {
			for _, style := range styles {
				b := generated(t, p, size[0], size[1], style, uint64(seed))
				blank, _ := solver.NewBoard(p, size[0], size[1])
				if !solve(t, b).Found && solve(t, blank).Found {
					t.Errorf("no route, though a blank board has one: %+v", b)
				}
			}
		}
	})
}

func TestTooManyStatesAreRefused(t *testing.T) {
	_, err := solver.Generate(custom(t, "breaks=9999"), 1000, 1000, solver.Scatter, 1)
	if err == nil || !strings.Contains(err.Error(), "20,000,000") {
		t.Errorf("got %v", err)
	}
}

func TestDoorsBarTheWay(t *testing.T) {
	for _, style := range styles {
		for seed := range uint64(10) {
			b := generated(t, solver.Lookup("keys"), 15, 15, style, seed)
			for i, tile := range b.Cells {
				if tile >= puzzle.FirstKey && tile < puzzle.FirstDoor {
					b.Cells[i] = puzzle.Open
				}
			}
			if solve(t, b).Found {
				t.Errorf("style %d, seed %d needs no key", style, seed)
			}
		}
	}
}

func TestChallengesDefeatTheObviousRoute(t *testing.T) {
	each(t, problems.All, func(t *testing.T, p *solver.Puzzle) {
		cells := 0
		for level := range 3 {
			for seed := range uint64(puzzletest.Count(8)) {
				b := solver.Challenge(p, level, seed)
				requireJudges(t, b)
				if generate.ObviousCost(grid.RulesOf(b)) == solve(t, b).Cost {
					t.Errorf("level %d, seed %d: the obvious route is the best", level, seed)
				}
				if len(b.Cells) < cells || max(b.Rows, b.Cols) > 13 {
					t.Errorf("level %d is %d×%d", level, b.Rows, b.Cols)
				}
				cells = len(b.Cells)
			}
		}
	})
}

func TestExamplesOfAnyMix(t *testing.T) {
	each(t, puzzletest.Customs(puzzletest.Count(60), 2), func(t *testing.T, p *solver.Puzzle) {
		b := generate.Example(p)
		if !b.Equal(generate.Example(p)) || max(b.Rows, b.Cols) > 9 {
			t.Errorf("it is not always one small board: %+v", b)
		}
		blank, _ := solver.NewBoard(p, b.Rows, b.Cols)
		if !solve(t, b).Found && solve(t, blank).Found {
			t.Errorf("no route, though a blank board has one: %+v", b)
		}
	})
}

func TestWordsMatterInAnExample(t *testing.T) {
	for words, without := range map[string]string{
		"breaks=2": "breaks=0", "jumps=1": "jumps=0", "moves=king": "moves=sides", "cells=heights climb=2": "climb=none",
		"cells=costs straight=2:3": "straight=none", "breaks=any break=3": "breaks=0", "moves=slide": "moves=sides",
	} {
		b := generate.Example(custom(t, words))
		plain, err := solver.WithWords(b, without)
		if err != nil {
			t.Fatal(err)
		}
		if s := solve(t, b); !s.Found || s.Answer == solve(t, plain).Answer {
			t.Errorf("%s: the answer is %s with %s too", words, s.Answer, without)
		}
	}
}
