package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/app/internal/rules"
	"github.com/pathpad/pathpad/solver"
)

const rulesFlag = "rules"

func addRulesFlag(cmd *cobra.Command) {
	cmd.Flags().String(rulesFlag, "", t("rule `WORDS` that change the puzzle's own, as in \"turn=500 breaks=1\"",
		"퍼즐의 규칙을 바꾸는 규칙 단어 `WORDS`. 예: \"turn=500 breaks=1\""))
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(rulesFlag, cobra.NoFileCompletions))
}

func givenRules(cmd *cobra.Command) string {
	words, _ := cmd.Flags().GetString(rulesFlag)
	return strings.TrimSpace(words)
}

// applyRules puts each board under its own words, changed by those of --rules.
func applyRules(cmd *cobra.Command, states []link.State) error {
	words := givenRules(cmd)
	for i := 0; words != "" && i < len(states); i++ {
		changed, err := solver.WithWords(states[i].Board, words)
		if err != nil {
			return fmt.Errorf("--%s: %w", rulesFlag, err)
		}
		states[i] = link.State{Board: changed, Title: states[i].Title}
	}
	return nil
}

// withCellsOfRules gives custom rules the one word that says how their cells are read.
func withCellsOfRules(cmd *cobra.Command, p *solver.Puzzle) (*solver.Puzzle, error) {
	for word := range strings.FieldsSeq(strings.ToLower(givenRules(cmd))) {
		if p != nil && rules.IsCustom(p) && strings.HasPrefix(word, "cells=") {
			return mixOf(p, word)
		}
	}
	return p, nil
}

// puzzleWithRules returns the puzzle of a command that makes its own boards.
func puzzleWithRules(cmd *cobra.Command, id string) (*solver.Puzzle, error) {
	p, err := lookupPuzzle(id)
	words := givenRules(cmd)
	if err != nil || words == "" {
		return p, err
	}
	for word := range strings.FieldsSeq(strings.ToLower(words)) {
		isMarker := strings.HasPrefix(word, "start=") || strings.HasPrefix(word, "goal=")
		if isMarker && strings.Contains(word, ":") {
			return nil, usagef(t("--%s: each board gets its own start and goal, so %.40q cannot be kept; give an edge, or leave it out",
				"--%s: 출발과 도착은 보드마다 따로 정해지므로 %.40q 값은 쓸 수 없습니다. 가장자리를 지정하거나 빼세요"), rulesFlag, word)
		}
	}
	return mixOf(p, words)
}

// mixOf returns the custom rules that are a puzzle's own, changed by some words.
func mixOf(p *solver.Puzzle, words string) (*solver.Puzzle, error) {
	b, err := solver.NewBoard(p, 1, 1)
	if err == nil {
		b, err = solver.WithWords(b, words)
	}
	if err != nil {
		return nil, fmt.Errorf("--%s: %w", rulesFlag, err)
	}
	return b.Puzzle, nil
}
