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
		if !mayBeRespelled(text[i]) {
			i++
			continue
		}
		with, size := respell(text, i)
		if with != text[i:i+size] {
			out.Grow(len(text) - kept)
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

func mayBeRespelled(c byte) bool {
	switch c {
	case '\r', '\v', '\f', '\x1a', '\\', '<', '&':
		return true
	}
	return c >= utf8.RuneSelf
}

var asciiSpellings = [...][2]string{
	{"\r\n", "\n"}, {"\r", "\n"}, {"\f", "\n"}, {"\v", " "}, {"\x1a", " "},
	{"<br>", "\v"}, {"<br/>", "\v"}, {"<br />", "\v"}, {"&nbsp;", " "},
	{"<pre>", `"`}, {"</pre>", `"`}, {"<code>", `"`}, {"</code>", `"`},
}

// runeSpellings pairs some characters with what each of them stands for.
var runeSpellings = [...][2]string{
	{"\u0085\u2028\u2029", "\n"},
	{"\u2800\u3164\u180e", " "}, // blanks that chat programs do not collapse
	{"\u3009\u232a", ":"},       // the angle after a test runner's labels
	{"−–—─━", "-"}, {"│┃", "|"}, {"┌┬┐├┼┤└┴┘", "+"}, {"“”‘’", `"`},
	{"■█▓⬛", "#"}, {"□░⬜·", "."},
}

// respell returns what stands for the size bytes at i.
func respell(text string, i int) (with string, size int) {
	rest := text[i:]
	if rest[0] == '\\' {
		return unescape(rest)
	}
	r, size := utf8.DecodeRuneInString(rest)
	if size == 1 {
		for _, spelling := range asciiSpellings {
			if strings.HasPrefix(rest, spelling[0]) {
				return spelling[1], len(spelling[0])
			}
		}
		return rest[:1], 1
	}
	// Between digits, a dot or an invisible character may join two numbers or part them.
	betweenDigits := i > 0 && isDigit(text[i-1]) && countDigits(rest[size:min(size+1, len(rest))]) > 0
	for _, spelling := range runeSpellings {
		unclear := betweenDigits && spelling[1] == "."
		if strings.Contains(spelling[0], rest[:size]) && !unclear {
			return spelling[1], size
		}
	}
	switch {
	case r >= '！' && r <= '～':
		return string(r - '！' + '!'), size
	case unicode.IsSpace(r):
		return " ", size
	case isInvisible(r) && !betweenDigits:
		return "", size
	}
	return rest[:size], size
}

func isInvisible(r rune) bool {
	const emojiStyle = 0xFE0F
	return r == emojiStyle || unicode.Is(unicode.Cf, r)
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
