//go:build js && wasm

package ui

import (
	"errors"
	"strings"
	"syscall/js"

	"github.com/pathpad/pathpad/app/internal/store"
)

var errBlocked = errors.New("storage is blocked")

// localStorage is the browser's, as a store.KV.
type localStorage struct{}

func (localStorage) call(method string, args ...any) (result js.Value, err error) {
	err = attempt(func() { result = window.Get("localStorage").Call(method, args...) })
	var thrown js.Error
	if errors.As(err, &thrown) && thrown.Get("name").String() == "QuotaExceededError" {
		err = store.ErrFull
	}
	return result, err
}

func (l localStorage) Get(key string) (string, bool, error) {
	value, err := l.call("getItem", key)
	if err != nil || value.IsNull() {
		return "", false, err
	}
	return value.String(), true, nil
}

func (l localStorage) Set(key, value string) error {
	// The loader's stand-in for blocked storage takes writes and keeps none.
	if loader.Get("storageBlocked").Truthy() {
		return errBlocked
	}
	_, err := l.call("setItem", key, value)
	return err
}

func (l localStorage) Remove(key string) error {
	_, err := l.call("removeItem", key)
	return err
}

func (l localStorage) Keys() (keys []string, err error) {
	for {
		key, err := l.call("key", len(keys))
		if err != nil || key.Type() != js.TypeString {
			return keys, err
		}
		keys = append(keys, key.String())
	}
}

// address is the browser's history entry, as a keeper.Address. It goes round
// go-app, whose Navigate drops the sub-path.
type address struct{}

func (address) Read() (fragment, note string) {
	if state := window.Get("history").Get("state"); state.Type() == js.TypeString {
		note = state.String()
	}
	return strings.TrimPrefix(window.Get("location").Get("hash").String(), "#"), note
}

func (address) Replace(fragment, note string) error {
	target := pageURL()
	if fragment != "" {
		target += "#" + fragment
	}
	return attempt(func() { window.Get("history").Call("replaceState", note, "", target) })
}

// pageURL is the page's address without its fragment.
func pageURL() string {
	location := window.Get("location")
	return location.Get("origin").String() + location.Get("pathname").String() + location.Get("search").String()
}
