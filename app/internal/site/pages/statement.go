package pages

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

// statement is a problem's sentences under their headings.
type statement struct{ Rules, Input, Output []solver.Text }

// The sentences that begin with these start a part of the statement.
var (
	inputLabel  = text.T("Input: ", "입력: ")
	outputLabel = text.T("Output: ", "출력: ")
)

func statementOf(p *solver.Puzzle) (s statement) {
	part := &s.Rules
	for _, sentence := range p.Rules {
		switch {
		case strings.HasPrefix(sentence.En, inputLabel.En):
			part, sentence = &s.Input, withoutLabel(sentence, inputLabel)
		case strings.HasPrefix(sentence.En, outputLabel.En):
			part, sentence = &s.Output, withoutLabel(sentence, outputLabel)
		}
		*part = append(*part, sentence)
	}
	return s
}

func withoutLabel(sentence, label solver.Text) solver.Text {
	sentence.En, sentence.Ko = strings.TrimPrefix(sentence.En, label.En), strings.TrimPrefix(sentence.Ko, label.Ko)
	firstWord, _, _ := strings.Cut(sentence.En, " ")
	isCall := strings.Contains(firstWord, "(")
	if isCall {
		return sentence
	}
	return text.Capital(sentence)
}

func sourceOf(p *solver.Puzzle) solver.Text {
	return solver.Text{En: withoutName(p.Source.En, p.Name.En), Ko: withoutName(p.Source.Ko, p.Name.Ko)}
}

// withoutName takes a problem's name off its source, unless it is only a part of the title there.
func withoutName(source, name string) string {
	rest := strings.TrimRight(strings.TrimSuffix(source, name), " ,:")
	last, _ := utf8.DecodeLastRuneInString(rest)
	if unicode.IsDigit(last) {
		return rest
	}
	return source
}

// limitsOf gives those of the judge's limits that are known.
func limitsOf(p *solver.Puzzle) (limits []solver.Text) {
	if p.TimeLimit > 0 {
		limits = append(limits, text.T("Time limit %v s", "시간 제한 %v초").With(p.TimeLimit.Seconds()))
	}
	if p.MemoryLimit > 0 {
		limits = append(limits, text.T("Memory limit %d MB", "메모리 제한 %d MB").With(p.MemoryLimit>>20))
	}
	return limits
}
