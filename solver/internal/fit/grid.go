package fit

import (
	"slices"
	"strings"

	family "github.com/pathpad/pathpad/solver/internal/grid"
	"github.com/pathpad/pathpad/solver/internal/puzzle"
	"github.com/pathpad/pathpad/solver/internal/scan"
)

// grid is rows that are meant as one board's cells.
type grid struct {
	rows []*scan.Row
	// packed is true where each digit is a cell, as in 0010.
	packed bool
}

func isPacked(row *scan.Row, packed bool) bool { return row.Width() == 1 && (packed || row.Drawn) }

// unpacked gives each character of a packed row a cell of its own.
func unpacked(row *scan.Row, packed bool) *scan.Row {
	if !isPacked(row, packed) {
		return row
	}
	return row.Unpacked()
}

func widthOf(row *scan.Row, packed bool) int {
	if isPacked(row, packed) {
		return len(row.Cell(0))
	}
	return row.Width()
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
func rectangle(rows []*scan.Row) int {
	width, n := rows[0].Width(), 1
	for n < min(len(rows), puzzle.MaxSide+2) && rows[n].Width() == width {
		n++
	}
	cutShort := n < len(rows) && rows[n].Gap == scan.Adjacent
	if width < 2 || n < 2 || cutShort {
		return 0
	}
	return n
}

// addGrid adds the board of a grid, with the settings that a new board has.
func (f *fitter) addGrid(g grid, form Form) {
	b := f.build(g)
	if b != nil && f.headHasSettings() {
		f.Assumed = assumptions(b)
	}
	f.add(b, form, g.rows[0].Line)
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

// build makes a board of a grid's cells. It may be nil after a fault.
func (f *fitter) build(g grid) *puzzle.Board {
	f.fail(g.checkRows(g.width()))
	b := f.newBoard(len(g.rows), g.width(), g.rows[0].Line)
	if g.rows[0].Drawn && !f.walls() {
		f.refuse(g.rows[0].Line, t("a drawing of walls is not a board of this puzzle", "벽을 그린 그림은 이 문제의 보드가 아닙니다"))
	}
	for r := 0; r < len(g.rows) && f.err == nil; r++ {
		row := unpacked(g.rows[r], g.packed)
		for c := range row.Width() {
			f.setCell(b, puzzle.Cell{Row: r, Col: c}, row, c)
		}
	}
	return b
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
			return g.wrongWidth(i, width)
		}
	}
	return nil
}

// checkWidths is checkRows for symbols, among which some rows may be all digits.
func (g grid) checkWidths(width int) error {
	for i, row := range g.rows {
		switch {
		case row.Commented != g.rows[0].Commented:
			return fault(row.Line, partlyCommented)
		case widthOf(row, g.packed) != width:
			return g.wrongWidth(i, width)
		}
	}
	return nil
}

func (g grid) wrongWidth(i, width int) error {
	return damageOr(g.rows[i], t("row %d has %s where the others have %d",
		"%d번째 행의 칸이 %s개인데 다른 행은 %d개입니다").With(i+1, several(widthOf(g.rows[i], g.packed), "cell"), width))
}

var partlyCommented = t("some rows are commented out and some are not", "주석 처리된 행과 그렇지 않은 행이 섞여 있습니다")

// damageOr blames a row's first cell that is no whole number, or else gives the cause.
func damageOr(row *scan.Row, cause puzzle.Text) error {
	damaged := slices.Index(row.Numbers(), -1)
	if damaged >= 0 && !row.Drawn && row.Digits() == "" {
		cause = scan.Damage(row.Cell(damaged))
	}
	return fault(row.Line, cause)
}

// setCell puts the cell in a row's column on the board.
func (f *fitter) setCell(b *puzzle.Board, at puzzle.Cell, row *scan.Row, col int) {
	p, n := f.puzzle, row.Number(col)
	if row.Drawn && row.Cell(col) != "" {
		n = strings.Index(".#", row.Cell(col))
	}
	if n >= 0 && n <= p.MaxCell {
		b.Cells[b.Index(at)] = uint16(n)
		return
	}
	cause := outOfRange(p.MaxCell, n)
	if n < 0 {
		cause = scan.Damage(row.Cell(col))
	}
	f.refuse(row.Line, f.placed(cause, at))
}

func outOfRange(most, n int) puzzle.Text {
	return t("a cell holds 0 to %d, not %d", "칸에는 0부터 %d까지만 넣을 수 있는데 값이 %d입니다").With(most, n)
}

func (f *fitter) placed(cause puzzle.Text, at puzzle.Cell) puzzle.Text {
	return t("%s (row %d, column %d)", "%s(%d행 %d열)").With(cause, at.Row+f.puzzle.Origin, at.Col+f.puzzle.Origin)
}

func (f *fitter) addPieces(whole grid, form Form) {
	for _, piece := range f.boardsAmong(whole, form) {
		f.addGrid(piece, form)
	}
}

// boardsAmong takes rows that gaps may part as one board or several, where their
// shapes say which, and otherwise refuses them.
func (f *fitter) boardsAmong(whole grid, form Form) []grid {
	pieces := whole.splitAtGaps()
	width := widthOf(whole.rows[0], whole.packed)
	allSquare, sameWidth, hasSingleRow := true, true, false
	for _, piece := range pieces {
		allSquare = allSquare && len(piece.rows) == piece.width() && len(piece.rows) > 1
		sameWidth = sameWidth && piece.width() == width
		hasSingleRow = hasSingleRow || len(piece.rows) == 1
	}
	if len(pieces) == 1 || allSquare || !sameWidth && !hasSingleRow {
		return pieces
	}
	for _, piece := range pieces[1:] {
		first := piece.rows[0]
		if first.Gap == scan.EmptyRow && first.Separator != scan.Spaces {
			f.refuse(first.Line-1, t("a row of empty cells lies between the rows", "행 사이에 빈 칸뿐인 행이 있습니다"))
		}
	}
	second := pieces[1].rows[0]
	isCSV := second.Separator == scan.Commas && form != List
	oneBoard := hasSingleRow || len(whole.rows) == width || isCSV
	mayBeAnswer := whole.packed && len(pieces[0].rows) == width
	if !oneBoard || mayBeAnswer {
		f.refuse(second.Line, t("it is unclear whether the blank line above separates two boards; remove it, or give each board a size line",
			"위의 빈 줄이 두 보드를 나누는 것인지 알 수 없습니다. 빈 줄을 지우거나 보드마다 크기 줄을 넣어 주세요"))
	}
	return []grid{whole}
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
func Cells(rows []*scan.Row, p *puzzle.Puzzle) (*puzzle.Board, error) {
	f := familyFitter{fitter: &fitter{}}
	f.use(p)
	if f.zeroIsOpen() && leavesOpenBlank(rows) {
		rows = withBlanksOpen(rows)
	}
	for len(rows) > 1 && rows[len(rows)-1].Filled().Width() == 0 {
		rows = rows[:len(rows)-1]
	}
	for i, row := range rows {
		if row.Indent() > 0 || row.Width() == 0 {
			return nil, fault(row.Line, scan.Damage(""))
		}
		rows[i] = row.Filled()
	}
	if family.Of(p) != nil {
		return f.cellsOf(rows)
	}
	b := f.build(grid{rows, f.beginsPacked(rows)})
	return b, f.err
}
