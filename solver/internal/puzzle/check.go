package puzzle

// CheckSize refuses a size outside Pathpad's own limits.
func CheckSize(rows, cols int) error {
	if min(rows, cols) < 1 || max(rows, cols) > MaxSide {
		return &Error{Cause: T(
			"a board has 1 to %d rows and columns, not %d×%d",
			"보드의 행과 열은 각각 1~%d개여야 하는데 %d×%d입니다").With(MaxSide, rows, cols)}
	}
	return nil
}

// Check returns an *Error for the first of Pathpad's own limits that the board
// breaks. It takes time linear in the cells.
func (b *Board) Check() error {
	if b == nil || b.Puzzle == nil || b.Puzzle.logic.Solve == nil {
		return &Error{Cause: T("the board belongs to no puzzle", "어느 퍼즐의 보드인지 알 수 없습니다")}
	}
	if err := CheckSize(b.Rows, b.Cols); err != nil {
		return err
	}
	if len(b.Cells) != b.Rows*b.Cols || len(b.Params) != len(b.Puzzle.Params) {
		return &Error{Cause: T(
			"the board's cells or parameters do not match its size and puzzle",
			"보드의 칸 수나 설정값이 크기, 퍼즐과 맞지 않습니다")}
	}
	if err := b.checkParams(); err != nil {
		return err
	}
	if err := b.checkCells(); err != nil {
		return err
	}
	if err := b.checkMarkers(); err != nil {
		return err
	}
	if check := b.Puzzle.logic.Check; check != nil {
		return check(b)
	}
	return nil
}

func (b *Board) checkParams() error {
	for i, param := range b.Puzzle.Params {
		if v := b.Params[i]; v < param.Min || v > param.Max {
			return &Error{Cause: T(
				"%s must be %d to %d, not %d",
				"%s 값은 %d~%d 사이여야 하는데 %d입니다").With(param.Name, param.Min, param.Max, v)}
		}
	}
	return nil
}

func (b *Board) checkCells() error {
	p := b.Puzzle
	i := FirstOutside(b.Cells, 0, p.MaxCell)
	if i < 0 {
		return b.checkTiles()
	}
	return &Error{Cause: T(
		"row %d, column %d holds %d, but a cell holds 0 to %d",
		"%d행 %d열의 값이 %d입니다. 칸의 값은 0~%d 사이여야 합니다",
	).With(i/b.Cols+p.Origin, i%b.Cols+p.Origin, b.Cells[i], p.MaxCell)}
}

// checkTiles finds a value up to MaxCell that is none of the puzzle's tiles.
func (b *Board) checkTiles() error {
	p := b.Puzzle
	if p.Look != Walls || len(p.Tiles) == p.MaxCell+1 {
		return nil
	}
	var known uint32
	for _, tile := range p.Tiles {
		known |= 1 << tile.Value
	}
	for i, value := range b.Cells {
		if known>>value&1 == 0 {
			return &Error{Cause: T("row %d, column %d holds a tile that this puzzle does not have: %s",
				"%d행 %d열에 이 문제에 없는 타일이 있습니다: %s").With(i/b.Cols+p.Origin, i%b.Cols+p.Origin, tileName(int(value)))}
		}
	}
	return nil
}

func (b *Board) checkMarkers() error {
	if b.Puzzle.From == "" {
		if err := b.checkMarker(b.Start, T("the start", "출발점")); err != nil {
			return err
		}
	}
	if b.Puzzle.To == "" {
		return b.checkMarker(b.Goal, T("the goal", "도착점"))
	}
	return nil
}

func (b *Board) checkMarker(c Cell, name Text) error {
	switch {
	case !b.Contains(c):
		return &Error{Cause: T("%s is off the board", "%s이 보드 밖에 있습니다").With(name)}
	case !b.Puzzle.OpenEnds || b.At(c) == Open:
		return nil
	case b.At(c) == Wall:
		return &Error{Cause: T("%s is a wall", "%s이 벽입니다").With(name)}
	}
	return &Error{Cause: T("%s must be an open cell, but holds a tile: %s", "%s은 빈 칸이어야 하는데 타일이 있습니다: %s").With(name, tileName(b.At(c)))}
}
