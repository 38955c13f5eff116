package sandbox

import (
	"context"
	"syscall/js"
	"time"

	"github.com/pathpad/pathpad/app/internal/culprit"
	"github.com/pathpad/pathpad/app/internal/hunt"
	"github.com/pathpad/pathpad/app/internal/python"
)

const (
	// pyodideSlowness lengthens the judge's time limit, which was for CPython.
	pyodideSlowness = 3
	// pythonStartLimit is generous, for a phone that is busy.
	pythonStartLimit = 2 * time.Minute
	// haltLimit is how long past its limit a run has to report. The sandbox ends a loop
	// itself, but not one inside a built-in, and imports are compiled before its clock starts.
	haltLimit = 5 * time.Second
	// neverReady is what a sandbox owes if it must be replaced.
	neverReady = -1
)

// What Python's sandbox may say in place of ready.
const (
	blank    = "blank"    // it needs the runner's modules
	starting = "starting" // it has them
	spent    = "spent"    // it cannot be put back as it was
)

// PythonRunner runs Python in the sandbox that the page keeps.
type PythonRunner struct {
	Submission
	// Memory is the judge's limit in bytes, or 0.
	Memory int64
	// KeptFrame has the page connect port to the sandbox that it has, or else to a new one.
	// NewFrame has it replace the sandbox first.
	KeptFrame, NewFrame func(port js.Value)
	// Progress is told when Python has to start.
	Progress func(hunt.Progress)

	line line
	// owed is how many messages the sandbox has yet to send: a job's outcome, and ready.
	owed int
}

// Start waits until Python is ready, so that a hunt's time need not.
func (r *PythonRunner) Start(ctx context.Context) error {
	if r.line.connected() && r.catchUp(ctx) {
		return nil
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	m := message{kind: spent}
	if !r.line.connected() {
		m = r.greet(ctx, r.KeptFrame)
	}
	isUnusable := m.kind == spent || m.kind == silent
	if isUnusable && ctx.Err() == nil {
		m = r.greet(ctx, r.NewFrame)
	}
	return r.line.started(ctx, m)
}

// catchUp reports whether the sandbox is ready, once it has sent what it owes.
func (r *PythonRunner) catchUp(ctx context.Context) bool {
	for ; r.owed > 0; r.owed-- {
		m := r.line.receive(ctx, haltLimit)
		if m.kind == silent {
			return false
		}
		if m.kind == spent {
			r.owed = neverReady
			return false
		}
	}
	return r.owed == 0
}

// greet connects to a sandbox, starts Python there if need be, and returns how that ended.
func (r *PythonRunner) greet(ctx context.Context, open func(port js.Value)) message {
	r.owed = 0
	r.line.connect(open)
	m := r.line.receive(ctx, startLimit)
	if m.kind != blank && m.kind != starting {
		return m
	}
	r.Progress(hunt.Progress{Stage: StageStarting})
	if m.kind == blank {
		modules := map[string]any{}
		for name, source := range python.Modules() {
			modules[name] = source
		}
		r.line.send(modules)
	}
	m = r.line.receive(ctx, pythonStartLimit)
	if m.kind == silent {
		return message{kind: failed, text: "timeout"}
	}
	return m
}

// Run is a hunt.Program.
func (r *PythonRunner) Run(ctx context.Context, input string) (hunt.Run, error) {
	job := r.job(ctx, input)
	m, err := r.do(ctx, job)
	if err != nil {
		return hunt.Run{}, err
	}
	return m.ofPython().Run(job, r.Korean)
}

// Watch is a hunt.Watch.
func (r *PythonRunner) Watch(ctx context.Context, input string) string {
	job := r.job(ctx, input)
	job.Watcher = culprit.WatchPy
	m, _ := r.do(ctx, job)
	return m.trace
}

func (r *PythonRunner) job(ctx context.Context, input string) python.Job {
	limit := hunt.TimeNeeded(ctx)
	if !hunt.IsTiny(ctx) {
		limit *= pyodideSlowness
	}
	return python.Job{Code: r.Code, Input: input, Call: r.Call, Memory: r.Memory, Limit: limit}
}

func (r *PythonRunner) do(ctx context.Context, job python.Job) (message, error) {
	if err := r.Start(ctx); err != nil {
		return message{}, err
	}
	// The sandbox hears nothing while it runs, so it must know beforehand when nobody will be waiting.
	patience := job.Limit + haltLimit
	deadline, hasDeadline := ctx.Deadline()
	isCutShort := hasDeadline && time.Until(deadline) < job.Limit
	if isCutShort {
		job.Limit = time.Until(deadline)
	}
	r.line.send(job.Fields())
	m := r.line.receive(ctx, patience)
	if isCutShort && m.kind == python.TimedOut {
		<-ctx.Done() // whose timer can be late, and this is no timeout
	}
	switch {
	case m.kind != silent:
		r.owed = 1
	case ctx.Err() != nil:
		r.owed = 2
	default:
		r.owed = neverReady
	}
	return m, ctx.Err()
}
