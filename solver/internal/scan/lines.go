package scan

import (
	"strconv"
	"strings"
)

// span is a part of the text.
type span struct{ from, to int }

func (s *scanner) at(p span) string { return s.text[p.from:p.to] }

func (s *scanner) trim(p span, left, right string) span {
	p.from = p.to - len(strings.TrimLeft(s.at(p), left))
	p.to = p.from + len(strings.TrimRight(s.at(p), right))
	return p
}

const (
	blanks = " \t"
	quotes = "\"'`"
)

// leaderOf returns the mark of a comment or quotation that begins a line.
func leaderOf(line string) string {
	line = strings.TrimLeft(line, blanks)
	if strings.HasPrefix(line, "/*") {
		return line[:len(line)-len(strings.TrimLeft(line[1:], "*"))]
	}
	if line == "" || !oneOf(line[0], "/#>*-%") {
		return ""
	}
	rest := strings.TrimLeft(line, line[:1])
	leader := line[:len(line)-len(rest)]
	spaced := rest == "" || rest[0] == ' ' || rest[0] == '\t'
	switch {
	case leader == "/", leader[0] == '-' && (leader != "--" || !spaced), leader[0] == '*' && !spaced:
		return ""
	case leader == "#" && !spaced && isSheetError(rest):
		return ""
	case leader[0] == '#' && !spaced && !strings.ContainsAny(rest, " ,\t[{("):
		return "" // a drawing, or a heading such as #1
	}
	return leader
}

// wholeLine reads a line that holds no list.
func (s *scanner) wholeLine(p span) {
	line := strings.Trim(s.at(p), blanks)
	commentedOut := s.open != nil && s.lastRow.Commented
	switch {
	case s.tag != nil && s.open == nil && strings.Contains(line, "="), isFence(line):
		s.passOver(strings.TrimLeft(line, "`~"))
		return
	case (line != "#" || !commentedOut) && s.drawnRow(p, Style{}):
		return
	}
	var style Style
	if s.leader != "" {
		p = s.trim(p, blanks, "")
		p.from += len(s.leader)
		style.Commented = !strings.HasPrefix(s.leader, "/*") && s.leader != ">"
	}
	if end, ok := strings.CutSuffix(strings.TrimRight(s.at(p), blanks), "*/"); ok {
		if p.to = p.from + len(end); strings.Trim(end, blanks) == "" {
			s.passOver("")
			return
		}
	}
	switch text := s.at(p); {
	case strings.Trim(text, " ") == "":
		s.gap = max(s.gap, Blank)
	case strings.Trim(text, " \t,;|") == "", strings.Trim(text, `",; `) == "" && strings.Contains(text, `"",""`):
		s.gap = EmptyCells
	case strings.Trim(text, " \t-=:|+") == "" && strings.ContainsAny(text, "|+") && strings.ContainsAny(text, "-="):
		s.ruled = s.open != nil && s.rows == s.open.From+1 && !strings.Contains(text, "+")
	case strings.ContainsAny(text, quotes+"\v") && !isQuotedCSV(text):
		s.quotedRows(p, style)
	case !s.row(p, style):
		s.passOver(line)
	}
}

func isFence(line string) bool {
	return (strings.HasPrefix(line, "```") || strings.HasPrefix(line, "~~~")) && !hasAny(line, isDigit)
}

// isQuotedCSV tells "7","2" from code, and from row strings such as "001","100".
func isQuotedCSV(text string) bool {
	text = strings.Trim(text, blanks)
	if strings.ContainsAny(text, "\v[{(=`'") {
		return false
	}
	number := false
	for field := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || r == ';' || r == '\t' }) {
		field = strings.Trim(field, ` "`)
		if len(field) > 1 && field[0] == '0' && isDigit(field[1]) {
			return false
		}
		number = number || numeric(field)
	}
	return number && strings.Count(text, `"`)%2 == 0 && !strings.Contains(text, `"""`) && strings.ContainsAny(text, ",;\t")
}

// quotedRows reads the rows in a line's string literals, between its quotes
// and escaped line breaks.
func (s *scanner) quotedRows(p span, style Style) {
	line, cuts := s.at(p), quotes+"\v"
	manyRows := strings.Contains(line, "\v")
	if manyRows {
		cuts += "|"
	}
	found := false
	before := byte('\n')
	for p.from <= p.to && s.err == nil {
		part, after := p, byte('\n')
		if n := strings.IndexAny(s.at(p), cuts); n >= 0 {
			part.to, after = p.from+n, s.text[p.from+n]
		}
		if strings.HasSuffix(s.text[:part.from], `R"`) { // C++'s R"(…)"
			part = s.trim(part, "(", "")
		}
		if after == '"' && !strings.Contains(s.at(part), "(") {
			part = s.trim(part, "", ")")
		}
		text := strings.Trim(s.at(part), blanks)
		outside := before != softBreak && text != "" && oneOf(text[0], ",+;)")
		switch {
		case text == "":
			if before == softBreak && after == softBreak {
				s.gap = max(s.gap, Blank)
			}
		case text == "+", text == "," && !manyRows:
		case !outside && s.quotedRow(part, style):
			found = true
		default:
			s.passOver(text)
		}
		if after == '|' {
			s.closeBlock()
		}
		p.from, before = part.to+1, after
	}
	if !found {
		s.closeBlock()
	}
}

func (s *scanner) quotedRow(p span, style Style) bool {
	fresh := s.open == nil
	ok := s.row(p, style)
	if ok && fresh && s.open != nil {
		s.open.marginal = true
	}
	return ok
}

// row reads a row that may have a label before it and a remark after it.
func (s *scanner) row(p span, style Style) bool {
	if s.drawnRow(p, style) {
		return true
	}
	if text := s.at(p); hasAny(text, isLetter) || strings.ContainsAny(text, "/#>") {
		p.to = p.from + remarkAt(text)
		if n := labelLength(s.at(p)); n > 0 {
			return s.labelledRow(span{p.from, p.from + n}, span{p.from + n, p.to}, style)
		}
	}
	first := len(s.values)
	if count := s.fields(p, &style); !count.sound() {
		style.Suspect, style.Garbled = true, count.all > 1 && count.numbers+count.near+count.empty == count.all
		if !count.suspect() || headingRole(s.at(p)) != notHeading || isCall(s.at(p)) {
			s.values = s.values[:first]
			return false
		}
	}
	s.lineRow(first, style)
	return true
}

// labelledRow begins a block with the row after a label such as "Input:".
func (s *scanner) labelledRow(label, rest span, style Style) bool {
	s.closeBlock()
	first := len(s.values)
	rest = s.trim(rest, blanks, "")
	if text := strings.Trim(s.at(rest), blanks); len(text) > 1 && strings.Trim(text, ".#") == "" {
		s.passOver(s.at(label))
		return s.drawnRow(rest, style)
	}
	count := s.fields(rest, &style)
	packed := count.all == 1 && count.sound() && s.values[first]&placed != 0 && strings.Trim(s.at(rest), "01 ") == "" &&
		headingRole(s.at(label)) != outputHeading
	style.Suspect = !count.sound()
	if count.all < 2 && !packed || style.Suspect && 2*count.numbers <= count.all {
		s.values = s.values[:first]
		return false
	}
	s.passOver(s.at(label))
	s.lineRow(first, style)
	s.open.marginal = true
	return true
}

// drawnRow reads "..#." or ". . # .".
func (s *scanner) drawnRow(p span, style Style) bool {
	p = s.trim(p, blanks, blanks)
	text := s.at(p)
	if text == "" || strings.Trim(text, ".# \t") != "" {
		return false
	}
	if strings.ContainsAny(text, blanks) {
		for field := range strings.FieldsSeq(text) {
			if len(field) > 1 {
				return false
			}
		}
	}
	if s.countCells(strings.Count(text, ".") + strings.Count(text, "#")); s.err != nil {
		return true
	}
	first := len(s.values)
	for i := range len(text) {
		if v, ok := drawnCell(text[i : i+1]); ok {
			s.push(v, p.from+i)
		}
	}
	style.Separator = Drawn
	s.lineRow(first, style)
	return true
}

func drawnCell(token string) (value, bool) {
	if token == "#" {
		return 1, true
	}
	return 0, token == "."
}

// tally counts a line's fields by how much they look like cells.
type tally struct {
	all, numbers int
	// near counts what stands where a number should: "?", "NaN", "7km".
	near    int
	letters int // fields of one letter
	empty   int
	// paired is true if two numbers stand side by side.
	paired, delimited bool
}

func (c tally) sound() bool { return c.numbers > 0 && c.numbers+c.empty == c.all }

func (c tally) suspect() bool {
	cells := c.numbers + c.near
	return cells > 0 && (c.paired || c.delimited && c.numbers > 0 || 2*(cells+c.letters) >= c.all)
}

// fields pushes a value for each field of a line, sound or not.
func (s *scanner) fields(p span, style *Style) (count tally) {
	untrimmed := s.at(p)
	p = s.trim(p, " ", " \t,;|")
	delimiter := delimiterOf(s.at(p))
	if delimiter == '|' && s.text[p.from] == '|' {
		p.from++ // a table's border
	}
	if delimiter == ' ' || delimiter == '\t' {
		if inner := strings.Trim(s.at(p), blanks); strings.Contains(inner, "\t") {
			style.Separator, style.Holed = Tabs, strings.Contains(strings.ReplaceAll(inner, " ", ""), "\t\t")
			style.Lead = uint8(min(len(s.at(p))-len(strings.TrimLeft(s.at(p), "\t")), 255))
		} else if strings.ContainsAny(untrimmed, ",;|") {
			style.Separator = Commas
		}
	} else {
		style.Separator = Commas
	}
	count.delimited = delimiter != ' '
	after := untrimmed[len(strings.TrimRight(untrimmed, " \t,;|")):]
	style.Trailing = style.Separator != Spaces && (strings.ContainsAny(after, "\t,;") || strings.Count(after, "|") > 1)
	first, previous := len(s.values), false
	for p.from < p.to {
		field := s.nextField(&p, delimiter)
		token := s.at(field)
		if token == "" && (count.all == 0 || delimiter == ' ') {
			if style.Separator == Commas && delimiter != ' ' {
				style.Lead = min(style.Lead, 254) + 1
			}
			continue
		}
		isNumber := s.pushToken(field)
		count.add(token, isNumber)
		count.paired = count.paired || previous && isNumber
		previous = isNumber
		if count.all == 1 && p.from >= p.to && len(token) > 1 && countDigits(token) == len(token) {
			s.values[first] = place(field.from, digitsAlone)
		}
	}
	for count.empty > 0 && s.values[len(s.values)-1]&placed != 0 && s.values[len(s.values)-1].length() == 0 {
		s.values = s.values[:len(s.values)-1] // quoted empty cells at the end
		count.all, count.empty = count.all-1, count.empty-1
	}
	return count
}

func (c *tally) add(token string, isNumber bool) {
	c.all++
	switch {
	case isNumber && (c.all > 1 || !strings.HasSuffix(token, ".")):
		c.numbers++
	case token == "":
		c.empty++
	case nearlyCell(token):
		c.near++
	case len(token) == 1:
		c.letters++
	}
}

// pushToken pushes a token's value, and reports whether it is a number of any kind.
func (s *scanner) pushToken(p span) bool {
	if n, ok := whole(s.at(p)); ok {
		s.push(value(n), p.from)
		return true
	}
	s.push(damaged(p.from, p.to-p.from), p.from)
	return numeric(s.at(p))
}

// delimiterOf picks what separates a line's fields; ' ' is any white space.
func delimiterOf(text string) byte {
	text = strings.TrimLeft(text, blanks)
	tabbed := strings.Contains(text, "\t") && !strings.Contains(text, ",\t") && !strings.Contains(text, ";\t")
	switch {
	case strings.Contains(text, "|"):
		return '|'
	case tabbed && hasAny(text, func(c byte) bool { return isLetter(c) || c == '"' }):
		return '\t'
	case tabbed:
		return ' '
	case strings.Contains(text, ";"):
		return ';'
	case strings.Contains(text, ","):
		return ','
	}
	return ' '
}

// nextField cuts a field off p, and returns it without its spaces and quotes.
func (s *scanner) nextField(p *span, delimiter byte) span {
	text, i, quoted := s.text, p.from, false
	for ; i < p.to; i++ {
		c := text[i]
		if !quoted && (c == delimiter || c == '\t' && delimiter == ' ') {
			break
		}
		quoted = quoted != (c == '"')
	}
	field := span{p.from, i}
	p.from = i + 1
	if field.from == i || isDigit(text[field.from]) && isDigit(text[i-1]) {
		return field
	}
	return s.trim(field, " \t\"", " \t\"")
}

// Quote spells the start of a row, for a message.
func (d *Doc) Quote(r Row) string {
	var parts []string
	for i := r.First; i < min(r.End(), r.First+maxShown); i++ {
		switch token := d.Token(i); {
		case r.Separator == Drawn:
			parts = append(parts, ".#"[d.values[i]&1:][:1])
		case d.values[i]&placed != 0:
			parts = append(parts, token)
		default:
			parts = append(parts, strconv.Itoa(int(d.values[i])))
		}
	}
	return excerpt(strings.Join(parts, " "))
}
