package problems

import (
	"github.com/pathpad/pathpad/solver/internal/grid"
)

const adventURL = "https://adventofcode.com/"

var adventOfCode = []problem{
	{
		id: "risk", name: t("Lowest risk", "위험이 가장 낮은 길"),
		source:  t("Advent of Code 2021, day 15, part 1: Chiton", "Advent of Code 2021 15일 차 파트 1: Chiton"),
		url:     adventURL + "2021/day/15",
		words:   "cells=costs step=0",
		maxCell: 9, measure: t("risk", "위험도"), cellName: t("risk", "위험도"),
		format: grid.Format{},
		limits: grid.Limits{Sides: grid.Range{Min: 1, Max: 100}, Square: true, Numbers: grid.Range{Min: 1, Max: 9}, HasRoute: true},
		examples: []example{{t("An example", "예제"), `
1 9 1 1 1
1 9 1 9 1
1 9 1 9 1
1 9 1 9 1
1 1 1 9 1`}},
	},
	{
		id: "hill", name: t("Hill climb", "언덕 오르기"),
		source:  t("Advent of Code 2022, day 12, part 1: Hill Climbing Algorithm", "Advent of Code 2022 12일 차 파트 1: Hill Climbing Algorithm"),
		url:     adventURL + "2022/day/12",
		words:   "cells=heights climb=1",
		maxCell: 25, measure: t("move count", "이동 횟수"),
		format: grid.Format{Letters: true},
		limits: grid.Limits{Sides: grid.Range{Min: 1, Max: 180}, MaxRows: 41, Ends: grid.Apart, HasRoute: true},
		examples: []example{{t("An example", "예제"), `
S0 1 2 3 4 5
19 20 21 22 23 6
18 3 3 G25 24 7
17 3 3 3 3 8
16 3 3 3 3 9
15 14 13 12 11 10`}},
	},
	{
		id: "crucible", name: t("Crucible", "도가니"),
		source:  t("Advent of Code 2023, day 17, part 1: Clumsy Crucible", "Advent of Code 2023 17일 차 파트 1: Clumsy Crucible"),
		url:     adventURL + "2023/day/17",
		words:   "cells=costs step=0 straight=1:3 reverse=no",
		maxCell: 9, measure: t("heat loss", "열 손실"), cellName: t("heat loss", "열 손실"),
		format: grid.Format{},
		limits: grid.Limits{Sides: grid.Range{Min: 1, Max: 141}, Numbers: grid.Range{Min: 1, Max: 9}, HasRoute: true},
		examples: []example{{t("An example", "예제"), `
1 9 1 1 1
1 9 1 9 1
1 9 1 9 1
1 9 1 9 1
1 1 1 9 1`}},
	},
	{
		id: "ultra-crucible", name: t("Ultra crucible", "울트라 도가니"),
		source:  t("Advent of Code 2023, day 17, part 2: Clumsy Crucible", "Advent of Code 2023 17일 차 파트 2: Clumsy Crucible"),
		url:     adventURL + "2023/day/17",
		words:   "cells=costs step=0 straight=4:10 reverse=no",
		maxCell: 9, measure: t("heat loss", "열 손실"), cellName: t("heat loss", "열 손실"),
		format: grid.Format{},
		limits: grid.Limits{Sides: grid.Range{Min: 1, Max: 141}, Numbers: grid.Range{Min: 1, Max: 9}, HasRoute: true},
		examples: []example{{t("An example", "예제"), `
1 9 1 1 1
1 9 1 9 1
1 9 1 9 1
1 9 1 9 1
1 1 1 9 1`}},
	},
	{
		id: "reindeer", name: t("Reindeer maze", "순록 미로"),
		source:  t("Advent of Code 2024, day 16, part 1: Reindeer Maze", "Advent of Code 2024 16일 차 파트 1: Reindeer Maze"),
		url:     adventURL + "2024/day/16",
		words:   "turn=1000 facing=E",
		measure: t("score", "점수"),
		format:  grid.Format{Symbols: ".=. #=# S=S E=G"},
		limits:  grid.Limits{Sides: grid.Range{Min: 4, Max: 141}, Square: true, Ends: grid.InsideRim, HasRoute: true},
		examples: []example{{t("An example", "예제"), `
######
#...G#
#.##.#
#....#
#S#..#
######`}},
	},
}
