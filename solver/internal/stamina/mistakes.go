package stamina

import "github.com/pathpad/pathpad/solver/internal/puzzle"

// inOrders gives a variant for each fault in each of the first n orders of directions.
func inOrders(n int, faults ...fault) (variants []variant) {
	for _, order := range puzzle.Orders[:n] {
		for _, f := range faults {
			variants = append(variants, variant{f, order})
		}
	}
	return variants
}

func mistakes() []puzzle.Mistake {
	board := func(stamina int, rows ...[]uint16) func() *puzzle.Board {
		return example(puzzle.Text{}, stamina, rows).Board
	}
	flat := []uint16{0, 0}
	return []puzzle.Mistake{
		puzzle.WithVariants(puzzle.Mistake{
			ID:      "late-check",
			Name:    t("The climb checked after the step", "이동한 뒤의 체력으로 높이를 확인"),
			Why:     t("It pays for the move first, so it refuses a rise that equals the stamina left.", "체력을 먼저 깎고 비교해서, 남은 체력과 높이 차가 같을 때 오르지 못합니다."),
			Cure:    t("Check stamina >= rise, then subtract 1.", "체력 >= 높이 차를 확인한 다음에 1을 빼세요."),
			Example: board(3, []uint16{0, 3}, []uint16{9, 0}), Smallest: true,
		}, inOrders(1, checksLate)...),
		puzzle.WithVariants(puzzle.Mistake{
			ID:      "climb-cost",
			Name:    t("A climb charged its height", "오른 높이만큼 체력을 뺌"),
			Why:     t("A climb needs stamina of at least its rise, but does not use it up.", "오르려면 높이 차만큼의 체력이 있어야 하지만, 그만큼 줄어드는 것은 아닙니다."),
			Cure:    t("Subtract exactly 1 for every move.", "어떤 이동이든 정확히 1만 빼세요."),
			Example: board(4, []uint16{0, 4}, []uint16{9, 0}), Smallest: true,
		}, inOrders(2, chargesRise, chargesRiseAndStep)...),
		puzzle.WithVariants(puzzle.Mistake{
			ID:      "zero-arrival",
			Name:    t("Arrival with 0 refused", "체력 0으로 도착하면 실패 처리"),
			Why:     t("It gives up when no stamina is left, before it looks whether it is at the goal.", "도착했는지 보기 전에 체력이 0이라는 이유로 포기합니다."),
			Cure:    t("Test for the goal first, and for stamina after.", "도착 여부를 먼저 확인하고 체력은 그다음에 보세요."),
			Example: board(2, flat, flat), Smallest: true,
		}, inOrders(1, refusesEmptyArrival)...),
		puzzle.WithVariants(puzzle.Mistake{
			ID:      "zero-move",
			Name:    t("A move allowed with 0", "체력 0에서도 이동"),
			Why:     t("On level ground or downhill, stamina >= rise holds even with no stamina.", "평지나 내리막에서는 체력이 0이어도 체력 >= 높이 차가 참입니다."),
			Cure:    t("Require stamina >= 1 for every move.", "모든 이동에서 체력 >= 1인지 확인하세요."),
			Example: board(1, flat, flat), Smallest: true,
		}, inOrders(1, movesWhenEmpty, checksClimbsOnly)...),
		puzzle.WithVariants(puzzle.Mistake{
			ID:   "swapped-axes",
			Name: t("X read as the column", "X를 열로 읽음"),
			Why: t("Here X is the row. Swapping X and Y throughout goes unnoticed on a square board, but not on others.",
				"이 문제의 X는 행입니다. X와 Y를 모두 바꿔 읽으면 정사각형 보드에서는 티가 나지 않지만 다른 보드에서는 틀립니다."),
			Cure:    t("Index with [X][Y], where X is 1 to H and Y is 1 to W.", "[X][Y]로 접근하세요. X는 1~H, Y는 1~W입니다."),
			Example: board(5, []uint16{0, 0, 0}, []uint16{0, 0, 0}),
		}, inOrders(1, swapsAll, swapsHeights, swapsMarkers, swapsAndOverruns)...),
		puzzle.WithVariants(puzzle.Mistake{
			ID:   "unmarked-climbs",
			Name: t("Climbed cells not marked as visited", "올라간 칸에 방문 표시를 안 함"),
			Why: t("The answers are right, but on a slope each cell is queued once for every way up to it, which takes far too long.",
				"답은 맞지만, 비탈에서는 올라가는 경로의 수만큼 같은 칸이 큐에 들어가 시간 초과가 납니다."),
			Cure:    t("Mark every cell as you queue it, whatever the move.", "어떤 이동이든 큐에 넣을 때 방문 표시를 하세요."),
			Example: func() *puzzle.Board { return ramp(14, 300) },
		}, unmarkedClimbs{}),
		puzzle.WithVariants(puzzle.Mistake{
			ID:   "depth-first",
			Name: t("Depth-first search with a visited table", "방문 배열을 쓰는 깊이 우선 탐색"),
			Why: t("It may reach a cell the long way round first, and the mark then shuts out the short way.",
				"먼 길로 돌아 먼저 도착한 칸에 방문 표시가 남아서, 가까운 길이 막힙니다."),
			Cure:    t("Search breadth first, so that the first arrival has the most stamina.", "너비 우선으로 탐색하세요. 처음 도착할 때 체력이 가장 많습니다."),
			Example: board(4, []uint16{0, 0, 0, 0}, []uint16{0, 0, 9, 0}),
		}, inOrders(24, recurses, usesStack)...),
		puzzle.WithVariants(puzzle.Mistake{
			ID:      "title-spacing",
			Name:    t("The title's spacing printed", "제목의 띄어쓰기대로 출력"),
			Why:     t("The title has a space that the expected output lacks.", "제목에는 있는 띄어쓰기 하나가 정답 출력에는 없습니다."),
			Cure:    t("Print exactly: %s", "정확히 이렇게 출력하세요: %s").With(failure),
			Example: board(0, flat, flat), Smallest: true,
		}, inOrders(1, printsTitle)...),
		puzzle.WithVariants(puzzle.Mistake{
			ID:   "kept-state",
			Name: t("State kept between cases", "이전 테스트 케이스의 상태가 남음"),
			Why: t("The visited table or the heights carry over from an earlier case. It never shows on the first case of an input.",
				"앞선 케이스의 방문 배열이나 높이가 그대로 남습니다. 입력의 첫 케이스에서는 드러나지 않습니다."),
			Cure:    t("Make new tables and a new queue for each case.", "케이스마다 배열과 큐를 새로 만드세요."),
			Example: board(5, flat, flat),
		}, inOrders(1, keepsVisited, keepsHeights)...),
	}
}
