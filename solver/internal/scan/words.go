package scan

import (
	"slices"
	"strings"
)

const (
	// maxHeading is how much of a line is searched for words.
	maxHeading = 160
	blanks     = " \t"
)

var (
	inputWords  = strings.Fields("input in stdin 입력")
	outputWords = strings.Fields("output out stdout answer ans expected want got actual result 출력 정답 답 기댓값 기대값 결과 결괏값")
	otherWords  = strings.Fields("sample example ex case test testcase tc no of copy board map grid table my " +
		"예제 예시 예 입출력 테스트 케이스 반례 번 복사 보드 표 내 실행")
	codeWords = strings.Fields("def return while elif function func fun fn import include")
)

// isLetter takes every byte beyond ASCII for a part of a letter.
func isLetter(c byte) bool { return (c|0x20)-'a' < 26 || c == '_' || c >= 0x80 }

func isWordByte(c byte) bool { return isLetter(c) || isDigit(c) }

func oneOf(c byte, set string) bool { return strings.IndexByte(set, c) >= 0 }

// madeOf reports whether a text holds nothing but characters of a set.
func madeOf(text, set string) bool { return strings.TrimLeft(text, set) == "" }

func hasAny(text string, is func(byte) bool) bool {
	for i := range len(text) {
		if is(text[i]) {
			return true
		}
	}
	return false
}

func startsWithAny(text string, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(text, prefix) })
}

func containsAny(text string, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
}

// cutAtAny cuts a text at the first of some characters. The cut is 0 if there is none.
func cutAtAny(text, cuts string) (before string, cut byte, after string) {
	n := strings.IndexAny(text, cuts)
	if n < 0 {
		return text, 0, ""
	}
	return text[:n], text[n], text[n+1:]
}

// opening returns the start of a text's first line.
func opening(text string) string {
	line, _, _ := strings.Cut(text[:min(len(text), maxHeading)], "\n")
	return line
}

func lastLine(text string) string { return text[strings.LastIndexByte(text, '\n')+1:] }

// words returns the runs of letters in a text, in lower case.
func words(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return r < 0x80 && !isLetter(byte(r)) })
}

// listed reports whether a word is in a list. A Korean word may have an ending.
func listed(list []string, word string) bool {
	return slices.ContainsFunc(list, func(entry string) bool {
		korean := entry[0] >= 0x80
		return entry == word || korean && strings.HasPrefix(word, entry)
	})
}

// heading recognises a line of nothing but heading words and their numbers,
// and gives the role of the rows below it.
func heading(text string) (role Role, ok bool) {
	if len(text) > maxHeading || pairAt(text) >= 0 {
		return Unnamed, false
	}
	for _, word := range words(text) {
		switch {
		case listed(inputWords, word):
			role = Board
		case listed(outputWords, word):
			role = Output
		case !listed(otherWords, word):
			return Unnamed, false
		}
		ok = true
	}
	return role, ok
}

// pairAt returns where two numbers first stand side by side, or -1.
func pairAt(text string) int {
	for i := 0; i < len(text); i++ {
		n := countDigits(text[i:])
		if n == 0 {
			continue
		}
		endsName := i > 0 && isLetter(text[i-1])
		after := strings.TrimLeft(text[i+n:], " \t,;")
		if !endsName && countDigits(after) > 0 {
			return i
		}
		i += n
	}
	return -1
}

// isCall reports whether a line's numbers come after a name and a bracket.
func isCall(line string) bool {
	n := strings.IndexAny(line, "([{")
	if n < 0 {
		return false
	}
	return hasAny(line[:n], isLetter) && pairAt(line[:n]) < 0 && hasAny(line[n:], isCloser)
}

// leaderOf returns the mark of a comment or quotation that begins a line.
func leaderOf(line string) string {
	line = strings.TrimLeft(line, blanks)
	if strings.HasPrefix(line, "/*") {
		return strings.TrimSuffix(line, strings.TrimLeft(line[1:], "*"))
	}
	rest := strings.TrimLeft(line, line[:min(len(line), 1)])
	leader := strings.TrimSuffix(line, rest)
	spaced := rest == "" || oneOf(rest[0], blanks)
	switch {
	case startsWithAny(leader, "//", ">", "%"):
	case spaced && (leader == "--" || startsWithAny(leader, "*", "#")):
	case startsWithAny(leader, "#") && strings.ContainsAny(rest, " ,\t[{(") && !isSheetError(line):
	default: // a negative number, a drawing, a caption such as #1, or #N/A
		return ""
	}
	return leader
}

// withoutRemark drops a remark that stands behind some numbers.
func withoutRemark(text string) string {
	for _, mark := range [...]string{"//", "/*", " #", "\t# ", "<-", "->", "=>", "←", "→", " ("} {
		before, after, found := strings.Cut(text, mark)
		if found && hasAny(before, isDigit) && isRemark(mark, after) {
			text = before
		}
	}
	return text
}

func isRemark(mark, text string) bool {
	switch mark {
	case " #", "\t# ": // a lone # or a #REF! is a damaged cell
		return hasAny(text, isLetter) && !isSheetError("#"+text)
	case " (":
		return hasAny(text, isLetter) && strings.HasSuffix(strings.TrimRight(text, blanks), ")")
	}
	return true
}

// labelOf returns a label such as "Case 1:", "board =" or "입력" that begins a line.
func labelOf(line string) string {
	label := opening(line)
	pair := pairAt(label)
	if pair >= 0 {
		label = label[:pair]
	}
	label, rest := label[:strings.LastIndexAny(label, ":=")+1], label
	if hasAny(label, isLetter) {
		return label
	}
	role, _ := heading(rest)
	if pair > 0 && role != Unnamed && strings.HasSuffix(rest, " ") {
		return rest
	}
	return ""
}

func lastWord(text string) string {
	text = strings.TrimRight(text, blanks)
	n := len(text)
	for n > 0 && isWordByte(text[n-1]) {
		n--
	}
	return text[n:]
}

// isStatement reports whether a line begins as only a program's does.
func isStatement(line string) bool {
	line = strings.TrimLeft(opening(line), " \t#")
	first, _, _ := strings.Cut(line, " ")
	first, _, _ = strings.Cut(first, "(")
	loop := strings.HasPrefix(line, "for") && strings.ContainsAny(line, "(:{")
	return loop || slices.Contains(codeWords, first)
}

// isSheetError reports whether a text begins as #REF! or #N/A does.
func isSheetError(text string) bool {
	name, hashed := strings.CutPrefix(text, "#")
	rest := strings.TrimLeft(name, "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
	return hashed && rest != name && startsWithAny(rest, "!", "/", "?")
}
