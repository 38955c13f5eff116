package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/pathpad/pathpad/app/internal/site"
)

func init() { register(newExportCommand) }

func newExportCommand() *cobra.Command {
	var base string
	cmd := &cobra.Command{
		Use:   "export DIR",
		Short: "Write the page as plain files for any static host",
		Long: `Write the page into DIR as plain files, which work at any path of any static host.

Exporting again replaces the files of the earlier export and no others. If a
file that Pathpad did not write, or that you have changed, is in the way,
nothing is written.`,
		Example: `  pathpad export public
  pathpad export public/pathpad --base https://example.org/pathpad/`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 || args[0] == "" {
				return usagef("export takes one directory to write to")
			}
			return nil
		},
		ValidArgsFunction: cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs),
		RunE:              func(cmd *cobra.Command, args []string) error { return export(cmd, args[0], base) },
	}
	cmd.Flags().StringVar(&base, "base", "", "the `URL` that it will be published at, which chat apps need for the preview picture")
	return cmd
}

func export(cmd *cobra.Command, dir, base string) error {
	preview, err := site.PreviewAddress(base)
	if err != nil {
		return usagef("--base: %w", err)
	}
	page, err := site.Load(cmd.Context(), cmd.ErrOrStderr())
	if err != nil {
		return err
	}
	if err := page.WithPreviewAt(preview).Export(dir); err != nil {
		return err
	}
	_, err = fmt.Fprintf(cmd.OutOrStdout(), "Wrote the site to %s\n", dir)
	return err
}
