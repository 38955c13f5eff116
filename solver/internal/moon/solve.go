package moon

import (
	"strconv"
	"strings"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

func answer(b *puzzle.Board) string {
	s := searches.Get().(*search)
	defer searches.Put(s)
	fuel, _ := s.run(b, false)
	return strconv.FormatInt(fuel, 10)
}

func solve(b *puzzle.Board) puzzle.Solution {
	s := searches.Get().(*search)
	defer searches.Put(s)
	fuel, col := s.run(b, true)
	if fuel < 0 {
		return stranded(b)
	}
	route := s.route(b, col)
	return puzzle.Solution{
		Answer: strconv.FormatInt(fuel, 10),
		Found:  true,
		Cost:   fuel,
		Route:  route,
		Figures: []puzzle.Figure{
			{Key: "fuel", Name: t("fuel", "연료"), Value: fuel},
			{Key: "moves", Name: t("moves", "이동 횟수"), Value: int64(len(route) - 1)},
		},
		Summary: summary(b, route, fuel),
	}
}

// stranded describes the only boards with no route: one column of three rows or more.
func stranded(b *puzzle.Board) puzzle.Solution {
	reached := make([]bool, len(b.Cells))
	reached[0], reached[1] = true, true
	return puzzle.Solution{
		Answer:  puzzle.NoRoute,
		Figures: []puzzle.Figure{puzzle.ReachedFigure(2)},
		Summary: t("One column would need two moves down in a row", "열이 하나뿐이면 아래로 두 번 연속 가야 합니다"),
		Reached: reached,
	}
}

func summary(b *puzzle.Board, route []puzzle.Cell, fuel int64) puzzle.Text {
	const mostTerms = 8
	if len(route) > mostTerms {
		return t("%d cells, %.1f fuel each on average", "%d칸, 칸당 평균 연료 %.1f").
			With(len(route), float64(fuel)/float64(len(route)))
	}
	terms := make([]string, len(route))
	for i, c := range route {
		terms[i] = strconv.Itoa(b.At(c))
	}
	sum := strings.Join(terms, " + ")
	return t(sum, sum)
}
