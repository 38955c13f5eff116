package scan

import (
	"strings"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// list is a run of bracketed rows that has been read ahead of the scanner.
type list struct {
	Block
	// outer is the first bracket, and inner the first row's.
	outer, inner byte
	// end is where the list ends, or where its reading stopped.
	end cursor
}

func (l *list) width() int { return l.Rows[0].Width() }

// readList reads the nested list, or the bare rows, that a bracket opens.
func (s *scanner) readList(at int) (l list, ok bool) {
	if s.readAhead > 16*len(s.text)+1<<16 {
		s.fail(tooTangled)
	}
	if !opensList(s.text, at) {
		return l, false
	}
	l.end = cursor{s: s, pos: at, line: s.line}
	l.List, l.outer = true, s.text[at]
	l.bare = !l.end.enterList()
	s.readRows(&l)
	switch {
	case len(l.Rows) == 0:
	case l.bare:
		ok = s.closeBare(&l, at)
	default:
		ok = l.closeNested()
	}
	return l, ok
}

// enterList moves to the first row of the nested list at the cursor, if one is there.
func (c *cursor) enterList() bool {
	if !isOpener(c.peek()) {
		return false
	}
	inside := *c
	inside.advance(1)
	inside.skipSpace()
	if !inside.toRow() {
		return false
	}
	*c = inside
	return true
}

func atList(c cursor) bool { return c.enterList() }

// readRows reads rows for as long as one follows another.
func (s *scanner) readRows(l *list) {
	c, gap := l.end, Adjacent
	l.inner = c.peek()
	for s.err == nil {
		row := c.readRow()
		if !l.takes(row, c) {
			return
		}
		row.Gap = gap
		l.Rows, l.end = append(l.Rows, row.Row), c
		if len(l.Rows) > maxTextRows {
			s.fail(tooManyRows)
		}
		if row.Width() > maxRowCells {
			l.Fault = fault(row.Line, t("a row has more than %d cells", "한 행의 칸이 %d개를 넘습니다").With(puzzle.MaxSide))
			return
		}
		if !row.closed {
			l.Fault = l.damagedAt(c)
			return
		}
		comma := c.skipComma()
		gap = Adjacent
		if l.bare && !comma && c.line > l.end.line+1 {
			gap = BlankLine
		}
		rowFollows := c.toRow()
		if !rowFollows || l.bare && !l.goesOnAt(c) {
			return
		}
	}
}

// takes reports whether a row, which was read up to the cursor, belongs to the list.
func (l *list) takes(row listRow, c cursor) bool {
	switch {
	case len(l.Rows) > 0:
		return !l.bare || row.numbers > 0
	case !row.looksLikeRow():
		return false
	case row.closed:
		return true
	}
	return !l.bare && row.numbers > 1 && !atList(c)
}

func (l *list) goesOnAt(c cursor) bool { return c.peek() == l.inner && !c.leftComment && !atList(c) }

var cutShort = t("the list is cut short: its closing bracket is missing", "목록이 중간에 잘려 닫는 괄호가 없습니다")

// damagedAt blames what stands at a cursor.
func (l *list) damagedAt(c cursor) error {
	if c.peek() == 0 {
		return fault(l.end.line, cutShort)
	}
	return fault(c.line, t("the list is damaged at “%s”: check its brackets and commas",
		"목록의 “%s” 부분이 올바르지 않습니다. 괄호와 쉼표를 확인해 주세요").With(excerpt(opening(c.rest()))))
}

// closeNested looks for the outer bracket, and reports whether the rows were a
// list, sound or not, rather than code that begins like one.
func (l *list) closeNested() bool {
	several, bracketsAlike := len(l.Rows) > 1, l.inner == l.outer
	if l.Fault != nil {
		return several || bracketsAlike
	}
	c := l.end
	comma := c.skipComma()
	if c.peek() != closerOf(l.outer) {
		l.Fault = l.damagedAt(c)
		moreWasMeant := comma || c.peek() == 0 || isDigit(c.peek())
		return several || bracketsAlike && l.width() > 1 && moreWasMeant
	}
	c.advance(1)
	l.end = c
	if isArithmetic(opening(c.rest())) {
		l.Fault = fault(c.line, t("the list is computed; write all its cells out", "계산해서 만드는 목록입니다. 모든 칸을 직접 적어 주세요"))
	}
	comma = c.skipComma()
	if comma && l.hasRowAt(c) { // a stray bracket closed the list too early
		l.Fault = l.damagedAt(c)
	}
	isArgument := l.outer == '(' && !bracketsAlike
	return several || !isArgument
}

func (l *list) hasRowAt(c cursor) bool {
	if !c.toRow() || c.peek() != l.inner {
		return false
	}
	row := c.readRow()
	return row.closed && row.looksLikeRow() && row.Width() == l.width()
}

// closeBare reports whether rows with no bracket before them are a grid, and
// looks on both sides for the remains of a larger one.
func (s *scanner) closeBare(l *list, at int) bool {
	margin := s.text[s.lineStart:at]
	beginsLine := len(margin) < maxHeading && !hasAny(margin, isWordByte) && !hasAny(margin, isOpener)
	stacked := beginsLine && l.end.line > s.line
	likelyCode := l.width() < 2 || l.inner == '('
	if likelyCode && !stacked {
		return false
	}
	c := l.end
	comma := c.skipComma()
	overClosed := c.peek() == closerOf(l.inner)
	afterRow := s.followsRow(at)
	endsDamagedList := overClosed && afterRow
	if len(l.Rows) == 1 && !endsDamagedList {
		if beginsLine && c.line > l.end.line && s.strayRows[l.width()] == 0 {
			s.strayRows[l.width()] = s.line
		}
		return false
	}
	next := opening(c.rest())
	near := comma || c.line <= l.end.line+1
	looseCells := pairAt(next) == 0 || startsWithAny(next, "..", "…")
	rowOfWords := comma && c.peek() == l.inner && !atList(c)
	switch {
	case l.Fault != nil:
	case overClosed, afterRow:
		l.Fault = fault(s.line, t("the list's beginning is missing or damaged: check its brackets and its first row",
			"목록의 앞부분이 없거나 올바르지 않습니다. 괄호와 첫 행을 확인해 주세요"))
	case near && looseCells, rowOfWords:
		l.Fault = l.damagedAt(c)
	}
	return true
}

// sinceLastList returns the text just before a place that no list has taken.
func (s *scanner) sinceLastList(at int) string { return s.text[max(s.listEnd, at-maxHeading):at] }

// followsRow reports whether what comes before a place ends as a row does.
func (s *scanner) followsRow(at int) bool {
	before, comma := strings.CutSuffix(strings.TrimRight(s.sinceLastList(at), " \t\n/#"), ",")
	line := lastLine(before)
	hasCells := pairAt(line) >= 0
	if strings.HasSuffix(line, string(closerOf(s.text[at]))) {
		return comma || hasCells && !hasAny(line, isOpener)
	}
	return comma && hasCells && !hasAny(line, isLetter)
}

// addList keeps a list that begins at a place, passes over the text from an
// earlier place up to it, and moves the scanner to the list's last line.
func (s *scanner) addList(l list, from, at int) {
	s.passOver(s.text[from:at], s.line)
	l.Before, l.After = s.codeBefore(from, at), opening(l.end.rest())
	l.preceding, l.following = s.sinceLastList(at), s.text[l.end.pos:min(len(s.text), l.end.pos+maxHeading)]
	l.Compact = !strings.ContainsAny(s.text[at:l.end.pos], " \n")
	l.Tag, l.Role, l.Name = s.tag, l.role(), variableIn(l.Before)
	s.tag, s.above, s.header = nil, "", &Row{}
	s.addBlock(l.Block)
	for _, row := range l.Rows {
		s.count(row)
	}
	if l.end.line != s.line {
		s.line = l.end.line
		s.enterLine(strings.LastIndexByte(s.text[:l.end.pos], '\n') + 1)
	}
	s.listEnd = l.end.pos
}

// codeBefore returns the code that introduces a list, from the line above if
// that was left open.
func (s *scanner) codeBefore(from, at int) string {
	code := s.text[max(from, at-maxHeading):at]
	above := strings.TrimRight(s.sinceLastList(at), " \t\n")
	leftOpen := strings.HasSuffix(above, "=") || strings.HasSuffix(above, "(")
	if from == s.lineStart && !hasAny(code, isLetter) && leftOpen {
		code = lastLine(above)
	}
	return code[strings.LastIndexByte(code, ';')+1:]
}

// isArithmetic reports whether the text behind a list multiplies it or adds to it.
func isArithmetic(after string) bool {
	after = strings.Trim(after, " ")
	isMarkup := after == "*" || startsWithAny(after, "*/", "**")
	return !isMarkup && startsWithAny(after, "*", "+[", "+ [")
}
