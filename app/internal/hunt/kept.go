package hunt

import (
	"errors"

	"github.com/pathpad/pathpad/solver"
)

// readTests reads the visitor's own tests. Its error says which one is at fault.
func readTests(p *solver.Puzzle, texts []string) (tests []input, err error) {
	for i, text := range texts {
		in, err := readTest(p, text)
		if err != nil {
			return nil, &solver.Error{Cause: textBadTest.With(i+1, messageOf(err))}
		}
		tests = append(tests, in)
	}
	return tests, nil
}

func readTest(p *solver.Puzzle, text string) (input, error) {
	readings, err := solver.Read(text, p)
	if err != nil {
		return nil, err
	}
	if readings[0].Puzzle != p {
		return nil, &solver.Error{Cause: textOtherRules}
	}
	return passable(readings[0].Boards)
}

// passable returns boards as a program would read them, or an error if the
// judge's format cannot hold them.
func passable(boards []*solver.Board) (in input, err error) {
	_, lost, err := solver.Write(solver.Judge, "", boards...)
	if err != nil {
		return nil, err
	}
	if len(lost) > 0 {
		return nil, &solver.Error{Cause: textCannotPass.With(lost[0])}
	}
	reader := trial{endsAlike: writesEndsAlike(boards[0].Puzzle)}
	for _, b := range boards {
		in = append(in, reader.asRead(b))
	}
	return in, nil
}

func messageOf(err error) solver.Text {
	var worded interface{ Message() solver.Text }
	if errors.As(err, &worded) {
		return worded.Message()
	}
	return solver.Text{En: err.Error(), Ko: err.Error()}
}

// brokenLimit returns a limit of the judge that the input breaks, if there is one.
func (in input) brokenLimit() (limit solver.Text, isBroken bool) {
	for _, b := range in {
		solution, _ := solver.Solve(b) // fails only on an invalid board
		if broken := solver.Limits(b, solution); len(broken) > 0 {
			return broken[0], true
		}
	}
	return solver.Text{}, false
}
