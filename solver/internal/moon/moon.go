// Package moon is the moon trip puzzle: the least fuel from the top row to the
// bottom one, never moving the same way twice in a row.
package moon

import (
	"time"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

var t = puzzle.T

var steps = []puzzle.Cell{{Row: 1, Col: -1}, {Row: 1}, {Row: 1, Col: 1}}

// Puzzle describes the moon trip.
var Puzzle = new(puzzle.Puzzle)

// Examples and readers refer back to Puzzle, so it is filled in afterwards.
func init() {
	*Puzzle = *puzzle.Define(puzzle.Puzzle{
		ID:   "moon",
		Name: t("Moon trip", "달 여행"),
		Rules: []puzzle.Text{
			t("Fly from any top cell to any bottom cell, paying the fuel of every cell on the way, both ends included.",
				"맨 윗줄의 아무 칸에서 출발해 맨 아랫줄까지 갑니다. 양 끝을 포함해 지나는 칸마다 연료가 듭니다."),
			t("Move down-left, down or down-right, but never the same way twice in a row. The sides do not wrap.",
				"왼쪽 아래, 아래, 오른쪽 아래로 움직이되 같은 방향으로 두 번 연속 갈 수는 없습니다. 양옆은 이어져 있지 않습니다."),
			t("The answer is the least fuel.", "답은 최소 연료입니다."),
			t("Input: a line with the number of rows N and of columns M, then N lines of M fuel values. N and M are 2 to 1,000 (in Small, 2 to 6), and fuel is 1 to 100.",
				"입력: 첫 줄에 행의 수 N과 열의 수 M이, 이어서 N줄에 걸쳐 연료가 M개씩 주어집니다. N과 M은 2~1,000(Small은 2~6), 연료는 1~100입니다."),
			t("Output: the least fuel, on one line.", "출력: 최소 연료를 한 줄에 출력합니다."),
		},
		Source: t("Baekjoon 17484 and 17485", "백준 17484 · 17485 진우의 달 여행"),
		Ideas:  t("BOJ fuel no repeat dynamic programming DP", "연료 같은 방향 동적 계획법 DP"),

		SmallName: t("Small (up to 6×6)", "Small (6×6 이하)"),

		Look:     puzzle.Numbers,
		CellName: t("fuel", "연료"),
		MaxCell:  9999,
		Blank:    1,
		Brush:    50,
		From:     "top",
		To:       "bottom",
		Origin:   1,
		Top:      t("Earth", "지구"),
		Bottom:   t("Moon", "달"),

		Steps: steps,
		Lanes: []puzzle.Lane{
			{Name: t("after down-left", "직전 이동 왼쪽 아래"), Step: steps[0]},
			{Name: t("after down", "직전 이동 아래"), Step: steps[1]},
			{Name: t("after down-right", "직전 이동 오른쪽 아래"), Step: steps[2]},
		},
		Measure: t("fuel", "연료"),

		FrameCells:  1_100_000,
		MaxCases:    1,
		TimeLimit:   time.Second,
		MemoryLimit: 256 << 20,
		Examples:    examples,
	}, puzzle.Logic{
		Input:  puzzle.SizedGrid,
		Words:  words,
		Rules:  newRules,
		Order:  puzzle.RowByRow,
		Answer: answer,
		Solve:  solve,
		Ties:   tieCounter{},
		Limits: limits,

		Outline: puzzle.Outline{Head: [][]string{{"rows", "cols"}}, Cells: puzzle.SpacedNumbers},

		Scatter:    scatter,
		Maze:       maze,
		Challenge:  challenge,
		Mistakes:   mistakes,
		TestBoards: testBoards{},
	})
}

func words(*puzzle.Board) string {
	return "cells=costs step=0 pay-start=yes moves=SW,S,SE straight=1:1 start=top goal=bottom"
}
