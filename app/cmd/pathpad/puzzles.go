package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pathpad/pathpad/app/internal/rules"
	"github.com/pathpad/pathpad/solver"
)

// lookupPuzzle returns the puzzle that a PUZZLE argument names.
func lookupPuzzle(id string) (*solver.Puzzle, error) {
	if p := solver.Lookup(id); p != nil {
		return p, nil
	}
	return nil, usagef("unknown puzzle %.40q; the puzzles are %s", id, puzzleIDs())
}

func puzzleIDs() string {
	var ids []string
	for _, p := range solver.Puzzles() {
		ids = append(ids, p.ID)
	}
	return strings.Join(ids, ", ") + ", custom, or another from 'pathpad problems'"
}

// puzzleHelp lists the values of PUZZLE for a command's help.
func puzzleHelp() string {
	var help strings.Builder
	help.WriteString("Puzzles:\n")
	for _, p := range solver.Puzzles() {
		fmt.Fprintf(&help, "  %-9s %s (%s)\n", p.ID, p.Name.En, p.Source.En)
	}
	fmt.Fprintf(&help, "  %-9s your own rules, from --rules or the input's tag line\n", rules.Custom().ID)
	fmt.Fprintf(&help, "  and %d more, which 'pathpad problems' lists\n", len(solver.Problems())-len(solver.Puzzles()))
	return help.String()
}

// completePuzzleThenFile completes the arguments PUZZLE [FILE].
func completePuzzleThenFile(_ *cobra.Command, args []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
	if len(args) == 1 {
		return nil, cobra.ShellCompDirectiveDefault
	}
	var ids []cobra.Completion
	for _, p := range append(solver.Problems(), rules.Custom()) {
		if len(args) == 0 && strings.HasPrefix(p.ID, typed) {
			ids = append(ids, cobra.CompletionWithDesc(p.ID, p.Name.En))
		}
	}
	return ids, cobra.ShellCompDirectiveNoFileComp
}
