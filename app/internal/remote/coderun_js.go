package remote

import (
	"strings"
	"syscall/js"
	"time"

	"github.com/pathpad/pathpad/app/internal/hunt"
	"github.com/pathpad/pathpad/app/internal/language"
	"github.com/pathpad/pathpad/app/internal/remote/eventloop"
	"github.com/pathpad/pathpad/app/internal/remote/sandbox"
	"github.com/pathpad/pathpad/app/internal/remote/wire"
	"github.com/pathpad/pathpad/solver"
)

// stopLimit is how long a stopped worker has to report what it found. It hears
// of the stop only when it is not busy making boards.
const stopLimit = 2 * time.Second

// A codeRun is one Try or Hunt, with a worker that ends when it does. So does JavaScript's sandbox.
type codeRun struct {
	progress func(hunt.Progress)
	done     func(*wire.Reply) // nil once called

	request  *wire.Request
	worker   *worker
	frame    *sandbox.Frame
	python   *pythonFrame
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
	request.Python = language.Of(request.Text) == language.Python
	c.request = request
	c.worker = startWorker(c.receive)
	c.deadline.Set(0, c.load)
	return c.stop
}

func snapshot(request *wire.Request) *wire.Request {
	c := *request
	if c.Board != nil {
		c.Board = c.Board.Clone()
	}
	return &c
}

// load fetches what the sandbox needs, and then sends the request.
func (c *codeRun) load() {
	c.awaitFiles()
	if !c.request.Python {
		loadSandbox(c.loaded)
		return
	}
	loadPython(func(p hunt.Progress) {
		if c.isLive() {
			c.awaitFiles()
			c.report(p)
		}
	}, c.loaded)
}

// awaitFiles gives up on a download that stalls.
func (c *codeRun) awaitFiles() {
	c.deadline.Set(loadLimit, func() { c.finish(notLoaded("timeout")) })
}

func (c *codeRun) loaded(err *solver.Error) {
	switch {
	case !c.isLive():
	case err != nil:
		c.finish(&wire.Reply{Err: err})
	default:
		c.deadline.Clear()
		c.worker.send(c.request)
	}
}

func (c *codeRun) isLive() bool { return c.done != nil && !c.stopped }

func (c *codeRun) report(p hunt.Progress) {
	c.tried = max(c.tried, p.Tried)
	if c.progress != nil && c.isLive() {
		c.progress(p)
	}
}

func (c *codeRun) replaceFrame(port js.Value) {
	if c.request.Python {
		c.python.close()
		c.python = newPythonFrame()
		c.python.serve(port)
		return
	}
	c.frame.Close()
	c.frame = sandbox.Open(sandboxSource(), port)
}

func (c *codeRun) receive(reply *wire.Reply, ports js.Value) {
	switch reply.Kind {
	case wire.NeedSandbox:
		c.replaceFrame(ports.Index(0))
	case wire.NeedKeptSandbox:
		if c.python == nil {
			c.python = takePythonFrame()
		}
		c.python.serve(ports.Index(0))
	case wire.Progressed:
		c.report(reply.Progress)
	case wire.Waiting:
	default:
		c.finish(reply)
	}
}

func (c *codeRun) stop() {
	if !c.isLive() {
		return
	}
	c.stopped = true
	limit := time.Duration(0)
	if c.worker.owed > 0 {
		limit = stopLimit
		c.worker.send(&wire.Request{Job: wire.Stop})
	}
	c.deadline.Set(limit, func() {
		c.finish(&wire.Reply{Report: wire.StoppedEarly(c.tried)})
	})
}

func (c *codeRun) finish(reply *wire.Reply) {
	done := c.done
	c.done = nil
	c.deadline.Clear()
	c.frame.Close()
	c.python.rest()
	if c.worker != nil {
		c.worker.close()
	}
	done(reply)
}
