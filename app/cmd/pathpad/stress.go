package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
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
		Short: "Hunt for a small input on which your code fails",
		Long: `Hunt for an input, within the judge's limits, on which your code fails. Then
shrink it, draw it, and name the likely mistake.

FILE is a .py, .js, .cpp or .java file as you would submit it, and is built with
the tools on PATH. COMMAND is anything that reads the judge's format on standard
input. Either runs with your rights, in no sandbox.

Exit codes: 0 nothing found, 1 a failure found, 2 the code could not be tested.

` + puzzleHelp(),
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
	set.Uint64Var(&flags.hunt.Seed, "seed", 0, "the `NUMBER` that settles the sequence of boards (default: a new one, which is printed)")
	set.DurationVar(&flags.hunt.Time, "time", hunt.DefaultTime, "the `TIME` for the whole hunt, such as 30s")
	set.IntVar(&flags.hunt.Runs, "runs", 0, "pass after this `NUMBER` of runs with no failure, even if time is left")
	set.DurationVar(&flags.timeout, "timeout", 0, "the `TIME` for one run (default: 3s to 6s, and more for large boards)")
	set.BoolVar(&flags.hunt.Small, "small", false, "keep to the limits of the judge's Small variant")
	set.BoolVar(&flags.asJSON, "json", false, "print one object: verdict, input, expected, got, link and more")
	set.StringVar(&flags.base, "base", "", "the `URL` of a Pathpad site, to put before the link's #")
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
	return errors.New("give a puzzle, and then either one file or -- and a command")
}

func (f stressFlags) check(cmd *cobra.Command, p *solver.Puzzle) error {
	given := cmd.Flags().Changed
	if f.hunt.Time <= 0 || given("timeout") && f.timeout <= 0 {
		return usagef("--time and --timeout must be more than 0")
	}
	if given("runs") && f.hunt.Runs <= 0 {
		return usagef("--runs must be more than 0")
	}
	if err := checkSmall(p, f.hunt.Small); err != nil {
		return err
	}
	return checkBase(f.base)
}

func checkSmall(p *solver.Puzzle, small bool) error {
	if small && p.SmallName == (solver.Text{}) {
		return usagef("--small does not apply: the judge has no Small variant of %s", p.ID)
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
	report, err := buildAndHunt(ctx, cmd, p, args[1:], flags)
	if ctx.Err() != nil && (err != nil || report.Verdict == hunt.Passed) {
		return fmt.Errorf("interrupted, with no failure in the %d boards tried", report.Tried)
	}
	if err != nil {
		return err
	}
	found := finding{report, p, flags.hunt.Seed, flags.base}
	if flags.asJSON {
		err = found.printJSON(cmd.OutOrStdout())
	} else {
		err = found.print(cmd.OutOrStdout())
	}
	if err == nil && report.Verdict != hunt.Passed {
		return errFound
	}
	return err
}

// buildAndHunt has cleaned up by the time it returns, since printing to a closed
// pipe ends the process at once.
func buildAndHunt(ctx context.Context, cmd *cobra.Command, p *solver.Puzzle, args []string, flags stressFlags) (hunt.Report, error) {
	status := func(string) {}
	if onTerminal(os.Stderr) {
		// Spaces, not escape codes, clear the line on every terminal.
		status = func(line string) { cmd.PrintErrf("\r%-70s\r", line) }
	}
	defer status("")
	status("preparing the code")
	code, err := prepare(ctx, cmd, p, args)
	if err != nil {
		return hunt.Report{}, err
	}
	defer func() { _ = code.Close() }()
	code.Timeout = flags.timeout
	code.Lenient = p.TimeLimit == 0 || p.TimeLimit > hunt.LeastTime
	flags.hunt.Progress = func(now hunt.Progress) {
		status(fmt.Sprintf("%3.0f%%  %d boards tried: %s", 100*now.Fraction, now.Tried, now.Stage.En))
	}
	report, err := hunt.Hunt(ctx, p, code.Run, flags.hunt)
	if _, outOfTime := errors.AsType[*solver.Error](err); outOfTime {
		err = fmt.Errorf("%w; give a longer --time or a shorter --timeout", err)
	}
	return report, err
}

func prepare(ctx context.Context, cmd *cobra.Command, p *solver.Puzzle, args []string) (*submission.Submission, error) {
	if cmd.ArgsLenAtDash() >= 0 {
		return submission.Command(args)
	}
	if args[0] == stdinPath {
		return nil, usagef("the code must be in a file, whose name tells its language")
	}
	source, err := readSource(cmd, args[0])
	if err != nil {
		return nil, fmt.Errorf("%s: %w", sourceName(args[0]), err)
	}
	return submission.Build(ctx, args[0], source, hunt.CallOf(p))
}
