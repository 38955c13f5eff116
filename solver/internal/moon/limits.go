package moon

import "github.com/pathpad/pathpad/solver/internal/puzzle"

// limits goes by the judge's Large variant, which includes the Small one.
func limits(b *puzzle.Board, _ puzzle.Solution) (broken []puzzle.Text) {
	const minSide, maxSide, minFuel, maxFuel = 2, 1000, 1, 100
	if min(b.Rows, b.Cols) < minSide || max(b.Rows, b.Cols) > maxSide {
		broken = append(broken, t("The original problem's boards have %d to %d rows and columns.",
			"원래 문제의 행과 열은 각각 %d~%d개입니다.").With(minSide, maxSide))
	}
	if i := puzzle.FirstOutside(b.Cells, minFuel, maxFuel); i >= 0 {
		broken = append(broken, t("The original problem's fuel is %d to %d, but row %d, column %d holds %d.",
			"원래 문제의 연료는 %d~%d 사이인데 %d행 %d열의 값은 %d입니다.",
		).With(minFuel, maxFuel, i/b.Cols+b.Puzzle.Origin, i%b.Cols+b.Puzzle.Origin, b.Cells[i]))
	}
	return broken
}
