package stamina

import "github.com/pathpad/pathpad/solver/internal/puzzle"

// Explain adds the code's route, and the first cell that it misreads, enters
// against the rules, or reaches worse than the best route does.
func (v variant) Explain(b *puzzle.Board, earlier []*puzzle.Board, best puzzle.Solution) puzzle.Wrong {
	w, r := v.follow(b, earlier)
	if r == nil {
		return w
	}
	w.Route = r.routeTo(r.end)
	switch {
	case v.fault == printsTitle:
		w.Astray = new(b.Goal)
		w.Note = t("It rightly finds the goal out of reach, but prints one space too many.",
			"도착할 수 없다는 판단은 맞지만, 공백을 하나 더 출력합니다.")
	case v.fault.swapsAxes():
		w.Astray, w.Note = v.noteSwap(b)
	case r.end != none:
		w.Astray, w.Note = r.noteBrokenRule(b, w.Route)
	case best.Found:
		lost := r.firstLoss(best.Route)
		w.Route = r.routeTowards(best.Route[:lost+1])
		w.Astray, w.Note = new(best.Route[lost]), r.noteLoss(b, earlier, best.Route[:lost+1])
	}
	return w
}

func (v variant) noteSwap(b *puzzle.Board) (*puzzle.Cell, puzzle.Text) {
	c, ok := v.firstSwapped(b)
	if !ok {
		return nil, puzzle.Text{}
	}
	return &c, t("It takes this cell, row %[1]d and column %[2]d, for row %[2]d and column %[1]d.",
		"%[1]d행 %[2]d열인 이 칸을 %[2]d행 %[1]d열로 읽습니다.").With(c.Row+1, c.Col+1)
}

// firstSwapped returns a marker or a height that the swap puts somewhere else.
func (v variant) firstSwapped(b *puzzle.Board) (c puzzle.Cell, ok bool) {
	for _, marker := range [...]puzzle.Cell{b.Goal, b.Start} {
		if v.fault != swapsHeights && marker != swap(marker) {
			return marker, true
		}
	}
	for i, height := range b.Cells {
		c = puzzle.CellAt(b, i)
		if height != 0 && int(height) != heightOr0(b, swap(c)) {
			return c, true
		}
	}
	return c, false
}

// noteBrokenRule finds the first move of the code's route that b does not allow.
func (r *run) noteBrokenRule(b *puzzle.Board, route []puzzle.Cell) (*puzzle.Cell, puzzle.Text) {
	for i := 1; i < len(route); i++ {
		from, to := route[i-1], route[i]
		switch left := b.Params[startingStamina] - (i - 1); {
		case left < 1:
			return &to, t("It steps here with no stamina left.", "남은 체력이 없는데도 여기로 이동합니다.")
		case left < b.At(to)-b.At(from):
			// Only an old height under its feet makes a climb look lower than it is.
			return &from, r.noteOldHeight(from)
		}
	}
	return nil, puzzle.Text{}
}

func (r *run) noteOldHeight(c puzzle.Cell) puzzle.Text {
	return t("This cell is at height 0, but it still holds %d from an earlier case.",
		"이 칸의 높이는 0인데, 앞선 케이스의 높이(%d)가 그대로 남아 있습니다.").With(r.board.At(c))
}

// arrivalIn returns the place of the arrival that marked a cell in this case, or none.
func (r *run) arrivalIn(c puzzle.Cell) int32 { return max(r.marks[r.board.Index(c)]-1, none) }

// firstLoss returns the place on the best route of the first cell that the run
// does not reach with as much stamina, or else of the goal.
func (r *run) firstLoss(best []puzzle.Cell) int {
	for moves, c := range best {
		i := r.arrivalIn(c)
		if i == none || int(r.arrivals[i].left) < r.board.Params[startingStamina]-moves {
			return moves
		}
	}
	return len(best) - 1
}

// routeTowards returns the run's own route to the last of these cells that it reached.
func (r *run) routeTowards(cells []puzzle.Cell) []puzzle.Cell {
	reached := int32(none)
	for _, c := range cells {
		if i := r.arrivalIn(c); i != none {
			reached = i
		}
	}
	return r.routeTo(reached)
}

// noteLoss says what went wrong in the last cell of best, which is a best route
// as far as its firstLoss.
func (r *run) noteLoss(b *puzzle.Board, earlier []*puzzle.Board, best []puzzle.Cell) puzzle.Text {
	moves := len(best) - 1
	at, possible := best[moves], b.Params[startingStamina]-moves
	switch i := r.arrivalIn(at); {
	case r.fault == keepsHeights:
		return r.noteOldHeight(at)
	case r.fault == keepsVisited && len(earlier) == 1 && earlier[0].Equal(b):
		return t("Given this board twice in one input, it finds this cell still marked as visited the second time.",
			"한 입력에 이 보드가 두 번 나오면, 두 번째에는 이 칸이 이미 방문한 칸으로 남아 있습니다.")
	case r.fault == keepsVisited:
		return t("An earlier case has left this cell marked as visited.", "앞선 케이스의 방문 표시가 이 칸에 그대로 남아 있습니다.")
	case i == none:
		return t("It refuses this climb of %d, though %d stamina is enough.", "높이 차 %d, 남은 체력 %d이므로 오를 수 있는데도 포기합니다.").
			With(b.At(at)-b.At(best[moves-1]), possible+1)
	case int(r.arrivals[i].left) < possible:
		return t("It gets here with %d stamina, where %d is possible.", "여기에 도착했을 때 체력이 %[2]d일 수 있는데 %[1]d만 남깁니다.").
			With(r.arrivals[i].left, possible)
	}
	return t("It reaches the goal with 0 left, and calls that a failure.", "체력 0으로 도착하고는 실패로 처리합니다.")
}
