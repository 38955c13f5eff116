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
		Short: t("List the problems, or search them", "문제 목록을 보거나 검색합니다"),
		Long: t(`List each problem's ID, which the other commands take as PUZZLE, with its name
and its source. Words keep only those that have them in their number, their
English or Korean name, their judge or their idea.`, `문제마다 ID와 이름, 출처를 보여 줍니다. 다른 명령의 PUZZLE 자리에 이 ID를 씁니다.
검색어를 주면 번호, 영어나 한국어 이름, 채점 사이트, 핵심 아이디어에 그 말이 든
문제만 보여 줍니다.`),
		Example: `  pathpad problems
  pathpad problems 2206
  pathpad problems keys`,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, args []string) error {
			query := strings.Join(args, " ")
			found := catalog.Search(query)
			if len(found) == 0 {
				return fmt.Errorf(t("no problem has %.40q; 'pathpad problems' lists them all",
					"%.40q에 맞는 문제가 없습니다. 전체 목록은 'pathpad problems'로 확인하세요"), query)
			}
			var list strings.Builder
			for _, p := range found {
				fmt.Fprintf(&list, "%-15s %s %s\n", p.ID, padded(say(p.Name), 20), cmp.Or(say(p.Source), t("any mix of rule words", "규칙 단어를 자유롭게 조합")))
			}
			_, err := fmt.Fprint(cmd.OutOrStdout(), list.String())
			return err
		},
	}
}
