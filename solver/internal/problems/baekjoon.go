package problems

import (
	"github.com/pathpad/pathpad/solver/internal/grid"
	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

var baekjoon = []problem{
	{
		id: "maze", name: t("Maze search", "미로 탐색"),
		source:  t("Baekjoon 2178", "백준 2178 미로 탐색"),
		ideas:   t("BOJ shortest path basic breadth first BFS", "최단 거리 기본 너비 우선 탐색 BFS"),
		words:   "pay-start=yes",
		measure: t("distance", "거리"), origin: 1,
		format:  grid.Format{Head: "R C", Symbols: "1=. 0=#"},
		limits:  grid.Limits{Sides: grid.Range{Min: 2, Max: 100}, HasRoute: true},
		seconds: 1, megabytes: 192,
		statement: []puzzle.Text{
			t("Walk through a maze from the top-left cell to the bottom-right one. A move goes up, down, left or right, to an open cell.",
				"미로의 왼쪽 위 칸에서 오른쪽 아래 칸까지 갑니다. 상하좌우로 맞닿은 빈 칸으로만 움직일 수 있습니다."),
			countCells,
			t("Input: a line with the number of rows N and of columns M, each 2 to 100, then N lines of M digits with no spaces. 1 is open and 0 is a wall. Both ends are open, and there is always a route.",
				"입력: 첫 줄에 행의 수 N과 열의 수 M(각각 2~100)이, 이어서 N줄에 걸쳐 숫자가 공백 없이 M개씩 주어집니다. 1은 빈 칸, 0은 벽입니다. 출발 칸과 도착 칸은 비어 있고, 길은 항상 있습니다."),
			t("Output: the number of cells on the shortest route.", "출력: 최단 경로의 칸 수를 출력합니다."),
		},
		examples: []example{
			{t("Right and down are not enough", "오른쪽과 아래만으로는 못 간다"), `
				.#.......
				.#.###.#.
				.#...#.#.
				.###.#...
				.....#.##
				.#####.#.
				...#.....`},
			{t("The first cell counts", "첫 칸도 센다"), `
				..#
				#..
				##.`},
		},
	},
	{
		id: "break-wall", name: t("Break one wall", "벽 부수고 이동하기"),
		source:  t("Baekjoon 2206", "백준 2206 벽 부수고 이동하기"),
		ideas:   t("BOJ walls break smash state layers breadth first BFS", "벽 부수기 상태 3차원 방문 배열 너비 우선 탐색 BFS"),
		words:   "pay-start=yes breaks=1",
		measure: t("distance", "거리"), origin: 1,
		format:  grid.Format{Head: "R C", Symbols: "0=. 1=#"},
		limits:  grid.Limits{Sides: grid.Range{Min: 1, Max: 1000}},
		seconds: 2, megabytes: 192,
		statement: []puzzle.Text{
			cornerToCorner,
			t("Once on the way, you may break a wall and step into its cell. You do not have to.",
				"가는 동안 딱 한 번, 벽을 부수고 그 칸으로 들어갈 수 있습니다. 부수지 않아도 됩니다."),
			countCells,
			t("Input: a line with the number of rows N and of columns M, each 1 to 1,000, then N lines of M digits with no spaces. 0 is open and 1 is a wall. Both ends are open.",
				"입력: 첫 줄에 행의 수 N과 열의 수 M(각각 1~1,000)이, 이어서 N줄에 걸쳐 숫자가 공백 없이 M개씩 주어집니다. 0은 빈 칸, 1은 벽입니다. 출발 칸과 도착 칸은 비어 있습니다."),
			printCells,
		},
		examples: []example{
			{t("Save the break for the last wall", "마지막 벽까지 아껴 두기"), `
				..#......
				..#......
				..#..##..
				..#..####
				.....##..
				.##..##..
				.....##..`},
			{t("A break as a short cut", "부수면 지름길"), `
				.#.....
				.#.###.
				.#.#...
				.#.#.##
				...#...`},
		},
	},
	{
		id: "break-walls", name: t("Break K walls", "벽 부수고 이동하기 2"),
		source: t("Baekjoon 14442", "백준 14442 벽 부수고 이동하기 2"),
		ideas: t("BOJ walls break smash K state layers breadth first BFS",
			"벽 부수기 여러 번 상태 3차원 방문 배열 너비 우선 탐색 BFS"),
		words:   "pay-start=yes",
		param:   puzzle.Param{ID: "breaks", Word: "breaks", Name: t("number of breaks", "부수기 횟수"), Max: grid.MaxCount, Default: 2},
		measure: t("distance", "거리"), origin: 1,
		format:  grid.Format{Head: "R C K", Symbols: "0=. 1=#"},
		limits:  grid.Limits{Sides: grid.Range{Min: 1, Max: 1000}, Param: grid.Range{Min: 1, Max: 10}},
		seconds: 2, megabytes: 512,
		statement: []puzzle.Text{
			cornerToCorner,
			t("Up to K times on the way, you may break a wall and step into its cell.",
				"가는 동안 최대 K번, 벽을 부수고 그 칸으로 들어갈 수 있습니다."),
			countCells,
			t("Input: a line with the number of rows N and of columns M, each 1 to 1,000, and K, 1 to 10. Then come N lines of M digits with no spaces. 0 is open and 1 is a wall. Both ends are open.",
				"입력: 첫 줄에 행의 수 N과 열의 수 M(각각 1~1,000), K(1~10)가 주어집니다. 이어서 N줄에 걸쳐 숫자가 공백 없이 M개씩 주어집니다. 0은 빈 칸, 1은 벽입니다. 출발 칸과 도착 칸은 비어 있습니다."),
			printCells,
		},
		examples: []example{
			{t("The thick wall takes both breaks", "두꺼운 벽에 두 번을 다 써야 한다"), `
				..#........
				..#........
				..#..######
				..#..######
				..#..###...
				..#..###...
				.....###...`},
		},
	},
	{
		id: "fewest-walls", name: t("Fewest walls", "알고스팟"),
		source:  t("Baekjoon 1261", "백준 1261 알고스팟"),
		ideas:   t("BOJ Algospot walls break 0-1 BFS deque Dijkstra", "벽 부수기 최소 0-1 BFS 덱 다익스트라"),
		words:   "step=0 breaks=any break=1",
		measure: t("wall count", "부순 벽 수"), origin: 1,
		format:  grid.Format{Head: "C R", Symbols: "0=. 1=#"},
		limits:  grid.Limits{Sides: grid.Range{Min: 1, Max: 100}},
		seconds: 1, megabytes: 128,
		statement: []puzzle.Text{
			cornerToCorner,
			t("To enter a wall you must break it, and you may break any number. Find the fewest walls that must be broken; the length of the route does not matter.",
				"벽이 있는 칸에 들어가려면 그 벽을 부숴야 하고, 몇 개든 부술 수 있습니다. 부숴야 하는 벽의 최소 개수를 구합니다. 경로의 길이는 상관없습니다."),
			t("Input: a line with the number of columns M and then of rows N, each 1 to 100, then N lines of M digits with no spaces. 0 is open and 1 is a wall. Both ends are open.",
				"입력: 첫 줄에 열의 수 M과 행의 수 N(각각 1~100)이 이 순서로 주어집니다. 이어서 N줄에 걸쳐 숫자가 공백 없이 M개씩 주어집니다. 0은 빈 칸, 1은 벽입니다. 출발 칸과 도착 칸은 비어 있습니다."),
			t("Output: the fewest walls broken.", "출력: 부순 벽의 최소 개수를 출력합니다."),
		},
		examples: []example{
			{t("The long way breaks fewer", "돌아가면 덜 부순다"), `
				.###.....
				.###.###.
				..##..##.
				#.###.###
				..##..##.
				.###.###.
				...#.###.`},
		},
	},
	{
		id: "cave", name: t("Costly cave", "녹색 옷 입은 애가 젤다지?"),
		source:  t("Baekjoon 4485", "백준 4485 녹색 옷 입은 애가 젤다지?"),
		ideas:   t("BOJ Zelda costs weights cases Dijkstra", "젤다 비용 가중치 테스트 케이스 다익스트라"),
		words:   "cells=costs step=0 pay-start=yes",
		format:  grid.Format{Head: "N", Layout: grid.Spaced, Cases: grid.UntilZero, CaseLabel: "Problem %d: "},
		limits:  grid.Limits{Sides: grid.Range{Min: 2, Max: 125}, Square: true, Numbers: grid.Range{Min: 0, Max: 9}},
		seconds: 1, megabytes: 256,
		statement: []puzzle.Text{
			cornerToCorner,
			t("Each cell charges the number in it, the first and the last included. Find the least total.",
				"지나는 칸마다 적힌 수만큼 비용이 듭니다. 출발 칸과 도착 칸도 포함합니다. 비용의 최소 합을 구합니다."),
			t("Input: several cases. Each is a line with the side N, 2 to 125, then N lines of N numbers from 0 to 9, with spaces between. A line with 0 alone ends the input.",
				"입력: 테스트 케이스가 여러 개 주어집니다. 각 케이스는 첫 줄에 한 변의 길이 N(2~125)이, 이어서 N줄에 걸쳐 0~9의 수가 공백으로 구분되어 N개씩 주어집니다. 0만 있는 줄이 나오면 입력이 끝납니다."),
			t("Output: a line for each case, such as “Problem 1: 20”, with the number of the case, counted from 1, and its least total.",
				"출력: 케이스마다 한 줄에 “Problem 1: 20”처럼 케이스 번호(1부터)와 최소 비용을 출력합니다."),
		},
		examples: []example{
			{t("The cheap way climbs back up", "싼 길은 다시 위로 올라간다"), `
				2 9 1 0 1 2
				1 8 0 9 8 1
				0 9 1 8 9 0
				1 0 1 9 8 2
				8 9 8 7 9 1
				7 8 9 8 9 1`},
		},
	},
	{
		id: "monkey", name: t("Jumping monkey", "말이 되고픈 원숭이"),
		source:  t("Baekjoon 1600", "백준 1600 말이 되고픈 원숭이"),
		ideas:   t("BOJ jumps knight horse K state layers breadth first BFS", "점프 나이트 말 상태 3차원 방문 배열 너비 우선 탐색 BFS"),
		param:   puzzle.Param{ID: "jumps", Word: "jumps", Name: t("number of jumps", "점프 횟수"), Max: grid.MaxCount, Default: 1},
		measure: t("move count", "이동 횟수"),
		format:  grid.Format{Head: "K/C R", Layout: grid.Spaced, Symbols: "0=. 1=#"},
		limits:  grid.Limits{Sides: grid.Range{Min: 1, Max: 200}, Param: grid.Range{Min: 0, Max: 30}},
		seconds: 2, megabytes: 256,
		statement: []puzzle.Text{
			t("Go from the top-left cell to the bottom-right one in the fewest moves. An ordinary move goes up, down, left or right, to an open cell.",
				"왼쪽 위 칸에서 오른쪽 아래 칸까지 가장 적은 횟수로 이동합니다. 보통은 상하좌우로 맞닿은 빈 칸으로 움직입니다."),
			t("Up to K of the moves may be a knight's jump instead: two cells one way and one to the side. A jump passes over walls, but must land on an open cell.",
				"그중 최대 K번은 체스의 나이트처럼 한 방향으로 두 칸, 옆으로 한 칸 떨어진 곳으로 점프할 수 있습니다. 벽을 뛰어넘을 수는 있지만 빈 칸에 내려야 합니다."),
			t("Input: a line with K, 0 to 30. A line with the number of columns W and then of rows H, each 1 to 200. Then H lines of W numbers with spaces between, where 0 is open and 1 is a wall. Both ends are open.",
				"입력: 첫 줄에 K(0~30)가, 둘째 줄에 열의 수 W와 행의 수 H(각각 1~200)가 이 순서로 주어집니다. 이어서 H줄에 걸쳐 수가 공백으로 구분되어 W개씩 주어집니다. 0은 빈 칸, 1은 벽입니다. 출발 칸과 도착 칸은 비어 있습니다."),
			printMoves,
		},
		examples: []example{
			{t("Save the jump for the wall", "점프는 벽 앞까지 아껴 두기"), `
				.#....#..
				.#.##.#..
				.#.#..#..
				...#..#..
				####..#..
				......#..`},
		},
	},
	{
		id: "laser", name: t("Laser and mirrors", "레이저 통신"),
		source:  t("Baekjoon 6087", "백준 6087 레이저 통신"),
		ideas:   t("BOJ turns corners mirrors heading 0-1 BFS Dijkstra", "회전 꺾기 거울 방향 0-1 BFS 다익스트라"),
		words:   "step=0 turn=1",
		measure: t("mirror count", "거울 수"),
		format:  grid.Format{Head: "C R", Symbols: ".=. *=# C=S C=G"},
		limits:  grid.Limits{Sides: grid.Range{Min: 1, Max: 100}, Ends: grid.Apart, HasRoute: true},
		seconds: 1, megabytes: 128,
		statement: []puzzle.Text{
			t("Join two marked cells with a beam. It leaves one of them up, down, left or right, as you choose, and runs straight through open cells.",
				"표시된 두 칸을 레이저로 잇습니다. 레이저는 한 칸에서 상하좌우 중 원하는 방향으로 나가 빈 칸을 따라 직진합니다."),
			t("A mirror on an open cell turns the beam by a right angle. Find the fewest mirrors; the length of the beam does not matter.",
				"빈 칸에 거울을 놓으면 레이저가 직각으로 꺾입니다. 필요한 거울의 최소 개수를 구합니다. 레이저의 길이는 상관없습니다."),
			t("Input: a line with the number of columns W and then of rows H, each 1 to 100, then H lines of W characters. A dot is open, * is a wall, and the two cells to join are both C. They can always be joined.",
				"입력: 첫 줄에 열의 수 W와 행의 수 H(각각 1~100)가 이 순서로, 이어서 H줄에 걸쳐 문자가 W개씩 주어집니다. 점(.)은 빈 칸, *는 벽이고, 이어야 할 두 칸은 모두 C입니다. 두 칸은 항상 이을 수 있습니다."),
			t("Output: the fewest mirrors.", "출력: 거울의 최소 개수를 출력합니다."),
		},
		examples: []example{
			{t("The beam's direction counts too", "들어온 방향도 중요하다"), `
				..#......
				......#.S
				.....#..#
				.##......
				##....#..
				G..#..#..
				.......##`},
		},
	},
	{
		id: "keys", name: t("Keys and doors", "달이 차오른다, 가자."),
		source: t("Baekjoon 1194", "백준 1194 달이 차오른다, 가자."),
		ideas: t("BOJ keys doors locks exits bitmask state breadth first BFS",
			"열쇠 문 출구 비트마스크 비트마스킹 상태 너비 우선 탐색 BFS"),
		words: "goal=exits",
		tiles: "abcdefABCDEF>", measure: t("move count", "이동 횟수"),
		format:  grid.Format{Head: "R C", Symbols: ".=. #=# 0=S 1=> a=a b=b c=c d=d e=e f=f A=A B=B C=C D=D E=E F=F"},
		limits:  grid.Limits{Sides: grid.Range{Min: 1, Max: 50}, Ends: grid.Apart, Some: ">"},
		seconds: 2, megabytes: 128,
		statement: []puzzle.Text{
			t("Walk from the start to any exit in the fewest moves. A move goes up, down, left or right, never into a wall, and a cell may be visited again.",
				"출발점에서 아무 출구까지 가장 적은 횟수로 이동합니다. 상하좌우로 움직이고 벽에는 들어갈 수 없으며, 지난 칸을 다시 지나도 됩니다."),
			t("Entering a key's cell picks the key up for good. A door can be entered only with the key of its letter. A key or a door may appear several times, or without its partner.",
				"열쇠가 있는 칸에 들어가면 그 열쇠를 얻고, 몇 번이든 쓸 수 있습니다. 문은 같은 글자의 열쇠가 있어야 지날 수 있습니다. 같은 열쇠나 문이 여러 개일 수도, 짝이 없을 수도 있습니다."),
			t("Input: a line with the number of rows N and of columns M, each 1 to 50, then N lines of M characters. A dot is open, # is a wall, a to f are keys and A to F their doors. The one 0 is the start, and each 1 is an exit, of which there is at least one.",
				"입력: 첫 줄에 행의 수 N과 열의 수 M(각각 1~50)이, 이어서 N줄에 걸쳐 문자가 M개씩 주어집니다. 점(.)은 빈 칸, #은 벽, a~f는 열쇠, A~F는 문입니다. 출발점 0은 하나, 출구 1은 하나 이상 있습니다."),
			printMoves,
		},
		examples: []example{
			{t("Fetch a key, and come back", "열쇠를 가지러 갔다가 되돌아오기"), `
				b..#..B.>
				##A#.####
				......S..
				.###.###.
				..a#...#.`},
			{t("The near exit has no key", "가까운 출구에는 열쇠가 없다"), `
				>C.S..a
				###.###
				>..A...`},
		},
	},
	{
		id: "knight", name: t("Knight's moves", "나이트의 이동"),
		source:  t("Baekjoon 7562", "백준 7562 나이트의 이동"),
		ideas:   t("BOJ knight chess jumps cases breadth first BFS", "나이트 체스 점프 테스트 케이스 너비 우선 탐색 BFS"),
		words:   "moves=knight",
		measure: t("move count", "이동 횟수"),
		format:  grid.Format{Head: "N/SR SC/GR GC", Layout: grid.NoCells, Cases: grid.Counted},
		limits:  grid.Limits{Sides: grid.Range{Min: 4, Max: 300}, Square: true, Ends: grid.Anywhere, Never: "#"},
		seconds: 1, megabytes: 256,
		statement: []puzzle.Text{
			t("A knight stands on an empty square board. Each move takes it two cells one way and one to the side, and it may not leave the board. Find the fewest moves to the goal.",
				"빈 정사각형 체스판에 나이트가 있습니다. 나이트는 한 방향으로 두 칸, 옆으로 한 칸 떨어진 곳으로 움직이고, 판 밖으로는 나갈 수 없습니다. 도착점까지의 최소 이동 횟수를 구합니다."),
			t("Input: a line with the number of cases. Each case has three lines: the side of the board, 4 to 300; the start's row and column; and the goal's. Rows and columns count from 0, and the start may be the goal.",
				"입력: 첫 줄에 테스트 케이스의 수가 주어집니다. 각 케이스는 세 줄로, 한 변의 길이(4~300), 출발점의 행과 열, 도착점의 행과 열입니다. 행과 열은 0부터 세고, 출발점과 도착점이 같을 수도 있습니다."),
			t("Output: the fewest moves, a line for each case.", "출력: 케이스마다 최소 이동 횟수를 한 줄에 출력합니다."),
		},
		examples: []example{
			{t("Two cells off, yet four moves away", "두 칸 거리인데 네 번"), `
				......
				.S....
				......
				...G..
				......
				......`},
			{t("Next door, yet four moves away", "바로 옆인데 네 번"), `
				S.....
				.G....
				......
				......
				......
				......`},
			{t("Corner to corner", "끝에서 끝까지"), `
				........
				........
				........
				........
				........
				........
				........
				........`},
		},
	},
	{
		id: "sword", name: t("Sword and princess", "공주님을 구해라!"),
		source: t("Baekjoon 17836", "백준 17836 공주님을 구해라!"),
		ideas: t("BOJ Gram sword item walls time limit budget state breadth first BFS",
			"검 그람 아이템 벽 제한 시간 상태 너비 우선 탐색 BFS"),
		param: puzzle.Param{ID: "budget", Word: "budget", Name: t("time limit", "제한 시간"), Max: grid.MaxBudget, Default: 16},
		tiles: "+", measure: t("time", "시간"), origin: 1,
		format:  grid.Format{Head: "R C K", Layout: grid.Spaced, Symbols: "0=. 1=# 2=+", NoRoute: "Fail"},
		limits:  grid.Limits{Sides: grid.Range{Min: 3, Max: 100}, Param: grid.Range{Min: 1, Max: 10_000}, Once: "+"},
		seconds: 1, megabytes: 256,
		statement: []puzzle.Text{
			t("Go from the top-left cell to the bottom-right one within time T. A move goes up, down, left or right, and takes 1. Arriving at exactly T is in time.",
				"왼쪽 위 칸에서 오른쪽 아래 칸까지 T시간 안에 가야 합니다. 상하좌우로 한 칸 움직이는 데 1시간이 걸립니다. 정확히 T시간에 도착해도 됩니다."),
			t("Walls block the way, until you enter the cell with the sword. From then on you can walk through any number of them. You need not fetch it.",
				"벽은 지날 수 없지만, 검이 있는 칸에 들어간 뒤부터는 몇 개든 뚫고 지나갈 수 있습니다. 검을 꼭 주울 필요는 없습니다."),
			t("Input: a line with the number of rows N and of columns M, each 3 to 100, and T, 1 to 10,000. Then come N lines of M numbers with spaces between. 0 is open, 1 is a wall, and the one 2 is the sword. Both ends are 0.",
				"입력: 첫 줄에 행의 수 N과 열의 수 M(각각 3~100), T(1~10,000)가 주어집니다. 이어서 N줄에 걸쳐 수가 공백으로 구분되어 M개씩 주어집니다. 0은 빈 칸, 1은 벽이고, 검을 뜻하는 2는 하나뿐입니다. 출발 칸과 도착 칸은 0입니다."),
			t("Output: the least time, or Fail if you cannot arrive within T.",
				"출력: 최단 시간을 출력합니다. T시간 안에 도착할 수 없으면 Fail을 출력합니다."),
		},
		examples: []example{
			{t("Over the same cells again, with the sword", "검을 들고 같은 칸을 다시 지나기"), `
				.#+#.#..
				.#.#.##.
				........
				.###.###
				.....#..
				.#####..`},
			{t("Quicker without the sword", "검 없이 가는 편이 빠르다"), `
				.......
				.#####.
				.#+..#.
				.###.#.
				.....#.`},
			{t("Two moves too late", "두 걸음 늦는다"), `
				.#+#....
				.#.#.##.
				.#.#.#..
				...#.#.#
				.###.#..
				.....#..`},
		},
	},
}
