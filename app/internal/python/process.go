//go:build !js

package python

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"github.com/pathpad/pathpad/app/internal/hunt"
)

// graceTime is how long past its limit a run has to end by itself.
const graceTime = 2 * time.Second

// Process is the runner in a CPython on Unix, so that tests can run solutions as the page
// does without a browser. It is no sandbox. The zero Process starts python3 when first needed.
type Process struct {
	// Command, if set, is the interpreter.
	Command string

	cmd      *exec.Cmd
	jobs     io.Writer
	outcomes *json.Decoder
}

// Program runs one solution.
func (p *Process) Program(code string, call hunt.Call) hunt.Program {
	return func(ctx context.Context, input string) (hunt.Run, error) {
		job := Job{Code: code, Input: input, Call: call, Limit: hunt.TimeNeeded(ctx)}
		outcome, err := p.Do(ctx, job)
		if err != nil {
			return hunt.Run{}, err
		}
		return outcome.Run(job, false)
	}
}

// Do does one job. If the interpreter dies or has to be killed, the next job gets a new one.
func (p *Process) Do(ctx context.Context, job Job) (Outcome, error) {
	if err := p.start(); err != nil {
		return Outcome{}, err
	}
	timed, cancel := context.WithTimeout(ctx, job.Limit+graceTime)
	defer cancel()
	process := p.cmd.Process
	spare := context.AfterFunc(timed, func() { _ = process.Kill() })

	var outcome Outcome
	err := json.NewEncoder(p.jobs).Encode(job.Fields())
	if err == nil {
		err = p.outcomes.Decode(&outcome)
	}
	if spare() && err == nil {
		return outcome, nil
	}
	p.Close()
	if timed.Err() != nil {
		return Outcome{Kind: TimedOut, Seconds: job.Limit.Seconds()}, ctx.Err()
	}
	return Outcome{Kind: "died", Text: err.Error()}, nil
}

func (p *Process) start() (err error) {
	if p.cmd != nil {
		return nil
	}
	command := p.Command
	if command == "" {
		command = "python3"
	}
	folder, err := writeModules()
	if err != nil {
		return err
	}
	defer func() {
		if err != nil {
			_ = os.RemoveAll(folder)
		}
	}()
	cmd := exec.Command(command, "-I", "-B", "-c", "import sys; sys.path.insert(0, sys.argv[1]); import run; run.serve()", folder)
	cmd.Dir = filepath.Join(folder, "work")
	p.jobs, err = cmd.StdinPipe()
	if err != nil {
		return err
	}
	outcomes, err := cmd.StdoutPipe()
	if err != nil {
		return err
	}
	err = os.Mkdir(cmd.Dir, 0o700)
	if err != nil {
		return err
	}
	err = cmd.Start()
	if err != nil {
		return err
	}
	p.cmd, p.outcomes = cmd, json.NewDecoder(outcomes)
	return nil
}

func writeModules() (folder string, err error) {
	folder, err = os.MkdirTemp("", "pathpad-python")
	if err != nil {
		return "", err
	}
	for name, source := range Modules() {
		err = errors.Join(err, os.WriteFile(filepath.Join(folder, name), []byte(source), 0o600))
	}
	return folder, err
}

// Close ends the interpreter, if there is one.
func (p *Process) Close() {
	if p.cmd != nil {
		_ = p.cmd.Process.Kill()
		_ = p.cmd.Wait()
		_ = os.RemoveAll(filepath.Dir(p.cmd.Dir))
		p.cmd = nil
	}
}
