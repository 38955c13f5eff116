package race

import (
	"strconv"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

func answer(b *puzzle.Board) string {
	s := searches.Get().(*search)
	defer searches.Put(s)
	cost, _ := s.run(b)
	return strconv.FormatInt(cost, 10)
}

func solve(b *puzzle.Board) puzzle.Solution {
	s := searches.Get().(*search)
	defer searches.Put(s)
	cost, last := s.run(b)
	if cost < 0 {
		reached, count := s.grid.Marked(b, settledAny)
		return puzzle.Solution{
			Answer:  puzzle.NoRoute,
			Figures: []puzzle.Figure{puzzle.ReachedFigure(count)},
			Summary: t("Walls cut the goal off: %d %s can be reached", "벽에 막혀 도착할 수 없습니다. 갈 수 있는 곳은 %[1]d칸입니다").
				With(count, puzzle.Plural(count, "cell")),
			Reached: reached,
		}
	}
	route := s.route(b.Start, last)
	steps, corners := int64(len(route)-1), cornersOf(route)
	return puzzle.Solution{
		Answer: strconv.FormatInt(cost, 10),
		Found:  true,
		Cost:   cost,
		Route:  route,
		Figures: []puzzle.Figure{
			{Key: "cost", Name: t("cost", "비용"), Value: cost},
			{Key: "steps", Name: t("steps", "직선 도로"), Value: steps},
			{Key: "corners", Name: t("corners", "코너"), Value: corners},
		},
		Summary: t("%d %s × %d + %d %s × %d", "직선 %[1]d개 × %[3]d + 코너 %[4]d개 × %[6]d").With(
			steps, puzzle.Plural(steps, "step"), b.Params[stepCost],
			corners, puzzle.Plural(corners, "corner"), b.Params[cornerCost]),
	}
}

func cornersOf(route []puzzle.Cell) (corners int64) {
	for i := 2; i < len(route); i++ {
		if route[i].Row != route[i-2].Row && route[i].Col != route[i-2].Col {
			corners++
		}
	}
	return corners
}
