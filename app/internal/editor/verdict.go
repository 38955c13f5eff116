package editor

import "github.com/pathpad/pathpad/solver"

// result is the verdict on a finished attempt, with the help that it had.
func (d *Doc) result() solver.Text {
	p, said := d.Play, d.verdict()
	if p.ByFriend {
		said = d.verdictOnFriend()
	}
	if p.Misses > 0 {
		said = t("%s Tries: %d.", "%s 시도: %d번.").With(said, p.Misses+1)
	}
	if p.Hints > 0 {
		said = t("%s Hints used: %d.", "%s 사용한 힌트: %d개.").With(said, p.Hints)
	}
	return said
}

// verdict gives nothing away after a wrong attempt, but that it is wrong.
func (d *Doc) verdict() solver.Text {
	p, best := d.Play, d.Solution
	switch lost := d.Outcome() == Lost; {
	case p.GaveUp && !best.Found:
		return t("There was no route at all.", "처음부터 경로가 없는 보드였습니다.")
	case p.GaveUp && p.Walked.AtGoal:
		return t("Yours comes to %d, which is %d more than the best.", "내 경로는 %d, 최적 경로와의 차이는 %d입니다.").With(p.Spent(), p.Spent()-best.Cost)
	case p.GaveUp:
		return t("Here is a best route.", "최적 경로는 이렇습니다.")
	case lost && p.Impossible:
		return t("Not this time: there is a route.", "아쉽네요. 갈 수 있는 길이 있습니다.")
	case lost:
		return t("You got there, but there is a better route.", "도착했지만 더 나은 경로가 있습니다.")
	case d.Outcome() == Practised:
		return t("That is right, on a try after the answer was shown.", "맞았습니다. 다만 답을 본 뒤에 다시 푼 결과입니다.")
	case p.Impossible:
		return t("You win! There is indeed no route.", "정답입니다! 정말로 경로가 없습니다.")
	case d.Board.Puzzle.Budget:
		return t("You win! Moves taken: %d; the fewest possible: %d.", "성공입니다! 이동 %d번, 가능한 최소는 %d번입니다.").With(len(p.Route)-1, len(best.Route)-1)
	}
	return t("You win! No route beats %d.", "정답입니다! %d보다 나은 경로는 없습니다.").With(best.Cost)
}

func (d *Doc) verdictOnFriend() solver.Text {
	p := d.Play
	switch lost := d.Outcome() == Lost; {
	case p.Impossible && d.Solution.Found:
		return t("Your friend called it impossible, but there is a route.", "친구는 불가능하다고 답했지만 경로가 있습니다.")
	case p.Walked.AtGoal && (lost || p.GaveUp):
		return t("Your friend's route comes to %d, which is %d more than the best.", "친구의 경로는 %d, 최적 경로와의 차이는 %d입니다.").
			With(p.Spent(), p.Spent()-d.Solution.Cost)
	case p.GaveUp:
		return t("Your friend gave up.", "친구가 포기했습니다.")
	case d.Outcome() == Practised:
		return t("Your friend got it right, after seeing the answer.", "친구가 답을 본 뒤에 맞혔습니다.")
	case p.Impossible:
		return t("Your friend is right: there is no route.", "친구가 맞혔습니다. 경로가 없는 보드입니다.")
	case d.Board.Puzzle.Budget:
		return t("Your friend reached the goal. Moves taken: %d.", "친구가 %d번 이동해서 도착했습니다.").With(len(p.Route) - 1)
	}
	return t("Your friend found a best route.", "친구가 최적 경로를 찾았습니다.")
}
