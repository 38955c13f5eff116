package fit

import (
	"iter"
	"slices"
	"strings"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
	"github.com/pathpad/pathpad/solver/internal/scan"
)

// grid is rows that are meant as one board's cells.
type grid struct {
	rows []scan.Row
	// packed is true where each digit is a cell, as in 0010.
	packed bool
}

func isPacked(row scan.Row, packed bool) bool { return len(row.Cells) == 1 && (packed || row.Drawn) }

// surelyPacked reports whether a row cannot be a number: it is drawn, or begins with a 0.
func surelyPacked(row scan.Row) bool { return row.Drawn || strings.HasPrefix(row.Digits(), "0") }

// cellsOf yields a row's cells with their columns.
func cellsOf(row scan.Row, packed bool) iter.Seq2[int, string] {
	if !isPacked(row, packed) {
		return slices.All(row.Cells)
	}
	return func(yield func(int, string) bool) {
		text := row.Cells[0]
		for c := 0; c < len(text) && yield(c, text[c:c+1]); {
			c++
		}
	}
}

func widthOf(row scan.Row, packed bool) int {
	if isPacked(row, packed) {
		return len(row.Cells[0])
	}
	return len(row.Cells)
}

// width is that of most of the first three rows.
func (g grid) width() int {
	if len(g.rows) > 2 && widthOf(g.rows[1], g.packed) == widthOf(g.rows[2], g.packed) {
		return widthOf(g.rows[1], g.packed)
	}
	return widthOf(g.rows[0], g.packed)
}

// rectangle counts the rows of one width that come first, if there are several
// and a gap or the end follows them. Otherwise it is 0.
func rectangle(rows []scan.Row) int {
	width, n := len(rows[0].Cells), 1
	for n < min(len(rows), puzzle.MaxSide+2) && len(rows[n].Cells) == width {
		n++
	}
	cutShort := n < len(rows) && rows[n].Gap == scan.Adjacent
	if width < 2 || n < 2 || cutShort {
		return 0
	}
	return n
}

// addGrid adds the board of a grid, with the settings that a new board has.
func (f *fitter) addGrid(g grid, form Form) error {
	b, err := f.build(g)
	if err != nil {
		return err
	}
	if f.headHasSettings() {
		f.Assumed = assumptions(b)
	}
	return f.add(b, form, g.rows[0].Line)
}

func assumptions(b *puzzle.Board) (list puzzle.Text) {
	for i, param := range b.Puzzle.Params {
		list = Join(list, t("%s %d", "%s %d").With(param.Name, b.Params[i]), ", ")
	}
	if b.Puzzle.Markers {
		list = Join(list, t("the start at the top left and the goal at the bottom right", "출발점은 왼쪽 위, 도착점은 오른쪽 아래"), ", ")
	}
	return t("The text gives the cells alone, so these were assumed: %s.", "칸의 값만 있어서 나머지는 이렇게 가정했습니다: %s.").With(list)
}

func (f *fitter) build(g grid) (*puzzle.Board, error) {
	width := g.width()
	err := g.checkRows(width)
	if err != nil {
		return nil, err
	}
	b, err := f.newBoard(len(g.rows), width, g.rows[0].Line)
	if err != nil {
		return nil, err
	}
	for r, row := range g.rows {
		if row.Drawn && !f.walls() {
			return nil, fault(row.Line, t("a drawing of walls is not a board of this puzzle", "벽을 그린 그림은 이 퍼즐의 보드가 아닙니다"))
		}
		for c, cell := range cellsOf(row, g.packed) {
			err := setCell(b, puzzle.Cell{Row: r, Col: c}, cell, row.Drawn)
			if err != nil {
				return nil, puzzle.OnLine(row.Line, err)
			}
		}
	}
	return b, nil
}

// checkRows refuses rows that are not all alike.
func (g grid) checkRows(width int) error {
	first := g.rows[0]
	for i, row := range g.rows {
		switch {
		case row.Commented != first.Commented:
			return fault(row.Line, partlyCommented)
		case row.Drawn != first.Drawn:
			return damageOr(row, t("rows of numbers and rows of dots are mixed; a row may have been left out",
				"숫자로 된 행과 점으로 된 행이 섞여 있습니다. 생략된 행이 있는지 확인해 주세요"))
		case widthOf(row, g.packed) != width:
			return damageOr(row, t("row %d has %s where the others have %d",
				"%d번째 행의 칸이 %s개인데 다른 행은 %d개입니다").With(i+1, several(widthOf(row, g.packed), "cell"), width))
		}
	}
	return nil
}

var partlyCommented = t("some rows are commented out and some are not", "주석 처리된 행과 그렇지 않은 행이 섞여 있습니다")

// damageOr blames a row's first cell that is no whole number, or else gives the cause.
func damageOr(row scan.Row, cause puzzle.Text) error {
	if row.Drawn || row.Digits() != "" {
		return fault(row.Line, cause)
	}
	for _, cell := range row.Cells {
		if number(cell) < 0 {
			return fault(row.Line, scan.Damage(cell))
		}
	}
	return fault(row.Line, cause)
}

func setCell(b *puzzle.Board, at puzzle.Cell, cell string, drawn bool) error {
	p, n := b.Puzzle, strings.Index(".#", cell)
	if !drawn || cell == "" {
		n = number(cell)
	}
	if n >= 0 && n <= p.MaxCell {
		b.Cells[b.Index(at)] = uint16(n)
		return nil
	}
	cause := t("a cell holds 0 to %d, not %d", "칸의 값은 0~%d 사이여야 하는데 %d입니다").With(p.MaxCell, n)
	if n < 0 {
		cause = scan.Damage(cell)
	}
	return fault(0, t("%s (row %d, column %d)", "%s(%d행 %d열)").With(cause, at.Row+p.Origin, at.Col+p.Origin))
}

// addPieces adds rows that gaps may part: as one board or several where their
// shapes say which, and otherwise not at all.
func (f *fitter) addPieces(whole grid, form Form) error {
	pieces := whole.splitAtGaps()
	width := widthOf(whole.rows[0], whole.packed)
	allSquare, sameWidth, hasSingleRow := true, true, false
	for _, piece := range pieces {
		allSquare = allSquare && len(piece.rows) == piece.width() && len(piece.rows) > 1
		sameWidth = sameWidth && piece.width() == width
		hasSingleRow = hasSingleRow || len(piece.rows) == 1
	}
	if len(pieces) == 1 || allSquare || !sameWidth && !hasSingleRow {
		for _, piece := range pieces {
			err := f.addGrid(piece, form)
			if err != nil {
				return err
			}
		}
		return nil
	}
	for _, piece := range pieces[1:] {
		first := piece.rows[0]
		if first.Gap == scan.EmptyRow && first.Separator != scan.Spaces {
			return fault(first.Line-1, t("a row of empty cells lies between the rows", "행 사이에 빈 칸뿐인 행이 있습니다"))
		}
	}
	second := pieces[1].rows[0]
	isCSV := second.Separator == scan.Commas && form != List
	oneBoard := hasSingleRow || len(whole.rows) == width || isCSV
	mayBeAnswer := whole.packed && len(pieces[0].rows) == width
	if oneBoard && !mayBeAnswer {
		return f.addGrid(whole, form)
	}
	return fault(second.Line, t("it is unclear whether the blank line above parts two boards; remove it, or give each board a size line",
		"위의 빈 줄이 두 보드를 나누는 것인지 알 수 없습니다. 빈 줄을 지우거나 보드마다 크기 줄을 넣어 주세요"))
}

func (g grid) splitAtGaps() (pieces []grid) {
	start := 0
	for end := 1; end <= len(g.rows); end++ {
		if end == len(g.rows) || g.rows[end].Gap != scan.Adjacent {
			pieces = append(pieces, grid{g.rows[start:end], g.packed})
			start = end
		}
	}
	return pieces
}

// Cells reads the rows of scan.Cells as one rectangle of a puzzle's cells.
func Cells(rows []scan.Row, p *puzzle.Puzzle) (*puzzle.Board, error) {
	f := fitter{puzzle: p}
	if f.walls() && leavesOpenBlank(rows) {
		return f.build(grid{rows: withBlanksOpen(rows)})
	}
	for len(rows) > 1 && len(rows[len(rows)-1].Filled()) == 0 {
		rows = rows[:len(rows)-1]
	}
	for i, row := range rows {
		if row.Indent() > 0 || len(row.Cells) == 0 {
			return nil, fault(row.Line, scan.Damage(""))
		}
		rows[i].Cells = row.Filled()
	}
	return f.build(grid{rows, f.beginsPacked(rows)})
}
