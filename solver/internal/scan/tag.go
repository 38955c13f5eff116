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

// parseTag returns nil unless a line is a tag, with no link or board behind it.
func parseTag(text string, line int) *Tag {
	match := tagLine.regexp().FindStringSubmatch(text)
	if match == nil || strings.Contains(text, "#v") {
		return nil
	}
	tag := &Tag{Line: line, Puzzle: match[1], Settings: map[string]Assignment{}}
	tag.collect(match[2], line)
	return tag
}

// collect records a line's assignments, and reports whether it has any.
func (tag *Tag) collect(text string, line int) bool {
	sides := strings.SplitN(withoutRemark(text), "=", maxSettings)
	for i := 1; i < len(sides) && len(tag.Settings) < maxSettings; i++ {
		name := strings.TrimRight(lastWord(sides[i-1]), "0123456789")
		value := strings.TrimRight(sides[i], blanks)
		if i+1 < len(sides) {
			value = strings.TrimSuffix(value, lastWord(value)) // the next name
		}
		tag.Settings[name] = Assignment{line, wholeNumbers(value)}
	}
	return len(sides) > 1
}

func wholeNumbers(text string) (numbers []int) {
	isPunctuation := func(r rune) bool { return strings.ContainsRune(" \t,;:\"()[]{}", r) }
	for field := range strings.FieldsFuncSeq(text, isPunctuation) {
		n := Whole(field)
		if n < 0 || len(numbers) == maxSettings {
			return nil
		}
		numbers = append(numbers, n)
	}
	return numbers
}
