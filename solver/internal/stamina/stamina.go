// Package stamina is the stamina maze puzzle: whether a goal can be reached
// over terrain, when every move tires and a climb needs strength.
package stamina

import "github.com/pathpad/pathpad/solver/internal/puzzle"

// The judge's two outputs. The second has one space fewer than the title.
const (
	success = "잘했어!!"
	failure = "인성 문제있어??"
)

// startingStamina is the place of the stamina in Board.Params.
const startingStamina = 0

var t = puzzle.T

// Puzzle describes the stamina maze.
var Puzzle = new(puzzle.Puzzle)

// Examples and readers refer back to Puzzle, so it is filled in afterwards.
func init() {
	*Puzzle = *puzzle.Define(puzzle.Puzzle{
		ID:   "stamina",
		Name: t("Stamina maze", "체력 미로"),
		Rules: []puzzle.Text{
			t("Walk from the start to the goal, moving up, down, left or right. Every move costs exactly 1 stamina.",
				"출발점에서 도착점까지 상하좌우로 걷습니다. 한 번 움직일 때마다 체력이 정확히 1 줄어듭니다."),
			t("A move needs at least 1 stamina. A climb also needs at least its rise, checked before the move. Any drop is allowed.",
				"체력이 1 이상이어야 움직일 수 있고, 오를 때는 움직이기 전의 체력이 높이 차 이상이어야 합니다. 내려가는 데는 제한이 없습니다."),
			t("The answer is whether the goal can be reached. Arriving with 0 left counts.",
				"답은 도착할 수 있는지 여부입니다. 체력 0으로 도착해도 성공입니다."),
		},
		Source: t("Baekjoon 19952", "백준 19952 인성 문제 있어??"),
		URL:    "https://www.acmicpc.net/problem/19952",

		Look:     puzzle.Heights,
		CellName: t("height", "높이"),
		MaxCell:  9999,
		Brush:    10,
		Params: []puzzle.Param{
			startingStamina: {ID: "stamina", Name: t("stamina", "체력"), Max: 10_000_000, Default: 20},
		},
		Markers: true,
		Origin:  1,

		Steps:   puzzle.Neighbours,
		Lanes:   []puzzle.Lane{{Name: t("stamina left", "남은 체력")}},
		Measure: t("stamina left", "남은 체력"),
		Budget:  true,

		FrameCells: 90_000,
		MaxCases:   10,
		Examples:   examples,
	}, puzzle.Logic{
		Input:  input,
		Rules:  newRules,
		Order:  puzzle.BreadthFirst,
		Answer: answer,
		Output: output,
		Solve:  solve,
		Limits: limits,

		Scatter:    scatter,
		Maze:       maze,
		Challenge:  challenge,
		Mistakes:   mistakes,
		TestBoards: testBoards{},
	})
}
