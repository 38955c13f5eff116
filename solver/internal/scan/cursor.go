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
	rest := withoutArrayType(strings.TrimPrefix(c.rest(), "new "))
	name, _, _ := cutAtAny(rest[:min(len(rest), maxConstructor)], "[{( ")
	rest = withoutArrayType(rest[len(name):])
	if startsWithAny(rest, "() {", "(){") {
		rest = rest[len("()"):]
	}
	rest = strings.TrimLeft(rest, " ")
	bracket := len(c.s.text) - len(rest)
	atBracket := rest != "" && isOpener(rest[0])
	if !atBracket || !isConstructor(name) || !opensList(c.s.text, bracket) {
		return false
	}
	c.advance(bracket - c.pos)
	return true
}

// withoutArrayType passes a type's "[]" or "[4]", but not a row.
func withoutArrayType(text string) string {
	size, opened := strings.CutPrefix(text, "[")
	after, closed := strings.CutPrefix(size[countDigits(size):], "]")
	typeGoesOn := after != "" && isLetter(after[0]) || startsWithAny(after, "{", " {")
	if opened && closed && typeGoesOn {
		return after
	}
	return text
}

func isConstructor(name string) bool {
	isStrange := func(c byte) bool { return !isWordByte(c) && !oneOf(c, ".<>:!&@") }
	return !hasAny(name, isStrange) && strings.Trim(strings.TrimLeft(name, digits), ":.") == name
}

var listMakers = strings.Fields("array list aslist of seq vector tuple c")

// opensList tells a list's bracket at i from an index, as in a[0], and from a
// call, as in min(0, 1).
func opensList(text string, i int) bool {
	if text[i] == '{' || i == 0 {
		return true
	}
	before, head := text[i-1], text[max(i-maxConstructor, 0):i]
	switch {
	case text[i] == '[':
		return !isWordByte(before) || before >= 0x80
	case before == '>' && strings.Contains(head, "<"):
		return strings.HasSuffix(head[:strings.LastIndexByte(head, '<')], "Of")
	case isWordByte(before):
		return strings.HasSuffix(head, "Of") || slices.Contains(listMakers, strings.ToLower(lastWord(head)))
	}
	return before != ')' && before != ']'
}

func isOpener(c byte) bool { return c == '[' || c == '{' || c == '(' }

func isCloser(c byte) bool { return c == ']' || c == '}' || c == ')' }

func closerOf(opener byte) byte { return "]})"[strings.IndexByte("[{(", opener)] }
