package debugging

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/pathpad/pathpad/solver"
)

// asFirstCase gives an output the label of the first case, if it has that of a
// later one: the board may have been any case of the visitor's input.
func asFirstCase(typed string, p *solver.Puzzle) string {
	n := firstNumber(typed)
	if rest, isLabelled := strings.CutPrefix(typed, p.InCase("", n)); isLabelled && n > 0 {
		return p.InCase("", 1) + rest
	}
	return typed
}

// firstNumber is 0 where a text has none.
func firstNumber(text string) int {
	numbers := strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsDigit(r) })
	if len(numbers) == 0 {
		return 0
	}
	n, _ := strconv.Atoi(numbers[0])
	return n
}

// asJudgeWrites mends an output whose only fault is its format, such as 3800.0,
// a missing space or a missing label. Any other it leaves as it is.
func asJudgeWrites(typed string, p *solver.Puzzle, right string) string {
	if label := p.InCase("", 1); label != "" {
		if number, ok := asNumber(afterLabel(typed)); ok {
			return label + number
		}
		return typed
	}
	if number, ok := asNumber(typed); ok {
		return number
	}
	// A judge that answers in words has few of them, and its examples show each.
	answers := []string{right}
	for _, example := range p.Examples {
		answer, _ := solver.Answer(example.Board()) // examples are valid
		answers = append(answers, answer)
	}
	for _, answer := range answers {
		if _, isNumber := asNumber(answer); !isNumber && lettersOf(answer) == lettersOf(typed) {
			return answer
		}
	}
	return typed
}

// afterLabel is the last word of an output, however its label is written.
func afterLabel(typed string) string { return typed[strings.LastIndexAny(typed, ": ")+1:] }

func asNumber(typed string) (number string, ok bool) {
	bare := strings.Trim(typed, "\"'`[](); ")
	if isGrouped(bare) {
		bare = strings.ReplaceAll(bare, ",", "")
	}
	if whole, fraction, cut := strings.Cut(bare, "."); cut && strings.Trim(fraction, "0") == "" {
		bare = whole
	}
	// A BigInt is printed with an n.
	n, err := strconv.ParseInt(strings.TrimSuffix(bare, "n"), 10, 64)
	return strconv.FormatInt(n, 10), err == nil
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
