package scan

import (
	"slices"
	"strings"
)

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
	c.s.lists.readAhead += n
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
	case leader == "":
		return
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
	isCell := startsWithAny(rest, "#,", "#]") || isSheetError(rest)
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

// toRow moves to the bracket that opens a row, if one is next or follows a
// constructor such as "new int[]", "vec!", "[]int" or "Arrays.asList".
func (c *cursor) toRow() bool {
	rest := c.rest()
	for i := 0; i < min(len(rest), maxConstructor); i++ {
		typeLength := arrayTypeLength(rest[i:])
		switch {
		case typeLength > 0:
			i += typeLength - 1
		case startsWithAny(rest[i:], "() {", "(){"):
			c.advance(i + strings.IndexByte(rest[i:], '{'))
			return true
		case isOpener(rest[i]):
			opensRow := opensList(c.s.text, c.pos+i) && isConstructor(rest[:i])
			if opensRow {
				c.advance(i)
			}
			return opensRow
		case !fitsConstructor(rest[i], i):
			return false
		}
	}
	return false
}

func fitsConstructor(c byte, place int) bool {
	if place == 0 {
		return isLetter(c) || oneOf(c, "&<@")
	}
	return isWordByte(c) || oneOf(c, " .<>:!&@")
}

// arrayTypeLength measures a type's "[]" or "[4]" that a text begins with. It is 0 for a row.
func arrayTypeLength(text string) int {
	if text[0] != '[' {
		return 0
	}
	after, closed := strings.CutPrefix(text[1+countDigits(text[1:]):], "]")
	if !closed || after == "" {
		return 0
	}
	if isLetter(after[0]) || startsWithAny(after, "{", " {") {
		return len(text) - len(after)
	}
	return 0
}

func isConstructor(prefix string) bool {
	name := strings.TrimRight(strings.TrimPrefix(prefix, "new "), " ")
	return !strings.Contains(name, " ") && strings.TrimRight(name, ":.") == name
}

var listMakers = strings.Fields("array list aslist of seq vector tuple c")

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
	generic := strings.LastIndexByte(head, '<')
	if before == '>' && generic >= 0 {
		return strings.HasSuffix(head[:generic], "Of")
	}
	if !isWordByte(before) {
		return before != ')' && before != ']'
	}
	name := lastWord(head)
	return strings.HasSuffix(name, "Of") || slices.Contains(listMakers, strings.ToLower(name))
}

func isOpener(c byte) bool { return c == '[' || c == '{' || c == '(' }

func isCloser(c byte) bool { return c == ']' || c == '}' || c == ')' }

func closerOf(opener byte) byte { return "]})"[strings.IndexByte("[{(", opener)] }
