package scan

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// softBreak stands for an escaped line break: it ends a row but not a line.
const softBreak = '\v'

// spellings pairs some texts with what stands for them, in the order of replacing.
var spellings = [][2]string{
	{"\r\n", "\n"}, {"\r", "\n"}, {"\f", "\n"}, {"\v", " "}, {"\x1a", " "},
	{"<br>", "\v"}, {"<br/>", "\v"}, {"<br />", "\v"}, {"&nbsp;", " "},
	{"<pre>", `"`}, {"</pre>", `"`}, {"<code>", `"`}, {"</code>", `"`},
	// Escapes, also where they were escaped once or twice again.
	{`\\`, `\`}, {`\\`, `\`}, {`\r\n`, "\v"}, {`\r`, "\v"}, {`\n`, "\v"}, {`\t`, "\t"},
	{`\"`, `"`}, {`\'`, `'`}, {"\\\n", "\n"}, {`\[`, "["}, {`\]`, "]"}, {`\#`, "#"},
}

// runeSpellings pairs some characters with what stands for each of them.
var runeSpellings = [][2]string{
	{"\u0085\u2028\u2029", "\n"},
	{"\u2800\u3164\u180e", " "}, // blanks that chat programs do not collapse
	{"\u3009\u232a", ":"},       // the angle after a test runner's labels
	{"−–—─━", "-"}, {"│┃", "|"}, {"┌┬┐├┼┤└┴┘", "+"}, {"“”‘’", `"`},
	{"■█▓⬛", "#"}, {"□░⬜·", "."},
}

// normalize leaves one spelling of line breaks, spaces, digits and punctuation.
// Lines keep their numbers, and a text that needs no change is not copied.
func normalize(text string) string {
	var occurs [256]bool
	for i := range len(text) {
		occurs[text[i]] = true
	}
	for _, spelling := range spellings {
		if occurs[spelling[0][0]] {
			text = strings.ReplaceAll(text, spelling[0], spelling[1])
		}
	}
	if !slices.Contains(occurs[utf8.RuneSelf:], true) {
		return text
	}
	out := make([]byte, 0, len(text))
	for i := 0; i < len(text); {
		if text[i] < utf8.RuneSelf {
			out = append(out, text[i])
			i++
			continue
		}
		r, size := utf8.DecodeRuneInString(text[i:])
		betweenDigits := i > 0 && isDigit(text[i-1]) && i+size < len(text) && isDigit(text[i+size])
		out = append(out, respell(r, text[i:i+size], betweenDigits)...)
		i += size
	}
	return string(out)
}

// respell returns what stands for a character. Between digits, a dot or an
// invisible character may join two numbers or part them, so it stays as damage.
func respell(r rune, written string, betweenDigits bool) string {
	const emojiStyle = 0xFE0F
	for _, spelling := range runeSpellings {
		unclear := betweenDigits && spelling[1] == "."
		if strings.ContainsRune(spelling[0], r) && !unclear {
			return spelling[1]
		}
	}
	invisible := r == emojiStyle || unicode.Is(unicode.Cf, r)
	switch {
	case r >= '！' && r <= '～':
		return string(r - '！' + '!')
	case unicode.IsSpace(r):
		return " "
	case invisible && !betweenDigits:
		return ""
	}
	return written
}
