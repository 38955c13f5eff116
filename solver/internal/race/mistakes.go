package race

import "github.com/pathpad/pathpad/solver/internal/puzzle"

// inOrders gives the variants in each of the first n orders of directions.
func inOrders(n int, variants ...variant) (all []variant) {
	for _, order := range puzzle.Orders[:n] {
		for _, v := range variants {
			v.order = order
			all = append(all, v)
		}
	}
	return all
}

// inAllOrders gives each style in all 24 orders of directions. Few may be tried, so
// every style comes once, then the first two in the usual orders, and then the rest.
func inAllOrders(styles ...variant) []variant {
	const usualStyles = 2
	var first, rest []variant
	for i, v := range inOrders(len(puzzle.Orders), styles...) {
		order, style := i/len(styles), i%len(styles)
		isUsual := order < puzzle.UsualOrders && style < usualStyles
		if order == 0 || isUsual {
			first = append(first, v)
		} else {
			rest = append(rest, v)
		}
	}
	return append(first, rest...)
}

func mistakes() []puzzle.Mistake {
	byHeading := t("Keep a cost for each cell and heading: cost[row][col][heading].",
		"칸마다 방향별로 비용을 저장하세요: cost[행][열][방향].")
	board := func(rows ...string) func() *puzzle.Board { return func() *puzzle.Board { return drawn(rows...) } }
	facing := func(heading int) []departure { return []departure{{heading: heading}} }
	twice := []departure{{heading: right}, {heading: down}}
	backwards, bothWays := []departure{fromGoal}, []departure{fromStart, fromGoal}

	return []puzzle.Mistake{
		puzzle.WithVariants(puzzle.Mistake{
			ID:   "one-cost",
			Name: t("One cost per cell", "칸마다 비용 하나만 저장"),
			Why: t("It goes on only when the new cost is <= the cell's. But a costlier arrival that already faces the right way can save a corner later.",
				"새 비용이 칸의 비용 이하(<=)일 때만 진행합니다. 하지만 더 비싸게 들어와도 방향이 맞으면 나중에 코너를 아낄 수 있습니다."),
			Cure:    byHeading,
			Example: board(".....", ".###.", "..#..", "#...#", ".##.."), Smallest: true,
		}, inAllOrders(
			variant{keeps: notDearer},
			variant{keeps: notDearer, frontier: heap, skipsOutdated: true},
			variant{keeps: notDearer, frontier: recursion},
			variant{keeps: notDearer, frontier: stack},
			variant{keeps: notDearer, skipsOutdated: true},
			variant{keeps: notDearer, frontier: heapByRow},
			variant{keeps: notDearer, frontier: heapByCol},
		)...),
		puzzle.WithVariants(puzzle.Mistake{
			ID:   "ties-dropped",
			Name: t("One cost per cell, ties dropped", "칸마다 비용 하나, 동점은 버림"),
			Why: t("With <, of two arrivals that cost the same only the first survives, so the answer depends on the order of directions.",
				"< 로 비교하면 비용이 같은 두 경로 중 먼저 온 것만 남아서, 방향 순서에 따라 답이 달라집니다."),
			Cure:    byHeading,
			Example: board("..#", "...", ".#."), Smallest: true,
		}, inAllOrders(
			variant{keeps: cheaper},
			variant{keeps: cheaper, frontier: heap, skipsOutdated: true},
			variant{keeps: cheaper, frontier: recursion},
			variant{keeps: cheaper, frontier: stack},
			variant{keeps: cheaper, skipsOutdated: true},
			variant{keeps: cheaper, frontier: heapByRow},
			variant{keeps: cheaper, frontier: heapByRow, skipsOutdated: true},
			variant{keeps: cheaper, frontier: heapByCol, skipsOutdated: true},
			variant{keeps: firstTaken, frontier: heapByRow},
		)...),
		puzzle.WithVariants(puzzle.Mistake{
			ID:   "two-runs",
			Name: t("Two runs, one for each first direction", "첫 방향별로 두 번 탐색"),
			Why: t("Starting once to the right and once downwards fixes only the first fork. Each run still keeps one cost per cell.",
				"오른쪽과 아래로 한 번씩 출발해도 첫 갈림길만 해결됩니다. 각 탐색은 여전히 칸마다 비용을 하나만 저장합니다."),
			Cure:    byHeading,
			Example: board(".#.....", ".#...#.", ".#.#...", ".#.#...", ".#...#.", "...#...", "....#.."),
		}, inAllOrders(
			variant{departures: twice, keeps: notDearer},
			variant{departures: twice, keeps: cheaper},
			variant{departures: twice, keeps: notDearer, frontier: heap, skipsOutdated: true},
			variant{departures: twice, keeps: notDearer, slack: 2},
			variant{departures: twice, keeps: cheaper, frontier: heapByRow, skipsOutdated: true},
			variant{departures: twice, keeps: notDearer, frontier: recursion},
			variant{departures: twice, keeps: notDearer, frontier: heapByRow},
		)...),
		puzzle.WithVariants(puzzle.Mistake{
			ID:   "backwards",
			Name: t("Searching backwards", "도착점에서 거꾸로 탐색"),
			Why: t("Searching from the goal, or from both ends, still keeps one cost per cell. It only fails on other boards.",
				"도착점에서, 또는 양쪽에서 탐색해도 칸마다 비용은 하나뿐입니다. 틀리는 보드가 달라질 뿐입니다."),
			Cure:    byHeading,
			Example: board(".#.....", "...#..#", "..#....", ".#...#.", "..#.#..", "..#..#.", "....#.."),
		}, inAllOrders(
			variant{departures: backwards, keeps: notDearer},
			variant{departures: backwards, keeps: cheaper},
			variant{departures: bothWays, keeps: notDearer},
			variant{departures: bothWays, keeps: cheaper},
			variant{departures: backwards, keeps: notDearer, frontier: heapByRow},
			variant{departures: backwards, keeps: notDearer, frontier: recursion},
		)...),
		puzzle.WithVariants(puzzle.Mistake{
			ID:   "slack",
			Name: t("A slack of 200 to 400", "200~400의 여유를 두고 비교"),
			Why: t("It lets slightly costlier arrivals through. But a corner costs 500, so an arrival that costs 400 more can still win.",
				"조금 더 비싼 경로까지만 통과시킵니다. 하지만 코너가 500이므로 400 더 비싼 경로도 이길 수 있습니다."),
			Cure:    byHeading,
			Example: board("...#..", ".#...#", "..#.#.", ".#....", ".#.#..", "...#.."),
		}, inAllOrders(
			variant{keeps: notDearer, slack: 2},
			variant{keeps: notDearer, slack: 3},
			variant{keeps: notDearer, slack: 1},
			variant{keeps: notDearer, slack: 2, frontier: heap, skipsOutdated: true},
			variant{keeps: notDearer, slack: 2, frontier: recursion},
			variant{keeps: notDearer, slack: 3, frontier: heapByRow},
		)...),
		puzzle.WithVariants(puzzle.Mistake{
			ID:   "fewest-steps",
			Name: t("Fewest steps first, corners after", "최단 거리를 먼저, 코너는 나중에"),
			Why: t("It prices only the shortest roads. A corner costs as much as five steps, so a longer, straighter road can be cheaper.",
				"최단 경로의 비용만 계산합니다. 코너 하나가 직선 다섯 칸 값이므로, 더 길어도 덜 꺾는 도로가 더 쌀 수 있습니다."),
			Cure:    t("Compare total cost, not steps, and revisit a state whenever it gets cheaper.", "칸 수가 아니라 총비용을 비교하고, 더 싸지는 상태는 다시 방문하세요."),
			Example: board(".#...", "...#.", "..#..", "#..#.", ".#..."),
		}, inAllOrders(variant{keeps: soonest}, variant{keeps: firstOnly})...),
		puzzle.WithVariants(puzzle.Mistake{
			ID:      "right-down",
			Name:    t("Only right and down", "오른쪽과 아래로만 이동"),
			Why:     t("Walls can make the best route, or the only one, go up or left.", "벽 때문에 최적 경로나 유일한 경로가 위나 왼쪽으로 가야 할 수 있습니다."),
			Cure:    t("Search in all four directions, with a queue or a heap.", "큐나 힙으로 네 방향을 모두 탐색하세요."),
			Example: board("..#..", "#...#", "..#..", ".#.#.", "....."), Smallest: true,
		}, inOrders(1, variant{rightDown: true})...),
		puzzle.WithVariants(puzzle.Mistake{
			ID:      "turn-500",
			Name:    t("500 for a turning step", "꺾는 이동을 500으로 계산"),
			Why:     t("A corner comes on top of the step that it leads into; it does not replace it.", "코너 비용은 직선 비용을 대신하는 것이 아니라 그 위에 더해집니다."),
			Cure:    t("Charge 600 for a step that turns: 100 and 500.", "꺾는 이동에는 100과 500을 합한 600을 더하세요."),
			Example: board("...", "...", "..."), Smallest: true,
		}, inOrders(1, variant{cornerOnly: true})...),
		puzzle.WithVariants(puzzle.Mistake{
			ID:   "first-turn",
			Name: t("The first step charged as a turn", "첫 이동을 코너로 계산"),
			Why: t("The search begins with a made-up heading, and a first step in any other direction pays for a corner.",
				"임의의 방향을 정해 놓고 시작해서, 첫 이동이 그 방향과 다르면 코너 비용을 냅니다."),
			Cure:    t("Start with every heading at cost 0.", "출발점의 모든 방향을 비용 0으로 놓고 시작하세요."),
			Example: board("...", "...", "..."), Smallest: true,
		}, inOrders(1,
			variant{departures: facing(noHeading)},
			variant{departures: facing(right)},
			variant{departures: facing(down)},
		)...),
		puzzle.WithVariants(puzzle.Mistake{
			ID:   "heading-marks",
			Name: t("A mark for each heading, but one cost per cell", "방문 표시는 방향별로, 비용은 칸마다 하나"),
			Why: t("The first arrival with each heading goes on. A later, cheaper one with that heading is compared with the cell's one cost, and loses to an arrival that faces another way.",
				"방향마다 처음 들어온 경로는 통과합니다. 하지만 같은 방향으로 나중에 더 싸게 온 경로는 칸에 하나뿐인 비용과 비교되어, 다른 방향에서 온 경로에 밀려 버려집니다."),
			Cure:    byHeading,
			Example: board("...#..", ".#....", "..#..#", ".#....", "....#.", "##.##."),
		}, inAllOrders(
			variant{keeps: newHeading, turnsBack: true, passesGoal: true},
			variant{keeps: newHeading, turnsBack: true},
			variant{keeps: newHeading},
			variant{keeps: newHeadingOrCheaper, turnsBack: true, passesGoal: true},
			variant{keeps: newHeadingOrCheaper, turnsBack: true},
			variant{keeps: newHeadingOrCheaper},
			variant{keeps: newHeading, turnsBack: true, frontier: heapByRow},
			variant{keeps: newHeadingOrCheaper, turnsBack: true, frontier: heapByRow},
		)...),
	}
}
