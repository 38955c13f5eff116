package scan

import (
	"slices"
	"strings"
)

// split cuts a line into its cells.
func split(line string) *Row {
	delimiter := delimiterOf(line)
	switch delimiter {
	case ' ':
		line = strings.TrimRight(line, " \t,;")
	case '|':
		line = strings.TrimSuffix(strings.TrimPrefix(strings.Trim(line, blanks), "|"), "|")
	}
	return splitAt(line, delimiter)
}

// splitAt cuts a line or a list's row at a delimiter, outside quotes; ' ' is any white space.
func splitAt(text string, delimiter byte) *Row {
	row := &Row{Separator: Commas}
	switch delimiter {
	case ' ':
		row.Separator, text = Spaces, strings.ReplaceAll(text, "\t", " ")
	case '\t':
		row.Separator = Tabs
	}
	// One cell too many has the text refused, so no more are read.
	row.cells = make([]int32, 0, min(strings.Count(text, string(delimiter)), maxTextCells)+1)
	for from := 0; from <= len(text) && row.Width() <= maxTextCells; {
		for from < len(text) && text[from] == ' ' {
			from++
		}
		length := cellLength(text[from:], delimiter)
		if length > 0 || delimiter != ' ' {
			row.add(text[from : from+length])
		}
		from += length + 1
	}
	row.Drawn = row.isDrawn()
	return row
}

func cellLength(text string, delimiter byte) int {
	quoted := false
	for i := range len(text) {
		if text[i] == delimiter && !quoted {
			return i
		}
		if text[i] == '"' {
			quoted = !quoted
		}
	}
	return len(text)
}

// delimiterOf picks what separates a line's cells.
func delimiterOf(line string) byte {
	inner := strings.Trim(line, " \t,;")
	spacedNumbers := madeOf(inner, "0123456789 \t.#") && hasSpacedCell(inner) && !hasGroupedCell(inner)
	tabsAlign := strings.Contains(line, "\t") && containsAny(line, ",\t", ";\t")
	switch {
	case strings.Contains(line, "|"):
		return '|'
	case spacedNumbers:
		return ' '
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

// hasSpacedCell reports whether a space parts two cells, and does not merely pad a tab.
func hasSpacedCell(text string) bool {
	if !strings.Contains(text, " ") {
		return false
	}
	return slices.ContainsFunc(strings.SplitN(text, "\t", maxRowCells), func(cell string) bool {
		return strings.Contains(strings.TrimSpace(cell), " ")
	})
}

// hasGroupedCell reports whether a cell between tabs is written as 1 000, which must not be cut in two.
func hasGroupedCell(text string) bool {
	return strings.Contains(text, "\t") && slices.ContainsFunc(strings.SplitN(text, "\t", maxRowCells), hasThousands)
}

// isIndentedRow tells a whole row between tabs from the one filled cell of a sheet's row.
func isIndentedRow(text string) bool {
	packed := len(text) > 1 && (allDigits(text) || madeOf(text, ".#"))
	spaced := strings.Contains(text, " ") && (!isLetter(text[0]) || pairAt(text) >= 0)
	return packed || spaced
}

// isQuotedSheet tells a sheet's "7","2" from code, and from row strings such as "001","100".
func isQuotedSheet(line string) bool {
	isCode := strings.ContainsAny(line, "\v[{=`'") || isCall(line)
	opensString := strings.Count(line, `"`)%2 == 1 || strings.Contains(line, `"""`)
	if isCode || opensString {
		return false
	}
	row := split(line)
	// Between spaces R quotes whole cells, where a string holds several.
	holdsSeveral := func(word string) bool {
		return isRowString(word) || row.Separator == Spaces && strings.Contains(word, " ")
	}
	several := row.Width() > 2 || row.Filled().Width() > 1
	return several && !slices.ContainsFunc(row.words, holdsSeveral)
}

func isRowString(cell string) bool {
	if len(cell) < 2 {
		return false
	}
	packed := cell[0] == '0' && isDigit(cell[1]) || madeOf(cell, ".# ")
	spaced := strings.Contains(cell, " ") && madeOf(cell, "0123456789 ")
	return packed || spaced
}
