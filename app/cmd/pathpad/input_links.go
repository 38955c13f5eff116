package main

import (
	"errors"
	"fmt"
	"slices"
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
	var unlinked strings.Builder
	number, cells := 0, 0
	for line := range strings.Lines(text) {
		number++
		for _, fragment := range takeLinks(line, &unlinked) {
			st, err := link.Decode(fragment)
			if err != nil {
				return nil, fmt.Errorf("line %d: %w", number, err)
			}
			if st.Board.Puzzle != p {
				return nil, fmt.Errorf("line %d: this is a link to a %s board, not a %s one", number, st.Board.Puzzle.ID, p.ID)
			}
			if cells += len(st.Board.Cells); cells > maxLinkedCells {
				return nil, fmt.Errorf("line %d: the links hold more than 16,000,000 cells in all", number)
			}
			states = append(states, st)
		}
	}
	if len(states) == 0 {
		return nil, errors.New("this looks like a link, but holds no board")
	}
	if holdsOtherBoard(unlinked.String(), p, states) {
		return nil, errors.New("the text holds both a link and a different board; keep the one that you mean")
	}
	if verbose(cmd) {
		notef(cmd, "links read: %d", len(states))
	}
	return states, nil
}

// takeLinks returns a line's links, and copies what is left of it to unlinked.
// A link that is said twice running, as in Markdown's [link](link), counts once.
func takeLinks(line string, unlinked *strings.Builder) (fragments []string) {
	for {
		fragment, ok := link.Find(line)
		if !ok {
			unlinked.WriteString(line)
			return slices.Compact(fragments)
		}
		fragments = append(fragments, fragment)
		before, after, _ := strings.Cut(line, fragment)
		unlinked.WriteString(before[:strings.LastIndexAny(before, " \t")+1])
		line = after
	}
}

func holdsOtherBoard(text string, p *solver.Puzzle, linked []link.State) bool {
	readings, err := solver.Read(text, p)
	return err == nil && slices.ContainsFunc(readings[0].Boards, func(b *solver.Board) bool {
		return !slices.ContainsFunc(linked, func(st link.State) bool { return st.Board.Equal(b) })
	})
}
