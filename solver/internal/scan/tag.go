package scan

import (
	"cmp"
	"strings"
)

// Tag is a comment such as "# pathpad ID:", which Pathpad writes above a grid
// to name its puzzle, with the assignments between the two.
type Tag struct {
	Line   int
	Puzzle string
	// Settings maps a name, less any number at its end, to the values that it is given.
	Settings map[string]*Row
	text     string // behind the colon
}

// Words returns the rest of the tag's line, less what a spreadsheet has done to it.
func (tag *Tag) Words() string {
	words := strings.Trim(strings.ReplaceAll(tag.text, `"`, ""), " \t,;")
	return sheetCommas.Replace(words)
}

// sheetCommas mends a list such as moves=E,S that a sheet has cut into cells.
var sheetCommas = strings.NewReplacer(";", ",", "\t", ",")

// takeTag reports whether a line is a tag, and keeps it for the block to come.
func (s *scanner) takeTag(line string) bool {
	tag := parseTag(line, s.line)
	if tag != nil {
		s.closeBlock()
		s.tag, s.above, s.Tag = tag, "", cmp.Or(s.Tag, tag)
	}
	return tag != nil
}

const maxSettings = 32

// parseTag returns nil unless a line is a tag.
func parseTag(text string, line int) *Tag {
	rest, ours := strings.CutPrefix(strings.TrimLeft(text, " \t\"#/>"), "pathpad ")
	if !ours {
		return nil
	}
	id, rest, colon := strings.Cut(rest, ":")
	isID := id != "" && !hasAny(id, func(c byte) bool { return !isWordByte(c) && c != '-' })
	holdsBoard := strings.ContainsAny(rest, "[{\v") || strings.Contains(rest, "#v")
	if !colon || !isID || holdsBoard {
		return nil
	}
	tag := &Tag{Line: line, Puzzle: id, Settings: map[string]*Row{}, text: rest}
	tag.collect(rest, line)
	return tag
}

// collect records a line's assignments, and reports whether it has any.
func (tag *Tag) collect(text string, line int) bool {
	sides := strings.SplitN(withoutRemark(text), "=", maxSettings)
	for i := 1; i < len(sides) && len(tag.Settings) < maxSettings; i++ {
		name := strings.TrimRight(lastWord(sides[i-1]), digits)
		value := strings.TrimRight(sides[i], blanks)
		if i+1 < len(sides) {
			value = strings.TrimSuffix(value, lastWord(value)) // the next name
		}
		tag.Settings[name] = (&Row{Line: line}).With(strings.FieldsFunc(value, isPunctuation))
	}
	return len(sides) > 1
}

func isPunctuation(r rune) bool { return strings.ContainsRune(" \t,;:\"()[]{}", r) }
