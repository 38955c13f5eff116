package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pathpad/pathpad/app/internal/intake"
	"github.com/pathpad/pathpad/app/internal/rules"
	"github.com/pathpad/pathpad/solver"
)

const readingFlag = "reading"

// chooseReading returns the named puzzle's reading. Where there is a doubt,
// that is the one that --reading picks, and without the flag an error that lists them.
func chooseReading(cmd *cobra.Command, result intake.Result, p *solver.Puzzle) (solver.Reading, error) {
	if p != nil && result.Reading != nil && !sameTab(result.Reading.Puzzle, p) {
		return solver.Reading{}, fmt.Errorf(t("this board is for the puzzle %q, not %q", "이 보드는 %q 퍼즐의 것이며, %q 퍼즐의 것이 아닙니다"), result.Reading.Puzzle.ID, p.ID)
	}
	if result.Refusal != nil {
		return solver.Reading{}, fmt.Errorf("%w%s%s", result.Refusal, listChoices(result.Choices, p), listUnknown(result.Unknown, p))
	}
	var readings []solver.Reading
	if result.Reading != nil {
		readings = append(readings, *result.Reading)
	}
	for _, choice := range result.Choices {
		if isNumbered(choice, p) {
			readings = append(readings, choice.Reading)
		}
	}
	picked, _ := cmd.Flags().GetInt(readingFlag)
	given := cmd.Flags().Changed(readingFlag)
	switch {
	case !given && result.Reading != nil:
		return *result.Reading, nil
	case !given:
		return solver.Reading{}, errors.New(say(result.Question) + listChoices(result.Choices, p))
	case picked < 1 || picked > len(readings):
		return solver.Reading{}, usagef(t("--%s is 1 to %d for this input, not %d", "이 입력에서 --%s 값은 1부터 %d까지입니다(입력한 값: %d)"), readingFlag, len(readings), picked)
	}
	return readings[picked-1], nil
}

// sameTab is true of one puzzle, and of any two mixes of custom rules.
func sameTab(a, b *solver.Puzzle) bool { return rules.Tab(a) == rules.Tab(b) }

// isNumbered reports whether --reading can pick a choice. Another puzzle must be named instead.
func isNumbered(choice intake.Choice, p *solver.Puzzle) bool {
	return p == nil || sameTab(choice.Reading.Puzzle, p)
}

// listChoices gives a line for each choice: what to add to the command, and what is then read.
func listChoices(choices []intake.Choice, p *solver.Puzzle) string {
	var list strings.Builder
	number := 0
	for _, choice := range choices {
		reading := choice.Reading
		if !isNumbered(choice, p) {
			fmt.Fprintf(&list, t("\n  to read it as %s, name the puzzle %s (%s)", "\n  %s 문제로 읽으려면 퍼즐 자리에 %s 입력 (%s)"), say(reading.Puzzle.Name), reading.Puzzle.ID, describe(reading))
			continue
		}
		number++
		label := say(choice.Label)
		if p == nil {
			label = reading.Puzzle.ID + ": " + label
		}
		fmt.Fprintf(&list, "\n  --%s %d  %s (%s)", readingFlag, number, label, describe(reading))
	}
	return list.String()
}

func describe(reading solver.Reading) string {
	first := reading.Boards[0]
	answer, _ := solver.Answer(first) // a reading's boards have passed Check
	if len(reading.Boards) > 1 {
		return fmt.Sprintf(t("%d boards, the first %d×%d with answer %s", "보드 %d개, 첫 보드는 %d×%d, 답 %s"), len(reading.Boards), first.Rows, first.Cols, answer)
	}
	return fmt.Sprintf(t("%d×%d, answer %s", "%d×%d, 답 %s"), first.Rows, first.Cols, answer)
}
