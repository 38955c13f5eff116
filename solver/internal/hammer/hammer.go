// Package hammer is a fourth puzzle that exists only in tests: the fewest moves
// through a maze, breaking a few walls. It shows that a puzzle is one package
// and one line, and the build tag "fourth" adds that line.
package hammer

import (
	"github.com/pathpad/pathpad/solver/internal/puzzle"
	"github.com/pathpad/pathpad/solver/internal/terrain"
)

// hammers is the place of the number of hammers in Board.Params.
const hammers = 0

var t = puzzle.T

// Puzzle describes the hammer maze.
var Puzzle = new(puzzle.Puzzle)

// Examples and readers refer back to Puzzle, so it is filled in afterwards.
func init() {
	*Puzzle = *puzzle.Define(puzzle.Puzzle{
		ID:   "hammer",
		Name: t("Hammer maze", "망치 미로"),
		Rules: []puzzle.Text{
			t("Walk from the start to the goal, moving up, down, left or right. Entering a wall uses up a hammer.",
				"출발점에서 도착점까지 상하좌우로 걷습니다. 벽에 들어갈 때마다 망치를 하나 씁니다."),
			t("The answer is the fewest moves.", "답은 최소 이동 횟수입니다."),
		},
		Source: t("A puzzle for tests", "테스트용 퍼즐"),
		URL:    "https://example.com/hammer",

		Look:     puzzle.Walls,
		CellName: t("wall", "벽"),
		MaxCell:  1,
		Brush:    1,
		Params:   []puzzle.Param{hammers: {ID: "hammers", Name: t("hammers", "망치 수"), Max: 2, Default: 1}},
		Markers:  true,
		Origin:   1,

		Steps: puzzle.Neighbours,
		Lanes: []puzzle.Lane{
			{Name: t("after no wall", "부순 벽 없음")},
			{Name: t("after one wall", "부순 벽 1개")},
			{Name: t("after two walls", "부순 벽 2개")},
		},
		Measure: t("distance", "거리"),

		FrameCells: 4_000,
		MaxCases:   1,
		Examples:   []puzzle.Example{{Name: t("One wall to break", "부술 벽은 하나"), Board: walledIn}},
	}, puzzle.Logic{
		Input:  input,
		Rules:  func(b *puzzle.Board) puzzle.Rules { return rules{b} },
		Order:  puzzle.BreadthFirst,
		Answer: func(b *puzzle.Board) string { return solve(b).Answer },
		Solve:  solve,
		Limits: limits,

		Scatter:   scatter,
		Maze:      terrain.WallMaze,
		Challenge: challenge,
		Mistakes:  mistakes,
	})
}

func walledIn() *puzzle.Board {
	return puzzle.FromRows(Puzzle, [][]uint16{{0, 1, 0, 0}, {0, 1, 1, 0}, {0, 0, 1, 1}, {0, 1, 0, 0}})
}
