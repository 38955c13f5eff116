package scan

import "strings"

// Tag is a comment such as "# pathpad ID:", which Pathpad writes above a grid
// to name its puzzle, with the assignments between the two.
type Tag struct {
	Line   int
	Puzzle string
	// Settings maps a name, less any number at its end, to the values that it is given.
	Settings map[string]Row
}

const maxSettings = 32

// parseTag returns nil unless a line is a tag, with no link or board behind it.
func parseTag(text string, line int) *Tag {
	match := tagLine.regexp().FindStringSubmatch(text)
	if match == nil || strings.Contains(text, "#v") {
		return nil
	}
	tag := &Tag{Line: line, Puzzle: match[1], Settings: map[string]Row{}}
	tag.collect(match[2], line)
	return tag
}

// collect records a line's assignments, and reports whether it has any.
func (tag *Tag) collect(text string, line int) bool {
	isPunctuation := func(r rune) bool { return strings.ContainsRune(" \t,;:\"()[]{}", r) }
	for _, sides := range assignment.regexp().FindAllStringSubmatch(withoutRemark(text), maxSettings-len(tag.Settings)) {
		tag.Settings[sides[1]] = Row{Line: line}.With(strings.FieldsFunc(sides[2], isPunctuation))
	}
	return strings.Contains(text, "=")
}
