//go:build js && wasm

package ui

import (
	"strings"
	"syscall/js"
)

// address is the browser's history, as a keeper.Address. It goes round go-app,
// whose Navigate drops the sub-path.
type address struct{ hash, note lastText }

func (a *address) Read() (fragment, note string) {
	if state := window.Get("history").Get("state"); state.Type() == js.TypeString {
		note = a.note.fromJS(state)
	}
	return strings.TrimPrefix(a.hash.fromJS(window.Get("location").Get("hash")), "#"), note
}

func (a *address) Replace(fragment, note string) error {
	return a.write("replaceState", fragment, note)
}

func (a *address) Push(fragment, note string) error { return a.write("pushState", fragment, note) }

func (a *address) write(method, fragment, note string) error {
	target := pageURL()
	if fragment != "" {
		target += "#" + fragment
	}
	return attempt(func() { window.Get("history").Call(method, a.note.toJS(note), "", target) })
}

// pageURL is the page's address without its fragment. It has no query either:
// the site reads none, and what other sites put there follows the visitor.
func pageURL() string {
	location := window.Get("location")
	return location.Get("origin").String() + location.Get("pathname").String()
}
