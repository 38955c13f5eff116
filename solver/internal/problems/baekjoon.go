package problems

import (
	"github.com/pathpad/pathpad/solver/internal/grid"
	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

var baekjoon = []problem{
	{
		id: "maze", name: t("Maze search", "미로 탐색"),
		source:  t("Baekjoon 2178", "백준 2178 미로 탐색"),
		words:   "pay-start=yes",
		measure: t("distance", "거리"), origin: 1,
		format: grid.Format{Head: "R C", Symbols: "1=. 0=#"},
		limits: grid.Limits{Sides: grid.Range{Min: 2, Max: 100}, HasRoute: true},
		examples: []example{{t("An example", "예제"), `
.#...
.#.#.
.#.#.
.#.#.
...#.`}},
	},
	{
		id: "break-wall", name: t("Break one wall", "벽 부수고 이동하기"),
		source:  t("Baekjoon 2206", "백준 2206 벽 부수고 이동하기"),
		words:   "pay-start=yes breaks=1",
		measure: t("distance", "거리"), origin: 1,
		format: grid.Format{Head: "R C", Symbols: "0=. 1=#"},
		limits: grid.Limits{Sides: grid.Range{Min: 1, Max: 1000}},
		examples: []example{{t("An example", "예제"), `
.#...
.#.#.
.#.#.
.#.#.
...#.`}},
	},
	{
		id: "break-walls", name: t("Break K walls", "벽 부수고 이동하기 2"),
		source:  t("Baekjoon 14442", "백준 14442 벽 부수고 이동하기 2"),
		words:   "pay-start=yes",
		param:   puzzle.Param{ID: "breaks", Word: "breaks", Name: t("number of breaks", "부수기 횟수"), Max: grid.MaxCount, Default: 2},
		measure: t("distance", "거리"), origin: 1,
		format: grid.Format{Head: "R C K", Symbols: "0=. 1=#"},
		limits: grid.Limits{Sides: grid.Range{Min: 1, Max: 1000}, Param: grid.Range{Min: 1, Max: 10}},
		examples: []example{{t("An example", "예제"), `
.#...
.#.#.
.#.#.
.#.#.
...#.`}},
	},
	{
		id: "fewest-walls", name: t("Fewest walls", "알고스팟"),
		source:  t("Baekjoon 1261", "백준 1261 알고스팟"),
		words:   "step=0 breaks=any break=1",
		measure: t("wall count", "부순 벽 수"), origin: 1,
		format: grid.Format{Head: "C R", Symbols: "0=. 1=#"},
		limits: grid.Limits{Sides: grid.Range{Min: 1, Max: 100}},
		examples: []example{{t("An example", "예제"), `
.#...
.#.#.
.#.#.
.#.#.
...#.`}},
	},
	{
		id: "cave", name: t("Costly cave", "녹색 옷 입은 애가 젤다지?"),
		source: t("Baekjoon 4485", "백준 4485 녹색 옷 입은 애가 젤다지?"),
		words:  "cells=costs step=0 pay-start=yes",
		format: grid.Format{Head: "N", Layout: grid.Spaced, Cases: grid.UntilZero, CaseLabel: "Problem %d: "},
		limits: grid.Limits{Sides: grid.Range{Min: 2, Max: 125}, Square: true, Numbers: grid.Range{Min: 0, Max: 9}},
		examples: []example{{t("An example", "예제"), `
1 9 1 1 1
1 9 1 9 1
1 9 1 9 1
1 9 1 9 1
1 1 1 9 1`}},
	},
	{
		id: "monkey", name: t("Jumping monkey", "말이 되고픈 원숭이"),
		source:  t("Baekjoon 1600", "백준 1600 말이 되고픈 원숭이"),
		words:   "",
		param:   puzzle.Param{ID: "jumps", Word: "jumps", Name: t("number of jumps", "점프 횟수"), Max: grid.MaxCount, Default: 1},
		measure: t("move count", "이동 횟수"),
		format:  grid.Format{Head: "K/C R", Layout: grid.Spaced, Symbols: "0=. 1=#"},
		limits:  grid.Limits{Sides: grid.Range{Min: 1, Max: 200}, Param: grid.Range{Min: 0, Max: 30}},
		examples: []example{{t("An example", "예제"), `
.#...
.#.#.
.#.#.
.#.#.
...#.`}},
	},
	{
		id: "laser", name: t("Laser and mirrors", "레이저 통신"),
		source:  t("Baekjoon 6087", "백준 6087 레이저 통신"),
		words:   "step=0 turn=1",
		measure: t("mirror count", "거울 수"),
		format:  grid.Format{Head: "C R", Symbols: ".=. *=# C=S C=G"},
		limits:  grid.Limits{Sides: grid.Range{Min: 1, Max: 100}, Ends: grid.Apart, HasRoute: true},
		examples: []example{{t("An example", "예제"), `
.#...
.#.#.
.#.#.
.#.#.
...#.`}},
	},
	{
		id: "keys", name: t("Keys and doors", "달이 차오른다, 가자."),
		source: t("Baekjoon 1194", "백준 1194 달이 차오른다, 가자."),
		words:  "goal=exits",
		tiles:  "abcdefABCDEF>", measure: t("move count", "이동 횟수"),
		format: grid.Format{Head: "R C", Symbols: ".=. #=# 0=S 1=> a=a b=b c=c d=d e=e f=f A=A B=B C=C D=D E=E F=F"},
		limits: grid.Limits{Sides: grid.Range{Min: 1, Max: 50}, Ends: grid.Apart, Some: ">"},
		examples: []example{{t("An example", "예제"), `
b.#.B.>
#.#A###
.....S.
.####.#
..a#...`}},
	},
	{
		id: "knight", name: t("Knight's moves", "나이트의 이동"),
		source:  t("Baekjoon 7562", "백준 7562 나이트의 이동"),
		words:   "moves=knight",
		measure: t("move count", "이동 횟수"),
		format:  grid.Format{Head: "N/SR SC/GR GC", Layout: grid.NoCells, Cases: grid.Counted},
		limits:  grid.Limits{Sides: grid.Range{Min: 4, Max: 300}, Square: true, Ends: grid.Anywhere, Never: "#"},
		examples: []example{{t("An example", "예제"), `
S....
.G...
.....
.....
.....`}},
	},
	{
		id: "sword", name: t("Sword and princess", "공주님을 구해라!"),
		source: t("Baekjoon 17836", "백준 17836 공주님을 구해라!"),
		words:  "",
		param:  puzzle.Param{ID: "budget", Word: "budget", Name: t("time limit", "제한 시간"), Max: grid.MaxBudget, Default: 16},
		tiles:  "+", measure: t("time", "시간"), origin: 1,
		format: grid.Format{Head: "R C K", Layout: grid.Spaced, Symbols: "0=. 1=# 2=+", NoRoute: "Fail"},
		limits: grid.Limits{Sides: grid.Range{Min: 3, Max: 100}, Param: grid.Range{Min: 1, Max: 10_000}, Once: "+"},
		examples: []example{{t("An example", "예제"), `
.#...
.#.#.
+#.#.
.#.#.
...#.`}},
	},
}
