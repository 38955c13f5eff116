package scan

import (
	"slices"
	"strings"
)

// maxLineCells is where the splitting of a line stops, since the text is then refused.
const maxLineCells = maxTextCells + 1

// split cuts a line into its cells, less their spaces and quotes.
func split(line string) Row {
	var row Row
	delimiter := delimiterOf(line)
	switch delimiter {
	case ' ':
		row.Cells = splitAtSpaces(strings.TrimRight(line, " \t,;"))
	case '\t':
		row.Separator = Tabs
		row.Cells = splitAt(line, delimiter)
	case '|':
		row.Separator = Commas
		line = strings.TrimSuffix(strings.TrimPrefix(strings.Trim(line, blanks), "|"), "|")
		row.Cells = splitAt(line, delimiter)
	default:
		row.Separator = Commas
		row.Cells = splitAt(line, delimiter)
	}
	row.Drawn = isDrawn(row.Filled())
	return row
}

// delimiterOf picks what separates a line's cells; ' ' is any white space.
func delimiterOf(line string) byte {
	if strings.Contains(line, "|") {
		return '|'
	}
	inner := strings.Trim(line, " \t,;")
	spacedNumbers := strings.Contains(inner, " ") && madeOf(inner, "0123456789 \t.#")
	if spacedNumbers && !onlyPadsTabs(inner) {
		return ' '
	}
	tabsAlign := strings.Contains(line, ",\t") || strings.Contains(line, ";\t")
	switch {
	case strings.Contains(inner, "\t") && !tabsAlign:
		return '\t'
	case strings.Contains(line, ";"):
		return ';'
	case strings.Contains(line, ","):
		return ','
	case strings.Contains(line, "\t") && !isIndentedRow(inner):
		return '\t'
	}
	return ' '
}

// isIndentedRow tells a whole row between tabs from the one filled cell of a sheet's row.
func isIndentedRow(text string) bool {
	packed := len(text) > 1 && (allDigits(text) || madeOf(text, ".#"))
	spaced := strings.Contains(text, " ") && (!isLetter(text[0]) || pairAt(text) >= 0)
	return packed || spaced
}

// onlyPadsTabs reports whether no space in a text parts two cells.
func onlyPadsTabs(text string) bool {
	for cell := range strings.SplitSeq(text, "\t") {
		if strings.Contains(strings.Trim(cell, " "), " ") {
			return false
		}
	}
	return true
}

func splitAtSpaces(line string) []string {
	cells := make([]string, 0, min(strings.Count(line, " ")+1, maxRowCells))
	for cell := range strings.FieldsSeq(line) {
		cells = append(cells, bare(cell))
		if len(cells) == maxLineCells {
			break
		}
	}
	return cells
}

func splitAt(line string, delimiter byte) []string {
	cells := make([]string, 0, min(strings.Count(line, string(delimiter))+1, maxLineCells))
	from, quoted := 0, false
	for i := 0; i < len(line) && len(cells) < maxLineCells; i++ {
		switch {
		case line[i] == '"':
			quoted = !quoted
		case line[i] == delimiter && !quoted:
			cells = append(cells, bare(line[from:i]))
			from = i + 1
		}
	}
	return append(cells, bare(line[from:]))
}

func bare(cell string) string {
	if allDigits(cell) {
		return cell
	}
	return strings.Trim(cell, " \t\"")
}

// isDrawn recognises "..#." and ". . # .".
func isDrawn(cells []string) bool {
	if len(cells) == 1 {
		return madeOf(cells[0], ".#")
	}
	other := func(cell string) bool { return cell != "." && cell != "#" && cell != "" }
	return len(cells) > 0 && !slices.ContainsFunc(cells, other)
}

// isQuotedSheet tells a sheet's "7","2" from code, and from row strings such as "001","100".
func isQuotedSheet(line string) bool {
	if strings.ContainsAny(line, "\v[{=`'") || isCall(line) {
		return false
	}
	if strings.Count(line, `"`)%2 == 1 || strings.Contains(line, `"""`) {
		return false
	}
	row := split(line)
	if row.Separator == Spaces {
		// R quotes whole cells, where a string holds several.
		partlyQuoted := func(field string) bool { return strings.Count(field, `"`) == 1 }
		if slices.ContainsFunc(strings.Fields(line), partlyQuoted) {
			return false
		}
	}
	several := len(row.Cells) > 2 || len(row.Filled()) > 1
	return several && !slices.ContainsFunc(row.Cells, isRowString)
}

func isRowString(cell string) bool {
	if len(cell) < 2 {
		return false
	}
	packed := cell[0] == '0' && isDigit(cell[1]) || madeOf(cell, ".# ")
	spaced := strings.Contains(cell, " ") && madeOf(cell, "0123456789 ")
	return packed || spaced
}

// Cells scans a bare rectangle as a spreadsheet copies it: every line up to the
// last that is not empty is a row, whatever it holds.
func Cells(text string) ([]Row, error) {
	s, err := newScanner(text)
	if err != nil {
		return nil, err
	}
	var rows []Row
	end := 0
	for line := range strings.SplitSeq(s.text, "\n") {
		row := split(line)
		row.Line = s.line
		s.count(row)
		if s.err != nil {
			return nil, s.err
		}
		rows = append(rows, row)
		if len(row.Cells) > 0 {
			end = len(rows)
		}
		s.line++
	}
	return rows[:end], nil
}
