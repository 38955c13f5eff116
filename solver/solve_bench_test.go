package solver_test

import (
	"fmt"
	"testing"

	"github.com/pathpad/pathpad/solver"
)

// eachSize measures a call on a random board of every puzzle at three sizes.
func eachSize(b *testing.B, prepare func(*solver.Board) func()) {
	for _, p := range solver.Puzzles() {
		for _, side := range []int{25, 100, 1000} {
			b.Run(fmt.Sprintf("%s/%d", p.ID, side), func(b *testing.B) {
				board, err := solver.Generate(p, side, side, solver.Scatter, 1)
				if err != nil {
					b.Fatal(err)
				}
				call := prepare(board)
				call()
				b.ReportAllocs()
				for b.Loop() {
					call()
				}
			})
		}
	}
}

func BenchmarkAnswer(b *testing.B) {
	eachSize(b, func(board *solver.Board) func() { return func() { _, _ = solver.Answer(board) } })
}

func BenchmarkSolve(b *testing.B) {
	eachSize(b, func(board *solver.Board) func() { return func() { _, _ = solver.Solve(board) } })
}

func BenchmarkLimits(b *testing.B) {
	eachSize(b, func(board *solver.Board) func() {
		s, _ := solver.Solve(board)
		return func() { solver.Limits(board, s) }
	})
}

func BenchmarkExplain(b *testing.B) {
	eachSize(b, func(board *solver.Board) func() {
		var table *solver.Table
		return func() {
			table, _ = solver.Explain(board, table)
			table.Advance(0)
		}
	})
}
