package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/solver"
)

// addInputFlags adds the flags of a command that reads boards.
func addInputFlags(cmd *cobra.Command) {
	cmd.Flags().Bool(verboseFlag, false, t("say on standard error what was read and what was skipped",
		"읽은 내용과 건너뛴 내용을 표준 오류로 알려 줍니다"))
	cmd.Flags().Int(readingFlag, 0, t("where the input is in doubt, take reading `N` of those listed",
		"입력이 모호할 때, 나열된 해석 중 `N`번을 고릅니다"))
	cmd.Flags().String(legendFlag, "", t("the `MEANINGS` of the input's symbols, as in \"X=wall o=open A=start B=goal\"",
		"입력에 쓰인 기호의 뜻 `MEANINGS`. 예: \"X=wall o=open A=start B=goal\""))
	for _, flag := range []string{readingFlag, legendFlag} {
		cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, cobra.NoFileCompletions))
	}
	addRulesFlag(cmd)
}

// boardArgs checks the count of the arguments PUZZLE [FILE], or LINK.
func boardArgs(_ *cobra.Command, args []string) error {
	switch {
	case len(args) == 0:
		return fmt.Errorf(t("name a puzzle (%s) or give a link; put a link in quotes, since # starts a shell comment",
			"퍼즐(%s)이나 링크를 지정하세요. 셸에서 #은 주석의 시작이므로 링크는 따옴표로 감싸세요"), puzzleIDs())
	case len(args) > 2:
		return fmt.Errorf(t("unexpected argument %.40q: give PUZZLE and at most one FILE",
			"불필요한 인자 %.40q: PUZZLE 뒤에는 FILE을 하나만 쓸 수 있습니다"), args[2])
	}
	return nil
}

// readStates turns the arguments PUZZLE [FILE], or LINK, into one state or
// more. Every board has passed Check, so a command can print as it goes.
func readStates(cmd *cobra.Command, args []string) ([]link.State, error) {
	states, err := readUnchanged(cmd, args)
	if err != nil {
		return nil, err
	}
	states = unpackSets(states)
	return states, applyRules(cmd, states)
}

// readKeepingSets is readStates, but a set stays one state.
func readKeepingSets(cmd *cobra.Command, args []string) ([]link.State, error) {
	if cmd.Flags().Changed(rulesFlag) {
		return readStates(cmd, args)
	}
	return readUnchanged(cmd, args)
}

// anyPuzzle stands for PUZZLE where the input is to tell which it is.
const anyPuzzle = "any"

func readUnchanged(cmd *cobra.Command, args []string) ([]link.State, error) {
	p := solver.Lookup(args[0])
	if p == nil && args[0] != anyPuzzle {
		return readLinkArgs(args)
	}
	p, err := withCellsOfRules(cmd, p)
	if err != nil {
		return nil, err
	}
	path := stdinPath
	if len(args) > 1 {
		path = args[1]
	}
	text, err := readText(cmd, path)
	var states []link.State
	if err == nil {
		states, err = parseStates(cmd, text, p)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", sourceName(path), err)
	}
	return states, nil
}

func readLinkArgs(args []string) ([]link.State, error) {
	fragment, ok := link.Find(args[0])
	if !ok {
		_, fragment, ok = strings.Cut(args[0], "#")
	}
	switch {
	case fragment == "" && (ok || strings.Contains(args[0], "://")):
		return nil, errors.New(t("this address holds no board: the link is cut short, with nothing after a #",
			"이 주소에는 보드가 없습니다. 링크가 잘려 # 뒤가 비어 있습니다"))
	case !ok && mistakenID(args[0]) != nil:
		return nil, mistakenID(args[0])
	case !ok:
		return nil, usagef(t("%.40q is neither a puzzle (%s) nor a link", "%.40q: 퍼즐(%s)도 링크도 아닙니다"), args[0], puzzleIDs())
	case len(args) > 1:
		return nil, usagef(t("unexpected argument %.40q: a link holds its own board",
			"불필요한 인자 %.40q: 링크에 이미 보드가 들어 있습니다"), args[1])
	}
	st, err := link.Decode(fragment)
	if err != nil {
		return nil, err
	}
	return []link.State{st}, nil
}

func parseStates(cmd *cobra.Command, text string, p *solver.Puzzle) ([]link.State, error) {
	result, err := understand(cmd, text, p)
	if err != nil {
		return nil, err
	}
	if result.Link != nil {
		return parseLinks(cmd, text, p)
	}
	reading, err := chooseReading(cmd, result, p)
	if err != nil {
		return nil, err
	}
	tellReading(cmd, reading, p == nil && !reading.Named)
	states := make([]link.State, len(reading.Boards))
	for i, b := range reading.Boards {
		states[i] = link.State{Board: b, Title: link.PlainText(reading.Title)}
	}
	return states, nil
}

func tellReading(cmd *cobra.Command, reading solver.Reading, guessed bool) {
	switch {
	case reading.Assumed.En != "", guessed:
		warnf(cmd, "%s", say(reading.Summary))
	case len(reading.Skipped) > 0 || verbose(cmd):
		notef(cmd, "%s", say(reading.Summary))
	}
	for _, skipped := range reading.Skipped {
		notef(cmd, t("skipped: %s", "건너뜀: %s"), say(skipped))
	}
}

// checkBoardNumber checks the value of --board.
func checkBoardNumber(number, count int) error {
	if number < 1 || number > count {
		return usagef(t("--board is 1 to %d for this input, not %d", "이 입력에서 --board는 1부터 %d까지입니다(입력한 값: %d)"), count, number)
	}
	return nil
}
