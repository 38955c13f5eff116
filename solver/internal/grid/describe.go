package grid

import "github.com/pathpad/pathpad/solver/internal/puzzle"

// Describe says in a few words what a move from Next costs, or why it is refused.
func (r *Rules) Describe(from Walker, spent int64, m Move) puzzle.Text {
	switch m.Refused {
	case IntoWall:
		return t("a wall is in the way", "벽이 가로막고 있습니다")
	case NoBreakLeft:
		return t("no break is left for this wall", "벽을 더 부술 수 없습니다")
	case NoJumpLeft:
		return t("no jump is left", "점프를 모두 썼습니다")
	case DoorLocked:
		return t("the door needs key %c", "%c 열쇠가 있어야 문을 열 수 있습니다").With(puzzle.TileSymbols[r.tile(m.To.Cell)-puzzle.KeyCount])
	case TooSteep:
		return t("a climb of %d, where %d is the most", "높이 차가 %d인데 %d까지만 오를 수 있습니다").With(r.Rise(from.Cell, m.To.Cell), r.MostRise(spent))
	case OverBudget:
		return t("it would come to %d, over the budget of %d", "합계(%d)가 예산(%d)을 넘습니다").With(spent+m.Cost, r.Budget)
	case TurnsBack:
		return t("a route may not turn straight back", "왔던 방향으로 바로 되돌아갈 수 없습니다")
	case RunTooLong:
		return t("at most %d in a row may go the same way", "같은 방향으로는 %d번까지만 연속해서 갈 수 있습니다").With(r.MaxRun)
	case RunTooShort:
		return t("a turn needs %d in a row first, and this run has %d", "%d번은 직진해야 꺾을 수 있는데 아직 %d번입니다").With(r.MinRun, from.Run)
	}
	return r.price(from, m)
}

// price lists the parts of an allowed move's cost, and what it picks up.
func (r *Rules) price(from Walker, m Move) puzzle.Text {
	kind := t("a move", "이동")
	switch {
	case m.Jumped:
		kind = t("a jump", "점프")
	case r.Gait == Sliding:
		kind = t("a slide", "미끄러지기")
	}
	said := t("%s (%d)", "%s(%d)").With(kind, r.entry(m.To.Cell))
	add := func(applies bool, part puzzle.Text, cost int) {
		if applies {
			said = t("%s and %s (%d)", "%s + %s(%d)").With(said, part, cost)
		}
	}
	add(m.Turns == 1 && r.Turn > 0, t("a turn", "회전"), r.Turn)
	add(m.Turns == 2 && r.Turn > 0, t("turning back", "뒤로 돌기"), 2*r.Turn)
	add(m.Broke, t("a break", "벽 부수기"), r.Break)
	if tile, _ := r.Board.Puzzle.Tile(r.tile(m.To.Cell)); m.To.Held != from.Held {
		said = t("%s, which reaches the %s", "%s, %s 도달").With(said, tile.Name)
	}
	return said
}
