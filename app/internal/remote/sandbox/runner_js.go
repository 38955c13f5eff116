package sandbox

import (
	"context"
	"syscall/js"
	"time"

	"github.com/pathpad/pathpad/app/internal/hunt"
)

const (
	// startLimit is shorter than a hunt, so that a hunt too can say why nothing ran.
	startLimit = hunt.DefaultTime * 7 / 10
	// tidyLimit is how long a sandbox may take to get ready again. Code that
	// catches what process.exit throws can keep it busy for ever.
	tidyLimit = 500 * time.Millisecond
)

// Submission is the code that a runner runs on input after input.
type Submission struct {
	Code string
	// Call is zero where the code reads standard input.
	Call   hunt.Call
	Korean bool
}

// Runner runs JavaScript. It keeps a sandbox for as long as that can be put back as it was.
type Runner struct {
	Submission
	// NewFrame has the page replace the sandbox by one that talks through port.
	NewFrame func(port js.Value)

	line line
}

// Run is a hunt.Program.
func (r *Runner) Run(ctx context.Context, input string) (hunt.Run, error) {
	m, err := r.do(ctx, input, false)
	if err != nil {
		return hunt.Run{}, err
	}
	return m.outcome(r.Call, hunt.TimeNeeded(ctx), r.Korean)
}

// Watch is a hunt.Watch.
func (r *Runner) Watch(ctx context.Context, input string) string {
	m, _ := r.do(ctx, input, true)
	return m.trace
}

func (r *Runner) do(ctx context.Context, input string, watched bool) (message, error) {
	if err := r.prepare(ctx); err != nil {
		return message{}, err
	}
	r.line.send(map[string]any{
		"code": r.Code, "input": input, "outputCap": outputCap, "watched": watched,
		"call": map[string]any{"name": r.Call.Name, "className": r.Call.Class},
	})
	m := r.line.receive(ctx, hunt.TimeNeeded(ctx))
	if m.kind == silent {
		r.line.disconnect()
		return m, ctx.Err()
	}
	return m, nil
}

// prepare waits for a sandbox that is ready.
func (r *Runner) prepare(ctx context.Context) error {
	if r.line.connected() && r.line.receive(ctx, tidyLimit).kind == ready {
		return nil
	}
	r.line.disconnect()
	if err := ctx.Err(); err != nil {
		return err
	}
	r.line.connect(r.NewFrame)
	m := r.line.receive(ctx, startLimit)
	return r.line.started(ctx, m)
}
