//go:build !js

package corpus

import (
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/pathpad/pathpad/app/internal/hunt"
	"github.com/pathpad/pathpad/app/internal/python"
	"github.com/pathpad/pathpad/solver"
)

//go:embed notes.py
var notesPy string

//go:embed notes.js
var notesJS string

// returnInJS finds what a line of JavaScript returns.
var returnInJS = regexp.MustCompile(`\breturn (.+);$`)

// note is one record of notes.py.
type note struct {
	Kind string
	Line int
	solver.Cell
	Lane  lane
	Cost  int
	Value string
}

func (n note) isWrite() bool { return n.Kind == "start" || slices.Contains(kindsOfMove, n.Kind) }

// withNotes returns the oracle's copy of a program. For each of its lines, from 1,
// numbers has the program's own line, or 0.
func (p Program) withNotes() (code string, numbers []int) {
	var text strings.Builder
	preamble := notesPy
	if p.isJavaScript() {
		preamble = notesJS
	}
	text.WriteString(preamble)
	numbers = slices.Repeat([]int{0}, 1+strings.Count(preamble, "\n"))
	number := 0
	for _, l := range p.lines {
		call := fmt.Sprintf("Note(%d).", len(numbers))
		code := l.text
		switch {
		case l.isNote():
			code = strings.NewReplacer(noteMark, "", "note.", call).Replace(code)
		case p.isJavaScript():
			code = strings.ReplaceAll(code, "console.log(", call+"print(")
			code = returnInJS.ReplaceAllString(code, "return "+call+"returned($1);")
		}
		text.WriteString(code + "\n")
		if !l.isNote() {
			number++
		}
		numbers = append(numbers, number)
	}
	return text.String(), numbers
}

// takeNotes runs the oracle's copy on the input that a hunt found.
func (e *Examiner) takeNotes(ctx context.Context, p Program, report hunt.Report) ([]note, error) {
	code, numbers := p.withNotes()
	job := python.Job{Code: code, Input: report.Input, Call: hunt.CallOf(p.Problem), Limit: patience}
	outcome, err := e.do(ctx, p, job)
	if err != nil {
		return nil, err
	}
	if outcome.Kind != "ok" || strings.TrimSpace(outcome.Output) != report.Got {
		return nil, fmt.Errorf("the oracle's copy gave %q (%s %s), not %q", outcome.Output, outcome.Kind, outcome.Text, report.Got)
	}
	var notes []note
	for text := range strings.Lines(outcome.Printed) {
		var n note
		err := json.Unmarshal([]byte(text), &n)
		if err != nil {
			return nil, fmt.Errorf("the note %q: %w", text, err)
		}
		n.Line = numbers[n.Line]
		notes = append(notes, n)
	}
	return notes, nil
}
