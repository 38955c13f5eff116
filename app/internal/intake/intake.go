// Package intake works out what a visitor has brought: a link, boards, or a
// text about which they must be asked. The page and the command line share it.
package intake

import (
	"errors"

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
}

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

func readBoards(content string, chosen *solver.Puzzle) Result {
	readings, err := solver.Read(content, chosen)
	if doubt, ok := errors.AsType[*solver.Doubt](err); ok {
		return ask(content, doubt)
	}
	switch {
	case len(readings) == 1:
		return Result{Reading: &readings[0]}
	case len(readings) > 1:
		question := text.T("This text fits more than one puzzle. Which is it?", "여러 퍼즐로 읽을 수 있는 내용입니다. 어느 퍼즐인가요?")
		return Result{Question: question, Choices: byPuzzle(readings)}
	case chosen == nil, errors.Is(err, solver.ErrNoBoard):
		return Result{Refusal: err}
	}
	others := offerOthers(content, chosen)
	if len(others) == 1 && others[0].Reading.Named {
		return Result{Reading: &others[0].Reading}
	}
	return Result{Refusal: err, Choices: others}
}

func ask(content string, doubt *solver.Doubt) Result {
	result := Result{Question: text.Capital(doubt.Question.Message())}
	for i, reading := range doubt.Readings {
		result.Choices = append(result.Choices, Choice{Label: doubt.Labels[i], Reading: reading})
	}
	if len(doubt.Readings) == 1 { // the doubt is about the puzzle, and not about the cells
		result.Choices = append(result.Choices, offerOthers(content, doubt.Readings[0].Puzzle)...)
	}
	return result
}

// offerOthers lists the ways in which the other puzzles read a text. One that
// refuses it, or doubts that it is its own, is not offered.
func offerOthers(content string, chosen *solver.Puzzle) (choices []Choice) {
	for _, p := range solver.Puzzles() {
		if p == chosen {
			continue
		}
		readings, err := solver.Read(content, p)
		choices = append(choices, byPuzzle(readings)...)
		doubt, inDoubt := errors.AsType[*solver.Doubt](err)
		if !inDoubt || len(doubt.Readings) == 1 {
			continue
		}
		for i, reading := range doubt.Readings {
			choices = append(choices, Choice{Label: text.T("%s (%s)", "%s(%s)").With(p.Name, doubt.Labels[i]), Reading: reading})
		}
	}
	return choices
}

func byPuzzle(readings []solver.Reading) (choices []Choice) {
	for _, reading := range readings {
		choices = append(choices, Choice{Label: reading.Puzzle.Name, Reading: reading})
	}
	return choices
}
