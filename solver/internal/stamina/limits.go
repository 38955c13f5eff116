package stamina

import "github.com/pathpad/pathpad/solver/internal/puzzle"

func limits(b *puzzle.Board, _ puzzle.Solution) (broken []puzzle.Text) {
	const minSide, maxSide, maxStamina, maxHeight = 2, 100, 10_000, 50
	if min(b.Rows, b.Cols) < minSide || max(b.Rows, b.Cols) > maxSide {
		broken = append(broken, t("The original problem's boards have %d to %d rows and columns.",
			"원래 문제의 행과 열은 각각 %d~%d개입니다.").With(minSide, maxSide))
	}
	if b.Params[startingStamina] > maxStamina {
		broken = append(broken, t("The original problem's stamina is at most %d.", "원래 문제의 체력은 %d 이하입니다.").With(maxStamina))
	}
	if i := puzzle.FirstOutside(b.Cells, 0, maxHeight); i >= 0 {
		broken = append(broken, t("The original problem's heights are at most %d, but row %d, column %d holds %d.",
			"원래 문제의 높이는 %d 이하인데 %d행 %d열의 값은 %d입니다.",
		).With(maxHeight, i/b.Cols+b.Puzzle.Origin, i%b.Cols+b.Puzzle.Origin, b.Cells[i]))
	}
	if b.At(b.Start) != 0 {
		broken = append(broken, t("The original problem's start is at height 0.", "원래 문제의 출발점은 높이가 0입니다."))
	}
	if b.At(b.Goal) != 0 {
		broken = append(broken, t("The original problem's goal is at height 0.", "원래 문제의 도착점은 높이가 0입니다."))
	}
	return broken
}
