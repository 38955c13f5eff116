package scan

import "strings"

// Argument is the number that a list comes with, as written, in each place where it can stand.
type Argument struct {
	// Before and After are given a name, as in "k = 1".
	Before, After string
	// Passed follows a comma, and Below has the next line to itself.
	Passed, Below string
}

// Argument looks for a list's parameter in the text on both sides of it.
func (b Block) Argument() Argument {
	argument := Argument{Before: assignedToK(b.preceding), After: assignedToK(b.following)}
	rest, comma := strings.CutPrefix(strings.TrimLeft(b.following, " \t\n"), ",")
	number := leadingNumber(rest)
	switch {
	case comma:
		argument.Passed = number
	case strings.TrimSpace(opening(rest)) == number:
		argument.Below = number
	}
	return argument
}

func assignedToK(text string) string {
	for text != "" {
		before, cut, after := cutAtAny(text, "=:")
		number := leadingNumber(after)
		if cut != 0 && number != "" && strings.EqualFold(lastWord(strings.TrimSuffix(before, `"`)), "k") {
			return number
		}
		text = after
	}
	return ""
}

func leadingNumber(text string) string {
	number, _, _ := cutAtAny(strings.TrimLeft(text, " \t\n"), " \t\n,;)}")
	if !IsNumber(number) {
		return ""
	}
	return number
}
