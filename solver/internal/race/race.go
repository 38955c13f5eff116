// Package race is the race track puzzle: the cheapest road between two cells,
// where corners cost extra.
package race

import (
	"fmt"
	"time"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
	"github.com/pathpad/pathpad/solver/internal/terrain"
)

// The places of the costs in Board.Params.
const (
	stepCost = iota
	cornerCost
)

var t = puzzle.T

// Puzzle describes the race track.
var Puzzle = new(puzzle.Puzzle)

// Examples and readers refer back to Puzzle, so it is filled in afterwards.
func init() {
	*Puzzle = *puzzle.Define(puzzle.Puzzle{
		ID:   "race",
		Name: t("Race track", "경주로 건설"),
		Rules: []puzzle.Text{
			t("Build a road from the start to the goal through open cells, moving up, down, left or right.",
				"출발점에서 도착점까지 빈 칸을 상하좌우로 이어 도로를 놓습니다."),
			t("In the original, each step costs 100 and each right-angle turn adds 500. The first step is never a turn.",
				"원래 문제에서는 한 칸에 100, 직각으로 꺾을 때마다 500이 더 듭니다. 첫 이동은 코너로 치지 않습니다."),
			t("The answer is the least total cost.", "답은 최소 건설 비용입니다."),
			t("Input: solution(board) is given a square list of rows, such as [[0,0,0],[0,1,0],[0,0,0]], where 0 is open and 1 is a wall. The start is at the top left and the goal at the bottom right.",
				"입력: solution(board)는 [[0,0,0],[0,1,0],[0,0,0]] 같은 정사각형 2차원 배열을 받습니다. 0은 빈 칸, 1은 벽이고, 출발점은 왼쪽 위, 도착점은 오른쪽 아래입니다."),
			t("Output: it returns the least cost. A side is 3 to 25 cells, and there is always a road.",
				"출력: 최소 비용을 반환합니다. 한 변은 3~25칸이고, 길은 항상 있습니다."),
		},
		Source:   t("Programmers 67259", "프로그래머스 67259"),
		URL:      "https://school.programmers.co.kr/learn/courses/30/lessons/67259",
		Ideas:    t("turns corners heading Dijkstra Kakao", "코너 회전 방향 다익스트라 카카오"),
		Function: true,
		Call:     "solution(board)",

		Look:     puzzle.Walls,
		CellName: t("wall", "벽"),
		MaxCell:  1,
		Brush:    1,
		Tiles:    puzzle.Tiles(".#"),
		Params: []puzzle.Param{
			stepCost:   {ID: "step", Name: t("step cost", "직선 비용"), Min: 1, Max: 9999, Default: 100, Word: "step"},
			cornerCost: {ID: "corner", Name: t("corner cost", "코너 비용"), Min: 0, Max: 9999, Default: 500, Word: "turn"},
		},
		Markers:  true,
		OpenEnds: true,

		Steps: puzzle.Neighbours,
		Lanes: []puzzle.Lane{
			{Name: t("heading up", "위쪽 방향"), Step: puzzle.Neighbours[0]},
			{Name: t("heading right", "오른쪽 방향"), Step: puzzle.Neighbours[1]},
			{Name: t("heading down", "아래쪽 방향"), Step: puzzle.Neighbours[2]},
			{Name: t("heading left", "왼쪽 방향"), Step: puzzle.Neighbours[3]},
		},
		Measure: t("cost", "비용"),

		FrameCells: 90_000,
		MaxCases:   1,
		TimeLimit:  10 * time.Second,
		Examples:   examples,
	}, puzzle.Logic{
		Input:  puzzle.NestedList,
		Words:  words,
		Rules:  newRules,
		Order:  puzzle.CheapestFirst,
		Answer: answer,
		Solve:  solve,
		Ties:   tieCounter{},
		Limits: limits,

		Scatter:    scatter,
		Maze:       terrain.WallMaze,
		Challenge:  challenge,
		Mistakes:   mistakes,
		TestBoards: testBoards{},
	})
}

func words(b *puzzle.Board) string {
	return fmt.Sprintf("step=%d turn=%d", b.Params[stepCost], b.Params[cornerCost])
}
