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

// A trial is one Try or Hunt, with a worker and a sandbox that end when it does.
type trial struct {
	progress func(hunt.Progress)
	done     func(*wire.Reply) // nil once called

	worker   *worker
	frame    *sandbox.Frame
	deadline eventloop.Timer
	tried    int
	stopped  bool
}

func startTrial(request *wire.Request, progress func(hunt.Progress), done func(*wire.Reply)) (stop func()) {
	t := &trial{progress: progress, done: done}
	if !sandbox.Allowed() {
		t.deadline.Set(0, func() { t.finish(&wire.Reply{Err: sandbox.Forbidden()}) })
		return func() {}
	}
	request = snapshot(request)
	request.Korean = strings.HasPrefix(js.Global().Get("document").Get("documentElement").Get("lang").String(), "ko")
	t.worker = startWorker(t.receive)
	t.deadline.Set(loadLimit, func() { t.finish(notLoaded("timeout")) })
	loadSandbox(func(reason string) {
		switch {
		case t.done == nil || t.stopped:
		case reason != "":
			t.finish(notLoaded(reason))
		default:
			t.deadline.Clear()
			t.worker.send(request)
		}
	})
	return t.stop
}

func (t *trial) receive(reply *wire.Reply, ports js.Value) {
	switch reply.Kind {
	case wire.NeedSandbox:
		t.frame.Close()
		t.frame = sandbox.Open(sandboxSource, ports.Index(0))
	case wire.Progressed:
		t.tried = reply.Progress.Tried
		if t.progress != nil && !t.stopped {
			t.progress(reply.Progress)
		}
	default:
		t.finish(reply)
	}
}

func (t *trial) stop() {
	if t.done == nil || t.stopped {
		return
	}
	t.stopped = true
	limit := time.Duration(0)
	if t.worker.owed > 0 {
		limit = stopLimit
		t.worker.send(&wire.Request{Job: wire.Stop})
	}
	t.deadline.Set(limit, func() {
		t.finish(&wire.Reply{Report: hunt.Report{Verdict: hunt.Passed, Tried: t.tried, Summary: solver.Text{
			En: "Stopped before there was a result. This says nothing about the code.",
			Ko: "결과가 나오기 전에 중단했습니다. 코드가 맞는지는 알 수 없습니다.",
		}}})
	})
}

func (t *trial) finish(reply *wire.Reply) {
	done := t.done
	t.done = nil
	t.deadline.Clear()
	t.frame.Close()
	if t.worker != nil {
		t.worker.close()
	}
	done(reply)
}
