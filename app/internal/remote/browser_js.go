package remote

import (
	"fmt"
	"syscall/js"
	"time"
)

// loader is the object that the site's loader provides.
func loader() js.Value { return js.Global().Get("pathpad") }

// describe gives any JavaScript value as text.
func describe(v js.Value) string { return js.Global().Call("String", v).String() }

// attempt calls f, and returns what JavaScript threw meanwhile, or "".
func attempt(f func()) (thrown string) {
	defer func() {
		if r := recover(); r != nil {
			thrown = fmt.Sprint(r)
		}
	}()
	f()
	return ""
}

// await calls back once the promise that start returns has settled. The reason
// is "" if it was fulfilled. A throw from start counts as a rejection.
func await(start func() js.Value, settled func(value js.Value, reason string)) {
	var promise js.Value
	if thrown := attempt(func() { promise = start() }); thrown != "" {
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
	rejected = js.FuncOf(func(_ js.Value, args []js.Value) any { return finish(js.Undefined(), describe(args[0])) })
	promise.Call("then", fulfilled, rejected)
}

// A timer calls back from the browser's event loop. Go's own timers could fire
// in the middle of another handler.
type timer struct {
	id       js.Value
	callback js.Func
	running  bool
}

// set replaces whatever the timer was set to do.
func (t *timer) set(delay time.Duration, f func()) {
	t.clear()
	t.callback = js.FuncOf(func(js.Value, []js.Value) any {
		t.clear()
		f()
		return nil
	})
	t.id, t.running = js.Global().Call("setTimeout", t.callback, delay.Milliseconds()), true
}

func (t *timer) clear() {
	if t.running {
		js.Global().Call("clearTimeout", t.id)
		t.callback.Release()
		t.running = false
	}
}
