package moon

import "github.com/pathpad/pathpad/solver/internal/puzzle"

func mistakes() []puzzle.Mistake {
	board := func(rows ...[]uint16) func() *puzzle.Board {
		return func() *puzzle.Board { return puzzle.FromRows(Puzzle, rows) }
	}
	level := func(rows, cols, fuel int) func() *puzzle.Board {
		return func() *puzzle.Board {
			return puzzle.Fill(puzzle.NewBoard(Puzzle, rows, cols), func(_, _ int) int { return fuel })
		}
	}
	byLastMove := t("Keep the least fuel for each cell and last move: dp[row][col][move].",
		"칸마다 직전 이동 방향별로 최소 연료를 저장하세요: dp[행][열][방향].")
	return []puzzle.Mistake{
		puzzle.WithVariants(puzzle.Mistake{
			ID:      "repeats",
			Name:    t("The no-repeat rule ignored", "연속 이동 금지 규칙을 빠뜨림"),
			Why:     t("It takes the cheapest of the three cells above, even when that repeats the last move.", "직전과 같은 방향이어도 위쪽 세 칸 중 가장 싼 것을 고릅니다."),
			Cure:    byLastMove,
			Example: board([]uint16{1, 9}, []uint16{1, 5}, []uint16{1, 9}),
		}, variant{repeats: true}),
		puzzle.WithVariants(puzzle.Mistake{
			ID:   "one-direction",
			Name: t("One direction kept per cell", "칸마다 방향 하나만 저장"),
			Why: t("It remembers only the cheapest way into a cell. That way may forbid the very move that the best route makes next.",
				"칸에 가장 싸게 들어온 방향만 기억합니다. 그 방향 때문에 최적 경로가 다음에 해야 할 이동이 막힐 수 있습니다."),
			Cure:    byLastMove,
			Example: board([]uint16{1, 2}, []uint16{1, 9}, []uint16{1, 9}),
		}, variant{oneLane: []int{0, 1, 2}}, variant{oneLane: []int{2, 1, 0}}, variant{oneLane: []int{1, 0, 2}},
			variant{oneLane: []int{1, 2, 0}}, variant{oneLane: []int{0, 2, 1}}, variant{oneLane: []int{2, 0, 1}}),
		puzzle.WithVariants(puzzle.Mistake{
			ID:   "small-infinity",
			Name: t("999 as infinity", "무한대를 999로 잡음"),
			Why: t("That is enough for Small, where a route uses 600 at most. On Large a route can use 100,000.",
				"연료가 최대 600인 Small에서는 충분하지만, Large에서는 100,000까지 듭니다."),
			Cure:    t("Use a value above any sum, such as 1,000,000,000.", "1,000,000,000처럼 어떤 합보다도 큰 값을 쓰세요."),
			Example: level(10, 2, 100),
		}, variant{infinity: 999, capped: true}, variant{infinity: 999},
			variant{infinity: 1000, capped: true}, variant{infinity: 1000}),
		puzzle.WithVariants(puzzle.Mistake{
			ID:   "wrap",
			Name: t("Column -1 wraps round", "-1번 열이 반대쪽으로 이어짐"),
			Why: t("In Python, index -1 is the last column and raises no error, so a route can jump from side to side.",
				"파이썬에서 인덱스 -1은 오류 없이 마지막 열을 가리키므로, 경로가 반대쪽 끝으로 건너뜁니다."),
			Cure:    t("Check 0 <= col < M before every move.", "움직이기 전에 항상 0 <= 열 < M인지 확인하세요."),
			Example: board([]uint16{9, 9, 1}, []uint16{1, 5, 9}),
		}, variant{wrapsRight: true}, variant{wrapsLeft: true}, variant{wrapsLeft: true, wrapsRight: true}),
		puzzle.WithVariants(puzzle.Mistake{
			ID:   "recursion",
			Name: t("Plain recursion on Large", "Large를 단순 재귀로 풂"),
			Why: t("Trying every route is right, and passes Small. But the routes double with each row, and Large has 1,000 rows.",
				"모든 경로를 보는 방법은 답이 맞고 Small도 통과합니다. 하지만 경로 수가 행마다 두 배가 되고 Large는 1,000행입니다."),
			Cure:    byLastMove,
			Example: level(32, 8, 1),
		}, recursion{}),
	}
}
