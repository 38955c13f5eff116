package moon

import "github.com/pathpad/pathpad/solver/internal/puzzle"

var examples = []puzzle.Example{
	example(t("Sample", "예제"), [][]uint16{
		{5, 8, 5, 1}, {3, 5, 8, 4}, {9, 77, 65, 5}, {2, 1, 5, 2}, {5, 98, 1, 5}, {4, 95, 67, 58},
	}),
	example(t("Straight down is refused", "곧장 내려갈 수 없는 길"), [][]uint16{{1, 2, 3}, {4, 5, 6}, {7, 8, 9}}),
	example(t("One column, no route", "한 열뿐이라 길이 없음"), [][]uint16{{1}, {1}, {1}}),
}

func example(name puzzle.Text, rows [][]uint16) puzzle.Example {
	return puzzle.Example{Name: name, Board: func() *puzzle.Board { return puzzle.FromRows(Puzzle, rows) }}
}
