package remote

import (
	"strings"
	"syscall/js"
	"time"

	"github.com/pathpad/pathpad/app/internal/hunt"
	"github.com/pathpad/pathpad/app/internal/remote/eventloop"
	"github.com/pathpad/pathpad/app/internal/remote/sandbox"
	"github.com/pathpad/pathpad/app/internal/remote/wire"
	"github.com/pathpad/pathpad/solver"
)

// stopLimit is how long a stopped worker has to report what it found. It hears
// of the stop only when it is not busy making boards.
const stopLimit = 2 * time.Second

// A codeRun is one Try or Hunt, with a worker and a sandbox that end when it does.
type codeRun struct {
	progress func(hunt.Progress)
	done     func(*wire.Reply) // nil once called

	worker   *worker
	frame    *sandbox.Frame
	deadline eventloop.Timer
	tried    int
	stopped  bool
}

func startCodeRun(request *wire.Request, progress func(hunt.Progress), done func(*wire.Reply)) (stop func()) {
	c := &codeRun{progress: progress, done: done}
	if !sandbox.Allowed() {
		c.deadline.Set(0, func() { c.finish(&wire.Reply{Err: sandbox.Forbidden()}) })
		return func() {}
	}
	request = snapshot(request)
	request.Korean = strings.HasPrefix(js.Global().Get("document").Get("documentElement").Get("lang").String(), "ko")
	c.worker = startWorker(c.receive)
	c.deadline.Set(loadLimit, func() { c.finish(notLoaded("timeout")) })
	loadSandbox(func(reason string) {
		switch {
		case c.done == nil || c.stopped:
		case reason != "":
			c.finish(notLoaded(reason))
		default:
			c.deadline.Clear()
			c.worker.send(request)
		}
	})
	return c.stop
}

func (c *codeRun) receive(reply *wire.Reply, ports js.Value) {
	switch reply.Kind {
	case wire.NeedSandbox:
		c.frame.Close()
		c.frame = sandbox.Open(sandboxSource, ports.Index(0))
	case wire.Progressed:
		c.tried = reply.Progress.Tried
		if c.progress != nil && !c.stopped {
			c.progress(reply.Progress)
		}
	default:
		c.finish(reply)
	}
}

func (c *codeRun) stop() {
	if c.done == nil || c.stopped {
		return
	}
	c.stopped = true
	limit := time.Duration(0)
	if c.worker.owed > 0 {
		limit = stopLimit
		c.worker.send(&wire.Request{Job: wire.Stop})
	}
	c.deadline.Set(limit, func() {
		c.finish(&wire.Reply{Report: hunt.Report{Verdict: hunt.Passed, Tried: c.tried, Summary: solver.Text{
			En: "Stopped before there was a result. This says nothing about the code.",
			Ko: "결과가 나오기 전에 중단했습니다. 코드가 맞는지는 알 수 없습니다.",
		}}})
	})
}

func (c *codeRun) finish(reply *wire.Reply) {
	done := c.done
	c.done = nil
	c.deadline.Clear()
	c.frame.Close()
	if c.worker != nil {
		c.worker.close()
	}
	done(reply)
}
