package scan

import (
	"iter"
	"slices"
	"strings"
)

// maxHeading is how much of a line is searched for words.
const maxHeading = 160

var (
	inputWords  = strings.Fields("input in stdin 입력")
	outputWords = strings.Fields("output out stdout answer ans expected want got actual result 출력 정답 답 기댓값 기대값 결과 결괏값")
	otherWords  = strings.Fields("sample example ex case test testcase tc no of copy board map grid table my " +
		"예제 예시 예 입출력 테스트 케이스 반례 번 복사 보드 표 내 실행")
	codeWords  = strings.Fields("def return while elif function func fun fn import include")
	indexWords = strings.Fields("# row r no index idx id 행 번호")
	// What spreadsheets and people leave where a number should be.
	placeholders = strings.Fields("nan na n/a null none nil inf -inf infinity ∞ ? ?? - _ * . # … ⋮")
)

func isWordByte(c byte) bool { return isLetter(c) || isDigit(c) }

func oneOf(c byte, set string) bool { return strings.IndexByte(set, c) >= 0 }

func hasAny(text string, is func(byte) bool) bool {
	for i := range len(text) {
		if is(text[i]) {
			return true
		}
	}
	return false
}

// words yields the runs of letters in a text, in lower case.
func words(text string) iter.Seq[string] {
	return strings.FieldsFuncSeq(strings.ToLower(text), func(r rune) bool { return r < 0x80 && !isLetter(byte(r)) })
}

// listed reports whether a word is in a list. A Korean word may have an ending.
func listed(list []string, word string) bool {
	return slices.ContainsFunc(list, func(w string) bool {
		return w == word || w[0] >= 0x80 && strings.HasPrefix(word, w)
	})
}

type role int

const (
	notHeading role = iota
	otherHeading
	inputHeading
	outputHeading
)

// headingRole recognises a line of nothing but heading words and their numbers.
func headingRole(text string) (found role) {
	if len(text) > maxHeading {
		return notHeading
	}
	for word := range words(text) {
		switch {
		case listed(inputWords, word):
			found = inputHeading
		case listed(outputWords, word):
			found = outputHeading
		case listed(otherWords, word):
			found = max(found, otherHeading)
		default:
			return notHeading
		}
	}
	if pairAt(text) >= 0 {
		return notHeading
	}
	return found
}

// pairAt returns where two numbers first stand side by side, or -1.
func pairAt(text string) int {
	for i := 0; i < len(text); i++ {
		n := countDigits(text[i:])
		if n > 0 && (i == 0 || !isLetter(text[i-1])) {
			rest := strings.TrimLeft(text[i+n:], " \t,;")
			if rest != "" && isDigit(rest[0]) {
				return i
			}
		}
		i += n
	}
	return -1
}

// isCode reports whether a line begins as only a statement does.
func isCode(line string) bool {
	line = strings.TrimLeft(line[:min(len(line), maxHeading)], " \t#")
	first, _, _ := strings.Cut(line, " ")
	first, _, _ = strings.Cut(first, "(")
	return slices.Contains(codeWords, first) || strings.HasPrefix(line, "for") && strings.ContainsAny(line, "(:{")
}

// isCall reports whether a line's numbers come after a name and a bracket.
func isCall(line string) bool {
	n := strings.IndexAny(line, "([{")
	return n > 0 && hasAny(line[:n], isLetter) && pairAt(line[:n]) < 0 && hasAny(line[n:], isCloser)
}

// headsIndex reports whether a table's header gives its first column to row numbers.
func headsIndex(header string) bool {
	header = strings.TrimPrefix(header[:min(len(header), maxHeading)], "|")
	n := strings.IndexAny(header, ",;|\t")
	if n < 0 || !hasAny(header[n:], isWordByte) || !strings.ContainsAny(header[n+1:], header[n:n+1]) {
		return false
	}
	corner := strings.ToLower(strings.Trim(header[:n], ` ".`))
	return corner == "" || slices.Contains(indexWords, corner)
}

// nearlyCell reports whether a token that is no number may be a damaged one,
// or a damaged row of packed cells.
func nearlyCell(token string) bool {
	digits := countDigits(token)
	switch rest := token[digits:]; {
	case digits > 0 && (rest == "." || rest == ")" || rest == ":"), token[0] == '#' && numeric(token[1:]):
		return false // the number of an example
	case digits > 0 && rest != "" && rest[0]|0x20 == 'x' && numeric(rest[1:]) && strings.Trim(token, "01xX") != "":
		return false // a size such as 4x4
	case digits > 0:
		return rest == "" || rest[0] < 0x80 || digits > 2 || digits > 1 && token[0] == '0'
	case len(token) < 10 && slices.Contains(placeholders, strings.ToLower(token)),
		token[0] == '#' && strings.ContainsAny(token, "!/?"):
		return true
	}
	cells := 0
	for i := range len(token) {
		if c := token[i]; isDigit(c) || c == '.' || c == '#' {
			cells++
		}
	}
	return 2*cells >= len(token) && (len(token) > 2 || !isDigit(token[len(token)-1])) && !strings.ContainsAny(token, "[(<")
}

// isSheetError reports whether the text after a # goes on as #REF! or #N/A does.
func isSheetError(text string) bool {
	rest := strings.TrimLeft(text, "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
	return rest != "" && len(rest) < len(text) && oneOf(rest[0], "!/?")
}

// namedColumns counts the names in a table's header, up to the last one.
func namedColumns(header string) int {
	header = strings.Trim(header, " \t,;|")
	if delimiter := delimiterOf(header); delimiter != ' ' && leaderOf(header) == "" && !strings.ContainsAny(header, "=([{") {
		return strings.Count(header, string(delimiter)) + 1
	}
	return 0
}

// remarkAt returns where a remark begins behind a row, or the text's length.
func remarkAt(text string) int {
	end := len(text)
	if !hasAny(text, isDigit) {
		return end
	}
	for _, mark := range [...]string{"//", "/*", " #", "\t# ", "<-", "->", "=>", "←", "→", " ("} {
		n := strings.Index(text[:end], mark)
		if n <= 0 || !hasAny(text[:n], isDigit) {
			continue
		}
		switch rest := text[n+len(mark):]; mark {
		case " #", "\t# ":
			// A lone # or a spreadsheet's #REF! is a damaged cell.
			if !hasAny(rest, isLetter) || isSheetError(rest) {
				continue
			}
		case " (":
			if !hasAny(rest, isLetter) || !strings.HasSuffix(strings.TrimRight(rest, blanks), ")") {
				continue
			}
		}
		end = n
	}
	return end
}

// labelLength returns the length of a label such as "Case 1:", "board =" or
// "입력" that begins a line, or 0.
func labelLength(text string) int {
	text = text[:min(len(text), maxHeading)]
	pair := pairAt(text)
	if pair >= 0 {
		text = text[:pair]
	}
	if n := strings.LastIndexAny(text, ":="); n >= 0 && hasAny(text[:n], isLetter) {
		return n + 1
	}
	if pair > 0 && strings.HasSuffix(text, " ") && headingRole(text) >= inputHeading {
		return pair
	}
	return 0
}
