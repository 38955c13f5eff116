package corpus

import (
	"fmt"
	"slices"
	"strings"
)

// A sheet is one right program, with every mistake as a marked edit. The marks are:
//
//	#for IDS               the first line: the problems that it solves
//	#if TAGS, #else, #end  a block that is there only under the tags
//	CODE  #+ TAGS          a line that is there only under the tags
//	CODE  #- TAGS          a line that is left out under the tags
//	CODE  #= TAGS          a line that replaces the one above; the last that fits wins
//	#@ CODE                a note on the line above, which only the oracle runs; see notes.py
//
// A tag is the ID of a problem or of a mistake. Of tags with spaces between them any may
// hold, of a&b both must, and !a holds where a does not.
type sheet struct {
	name     string
	problems []string
	lines    []string
}

const noteMark = "#@ "

// line is a line of one program, and source is its index in the sheet.
type line struct {
	text   string
	source int
}

func (l line) isNote() bool { return strings.HasPrefix(strings.TrimSpace(l.text), noteMark) }

func readSheet(name, text string) (sheet, error) {
	lines := strings.Split(strings.TrimSpace(strings.ReplaceAll(text, "\r", "")), "\n")
	problems, isHeaded := strings.CutPrefix(lines[0], "#for ")
	if !isHeaded {
		return sheet{}, fmt.Errorf("%s does not begin with #for", name)
	}
	return sheet{name: name, problems: strings.Fields(problems), lines: lines[1:]}, nil
}

// holds reports whether some tags are true of the facts.
func holds(tags string, facts []string) bool {
	fails := func(term string) bool {
		tag, negated := strings.CutPrefix(term, "!")
		return slices.Contains(facts, tag) == negated
	}
	for choice := range strings.FieldsSeq(tags) {
		if !slices.ContainsFunc(strings.Split(choice, "&"), fails) {
			return true
		}
	}
	return false
}

// cutMark splits a line into its code, the sign of its mark, and that mark's tags.
func cutMark(text string) (code, sign, tags string) {
	for _, sign := range []string{"+", "-", "="} {
		if code, tags, found := strings.Cut(text, "  #"+sign+" "); found {
			return code, sign, tags
		}
	}
	return text, "", ""
}

// choose returns the lines that are there under some facts, notes among them.
func (s sheet) choose(facts ...string) (chosen []line) {
	var blocks []bool
	aboveIsThere := false
	for i, text := range s.lines {
		code, sign, tags := cutMark(text)
		l := line{text: code, source: i}
		switch {
		case strings.HasPrefix(text, "#if "):
			blocks = append(blocks, holds(text[len("#if "):], facts))
		case text == "#else":
			blocks[len(blocks)-1] = !blocks[len(blocks)-1]
		case text == "#end":
			blocks = blocks[:len(blocks)-1]
		case slices.Contains(blocks, false):
		case sign == "=":
			if aboveIsThere && holds(tags, facts) {
				chosen[len(chosen)-1] = l
			}
		default:
			aboveIsThere = sign == "" || holds(tags, facts) == (sign == "+")
			if aboveIsThere {
				chosen = append(chosen, l)
			}
		}
	}
	return chosen
}

// shown returns the lines that a learner would have written.
func shown(lines []line) []line {
	return slices.DeleteFunc(slices.Clone(lines), line.isNote)
}

func join(lines []line) string {
	var code strings.Builder
	for _, l := range lines {
		code.WriteString(l.text + "\n")
	}
	return code.String()
}
