package scan

import "strings"

// cursor reads ahead through code, over lines, without moving the scanner.
type cursor struct {
	s         *scanner
	pos, line int
	// leftComment is true once it has entered a line that lacks the scanner's leader.
	leftComment bool
}

// peek returns the next byte, or 0 at the end.
func (c *cursor) peek() byte {
	if c.pos == len(c.s.text) {
		return 0
	}
	return c.s.text[c.pos]
}

func (c *cursor) rest() string { return c.s.text[c.pos:] }

func (c *cursor) advance(n int) {
	c.pos += n
	c.s.readAhead += n
}

// takeUntil passes and returns the text before any of some characters.
func (c *cursor) takeUntil(chars string) string {
	text, _, _ := cutAtAny(c.rest(), chars)
	c.advance(len(text))
	return text
}

// skipSpace passes white space and comments. In a list that is itself
// commented out, it passes the mark that begins each line instead.
func (c *cursor) skipSpace() {
	for {
		switch c.peek() {
		case ' ', '\t', softBreak:
			c.advance(1)
		case '\n':
			c.advance(1)
			c.line++
			c.skipLeader()
		case '#', '/', '-':
			comment := c.comment()
			if comment == "" {
				return
			}
			c.advance(len(comment))
			c.line += strings.Count(comment, "\n")
		default:
			return
		}
	}
}

func (c *cursor) skipLeader() {
	leader := c.s.leader
	blockComment := strings.HasPrefix(leader, "/*")
	switch {
	case leader == ">>>": // Python's prompt
		leader = "..."
	case blockComment:
		leader = "* "
	}
	rest, found := strings.CutPrefix(strings.TrimLeft(c.rest(), blanks), leader)
	if found {
		c.advance(len(c.rest()) - len(rest))
	} else if !blockComment {
		c.leftComment = true
	}
}

// comment returns the comment at the cursor, or "".
func (c *cursor) comment() string {
	rest := c.rest()
	if strings.HasPrefix(rest, "/*") {
		_, after, _ := strings.Cut(rest, "*/")
		return rest[:len(rest)-len(after)]
	}
	isCell := startsWithAny(rest, "#,", "#]") || rest[0] == '#' && sheetError.matches(opening(rest))
	if isCell || !startsWithAny(rest, "#", "//", "-- ") {
		return ""
	}
	line, _, _ := strings.Cut(rest, "\n")
	return line
}

// skipComma passes white space with at most one comma in it.
func (c *cursor) skipComma() bool {
	c.skipSpace()
	if c.peek() != ',' {
		return false
	}
	c.advance(1)
	c.skipSpace()
	return true
}

// maxConstructor is the longest text that may stand before a row's bracket.
const maxConstructor = 64

// toRow moves to the bracket that opens a row, if one is next or follows a constructor.
func (c *cursor) toRow() bool {
	rest := c.rest()
	bracket := len(constructor.regexp().FindString(rest[:min(len(rest), maxConstructor)])) - 1
	if bracket < 0 || !opensList(c.s.text, c.pos+bracket) {
		return false
	}
	c.advance(bracket)
	return true
}

// opensList tells a list's bracket at i from an index, as in a[0], and from a
// call, as in min(0, 1).
func opensList(text string, i int) bool {
	if text[i] == '{' || i == 0 {
		return true
	}
	before := text[i-1]
	switch {
	case text[i] == '[':
		return !isWordByte(before) || before >= 0x80
	case isWordByte(before), before == '>':
		return listMaker.matches(lastLine(text[max(i-maxConstructor, 0):i]))
	}
	return before != ')' && before != ']'
}

func isOpener(c byte) bool { return c == '[' || c == '{' || c == '(' }

func isCloser(c byte) bool { return c == ']' || c == '}' || c == ')' }

func closerOf(opener byte) byte { return "]})"[strings.IndexByte("[{(", opener)] }
