package debugging

import (
	"errors"
	"strings"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/language"
	"github.com/pathpad/pathpad/solver"
)

// Where to get the command line.
const (
	InstallCommand = "go install github.com/pathpad/pathpad/app/cmd/pathpad@latest"
	ReleasesURL    = "https://github.com/pathpad/pathpad/releases"
)

// Language is that of the code.
func (x *Tester) Language() language.Language { return x.bench().language }

// Elsewhere is how to test code that the page cannot run. It is zero for code that it can.
type Elsewhere struct {
	Language      language.Language
	File, Command string
}

// Elsewhere is that of the code, for the puzzle on show.
func (x *Tester) Elsewhere() Elsewhere {
	l, p := x.Language(), x.editor.Board.Puzzle
	if l == language.Unknown || l.RunsInPage() {
		return Elsewhere{}
	}
	command := "pathpad stress " + p.ID + " " + l.FileName()
	if x.Small() {
		command += " --small"
	}
	return Elsewhere{Language: l, File: l.FileName(), Command: command}
}

// LineMark is a line of the code to point at, from 1. Its Kind is "error" or "culprit".
type LineMark struct {
	Line int
	Kind string
}

// LineMark is that of the last run, while its code is unchanged.
func (x *Tester) LineMark() LineMark {
	s := x.Status()
	if refusal, ok := errors.AsType[*solver.Error](s.Err); ok {
		return LineMark{refusal.Line, "error"}
	}
	switch {
	case s.Report == nil || s.Outdated:
		return LineMark{}
	case s.Report.Culprit != nil:
		return LineMark{s.Report.Culprit.Line, "culprit"}
	}
	return LineMark{s.Report.Line, "error"}
}

// OfferAsCode offers to test a text that was pasted or dropped on the page, if it
// is a program rather than a board in some language. Taking the offer calls take.
func (x *Tester) OfferAsCode(content string, take func(code string)) []editor.Offer {
	const longestSolution = 100_000
	if len(content) > longestSolution {
		return nil
	}
	hasLoop := strings.Contains(content, "while") || strings.Contains(content, "for ") || strings.Contains(content, "for(")
	if !hasLoop || language.Of(content) == language.Unknown {
		return nil
	}
	label := t("Test it as my code", "내 코드로 검사하기")
	if strings.TrimSpace(x.Code()) != "" {
		label = t("Replace my code with it", "내 코드를 이것으로 바꾸기")
	}
	return []editor.Offer{{ID: "offer-code", Label: label, Take: func(*editor.Editor) error {
		take(content)
		return nil
	}}}
}

// Line is a line of the code, from 1, without its indent.
func (x *Tester) Line(number int) string {
	lines := strings.Split(x.Code(), "\n")
	if number < 1 || number > len(lines) {
		return ""
	}
	return strings.TrimSpace(lines[number-1])
}
