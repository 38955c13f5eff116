package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/solver"
)

// maxLinkedCells is the reader's limit on one text. Links need it too, since a
// short one can stand for a large board.
const maxLinkedCells = 16_000_000

// parseLinks reads every link in a text, such as what `pathpad link` printed.
func parseLinks(cmd *cobra.Command, text string, p *solver.Puzzle) ([]link.State, error) {
	var states []link.State
	number, cells := 0, 0
	for line := range strings.Lines(text) {
		number++
		for _, fragment := range linksOn(line) {
			st, err := link.Decode(fragment)
			if err != nil {
				return nil, fmt.Errorf(t("line %d: %w", "%d번째 줄: %w"), number, err)
			}
			if p != nil && !sameTab(st.Board.Puzzle, p) {
				return nil, fmt.Errorf(t("line %d: this is a link to a %s board, not a %s one",
					"%d번째 줄: %s 보드의 링크이며, %s 보드가 아닙니다"), number, st.Board.Puzzle.ID, p.ID)
			}
			cells += len(st.Board.Cells)
			for _, earlier := range st.Earlier {
				cells += len(earlier.Cells)
			}
			if st.Set != nil {
				cells += link.MaxSetCells
			}
			if cells > maxLinkedCells {
				return nil, fmt.Errorf(t("line %d: the links hold more than 16,000,000 cells in all",
					"%d번째 줄: 링크에 든 칸이 모두 16,000,000개를 넘습니다"), number)
			}
			states = append(states, st)
		}
	}
	if verbose(cmd) {
		notef(cmd, t("links read: %d", "읽은 링크: %d개"), len(states))
	}
	return states, nil
}

// linksOn counts Markdown's [text](link) once, whether its text is the link or the link cut short.
func linksOn(line string) (fragments []string) {
	for fragment := range link.FindAll(line) {
		last := len(fragments) - 1
		if last >= 0 && strings.HasPrefix(fragment, fragments[last]) {
			fragments = fragments[:last]
		}
		fragments = append(fragments, fragment)
	}
	return fragments
}

// unpackSets puts all the boards of a set in the place of its link, each as a challenge.
func unpackSets(states []link.State) (boards []link.State) {
	for _, st := range states {
		if st.Set == nil {
			boards = append(boards, st)
			continue
		}
		for _, m := range st.Set.Members {
			boards = append(boards, link.State{Board: m.Board, Title: m.Title, Play: true})
		}
	}
	return boards
}
