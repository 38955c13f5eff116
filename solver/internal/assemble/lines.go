package assemble

import (
	"github.com/pathpad/pathpad/solver/internal/puzzle"
	"github.com/pathpad/pathpad/solver/internal/scan"
)

// lines reads a block of lines, which may hold several boards and their
// answers. At each row it tries the judge's own layout, then the judge's
// numbers with any line breaks, then rows with no size line.
type lines struct {
	*Plan
	scan.Block
	// boardEnd is the row after the last board read from this block, or 0.
	boardEnd int
	// streamTried keeps the reading linear: a stream runs to the block's end,
	// so it is tried only a few times.
	streamTried int
}

func (l *lines) read() (err error) {
	for i := l.From; i < l.To && err == nil; {
		var next int
		before := len(l.boards)
		if next, err = l.readAt(i); len(l.boards) > before {
			l.boardEnd = next
		}
		i = next
	}
	return err
}

// readAt reads or passes over what begins at a row, and returns the next row.
func (l *lines) readAt(i int) (int, error) {
	row := l.doc.Row(i)
	if row.Suspect {
		return i + 1, l.suspect(i)
	}
	if !l.gridIsBoard() || l.Puzzle.MaxCases > 1 {
		return l.cases(i)
	}
	board, next, sizeErr := l.sized(i)
	// A lone size is not the judge's form, so its rows may be the start of a stream.
	if next == 0 || row.Width == 1 && next+1 < l.To && l.doc.Row(next).Gap == scan.Adjacent && !l.walls() {
		if next, err := l.stream(i); next > 0 {
			return next, err
		}
	}
	if next > 0 {
		return next, l.add(board)
	}
	if sizeErr != nil {
		return 0, sizeErr
	}
	if l.isStray(i) {
		l.skipRow(i)
		return i + 1, nil
	}
	if i == l.boardEnd && i > l.From && row.Gap == scan.Adjacent {
		return 0, l.leftOver(row)
	}
	return l.unsized(i)
}

func (l *lines) leftOver(row scan.Row) error {
	if damage := l.doc.FirstDamage(row); damage != nil {
		return damage
	}
	return fault(row.Line, t("numbers are left over after the board: “%s”", "보드 뒤에 숫자가 남습니다: “%s”").With(l.doc.Quote(row)))
}

// suspect passes over a line with words in it, unless it is a damaged row of
// the grid above or below.
func (l *lines) suspect(i int) error {
	row := l.doc.Row(i)
	_, startsWithNumber := l.doc.Number(row.First)
	damaged := i > l.From && l.resembles(i, i-1)
	if i+1 < l.To && !damaged {
		below := l.doc.Row(i + 1)
		_, next, _ := l.sized(i + 1)
		title := !startsWithNumber && l.doc.Numbers(row) < 2 && (next > 0 || !l.gridIsBoard())
		damaged = !title && l.resembles(i, i+1) || startsWithNumber && row.Width == 2 && below.Gap == scan.Adjacent && next == 0 && l.gridIsBoard()
	}
	if damaged {
		l.claim(fits)
		return l.damage(row)
	}
	l.skipRow(i)
	return nil
}

// isStray reports whether a row is a lone number, such as an answer, or an
// ornament between boards.
func (l *lines) isStray(i int) bool {
	row := l.doc.Row(i)
	if row.Separator == scan.Drawn {
		return l.To-l.From > 1 && (i == l.boardEnd && i > l.From || i == l.From) &&
			(i+1 == l.To || l.doc.Row(i+1).Separator != scan.Drawn && l.startsSized(i+1))
	}
	if !row.Lone() || l.packedAt(i) {
		return false
	}
	run := 1 // more than a few lone numbers are a column, or the judge's numbers
	for k := i + 1; k < min(i+3, l.To) && l.doc.Row(k).Lone() && !l.packedAt(k) && !l.startsSized(k); k++ {
		run++
	}
	return run < 3 && (i > l.From || i+run < l.To)
}

func (l *lines) startsSized(i int) bool {
	_, next, _ := l.sizedRows(i)
	return next > 0
}

// sized reads a size line and its rows. It returns the row after them or, if
// they do not match, 0 and an error where the line can only be meant as a size.
func (l *lines) sized(i int) (board planned, next int, err error) {
	board, next, err = l.sizedRows(i)
	if next == 0 && err == nil {
		return board, 0, nil
	}
	head := l.doc.Row(i)
	if next > 0 && (head.Separator != scan.Commas || l.rectangleWidth(i) == 0) {
		l.claimSized(board, i, next)
		return board, next, nil
	}
	below, rectangle := l.rowsBelow(i), l.rectangleWidth(i) > 0
	switch {
	case next > 0:
		l.claim(begins)
		return board, 0, l.sizeOrRow(head, below)
	case head.Width == 1:
		if !l.meantAsSide(i, board.rows, below) {
			return board, 0, nil
		}
		if l.walls() && (l.packedAt(i+1) || l.mostlyFits(i+1, i+2)) {
			l.claim(countsUp)
		}
	case head.Separator == scan.Commas, rectangle && board.cols != 2 && board.rows != below:
		return board, 0, nil
	case rectangle:
		err = l.sizeOrRow(head, below)
	}
	switch {
	case head.Width == l.input.Head:
		l.claim(begins)
	case l.walls() && below > 0 && (l.packedAt(i+1) || l.doc.Row(i+1).Separator == scan.Drawn):
		l.claim(countsUp)
	case !l.walls():
		l.claim(fits)
	}
	return board, 0, err
}

func (l *lines) claimSized(board planned, i, next int) {
	width := l.doc.Row(i).Width
	l.form |= withSize
	switch {
	case width == l.input.Head && !board.packed:
		l.form |= judged
		l.claim(ownForm)
	case board.packed && l.walls():
		if l.packedAt(i + 1) {
			l.claim(ownForm)
		}
	default:
		l.claimGrid(i+1, next, l.walls() && (width == 1 || min(board.rows, board.cols) > 1))
	}
}

// meantAsSide reports whether a lone number can only be the size of the rows below it.
func (l *lines) meantAsSide(i, side, below int) bool {
	if below == 0 || l.startsSized(i+1) || l.packedAt(i) && (l.doc.Row(i+1).Gap == scan.Adjacent || !l.packedAt(i+1)) && len(l.doc.Digits(l.doc.Row(i))) > 2 {
		return false
	}
	first := l.doc.Row(i + 1)
	width := l.width(first, l.packedAt(i+1))
	return width > 1 && (first.Gap == scan.Adjacent || side == width || side == below)
}

// rowsBelow counts the rows of one width that follow row i, up to a board's most.
func (l *lines) rowsBelow(i int) (n int) {
	for previous := l.doc.Row(i); i+1+n < l.To && n <= puzzle.MaxSide; n++ {
		row := l.doc.Row(i + 1 + n)
		if row.Suspect || n > 0 && row.Width != previous.Width || n > 1 && row.Gap != previous.Gap {
			break
		}
		previous = row
	}
	return n
}

func (l *lines) sizeOrRow(head scan.Row, below int) error {
	return fault(head.Line, t(
		"“%s” is ambiguous: it may be a size line with %d rows below it, or the first row of a %d×%d board; make the rows match, or put the size “%[3]d %[4]d” above it",
		"“%s” 줄이 크기(아래에 %d행)인지 %d×%d 보드의 첫 행인지 알 수 없습니다. 행을 크기에 맞추거나 맨 위에 크기 “%[3]d %[4]d” 줄을 넣어 주세요",
	).With(l.doc.Quote(head), below, below+1, head.Width))
}

// sizedRows matches the rows below row i to the size on it, "N M" or "N". It
// returns neither a next row nor an error if row i cannot be a size.
func (l *lines) sizedRows(i int) (board planned, next int, err error) {
	head := l.doc.Row(i)
	if head.Width > 2 || head.Suspect || head.Separator == scan.Drawn || !l.gridIsBoard() || l.lacksFirstCell(i) {
		return board, 0, nil
	}
	rows, _ := l.doc.Number(head.First)
	cols, _ := l.doc.Number(head.End() - 1)
	digits := l.doc.Digits(head)
	if rows == 0 || cols == 0 || digits != "" && digits[0] == '0' || head.Width == 1 && rows == 1 && !l.walls() {
		return board, 0, l.damagedSize(head)
	}
	board = planned{rows: rows, cols: cols, line: head.Line, body: i + 1}
	if err := puzzle.CheckSize(rows, cols); err != nil {
		return board, 0, puzzle.OnLine(head.Line, err)
	}
	if i+1 < l.To && cols > 1 {
		digits := l.doc.Digits(l.doc.Row(i + 1))
		board.packed = l.packedAt(i+1) || !l.walls() && head.Width == 2 && cols > 2 && len(digits) == cols
	}
	shape := puzzle.Shape{Lines: rows, Width: cols}
	if next, err = l.matchLines(i, shape, board.packed); err != nil {
		return board, 0, err
	}
	return board, next, nil
}

// lacksFirstCell reports whether row i is a table's row that begins with an
// empty cell, and so only looks like a shorter line.
func (l *lines) lacksFirstCell(i int) bool {
	return i+1 < l.To && l.doc.Row(i).Lead > l.doc.Row(i+1).Lead && l.doc.Row(i+1).Separator != scan.Spaces
}

// damagedSize is the fault of two values that are not both whole numbers.
func (l *lines) damagedSize(head scan.Row) error {
	if head.Width == 2 && l.doc.Numbers(head) < 2 {
		return l.damage(head)
	}
	return nil
}

// matchLines checks that exactly the lines of a shape follow its head on row i.
func (l *lines) matchLines(i int, shape puzzle.Shape, packed bool) (next int, err error) {
	head := l.doc.Row(i)
	next = i + 1
	for n := range shape.Lines {
		if next == l.To {
			return 0, l.announced(head, shape, n)
		}
		row := l.doc.Row(next)
		width := l.width(row, packed)
		switch {
		case row.Suspect:
			return 0, l.damage(row)
		case row.Commented != head.Commented:
			return 0, partlyCommented(row)
		case width == shape.Width:
		case l.doc.FirstDamage(row) != nil:
			return 0, l.damage(row)
		case n > 0 && row.Gap != scan.Adjacent && row.Width == 1, l.input.Line != nil && row.Width == l.input.Head:
			return 0, l.announced(head, shape, n)
		default:
			return 0, fault(row.Line, t("this line has %s where %d are expected", "이 줄에 숫자가 %s개 있는데 %d개여야 합니다").With(several(width, "number"), shape.Width))
		}
		next++
	}
	if next < l.To && l.continues(next, shape, packed) {
		return 0, fault(l.doc.Row(next).Line, t("more rows follow than the %d that line %d announces",
			"%[2]d번째 줄에 적힌 %[1]d행보다 행이 더 많습니다").With(shape.Lines, head.Line))
	}
	return next, nil
}

// continues reports whether the row after a complete case is one more of its lines.
func (l *lines) continues(i int, shape puzzle.Shape, packed bool) bool {
	row := l.doc.Row(i)
	if row.Suspect || l.width(row, packed) != shape.Width {
		return false
	}
	if digits := l.doc.Digits(row); packed && digits != "" {
		return digits[0] == '0' || row.Gap == scan.Adjacent && l.digitsFit(digits)
	}
	if cols, _ := l.doc.Number(row.End() - 1); row.Width == 2 && cols > 2 && i+1 < l.To && l.doc.Row(i+1).Width == cols {
		return false // the size of a wider board
	}
	return row.Gap == scan.Adjacent || row.Width > 2 && row.Width != l.input.Head
}

func (l *lines) announced(head scan.Row, shape puzzle.Shape, found int) error {
	return fault(head.Line, t("%d rows are announced and %d follow", "%d행이라고 적혀 있는데 %d행만 있습니다").With(shape.Lines, found))
}
