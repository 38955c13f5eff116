package hammer

import (
	"github.com/pathpad/pathpad/solver/internal/puzzle"
	"github.com/pathpad/pathpad/solver/internal/search"
)

// solve leans on the general search, as any puzzle can until it needs speed.
func solve(b *puzzle.Board) puzzle.Solution {
	table := search.New(b, nil)
	table.Advance(0)
	if route := table.Tie(0); route != nil {
		moves := int64(len(route) - 1)
		return puzzle.Solution{
			Answer: puzzle.Output(Puzzle, moves), Found: true, Cost: moves, Route: route,
			Figures: []puzzle.Figure{{Key: "moves", Name: t("moves", "이동 횟수"), Value: moves}},
			Summary: t("%d %s", "%[1]d번 이동").With(moves, puzzle.Plural(moves, "move")),
		}
	}
	reached, count := make([]bool, len(b.Cells)), int64(0)
	for i := range reached {
		if _, status := table.Least(puzzle.Cell{Row: i / b.Cols, Col: i % b.Cols}, search.Finished); status != search.Unseen {
			reached[i] = true
			count++
		}
	}
	return puzzle.Solution{
		Answer: puzzle.NoRoute, Reached: reached,
		Figures: []puzzle.Figure{puzzle.ReachedFigure(count)},
		Summary: t("Too few hammers", "망치가 모자랍니다"),
	}
}
