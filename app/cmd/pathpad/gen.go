package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pathpad/pathpad/app/internal/hunt"
	"github.com/pathpad/pathpad/solver"
)

const maxTests = 1000

func init() { register(newGenCommand) }

func newGenCommand() *cobra.Command {
	var (
		count int
		dir   string
		seed  uint64
		small bool
	)
	cmd := &cobra.Command{
		Use:   "gen PUZZLE --out DIR",
		Short: t("Write a test set that defeats every known mistake", "알려진 실수를 모두 잡는 테스트 세트를 만듭니다"),
		Long: t(`Write tests for a judge, as 01.in, 01.out and so on, from the smallest to the
largest. They are within the original judge's limits, include its largest size,
and defeat every known mistake; if --count is too few for that, it says so.

No file is ever overwritten: if one is in the way, nothing is written.

`, `채점용 테스트를 작은 것부터 01.in, 01.out 순으로 저장합니다. 원래 문제의 제한을
지키고, 최대 크기를 포함하며, 알려진 실수를 모두 잡습니다. 그러기에 --count가
모자라면 알려 줍니다.

파일은 덮어쓰지 않습니다. 이름이 겹치는 파일이 있으면 아무것도 저장하지 않습니다.

`) + puzzleHelp(),
		Example: `  pathpad gen race --count 20 --out tests
  pathpad gen moon --small --seed 7 --out small-tests
  pathpad gen custom --rules "turn=500 breaks=1" --out tests`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return usagef(t("gen takes one puzzle (%s)", "gen에는 퍼즐을 하나 지정하세요(%s)"), puzzleIDs())
			}
			return nil
		},
		ValidArgsFunction: func(cmd *cobra.Command, args []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
			ids, _ := completePuzzleThenFile(cmd, args, typed)
			return ids, cobra.ShellCompDirectiveNoFileComp
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			p, err := puzzleWithRules(cmd, args[0])
			switch {
			case err != nil:
				return err
			case dir == "":
				return misuse(t("give the directory to write to with --out", "저장할 디렉터리를 --out으로 지정하세요"))
			case count < 1 || count > maxTests:
				return usagef(t("--count must be 1 to %d, not %d", "--count는 1부터 %d까지입니다(입력한 값: %d)"), maxTests, count)
			}
			if err := checkSmall(p, small); err != nil {
				return err
			}
			set, err := hunt.TestSet(p, count, small, seed)
			if err != nil {
				return err
			}
			if err := writeTests(dir, set.Tests); err != nil {
				return err
			}
			return reportTests(cmd, dir, set)
		},
	}
	cmd.Flags().IntVar(&count, "count", 20, t("the `NUMBER` of tests", "테스트 개수 `NUMBER`"))
	cmd.Flags().StringVar(&dir, "out", "", t("the `DIR` to write to, which is made if need be", "저장할 디렉터리 `DIR`. 없으면 만듭니다"))
	cmd.Flags().Uint64Var(&seed, "seed", 1, t("the `NUMBER` that settles the tests", "테스트를 결정하는 시드 `NUMBER`"))
	cmd.Flags().BoolVar(&small, "small", false, t("keep to the limits of the judge's Small variant", "Small 문제의 제한을 따릅니다"))
	addRulesFlag(cmd)
	cobra.CheckErr(cmd.MarkFlagDirname("out"))
	for _, flag := range []string{"count", "seed"} {
		cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, cobra.NoFileCompletions))
	}
	return cmd
}

// writeTests writes all the files or none. One that already holds the right
// text is no obstacle, so the same command can be run again.
func writeTests(dir string, tests []hunt.Test) error {
	type file struct{ path, text string }
	var missing []file
	digits := max(2, len(strconv.Itoa(len(tests))))
	for i, test := range tests {
		stem := filepath.Join(dir, fmt.Sprintf("%0*d", digits, i+1))
		for _, f := range []file{{stem + ".in", test.Input}, {stem + ".out", test.Output}} {
			info, err := os.Lstat(f.path)
			switch {
			case errors.Is(err, fs.ErrNotExist):
				missing = append(missing, f)
			case err != nil:
				return err
			case !holds(f.path, info, f.text):
				return fmt.Errorf(t("%s already exists, so nothing was written; remove it or give another --out",
					"%s 파일이 이미 있어 아무것도 저장하지 않았습니다. 그 파일을 지우거나 --out을 바꾸세요"), sourceName(f.path))
			}
		}
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	for i, f := range missing {
		if err := createFile(f.path, f.text); err != nil {
			for _, written := range missing[:i] {
				_ = os.Remove(written.path)
			}
			return err
		}
	}
	return nil
}

// holds reports whether a file is a regular one with just this text.
func holds(path string, info fs.FileInfo, text string) bool {
	if !info.Mode().IsRegular() || info.Size() != int64(len(text)) {
		return false
	}
	data, err := os.ReadFile(path)
	return err == nil && string(data) == text
}

func createFile(path, text string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = file.WriteString(text)
	err = errors.Join(err, file.Close())
	if err != nil {
		_ = os.Remove(path)
	}
	return err
}

func reportTests(cmd *cobra.Command, dir string, set hunt.Set) error {
	names := func(mistakes []solver.Mistake) string {
		var list strings.Builder
		for _, m := range mistakes {
			list.WriteString("\n  " + say(m.Name))
		}
		return list.String()
	}
	summary := fmt.Sprintf(t("Tests written to %s: %d.", "%s에 테스트 %d개를 저장했습니다."), sourceName(dir), len(set.Tests))
	switch {
	case len(set.Survivors) > 0:
		cmd.PrintErrf(t("pathpad: too few tests to defeat every known mistake; that takes --count %d. These can still pass:%s\n",
			"pathpad: 알려진 실수를 모두 잡기에는 테스트가 모자랍니다(--count %d 필요). 아직 통과하는 실수:%s\n"),
			set.Needed, names(set.Survivors))
	case len(set.Harmless) > 0:
		summary += t(" They defeat every known mistake but these, which no board within the limits was found to catch:",
			" 알려진 실수를 모두 잡지만, 다음 실수는 제한 안에서 반례를 찾지 못했습니다:") + names(set.Harmless)
	default:
		summary += t(" They defeat every known mistake.", " 알려진 실수를 모두 잡습니다.")
	}
	_, err := fmt.Fprintln(cmd.OutOrStdout(), summary)
	return err
}
