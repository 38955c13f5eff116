package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pathpad/pathpad/app/internal/intake"
	"github.com/pathpad/pathpad/solver"
)

const legendFlag = "legend"

// understand reads a text with the legend of --legend, if there is one.
func understand(cmd *cobra.Command, text string, p *solver.Puzzle) (intake.Result, error) {
	spelled, _ := cmd.Flags().GetString(legendFlag)
	legend := map[string]string{}
	for pair := range strings.FieldsSeq(spelled) {
		cut := strings.LastIndexByte(pair, '=')
		switch {
		case cut < 1 || cut == len(pair)-1:
			return intake.Result{}, usagef("--%s takes pairs such as X=wall, not %.40q", legendFlag, pair)
		case legend[pair[:cut]] != "":
			return intake.Result{}, usagef("--%s gives %.40q twice", legendFlag, pair[:cut])
		}
		legend[pair[:cut]] = pair[cut+1:]
	}
	switch {
	case len(legend) == 0:
		return intake.Understand(text, p), nil
	case p == nil:
		return intake.Result{}, usagef("--%s needs a puzzle other than %q", legendFlag, anyPuzzle)
	}
	return intake.WithLegend(text, p, legend), nil
}

// listUnknown gives the legend to fill in, and a line for each of its symbols.
func listUnknown(unknown []solver.Symbol, p *solver.Puzzle) string {
	if len(unknown) == 0 {
		return ""
	}
	var pairs []string
	var lines strings.Builder
	for _, s := range unknown {
		pairs = append(pairs, strings.Trim(fmt.Sprintf("%q", s.Text), `"`)+"=…")
		fmt.Fprintf(&lines, "\n    %q: %d in all, first on line %d (row %d, column %d)", s.Text, s.Count, s.Line, s.Cell.Row+p.Origin, s.Cell.Col+p.Origin)
	}
	meanings := "wall, open, start or goal"
	if p.Look != solver.Walls {
		meanings = "a number"
	}
	return fmt.Sprintf("\n  to read it as %s, add --%s '%s' with meanings such as %s%s", p.ID, legendFlag, strings.Join(pairs, " "), meanings, &lines)
}
