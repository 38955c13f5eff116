package scan

import (
	"slices"
	"strings"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// maxRowCells is where the reading of one bracketed row gives up.
const maxRowCells = 4 * puzzle.MaxSide

var numberSuffixes = strings.Fields(". L l LL u U f n i32 i64 u8 u16 u32 usize _i32 _u8")

// listRow is what stood between a row's brackets.
type listRow struct {
	Row
	numbers int // drawn cells count too
	closed  bool
	// foreign is true for code or a row's string, which no cell is.
	foreign bool
}

func (r listRow) looksLikeRow() bool {
	return !r.foreign && r.numbers > 0 && 2*r.numbers >= len(r.Cells)
}

// readRow reads the cells after the bracket at the cursor. It passes the
// closing bracket, or stops at what stands in its way.
func (c *cursor) readRow(expectedWidth int) listRow {
	row := listRow{Row: Row{Line: c.line, Separator: Commas, Cells: make([]string, 0, expectedWidth)}}
	closer := closerOf(c.peek())
	c.advance(1)
	hasCommas, cellIsDue, cellStart := false, true, 0
	for len(row.Cells) <= maxRowCells && !row.foreign {
		c.skipSpace()
		next := c.peek()
		switch {
		case next == closer:
			c.advance(1)
			row.closed = true
			return row
		case next == 0, isOpener(next), isCloser(next):
			return row
		case next == ',':
			if cellIsDue {
				row.add("")
			}
			c.advance(1)
			hasCommas, cellIsDue = true, true
		case hasCommas && !cellIsDue: // a comma is missing, so the cell goes on
			row.foreign = isCode(c.readToken())
			row.Cells[len(row.Cells)-1] = c.s.text[cellStart:c.pos]
		default:
			cellStart, cellIsDue = c.pos, false
			row.add(c.readToken())
		}
	}
	return row
}

func (c *cursor) readToken() string {
	rest := c.rest()
	n := quotedLength(rest)
	if n == 0 {
		n = max(countDigits(rest), 1)
		for n < len(rest) && !endsToken(rest[n:]) {
			n++
		}
	}
	c.advance(n)
	return rest[:n]
}

func endsToken(rest string) bool {
	return oneOf(rest[0], ", \t\n\v[]{}()#\"'") || startsWithAny(rest, "//", "/*")
}

// quotedLength measures the string literal that a text begins with, or is 0.
func quotedLength(text string) int {
	if text == "" || text[0] != '"' && text[0] != '\'' {
		return 0
	}
	n := strings.IndexAny(text[1:], "\"'\n")
	if n < 0 || text[1+n] != text[0] {
		return 0
	}
	return n + 2
}

func (r *listRow) add(cell string) {
	if quotedLength(cell) > 0 {
		cell = cell[1 : len(cell)-1]
		r.foreign = isRowString(cell) || strings.Contains(cell, "\v")
	}
	digits := countDigits(cell)
	if digits > 0 && digits < len(cell) && slices.Contains(numberSuffixes, cell[digits:]) {
		cell = cell[:digits]
	}
	switch {
	case IsNumber(cell):
		r.numbers++
	case cell == "." || cell == "#":
		r.numbers++
		r.Drawn = true
	case isCode(cell):
		r.foreign = true
	}
	r.Cells = append(r.Cells, cell)
}

func isCode(token string) bool { return strings.ContainsAny(token, ";:=") }
