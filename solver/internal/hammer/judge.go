package hammer

import "github.com/pathpad/pathpad/solver/internal/puzzle"

// input is "rows cols hammers", followed by the rows.
var input = puzzle.Input{
	Head:  3,
	Shape: puzzle.SizedGrid.Shape,
	Open: func(b *puzzle.Board, head []int) error {
		b.Params[hammers] = head[2]
		return nil
	},
	Append: func(dst []byte, b *puzzle.Board) []byte {
		return puzzle.AppendRows(puzzle.AppendLine(dst, b.Rows, b.Cols, b.Params[hammers]), b, "", " ", "\n")
	},
}

func limits(b *puzzle.Board, _ puzzle.Solution) (broken []puzzle.Text) {
	if min(b.Rows, b.Cols) < 2 || max(b.Rows, b.Cols) > 30 {
		broken = append(broken, t("The judge's boards have 2 to 30 rows and columns.", "원래 문제의 행과 열은 각각 2~30개입니다."))
	}
	if b.Start != (puzzle.Cell{}) || b.Goal != (puzzle.Cell{Row: b.Rows - 1, Col: b.Cols - 1}) {
		broken = append(broken, t("The judge's routes run from top left to bottom right.", "원래 문제의 경로는 왼쪽 위에서 오른쪽 아래로 갑니다."))
	}
	return broken
}
