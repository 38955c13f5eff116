package problems

import (
	"github.com/pathpad/pathpad/solver/internal/grid"
	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

const programmersURL = "https://school.programmers.co.kr/learn/courses/30/lessons/"

var programmers = []problem{
	{
		id: "game-map", name: t("Game map", "게임 맵 최단거리"),
		source: t("Programmers 1844", "프로그래머스 1844 게임 맵 최단거리"), url: programmersURL + "1844", call: "solution(maps)",
		ideas:   t("shortest path maze basic breadth first BFS", "최단 거리 미로 기본 너비 우선 탐색 BFS"),
		words:   "pay-start=yes",
		measure: t("distance", "거리"), origin: 1,
		format:  grid.Format{Layout: grid.NumberList, Symbols: "1=. 0=#"},
		limits:  grid.Limits{Sides: grid.Range{Min: 1, Max: 100}, NotSingle: true},
		seconds: 10,
		statement: []puzzle.Text{
			t("Cross a map from the top-left cell to the bottom-right one. A move goes up, down, left or right, to an open cell.",
				"맵의 왼쪽 위 칸에서 오른쪽 아래 칸까지 갑니다. 상하좌우로 맞닿은 빈 칸으로만 움직일 수 있습니다."),
			countCells,
			t("Input: solution(maps) is given a list of rows, such as [[1,0,1],[1,1,1]], where 1 is open and 0 is a wall. There are 1 to 100 rows and columns, and more than one cell. Both ends are open.",
				"입력: solution(maps)는 [[1,0,1],[1,1,1]] 같은 2차원 배열을 받습니다. 1은 빈 칸, 0은 벽입니다. 행과 열은 각각 1~100개이고, 1×1인 경우는 없습니다. 출발 칸과 도착 칸은 비어 있습니다."),
			returnCells,
		},
		examples: []example{
			{t("The first way found is not the shortest", "먼저 찾은 길이 최단은 아니다"), `
				.........
				.#.#####.
				.#...#...
				.###.#.##
				.#...#...
				.#.#.###.
				...#.....`},
		},
	},
	{
		id: "ricochet", name: t("Ricochet robot", "리코쳇 로봇"),
		source: t("Programmers 169199", "프로그래머스 169199 리코쳇 로봇"), url: programmersURL + "169199", call: "solution(board)",
		ideas:   t("slide ice robot breadth first BFS", "미끄러지기 얼음 로봇 너비 우선 탐색 BFS"),
		words:   "moves=slide",
		measure: t("move count", "이동 횟수"),
		format:  grid.Format{Layout: grid.StringList, Symbols: ".=. D=# R=S G=G"},
		limits:  grid.Limits{Sides: grid.Range{Min: 3, Max: 100}, Ends: grid.Apart},
		seconds: 10,
		statement: []puzzle.Text{
			t("In one move, a robot slides up, down, left or right until a wall or the edge of the board stops it.",
				"로봇은 한 번 움직일 때 상하좌우 중 한 방향으로, 벽이나 보드 끝에 막힐 때까지 미끄러집니다."),
			t("Find the fewest moves after which it stands on the goal. Sliding over the goal does not count.",
				"로봇이 도착점에 멈춰 서기까지의 최소 이동 횟수를 구합니다. 도착점을 지나치기만 해서는 안 됩니다."),
			t("Input: solution(board) is given a list of strings, one for each row. A dot is open, D is a wall, the one R is the robot and the one G is the goal. There are 3 to 100 rows and columns.",
				"입력: solution(board)는 한 행이 문자열 하나인 배열을 받습니다. 점(.)은 빈 칸, D는 벽이고, 로봇 R과 도착점 G는 하나씩 있습니다. 행과 열은 각각 3~100개입니다."),
			returnMoves,
		},
		examples: []example{
			{t("Sliding past the goal does not count", "지나치면 도착이 아니다"), `
				...#....
				.......#
				S...G...
				....#...
				#.......
				.....#..`},
		},
	},
	{
		id: "lever", name: t("Lever and exit", "미로 탈출"),
		source: t("Programmers 159993", "프로그래머스 159993 미로 탈출"), url: programmersURL + "159993", call: "solution(maps)",
		ideas: t("lever switch waypoint two searches state breadth first BFS", "레버 스위치 경유지 상태 너비 우선 탐색 BFS"),
		tiles: "!", measure: t("time", "시간"),
		format:  grid.Format{Layout: grid.StringList, Symbols: "O=. X=# S=S E=G L=!"},
		limits:  grid.Limits{Sides: grid.Range{Min: 5, Max: 100}, Ends: grid.Apart, Once: "!"},
		seconds: 10,
		statement: []puzzle.Text{
			t("Walk from the start to the lever, and then to the exit. A move goes up, down, left or right, never into a wall, and takes 1 second.",
				"출발점에서 레버까지 간 다음 출구로 갑니다. 상하좌우로 한 칸 움직이는 데 1초가 걸리고, 벽에는 들어갈 수 없습니다."),
			t("Any cell may be crossed again, and the exit may be crossed before the lever is pulled. Pulling it takes no time.",
				"지난 칸을 다시 지나도 되고, 레버를 당기기 전에 출구 칸을 지나가도 됩니다. 레버를 당기는 데는 시간이 들지 않습니다."),
			t("Input: solution(maps) is given a list of strings, one for each row. O is open and X is a wall. The start S, the lever L and the exit E appear once each. There are 5 to 100 rows and columns.",
				"입력: solution(maps)는 한 행이 문자열 하나인 배열을 받습니다. O는 빈 칸, X는 벽이고, 출발점 S, 레버 L, 출구 E는 하나씩 있습니다. 행과 열은 각각 5~100개입니다."),
			t("Output: it returns the least time, or -1 if there is no way out.",
				"출력: 최소 시간을 반환합니다. 탈출할 수 없으면 -1을 반환합니다."),
		},
		examples: []example{
			{t("Past the exit, and back again", "출구를 지나쳤다가 되돌아오기"), `
				S..#....
				.#.#.##.
				.#..G.#.
				.####.#!
				....#.##`},
		},
	},
}
