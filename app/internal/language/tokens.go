package language

import (
	"bytes"
	"slices"
	"strings"
)

// mostSpelled bounds the work on each keystroke. Code shows its language long before.
const mostSpelled = 16 << 10

const fence = "```"

// spell writes code as its tokens, with a space around each. A line break is a
// token, a string is an empty one, and a comment is none. It knows no language,
// so it takes the comments and strings of all ten, wherever they start.
func spell(code string) string {
	spelled := []byte{' '}
	for code != "" && len(spelled) < mostSpelled {
		var token string
		token, code = nextToken(code)
		isBlankLine := token == "\n" && bytes.HasSuffix(spelled, []byte("\n "))
		if token != "" && !isBlankLine {
			spelled = append(append(spelled, token...), ' ')
		}
	}
	return string(spelled)
}

func nextToken(code string) (token, rest string) {
	starts := func(prefix string) bool { return strings.HasPrefix(code, prefix) }
	switch first := code[0]; {
	case isWordByte(first):
		return nextWord(code)
	case first == '\n':
		return "\n", code[1:]
	case first <= ' ' || first > '~':
		return "", code[1:]
	case starts(fence):
		return fence, code[len(fence):]
	case starts("/*"):
		return "", after(code[2:], "*/")
	case starts("//"), first == '#' && !isDirective(code):
		return "", fromLineEnd(code)
	case starts(`"""`), starts("'''"):
		return `""`, after(code[3:], code[:3])
	case first == '`':
		return `""`, after(code[1:], "`")
	case first == '"', first == '\'':
		return `""`, afterString(code)
	}
	return code[:1], code[1:]
}

const wordBytes = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_"

func isWordByte(b byte) bool { return strings.IndexByte(wordBytes, b) >= 0 }

// declaring are keywords in one language, and likely names in another.
var declaring = []string{"def", "fn", "fun", "func", "function", "val"}

func nextWord(code string) (word, rest string) {
	rest = strings.TrimLeft(code, wordBytes)
	word = code[:len(code)-len(rest)]
	if !slices.Contains(declaring, word) {
		return word, rest
	}
	next := strings.TrimLeft(rest, " ")
	isVariable := next != "" && strings.IndexByte("=.[,)+-", next[0]) >= 0
	if isVariable {
		return "variable", rest
	}
	return word, rest
}

// isDirective tells a # that is code from one that starts a comment in Python.
func isDirective(code string) bool {
	header, isInclude := strings.CutPrefix(strings.TrimLeft(code[1:], " "), "include")
	if isInclude {
		header = strings.TrimLeft(header, " ")
		return strings.HasPrefix(header, "<") || strings.HasPrefix(header, `"`)
	}
	return strings.HasPrefix(code, "#!/")
}

func after(code, end string) string {
	_, rest, _ := strings.Cut(code, end)
	return rest
}

func fromLineEnd(code string) string {
	end := strings.IndexByte(code, '\n')
	if end < 0 {
		return ""
	}
	return code[end:]
}

// afterString skips a string, which its line's end closes if no quote does.
func afterString(code string) string {
	for i := 1; i < len(code); i++ {
		switch code[i] {
		case '\\':
			i++
		case '\n':
			return code[i:]
		case code[0]:
			return code[i+1:]
		}
	}
	return ""
}
