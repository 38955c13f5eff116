// Package eventloop waits for the browser's timers and promises without blocking.
package eventloop

import (
	"fmt"
	"syscall/js"
	"time"
)

// Describe gives any JavaScript value as text.
func Describe(v js.Value) string { return js.Global().Call("String", v).String() }

// Attempt calls f, and returns what JavaScript threw meanwhile, or "".
func Attempt(f func()) (thrown string) {
	defer func() {
		if r := recover(); r != nil {
			thrown = fmt.Sprint(r)
		}
	}()
	f()
	return ""
}

// Await calls back once the promise that start returns has settled. The reason
// is "" if it was fulfilled. A throw from start counts as a rejection.
func Await(start func() js.Value, settled func(value js.Value, reason string)) {
	var promise js.Value
	if thrown := Attempt(func() { promise = start() }); thrown != "" {
		promise = js.Global().Get("Promise").Call("reject", thrown)
	}
	var fulfilled, rejected js.Func
	finish := func(value js.Value, reason string) any {
		fulfilled.Release()
		rejected.Release()
		settled(value, reason)
		return nil
	}
	fulfilled = js.FuncOf(func(_ js.Value, args []js.Value) any { return finish(args[0], "") })
	rejected = js.FuncOf(func(_ js.Value, args []js.Value) any { return finish(js.Undefined(), Describe(args[0])) })
	promise.Call("then", fulfilled, rejected)
}

// A Timer calls back from the browser's event loop. Go's own timers could fire
// in the middle of another handler.
type Timer struct {
	id       js.Value
	callback js.Func
	running  bool
}

// Set replaces whatever the timer was set to do.
func (t *Timer) Set(delay time.Duration, f func()) {
	t.Clear()
	t.callback = js.FuncOf(func(js.Value, []js.Value) any {
		t.Clear()
		f()
		return nil
	})
	t.id, t.running = js.Global().Call("setTimeout", t.callback, delay.Milliseconds()), true
}

// Once is Set, but does nothing while the timer is already waiting.
func (t *Timer) Once(delay time.Duration, f func()) {
	if !t.running {
		t.Set(delay, f)
	}
}

// Clear cancels whatever the timer was set to do.
func (t *Timer) Clear() {
	if t.running {
		js.Global().Call("clearTimeout", t.id)
		t.callback.Release()
		t.running = false
	}
}
