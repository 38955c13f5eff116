package puzzletest

import (
	"fmt"
	"testing"

	"github.com/pathpad/pathpad/solver"
)

func generators(t *testing.T, p *solver.Puzzle, m Model) {
	sides := []int{1, 2, 3, 4, 5, 8, 25}
	for _, style := range []solver.Style{solver.Scatter, solver.Maze} {
		for _, rows := range sides {
			for _, cols := range sides {
				for seed := range uint64(3) {
					generated(t, p, m, rows, cols, style, seed)
				}
			}
		}
		a, b := generated(t, p, m, 100, 100, style, 1), generated(t, p, m, 100, 100, style, 2)
		if a.Equal(b) {
			t.Errorf("style %d ignores the seed", style)
		}
	}
}

// generated requires a random board to have a route, and to keep the judge's
// limits, wherever a blank board of its size does.
func generated(t *testing.T, p *solver.Puzzle, m Model, rows, cols int, style solver.Style, seed uint64) *solver.Board {
	b, err := solver.Generate(p, rows, cols, style, seed)
	if err != nil {
		t.Fatal(err)
	}
	c := &checker{tester: t, m: m, b: b}
	again, _ := solver.Generate(p, rows, cols, style, seed)
	c.require(b.Rows == rows && b.Cols == cols && b.Equal(again), "not the same %d×%d board twice", rows, cols)
	s, err := solver.Solve(b)
	c.require(err == nil, "Solve: %v", err)
	blank, _ := solver.NewBoard(p, rows, cols)
	if p.Budget {
		blank.Params[0] = rows + cols
	}
	easy, _ := solver.Solve(blank)
	c.require(s.Found == easy.Found, "has a route: %v", s.Found)
	c.require(len(solver.Limits(b, s)) == len(solver.Limits(blank, easy)), "breaks %v", solver.Limits(b, s))
	return b
}

// EachChallenge calls check with some challenges of every level.
func EachChallenge(p *solver.Puzzle, check func(level int, b *solver.Board)) {
	for level := range 3 {
		for seed := range uint64(16) {
			check(level, solver.Challenge(p, level, seed))
		}
	}
}

func challenges(t *testing.T, p *solver.Puzzle, m Model) {
	seen, cells := map[string]bool{}, 0
	EachChallenge(p, func(_ int, b *solver.Board) {
		c := &checker{tester: t, m: m, b: b}
		c.agreement()
		s, _ := solver.Solve(b)
		c.require(s.Found || p.Budget, "has no route")
		c.require(solver.Limits(b, s) == nil, "breaks %v", solver.Limits(b, s))
		c.require(min(b.Rows, b.Cols) >= 5 && max(b.Rows, b.Cols) <= 12, "does not suit a phone")
		c.require(len(b.Cells) >= cells, "is smaller than an easier one")
		c.require(!seen[fmt.Sprint(b.Cells)], "comes twice")
		seen[fmt.Sprint(b.Cells)], cells = true, len(b.Cells)
	})
	if !solver.Challenge(p, -1, 7).Equal(solver.Challenge(p, 0, 7)) || !solver.Challenge(p, 9, 7).Equal(solver.Challenge(p, 2, 7)) {
		t.Error("a level out of range is not the nearest one")
	}
}
