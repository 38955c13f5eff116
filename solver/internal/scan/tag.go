package scan

import "strings"

// Tag is a comment such as "# pathpad ID:", which Pathpad writes above a grid
// to name its puzzle, with the assignments between the two.
type Tag struct {
	Line   int
	Puzzle string
	// Settings maps a name, less any number at its end, to what it is given.
	Settings map[string]Assignment
}

// Assignment is the right side of "name = …".
type Assignment struct {
	Line int
	// Numbers is nil unless there are only whole numbers.
	Numbers []int
}

const maxSettings = 32

func (s *scanner) readTag(line string) bool {
	rest, ok := strings.CutPrefix(strings.TrimLeft(line, " \t\"#/>"), "pathpad ")
	id, rest, colon := strings.Cut(rest, ":")
	if !ok || !colon || id == "" || hasAny(id, func(c byte) bool { return !isWordByte(c) && c != '-' }) ||
		strings.ContainsAny(rest, "[{\v") {
		return false
	}
	s.closeBlock()
	s.tag, s.heading = &Tag{Line: s.line, Puzzle: id}, ""
	s.tag.collect(rest, s.line)
	return true
}

// collect records a line's assignments, and reports whether it has any.
func (tag *Tag) collect(text string, line int) bool {
	text = text[:remarkAt(text)]
	left, rest, found := strings.Cut(text, "=")
	for more := found; more && len(tag.Settings) < maxSettings; {
		name := lastWord(left)
		left, rest, more = strings.Cut(rest, "=")
		right := left
		if more {
			right = strings.TrimSuffix(strings.TrimRight(left, blanks), lastWord(left))
		}
		if tag.Settings == nil {
			tag.Settings = map[string]Assignment{}
		}
		tag.Settings[strings.TrimRight(name, "0123456789")] = Assignment{line, wholeNumbers(right)}
	}
	return found
}

func lastWord(text string) string {
	text = strings.TrimRight(text, blanks)
	n := len(text)
	for n > 0 && isWordByte(text[n-1]) {
		n--
	}
	return text[n:]
}

func wholeNumbers(text string) (numbers []int) {
	for field := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(" \t,;:\"()[]{}", r) }) {
		n, ok := whole(field)
		if !ok || len(numbers) == maxSettings {
			return nil
		}
		numbers = append(numbers, n)
	}
	return numbers
}
