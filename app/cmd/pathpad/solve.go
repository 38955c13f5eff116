package main

import (
	"bufio"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/solver"
)

func init() { register(newSolveCommand) }

func newSolveCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "solve {PUZZLE [FILE] | LINK}",
		Short: t("Print the judge's output for each board", "각 보드의 정답을 채점 형식대로 출력합니다"),
		Long: t(`Print exactly the judge's output, a line for each board.

FILE holds the judge's input, a list literal, CSV, a board file or links. With
no FILE, or with -, it is standard input. LINK is an address or a bare fragment.
With "any" for PUZZLE, it lists the problems that the input fits.

`, `보드마다 한 줄씩, 정답을 채점 형식 그대로 출력합니다.

FILE에는 문제의 입력, 리스트 리터럴, CSV, 보드 파일, 링크를 쓸 수 있습니다. FILE을
생략하거나 -로 쓰면 표준 입력을 읽습니다. LINK는 전체 주소나 #부터의 부분입니다.
PUZZLE에 "any"를 쓰면 입력에 맞는 문제를 나열합니다.

`) + puzzleHelp(),
		Example: `  echo '[[0,0,0],[0,0,0],[0,0,0]]' | pathpad solve race
  pathpad solve break-wall input.txt
  pathpad solve custom grid.txt --rules "turn=500 breaks=1"
  pathpad solve stamina cases.txt --json
  pathpad solve '` + exampleLink() + `'`,
		Args:              boardArgs,
		ValidArgsFunction: completePuzzleThenFile,
		RunE: func(cmd *cobra.Command, args []string) error {
			states, err := readStates(cmd, args)
			if err != nil {
				return err
			}
			out := bufio.NewWriter(cmd.OutOrStdout())
			if asJSON {
				err = printSolutions(out, states)
			} else {
				err = printAnswers(out, states)
			}
			if err != nil {
				return err
			}
			return out.Flush()
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, t("print an object a line: puzzle, answer, route, figures and ties",
		"한 줄에 객체 하나씩 출력합니다: puzzle, answer, route, figures, ties"))
	addInputFlags(cmd)
	return cmd
}

func exampleLink() string {
	return link.URL("", link.Encode(link.State{Board: solver.Puzzles()[0].Examples[0].Board()}))
}

// inCase numbers the answer of the i-th state, which a link may hold behind earlier cases.
func inCase(st link.State, answer string, i int) string {
	return st.Board.Puzzle.InCase(answer, max(i, len(st.Earlier))+1)
}

func printAnswers(out io.Writer, states []link.State) error {
	for i, st := range states {
		answer, err := solver.Answer(st.Board)
		if err != nil {
			return err
		}
		if _, err := fmt.Fprintln(out, inCase(st, answer, i)); err != nil {
			return err
		}
	}
	return nil
}
