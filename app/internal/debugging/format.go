package debugging

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/pathpad/pathpad/solver"
)

// asJudgeWrites mends an output whose only fault is its format, such as 3800.0
// or a missing space. Any other it leaves as it is.
func asJudgeWrites(typed string, p *solver.Puzzle, right string) string {
	if _, err := strconv.ParseInt(right, 10, 64); err == nil {
		return asNumber(typed)
	}
	// A judge that answers in words has few of them, and its examples show each.
	answers := []string{right}
	for _, example := range p.Examples {
		answer, _ := solver.Answer(example.Board()) // examples are valid
		answers = append(answers, answer)
	}
	for _, answer := range answers {
		if lettersOf(answer) == lettersOf(typed) {
			return answer
		}
	}
	return typed
}

func asNumber(typed string) string {
	bare := strings.Trim(typed, "\"'`[](); ")
	if isGrouped(bare) {
		bare = strings.ReplaceAll(bare, ",", "")
	}
	if whole, fraction, cut := strings.Cut(bare, "."); cut && strings.Trim(fraction, "0") == "" {
		bare = whole
	}
	// A BigInt is printed with an n.
	n, err := strconv.ParseInt(strings.TrimSuffix(bare, "n"), 10, 64)
	if err != nil {
		return typed
	}
	return strconv.FormatInt(n, 10)
}

// isGrouped reports whether every comma has three digits after it.
func isGrouped(number string) bool {
	whole, _, _ := strings.Cut(number, ".")
	for _, group := range strings.Split(whole, ",")[1:] {
		if len(group) != 3 {
			return false
		}
	}
	return true
}

func lettersOf(words string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, words)
}
