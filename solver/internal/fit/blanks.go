package fit

import (
	"cmp"
	"slices"

	"github.com/pathpad/pathpad/solver/internal/scan"
)

// leavesOpenBlank recognises a sheet that marks its walls alone. Its first row
// and column may hold a 0 as numbering, and no other cell may.
func leavesOpenBlank(rows []*scan.Row) (hasBlank bool) {
	for r, row := range rows {
		if row.Separator == scan.Spaces || row.Separator != rows[0].Separator {
			return false
		}
		if r == 0 && countsUp(row.Filled().Cells()) {
			continue
		}
		cells := row.Cells()
		if slices.Contains(cells[1:], "0") || slices.Contains(cells, ".") {
			return false
		}
		hasBlank = hasBlank || slices.Contains(cells, "")
	}
	return hasBlank
}

// blankSheetCells reads a sheet's blanks as open cells. Its empty rows and columns are part of the board.
func (f *fitter) blankSheetCells(b scan.Block) []*scan.Row {
	if len(b.Rows) > 2 && countsUp(b.Rows[0].Filled().Cells()) {
		b.Header, b.Rows = b.Rows[0], f.withoutHeader(b.Rows)
	}
	b.Rows = withBlanksOpen(b.Rows)
	rows := f.sheetCells(b)
	// Nothing shows where such a board ends, unless it comes out square.
	height, width := len(rows), rows[0].Width()
	amidText := b.Header.Filled().Width() < 2 && f.doc.Skipped.Any()
	if height != width && (amidText || hasEmptyEdge(rows)) {
		f.ask(rows[0].Line, t("with its blanks as open cells, this sheet is %d×%d, but its edge may be a margin. Is that the board's size?",
			"비워 둔 칸을 길로 보면 %d×%d 보드인데, 가장자리는 여백일 수도 있습니다. 이 크기가 맞나요?").With(height, width))
	}
	return rows
}

func hasEmptyEdge(rows []*scan.Row) bool {
	left := slices.ContainsFunc(rows, func(row *scan.Row) bool { return row.Number(0) != 0 })
	right := slices.ContainsFunc(rows, func(row *scan.Row) bool { return row.Number(row.Width()-1) != 0 })
	return !left || !right || noneAbove(rows[:1], 0) || noneAbove(rows[len(rows)-1:], 0)
}

var markedCells = map[string]string{"": "0", "#": "1"}

func withBlanksOpen(rows []*scan.Row) (filled []*scan.Row) {
	for _, row := range rows {
		cells := row.Cells()
		for col, cell := range cells {
			cells[col] = cmp.Or(markedCells[cell], cell)
		}
		row = row.With(cells)
		row.Drawn = false
		filled = append(filled, row)
	}
	return filled
}
