package mistakes

import (
	"strings"

	"github.com/pathpad/pathpad/solver/internal/grid"
	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// wrongSearches have the rules right, and search them in a way that does not suit them.
var wrongSearches = []entry{
	{
		id:   "first-arrival",
		name: t("Breadth first, though costs differ", "비용이 다른데 너비 우선 탐색"),
		why: t("A plain queue finds the route of the fewest moves. Where moves differ in cost, a longer route can be cheaper.",
			"일반 큐는 이동 횟수가 가장 적은 경로를 찾습니다. 이동마다 비용이 다르면 더 긴 경로가 더 쌀 수 있습니다."),
		cure: t("Take the cheapest state next (Dijkstra), and update a state whenever it gets cheaper.",
			"비용이 가장 작은 상태부터 꺼내고(다익스트라), 더 싼 경로를 찾을 때마다 값을 갱신하세요."),
		fits:    costsDiffer,
		codes:   []code{{frontier: queue, marking: onArrival}},
		byOrder: true,
		side:    roomToTurn,
	},
	{
		id:   "early-mark",
		name: t("Dijkstra that marks on pushing", "힙에 넣을 때 방문 표시하는 다익스트라"),
		why: t("The first offer to a state need not be its cheapest: a route that is taken later may get there without a turn.",
			"어떤 상태에 처음 닿은 경로가 가장 싸다는 보장은 없습니다. 나중에 꺼낸 경로가 꺾지 않고 더 싸게 올 수 있습니다."),
		cure:     t("Mark a state when it leaves the heap, or compare costs instead of marking.", "힙에서 꺼낼 때 방문 표시를 하거나, 표시 대신 비용을 비교하세요."),
		fits:     func(k task) bool { return k.Turn > 0 },
		codes:    []code{{frontier: heap, marking: onArrival}},
		byOrder:  true,
		sketches: []string{twoWaysIn},
	},
	{
		id:   "depth-first",
		name: t("Depth-first search with a visited table", "방문 배열을 쓰는 깊이 우선 탐색"),
		why: t("It follows one way as far as that goes, and its marks then shut out the better ways. It finds a route, but seldom the best.",
			"한 길을 끝까지 따라가며 남긴 방문 표시가 더 좋은 길을 막습니다. 경로를 찾기는 해도 최적이라는 보장이 없습니다."),
		cure: t("Search in order of cost: with a queue where all moves cost the same, and otherwise with a heap.",
			"비용이 작은 순서로 탐색하세요. 이동 비용이 모두 같으면 큐를, 다르면 힙을 씁니다."),
		fits:     func(k task) bool { return !k.isOneWay() },
		codes:    []code{{frontier: stack, marking: onLeaving}, {frontier: stack, marking: onArrival}},
		byOrder:  true,
		side:     roomToTurn,
		sketches: []string{"S..../.###./.#.../.#.##/....G"},
	},
	{
		id:      "greedy",
		name:    t("Always the cheapest next cell", "매번 가장 싼 칸을 고르는 그리디"),
		why:     t("A cheap cell now can lead to costly ones later, and the choice is never taken back.", "지금 싼 칸이 나중에 비싼 칸으로 이어질 수 있는데, 한번 고르면 되돌리지 않습니다."),
		cure:    t("Keep the least cost of every cell, and build each from the cells before it.", "칸마다 최소 비용을 저장하고, 앞선 칸들의 값으로 다음 칸을 계산하세요."),
		fits:    func(k task) bool { return k.isOneWay() && costsDiffer(k) },
		codes:   []code{{frontier: stack, marking: onLeaving, cheapestMoveFirst: true}},
		byOrder: true,
	},
	{
		id:   "right-down",
		name: t("Only right and down", "오른쪽과 아래로만 이동"),
		why:  t("The best route, or the only one, may have to go up or left for a while.", "최적 경로나 유일한 경로가 잠시 위나 왼쪽으로 가야 할 수 있습니다."),
		cure: t("Try every move that the rules allow, with a queue or a heap. One pass over the rows is not enough.",
			"큐나 힙으로 규칙이 허용하는 모든 방향을 탐색하세요. 행을 한 번 훑는 DP로는 부족합니다."),
		fits: runsDownRight,
		codes: []code{
			{reword: keepRightAndDown},
			{reword: keepRightAndDown, amend: refuseJumpBack, only: func(k task) bool { return k.Jumps > 0 }},
		},
		sketches: []string{"S#.../.#.#./...#./####./####G", "S#...-/...##=/..##=G"},
		side:     func(w grid.Words) int { return 3*w.MinRun + 1 },
		build:    zigzag,
	},
	{
		id:   "late-mark",
		name: t("Marked as visited on leaving the queue", "큐에서 꺼낼 때 방문 표시"),
		why: t("The answers are right, but a cell is queued again by every route that gets to it before its turn. On open ground that takes far too long.",
			"답은 맞지만, 꺼내기 전까지 그 칸에 닿는 경로마다 같은 칸을 큐에 또 넣습니다. 빈 칸이 많으면 시간이나 메모리가 초과됩니다."),
		cure:  t("Mark a state as you put it in the queue.", "큐에 넣는 순간 방문 표시를 하세요."),
		note:  t("It queues this cell %d times over, and has passed ten million entries in all.", "이 칸 하나를 큐에 %d번 넣고, 전체로는 천만 번을 넘깁니다."),
		fits:  func(k task) bool { return !costsDiffer(k) && k.Gait != grid.Sliding },
		codes: []code{{frontier: queue, marking: tooLate}},
		flat:  wideOpen,
	},
	{
		id:   "no-memo",
		name: t("Recursion that remembers nothing", "메모이제이션 없는 재귀"),
		why: t("The answers are right, but it works a cell out again for every route to it, and routes multiply with each row.",
			"답은 맞지만, 같은 칸을 그 칸에 이르는 경로의 수만큼 다시 계산합니다. 경로의 수는 행이 늘 때마다 몇 배로 불어납니다."),
		cure:  t("Store each state's result the first time that it is worked out.", "상태마다 처음 계산한 결과를 저장해 두고 다시 쓰세요."),
		note:  t("It works this cell out %d times over, and has passed ten million calls in all.", "이 칸 하나를 %d번 계산하고, 전체 호출은 천만 번을 넘깁니다."),
		fits:  task.isOneWay,
		codes: []code{{frontier: queue, marking: never}},
		flat:  wideOpen,
	},
}

// rightAndDown is E, SE and S.
const rightAndDown grid.Directions = 0b0001_1100

func keepRightAndDown(w *grid.Words) { w.Directions &= rightAndDown }

func refuseJumpBack(_ *grid.Rules, from grid.Walker, _ int64, m *grid.Move) {
	if m.To.Cell.Row < from.Cell.Row || m.To.Cell.Col < from.Cell.Col {
		m.Refused = grid.NoJumpLeft
	}
}

func costsDiffer(k task) bool { return k.Order() == puzzle.CheapestFirst }

// isOneWay reports whether the moves all lead on, so that no route can come back to a cell.
func (k task) isOneWay() bool {
	if k.Gait != grid.Walking || k.Jumps > 0 {
		return false
	}
	const halfCompass grid.Directions = 0b1111
	for turn := range 8 {
		if k.Directions&(halfCompass<<turn|halfCompass>>(8-turn)) == 0 {
			return true
		}
	}
	return false
}

// runsDownRight reports whether the goal tends to lie down and to the right, though moves lead elsewhere too.
func runsDownRight(k task) bool {
	inCorners := k.limits.Ends == grid.InCorners || k.format.Layout == grid.Tagged && k.From+k.To == ""
	goesBothWays := k.Directions&rightAndDown != 0 && k.Directions&^rightAndDown != 0
	return inCorners && goesBothWays && k.Gait == grid.Walking
}

func wideOpen(grid.Words) []size { return []size{{14, 14}, {20, 20}, {30, 30}} }

// zigzag is too tall for one run down, and too narrow for two runs to the right.
func zigzag(w grid.Words) string {
	if w.MaxRun == 0 || w.MaxRun > longestSide {
		return aroundABlock
	}
	rest := strings.Repeat(".", w.MinRun)
	return "S" + rest + strings.Repeat("/#"+rest, w.MinRun-1) + strings.Repeat("/."+rest, w.MaxRun-w.MinRun+3)
}
