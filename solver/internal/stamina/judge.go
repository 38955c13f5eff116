package stamina

import "github.com/pathpad/pathpad/solver/internal/puzzle"

// input is "H W O F Xs Ys Xe Ye" and O lines of "X Y L", where X is the row,
// counted from 1, F the stamina and L a height.
var input = puzzle.Input{
	Head: 8,
	Shape: func(h []int) puzzle.Shape {
		return puzzle.Shape{Rows: h[0], Cols: h[1], Lines: h[2], Width: 3}
	},
	Open:   openCase,
	Line:   raiseCell,
	Append: appendCase,
}

func openCase(b *puzzle.Board, head []int) (err error) {
	b.Params[startingStamina] = head[3]
	b.Start, err = cellAt(b, head[4], head[5])
	if err != nil {
		return err
	}
	b.Goal, err = cellAt(b, head[6], head[7])
	return err
}

func raiseCell(b *puzzle.Board, line []int) error {
	c, err := cellAt(b, line[0], line[1])
	if err != nil {
		return err
	}
	height := line[2]
	if height > Puzzle.MaxCell {
		return &puzzle.Error{Cause: t("a height is 0 to %d, not %d",
			"높이는 0~%d 사이여야 하는데 %d입니다").With(Puzzle.MaxCell, height)}
	}
	if old := b.At(c); old != 0 && old != height {
		return &puzzle.Error{Cause: t("row %d, column %d is listed twice, with heights %d and %d",
			"%d행 %d열이 서로 다른 높이(%d, %d)로 두 번 나옵니다").With(line[0], line[1], old, height)}
	}
	b.Cells[b.Index(c)] = uint16(height)
	return nil
}

func cellAt(b *puzzle.Board, row, col int) (puzzle.Cell, error) {
	if row < 1 || row > b.Rows {
		return puzzle.Cell{}, &puzzle.Error{Cause: t("row %d is outside a board of %d rows, counted from 1",
			"%d행은 보드 밖입니다. 행은 1부터 %d까지입니다").With(row, b.Rows)}
	}
	if col < 1 || col > b.Cols {
		return puzzle.Cell{}, &puzzle.Error{Cause: t("column %d is outside a board of %d columns, counted from 1",
			"%d열은 보드 밖입니다. 열은 1부터 %d까지입니다").With(col, b.Cols)}
	}
	return puzzle.Cell{Row: row - 1, Col: col - 1}, nil
}

func appendCase(dst []byte, b *puzzle.Board) []byte {
	raised := 0
	for _, height := range b.Cells {
		if height != 0 {
			raised++
		}
	}
	dst = puzzle.AppendLine(dst, b.Rows, b.Cols, raised, b.Params[startingStamina],
		b.Start.Row+1, b.Start.Col+1, b.Goal.Row+1, b.Goal.Col+1)
	for i, height := range b.Cells {
		if height != 0 {
			dst = puzzle.AppendLine(dst, i/b.Cols+1, i%b.Cols+1, int(height))
		}
	}
	return dst
}
