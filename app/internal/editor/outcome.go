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
	case p == nil || !p.over() || d.Solution == nil:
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

func (d *Doc) solved() bool { return d.Outcome() == Won || d.Outcome() == Practised }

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
	case d.Outcome() != Undecided:
		return d.result()
	case p.over():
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
	return t("Drag, tap or use the arrow keys. Tap your route to go back.", "끌거나 누르거나 방향키로 길을 그리세요. 지나온 칸을 누르면 되돌아갑니다.")
}
