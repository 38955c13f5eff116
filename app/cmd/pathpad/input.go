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
	cmd.Flags().Bool(verboseFlag, false, "say on standard error what was read and what was passed over")
	cmd.Flags().Int(readingFlag, 0, "where the input is in doubt, take reading `N` of those listed")
	cmd.Flags().String(legendFlag, "", "the `MEANINGS` of the input's symbols, as in \"X=wall o=open A=start B=goal\"")
	for _, flag := range []string{readingFlag, legendFlag} {
		cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, cobra.NoFileCompletions))
	}
	addRulesFlag(cmd)
}

// boardArgs checks the count of the arguments PUZZLE [FILE], or LINK.
func boardArgs(_ *cobra.Command, args []string) error {
	switch {
	case len(args) == 0:
		return fmt.Errorf("name a puzzle (%s) or give a link; put a link in quotes, since # starts a shell comment", puzzleIDs())
	case len(args) > 2:
		return fmt.Errorf("unexpected argument %.40q: give PUZZLE and at most one FILE", args[2])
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
	return states, applyRules(cmd, states)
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
		return nil, errors.New("this address holds no board: the link is cut short, with nothing after a #")
	case !ok:
		return nil, usagef("%.40q is neither a puzzle (%s) nor a link", args[0], puzzleIDs())
	case len(args) > 1:
		return nil, usagef("unexpected argument %.40q: a link holds its own board", args[1])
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
		warnf(cmd, "%s", reading.Summary.En)
	case len(reading.Skipped) > 0 || verbose(cmd):
		notef(cmd, "%s", reading.Summary.En)
	}
	for _, skipped := range reading.Skipped {
		notef(cmd, "passed over: %s", skipped.En)
	}
}
