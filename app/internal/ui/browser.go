//go:build js && wasm

package ui

import (
	"errors"
	"syscall/js"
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
	target.Call("addEventListener", event, listener(handle), map[string]any{"passive": false})
}

// listenFor is listen for a handler that needs only to know that the event came.
func listenFor(target js.Value, event string, handle func()) {
	target.Call("addEventListener", event, lasting(handle))
}

// capture is listen, ahead of the listeners of everything within the target.
func capture(target js.Value, event string, handle func(js.Value)) {
	target.Call("addEventListener", event, listener(handle), map[string]any{"passive": false, "capture": true})
}

func listener(handle func(js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		handle(args[0])
		return nil
	})
}

// lasting wraps a function that JavaScript may call for the life of the page.
func lasting(f func()) js.Func { return listener(func(js.Value) { f() }) }

// dropEvent keeps an event from every later listener, and from the browser.
func dropEvent(e js.Value) {
	e.Call("preventDefault")
	e.Call("stopImmediatePropagation")
}

// within reports whether an event's target is an element that a selector
// matches, or lies in one.
func within(target js.Value, selector string) bool {
	return target.Truthy() && target.Get("closest").Truthy() && target.Call("closest", selector).Truthy()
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

func setText(element js.Value, content string) {
	if element.Truthy() && element.Get("textContent").String() != content {
		element.Set("textContent", content)
	}
}
