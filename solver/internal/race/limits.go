package race

import "github.com/pathpad/pathpad/solver/internal/puzzle"

func limits(b *puzzle.Board, s puzzle.Solution) (broken []puzzle.Text) {
	const minSide, maxSide = 3, 25
	if b.Rows != b.Cols {
		broken = append(broken, t("The original problem's boards are square.", "원래 문제의 보드는 정사각형입니다."))
	}
	if min(b.Rows, b.Cols) < minSide || max(b.Rows, b.Cols) > maxSide {
		broken = append(broken, t("The original problem's boards are %d to %d cells a side.",
			"원래 문제의 보드는 한 변이 %d~%d칸입니다.").With(minSide, maxSide))
	}
	if b.Start != (puzzle.Cell{}) {
		broken = append(broken, t("The original problem's start is the top-left cell.", "원래 문제의 출발점은 왼쪽 위 칸입니다."))
	}
	if b.Goal != (puzzle.Cell{Row: b.Rows - 1, Col: b.Cols - 1}) {
		broken = append(broken, t("The original problem's goal is the bottom-right cell.", "원래 문제의 도착점은 오른쪽 아래 칸입니다."))
	}
	for i, param := range b.Puzzle.Params {
		if b.Params[i] != param.Default {
			broken = append(broken, t("The original problem's %s is %d.", "원래 문제의 %s은 %d입니다.").With(param.Name, param.Default))
		}
	}
	if !s.Found {
		broken = append(broken, t("The original problem's boards always have a route.", "원래 문제의 보드에는 항상 길이 있습니다."))
	}
	return broken
}
