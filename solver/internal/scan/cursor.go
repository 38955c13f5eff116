package scan

import (
	"slices"
	"strings"
)

// cursor reads ahead through code, over lines, without moving the scanner.
type cursor struct {
	s         *scanner
	pos, line int
	// live is true once it has entered a line that lacks the scanner's leader.
	live bool
}

// peek returns the next byte, or 0 at the end.
func (c *cursor) peek() byte {
	if c.pos == len(c.s.text) {
		return 0
	}
	return c.s.text[c.pos]
}

func (c *cursor) rest() string { return c.s.text[c.pos:] }

// skipSpace passes white space and comments. In a list that is itself
// commented out, it passes the mark that begins each line instead.
func (c *cursor) skipSpace() {
	start := c.pos
	for more := true; more; {
		switch c.peek() {
		case ' ', '\t', softBreak:
			c.pos++
		case '\n':
			c.pos++
			c.line++
			c.skipLeader()
		case '#', '/', '-':
			more = c.skipComment()
		default:
			more = false
		}
	}
	c.s.effort += c.pos - start
}

func (c *cursor) skipLeader() {
	leader := c.s.leader
	switch {
	case leader == "":
		return
	case leader == ">>>":
		leader = "..."
	case strings.HasPrefix(leader, "/*"):
		leader = "* "
	}
	if rest, ok := strings.CutPrefix(strings.TrimLeft(c.rest(), blanks), leader); ok {
		c.pos = len(c.s.text) - len(rest)
	} else if leader != "* " {
		c.live = true
	}
}

func (c *cursor) skipComment() bool {
	rest := c.rest()
	end := "\n"
	switch {
	case strings.HasPrefix(rest, "/*"):
		end = "*/"
	case strings.HasPrefix(rest, "#,"), strings.HasPrefix(rest, "#]"):
		return false // a drawn cell
	case rest[0] == '#' && isOpener(c.s.text[c.pos-1]) && !strings.HasPrefix(rest, "# "):
		return false // a spreadsheet's #N/A
	case rest[0] != '#' && !strings.HasPrefix(rest, "//") && !strings.HasPrefix(rest, "-- "):
		return false
	}
	n := strings.Index(rest, end)
	switch {
	case n < 0:
		n = len(rest)
	case end != "\n":
		n += len(end)
	}
	c.pos += n
	c.line += strings.Count(rest[:n], "\n")
	return true
}

// skipComma passes white space with at most one comma in it.
func (c *cursor) skipComma() bool {
	if c.skipSpace(); c.peek() != ',' {
		return false
	}
	c.pos++
	c.skipSpace()
	return true
}

// maxConstructor is the longest text that may stand before a row's bracket.
const maxConstructor = 64

// toRow moves to the bracket that opens a row, if one is next or follows a
// constructor such as "new int[]", "vec!", "[]int" or "Arrays.asList".
func (c *cursor) toRow() bool {
	rest := c.rest()
	for i := 0; i < min(len(rest), maxConstructor); i++ {
		switch b := rest[i]; {
		case b == '[' && arrayType(rest, i) > 0:
			i += arrayType(rest, i) - 1
		case strings.HasPrefix(rest[i:], "() {"), strings.HasPrefix(rest[i:], "(){"):
			c.pos += i + strings.IndexByte(rest[i:], '{')
			return true
		case isOpener(b):
			if !opensList(c.s.text, c.pos+i) || i > 0 && !constructs(rest[:i]) {
				return false
			}
			c.pos += i
			return true
		case !isLetter(b) && (i == 0 && b != '&' && b != '<' && b != '@' || !isDigit(b) && !oneOf(b, " .<>:!&@")):
			return false
		}
	}
	return false
}

// arrayType returns the length of a type's "[]" or "[4]" at i, or 0 for a row.
func arrayType(text string, i int) int {
	n := 1 + countDigits(text[i+1:])
	if !strings.HasPrefix(text[i+n:], "]") {
		return 0
	}
	after := strings.TrimLeft(text[i+n+1:], " ")
	if after != "" && (after[0] == '{' || isLetter(text[i+n+1])) {
		return n + 1
	}
	return 0
}

// constructs reports whether a text before a bracket may be a list's type.
func constructs(prefix string) bool {
	prefix = strings.TrimRight(strings.TrimPrefix(prefix, "new "), " ")
	return !strings.Contains(prefix, " ") && !strings.HasSuffix(prefix, ":") && !strings.HasSuffix(prefix, ".")
}

var constructors = strings.Fields("array list aslist of seq vector tuple c")

// opensList tells a list's bracket at i from an index, as in a[0], and from a
// call, as in min(0, 1).
func opensList(text string, i int) bool {
	if text[i] == '{' || i == 0 {
		return true
	}
	before := text[i-1]
	if text[i] == '[' {
		return !isWordByte(before) || before >= 0x80
	}
	head := text[max(i-maxConstructor, 0):i]
	if n := strings.LastIndexByte(head, '<'); before == '>' && n >= 0 {
		return strings.HasSuffix(head[:n], "Of")
	}
	if !isWordByte(before) {
		return before != ')' && before != ']'
	}
	name := lastWord(head)
	return strings.HasSuffix(name, "Of") || slices.Contains(constructors, strings.ToLower(name))
}

func isOpener(c byte) bool { return c == '[' || c == '{' || c == '(' }

func isCloser(c byte) bool { return c == ']' || c == '}' || c == ')' }

func closerOf(opener byte) byte { return "]})"[strings.IndexByte("[{(", opener)] }

// bracketed is what stood between a row's brackets.
type bracketed struct {
	cells, numbers int
	closed, drawn  bool
	// foreign is true for code or a row's string, which no cell is.
	foreign bool
}

func (b bracketed) looksLikeRow() bool { return !b.foreign && b.numbers > 0 && 2*b.numbers >= b.cells }

// readRow pushes the cells after the bracket at the cursor. It passes the
// closing bracket, or stops at what stands in its way.
func (c *cursor) readRow() (row bracketed) {
	s, closer := c.s, closerOf(c.peek())
	start := c.pos
	c.pos++
	commas, wanted, previous := false, true, 0
	for row.cells <= maxRowCells {
		if !isDigit(c.peek()) {
			c.skipSpace()
		}
		b := c.peek()
		if b == ',' {
			if wanted {
				s.push(damaged(c.pos, 0), c.pos)
				row.cells++
			}
			c.pos++
			commas, wanted = true, true
			continue
		}
		if b == 0 || isOpener(b) || isCloser(b) {
			if row.closed = b == closer; row.closed {
				c.pos++
			}
			break
		}
		token := c.readToken()
		if c.pushCell(token, &row); commas && !wanted {
			s.values[len(s.values)-1] = damaged(previous, token.to-previous)
		}
		if row.foreign {
			break
		}
		wanted, previous = false, token.from
	}
	s.effort += c.pos - start
	return row
}

func (c *cursor) readToken() span {
	text, from := c.s.text, c.pos
	if quote := text[from]; quote == '"' || quote == '\'' {
		if n := strings.IndexAny(text[from+1:], "\"'\n"); n >= 0 && text[from+1+n] == quote {
			c.pos += n + 2
			return span{from, c.pos}
		}
	}
	for c.pos++; c.pos < len(text); c.pos++ {
		if b := text[c.pos]; !isDigit(b) && strings.IndexByte(", \t\n\v[]{}()#\"'", b) >= 0 || b == '/' && c.pos+1 < len(text) && (text[c.pos+1] == '/' || text[c.pos+1] == '*') {
			break
		}
	}
	return span{from, c.pos}
}

var numberSuffixes = strings.Fields(". L l LL u U f n i32 i64 u8 u16 u32 usize _i32 _u8")

func (c *cursor) pushCell(p span, row *bracketed) {
	s := c.s
	row.cells++
	token := s.at(p)
	if len(token) >= 2 && (token[0] == '"' || token[0] == '\'') && token[len(token)-1] == token[0] {
		p = span{p.from + 1, p.to - 1}
		token = s.at(p)
		row.foreign = len(token) > 1 && (token[0] == '0' && isDigit(token[1]) || strings.Contains(token, "\v"))
	}
	if v, ok := drawnCell(token); ok {
		s.push(v, p.from)
		row.numbers++
		row.drawn = true
		return
	}
	if n := countDigits(token); n > 0 && n < len(token) && slices.Contains(numberSuffixes, token[n:]) {
		p.to = p.from + n
	}
	if s.pushToken(p) {
		row.numbers++
	} else if strings.ContainsAny(token, ";:=") {
		row.foreign = true
	}
}
