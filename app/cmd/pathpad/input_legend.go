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
			return intake.Result{}, usagef(t("--%s takes pairs such as X=wall, not %.40q",
				"--%s에는 X=wall 같은 쌍을 쓰세요(입력한 값: %.40q)"), legendFlag, pair)
		case legend[pair[:cut]] != "":
			return intake.Result{}, usagef(t("--%s gives %.40q twice", "--%s에 %.40q 기호가 두 번 나옵니다"), legendFlag, pair[:cut])
		}
		legend[pair[:cut]] = pair[cut+1:]
	}
	switch {
	case len(legend) == 0:
		return intake.Understand(text, p), nil
	case p == nil:
		return intake.Result{}, usagef(t("--%s needs a puzzle other than %q", "--%s 옵션을 쓰려면 %q 대신 퍼즐을 지정하세요"), legendFlag, anyPuzzle)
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
		fmt.Fprintf(&lines, t("\n    %q: %d in all, first on line %d (row %d, column %d)",
			"\n    %q: 모두 %d개, 처음 나온 곳은 %d번째 줄(%d행 %d열)"), s.Text, s.Count, s.Line, s.Cell.Row+p.Origin, s.Cell.Col+p.Origin)
	}
	meanings := t("wall, open, start or goal", "wall(벽), open(빈칸), start(출발), goal(도착)")
	if p.To != "" {
		meanings = t("wall or open", "wall(벽), open(빈칸)")
	}
	if p.Look != solver.Walls {
		meanings = t("a number", "숫자")
	}
	return fmt.Sprintf(t("\n  to read it as %s, add --%s '%s' with meanings such as %s%s",
		"\n  %s 문제로 읽으려면 --%s '%s' 옵션에 뜻을 채워 넣으세요. 쓸 수 있는 뜻의 예: %s%s"), p.ID, legendFlag, strings.Join(pairs, " "), meanings, &lines)
}
