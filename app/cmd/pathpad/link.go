package main

import (
	"bufio"
	"fmt"
	"net/url"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/app/internal/share"
)

func init() { register(newLinkCommand) }

func newLinkCommand() *cobra.Command {
	var base, title string
	cmd := &cobra.Command{
		Use:   "link {PUZZLE [FILE] | LINK}",
		Short: "Print a link that opens each board",
		Long: `Print a link that opens the board in the page, a line for each board.

Without --base it is a bare #fragment, to put after the address of any Pathpad
site. The input is read as solve reads it; give a LINK to move or retitle it.

` + puzzleHelp(),
		Example: `  echo '[[0,0,1],[0,0,0],[1,0,0]]' | pathpad link race
  pathpad link moon input.txt --base http://127.0.0.1:8000/
  pathpad link stamina cases.txt --title 'Too steep'`,
		Args:              boardArgs,
		ValidArgsFunction: completePuzzleThenFile,
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := checkBase(base); err != nil {
				return err
			}
			if length := utf8.RuneCountInString(title); length > link.MaxTitle {
				return usagef("--title has %d characters, but a link holds at most %d", length, link.MaxTitle)
			}
			states, err := readStates(cmd, args)
			if err != nil {
				return err
			}
			if cmd.Flags().Changed("title") {
				for i := range states {
					states[i].Title = title
				}
			}
			return printLinks(cmd, base, states)
		},
	}
	cmd.Flags().StringVar(&base, "base", "", "the `URL` of a Pathpad site, to put before the #")
	cmd.Flags().StringVar(&title, "title", "", fmt.Sprintf("a `TITLE` to show with the board, of at most %d characters", link.MaxTitle))
	addInputFlags(cmd)
	for _, flag := range []string{"base", "title"} {
		cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, cobra.NoFileCompletions))
	}
	return cmd
}

func printLinks(cmd *cobra.Command, base string, states []link.State) error {
	out := bufio.NewWriter(cmd.OutOrStdout())
	longest, longestFragment := 0, 0
	for _, st := range states {
		fragment := link.Encode(st)
		address := link.URL(base, fragment)
		longest, longestFragment = max(longest, len(address)), max(longestFragment, len(fragment))
		if _, err := fmt.Fprintln(out, address); err != nil {
			return err
		}
	}
	if err := out.Flush(); err != nil {
		return err
	}
	switch {
	case longestFragment > link.MaxAddress:
		warnf(cmd, "a link has %d characters, too long for the page's address bar, which holds %d; send the file instead", longestFragment, link.MaxAddress)
	case longest > share.LongLink:
		notef(cmd, "a link has %d characters, and chat apps may cut one past %d; consider sending the file", longest, share.LongLink)
	}
	return nil
}

// checkBase accepts no base, a web address, or a path on the same site.
func checkBase(base string) error {
	u, err := url.Parse(base)
	if err == nil && !strings.ContainsFunc(base, unicode.IsSpace) {
		web := (u.Scheme == "http" || u.Scheme == "https") && u.Host != ""
		if web || base == "" || base[0] == '/' || base[0] == '.' {
			return nil
		}
	}
	return usagef("--base %.80q is not an address; give one such as https://example.org/pathpad/", base)
}
