package main

import (
	"strconv"
	"strings"
	"unicode"
)

// report is a text for people, in sections.
type report struct{ strings.Builder }

func (r *report) line(line string) { r.WriteString(line + "\n") }

// section adds a title and its indented body, unless that is empty.
func (r *report) section(title, body string) {
	if strings.TrimSpace(body) == "" {
		return
	}
	r.line("\n" + title)
	for line := range strings.Lines(body) {
		r.line("  " + strings.TrimRight(line, "\r\n"))
	}
}

// clipped cuts text to so many lines and columns, and defuses anything in it
// that would steer a terminal.
func clipped(text string, lines, columns int) string {
	var out strings.Builder
	for line := range strings.Lines(text) {
		lines--
		if lines < 0 {
			return out.String() + "...\n"
		}
		for i, c := range []rune(line) {
			if i == columns {
				out.WriteString("...\n")
				break
			}
			if needsEscape(c) {
				out.WriteString(strings.Trim(strconv.QuoteRuneToASCII(c), "'"))
			} else {
				out.WriteRune(c)
			}
		}
	}
	return out.String()
}

func needsEscape(c rune) bool {
	const byteOrderMark = '\uFEFF'
	isLayout := c == '\n' || c == '\t'
	return unicode.IsControl(c) && !isLayout || c == byteOrderMark
}
