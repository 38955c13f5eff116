// Package language tells which language a solution is in, and has starter code.
package language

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

// RunsInPage reports whether the page's sandbox can run the language.
func (l Language) RunsInPage() bool { return l == Python || l == JavaScript }

// FileName is what to save a solution as, for the command line. Unknown has none.
func (l Language) FileName() string { return l.profile().file }
