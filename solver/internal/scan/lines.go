package scan

import "strings"

const quotes = "\"'`"

type heldLine struct {
	row  *Row
	text string
}

// scanRows reads a line that holds no list.
func (s *scanner) scanRows(line string) {
	trimmed := strings.Trim(line, blanks)
	givesSetting := s.tag != nil && s.open == nil && strings.Contains(line, "=")
	isFence := startsWithAny(trimmed, "```", "~~~") && !hasAny(line, isDigit)
	if givesSetting || isFence {
		s.passOver(strings.TrimLeft(trimmed, "`~"), s.line)
		return
	}
	if s.leader != "" && !s.beginsWithWall(trimmed) {
		line = strings.TrimLeft(line, blanks)[len(s.leader):]
		s.commented = !strings.HasPrefix(s.leader, "/*") && s.leader != ">"
	}
	endsComment := strings.HasSuffix(trimmed, "*/")
	if endsComment {
		line = strings.TrimSuffix(strings.TrimRight(line, blanks), "*/")
	}
	switch {
	case madeOf(line, " "):
		s.gap = max(s.gap, BlankLine)
	case s.leader == "*" && madeOf(line, "* "): // Markdown's rule
		s.closeBlock()
	case isTableRule(line):
	case strings.ContainsAny(line, quotes+"\v") && !isQuotedSheet(line):
		s.scanStrings(line)
	default:
		s.scanRow(line)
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

func isTableRule(line string) bool {
	return madeOf(line, " \t-=:|+") && strings.ContainsAny(line, "|+") && strings.ContainsAny(line, "-=")
}

// scanRow reads a row that may have a label before it and a remark after it.
func (s *scanner) scanRow(text string) {
	cells := withoutRemark(text)
	label := labelOf(cells)
	row := s.rowOf(cells[len(label):])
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
		s.addWordedLine(s.rowOf(text), text)
	default:
		s.passOver(text, s.line)
	}
}

func (s *scanner) rowOf(text string) *Row {
	row := split(text)
	row.Line, row.Commented = s.line, s.commented
	return row
}

// followsLabel reports whether the cells behind a label begin a block.
func followsLabel(label string, row *Row, c census) bool {
	cells := row.Filled().Cells()
	if len(cells) != 1 {
		return row.Drawn || c.numbers > c.others()
	}
	role, _ := heading(label)
	packed := row.Drawn || madeOf(cells[0], "01")
	return packed && len(cells[0]) > 1 && role != Output
}

// addWordedLine settles whether a line with words in it is a damaged row, or
// holds it until the next line can tell.
func (s *scanner) addWordedLine(row *Row, text string) {
	_, isHeading := heading(text)
	callsFunction := isCall(text) && (row.Separator == Spaces || pairAt(text) >= 0) // "fuel (kg),…" is a header
	switch {
	case isHeading && row.Separator == Spaces, callsFunction:
		s.passOver(text, s.line)
	case s.last.Width() > 0 && damagesGrid(row, s.last, s.gap):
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

func (s *scanner) addRow(row *Row) {
	if s.held != nil && damagesGrid(s.held.row, row, s.gap) {
		s.adoptHeld()
	}
	s.releaseHeld()
	if s.open == nil {
		s.open = &Block{Role: roleBelow(s.above, s.gap, row), Tag: s.tag, Header: &Row{}}
		if s.header.Separator == row.Separator {
			s.open.Header = s.header
		}
		s.tag, s.above, s.header, s.gap = nil, "", &Row{}, Adjacent
	}
	row.Gap = s.gap
	s.open.Rows = append(s.open.Rows, row)
	s.count(row)
	s.gap = Adjacent
	if row.Filled().Width() > 0 {
		s.last = row
	}
}

// scanStrings reads the rows in a line's string literals, between its quotes
// and escaped line breaks.
func (s *scanner) scanStrings(line string) {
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
	for before := byte('\n'); before != 0 && s.err == nil; {
		part, after, rest := cutAtAny(line, cuts)
		text := strings.Trim(part, blanks)
		switch {
		case text == "" && before == softBreak && after == softBreak:
			s.gap = max(s.gap, BlankLine)
		case text == "", text == "+", text == "," && !manyRows: // what joins two strings
		case before != softBreak && oneOf(text[0], ",+;)"): // code behind a string
			s.passOver(text, s.line)
		default:
			fresh := s.open == nil
			s.scanRow(part)
			if fresh && s.open != nil {
				s.open.inPassing = true
			}
		}
		if after == '|' {
			s.closeBlock()
		}
		before, line = after, rest
	}
	if s.rows == rowsBefore && s.held == nil {
		s.closeBlock()
	}
}
