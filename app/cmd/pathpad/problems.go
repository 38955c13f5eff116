package main

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pathpad/pathpad/app/internal/catalog"
)

func init() { register(newProblemsCommand) }

func newProblemsCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "problems [WORD...]",
		Short: "List the problems, or search them",
		Long: `List each problem's ID, which the other commands take as PUZZLE, with its name
and its source. Words keep only those that have them in their number, their
English or Korean name, their judge or their idea.`,
		Example: `  pathpad problems
  pathpad problems 2206
  pathpad problems keys`,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, args []string) error {
			query := strings.Join(args, " ")
			found := catalog.Search(query)
			if len(found) == 0 {
				return fmt.Errorf("no problem has %.40q; 'pathpad problems' lists them all", query)
			}
			var list strings.Builder
			for _, p := range found {
				fmt.Fprintf(&list, "%-15s %-20s %s\n", p.ID, p.Name.En, cmp.Or(p.Source.En, "any mix of rule words"))
			}
			_, err := fmt.Fprint(cmd.OutOrStdout(), list.String())
			return err
		},
	}
}
