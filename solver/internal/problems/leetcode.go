package problems

import (
	"github.com/pathpad/pathpad/solver/internal/grid"
	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

const leetCodeURL = "https://leetcode.com/problems/"

var leetCode = []problem{
	{
		id: "path-sum", name: t("Minimum path sum", "최소 경로 합"),
		source: t("LeetCode 64, Minimum Path Sum", "리트코드 64 Minimum Path Sum"),
		url:    leetCodeURL + "minimum-path-sum/", call: "Solution.minPathSum(grid)",
		ideas:   t("costs sum right down dynamic programming DP", "비용 합 오른쪽 아래 동적 계획법 DP"),
		words:   "cells=costs step=0 pay-start=yes moves=E,S",
		measure: t("sum", "합"),
		format:  grid.Format{Layout: grid.NumberList},
		limits:  grid.Limits{Sides: grid.Range{Min: 1, Max: 200}, Numbers: grid.Range{Min: 0, Max: 200}},
		statement: []puzzle.Text{
			t("Go from the top-left cell to the bottom-right one, moving only right or down. Find the least sum of the numbers on the way, both ends included.",
				"왼쪽 위 칸에서 오른쪽 아래 칸까지 오른쪽이나 아래로만 움직입니다. 양 끝을 포함해 지나는 칸에 적힌 수의 최소 합을 구합니다."),
			t("Input: minPathSum(grid) is given a list of rows, such as [[2,7],[4,1]]. There are 1 to 200 rows and columns, and each number is 0 to 200.",
				"입력: minPathSum(grid)는 [[2,7],[4,1]] 같은 2차원 배열을 받습니다. 행과 열은 각각 1~200개, 칸의 수는 0~200입니다."),
			t("Output: it returns the least sum.", "출력: 최소 합을 반환합니다."),
		},
		examples: []example{
			{t("The cheaper first step loses", "당장 싼 칸을 고르면 손해"), `
				2 1 1 2 8 9
				5 9 8 7 9 8
				1 2 1 8 9 7
				8 9 1 2 1 9
				9 7 8 9 1 1`},
		},
	},
	{
		id: "diagonal", name: t("Diagonal path", "대각선 최단 경로"),
		source: t("LeetCode 1091, Shortest Path in Binary Matrix", "리트코드 1091 Shortest Path in Binary Matrix"),
		url:    leetCodeURL + "shortest-path-in-binary-matrix/", call: "Solution.shortestPathBinaryMatrix(grid)",
		ideas:      t("eight 8 directions king binary matrix breadth first BFS", "대각선 8방향 여덟 방향 너비 우선 탐색 BFS"),
		words:      "moves=king pay-start=yes",
		walledEnds: true, measure: t("distance", "거리"),
		format: grid.Format{Layout: grid.NumberList, Symbols: "0=. 1=#"},
		limits: grid.Limits{Sides: grid.Range{Min: 1, Max: 100}, Square: true},
		statement: []puzzle.Text{
			t("Go from the top-left cell to the bottom-right one through open cells. A move goes to any of the eight neighbours, and a diagonal may slip between two walls.",
				"왼쪽 위 칸에서 오른쪽 아래 칸까지 빈 칸만 밟고 갑니다. 대각선을 포함한 여덟 방향으로 움직일 수 있고, 두 벽 사이를 대각선으로 빠져나가도 됩니다."),
			countCells,
			t("Input: shortestPathBinaryMatrix(grid) is given a square list of rows, such as [[0,1],[1,0]], where 0 is open and 1 is a wall. A side is 1 to 100 cells. Either end may be a wall, and then there is no route.",
				"입력: shortestPathBinaryMatrix(grid)는 [[0,1],[1,0]] 같은 정사각형 2차원 배열을 받습니다. 0은 빈 칸, 1은 벽이고, 한 변은 1~100칸입니다. 출발 칸이나 도착 칸이 벽일 수도 있으며, 그때는 길이 없습니다."),
			returnCells,
		},
		examples: []example{
			{t("Slip between two walls", "두 벽 사이로 빠져나가기"), `
				...#...
				.#.#.#.
				.##.##.
				.####.#
				...#.##
				.#.##.#
				...###.`},
			{t("The start is a wall", "출발 칸이 벽"), `
				#...
				.#..
				....
				..#.`},
		},
	},
	{
		id: "obstacles", name: t("Remove obstacles", "장애물 제거 최단 경로"),
		source: t("LeetCode 1293, Shortest Path in a Grid with Obstacles Elimination", "리트코드 1293 Shortest Path in a Grid with Obstacles Elimination"),
		url:    leetCodeURL + "shortest-path-in-a-grid-with-obstacles-elimination/", call: "Solution.shortestPath(grid, k)",
		ideas:   t("walls break eliminate K state layers breadth first BFS", "벽 부수기 장애물 상태 3차원 방문 배열 너비 우선 탐색 BFS"),
		param:   puzzle.Param{ID: "breaks", Word: "breaks", Name: t("number of breaks", "부수기 횟수"), Max: grid.MaxCount, Default: 1},
		measure: t("move count", "이동 횟수"),
		format:  grid.Format{Layout: grid.NumberList, Symbols: "0=. 1=#"},
		limits:  grid.Limits{Sides: grid.Range{Min: 1, Max: 40}, Param: grid.Range{Min: 1}},
		statement: []puzzle.Text{
			cornerToCorner,
			t("Up to k times on the way, you may remove a wall and step into its cell. Find the fewest moves.",
				"가는 동안 최대 k번, 벽을 없애고 그 칸으로 들어갈 수 있습니다. 최소 이동 횟수를 구합니다."),
			t("Input: shortestPath(grid, k) is given a list of rows, such as [[0,1],[1,0]], where 0 is open and 1 is a wall. There are 1 to 40 rows and columns, and k is from 1 to the number of cells. Both ends are open.",
				"입력: shortestPath(grid, k)는 [[0,1],[1,0]] 같은 2차원 배열과 k를 받습니다. 0은 빈 칸, 1은 벽입니다. 행과 열은 각각 1~40개이고, k는 1 이상, 전체 칸 수 이하입니다. 출발 칸과 도착 칸은 비어 있습니다."),
			returnMoves,
		},
		examples: []example{
			{t("Arriving first is not arriving best", "먼저 도착한다고 유리하지는 않다"), `
				.#....#.
				.#.##.#.
				.#..#.#.
				....###.
				.##.###.`},
		},
	},
}
