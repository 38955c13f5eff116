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

// Runner runs one submission on input after input. It keeps a sandbox for as
// long as that can be put back as it was.
type Runner struct {
	Code string
	// Call is zero where the code reads standard input.
	Call   hunt.Call
	Korean bool
	// NewFrame has the page replace the sandbox by one that talks through port.
	NewFrame func(port js.Value)

	port      js.Value
	onMessage js.Func
	inbox     chan message // nil while there is no sandbox
}

// Run is a hunt.Program.
func (r *Runner) Run(ctx context.Context, input string) (hunt.Run, error) {
	if err := r.prepare(ctx); err != nil {
		return hunt.Run{}, err
	}
	call, limit := map[string]any{"name": r.Call.Name, "className": r.Call.Class}, hunt.TimeNeeded(ctx)
	r.port.Call("postMessage", map[string]any{"code": r.Code, "input": input, "call": call, "outputCap": outputCap})
	m := r.receive(ctx, limit)
	if m.kind == silent {
		r.disconnect()
		if err := ctx.Err(); err != nil {
			return hunt.Run{}, err
		}
	}
	return m.outcome(r.Call, limit, r.Korean)
}

// prepare waits for a sandbox that is ready.
func (r *Runner) prepare(ctx context.Context) error {
	if r.inbox != nil && r.receive(ctx, tidyLimit).kind == ready {
		return nil
	}
	r.disconnect()
	if err := ctx.Err(); err != nil {
		return err
	}
	r.connect()
	m := r.receive(ctx, startLimit)
	if m.kind == ready {
		return nil
	}
	r.disconnect()
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case m.kind == refused:
		return notIsolated(m.text)
	}
	return notStarted()
}

func (r *Runner) connect() {
	channel := js.Global().Get("MessageChannel").New()
	inbox := make(chan message, 2) // an outcome, and ready
	r.port, r.inbox = channel.Get("port1"), inbox
	r.onMessage = js.FuncOf(func(_ js.Value, args []js.Value) any {
		select {
		case inbox <- readMessage(args[0].Get("data")):
		default:
		}
		return nil
	})
	r.port.Set("onmessage", r.onMessage)
	r.NewFrame(channel.Get("port2"))
}

func (r *Runner) disconnect() {
	if r.inbox != nil {
		r.port.Set("onmessage", nil)
		r.port.Call("close")
		r.onMessage.Release()
		r.inbox = nil
	}
}

func (r *Runner) receive(ctx context.Context, limit time.Duration) message {
	timer := time.NewTimer(limit)
	defer timer.Stop()
	select {
	case m := <-r.inbox:
		return m
	case <-timer.C:
	case <-ctx.Done():
	}
	return message{kind: silent}
}

// readMessage checks types and sizes, since the code under test shares a realm with the sender.
func readMessage(data js.Value) message {
	object := js.Global().Get("Object")
	field := func(name string) string {
		v := object.Invoke(data).Get(name)
		if !object.Invoke(v).InstanceOf(js.Global().Get("String")) {
			return ""
		}
		return object.Invoke(v).Call("slice", 0, outputCap).String()
	}
	m := message{kind: field("kind"), output: field("output"), text: field("text")}
	if line := object.Invoke(data).Get("line"); js.Global().Get("Number").Call("isSafeInteger", line).Bool() {
		m.line = max(line.Int(), 0)
	}
	return m
}
