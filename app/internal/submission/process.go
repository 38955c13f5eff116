package submission

import (
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"time"

	"github.com/pathpad/pathpad/app/internal/text"
)

var errFlooded = errors.New("too much output")

// process is one command to run, with all that it starts in turn.
type process struct {
	argv, env []string
	dir       string
	stdin     io.Reader
	bounds    bounds
	// mayFlood lets it print any amount, of which only the ends are kept.
	mayFlood bool
}

// ending is how a process ended.
type ending struct {
	stdout, stderr string
	// exceeded is errTimedOut, errOutOfMemory, errFlooded or nil.
	exceeded error
	// failure is its exit status or signal, unless that is success.
	failure error
	took    time.Duration
}

// run leaves nothing of the process running. It fails if the process cannot
// start, or if ctx ends first.
func (p process) run(ctx context.Context) (ending, error) {
	limited, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	cmd := exec.CommandContext(limited, p.argv[0], p.argv[1:]...)
	cmd.Dir, cmd.Env, cmd.Stdin = p.dir, append(os.Environ(), p.env...), p.stdin

	stdout, stderr := &capture{}, &capture{}
	if !p.mayFlood {
		stdout.overflow = func() { stop(errFlooded) }
	}
	var streams pipes
	defer streams.close()
	var err error
	cmd.Stderr, err = streams.into(stderr)
	if err == nil {
		cmd.Stdout, err = streams.into(stdout)
	}
	if err != nil {
		return ending{}, err
	}
	killAll, err := startGroup(cmd)
	if err != nil {
		return ending{}, cannotRun(p.argv[0], err)
	}
	pid, began := cmd.Process.Pid, time.Now()
	go func() { stop(p.bounds.enforce(limited, pid, began)) }()
	waitErr := cmd.Wait()
	elapsed, stoppedFor := time.Since(began), context.Cause(limited)
	killAll()
	streams.close()
	state := cmd.ProcessState
	if state == nil || ctx.Err() != nil {
		return ending{}, errors.Join(ctx.Err(), waitErr)
	}

	used := usage{cpu: state.UserTime() + state.SystemTime(), memory: peakMemory(state)}
	end := ending{stdout: stdout.text(), stderr: stderr.text(), took: p.bounds.counted(used, elapsed)}
	end.exceeded = p.bounds.exceeded(used, elapsed)
	if !state.Success() {
		end.failure, end.exceeded = waitErr, cmp.Or(stoppedFor, end.exceeded)
	}
	if !p.mayFlood && len(end.stdout) > maxOutput {
		end.stdout, end.exceeded = end.stdout[:maxOutput], errFlooded
	}
	return end, nil
}

func cannotRun(program string, cause error) error {
	why := text.Same(cause.Error())
	if errors.Is(cause, exec.ErrNotFound) {
		why.Ko = "PATH에 그런 프로그램이 없습니다"
	}
	return text.Fail(text.T("cannot run %q: %s", "%q 명령을 실행할 수 없습니다: %s").With(program, why))
}
