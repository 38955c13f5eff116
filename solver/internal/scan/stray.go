package scan

import "strings"

// StrayRow blames a line that was passed over, though it touches a block of lines
// and is much like the row beside it. Symbols are the characters that cells have.
func (d *Doc) StrayRow(symbols string) error {
	blocks, number := d.Blocks, 0
	above, aboveIsRow := "", false
	for line := range strings.Lines(d.text) {
		number++
		for len(blocks) > 0 && (blocks[0].List || blocks[0].Rows[len(blocks[0].Rows)-1].Line < number) {
			blocks = blocks[1:]
		}
		isRow := len(blocks) > 0 && blocks[0].Rows[0].Line <= number
		line = strings.TrimSpace(line)
		switch {
		case isRow && !aboveIsRow && isDamagedTwin(above, line, symbols):
			return damagedRow(number-1, above)
		case aboveIsRow && !isRow && isDamagedTwin(line, above, symbols):
			return damagedRow(number, line)
		}
		above, aboveIsRow = line, isRow
	}
	return nil
}

func damagedRow(number int, line string) error {
	return fault(number, t("“%s” looks like a damaged row; fix it, or separate it from the grid with a blank line",
		"“%s” 줄은 손상된 행으로 보입니다. 고치거나, 빈 줄을 넣어 격자와 떼어 주세요").With(excerpt(line)))
}

// isDamagedTwin reports whether a line is a row, or two run together, but for a slip.
func isDamagedTwin(line, row, symbols string) bool {
	const slip = 2
	near := func(length int) bool { return max(len(line)-length, length-len(line)) <= slip }
	_, isHeading := heading(line)
	if !near(len(row)) && !near(2*len(row)) || isHeading || strings.Contains(line, " = ") {
		return false
	}
	cells, strange := 0, 0
	for _, c := range line {
		switch {
		case strings.ContainsRune(symbols+digits, c):
			cells++
		case !strings.ContainsRune(row, c):
			strange++
		}
	}
	return cells > 1 && strange <= slip && cells >= 2*strange
}
