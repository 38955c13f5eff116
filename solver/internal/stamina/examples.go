package stamina

import "github.com/pathpad/pathpad/solver/internal/puzzle"

var examples = []puzzle.Example{
	example(t("Sample 1", "예제 1"), 5, [][]uint16{{0, 4, 8}, {1, 2, 4}, {8, 4, 0}}),
	example(t("Sample 2", "예제 2"), 6, [][]uint16{{0, 8, 0, 0, 0}, {8, 0, 0, 0, 0}, {4, 0, 0, 0, 0}}),
	example(t("Just enough stamina", "체력이 딱 맞는 길"), 4, [][]uint16{{0, 4, 0}, {4, 0, 2}, {0, 2, 0}}),
	{Name: t("A ramp that slows careless searches", "방문 표시가 없으면 느려지는 비탈"), Board: func() *puzzle.Board { return ramp(14, 300) }},
}

func example(name puzzle.Text, stamina int, rows [][]uint16) puzzle.Example {
	return puzzle.Example{Name: name, Board: func() *puzzle.Board {
		b := puzzle.FromRows(Puzzle, rows)
		b.Params[startingStamina] = stamina
		return b
	}}
}

// ramp rises by 1 with every step towards the goal, which itself lies flat.
func ramp(side, stamina int) *puzzle.Board {
	b := puzzle.NewBoard(Puzzle, side, side)
	for i := range len(b.Cells) - 1 {
		b.Cells[i] = uint16(i/side + i%side)
	}
	b.Params[startingStamina] = stamina
	return b
}
