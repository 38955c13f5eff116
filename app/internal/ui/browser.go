//go:build js && wasm

package ui

import (
	"errors"
	"syscall/js"
	"time"
)

var (
	window   = js.Global()
	document = window.Get("document")
	html     = document.Get("documentElement")
	// loader is what web/loader.js offers the page.
	loader = window.Get("pathpad")
)

func find(selector string) js.Value { return document.Call("querySelector", selector) }

func byID(id string) js.Value { return find(`[data-id="` + id + `"]`) }

func matches(query string) bool { return window.Call("matchMedia", query).Get("matches").Bool() }

// listen adds a raw listener for the life of the page. It spares the 8 ms for
// which go-app holds back what its own handlers change.
func listen(target js.Value, event string, handle func(js.Value)) {
	target.Call("addEventListener", event, js.FuncOf(func(_ js.Value, args []js.Value) any {
		handle(args[0])
		return nil
	}), map[string]any{"passive": false})
}

// oneShot wraps a function that JavaScript will call once.
func oneShot(f func(js.Value)) js.Func {
	var wrapped js.Func
	wrapped = js.FuncOf(func(_ js.Value, args []js.Value) any {
		wrapped.Release()
		f(append(args, js.Undefined())[0])
		return nil
	})
	return wrapped
}

// await calls done when a promise settles.
func await(promise js.Value, done func(value js.Value, ok bool)) {
	settled := window.Get("Promise").Call("allSettled", []any{promise})
	settled.Call("then", oneShot(func(results js.Value) {
		result := results.Index(0)
		done(result.Get("value"), result.Get("status").String() == "fulfilled")
	}))
}

// attempt turns what JavaScript throws into an error.
func attempt(f func()) (err error) {
	defer func() {
		thrown := recover()
		var jsErr js.Error
		if cause, ok := thrown.(error); ok && errors.As(cause, &jsErr) {
			err = jsErr
		} else if thrown != nil {
			panic(thrown)
		}
	}()
	f()
	return nil
}

// timer runs a function later, in a task of its own.
type timer struct {
	id       js.Value
	callback js.Func
	run      func()
}

// once does nothing while the timer is already waiting.
func (t *timer) once(after time.Duration, run func()) {
	if t.run == nil {
		t.restart(after, run)
	}
}

func (t *timer) restart(after time.Duration, run func()) {
	if t.callback.IsUndefined() {
		t.callback = js.FuncOf(func(js.Value, []js.Value) any {
			due := t.run
			t.run = nil
			due()
			return nil
		})
	}
	window.Call("clearTimeout", t.id)
	t.run, t.id = run, window.Call("setTimeout", t.callback, after.Milliseconds())
}

func setText(element js.Value, content string) {
	if element.Truthy() && element.Get("textContent").String() != content {
		element.Set("textContent", content)
	}
}
