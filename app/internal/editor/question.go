package editor

import (
	"strings"

	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

// Question names what a puzzle's answer tells.
func Question(p *solver.Puzzle) solver.Text {
	if p.Budget {
		return t("Can the goal be reached?", "도착할 수 있을까?")
	}
	question := t("Least %s", "최소 %s").With(p.Measure)
	if counted, isCount := strings.CutSuffix(p.Measure.En, " count"); isCount {
		question.En = "Fewest " + counted + "s"
	}
	return question
}

// Reply answers Question. Where that asks yes or no, the output is a phrase that does not.
func Reply(p *solver.Puzzle, s *solver.Solution) solver.Text {
	switch {
	case !p.Budget:
		return text.Same(Headline(p, s))
	case s.Found:
		return t("Yes", "가능")
	}
	return t("No", "불가능")
}

// Task tells a player what to do.
func Task(p *solver.Puzzle) solver.Text {
	if p.Budget {
		return t("Find a route to the goal, if there is one.", "도착점까지 갈 수 있는 경로가 있다면 찾아보세요.")
	}
	return t("Find the best route, if there is one.", "경로가 있다면 최적 경로를 찾아보세요.")
}
