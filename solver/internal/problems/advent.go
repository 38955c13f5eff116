package problems

import (
	"github.com/pathpad/pathpad/solver/internal/grid"
	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

const adventURL = "https://adventofcode.com/"

var adventOfCode = []problem{
	{
		id: "risk", name: t("Lowest risk", "위험이 가장 낮은 길"),
		source:  t("Advent of Code 2021, day 15, part 1: Chiton", "Advent of Code 2021 15일 차 파트 1: Chiton"),
		url:     adventURL + "2021/day/15",
		ideas:   t("AoC costs weights Dijkstra", "비용 가중치 위험도 다익스트라"),
		words:   "cells=costs step=0",
		maxCell: 9, measure: t("risk", "위험도"), cellName: t("risk", "위험도"),
		format: grid.Format{},
		limits: grid.Limits{Sides: grid.Range{Min: 1, Max: 100}, Square: true, Numbers: grid.Range{Min: 1, Max: 9}, HasRoute: true},
		statement: []puzzle.Text{
			cornerToCorner,
			t("Entering a cell adds its risk. The first cell is not entered, so it adds nothing. Find the least total.",
				"칸에 들어갈 때마다 그 칸의 위험도가 더해집니다. 출발 칸의 위험도는 세지 않습니다. 위험도의 최소 합을 구합니다."),
			t("Input: a square of digits from 1 to 9, a line for each row, with no spaces and no size before it. A side is up to about 100 cells.",
				"입력: 1~9의 숫자로 된 정사각형 격자가 한 줄에 한 행씩 공백 없이 주어집니다. 크기는 따로 주어지지 않으며, 한 변은 최대 100칸 정도입니다."),
			t("Output: the least total risk.", "출력: 위험도의 최소 합을 출력합니다."),
		},
		examples: []example{
			{t("The safest way doubles back", "가장 안전한 길은 왼쪽으로도 간다"), `
				7 1 1 2 1 1 8
				9 8 9 9 8 1 9
				9 8 9 9 9 1 9
				8 1 2 1 1 1 9
				9 1 9 9 8 9 9
				8 1 9 9 9 8 9
				9 1 1 2 1 1 1`},
		},
	},
	{
		id: "hill", name: t("Hill climb", "언덕 오르기"),
		source:  t("Advent of Code 2022, day 12, part 1: Hill Climbing Algorithm", "Advent of Code 2022 12일 차 파트 1: Hill Climbing Algorithm"),
		url:     adventURL + "2022/day/12",
		ideas:   t("AoC heights climb letters elevation breadth first BFS", "높이 오르기 등산 알파벳 너비 우선 탐색 BFS"),
		words:   "cells=heights climb=1",
		maxCell: 25, measure: t("move count", "이동 횟수"),
		format: grid.Format{Letters: true},
		limits: grid.Limits{Sides: grid.Range{Min: 1, Max: 180}, MaxRows: 41, Ends: grid.Apart, HasRoute: true},
		statement: []puzzle.Text{
			t("Walk from the start to the summit in the fewest moves, going up, down, left or right. A move may rise by at most 1, and may drop any distance.",
				"출발점에서 정상까지 상하좌우로 가장 적은 횟수로 이동합니다. 한 번에 높이 1까지만 오를 수 있고, 내려가는 데는 제한이 없습니다."),
			t("Input: a line of letters for each row, with no size before them. The heights run from a, which is 0, to z, which is 25. The one S is the start, at height a, and the one E is the summit, at height z. There are up to about 41 rows and 180 columns, and always a route.",
				"입력: 알파벳으로 된 격자가 한 줄에 한 행씩 주어지고, 크기는 따로 주어지지 않습니다. 높이는 a(0)부터 z(25)까지입니다. 출발점 S의 높이는 a, 정상 E의 높이는 z이며 하나씩 있습니다. 크기는 최대 41행 180열 정도이고, 길은 항상 있습니다."),
			t("Output: the fewest moves.", "출력: 최소 이동 횟수를 출력합니다."),
		},
		examples: []example{
			{t("The way up needs a drop", "내려가야 오를 수 있다"), `
				S0 1 2 3 4 5 3
				0 17 18 19 20 21 4
				1 16 20 G25 24 22 5
				2 15 18 21 23 23 6
				1 14 13 12 11 9 7
				0 2 4 7 10 9 8`},
		},
	},
	{
		id: "crucible", name: t("Crucible", "도가니"),
		source:  t("Advent of Code 2023, day 17, part 1: Clumsy Crucible", "Advent of Code 2023 17일 차 파트 1: Clumsy Crucible"),
		url:     adventURL + "2023/day/17",
		ideas:   t("AoC straight runs in a row turns heading costs Dijkstra", "직진 연속 회전 방향 비용 다익스트라"),
		words:   "cells=costs step=0 straight=1:3 reverse=no",
		maxCell: 9, measure: t("heat loss", "열 손실"), cellName: t("heat loss", "열 손실"),
		format: grid.Format{},
		limits: grid.Limits{Sides: grid.Range{Min: 1, Max: 141}, Numbers: grid.Range{Min: 1, Max: 9}, HasRoute: true},
		statement: []puzzle.Text{
			cornerToCorner,
			t("At most 3 moves in a row may go the same way. A turn is to the left or the right, never straight back.",
				"같은 방향으로는 최대 3번까지만 연속해서 갈 수 있습니다. 왼쪽이나 오른쪽으로만 꺾을 수 있고, 뒤로 돌 수는 없습니다."),
			loseHeat,
			readHeat,
			printHeat,
		},
		examples: []example{
			{t("The cheap row is too long", "가장 싼 길은 직진이 너무 길다"), `
				1 1 1 1 1 1 1
				8 7 2 3 3 8 1
				9 7 8 8 7 9 1
				8 9 6 9 8 2 1
				7 8 9 7 8 3 1
				9 8 7 9 9 8 1`},
		},
	},
	{
		id: "ultra-crucible", name: t("Ultra crucible", "울트라 도가니"),
		source:  t("Advent of Code 2023, day 17, part 2: Clumsy Crucible", "Advent of Code 2023 17일 차 파트 2: Clumsy Crucible"),
		url:     adventURL + "2023/day/17",
		ideas:   t("AoC straight runs in a row turns heading costs Dijkstra", "직진 연속 회전 방향 비용 다익스트라"),
		words:   "cells=costs step=0 straight=4:10 reverse=no",
		maxCell: 9, measure: t("heat loss", "열 손실"), cellName: t("heat loss", "열 손실"),
		format: grid.Format{},
		limits: grid.Limits{Sides: grid.Range{Min: 1, Max: 141}, Numbers: grid.Range{Min: 1, Max: 9}, HasRoute: true},
		statement: []puzzle.Text{
			cornerToCorner,
			t("You must make at least 4 moves the same way before you turn, and before you stop at the goal, and may make at most 10. A turn is to the left or the right, never straight back.",
				"같은 방향으로 4번 이상 가야 꺾거나 도착점에 멈출 수 있고, 최대 10번까지만 연속해서 갈 수 있습니다. 왼쪽이나 오른쪽으로만 꺾을 수 있고, 뒤로 돌 수는 없습니다."),
			loseHeat,
			readHeat,
			printHeat,
		},
		examples: []example{
			{t("Stopping takes four moves too", "멈출 때도 네 칸이 필요하다"), `
				1 1 1 1 1 8 9 7 9
				7 8 9 7 1 8 9 8 7
				8 9 7 8 1 9 7 9 8
				9 7 8 9 1 7 8 7 9
				7 8 9 8 1 1 1 1 1
				8 9 7 9 4 3 4 3 1`},
		},
	},
	{
		id: "reindeer", name: t("Reindeer maze", "순록 미로"),
		source:  t("Advent of Code 2024, day 16, part 1: Reindeer Maze", "Advent of Code 2024 16일 차 파트 1: Reindeer Maze"),
		url:     adventURL + "2024/day/16",
		ideas:   t("AoC turns corners facing heading Dijkstra", "회전 코너 방향 다익스트라"),
		words:   "turn=1000 facing=E",
		measure: t("score", "점수"),
		format:  grid.Format{Symbols: ".=. #=# S=S E=G"},
		limits:  grid.Limits{Sides: grid.Range{Min: 4, Max: 141}, Square: true, Ends: grid.InsideRim, HasRoute: true},
		statement: []puzzle.Text{
			t("Walk through a maze from the start to the goal, beginning by facing east, which is right. A step forward to an open cell scores 1, and a quarter turn on the spot scores 1,000.",
				"미로의 출발점에서 동쪽(오른쪽)을 보고 시작해 도착점까지 갑니다. 앞의 빈 칸으로 한 칸 가면 1점, 제자리에서 90도 돌면 1,000점이 더해집니다."),
			t("Find the lowest score. You may arrive facing any way.",
				"가장 낮은 점수를 구합니다. 도착할 때는 어느 쪽을 보고 있어도 됩니다."),
			t("Input: a square of characters, a line for each row, with no size before it. A dot is open and # is a wall, and walls run all round. The start S is in the bottom-left corner inside them, and the goal E in the top-right one. A side is up to about 141 cells, and there is always a route.",
				"입력: 정사각형 격자가 한 줄에 한 행씩 주어지고, 크기는 따로 주어지지 않습니다. 점(.)은 빈 칸, #은 벽이며 가장자리는 모두 벽입니다. 출발점 S는 그 안쪽의 왼쪽 아래, 도착점 E는 오른쪽 위 구석에 있습니다. 한 변은 최대 141칸 정도이고, 길은 항상 있습니다."),
			t("Output: the lowest score.", "출력: 가장 낮은 점수를 출력합니다."),
		},
		examples: []example{
			{t("The cheaper arrival faces the wrong way", "싸게 도착해도 방향이 틀리면 손해"), `
				#########
				#......G#
				###.#####
				#.#.....#
				###.#.#.#
				#.....#.#
				#.###.#.#
				#S......#
				#########`},
		},
	},
}
