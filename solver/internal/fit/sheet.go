package fit

import (
	"slices"
	"strings"

	"github.com/pathpad/pathpad/solver/internal/scan"
)

// indexNames head a column of row numbers.
var indexNames = strings.Fields(`# row rows r no no. index idx id 행 번호 r\c`)

// sheetCells takes from a block what a spreadsheet puts around the cells: empty
// margins, a header, and a column that numbers the rows.
func (f *fitter) sheetCells(b scan.Block) ([]scan.Row, error) {
	if f.walls() && leavesOpenBlank(b.Rows) {
		return f.blankSheetCells(b), nil
	}
	rows, header := withoutMargins(b.Rows), b.Header
	if len(rows) > 2 && isRuler(rows[0], rows[1:]) {
		header, rows = rows[0], rows[1:]
		f.skip([]scan.Row{header}, t("the header", "머리글"))
	}
	if labelsRows(header, rows) {
		return f.withoutFirstColumn(rows), nil
	}
	if rows[0].Separator == scan.Spaces || rectangle(rows) != len(rows) {
		return rows, nil
	}
	width, names := len(rows[0].Cells), len(header.Filled())
	corner := max(header.Indent()-b.Rows[0].Indent(), 0)
	if names > 1 && corner+names > width && len(b.Rows[0].Cells) > width { // a column has a name and no cells
		return nil, fault(rows[0].Line, scan.Damage(""))
	}
	if names != width && f.mayBeHeader(rows) {
		f.skip(rows[:1], t("the header", "머리글"))
		rows = rows[1:]
	}
	if f.mayNumberRows(rows) {
		return f.withoutFirstColumn(rows), nil
	}
	return rows, nil
}

// withoutMargins drops a sheet's empty rows, and the empty columns on both sides.
func withoutMargins(rows []scan.Row) []scan.Row {
	isSheetRow := func(row scan.Row) bool { return row.Separator != scan.Spaces }
	if !slices.ContainsFunc(rows, isSheetRow) {
		return rows
	}
	kept := make([]scan.Row, 0, len(rows))
	margins, gap := map[scan.Separator]int{}, scan.Adjacent
	for _, row := range rows {
		filled := len(row.Filled())
		if filled == 0 {
			gap = scan.EmptyRow
			continue
		}
		margin, seen := margins[row.Separator]
		if !seen || row.Indent() < margin {
			margins[row.Separator] = row.Indent()
		}
		row.Cells = row.Cells[:row.Indent()+filled]
		row.Gap, gap = max(row.Gap, gap), scan.Adjacent
		kept = append(kept, row)
	}
	if len(kept) == 1 { // one row cannot show a margin
		return kept
	}
	for i, row := range kept {
		kept[i].Cells = row.Cells[margins[row.Separator]:]
	}
	return kept
}

// isRuler reports whether a first row is surely a header: it numbers the columns
// beside a corner that is no cell, above rows that are numbered too.
func isRuler(top scan.Row, below []scan.Row) bool {
	columns := top.Cells
	if !scan.IsNumber(columns[0]) {
		columns = columns[1:]
	}
	fits := len(columns) > 1 && len(columns) == len(below[0].Cells)-1
	return fits && countsUp(columns) && (countsUp(firstColumn(below)) || areNames(firstColumn(below)))
}

// labelsRows reports whether the first column surely holds labels and not cells.
func labelsRows(header scan.Row, rows []scan.Row) bool {
	width, names := len(rows[0].Cells), header.Filled()
	prose := rows[0].Separator == scan.Spaces && !areColumnNames(names)
	if prose || rectangle(rows) != len(rows) {
		return false
	}
	labels := firstColumn(rows)
	numbered := countsUp(labels)
	switch {
	case areNames(labels):
		return true
	case len(names) < 2: // a title
		return false
	case len(names) == width-1 && header.Indent() > 0:
		return true
	case len(names) == width-1: // R and pandas print no corner
		return numbered && (len(rows) > 2 || countsUp(names))
	case len(names) == width:
		return numbered && (isIndexName(names[0]) || countsUp(names[1:]))
	}
	return false
}

// areColumnNames tells V1 V2 V3 or A B C from a sentence.
func areColumnNames(names []string) bool {
	isWord := func(name string) bool { return len(name) > 1 && number(name[len(name)-1:]) < 0 }
	return len(names) > 1 && !slices.ContainsFunc(names, isWord)
}

func isIndexName(name string) bool {
	name = strings.ToLower(name)
	return slices.Contains(indexNames, name) || strings.HasPrefix(name, "unnamed")
}

func areNames(cells []string) bool {
	notName := func(cell string) bool { return cell == "" || scan.IsNumber(cell) || scan.IsStandIn(cell) }
	return !slices.ContainsFunc(cells, notName)
}

// mayBeHeader reports whether this reading takes a first row that counts up for a header.
func (f *fitter) mayBeHeader(rows []scan.Row) bool {
	top := rows[0].Cells
	if len(rows) < 3 || !countsUp(top) {
		return false
	}
	if f.walls() {
		return surelyCount(top, len(rows)-1 == len(top))
	}
	return f.fork(HeaderRow, rows[0].Line)
}

// mayNumberRows reports whether this reading takes a first column that counts up for row numbers.
func (f *fitter) mayNumberRows(rows []scan.Row) bool {
	width := len(rows[0].Cells)
	if len(rows) < 3 || !countsUp(firstColumn(rows)) {
		return false
	}
	if f.walls() {
		return surelyCount(firstColumn(rows), width-1 == len(rows))
	}
	return f.fork(RowNumbers, rows[0].Line)
}

// surelyCount tells numbers that count up beside walls from cells with one stray 2.
func surelyCount(numbers []string, leavesSquare bool) bool {
	last := number(numbers[len(numbers)-1])
	return last > 2 || last == 2 && leavesSquare
}

// countsUp reports whether cells go 0, 1, 2… or 1, 2, 3….
func countsUp(cells []string) bool {
	if len(cells) < 2 {
		return false
	}
	start := number(cells[0])
	for i, cell := range cells {
		if number(cell) != start+i {
			return false
		}
	}
	return start == 0 || start == 1
}

func firstColumn(rows []scan.Row) []string {
	column := make([]string, len(rows))
	for i, row := range rows {
		column[i] = row.Cells[0]
	}
	return column
}

func (f *fitter) withoutFirstColumn(rows []scan.Row) []scan.Row {
	f.skipped.Add(rows[0].Line, rows[len(rows)-1].Line, t("the column of row numbers", "행 번호가 적힌 열"), "")
	rows = slices.Clone(rows)
	for i := range rows {
		rows[i].Cells = rows[i].Cells[1:]
	}
	return rows
}

// leavesOpenBlank recognises a sheet that marks its walls alone. Its first row
// and column may hold a 0 as numbering, and no other cell may.
func leavesOpenBlank(rows []scan.Row) bool {
	hasBlank := false
	for r, row := range rows {
		if row.Separator == scan.Spaces || row.Separator != rows[0].Separator {
			return false
		}
		if r == 0 && countsUp(row.Filled()) {
			continue
		}
		if slices.Contains(row.Cells[1:], "0") || slices.Contains(row.Cells, ".") {
			return false
		}
		hasBlank = hasBlank || slices.Contains(row.Cells, "")
	}
	return hasBlank
}

// blankSheetCells fills a sheet's blanks with open cells. Its empty rows and columns are part of the board.
func (f *fitter) blankSheetCells(b scan.Block) []scan.Row {
	rows, hasHeader := b.Rows, len(b.Header.Filled()) > 1
	if len(rows) > 2 && countsUp(rows[0].Filled()) {
		f.skip(rows[:1], t("the header", "머리글"))
		rows, hasHeader = rows[1:], true
	}
	if rectangle(rows) == len(rows) && countsUp(firstColumn(rows)) && (hasHeader || len(rows) > 2) {
		rows = f.withoutFirstColumn(rows)
	}
	// Nothing shows where such a board ends, unless it comes out square.
	height, width := len(rows), len(rows[0].Cells)
	amidText := !hasHeader && f.doc.Skipped.Any()
	if height != width && (amidText || hasEmptyEdge(rows)) {
		f.ask(rows[0].Line, t("with its blanks as open cells, this sheet is %d×%d, but its edge may be a margin. Is that the board's size?",
			"비워 둔 칸을 길로 보면 %d×%d 보드인데, 가장자리는 여백일 수도 있습니다. 이 크기가 맞나요?").With(height, width))
	}
	return withBlanksOpen(rows)
}

func hasEmptyEdge(rows []scan.Row) bool {
	top, bottom := len(rows[0].Filled()) > 0, len(rows[len(rows)-1].Filled()) > 0
	left, right := false, false
	for _, row := range rows {
		left = left || row.Cells[0] != ""
		right = right || row.Cells[len(row.Cells)-1] != ""
	}
	return !top || !bottom || !left || !right
}

func withBlanksOpen(rows []scan.Row) []scan.Row {
	rows = slices.Clone(rows)
	for r, row := range rows {
		rows[r].Drawn = false
		rows[r].Cells = slices.Clone(row.Cells)
		for c, cell := range row.Cells {
			switch cell {
			case "":
				rows[r].Cells[c] = "0"
			case "#":
				rows[r].Cells[c] = "1"
			}
		}
	}
	return rows
}
