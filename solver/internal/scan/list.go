package scan

import (
	"slices"
	"strings"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// maxRowCells is where the reading of one bracketed row gives up.
const maxRowCells = 4 * puzzle.MaxSide

// list is a run of bracketed rows that has been read ahead of the scanner.
type list struct {
	kind       Kind
	from, rows int
	// outer is the bracket around the rows, if any, and inner the first row's.
	outer, inner byte
	// end is where the list ends, or where its reading stopped.
	end   cursor
	fault *puzzle.Error
}

// tryList reads the nested list, or the bare rows, that a bracket opens.
func (s *scanner) tryList(at int) (list, bool) {
	if s.effort > 16*len(s.text)+1<<16 {
		s.fail(tooTangled)
	}
	if !opensList(s.text, at) {
		return list{}, false
	}
	start := cursor{s: s, pos: at, line: s.line}
	l := list{kind: List, from: s.rows, outer: s.text[at], end: start}
	l.end.pos++
	if l.end.skipSpace(); !l.end.toRow() {
		l.kind, l.outer, l.end = BareList, 0, start
	}
	ok := s.readRows(&l)
	switch {
	case ok && l.kind == List:
		ok = s.closeList(&l)
	case ok:
		ok = s.closeBare(&l, at)
	}
	if !ok {
		s.dropRows(l.from)
	}
	return l, ok
}

// readRows reads rows for as long as one follows another.
func (s *scanner) readRows(l *list) bool {
	c, gap := l.end, Adjacent
	l.inner = c.peek()
	for s.err == nil {
		first, line := len(s.values), c.line
		row := c.readRow()
		if !row.looksLikeRow() && (l.rows == 0 || l.kind == BareList && row.numbers == 0) ||
			l.rows == 0 && !row.closed && (l.kind == BareList || row.numbers < 2 || c.atList()) {
			s.values = s.values[:first]
			break
		}
		style := Style{Separator: Commas, Gap: gap}
		if row.drawn {
			style.Separator = Drawn
		}
		s.addRow(line, first, style)
		l.rows++
		l.end = c
		if !row.closed {
			l.fault = s.unclosedRow(c, row, line)
			break
		}
		if len(s.values)-s.Row(l.from).First > puzzle.MaxCells || len(s.runs) > maxRuns {
			s.fail(puzzle.TooManyCells)
		}
		comma := c.skipComma()
		if gap = Adjacent; !comma && l.kind == BareList && c.line > l.end.line+1 {
			gap = Blank
		}
		if !c.toRow() || l.kind == BareList && (c.peek() != l.inner || c.live || c.atList()) {
			break
		}
	}
	return l.rows > 0
}

// atList reports whether a nested list begins at the cursor.
func (c cursor) atList() bool {
	if !isOpener(c.peek()) {
		return false
	}
	c.pos++
	c.skipSpace()
	return c.toRow()
}

func (s *scanner) unclosedRow(c cursor, row bracketed, line int) *puzzle.Error {
	if row.cells > maxRowCells {
		return &puzzle.Error{Line: line, Cause: t("a row has more than %d cells", "한 행의 칸이 %d개를 넘습니다").With(puzzle.MaxSide)}
	}
	if c.peek() == 0 {
		return &puzzle.Error{Line: line, Cause: cutShort}
	}
	if damage := s.FirstDamage(s.Row(s.rows - 1)); damage != nil {
		return damage
	}
	return &puzzle.Error{Line: line, Cause: t("a row's bracket is not closed", "닫히지 않은 행의 괄호가 있습니다")}
}

var cutShort = t("the list is cut short: its closing bracket is missing", "목록이 중간에 잘려 닫는 괄호가 없습니다")

func (c cursor) unexpected() *puzzle.Error {
	text, _, _ := strings.Cut(c.rest()[:min(len(c.rest()), 4*maxShown)], "\n")
	return &puzzle.Error{Line: c.line, Cause: t("the list is damaged at “%s”: check its brackets and commas",
		"목록의 “%s” 부분이 올바르지 않습니다. 괄호와 쉼표를 확인해 주세요").With(excerpt(text))}
}

// closeList looks for the outer bracket, and reports whether the rows were a
// list, sound or not, rather than code that begins like one.
func (s *scanner) closeList(l *list) bool {
	single := l.rows == 1
	if l.fault != nil {
		return !single || l.inner == l.outer
	}
	c := l.end
	comma := c.skipComma()
	if c.peek() != closerOf(l.outer) {
		if l.fault = c.unexpected(); c.peek() == 0 {
			l.fault = &puzzle.Error{Line: l.end.line, Cause: cutShort}
		}
		return !single || l.inner == l.outer && s.Row(l.from).Width > 1 && (comma || c.peek() == 0 || isDigit(c.peek()))
	}
	c.pos++
	l.end = c
	if after := strings.TrimLeft(c.rest(), " "); len(after) > 1 && (after[0] == '*' && after[1] != '/' && after[1] != '*' && after[1] != '\n' ||
		strings.HasPrefix(after, "+ [") || strings.HasPrefix(after, "+[")) {
		l.fault = &puzzle.Error{Line: c.line, Cause: t("the list is computed; write all its cells out", "계산해서 만드는 목록입니다. 모든 칸을 직접 적어 주세요")}
	} else if c.skipComma() {
		l.fault = s.rowAfterList(c, l)
	}
	return !single || l.outer != '(' || l.inner == '('
}

// rowAfterList catches a list that a stray bracket closed too early.
func (s *scanner) rowAfterList(c cursor, l *list) *puzzle.Error {
	if !c.toRow() || c.peek() != l.inner {
		return nil
	}
	at, first := c, len(s.values)
	row := c.readRow()
	s.values = s.values[:first]
	if row.closed && row.looksLikeRow() && row.cells == s.Row(l.from).Width {
		return at.unexpected()
	}
	return nil
}

// closeBare reports whether rows with no bracket before them are a grid, and
// looks on both sides for the remains of a larger one.
func (s *scanner) closeBare(l *list, at int) bool {
	width := s.Row(l.from).Width
	alone := at-s.lineStart < maxHeading && !hasAny(s.text[s.lineStart:at], func(c byte) bool { return isWordByte(c) || isOpener(c) })
	if width < 2 && (!alone || l.rows < 2 || l.end.line == s.line) || l.inner == '(' && (!alone || l.end.line == s.line) {
		return false
	}
	c := l.end
	comma := c.skipComma()
	overClosed := c.peek() == closerOf(l.inner)
	afterRow := s.followsRow(at)
	if l.rows == 1 && (!overClosed || !afterRow) {
		if _, seen := s.strayRows[width]; alone && !seen && c.line > l.end.line {
			s.strayRows[width] = s.line
		}
		return false
	}
	next, _, _ := strings.Cut(c.rest()[:min(len(c.rest()), maxHeading)], "\n")
	switch {
	case l.fault != nil:
	case overClosed, afterRow:
		l.fault = &puzzle.Error{Line: s.line, Cause: t("the list's beginning is missing or damaged: check its brackets and its first row",
			"목록의 앞부분이 없거나 올바르지 않습니다. 괄호와 첫 행을 확인해 주세요")}
	case (comma || c.line <= l.end.line+1) && (pairAt(next) == 0 || strings.HasPrefix(next, "..") || strings.HasPrefix(next, "…")),
		comma && c.peek() == l.inner && !c.atList():
		l.fault = c.unexpected()
	}
	return true
}

// followsRow reports whether what comes before at ends as a row does, and was
// not read as part of a list.
func (s *scanner) followsRow(at int) bool {
	before := strings.TrimRight(s.text[max(s.listEnd, at-maxHeading):at], " \t\n/#")
	before, comma := strings.CutSuffix(before, ",")
	lastLine := before[strings.LastIndexByte(before, '\n')+1:]
	if strings.HasSuffix(before, string(closerOf(s.text[at]))) {
		return comma || pairAt(lastLine) >= 0 && !hasAny(lastLine, isOpener)
	}
	return comma && pairAt(lastLine) >= 0 && !hasAny(lastLine, isLetter)
}

// addList keeps a list whose bracket is at the given place, after the text
// from before on. It moves the scanner to the list's end and returns that.
func (s *scanner) addList(l list, before, at int) int {
	s.closeBlockAt(l.from)
	label := s.labelBefore(before, at)
	s.passOver(s.text[before:at])
	block := s.newBlock(l.kind, l.from)
	block.To, block.Fault, block.Output = s.rows, l.fault, false
	s.weighList(&block, l, label)
	s.addBlock(block)
	s.countCells(len(s.values) - s.Row(l.from).First)
	if l.end.line != s.line {
		s.line = l.end.line
		s.enterLine(strings.LastIndexByte(s.text[:l.end.pos], '\n') + 1)
	}
	s.listEnd = l.end.pos
	return l.end.pos
}

// labelBefore returns the code that introduces a list, from the line above if
// that was left open.
func (s *scanner) labelBefore(before, at int) string {
	label := s.text[max(before, at-maxHeading):at]
	if before == s.lineStart && !hasAny(label, isLetter) {
		above := strings.TrimRight(s.text[max(s.listEnd, at-maxHeading):at], " \t\n")
		if strings.HasSuffix(above, "=") || strings.HasSuffix(above, "(") {
			label = above[strings.LastIndexByte(above, '\n')+1:]
		}
	}
	return label[strings.LastIndexByte(label, ';')+1:]
}

var (
	boardNames = strings.Fields("solution solve board boards grid map maps maze matrix input case test 입력")
	// The names that solutions give to their small lists, and to their tables.
	smallNames = strings.Fields("q que queue dq deq deque pq heap hq stack d dir dirs direction directions delta deltas " +
		"move moves dx dy dr dc di dj dxy dxys dxdy dydx drc offset offsets step steps way ways path route " +
		"start starts neighbors neighbours")
	tableNames = strings.Fields("dp dist distance visited visit memo")
)

// weighList marks a list that is a program's working data rather than a board.
func (s *scanner) weighList(block *Block, l list, label string) {
	width := s.Row(l.from).Width
	small := width <= 5 && l.rows <= 8 && (width != l.rows || width < 3)
	named, working := false, false
	inCode := strings.ContainsAny(label, "=(:[") || strings.HasSuffix(label, " in ")
	for word := range words(unquoted(label)) {
		if listed(boardNames, word) {
			named, working = true, false
		} else if inCode && (small && slices.Contains(smallNames, word) || slices.Contains(tableNames, word)) {
			named, working = false, true
		}
	}
	pairs := width == 2 && (l.inner == '(' && l.outer != '(' || l.kind == BareList && hasAny(label, isLetter))
	switch {
	case named:
	case working, pairs, s.isDirections(*block), l.rows == 1 && l.kind == List && l.inner != l.outer:
		block.Aside = true
	default:
		block.doubtful = l.rows == 1 && (hasAny(label, isLetter) || width == 1)
	}
}

// opensFlatList reports whether a line ends by opening a list, and its name is no board's.
func opensFlatList(line string) bool {
	if len(line) > maxHeading || !strings.HasSuffix(line, "[") && !strings.HasSuffix(line, "{") {
		return false
	}
	for word := range words(line) {
		if listed(boardNames, word) {
			return false
		}
	}
	return true
}

// unquoted drops a label's string literals, whose words name nothing.
func unquoted(label string) string {
	quoted := false
	return strings.Map(func(r rune) rune {
		if r == '"' || r == '\'' {
			quoted = !quoted
		}
		if quoted {
			return ' '
		}
		return r
	}, label)
}

// isDirections recognises a table of steps to neighbouring cells: pairs of -1,
// 0 and 1, as rows or as two columns, with a -1 among them and no (0, 0).
func (s *scanner) isDirections(b Block) bool {
	rows, first := b.To-b.From, s.Row(b.From)
	if b.Fault != nil || rows > 8 || first.Width > 8 || len(s.values)-first.First != rows*first.Width {
		return false
	}
	steps := func(count, stride, partner int) bool {
		negative := false
		for i := range count {
			moved := false
			for _, index := range [...]int{first.First + i*stride, first.First + i*stride + partner} {
				back := s.Token(index) == "-1"
				if !back && s.values[index] > 1 {
					return false
				}
				negative, moved = negative || back, moved || s.values[index] != 0
			}
			if !moved {
				return false
			}
		}
		return negative
	}
	return rows == 2 && steps(first.Width, 1, first.Width) ||
		(first.Width == 2 || first.Width == 3 && rows == 4) && steps(rows, first.Width, 1)
}
