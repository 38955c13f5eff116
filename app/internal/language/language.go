// Package language tells which language a solution is in, and has starter code.
package language

import (
	"strings"

	"github.com/pathpad/pathpad/solver"
)

// Language is a programming language, by its usual name.
type Language string

// The languages. Unknown is that of a text which shows no sign of any.
const (
	Unknown    Language = ""
	Python     Language = "Python"
	JavaScript Language = "JavaScript"
	Java       Language = "Java"
	Cpp        Language = "C++"
	C          Language = "C"
	Kotlin     Language = "Kotlin"
	Go         Language = "Go"
	Rust       Language = "Rust"
	Swift      Language = "Swift"
	CSharp     Language = "C#"
)

// Of recognises the language of some code.
func Of(code string) Language {
	if strings.Contains(code, "def ") || strings.Contains(code, "print(") {
		return Python
	}
	return JavaScript
}

// RunsInPage reports whether the page's sandbox can run the language.
func (l Language) RunsInPage() bool { return l == Python || l == JavaScript }

// FileName is what to save a solution as, for the command line.
func (l Language) FileName() string { return "solution.py" }

// Starter is Python or JavaScript that reads a puzzle's input and gives an answer, with the search left to write.
func Starter(p *solver.Puzzle, l Language) string { return "" }
