package problems

import (
	"github.com/pathpad/pathpad/solver/internal/grid"
)

const programmersURL = "https://school.programmers.co.kr/learn/courses/30/lessons/"

var programmers = []problem{
	{
		id: "game-map", name: t("Game map", "게임 맵 최단거리"),
		source: t("Programmers 1844", "프로그래머스 1844 게임 맵 최단거리"), url: programmersURL + "1844", call: "solution(maps)",
		words:   "pay-start=yes",
		measure: t("distance", "거리"), origin: 1,
		format: grid.Format{Layout: grid.NumberList, Symbols: "1=. 0=#"},
		limits: grid.Limits{Sides: grid.Range{Min: 1, Max: 100}, NotSingle: true},
		examples: []example{{t("An example", "예제"), `
.#...
.#.#.
.#.#.
.#.#.
...#.`}},
	},
	{
		id: "ricochet", name: t("Ricochet robot", "리코쳇 로봇"),
		source: t("Programmers 169199", "프로그래머스 169199 리코쳇 로봇"), url: programmersURL + "169199", call: "solution(board)",
		words:   "moves=slide",
		measure: t("move count", "이동 횟수"),
		format:  grid.Format{Layout: grid.StringList, Symbols: ".=. D=# R=S G=G"},
		limits:  grid.Limits{Sides: grid.Range{Min: 3, Max: 100}, Ends: grid.Apart},
		examples: []example{{t("An example", "예제"), `
.#...
.#.#.
.#.#.
.#.#.
...#.`}},
	},
	{
		id: "lever", name: t("Lever and exit", "미로 탈출"),
		source: t("Programmers 159993", "프로그래머스 159993 미로 탈출"), url: programmersURL + "159993", call: "solution(maps)",
		words: "",
		tiles: "!", measure: t("time", "시간"),
		format: grid.Format{Layout: grid.StringList, Symbols: "O=. X=# S=S E=G L=!"},
		limits: grid.Limits{Sides: grid.Range{Min: 5, Max: 100}, Ends: grid.Apart, Once: "!"},
		examples: []example{{t("An example", "예제"), `
S.G..
.###.
.#!..
.####
.....`}},
	},
}
