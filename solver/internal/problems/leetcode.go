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
		words:   "cells=costs step=0 pay-start=yes moves=E,S",
		measure: t("sum", "합"),
		format:  grid.Format{Layout: grid.NumberList},
		limits:  grid.Limits{Sides: grid.Range{Min: 1, Max: 200}, Numbers: grid.Range{Min: 0, Max: 200}},
		examples: []example{{t("An example", "예제"), `
1 9 1 1 1
1 9 1 9 1
1 9 1 9 1
1 9 1 9 1
1 1 1 9 1`}},
	},
	{
		id: "diagonal", name: t("Diagonal path", "대각선 최단 경로"),
		source: t("LeetCode 1091, Shortest Path in Binary Matrix", "리트코드 1091 Shortest Path in Binary Matrix"),
		url:    leetCodeURL + "shortest-path-in-binary-matrix/", call: "Solution.shortestPathBinaryMatrix(grid)",
		words:      "moves=king pay-start=yes",
		walledEnds: true, measure: t("distance", "거리"),
		format: grid.Format{Layout: grid.NumberList, Symbols: "0=. 1=#"},
		limits: grid.Limits{Sides: grid.Range{Min: 1, Max: 100}, Square: true},
		examples: []example{{t("An example", "예제"), `
.#...
.#.#.
.#.#.
.#.#.
...#.`}},
	},
	{
		id: "obstacles", name: t("Remove obstacles", "장애물 제거 최단 경로"),
		source: t("LeetCode 1293, Shortest Path in a Grid with Obstacles Elimination", "리트코드 1293 Shortest Path in a Grid with Obstacles Elimination"),
		url:    leetCodeURL + "shortest-path-in-a-grid-with-obstacles-elimination/", call: "Solution.shortestPath(grid, k)",
		words:   "",
		param:   puzzle.Param{ID: "breaks", Word: "breaks", Name: t("number of breaks", "부수기 횟수"), Max: grid.MaxCount, Default: 1},
		measure: t("move count", "이동 횟수"),
		format:  grid.Format{Layout: grid.NumberList, Symbols: "0=. 1=#"},
		limits:  grid.Limits{Sides: grid.Range{Min: 1, Max: 40}, Param: grid.Range{Min: 1}},
		examples: []example{{t("An example", "예제"), `
.#...
.#.#.
.#.#.
.#.#.
...#.`}},
	},
}
