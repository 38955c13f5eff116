// Package stamina is the stamina maze puzzle: whether a goal can be reached
// over terrain, when every move tires and a climb needs strength.
package stamina

import (
	"strconv"
	"time"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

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
			t("The answer is whether the goal can be reached. Arriving with 0 left counts, and so does starting on the goal.",
				"답은 도착할 수 있는지 여부입니다. 체력 0으로 도착하거나 출발점이 곧 도착점이어도 성공입니다."),
			t("Input: the number of cases T. Each case is a line H W O F Xs Ys Xe Ye (rows, columns, raised cells, stamina, start, goal), then O lines X Y L: the cell at row X, column Y has height L. Rows and columns count from 1, and every other cell has height 0.",
				"입력: 첫 줄에 테스트 케이스의 수 T가 주어집니다. 각 케이스는 H W O F Xs Ys Xe Ye(행의 수, 열의 수, 높이가 있는 칸의 수, 체력, 출발점, 도착점) 한 줄과 X Y L 꼴의 O줄입니다. X행 Y열의 높이가 L이라는 뜻이며, 행과 열은 1부터 세고 나머지 칸의 높이는 0입니다."),
			t("T is 1 to 10, H and W are 2 to 100, F is 0 to 10,000 and L is 1 to 50. No cell is listed twice, and the start and the goal are never listed.",
				"T는 1~10, H와 W는 2~100, F는 0~10,000, L은 1~50입니다. 같은 칸이 두 번 나오지 않고, 출발점과 도착점의 높이는 항상 0입니다."),
			t("Output: a line for each case, “"+success+"” if the goal can be reached and “"+failure+"” if not.",
				"출력: 케이스마다 한 줄에, 도착할 수 있으면 “"+success+"”, 없으면 “"+failure+"”를 출력합니다."),
		},
		Source: t("Baekjoon 19952", "백준 19952 인성 문제 있어??"),
		Ideas:  t("BOJ heights climb budget breadth first BFS", "높이 오르기 체력 너비 우선 탐색 BFS"),

		Look:     puzzle.Heights,
		CellName: t("height", "높이"),
		MaxCell:  9999,
		Brush:    10,
		Params: []puzzle.Param{
			startingStamina: {ID: "stamina", Name: t("stamina", "체력"), Max: 10_000_000, Default: 20, Word: "budget"},
		},
		Markers: true,
		Origin:  1,

		Steps:   puzzle.Neighbours,
		Lanes:   []puzzle.Lane{{Name: t("stamina left", "남은 체력")}},
		Measure: t("stamina left", "남은 체력"),
		Budget:  true,

		FrameCells:  90_000,
		MaxCases:    10,
		TimeLimit:   time.Second,
		MemoryLimit: 256 << 20,
		Examples:    examples,
	}, puzzle.Logic{
		Input:  input,
		Words:  words,
		Rules:  newRules,
		Order:  puzzle.BreadthFirst,
		Answer: answer,
		Output: output,
		Solve:  solve,
		Limits: limits,

		Outline: puzzle.Outline{
			Counted: true,
			Head:    [][]string{{"rows", "cols", "listed", "stamina", "start_row", "start_col", "goal_row", "goal_col"}},
			Origin:  1,
			Cells:   puzzle.ListedCells,
		},

		Scatter:    scatter,
		Maze:       maze,
		Challenge:  challenge,
		Mistakes:   mistakes,
		TestBoards: testBoards{},
	})
}

func words(b *puzzle.Board) string {
	return "cells=heights climb=budget budget=" + strconv.Itoa(b.Params[startingStamina])
}
