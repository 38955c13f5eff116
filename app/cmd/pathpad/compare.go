package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/pathpad/pathpad/app/internal/culprit"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

func init() { register(newCompareCommand) }

type compareFlags struct {
	table  string
	board  int
	asJSON bool
}

func newCompareCommand() *cobra.Command {
	var flags compareFlags
	cmd := &cobra.Command{
		Use:   "compare {PUZZLE FILE | LINK}",
		Short: t("Find the first wrong cell of a table that your code printed", "내 코드가 출력한 표에서 처음 틀린 칸을 찾습니다"),
		Long: t(`Compare the table of costs that your code printed for a board with the right one,
and show its first wrong cell. The board is read as solve reads it, and the table
from standard input or from --table.

Exit codes: 0 no wrong cell found, 1 a wrong cell found, 2 bad input or usage.

`, `내 코드가 어떤 보드에서 출력한 비용 표를 올바른 표와 비교해, 처음 틀린 칸을 보여
줍니다. 보드는 solve와 똑같이 읽고, 표는 표준 입력이나 --table에서 읽습니다.

종료 코드: 0 틀린 칸 없음, 1 틀린 칸 발견, 2 잘못된 입력이나 사용법.

`) + puzzleHelp(),
		Example: `  ./a.out < input.txt | pathpad compare maze input.txt
  pathpad compare '` + exampleLink() + `' --table table.txt`,
		Args:              boardArgs,
		ValidArgsFunction: completePuzzleThenFile,
		RunE:              func(cmd *cobra.Command, args []string) error { return compare(cmd, args, flags) },
	}
	cmd.Flags().StringVar(&flags.table, "table", stdinPath, t("the `FILE` that holds the table", "표가 든 파일 `FILE`"))
	cmd.Flags().IntVar(&flags.board, "board", 1, t("which board of the input it is for, counting from 1", "입력에서 몇 번째 보드의 표인지(1부터)"))
	cmd.Flags().BoolVar(&flags.asJSON, "json", false, t("print one object: culprit", "객체 하나를 출력합니다: culprit"))
	addInputFlags(cmd)
	return cmd
}

func compare(cmd *cobra.Command, args []string, flags compareFlags) error {
	if flags.table == stdinPath && readsStdin(args) {
		return misuse(t("the board and the table cannot both come from standard input; give a FILE or --table",
			"보드와 표를 둘 다 표준 입력으로 받을 수는 없습니다. FILE이나 --table을 지정하세요"))
	}
	b, err := readOneBoard(cmd, args, flags.board)
	if err != nil {
		return err
	}
	table, err := readTable(cmd, flags.table)
	var wrong *culprit.Culprit
	if err == nil {
		wrong, err = culprit.Compare(b, table)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", sourceName(flags.table), err)
	}
	if flags.asJSON {
		err = json.NewEncoder(cmd.OutOrStdout()).Encode(map[string]*culpritJSON{"culprit": culpritAsJSON(wrong)})
	} else {
		_, err = io.WriteString(cmd.OutOrStdout(), comparisonText(b, wrong))
	}
	if err == nil && wrong != nil {
		return errFound
	}
	return err
}

// readsStdin reports whether the arguments PUZZLE [FILE], or LINK, take the board from standard input.
func readsStdin(args []string) bool {
	isPuzzle := solver.Lookup(args[0]) != nil || args[0] == anyPuzzle
	return isPuzzle && (len(args) == 1 || args[1] == stdinPath)
}

func readOneBoard(cmd *cobra.Command, args []string, number int) (*solver.Board, error) {
	states, err := readStates(cmd, args)
	if err != nil {
		return nil, err
	}
	if len(states) > 1 && !cmd.Flags().Changed("board") {
		return nil, usagef(t("the input has %d boards; say which with --board", "입력에 보드가 %d개 있습니다. --board로 하나를 고르세요"), len(states))
	}
	if err := checkBoardNumber(number, len(states)); err != nil {
		return nil, err
	}
	return states[number-1].Board, nil
}

func readTable(cmd *cobra.Command, path string) (string, error) {
	if path != stdinPath {
		return readText(cmd, path)
	}
	askToPaste(cmd, t("the table", "표를"))
	return readCapped(os.Stdin)
}

func comparisonText(b *solver.Board, wrong *culprit.Culprit) string {
	var out report
	if wrong == nil {
		out.line(t("No wrong cell was found in this table.", "이 표에서는 틀린 칸을 찾지 못했습니다."))
		return out.String()
	}
	out.line(culpritTitle(b, wrong))
	out.line(say(wrong.Says))
	out.section(t("Board:", "보드:"), drawBoard(b, wrong))
	return out.String()
}

func culpritTitle(b *solver.Board, wrong *culprit.Culprit) string {
	return t("First wrong cell: ", "처음 틀린 칸: ") + say(text.Place(b, wrong.Cell))
}

// culpritJSON is part of the output of `stress --json` and `compare --json`. Its names are permanent.
type culpritJSON struct {
	Row   int      `json:"row"`
	Col   int      `json:"col"`
	Line  int      `json:"line"`
	Says  string   `json:"says"`
	Route [][2]int `json:"route"`
}

func culpritAsJSON(wrong *culprit.Culprit) *culpritJSON {
	if wrong == nil {
		return nil
	}
	return &culpritJSON{Row: wrong.Cell.Row, Col: wrong.Cell.Col, Line: wrong.Line, Says: wrong.Says.En, Route: pairsOf(wrong.Route)}
}
