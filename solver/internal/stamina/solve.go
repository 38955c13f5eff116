package stamina

import "github.com/pathpad/pathpad/solver/internal/puzzle"

func answer(b *puzzle.Board) string {
	s := searches.Get().(*search)
	defer searches.Put(s)
	return output(int64(s.run(b)))
}

func output(moves int64) string {
	if moves < 0 {
		return failure
	}
	return success
}

func solve(b *puzzle.Board) puzzle.Solution {
	s := searches.Get().(*search)
	defer searches.Put(s)
	stamina, moves := b.Params[startingStamina], int64(s.run(b))
	least := puzzle.Figure{Key: "leastStamina", Name: t("least stamina", "필요한 최소 체력"), Value: int64(s.leastStamina(b))}
	if moves < 0 {
		reached, count := s.grid.Marked(b, visited)
		return puzzle.Solution{
			Answer:  failure,
			Figures: []puzzle.Figure{least, puzzle.ReachedFigure(count)},
			Summary: t("Needs %d stamina, but has %d", "체력이 %d 필요한데 %d뿐입니다").With(least.Value, stamina),
			Reached: reached,
			Blocked: s.steepClimbs(stamina),
		}
	}
	left := int64(stamina) - moves
	return puzzle.Solution{
		Answer: success,
		Found:  true,
		Cost:   moves,
		Route:  s.route(b.Goal, int(moves)),
		Figures: []puzzle.Figure{
			{Key: "moves", Name: t("moves", "이동 횟수"), Value: moves},
			{Key: "staminaLeft", Name: t("stamina left", "남은 체력"), Value: left},
			least,
		},
		Summary: t("%d %s, %d of %d stamina left", "%[1]d번 이동, 체력 %[4]d 중 %[3]d 남음").
			With(moves, puzzle.Plural(moves, "move"), left, stamina),
	}
}
