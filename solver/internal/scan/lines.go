package scan

import "strings"

const quotes = "\"'`"

type heldLine struct {
	row  Row
	text string
}

// scanRows reads a line that holds no list.
func (s *scanner) scanRows(line string) {
	trimmed := strings.Trim(line, blanks)
	givesSetting := s.tag != nil && s.open == nil && strings.Contains(line, "=")
	if givesSetting || isFence(trimmed) {
		s.passOver(strings.TrimLeft(trimmed, "`~"), s.line)
		return
	}
	commented := false
	if s.leader != "" && !s.beginsWithWall(trimmed) {
		line = strings.TrimLeft(line, blanks)[len(s.leader):]
		commented = !strings.HasPrefix(s.leader, "/*") && s.leader != ">"
	}
	line, endsComment := cutCommentEnd(line)
	switch {
	case madeOf(line, " "):
		s.gap = max(s.gap, BlankLine)
	case s.leader == "*" && madeOf(line, "* "): // Markdown's rule
		s.closeBlock()
	case isTableRule(line):
	case strings.ContainsAny(line, quotes+"\v") && !isQuotedSheet(line):
		s.scanStrings(line, commented)
	default:
		s.scanRow(line, commented)
	}
	if endsComment {
		s.closeBlock()
	}
}

// beginsWithWall tells the # of a drawing from that of a comment.
func (s *scanner) beginsWithWall(line string) bool {
	emptyComment := line == "#" && s.last.Commented
	return !emptyComment && split(line).Drawn
}

func cutCommentEnd(line string) (string, bool) {
	before, found := strings.CutSuffix(strings.TrimRight(line, blanks), "*/")
	if found {
		return before, true
	}
	return line, false
}

func isFence(line string) bool { return startsWithAny(line, "```", "~~~") && !hasAny(line, isDigit) }

func isTableRule(line string) bool {
	return madeOf(line, " \t-=:|+") && strings.ContainsAny(line, "|+") && strings.ContainsAny(line, "-=")
}

// scanRow reads a row that may have a label before it and a remark after it.
func (s *scanner) scanRow(text string, commented bool) {
	cells, label := text, ""
	if !madeOf(text, "0123456789 \t,;") {
		cells = withoutRemark(text)
		label = labelOf(cells)
	}
	row := s.rowOf(cells[len(label):], commented)
	c := takeCensus(row)
	switch {
	case label == "" && (row.Drawn || c.others() == 0):
		s.addRow(row)
	case label == "":
		s.addWordedLine(row, text)
	case followsLabel(label, row, c):
		s.passOver(label, s.line)
		s.addRow(row)
		s.open.inPassing = true
	case row.Separator != Spaces && !strings.Contains(label, "="): // a header, as in "Unnamed: 0,a,b"
		s.addWordedLine(s.rowOf(text, commented), text)
	default:
		s.passOver(text, s.line)
	}
}

func (s *scanner) rowOf(text string, commented bool) Row {
	row := split(text)
	row.Line, row.Commented = s.line, commented
	return row
}

// followsLabel reports whether the cells behind a label begin a block.
func followsLabel(label string, row Row, c census) bool {
	cells := row.Filled()
	if len(cells) != 1 {
		return row.Drawn || c.numbers > c.others()
	}
	role, _ := heading(label)
	packed := row.Drawn || madeOf(cells[0], "01")
	return packed && len(cells[0]) > 1 && role != Output
}

// addWordedLine settles whether a line with words in it is a damaged row, or
// holds it until the next line can tell.
func (s *scanner) addWordedLine(row Row, text string) {
	_, isHeading := heading(text)
	callsFunction := isCall(text) && (row.Separator == Spaces || pairAt(text) >= 0) // "fuel (kg),…" is a header
	switch {
	case isHeading && row.Separator == Spaces, callsFunction:
		s.passOver(text, s.line)
	case s.last.Cells != nil && damagesGrid(row, s.last, s.gap):
		s.addRow(row)
	case s.held != nil && damagedAlike(s.held.row, row):
		s.adoptHeld()
		s.addRow(row)
	default:
		s.closeBlock()
		s.held, s.gap = &heldLine{row, text}, Adjacent
	}
}

// adoptHeld begins a block with the held line.
func (s *scanner) adoptHeld() {
	row, gap := s.held.row, s.gap
	s.held = nil
	s.addRow(row)
	s.gap = gap
}

// releaseHeld passes the held line over as text, which may be a sheet's header.
func (s *scanner) releaseHeld() {
	held := s.held
	if held == nil {
		return
	}
	s.held = nil
	s.passOver(held.text, held.row.Line)
	s.header = held.row
}

func (s *scanner) addRow(row Row) {
	if s.held != nil && damagesGrid(s.held.row, row, s.gap) {
		s.adoptHeld()
	}
	s.releaseHeld()
	if s.open == nil {
		s.open = &Block{Role: roleBelow(s.above, s.gap, row), Tag: s.tag}
		if s.header.Separator == row.Separator {
			s.open.Header = s.header
		}
		s.tag, s.above, s.header, s.gap = nil, "", Row{}, Adjacent
	}
	row.Gap = s.gap
	s.open.Rows = append(s.open.Rows, row)
	s.count(row)
	s.gap = Adjacent
	if len(row.Filled()) > 0 {
		s.last = row
	}
}

// scanStrings reads the rows in a line's string literals, between its quotes
// and escaped line breaks.
func (s *scanner) scanStrings(line string, commented bool) {
	cuts := quotes + "\v"
	manyRows := strings.Contains(line, "\v")
	if manyRows {
		cuts += "|" // the walls of a table's cell
	}
	// C++ writes a raw string as R"(…)".
	line = strings.Replace(line, `R"(`, `"`, 1)
	if !strings.Contains(line, "(") {
		line = strings.Replace(line, `)"`, `"`, 1)
	}
	rowsBefore := s.rows
	before := byte('\n')
	for more := true; more && s.err == nil; {
		var part string
		var after byte
		part, after, line, more = cutAtAny(line, cuts)
		text := strings.Trim(part, blanks)
		switch {
		case text == "" && before == softBreak && after == softBreak:
			s.gap = max(s.gap, BlankLine)
		case text == "", text == "+", text == "," && !manyRows: // what joins two strings
		case before != softBreak && oneOf(text[0], ",+;)"): // code behind a string
			s.passOver(text, s.line)
		default:
			s.scanString(part, commented)
		}
		if after == '|' {
			s.closeBlock()
		}
		before = after
	}
	if s.rows == rowsBefore && s.held == nil {
		s.closeBlock()
	}
}

func (s *scanner) scanString(text string, commented bool) {
	fresh := s.open == nil
	s.scanRow(text, commented)
	if fresh && s.open != nil {
		s.open.inPassing = true
	}
}

func cutAtAny(text, cuts string) (before string, cut byte, after string, found bool) {
	n := strings.IndexAny(text, cuts)
	if n < 0 {
		return text, '\n', "", false
	}
	return text[:n], text[n], text[n+1:], true
}
