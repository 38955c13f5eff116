package debugging

import (
	"slices"
	"strings"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/hunt"
	"github.com/pathpad/pathpad/solver"
)

// A puzzle keeps its latest tests. A long input is not kept, since tests share the browser's storage with boards.
const (
	mostTests   = 20
	longestTest = 4000
)

// testSeparator is a line that no judge's input has.
const testSeparator = "---\n"

func testsSetting(p *solver.Puzzle) string { return "tests:" + p.ID }

// Tests are the inputs on which the visitor's code has failed, in the judge's format, newest first.
func (x *Tester) Tests() []string { return x.testsOf(x.editor.Board.Puzzle) }

func (x *Tester) testsOf(p *solver.Puzzle) []string {
	tests := strings.Split(x.store.Setting(testsSetting(p)), testSeparator)
	return slices.DeleteFunc(tests, func(test string) bool { return test == "" })
}

func (x *Tester) setTests(p *solver.Puzzle, tests []string) error {
	return x.store.SetSetting(testsSetting(p), strings.Join(tests, testSeparator))
}

// RemoveTest forgets a test, and offers to bring it back.
func (x *Tester) RemoveTest(input string) editor.Action {
	return func(e *editor.Editor) error {
		p := e.Board.Puzzle
		if err := x.setTests(p, without(x.testsOf(p), input)); err != nil {
			return err
		}
		undo := editor.Offer{ID: "offer", Label: t("Undo", "되돌리기"), Take: func(*editor.Editor) error { return x.keep(p, input) }}
		return editor.Tell(t("Removed the test.", "테스트를 지웠습니다."), undo)(e)
	}
}

func without(tests []string, input string) []string {
	return slices.DeleteFunc(tests, func(test string) bool { return test == input })
}

func (x *Tester) keep(p *solver.Puzzle, input string) error {
	tests := slices.Insert(without(x.testsOf(p), input), 0, input)
	return x.setTests(p, tests[:min(len(tests), mostTests)])
}

// keepFailure leaves out an input that the judge would not give, since right code may fail on it.
func (x *Tester) keepFailure(r *run) error {
	isFair := r.report.Verdict != hunt.Passed && allowed(r.puzzle, false, r.report.Boards)
	if !isFair || len(r.report.Input) > longestTest {
		return nil
	}
	return x.keep(r.puzzle, strings.TrimRight(r.report.Input, "\n")+"\n")
}

// testsToRun are those within the limits that a run keeps to.
func (x *Tester) testsToRun(r *run) []string {
	return slices.DeleteFunc(x.testsOf(r.puzzle), func(test string) bool {
		readings, err := solver.Read(test, r.puzzle)
		return err != nil || !allowed(r.puzzle, r.small, readings[0].Boards)
	})
}

func allowed(p *solver.Puzzle, small bool, cases []*solver.Board) bool {
	trial, err := solver.NewTrial(p, small, 0)
	return err == nil && !slices.ContainsFunc(cases, func(b *solver.Board) bool { return !trial.Allows(b) })
}

// OpenTest shows a test's board.
func OpenTest(input string) editor.Action {
	return func(e *editor.Editor) error {
		readings, err := solver.Read(input, e.Board.Puzzle)
		if err != nil {
			return err
		}
		cases := readings[0].Boards
		return openFailure(hunt.Report{Boards: cases}.State())(e)
	}
}
