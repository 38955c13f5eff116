package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pathpad/pathpad/app/internal/catalog"
	"github.com/pathpad/pathpad/app/internal/rules"
	"github.com/pathpad/pathpad/solver"
)

// lookupPuzzle returns the puzzle that a PUZZLE argument names.
func lookupPuzzle(id string) (*solver.Puzzle, error) {
	if p := solver.Lookup(id); p != nil {
		return p, nil
	}
	if found := catalog.Search(id); len(found) == 1 {
		return nil, usagef(t("unknown puzzle %.40q; the ID of %s is %s", "%.40q 퍼즐은 없습니다. %s의 ID는 %s입니다"), id, say(found[0].Name), found[0].ID)
	}
	return nil, usagef(t("unknown puzzle %.40q; the puzzles are %s", "%.40q 퍼즐은 없습니다. 쓸 수 있는 퍼즐: %s"), id, puzzleIDs())
}

func puzzleIDs() string {
	var ids []string
	for _, p := range solver.Puzzles() {
		ids = append(ids, p.ID)
	}
	return strings.Join(ids, ", ") + t(", custom, or another from 'pathpad problems'",
		", custom 또는 'pathpad problems'에 나오는 ID")
}

// puzzleHelp lists the values of PUZZLE for a command's help.
func puzzleHelp() string {
	var help strings.Builder
	help.WriteString(t("Puzzles:\n", "퍼즐:\n"))
	for _, p := range solver.Puzzles() {
		fmt.Fprintf(&help, "  %-9s %s (%s)\n", p.ID, say(p.Name), say(p.Source))
	}
	fmt.Fprintf(&help, t("  %-9s your own rules, from --rules or the input's tag line\n",
		"  %-9s --rules나 입력의 태그 줄로 직접 정한 규칙\n"), rules.Custom().ID)
	fmt.Fprintf(&help, t("  and %d more, which 'pathpad problems' lists\n",
		"  그 밖의 %d개는 'pathpad problems'로 확인하세요\n"), len(solver.Problems())-len(solver.Puzzles()))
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
			ids = append(ids, cobra.CompletionWithDesc(p.ID, say(p.Name)))
		}
	}
	return ids, cobra.ShellCompDirectiveNoFileComp
}
