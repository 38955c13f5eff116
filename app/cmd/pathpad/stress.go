package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"os/signal"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/pathpad/pathpad/app/internal/hunt"
	"github.com/pathpad/pathpad/app/internal/submission"
	"github.com/pathpad/pathpad/solver"
)

func init() { register(newStressCommand) }

type stressFlags struct {
	hunt    hunt.Options
	timeout time.Duration
	base    string
	asJSON  bool
}

func newStressCommand() *cobra.Command {
	var flags stressFlags
	cmd := &cobra.Command{
		Use:   "stress PUZZLE {FILE | -- COMMAND...}",
		Short: t("Hunt for a small input on which your code fails", "내 코드가 틀리는 작은 반례를 찾습니다"),
		Long: t(`Hunt for an input, within the judge's limits, on which your code fails. Then
shrink it, draw it, and name the likely mistake.

FILE is a solution as you would submit it, in Python, JavaScript, Java, C++, C,
Kotlin, Go, Rust, Swift or C#, and is built with the tools on PATH. For Python,
the first wrong cell and its line are shown too. COMMAND is anything that reads
the judge's format on standard input. Either runs with your rights, in no sandbox.

Exit codes: 0 nothing found, 1 a failure found, 2 the code could not be tested.

`, `문제의 제한 안에서 내 코드가 틀리는 입력을 찾습니다. 찾은 반례는 작게 줄여 그려
주고, 의심되는 실수를 알려 줍니다.

FILE은 제출할 때 그대로의 Python, JavaScript, Java, C++, C, Kotlin, Go, Rust,
Swift, C# 풀이이며, PATH에 있는 도구로 빌드합니다. Python이면 처음 틀린 칸과 그
줄도 보여 줍니다. COMMAND는 문제의 입력을 표준 입력으로 읽는 아무 명령입니다.
어느 쪽이든 샌드박스 없이 사용자 권한으로 실행됩니다.

종료 코드: 0 반례 없음, 1 반례 발견, 2 코드를 검사하지 못함.

`) + puzzleHelp(),
		Example: `  pathpad stress race solution.py
  pathpad stress moon Main.java --small --time 30s
  pathpad stress custom --rules "turn=5 breaks=1" --json -- ./a.out`,
		Args:              stressArgs,
		ValidArgsFunction: completePuzzleThenFile,
		RunE: func(cmd *cobra.Command, args []string) error {
			if !cmd.Flags().Changed("seed") {
				flags.hunt.Seed = rand.Uint64N(1_000_000) // short enough to type again
			}
			return stress(cmd, args, flags)
		},
	}
	set := cmd.Flags()
	set.Uint64Var(&flags.hunt.Seed, "seed", 0, t("the `NUMBER` that settles the sequence of boards (default: a new one, which is printed)",
		"보드 순서를 결정하는 시드 `NUMBER`(기본값: 새로 뽑아서 출력)"))
	set.DurationVar(&flags.hunt.Time, "time", hunt.DefaultTime, t("the `TIME` for the hunt, such as 30s; a slow run may lengthen it", "검사에 쓸 시간 `TIME`(예: 30s). 실행이 느리면 더 걸릴 수 있습니다"))
	set.IntVar(&flags.hunt.Runs, "runs", 0, t("pass after this `NUMBER` of runs with no failure, even if time is left",
		"반례 없이 `NUMBER`번 실행하면 시간이 남아도 통과시킵니다"))
	set.DurationVar(&flags.timeout, "timeout", 0, t("the `TIME` for one run (default: what the judge gives the language)",
		"한 번 실행의 제한 시간 `TIME`(기본값: 채점 사이트가 그 언어에 주는 시간)"))
	set.BoolVar(&flags.hunt.Small, "small", false, t("keep to the limits of the judge's Small variant", "Small 문제의 제한을 따릅니다"))
	set.BoolVar(&flags.asJSON, "json", false, t("print one object: verdict, input, expected, got, link and more",
		"객체 하나를 출력합니다: verdict, input, expected, got, link 등"))
	set.StringVar(&flags.base, "base", "", t("the `URL` of a Pathpad site, to put before the link's #",
		"링크의 # 앞에 붙일 Pathpad 사이트의 `URL`"))
	addRulesFlag(cmd)
	for _, flag := range []string{"seed", "time", "runs", "timeout", "base"} {
		cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, cobra.NoFileCompletions))
	}
	return cmd
}

func stressArgs(cmd *cobra.Command, args []string) error {
	dash := cmd.ArgsLenAtDash()
	givesFile := dash < 0 && len(args) == 2
	givesCommand := dash == 1 && len(args) > 1
	if givesFile || givesCommand {
		return nil
	}
	return errors.New(t("give a puzzle, and then either one file or -- and a command",
		"퍼즐을 쓰고, 그 뒤에 파일 하나를 쓰거나 -- 다음에 명령을 쓰세요"))
}

func (f stressFlags) check(cmd *cobra.Command, p *solver.Puzzle) error {
	given := cmd.Flags().Changed
	if f.hunt.Time <= 0 || given("timeout") && f.timeout <= 0 {
		return misuse(t("--time and --timeout must be more than 0", "--time과 --timeout은 0보다 커야 합니다"))
	}
	if given("runs") && f.hunt.Runs <= 0 {
		return misuse(t("--runs must be more than 0", "--runs는 0보다 커야 합니다"))
	}
	if err := checkSmall(p, f.hunt.Small); err != nil {
		return err
	}
	return checkBase(f.base)
}

func checkSmall(p *solver.Puzzle, small bool) error {
	if small && p.SmallName == (solver.Text{}) {
		return usagef(t("--small does not apply: the judge has no Small variant of %s",
			"--small을 쓸 수 없습니다. %s에는 Small 문제가 없습니다"), p.ID)
	}
	return nil
}

func stress(cmd *cobra.Command, args []string, flags stressFlags) error {
	p, err := puzzleWithRules(cmd, args[0])
	if err != nil {
		return err
	}
	if err := flags.check(cmd, p); err != nil {
		return err
	}
	// The code runs in a process group that the terminal's signals do not reach.
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	defer stop()
	found, err := buildAndHunt(ctx, cmd, p, args[1:], flags)
	if ctx.Err() != nil && (err != nil || found.Verdict == hunt.Passed) {
		return fmt.Errorf(t("interrupted, with no failure in the %d boards tried",
			"중단했습니다. 그때까지 검사한 보드 %d개에서는 반례가 없었습니다"), found.Tried)
	}
	if err != nil {
		return err
	}
	if flags.asJSON {
		err = found.printJSON(cmd.OutOrStdout())
	} else {
		err = found.print(cmd.OutOrStdout())
	}
	if err == nil && found.Verdict != hunt.Passed {
		return errFound
	}
	return err
}

// buildAndHunt has cleaned up by the time it returns, since printing to a closed
// pipe ends the process at once.
func buildAndHunt(ctx context.Context, cmd *cobra.Command, p *solver.Puzzle, args []string, flags stressFlags) (finding, error) {
	status := func(string) {}
	if onTerminal(os.Stderr) {
		// Spaces, not escape codes, clear the line on every terminal.
		status = func(line string) { cmd.PrintErrf("\r%s\r", padded(line, 70)) }
	}
	defer status("")
	status(t("preparing the code", "코드 준비 중"))
	code, err := prepare(ctx, cmd, p, args)
	if err != nil {
		return finding{}, err
	}
	defer func() { _ = code.Close() }()
	code.Timeout = flags.timeout
	code.Korean = korean && !flags.asJSON
	code.JudgeAs(p)
	if code.CanWatch() {
		flags.hunt.Watch = code.Watch
	}
	flags.hunt.Progress = func(now hunt.Progress) {
		status(fmt.Sprintf(t("%3.0f%%  %d boards tried: %s", "%3.0f%%  보드 %d개 검사: %s"), 100*now.Fraction, now.Tried, say(now.Stage)))
	}
	report, err := hunt.Hunt(ctx, p, code.Run, flags.hunt)
	found := finding{Report: report, puzzle: p, seed: flags.hunt.Seed, base: flags.base, watched: code.CanWatch()}
	found.code = code.SourceLine(found.blamedLine())
	return found, err
}

// isSolutionFile is true where -- has only kept a file's name from being read as a flag.
func isSolutionFile(args []string) bool {
	_, err := exec.LookPath(args[0])
	return err != nil && len(args) == 1 && isDashedFile(args[0])
}

func prepare(ctx context.Context, cmd *cobra.Command, p *solver.Puzzle, args []string) (*submission.Submission, error) {
	if cmd.ArgsLenAtDash() >= 0 && !isSolutionFile(args) {
		return submission.Command(args)
	}
	if args[0] == stdinPath {
		return nil, misuse(t("the code must be in a file, whose name tells its language",
			"코드는 파일로 주세요. 파일 이름으로 언어를 알아냅니다"))
	}
	source, err := readSource(cmd, args[0])
	if err != nil {
		return nil, fmt.Errorf("%s: %w", sourceName(args[0]), err)
	}
	return submission.Build(ctx, args[0], source, hunt.CallOf(p))
}
