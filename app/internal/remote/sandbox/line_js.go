package sandbox

import (
	"context"
	"syscall/js"
	"time"
)

// traceCap is well above what a watcher records.
const traceCap = 4 << 20

// A line is a Go worker's end of the channel to a sandbox.
type line struct {
	port      js.Value
	onMessage js.Func
	inbox     chan message // nil while there is no sandbox
}

// connect drops any sandbox, and hands the other end of a new channel to open.
func (l *line) connect(open func(port js.Value)) {
	l.disconnect()
	channel := js.Global().Get("MessageChannel").New()
	inbox := make(chan message, 2) // an outcome, and ready
	l.port, l.inbox = channel.Get("port1"), inbox
	l.onMessage = js.FuncOf(func(_ js.Value, args []js.Value) any {
		select {
		case inbox <- readMessage(args[0].Get("data")):
		default:
		}
		return nil
	})
	l.port.Set("onmessage", l.onMessage)
	open(channel.Get("port2"))
}

func (l *line) connected() bool { return l.inbox != nil }

func (l *line) disconnect() {
	if l.connected() {
		l.port.Set("onmessage", nil)
		l.port.Call("close")
		l.onMessage.Release()
		l.inbox = nil
	}
}

func (l *line) send(fields map[string]any) { l.port.Call("postMessage", fields) }

func (l *line) receive(ctx context.Context, limit time.Duration) message {
	timer := time.NewTimer(limit)
	defer timer.Stop()
	select {
	case m := <-l.inbox:
		return m
	case <-timer.C:
	case <-ctx.Done():
	}
	return message{kind: silent}
}

// readMessage checks types and sizes, since the code under test shares a realm with the sender.
func readMessage(data js.Value) message {
	object := js.Global().Get("Object")
	text := func(name string, most int) string {
		v := object.Invoke(data).Get(name)
		if !object.Invoke(v).InstanceOf(js.Global().Get("String")) {
			return ""
		}
		return object.Invoke(v).Call("slice", 0, most).String()
	}
	number := func(name string) float64 {
		const most = 1e9
		v := object.Invoke(data).Get(name)
		if !js.Global().Get("Number").Call("isFinite", v).Bool() {
			return 0
		}
		return min(max(v.Float(), 0), most)
	}
	return message{
		kind: text("kind", outputCap), text: text("text", outputCap), trace: text("trace", traceCap),
		output: text("output", outputCap), printed: text("printed", outputCap),
		line: int(number("line")), seconds: number("seconds"),
	}
}

// started takes a new sandbox's first message. Unless that says ready, it hangs up and says why.
func (l *line) started(ctx context.Context, m message) error {
	if m.kind == ready {
		return nil
	}
	l.disconnect()
	if err := ctx.Err(); err != nil {
		return err
	}
	return m.startError()
}
