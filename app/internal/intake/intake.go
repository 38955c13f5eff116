// Package intake works out what a visitor has brought: a link, boards, or a
// text about which they must be asked. The page and the command line share it.
package intake

import (
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

// Text turns a file's bytes into text: UTF-8, unless a byte-order mark says otherwise.
func Text(data []byte) (string, error) {
	decoded, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	return string(decoded), err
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
	if fragment, ok := link.Find(content); ok {
		state, err := link.Decode(fragment)
		if err != nil {
			return Result{Refusal: err}
		}
		return Result{Link: &state}
	}
	readings, err := solver.Read(content, chosen)
	if err != nil {
		others, _ := solver.Read(content, nil) // with none, there is nothing to offer
		return Result{Refusal: err, Choices: byPuzzle(others)}
	}
	if len(readings) > 1 {
		question := text.T("This text fits more than one puzzle. Which is it?", "여러 퍼즐로 읽을 수 있는 내용입니다. 어느 퍼즐인가요?")
		return Result{Question: question, Choices: byPuzzle(readings)}
	}
	return Result{Reading: &readings[0]}
}

func byPuzzle(readings []solver.Reading) (choices []Choice) {
	for _, reading := range readings {
		choices = append(choices, Choice{Label: reading.Puzzle.Name, Reading: reading})
	}
	return choices
}
