// Package submission compiles and runs a solution as a judge would, with the
// tools on PATH. It is no sandbox: the code runs with the user's own rights.
package submission

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"github.com/pathpad/pathpad/app/internal/hunt"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

// The files through which a run is given its input, and a function its answer.
// Much code reads input.txt when it is not on Linux, so that name serves it too.
const (
	inputFile  = "input.txt"
	answerFile = "answer.txt"
)

// Submission is a program that is ready to run. Close it to remove its files.
type Submission struct {
	// Timeout bounds one run by the clock. Zero leaves that to the judge, or fits it to the input.
	Timeout time.Duration
	// Korean is the language of a run's Detail.
	Korean bool

	// toolchain, name and source are those of the user's file, and zero for a command.
	toolchain    toolchain
	name, source string

	argv, env []string
	// dir holds the files. The program runs in workDir, or where Pathpad does.
	dir, workDir string
	// function is true where the answer is a returned value, and so whatever the
	// code prints is only for debugging.
	function bool

	limits hunt.Limits
	// lenient lengthens the fitted time, for a judge with a long limit or none: it
	// accepts searches that take seconds in Python.
	lenient  bool
	quickest time.Duration
}

func newSubmission() (*Submission, error) {
	dir, err := os.MkdirTemp("", "pathpad-stress-")
	if err != nil {
		return nil, err
	}
	if abs, err := filepath.Abs(dir); err == nil {
		dir = abs
	}
	// Answers hold Korean, which must come out as UTF-8 in any locale, and Node
	// would colour numbers if the user's environment forced it to.
	env := []string{"PYTHONUTF8=1", "PYTHONIOENCODING=utf-8", "FORCE_COLOR=0"}
	return &Submission{dir: dir, env: env}, nil
}

// Command returns a submission that runs a command, which must read the judge's
// format on standard input.
func Command(argv []string) (*Submission, error) {
	if _, err := exec.LookPath(argv[0]); err != nil {
		return nil, cannotRun(argv[0], errors.Unwrap(err))
	}
	s, err := newSubmission()
	if err != nil {
		return nil, err
	}
	s.argv = argv
	s.env = append(s.env, "JAVA_TOOL_OPTIONS="+os.Getenv("JAVA_TOOL_OPTIONS")+" "+strings.Join(javaUTF8, " "))
	return s, nil
}

// Close removes the submission's files.
func (s *Submission) Close() error { return os.RemoveAll(s.dir) }

func (s *Submission) path(name string) string { return filepath.Join(s.dir, name) }

func (s *Submission) write(name, content string) error {
	return os.WriteFile(s.path(name), []byte(content), 0o600)
}

// Run is a hunt.Program.
func (s *Submission) Run(ctx context.Context, input string) (hunt.Run, error) {
	p := s.limited(s.argv)
	p.bounds, p.mayFlood = s.bounds(ctx, input), s.function
	end, err := s.runOn(ctx, p, input)
	if err != nil {
		return hunt.Run{}, err
	}
	run := s.report(end, p.bounds)
	isQuickest := s.quickest == 0 || run.Took < s.quickest
	if isQuickest && !run.Timeout {
		s.quickest = run.Took
	}
	return run, nil
}

// runOn runs a process on an input, with nothing left of the run before.
func (s *Submission) runOn(ctx context.Context, p process, input string) (ending, error) {
	if err := s.write(inputFile, input); err != nil {
		return ending{}, err
	}
	for _, name := range []string{answerFile, traceFile} {
		if err := os.RemoveAll(s.path(name)); err != nil {
			return ending{}, err
		}
	}
	// A file, since Node cannot open /dev/stdin if it is a socket, and a program
	// that reads nothing would leave the writer of a pipe waiting.
	stdin, err := os.Open(s.path(inputFile))
	if err != nil {
		return ending{}, err
	}
	defer func() { _ = stdin.Close() }()
	p.stdin = stdin
	return p.run(ctx)
}

// heapIsFull matches what a runtime says when it reaches the bound that it was given.
var heapIsFull = regexp.MustCompile(`OutOfMemory|heap out of memory|(?m:^Out of memory\.)`)

// report says what a run did, given how its process ended.
func (s *Submission) report(end ending, limit bounds) hunt.Run {
	run := hunt.Run{Output: end.stdout, Took: end.took}
	if s.function {
		run.Output, run.Printed = "", end.stdout
	}
	crash := func(detail solver.Text) { run.Crash, run.Detail = true, strings.TrimSpace(text.In(detail, s.Korean)) }
	filledHeap := end.failure != nil && limit.memory > 0 && heapIsFull.MatchString(end.stderr)
	switch {
	case errors.Is(end.exceeded, errFlooded):
		crash(text.T("printed more than 64 KiB, and was stopped", "출력 초과: 64 KiB 넘게 출력해서 중단했습니다"))
	case errors.Is(end.exceeded, errTimedOut):
		detail := text.T("still running after %v", "%v 안에 끝나지 않았습니다").With(limit.time.Round(10 * time.Millisecond))
		run.Timeout, run.Detail, run.Took = true, text.In(detail, s.Korean), limit.time
	case errors.Is(end.exceeded, errOutOfMemory), filledHeap:
		// The hunt knows such a crash by the word "memory".
		crash(text.T("memory limit exceeded: the judge gives %s %d MB",
			"메모리 초과(memory limit exceeded): 이 문제에서 %s의 메모리 제한은 %d MB입니다").With(s.toolchain.language, s.limits.Memory/megabyte))
	case end.failure != nil:
		crash(text.T("%s\n%s", "%s\n%s").With(exitText(end.failure), s.tidy(end.stderr)))
		run.Line = s.crashLine(end.stderr)
		return run // its standard error is in the detail
	case s.function:
		answer, err := os.ReadFile(s.path(answerFile))
		run.Output = string(answer[:min(len(answer), maxOutput)])
		if err != nil {
			crash(text.T("the program ended before the function returned", "함수가 값을 반환하기 전에 프로그램이 끝났습니다"))
		}
	}
	if !filledHeap {
		run.Printed += strings.Join(withoutNoise(end.stderr), "")
	}
	return run
}
