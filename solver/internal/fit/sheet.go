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
func (f *fitter) sheetCells(b scan.Block) []*scan.Row {
	rows, header := withoutMargins(b.Rows), b.Header
	if len(rows) > 2 && isRuler(rows[0], rows[1:]) {
		header, rows = rows[0], f.withoutHeader(rows)
	}
	if rectangle(rows) != len(rows) {
		return rows
	}
	width, names := rows[0].Width(), header.Filled().Width()
	if labelsRows(header, rows) {
		return f.onlyColumns(rows, 1, width)
	}
	if rows[0].Separator == scan.Spaces {
		return rows
	}
	corner := max(header.Indent()-b.Rows[0].Indent(), 0)
	hasEmptyColumn := names > 1 && corner+names > width && b.Rows[0].Width() > width
	if hasEmptyColumn {
		f.refuse(rows[0].Line, scan.Damage(""))
	}
	if names != width && len(rows) > 2 && f.isNumbering(rows[0].Cells(), len(rows), HeaderRow, rows[0].Line) {
		rows = f.withoutHeader(rows)
	}
	switch {
	case len(rows) < 3:
	case f.isNumbering(scan.Column(rows, 0), width, RowNumbers, rows[0].Line):
		return f.onlyColumns(rows, 1, width)
	case f.isNumbering(scan.Column(rows, width-1), width, LastColumn, rows[0].Line):
		return f.onlyColumns(rows, 0, width-1)
	}
	return rows
}

// withoutMargins drops a sheet's empty rows, and the empty columns on both sides.
func withoutMargins(rows []*scan.Row) []*scan.Row {
	kept := make([]*scan.Row, 0, len(rows))
	margins, gap := map[scan.Separator]int{}, scan.Adjacent
	for _, row := range rows {
		filled := row.Filled().Width()
		if filled == 0 {
			gap = scan.EmptyRow
			continue
		}
		margin, seen := margins[row.Separator]
		if !seen || row.Indent() < margin {
			margins[row.Separator] = row.Indent()
		}
		row = row.Slice(0, row.Indent()+filled)
		row.Gap, gap = max(row.Gap, gap), scan.Adjacent
		kept = append(kept, row)
	}
	if len(kept) == 1 { // one row cannot show a margin
		return kept
	}
	for i, row := range kept {
		kept[i] = row.Slice(margins[row.Separator], row.Width())
	}
	return kept
}

// isRuler reports whether a first row is surely a header: it numbers the columns
// beside a corner that is no cell, above rows that are numbered too.
func isRuler(top *scan.Row, below []*scan.Row) bool {
	columns := top.Cells()
	if !scan.IsNumber(columns[0]) {
		columns = columns[1:]
	}
	fits := len(columns) > 1 && len(columns) == below[0].Width()-1
	return fits && countsUp(columns) && (countsUp(scan.Column(below, 0)) || areNames(scan.Column(below, 0)))
}

// labelsRows reports whether the first column surely holds labels and not cells.
func labelsRows(header *scan.Row, rows []*scan.Row) bool {
	width, names := rows[0].Width(), header.Filled().Cells()
	prose := rows[0].Separator == scan.Spaces && !areColumnNames(names)
	if prose {
		return false
	}
	labels := scan.Column(rows, 0)
	numbered := countsUp(labels)
	switch {
	case areNames(labels) && !rows[0].Drawn:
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
	isWord := func(name string) bool { return len(name) > 1 && scan.Whole(name[len(name)-1:]) < 0 }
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

// isNumbering reports whether this reading takes a row or column at the edge,
// which is one of some count, for the numbers of the others.
func (f *fitter) isNumbering(edge []string, count int, way Way, line int) bool {
	if !countsUp(edge) {
		return false
	}
	if !f.walls() {
		return f.fork(way, line)
	}
	// Among walls, a count that ends at 2 may be cells with one stray 2.
	last, leavesSquare := scan.Whole(edge[len(edge)-1]), count-1 == len(edge)
	return last > 2 || last == 2 && leavesSquare
}

// countsUp reports whether cells go 0, 1, 2… or 1, 2, 3….
func countsUp(cells []string) bool {
	if len(cells) < 2 {
		return false
	}
	start := scan.Whole(cells[0])
	for i, cell := range cells {
		if scan.Whole(cell) != start+i {
			return false
		}
	}
	return start == 0 || start == 1
}

func (f *fitter) withoutHeader(rows []*scan.Row) []*scan.Row {
	f.skip(rows[:1], t("the header", "머리글"))
	return rows[1:]
}

// onlyColumns passes over the column that numbers the rows, and keeps the others.
func (f *fitter) onlyColumns(rows []*scan.Row, from, to int) (kept []*scan.Row) {
	f.skipped.Add(rows[0].Line, rows[len(rows)-1].Line, t("the column of row numbers", "행 번호가 적힌 열"), "")
	for _, row := range rows {
		kept = append(kept, row.Slice(from, to))
	}
	return kept
}
