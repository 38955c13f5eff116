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
	var asSet bool
	cmd := &cobra.Command{
		Use:   "link {PUZZLE [FILE] | LINK}",
		Short: t("Print a link that opens each board", "각 보드를 여는 링크를 출력합니다"),
		Long: t(`Print a link that opens the board in the page, a line for each board.

Without --base it is a bare #fragment, to put after the address of any Pathpad
site. The input is read as solve reads it; give a LINK to move or retitle it.

`, `페이지에서 보드를 여는 링크를 보드마다 한 줄씩 출력합니다.

--base가 없으면 #부터만 출력하므로, 아무 Pathpad 사이트의 주소 뒤에 붙여 쓰면
됩니다. 입력은 solve와 똑같이 읽습니다. LINK를 주면 사이트나 제목을 바꿀 수 있습니다.

`) + puzzleHelp(),
		Example: `  echo '[[0,0,1],[0,0,0],[1,0,0]]' | pathpad link race
  pathpad link moon input.txt --base http://127.0.0.1:8000/
  pathpad link stamina cases.txt --title 'Too steep'
  pathpad link any links.txt --set --title 'Week 1'`,
		Args:              boardArgs,
		ValidArgsFunction: completePuzzleThenFile,
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := checkBase(base); err != nil {
				return err
			}
			if length := utf8.RuneCountInString(title); length > link.MaxTitle {
				return usagef(t("--title has %d characters, but a link holds at most %d",
					"--title이 %d자입니다. 링크에는 %d자까지만 담을 수 있습니다"), length, link.MaxTitle)
			}
			states, err := readKeepingSets(cmd, args)
			if err != nil {
				return err
			}
			if asSet {
				return printSet(cmd, base, title, unpackSets(states))
			}
			if cmd.Flags().Changed("title") {
				for i := range states {
					retitle(&states[i], title)
				}
			}
			return printLinks(cmd, base, states)
		},
	}
	cmd.Flags().StringVar(&base, "base", "", t("the `URL` of a Pathpad site, to put before the #", "# 앞에 붙일 Pathpad 사이트의 `URL`"))
	cmd.Flags().StringVar(&title, "title", "", fmt.Sprintf(t("a `TITLE` to show with the board, of at most %d characters",
		"보드와 함께 보여 줄 제목 `TITLE`(최대 %d자)"), link.MaxTitle))
	cmd.Flags().BoolVar(&asSet, "set", false, t("print one link, in which the boards are played in order",
		"보드를 차례대로 푸는 세트 링크 하나를 출력합니다"))
	addInputFlags(cmd)
	for _, flag := range []string{"base", "title"} {
		cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, cobra.NoFileCompletions))
	}
	return cmd
}

func retitle(st *link.State, title string) {
	if st.Set == nil {
		st.Title = title
		return
	}
	st.Set = st.Set.Titled(title)
}

func printSet(cmd *cobra.Command, base, title string, states []link.State) error {
	var members []link.Member
	for _, st := range states {
		members = append(members, link.Member{Board: st.Board, Title: st.Title})
	}
	set, err := link.NewSet(title, members)
	if err != nil {
		return err
	}
	return printLinks(cmd, base, []link.State{set.State()})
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
		warnf(cmd, t("a link has %d characters, too long for the page's address bar, which holds %d; send the file instead",
			"링크가 %d자여서 페이지의 주소창(최대 %d자)에 들어가지 않습니다. 대신 파일을 보내세요"), longestFragment, link.MaxAddress)
	case longest > share.LongLink:
		notef(cmd, t("a link has %d characters, and chat apps may cut one past %d; consider sending the file",
			"링크가 %d자입니다. %d자가 넘으면 메신저에서 잘릴 수 있으니 파일로 보내는 편이 좋습니다"), longest, share.LongLink)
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
	return usagef(t("--base %.80q is not an address; give one such as https://example.org/pathpad/",
		"--base %.80q: 주소가 아닙니다. https://example.org/pathpad/ 같은 주소를 쓰세요"), base)
}
