package submission

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"sync"
	"time"
)

// maxOutput is thousands of times the longest right output.
const maxOutput = 64 << 10

var (
	errTimedOut = errors.New("out of time")
	errFlooded  = errors.New("too much output")
)

// process is one command to run, with all that it starts in turn.
type process struct {
	argv, env []string
	dir       string
	stdin     io.Reader
	limit     time.Duration
	// silent discards standard output.
	silent bool
}

// ending is how a process ended.
type ending struct {
	stdout, stderr    string
	timedOut, flooded bool
	// failure is its exit status or signal, unless that is success.
	failure error
}

// run leaves nothing of the process running. It fails if the process cannot
// start, or if ctx ends first.
func (p process) run(ctx context.Context) (ending, error) {
	limited, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	cmd := exec.CommandContext(limited, p.argv[0], p.argv[1:]...)
	cmd.Dir, cmd.Env, cmd.Stdin = p.dir, append(os.Environ(), p.env...), p.stdin

	stdout, stderr := &capture{overflow: func() { stop(errFlooded) }}, &capture{}
	var streams pipes
	defer streams.close()
	var err error
	cmd.Stderr, err = streams.into(stderr)
	if err == nil && !p.silent {
		cmd.Stdout, err = streams.into(stdout)
	}
	if err != nil {
		return ending{}, err
	}
	killAll, err := startGroup(cmd)
	if err != nil {
		return ending{}, fmt.Errorf("cannot run %q: %w", p.argv[0], err)
	}
	timer := time.AfterFunc(p.limit, func() { stop(errTimedOut) })
	waitErr := cmd.Wait()
	timer.Stop()
	killAll()
	streams.close()
	if cmd.ProcessState == nil || ctx.Err() != nil {
		return ending{}, errors.Join(ctx.Err(), waitErr)
	}

	end := ending{stdout: string(stdout.head), stderr: string(stderr.head) + string(stderr.tail), flooded: len(stdout.tail) > 0}
	if !cmd.ProcessState.Success() {
		end.failure, end.timedOut = waitErr, errors.Is(context.Cause(limited), errTimedOut)
	}
	return end, nil
}

// pipes carries a process's output. Those of os/exec would have Wait wait for
// any child that the process left behind, before it could be killed.
type pipes struct {
	readEnds, writeEnds []*os.File
	copying             sync.WaitGroup
}

func (p *pipes) into(w io.Writer) (*os.File, error) {
	readEnd, writeEnd, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	p.readEnds, p.writeEnds = append(p.readEnds, readEnd), append(p.writeEnds, writeEnd)
	p.copying.Go(func() { _, _ = io.Copy(w, readEnd) })
	return writeEnd, nil
}

// close waits for the rest of the output, but not for ever: a child that left
// the process group may hold a pipe open.
func (p *pipes) close() {
	const patience = 2 * time.Second
	for i, writeEnd := range p.writeEnds {
		_ = writeEnd.Close()
		_ = p.readEnds[i].SetReadDeadline(time.Now().Add(patience))
	}
	p.copying.Wait()
	for _, readEnd := range p.readEnds {
		_ = readEnd.Close()
	}
	p.readEnds, p.writeEnds = nil, nil
}

// capture keeps the first maxOutput bytes of a stream, and the last few after those.
type capture struct {
	head, tail []byte
	overflow   func()
}

func (c *capture) Write(data []byte) (int, error) {
	const tailSize = 4 << 10
	fits := min(len(data), maxOutput-len(c.head))
	c.head = append(c.head, data[:fits]...)
	if fits < len(data) {
		c.tail = append(c.tail[max(0, len(c.tail)-tailSize):], data[fits:]...)
		if c.overflow != nil {
			c.overflow()
		}
	}
	return len(data), nil
}
