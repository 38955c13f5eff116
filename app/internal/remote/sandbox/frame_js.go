package sandbox

import (
	"strings"
	"syscall/js"
)

// Allowed reports whether the page may evaluate code. The frame inherits the
// page's policy, so it cannot if the page cannot.
func Allowed() (allowed bool) {
	defer func() { allowed = recover() == nil }()
	js.Global().Get("Function").New("")
	return true
}

// Join makes the worker's source from the texts of Scripts. The function keeps
// their names from the user's code, and strictness their stack frames.
func Join(scripts []string) string {
	return "(function () {\"use strict\";\n" + strings.Join(scripts, "\n") + "\n})();"
}

// Frame is an open sandbox, on the page's side. The page never listens to it.
type Frame struct {
	element js.Value
	onLoad  js.Func
}

// Open starts a sandbox that runs source and talks through port.
func Open(source string, port js.Value) *Frame {
	page := js.Global().Get("document")
	f := &Frame{element: page.Call("createElement", "iframe")}
	f.onLoad = js.FuncOf(func(js.Value, []js.Value) any {
		f.element.Set("onload", nil)
		// An opaque origin has no name to address it by.
		f.element.Get("contentWindow").Call("postMessage", source, "*", []any{port})
		return nil
	})
	f.element.Call("setAttribute", "sandbox", "allow-scripts")
	f.element.Set("hidden", true)
	f.element.Set("srcdoc", document)
	f.element.Set("onload", f.onLoad)
	// The body's children belong to go-app.
	page.Get("head").Call("append", f.element)
	return f
}

// Close ends the sandbox, and whatever is running in it. A nil Frame is closed already.
func (f *Frame) Close() {
	if f != nil {
		f.element.Set("onload", nil)
		f.element.Call("remove")
		f.onLoad.Release()
	}
}
