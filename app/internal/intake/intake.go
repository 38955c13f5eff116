// Package intake works out what a visitor has brought: a link, boards, or a
// text about which they must be asked. The page and the command line share it.
package intake

import (
	"errors"
	"slices"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

// Text turns a file's bytes into text: UTF-8, unless a byte-order mark says
// otherwise. Other bytes stay as they are. Since cells are ASCII, the reader
// passes them over as words, and a board in CP949 still reads.
func Text(data []byte) (string, error) { return TextOf(string(data)) }

// TextOf is Text for bytes held in a string, which it does not copy if they are text already.
func TextOf(raw string) (string, error) {
	decoded, _, err := transform.String(unicode.BOMOverride(transform.Nop), raw)
	return decoded, err
}

// Result is what a text holds. Exactly one of Link, Reading, Question and Refusal is set.
type Result struct {
	Link *link.State
	// Reading is of the chosen puzzle, unless the text names its own.
	Reading *solver.Reading
	// Question asks which of the Choices is meant. There may be only one, to confirm.
	Question solver.Text
	// Refusal says why the text is no board of the chosen puzzle. The Choices
	// then offer it as other puzzles' boards, if it can be any.
	Refusal error
	Choices []Choice
	// Unknown lists, beside a Refusal, the symbols that a legend could give a meaning.
	Unknown []solver.Symbol
}

// MostOffers is the most boards of other puzzles that a Result lists.
const MostOffers = 8

// Choice is one way to read a text, with a few words that tell it from the others.
type Choice struct {
	Label   solver.Text
	Reading solver.Reading
}

// Understand reads a text for the chosen puzzle, or with nil for any.
func Understand(content string, chosen *solver.Puzzle) Result {
	boards := readBoards(content, chosen)
	fragment, found := link.Find(content)
	if !found {
		return boards
	}
	return weighLink(content, fragment, boards)
}

// WithLegend reads a text for the chosen puzzle alone, as solver.ReadLegend does.
func WithLegend(content string, chosen *solver.Puzzle, legend map[string]string) Result {
	result := resultOf(solver.ReadLegend(content, chosen, legend))
	if result.Refusal != nil {
		hasMeaning := func(s solver.Symbol) bool { return legend[s.Text] != "" }
		result.Unknown = slices.DeleteFunc(solver.UnknownSymbols(content, chosen), hasMeaning)
	}
	return result
}

func resultOf(readings []solver.Reading, err error) Result {
	doubt, inDoubt := errors.AsType[*solver.Doubt](err)
	switch {
	case err == nil:
		return Result{Reading: &readings[0]}
	case !inDoubt:
		return Result{Refusal: err}
	}
	result := Result{Question: text.Capital(doubt.Question.Message())}
	for i, reading := range doubt.Readings {
		result.Choices = append(result.Choices, Choice{Label: doubt.Labels[i], Reading: reading})
	}
	return result
}

func readBoards(content string, chosen *solver.Puzzle) Result {
	if chosen == nil {
		return readAsAny(content)
	}
	result := resultOf(solver.Read(content, chosen))
	doubtsPuzzle := len(result.Choices) == 1 // and not which the cells are
	if result.Refusal == nil && !doubtsPuzzle {
		return result
	}
	others := offers(content, chosen)
	if len(others) == 1 && others[0].Reading.Named && !doubtsPuzzle {
		return Result{Reading: &others[0].Reading}
	}
	result.Choices = append(result.Choices, others...)
	if result.Refusal != nil {
		result.Unknown = solver.UnknownSymbols(content, chosen)
	}
	if len(result.Unknown) > 0 && errors.Is(result.Refusal, solver.ErrNoBoard) {
		result.Refusal = &solver.Error{Line: result.Unknown[0].Line, Cause: text.T("the grid has symbols that are unknown in %s",
			"%s에 없는 기호가 격자에 있습니다").With(chosen.Name)}
	}
	return result
}

func readAsAny(content string) Result {
	choices := offers(content, nil)
	switch len(choices) {
	case 0:
		return resultOf(solver.Read(content, nil))
	case 1:
		return Result{Reading: &choices[0].Reading}
	}
	question := text.T("This text fits more than one problem. Which is it?", "여러 문제로 읽을 수 있는 내용입니다. 어느 문제인가요?")
	return Result{Question: question, Choices: choices}
}

// offers lists the ways in which the puzzles other than the chosen one read a text, the likeliest first.
func offers(content string, chosen *solver.Puzzle) (choices []Choice) {
	readings := slices.DeleteFunc(solver.Fits(content), func(r solver.Reading) bool { return r.Puzzle == chosen })
	ways := map[*solver.Puzzle]int{}
	for _, reading := range readings {
		ways[reading.Puzzle]++
	}
	for _, reading := range readings[:min(len(readings), MostOffers)] {
		label := reading.Puzzle.Name
		if ways[reading.Puzzle] > 1 {
			label = text.T("%s (%d×%d)", "%s(%d×%d)").With(label, reading.Boards[0].Rows, reading.Boards[0].Cols)
		}
		choices = append(choices, Choice{Label: label, Reading: reading})
	}
	return choices
}
