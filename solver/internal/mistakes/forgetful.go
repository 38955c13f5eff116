package mistakes

import (
	"strings"

	"github.com/pathpad/pathpad/solver/internal/grid"
	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// twoWaysIn is a sketch in which a long way with few turns meets a short one that faces on.
const twoWaysIn = "S....#/.###.#/...#.#/##...#/##.###/##...G"

// forgetful are the mistakes whose visited table lacks a part of the state.
var forgetful = []entry{
	{
		id:   "forgets-heading",
		name: t("One cost per cell, whatever the heading", "방향을 무시하고 칸마다 비용 하나만 저장"),
		why: t("What a route may do next, and at what price, depends on the way it came in. An arrival that costs more, or the same, can still win by facing the right way.",
			"다음에 어디로 얼마에 갈 수 있는지는 들어온 방향에 달려 있습니다. 비용이 같거나 더 비싼 경로도 방향이 맞으면 이길 수 있습니다."),
		cure: t("Keep a cost for each cell and heading: cost[row][col][heading].", "칸마다 방향별로 비용을 저장하세요: cost[행][열][방향]."),
		fits: func(k task) bool { return k.KeepsHeading() },
		codes: []code{
			{forget: withoutHeading, frontier: heap, marking: ifCheaper},
			{forget: withoutHeading, frontier: queue, marking: ifCheaper, only: queueCanLose},
			{forget: withoutHeading, frontier: heap, marking: unlessDearer, only: dearerCanWin},
			{forget: withoutHeading, frontier: queue, marking: unlessDearer, only: func(k task) bool { return queueCanLose(k) && dearerCanWin(k) }},
			{forget: withoutHeading, frontier: heap, marking: onLeaving},
			{forget: keepingRun, only: task.countsRunsUp},
			{forget: keepingRun, marking: onLeaving, only: task.countsRunsUp},
		},
		byOrder:  true,
		side:     roomToTurn,
		sketches: []string{twoWaysIn},
	},
	{
		id:   "forgets-run",
		name: t("The length of the run left out of the table", "방문 배열에 연속 직진 횟수가 없음"),
		why: t("Two routes can enter a cell the same way after runs of different lengths. The cheaper may have to turn where the costlier can go on.",
			"같은 방향으로 들어와도 연속으로 직진한 횟수는 다를 수 있습니다. 싼 경로는 꺾어야 하는 곳에서 비싼 경로는 더 직진할 수 있습니다."),
		cure:    t("Add the run to the state: cost[row][col][heading][run].", "연속 직진 횟수도 상태에 넣으세요: cost[행][열][방향][횟수]."),
		fits:    func(k task) bool { return k.MaxRun > 1 },
		codes:   []code{{forget: withoutRun}, {forget: withoutRun, marking: onLeaving}},
		byOrder: true,
		side:    roomToTurn,
	},
	{
		id:   "forgets-breaks",
		name: t("The breaks left out of the visited table", "방문 배열에 벽을 부순 횟수가 없음"),
		why: t("A route that broke a wall gets to a cell first and marks it. That shuts out a slower route, which still has the break that a later wall needs.",
			"벽을 부수고 먼저 온 경로가 칸에 방문 표시를 합니다. 그러면 뒤에 나올 벽을 부술 기회를 아껴 둔 경로가 막힙니다."),
		cure:     t("Mark each count on its own: visited[row][col][breaks].", "부순 횟수별로 따로 표시하세요: visited[행][열][부순 횟수]."),
		fits:     func(k task) bool { return k.Breaks > 0 },
		codes:    []code{{forget: withoutBreaks}},
		byOrder:  true,
		sketches: []string{"S#...=./.#.#.=./...#.=./#####=G", "S#=./..=./..=G"},
	},
	{
		id:   "forgets-jumps",
		name: t("The jumps left out of the visited table", "방문 배열에 점프 횟수가 없음"),
		why: t("A route that jumped gets to a cell first and marks it. That shuts out a route that walked, and still has the jump that it needs later.",
			"점프로 먼저 온 경로가 칸에 방문 표시를 합니다. 그러면 나중에 꼭 필요한 점프를 아끼고 걸어온 경로가 막힙니다."),
		cure:     t("Mark each count on its own: visited[row][col][jumps].", "점프 횟수별로 따로 표시하세요: visited[행][열][점프 횟수]."),
		fits:     func(k task) bool { return k.Jumps > 0 },
		codes:    []code{{forget: withoutJumps}},
		byOrder:  true,
		sketches: []string{"S.../..../...#/..#G"},
		build:    jumpLadder,
	},
}

// onlyTurnsAndSteps reports whether a route's cost and future rest on nothing else.
func (k task) onlyTurnsAndSteps() bool {
	isPlain := k.Cells == puzzle.Walls && len(k.puzzle.Tiles) == 2 && k.Breaks == 0
	return isPlain && k.Gait == grid.Walking && k.Directions == grid.Sides && k.MaxRun == 0
}

// countsRunsUp reports whether runs are counted, and up is among the headings.
func (k task) countsRunsUp() bool { return k.MaxRun > 1 && k.Directions.Has(0) }

// dearerCanWin is false where only turns cost: a dearer arrival is then dearer by the turn that it might save.
func dearerCanWin(k task) bool { return !k.onlyTurnsAndSteps() || k.Step > 0 }

// queueCanLose is false where a fixed first heading makes arrivals that cross differ by a turn.
// A queue brings the shorter first, and that can afford the turn.
func queueCanLose(k task) bool { return !k.onlyTurnsAndSteps() || k.Facing == grid.NoDirection }

func withoutHeading(w grid.Walker) grid.Walker {
	w.Heading, w.Run = grid.NoDirection, 0
	return w
}

// keepingRun forgets the heading alone. Any one stands for all, as a run has no lane without one.
func keepingRun(w grid.Walker) grid.Walker {
	if w.Heading != grid.NoDirection {
		w.Heading = 0
	}
	return w
}

func withoutRun(w grid.Walker) grid.Walker {
	w.Run = min(w.Run, 1)
	return w
}

func withoutBreaks(w grid.Walker) grid.Walker {
	w.Breaks = 0
	return w
}

func withoutJumps(w grid.Walker) grid.Walker {
	w.Jumps = 0
	return w
}

// roomToTurn is a side on which routes of the shortest runs have a choice.
func roomToTurn(w grid.Words) int { return w.MinRun + 3 }

// jumpLadder tempts a route to jump over open ground, and then needs every jump to get from stone to stone.
func jumpLadder(w grid.Words) string {
	rows := []string{"S...", "....", "...#", "..#.", "####"}
	last, other := 3, 4 // the rows of the stones
	for range min(w.Jumps-1, longestSide) {
		last, other = other, last
		for row := range rows {
			if row == last {
				rows[row] += "#."
			} else {
				rows[row] += "##"
			}
		}
	}
	rows[last] = strings.TrimSuffix(rows[last], ".") + "G"
	return strings.Join(rows, "/")
}
