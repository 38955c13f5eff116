package scan

import (
	"slices"
	"strings"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// maxRowCells is where a bracketed row is given up.
const maxRowCells = 4 * puzzle.MaxSide

var numberSuffixes = strings.Fields(". L l LL u U f n i32 i64 u8 u16 u32 usize _i32 _u8")

// listRow is what stood between a row's brackets.
type listRow struct {
	*Row
	numbers int // drawn cells count too
	closed  bool
	// foreign is true for code or a row's string, which no cell is.
	foreign bool
}

func (r listRow) looksLikeRow() bool { return !r.foreign && r.numbers > 0 && 2*r.numbers >= r.Width() }

// readRow reads the cells after the bracket at the cursor. It passes the
// closing bracket, or stops at what stands in its way.
func (c *cursor) readRow() listRow {
	line, closer := c.line, closerOf(c.peek())
	c.advance(1)
	text := strings.TrimRight(c.rowText(), blanks)
	delimiter := byte(' ')
	if strings.Contains(strings.TrimSuffix(text, ","), ",") {
		delimiter = ','
	}
	row := listRow{Row: splitAt(strings.TrimSuffix(text, ","), delimiter)}
	row.Line, row.Separator = line, Commas
	for i, word := range row.words {
		suffix := strings.TrimLeft(word, digits)
		if word == "." || word == "#" {
			row.numbers++
		} else if suffix != word && slices.Contains(numberSuffixes, suffix) {
			row.words[i] = strings.TrimSuffix(word, suffix)
		}
	}
	row.numbers += takeCensus(row.Row).numbers
	row.foreign = oneOf(c.peek(), `;:="'`)
	row.closed = c.peek() == closer
	if row.closed {
		c.advance(1)
	}
	return row
}

// rowText passes the text up to a bracket, code or a row's string, and returns
// it as one line with no comments.
func (c *cursor) rowText() string {
	const stops = "[]{}();:="
	const pauses = stops + "\n\v#/-\"'"
	text := c.takeUntil(pauses)
	var more strings.Builder
	for c.peek() != 0 && !oneOf(c.peek(), stops) {
		start, literal := c.pos, literalAt(c.rest())
		if isRowString(literal) || strings.Contains(literal, "\v") {
			break
		}
		c.skipSpace()
		switch {
		case c.pos > start:
			more.WriteByte(' ')
		case literal != "":
			more.WriteString(`"` + literal + `"`)
			c.advance(len(literal) + 2)
		default: // a stray quote is kept as one that opens nothing
			more.WriteString(strings.ReplaceAll(c.rest()[:1], `"`, "'"))
			c.advance(1)
		}
		more.WriteString(c.takeUntil(pauses))
	}
	return text + more.String()
}

// literalAt returns the inside of the string literal that a text begins with, or "".
func literalAt(text string) string {
	if !oneOf(text[0], `"'`) {
		return ""
	}
	inside, end, _ := cutAtAny(text[1:], "\"'\n")
	if end != text[0] {
		return ""
	}
	return inside
}
