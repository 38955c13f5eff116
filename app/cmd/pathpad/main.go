// Pathpad solves, shares and serves grid route puzzles from the command line.
package main

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"
)

// The exit codes, which scripts rely on.
const (
	exitOK    = 0
	exitFound = 1
	exitFault = 2
)

// errFound ends a command that did its job, found a failure and has already
// reported it. Every other error is a fault in the input or the usage.
var errFound = errors.New("a failure was found")

// commands holds a constructor for each command, so that a command lives
// wholly in its own file.
var commands []func() *cobra.Command

func register(command func() *cobra.Command) { commands = append(commands, command) }

// usageError is a fault in the command line itself, for which --help is the cure.
type usageError struct{ error }

func misuse(message string) error { return usageError{errors.New(message)} }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

func main() {
	korean = prefersKorean(os.Getenv, systemLanguages())
	root := newRoot()
	root.SetArgs(withFilesAsPaths(root, os.Args[1:]))
	os.Exit(execute(root))
}

func execute(root *cobra.Command) int {
	cmd, err := root.ExecuteC()
	switch {
	case err == nil:
		return exitOK
	case errors.Is(err, errFound):
		return exitFound
	}
	root.PrintErrln("pathpad:", strings.TrimSpace(messageOf(err)))
	if errors.As(err, new(usageError)) {
		root.PrintErrf(t("Run '%s --help' for usage.\n", "사용법은 '%s --help'로 확인하세요.\n"), cmd.CommandPath())
	}
	return exitFault
}

func newRoot() *cobra.Command {
	root := &cobra.Command{
		Use:   "pathpad",
		Short: t("Solve, share and test grid route puzzles", "격자 경로 퍼즐을 풀고, 공유하고, 풀이를 검사합니다"),
		Long: t("Pathpad solves, shares and tests grid route puzzles.\n\n",
			"Pathpad는 격자 경로 퍼즐을 풀고, 공유하고, 풀이를 검사합니다.\n\n") + puzzleHelp() + t(`
Exit codes: 0 done, 1 a failure was found, 2 bad input or usage.`, `
종료 코드: 0 완료, 1 반례 발견, 2 잘못된 입력이나 사용법.`),
		Example: `  pathpad serve
  echo '[[0,0,0],[0,0,0],[0,0,0]]' | pathpad solve race
  pathpad link moon input.txt --base https://example.org/pathpad/`,
		Version:                    currentVersion(),
		SilenceErrors:              true,
		SilenceUsage:               true,
		SuggestionsMinimumDistance: 2,
	}
	root.SetFlagErrorFunc(func(_ *cobra.Command, err error) error { return usageError{flagError(err)} })
	for _, command := range commands {
		root.AddCommand(command())
	}
	root.InitDefaultCompletionCmd()
	root.InitDefaultHelpCmd()
	strictUsage(root)
	if korean {
		translateCobra(root)
	}
	return root
}

// strictUsage makes every slip in a command line a usageError. Left alone,
// cobra answers an unknown subcommand or help topic with help and exit 0.
func strictUsage(cmd *cobra.Command) {
	switch {
	case cmd.HasSubCommands() || !cmd.HasParent():
		cmd.Args = knownCommand
		cmd.RunE = func(cmd *cobra.Command, _ []string) error { return cmd.Help() }
	case cmd.Name() == "help":
		cmd.Args = func(cmd *cobra.Command, args []string) error {
			topic, rest, _ := cmd.Root().Find(args)
			return knownCommand(topic, rest)
		}
	case cmd.Args != nil:
		check := cmd.Args
		cmd.Args = func(cmd *cobra.Command, args []string) error {
			if err := check(cmd, args); err != nil {
				return usageError{err}
			}
			return nil
		}
	}
	for _, sub := range cmd.Commands() {
		strictUsage(sub)
	}
}

// knownCommand refuses the words that are left after the last known command.
func knownCommand(parent *cobra.Command, rest []string) error {
	if len(rest) == 0 {
		return nil
	}
	if near := parent.SuggestionsFor(rest[0]); len(near) > 0 {
		return usagef(t("unknown command %q; did you mean %s?", "%q 명령은 없습니다. 비슷한 명령: %s"), rest[0], strings.Join(near, t(" or ", ", ")))
	}
	return usagef(t("unknown command %q", "%q 명령은 없습니다"), rest[0])
}
