package editor

import "github.com/pathpad/pathpad/solver"

// Outcome is how a challenge stands.
type Outcome int

// The outcomes of a challenge.
const (
	Undecided Outcome = iota
	Won
	Lost
	GaveUp
	// Practised is a right attempt, made after the answer had been shown.
	Practised
)

// Outcome scores the attempt. Any best route wins, and where the question is
// only whether the goal can be reached, any route that reaches it.
func (d *Doc) Outcome() Outcome {
	switch p := d.Play; {
	case p == nil || d.Hidden() || d.Solution == nil:
		return Undecided
	case p.GaveUp:
		return GaveUp
	case !d.attemptIsRight():
		return Lost
	case p.Retry:
		return Practised
	}
	return Won
}

func (d *Doc) attemptIsRight() bool {
	if d.Play.Impossible {
		return !d.Solution.Found
	}
	return d.Board.Puzzle.Budget || d.Play.Spent() == d.Solution.Cost
}

// Commentary is the one sentence that a player needs now.
func (d *Doc) Commentary() solver.Text {
	p := d.Play
	switch {
	case d.Outcome() != Undecided && p.Hints > 0:
		return t("%s Hints used: %d.", "%s 사용한 힌트: %d개.").With(d.verdict(), p.Hints)
	case d.Outcome() != Undecided:
		return d.verdict()
	case !d.Hidden():
		return t("Scoring…", "채점 중…")
	case p.Message.En != "":
		return p.Message
	case len(p.Route) == 0:
		return t("Pick a marked cell to start from.", "표시된 칸 중에서 출발할 곳을 고르세요.")
	case !d.arrowsPlay():
		return t("Tap a marked cell, or pick it with the arrow keys and Enter.", "표시된 칸을 누르거나, 방향키로 고른 뒤 Enter를 누르세요.")
	case d.mayRevisit():
		return t("Drag, tap or use the arrow keys. A route may pass a cell again.", "끌거나 누르거나 방향키로 길을 그리세요. 지나온 칸을 다시 지날 수도 있습니다.")
	}
	return t("Drag, tap or use the arrow keys. Tap your route to back up.", "끌거나 누르거나 방향키로 길을 그리세요. 지나온 칸을 누르면 되돌아갑니다.")
}

func (d *Doc) verdict() solver.Text {
	p, best := d.Play, d.Solution
	switch won := d.Outcome() == Won; {
	case p.GaveUp && !best.Found:
		return t("There was no route at all.", "처음부터 경로가 없는 보드였습니다.")
	case p.GaveUp:
		return t("Here is a best route, to compare with yours.", "최적 경로를 내 경로와 비교해 보세요.")
	case d.Outcome() == Practised:
		return t("That is right, on a try after the answer was shown.", "맞았습니다. 다만 답을 본 뒤에 다시 푼 결과입니다.")
	case p.Impossible && won:
		return t("You win! There is indeed no route.", "정답입니다! 정말로 경로가 없습니다.")
	case p.Impossible:
		return t("Not this time: there is a route, and here it is.", "아쉽네요. 이렇게 가는 경로가 있습니다.")
	case d.Board.Puzzle.Budget:
		return t("You win! Moves taken: %d; the fewest possible: %d.", "성공입니다! 이동 %d번, 가능한 최소는 %d번입니다.").With(len(p.Route)-1, len(best.Route)-1)
	case won:
		return t("You win! No route beats %d.", "정답입니다! %d보다 나은 경로는 없습니다.").With(best.Cost)
	}
	return t("Not the best: yours comes to %d, which is %d more than %d.", "아쉽네요. 내 경로는 %[1]d, 최적은 %[3]d입니다(차이 %[2]d).").
		With(p.Spent(), p.Spent()-best.Cost, best.Cost)
}
