package race

import (
	"slices"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// Explain adds the variant's own road, and the first place where it prices that
// road wrongly or loses the best one.
func (v variant) Explain(b *puzzle.Board, _ []*puzzle.Board, best puzzle.Solution) puzzle.Wrong {
	runs, ok := v.runAll(b)
	if !ok {
		return puzzle.TooLarge()
	}
	printed := cheapestRun(runs)
	w := puzzle.Wrong{Output: printed.output(), Route: printed.road()}
	if len(best.Route) < 2 {
		return w
	}
	if v.cornerOnly {
		w.Astray, w.Note = noteCheapTurn(b, w.Route)
		return w
	}
	// Of runs that face different ways, the one that faces along the best road
	// is the one that should have found it.
	losing := printed
	for _, r := range runs {
		if r.heading == headingInto(best.Route, 1) {
			losing = r
		}
	}
	w.Astray, w.Note = losing.noteLoss(best.Route)
	return w
}

// headingInto returns the heading of the step into the i-th cell of a road.
func headingInto(road []puzzle.Cell, i int) int {
	return slices.Index(puzzle.Neighbours, puzzle.Sub(road[i], road[i-1]))
}

func noteCheapTurn(b *puzzle.Board, road []puzzle.Cell) (*puzzle.Cell, puzzle.Text) {
	corner, step := b.Params[cornerCost], b.Params[stepCost]
	for i := 2; i < len(road); i++ {
		if headingInto(road, i) != headingInto(road, i-1) {
			return new(road[i-1]), t("Turning here, it charges %d, not %d.", "여기서 꺾을 때 %[2]d 대신 %[1]d만 더합니다.").
				With(corner, corner+step)
		}
	}
	return nil, puzzle.Text{}
}

// noteLoss follows the best road to the first step that the run has not kept.
func (r *run) noteLoss(best []puzzle.Cell) (*puzzle.Cell, puzzle.Text) {
	best = slices.Clone(best)
	if r.fromGoal {
		slices.Reverse(best)
	}
	cost, last := int64(0), anyHeading
	for i := 1; i < len(best); i++ {
		heading := headingInto(best, i)
		cost += rightPrice(r.board, last, heading)
		last = heading
		cell := r.cells[r.board.Index(best[i])]
		switch {
		case cell.byHeading[heading] <= cost:
			continue
		case r.rightDown:
			return &best[i-1], t("The best route goes up or left from here, which it never tries.",
				"최적 경로는 여기서 위나 왼쪽으로 가는데, 이 코드는 그쪽을 보지 않습니다.")
		case i == 1:
			return &best[0], t("It charges a corner for the best route's first step.", "최적 경로의 첫 이동에 코너 비용을 더합니다.")
		case r.keeps == soonest || r.keeps == firstOnly:
			return &best[i], t("Another route got here first, so it drops the best one.", "다른 경로가 여기에 먼저 도착해서 최적 경로를 버립니다.")
		case r.fromGoal:
			return &best[i], t(
				"Counted from the goal, the best road gets here for %d and is dropped, as another gets here for %d with a different heading.",
				"도착점에서 거꾸로 세면 최적 경로는 여기까지 비용이 %d인데, 다른 방향에서 온 경로(비용 %d) 때문에 버려집니다.").With(cost, cell.least)
		}
		return &best[i], t(
			"The best road gets here for %d and is dropped, as another gets here for %d with a different heading.",
			"최적 경로는 여기까지 비용이 %d인데, 다른 방향에서 온 경로(비용 %d) 때문에 버려집니다.").With(cost, cell.least)
	}
	return nil, puzzle.Text{}
}
