package hammer

import "github.com/pathpad/pathpad/solver/internal/puzzle"

func mistakes() []puzzle.Mistake {
	return []puzzle.Mistake{puzzle.WithVariants(puzzle.Mistake{
		ID:      "no-hammer",
		Name:    t("Never breaking a wall", "벽을 부수지 않음"),
		Why:     t("A plain maze search treats every wall as solid.", "보통의 미로 탐색은 어떤 벽도 지나지 않습니다."),
		Cure:    t("Make the number of walls broken part of the state.", "부순 벽의 수를 상태에 넣습니다."),
		Example: walledIn,
	}, unarmed{})}
}

type unarmed struct{}

func (unarmed) Run(b *puzzle.Board, _ []*puzzle.Board) puzzle.Wrong {
	plain := *b
	plain.Params = []int{hammers: 0}
	s := solve(&plain)
	return puzzle.Wrong{Output: s.Answer, Route: s.Route}
}

func (u unarmed) Explain(b *puzzle.Board, _ []*puzzle.Board, right puzzle.Solution) puzzle.Wrong {
	w := u.Run(b, nil)
	for _, c := range right.Route {
		if b.At(c) != 0 {
			w.Astray, w.Note = &c, t("The best route breaks this wall.", "가장 짧은 경로는 이 벽을 부숩니다.")
			break
		}
	}
	return w
}
