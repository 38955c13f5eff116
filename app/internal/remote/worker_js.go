package remote

import (
	"syscall/js"
	"time"

	"github.com/pathpad/pathpad/app/internal/remote/eventloop"
	"github.com/pathpad/pathpad/app/internal/remote/wire"
)

// How long a worker may stay silent while it loads, and while it has work.
const (
	loadLimit  = 2 * time.Minute
	replyLimit = 45 * time.Second
)

// afterFrame lets the page answer a click before a worker's start takes the processor from it.
const afterFrame = 40 * time.Millisecond

// loader is the object that the site's loader provides.
func loader() js.Value { return js.Global().Get("pathpad") }

// module is the promise of the compiled worker, which all instances share until one fails.
var module js.Value

// A worker is one instance of app/cmd/worker.
type worker struct {
	// onReply gets each message but Started. After a failure it gets a Done
	// with Err set, and the worker is closed by then.
	onReply func(r *wire.Reply, ports js.Value)

	// patient lets the worker stay silent for any time, where the visitor can cancel.
	patient bool
	// file is the Blob that the worker has made, if any.
	file js.Value

	thread          js.Value
	handlers        []js.Func
	early           []js.Value // requests sent before the worker had started
	owed            int        // requests that have had no Done
	loading         eventloop.Timer
	watchdog        eventloop.Timer
	started, closed bool
}

func startWorker(onReply func(*wire.Reply, js.Value)) *worker {
	w := &worker{onReply: onReply}
	w.watchdog.Set(loadLimit, func() { w.fail(notLoaded("timeout")) })
	w.loading.Set(afterFrame, w.load)
	return w
}

func (w *worker) load() {
	eventloop.Await(func() js.Value {
		if !module.Truthy() {
			module = loader().Call("loadWasm", "worker")
		}
		return module
	}, func(compiled js.Value, reason string) {
		if reason == "" && !w.closed {
			reason = eventloop.Attempt(func() { w.spawn(compiled) })
		}
		if reason != "" {
			w.fail(notLoaded(reason))
		}
	})
}

func (w *worker) spawn(compiled js.Value) {
	w.thread = js.Global().Get("Worker").New(loader().Call("asset", "worker.js"))
	w.listen("message", w.receive)
	w.listen("messageerror", func(js.Value) { w.broke("messageerror") })
	w.listen("error", func(event js.Value) {
		event.Call("preventDefault")
		if message := event.Get("message"); message.Truthy() {
			w.broke(message.String())
		} else {
			w.broke("worker.js")
		}
	})
	w.thread.Call("postMessage", map[string]any{"module": compiled, "runtime": loader().Call("asset", "wasm_exec.js")})
}

func (w *worker) listen(event string, handle func(js.Value)) {
	f := js.FuncOf(func(_ js.Value, args []js.Value) any {
		handle(args[0])
		return nil
	})
	w.handlers = append(w.handlers, f)
	w.thread.Set("on"+event, f)
}

// send keeps no hold on the request's board.
func (w *worker) send(request *wire.Request) {
	switch {
	case !w.started:
		w.early = append(w.early, wire.Pack(request))
	case request.Job == wire.Stop: // it has no reply
		wire.Post(w.thread, request)
	default:
		w.post(wire.Pack(request))
	}
}

func (w *worker) post(request js.Value) {
	wire.PostPacked(w.thread, request)
	w.owed++
	if w.owed == 1 {
		w.watch()
	}
}

// watch starts the wait for the next reply, if one is owed.
func (w *worker) watch() {
	w.watchdog.Clear()
	if w.owed > 0 && !w.patient {
		w.watchdog.Set(replyLimit, func() {
			w.fail(failure("the background worker gave no reply for %g s, and was stopped",
				"백그라운드 작업이 %g초 동안 응답하지 않아 중단했습니다", replyLimit.Seconds()))
		})
	}
}

func (w *worker) receive(event js.Value) {
	data := event.Get("data")
	if data.Type() == js.TypeString {
		w.broke(data.String())
		return
	}
	if data.InstanceOf(js.Global().Get("Blob")) {
		w.file = data
		return
	}
	reply, err := wire.ReadReply(wire.Bytes(data))
	if err != nil {
		w.fail(&wire.Reply{Kind: wire.Done, Err: err})
		return
	}
	if reply.Kind == wire.Done {
		w.owed--
	}
	w.watch()
	if reply.Kind != wire.Started {
		w.onReply(reply, event.Get("ports"))
		return
	}
	w.started = true
	for _, request := range w.early {
		w.post(request)
	}
	w.early = nil
}

func notLoaded(reason string) *wire.Reply {
	return failure("the background worker could not be loaded (%s); check the connection and try again",
		"백그라운드 작업 파일을 불러오지 못했습니다(%s). 연결을 확인한 뒤 다시 시도해 주세요", reason)
}

func (w *worker) broke(reason string) {
	if !w.started {
		w.fail(notLoaded(reason))
		return
	}
	w.fail(failure("the background worker stopped unexpectedly (%s)", "백그라운드 작업이 예기치 않게 멈췄습니다(%s)", reason))
}

func (w *worker) fail(reply *wire.Reply) {
	if !w.closed {
		w.close()
		module = js.Undefined()
		w.onReply(reply, js.Undefined())
	}
}

// close ends the worker, after which nothing reaches onReply.
func (w *worker) close() {
	if w.closed {
		return
	}
	w.closed = true
	w.loading.Clear()
	w.watchdog.Clear()
	if w.thread.Truthy() {
		for _, handler := range [...]string{"onmessage", "onmessageerror", "onerror"} {
			w.thread.Set(handler, nil)
		}
		w.thread.Call("terminate")
	}
	for _, f := range w.handlers {
		f.Release()
	}
	w.handlers = nil
}
