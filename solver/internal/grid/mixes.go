package grid

import "github.com/pathpad/pathpad/solver/internal/puzzle"

// Check refuses a mix that has no clear meaning, and says why.
func (w Words) Check() error {
	tiles := w.Cells == puzzle.Walls
	leaps := w.Gait == Leaping || w.Jumps > 0
	speaksOfHeading := w.KeepsHeading() || w.Facing != NoDirection
	switch {
	case w.Gait == Sliding && (!tiles || w.To == "exits"):
		return refuse(t("a slide passes over cells without entering them, so it needs a board of open cells and walls alone",
			"미끄러질 때는 중간 칸에 들르지 않으므로, 빈 칸과 벽만 있는 보드에서만 쓸 수 있습니다"))
	case w.Gait == Sliding && w.Breaks != 0:
		return refuse(t("a slide stops at a wall, so it cannot go with breaks", "미끄러질 때는 벽 앞에서 멈추므로 벽 부수기와 함께 쓸 수 없습니다"))
	case w.Gait == Sliding && w.Jumps > 0:
		return refuse(t("a slide stops only at a wall or the edge, so it cannot go with jumps",
			"미끄러질 때는 벽이나 가장자리에서만 멈추므로 점프와 함께 쓸 수 없습니다"))
	case w.Gait == Leaping && w.Jumps > 0:
		return refuse(t("every move is a knight's move already, so jumps would add nothing", "모든 이동이 이미 나이트의 이동이라 점프를 더할 수 없습니다"))
	case leaps && speaksOfHeading:
		return refuse(t("a knight's move or a jump has no direction, so it cannot go with turn, facing, straight or reverse",
			"나이트의 이동과 점프에는 방향이 없으므로 회전 비용(turn), 처음 방향(facing), 직진 제한(straight), 후진 금지(reverse)와 함께 쓸 수 없습니다"))
	case w.Breaks != 0 && !tiles:
		return refuse(t("breaks need cells that are tiles: among numbers, a wall has no cost or height to enter at",
			"벽 부수기는 칸이 타일일 때만 쓸 수 있습니다. 숫자 칸 사이의 벽에는 비용이나 높이가 없기 때문입니다"))
	case w.To == "exits" && !tiles:
		return refuse(t("exits need cells that are tiles", "출구는 칸이 타일일 때만 쓸 수 있습니다"))
	case w.Climb != None && w.Cells != puzzle.Heights:
		return refuse(t("a limit on the climb needs cells that are heights", "오르기 제한은 칸이 높이일 때만 쓸 수 있습니다"))
	case w.Climb == ByBudget && w.Budget == None:
		return refuse(t("a climb by what is left of the budget needs a budget", "남은 예산만큼 오르려면 예산(budget)이 있어야 합니다"))
	}
	return nil
}
