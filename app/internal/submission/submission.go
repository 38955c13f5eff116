// Package submission compiles and runs a solution as a judge would, with the
// tools on PATH. It is no sandbox: the code runs with the user's own rights.
package submission

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/pathpad/pathpad/app/internal/hunt"
)

// The files through which a run is given its input, and a function its answer.
// Much code reads input.txt when it is not on Linux, so that name serves it too.
const (
	inputFile  = "input.txt"
	answerFile = "answer.txt"
)

// Submission is a program that is ready to run. Close it to remove its files.
type Submission struct {
	// Timeout bounds one run. Zero fits the limit to the input and the machine.
	Timeout time.Duration
	// Lenient lengthens the fitted limit, for a judge with a long one or none: it
	// accepts searches that take seconds in Python.
	Lenient bool

	argv, env []string
	// dir holds the files. The program runs in workDir, or where Pathpad does.
	dir, workDir string
	// function is true where the answer is a returned value, and so whatever the
	// code prints is only for debugging.
	function bool
	// shownAs maps the names of our files to the user's, for messages.
	shownAs  []string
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
		return nil, fmt.Errorf("cannot run %q: %w", argv[0], errors.Unwrap(err))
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

func (s *Submission) write(name, text string) error {
	return os.WriteFile(s.path(name), []byte(text), 0o600)
}

// limit is far above a judge's, so that a busy machine does not get right code
// accused. Slow mistakes take exponential time and fail on small inputs, so the
// limit can be short there and long where an interpreter needs it.
func (s *Submission) limit(ctx context.Context, input string) time.Duration {
	const (
		base           = hunt.LeastTime
		bytesPerSecond = 200_000
		startUps       = 5
	)
	if s.Timeout > 0 {
		return s.Timeout
	}
	toRead := time.Duration(len(input)) * time.Second / bytesPerSecond
	limit := startUps*s.quickest + max(base+toRead, hunt.TimeNeeded(ctx))
	isFirstRun := s.quickest == 0 // nothing is in the disk cache yet
	if isFirstRun || s.Lenient {
		limit += base
	}
	return limit
}

// Run is a hunt.Program.
func (s *Submission) Run(ctx context.Context, input string) (hunt.Run, error) {
	if err := s.write(inputFile, input); err != nil {
		return hunt.Run{}, err
	}
	if err := os.Remove(s.path(answerFile)); err != nil && !errors.Is(err, os.ErrNotExist) {
		return hunt.Run{}, err
	}
	// A file, since Node cannot open /dev/stdin if it is a socket, and a program
	// that reads nothing would leave the writer of a pipe waiting.
	stdin, err := os.Open(s.path(inputFile))
	if err != nil {
		return hunt.Run{}, err
	}
	defer func() { _ = stdin.Close() }()

	limit, began := s.limit(ctx, input), time.Now()
	end, err := process{argv: s.argv, dir: s.workDir, env: s.env, stdin: stdin, limit: limit, silent: s.function}.run(ctx)
	if err != nil {
		return hunt.Run{}, err
	}
	run := s.report(end, limit)
	if !run.Timeout {
		s.noteTime(time.Since(began))
	}
	return run, nil
}

// report says what a run did, given how its process ended.
func (s *Submission) report(end ending, limit time.Duration) hunt.Run {
	run := hunt.Run{Output: end.stdout}
	switch {
	case end.flooded:
		run.Crash, run.Detail = true, "printed more than 64 KiB, and was stopped"
	case end.timedOut:
		run.Timeout, run.Detail = true, fmt.Sprintf("still running after %v", limit.Round(10*time.Millisecond))
	case end.failure != nil:
		run.Crash, run.Detail = true, strings.TrimSpace(end.failure.Error()+"\n"+s.tidy(end.stderr))
	case s.function:
		answer, err := os.ReadFile(s.path(answerFile))
		run.Output = string(answer[:min(len(answer), maxOutput)])
		if err != nil {
			run.Crash, run.Detail = true, "the program ended before the function returned"
		}
	}
	return run
}

func (s *Submission) noteTime(took time.Duration) {
	if s.quickest == 0 || took < s.quickest {
		s.quickest = took
	}
}

// tidy shortens a tool's message, and has it speak of the user's file. Some
// languages put the cause first and some last, so it keeps both ends.
func (s *Submission) tidy(message string) string {
	const keep = 10
	message = strings.ReplaceAll(message, s.dir+string(filepath.Separator), "")
	message = strings.NewReplacer(s.shownAs...).Replace(message)
	var lines []string
	for line := range strings.Lines(strings.ToValidUTF8(message, "\uFFFD")) {
		if !strings.HasPrefix(line, "Picked up JAVA_TOOL_OPTIONS") && !strings.Contains(line, "node:internal/") {
			lines = append(lines, line)
		}
	}
	if len(lines) > 2*keep+1 {
		lines = append(append(lines[:keep:keep], "...\n"), lines[len(lines)-keep:]...)
	}
	return strings.TrimSpace(strings.Join(lines, ""))
}
