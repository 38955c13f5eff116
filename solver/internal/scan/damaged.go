package scan

import (
	"slices"
	"strings"
)

// placeholders are what spreadsheets and people leave where a number should be.
var placeholders = strings.Fields("nan na n/a null none nil inf -inf infinity ∞ ? ?? - _ * . # … ⋮")

// census counts a row's cells by how much they look like numbers.
type census struct {
	numbers int
	// standIns are where a number should be: "?", "NaN", "7km".
	standIns int
	letters  int // cells of one character
	words    int
	// paired is true if two numbers stand side by side.
	paired bool
}

func takeCensus(row *Row) (c census) {
	afterNumber := false
	for col, value := range row.cells {
		cell := ""
		if value < 0 {
			cell = row.Cell(col)
		}
		number := value >= 0 || IsNumber(cell)
		switch {
		case number:
			c.numbers++
		case cell == "":
		case IsStandIn(cell):
			c.standIns++
		case len(cell) == 1:
			c.letters++
		default:
			c.words++
		}
		c.paired = c.paired || number && afterNumber
		afterNumber = number
	}
	return c
}

func (c census) others() int { return c.standIns + c.letters + c.words }

// IsStandIn reports whether a cell that is no number was probably meant as one.
func IsStandIn(cell string) bool {
	if countDigits(cell) == 0 {
		short := len(cell) < 10
		return isSheetError(cell) || short && slices.Contains(placeholders, strings.ToLower(cell))
	}
	ascii := !hasAny(cell, func(c byte) bool { return c >= 0x80 })
	return ascii && !isCaption(cell)
}

// damagesGrid reports whether a line with words in it is a damaged row of the
// grid that its neighbour belongs to, and not mere text.
func damagesGrid(line, neighbour *Row, gap Gap) bool {
	c, cells := takeCensus(line), line.Filled().Cells()
	sameWidth := len(cells) == neighbour.Filled().Width()
	numberFirst := IsNumber(cells[0])
	sparse := line.Width() == neighbour.Width() && 2*len(cells) <= line.Width()
	switch {
	case c.numbers == 0 && line.Commented != neighbour.Commented: // an ornament
		return false
	case gap == BlankLine:
		return sameWidth && c.others() == 1 && (c.numbers > 1 || numberFirst)
	case sparse && c.words == 0: // a mark among a sheet's blank cells
		return true
	case len(cells) == 1:
		return cells[0] == "…" || cells[0] == "⋮" || damagesPacked(cells[0], neighbour)
	case c.words == 0:
		return c.numbers > 0 || c.standIns > c.letters
	case numberFirst && 2*c.numbers >= len(cells):
		return true
	case c.paired && 2*c.numbers >= neighbour.Filled().Width():
		return true
	}
	return sameWidth && c.numbers > 0 && (line.Separator != Spaces || c.numbers+c.standIns > 1)
}

// damagesPacked reports whether a word is a damaged row beside a packed one, as 1x00 or S.# are.
func damagesPacked(word string, neighbour *Row) bool {
	packed := neighbour.Drawn || len(neighbour.Digits()) > 2
	if !packed || isCaption(word) || strings.ContainsAny(word, "[(<") {
		return false
	}
	cells := 0
	for i := range len(word) {
		if oneOf(word[i], "0123456789.#") {
			cells++
		}
	}
	return len(word) > 1 && 2*cells >= len(word)
}

// damagedAlike reports whether two lines with words in them are rows all the same.
func damagedAlike(a, b *Row) bool {
	width := a.Filled().Width()
	mostlyNumbers := func(row *Row) bool { return 2*takeCensus(row).numbers > width }
	return width == b.Filled().Width() && mostlyNumbers(a) && mostlyNumbers(b)
}

// isCaption recognises the number of an example, as in "1." or "#1", and a size such as "4x4".
func isCaption(cell string) bool {
	if allDigits(strings.TrimRight(strings.TrimPrefix(cell, "#"), ".):")) {
		return true
	}
	rows, cols, _ := strings.Cut(strings.ToLower(cell), "x")
	return allDigits(rows) && allDigits(cols) && !madeOf(rows+cols, "01")
}
