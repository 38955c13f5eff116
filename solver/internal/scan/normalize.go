package scan

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// softBreak stands for an escaped line break: it ends a row but not a line.
const softBreak = '\v'

// normalize leaves one spelling of line breaks, spaces, digits and punctuation.
// Lines keep their numbers, and a text that needs no change is not copied.
func normalize(text string) string {
	var out strings.Builder
	kept := 0 // text[kept:i] is unchanged and not yet written
	for i := 0; i < len(text); {
		if i = nextSpecial(text, i); i == len(text) {
			break
		}
		with, size := respell(text, i)
		if with != text[i:i+size] {
			if kept == 0 {
				out.Grow(len(text))
			}
			out.WriteString(text[kept:i])
			out.WriteString(with)
			kept = i + size
		}
		i += size
	}
	if kept == 0 {
		return text
	}
	out.WriteString(text[kept:])
	return out.String()
}

// special is 1 for each byte that may begin something to respell.
var special = func() (set [256]uint8) {
	for c := range set {
		if c >= utf8.RuneSelf || strings.IndexByte("\r\v\f\x1a\\<&", byte(c)) >= 0 {
			set[c] = 1
		}
	}
	return set
}()

func nextSpecial(text string, i int) int {
	for ; i+8 <= len(text); i += 8 {
		b := text[i : i+8]
		if special[b[0]]|special[b[1]]|special[b[2]]|special[b[3]]|special[b[4]]|special[b[5]]|special[b[6]]|special[b[7]] != 0 {
			break
		}
	}
	for i < len(text) && special[text[i]] == 0 {
		i++
	}
	return i
}

var spellings = [...][2]string{
	{"\r\n", "\n"}, {"\r", "\n"}, {"\f", "\n"}, {"\v", " "}, {"\x1a", " "},
	{"<br>", "\v"}, {"<br/>", "\v"}, {"<br />", "\v"}, {"&nbsp;", " "},
	{"<pre>", `"`}, {"</pre>", `"`}, {"<code>", `"`}, {"</code>", `"`},
}

// respell returns what stands for the size bytes at i.
func respell(text string, i int) (with string, size int) {
	rest := text[i:]
	if rest[0] == '\\' {
		return unescape(rest)
	}
	if rest[0] < utf8.RuneSelf {
		for _, s := range spellings {
			if strings.HasPrefix(rest, s[0]) {
				return s[1], len(s[0])
			}
		}
		return rest[:1], 1
	}
	r, size := utf8.DecodeRuneInString(rest)
	afterDigit := i > 0 && isDigit(text[i-1])
	switch r {
	case 0x85, 0x2028, 0x2029:
		return "\n", size
	case 0x2800, 0x3164, 0x180E: // blanks that chat programs do not collapse
		return " ", size
	case '−', '–', '—', '─', '━':
		return "-", size
	case '│', '┃':
		return "|", size
	case '┌', '┬', '┐', '├', '┼', '┤', '└', '┴', '┘':
		return "+", size
	case '“', '”', '‘', '’':
		return `"`, size
	case 0x3009, 0x232A: // the angle after a test runner's labels
		return ":", size
	case '■', '█', '▓', '⬛':
		return "#", size
	case '□', '░', '⬜', '·':
		if !afterDigit {
			return ".", size
		}
	}
	switch {
	case r >= '！' && r <= '～':
		return string(r - '！' + '!'), size
	case unicode.IsSpace(r):
		return " ", size
	case r == 0xFEFF, r == 0xAD, r == 0xFE0F, r >= 0x200B && r <= 0x200F, r >= 0x202A && r <= 0x202E, r >= 0x2060 && r <= 0x2069:
		// Between digits, an invisible character may join two numbers or part them.
		if !afterDigit || size == len(rest) || !isDigit(rest[size]) {
			return "", size
		}
	}
	return rest[:size], size
}

// unescape reads backslashes, however many times they were escaped again.
func unescape(text string) (with string, size int) {
	rest := strings.TrimLeft(text, `\`)
	size = len(text) - len(rest)
	if rest == "" {
		return text, size
	}
	switch rest[0] {
	case 'r':
		if strings.HasPrefix(rest[1:], text[:size]+"n") {
			return "", size + 1
		}
		return "\v", size + 1
	case 'n':
		return "\v", size + 1
	case 't':
		return "\t", size + 1
	case '"', '\'', '\r', '\n', '[', ']', '#':
		return "", size
	}
	return text[:size], size
}
