//go:build js && wasm

package ui

import (
	"errors"
	"syscall/js"

	"github.com/pathpad/pathpad/app/internal/remote/eventloop"
	"github.com/pathpad/pathpad/app/internal/store"
)

var errBlocked = errors.New("storage is blocked")

// localStorage is the browser's, as a store.KV.
type localStorage struct {
	asked, persistent bool
	// written is the last record, which the next save of its draft reads back.
	written lastText
}

func (*localStorage) call(method string, args ...any) (result js.Value, err error) {
	err = attempt(func() { result = window.Get("localStorage").Call(method, args...) })
	var thrown js.Error
	if errors.As(err, &thrown) && thrown.Get("name").String() == "QuotaExceededError" {
		err = store.ErrFull
	}
	return result, err
}

func (l *localStorage) Get(key string) (string, bool, error) {
	value, err := l.call("getItem", key)
	if err != nil || value.IsNull() {
		return "", false, err
	}
	if value.Equal(l.written.value) {
		return l.written.text, true, nil
	}
	return value.String(), true, nil
}

func (l *localStorage) Set(key, value string) error {
	// The loader's stand-in for blocked storage takes writes and keeps none.
	if loader.Get("storageBlocked").Truthy() {
		return errBlocked
	}
	_, err := l.call("setItem", key, l.written.toJS(value))
	return err
}

func (l *localStorage) Remove(key string) error {
	_, err := l.call("removeItem", key)
	return err
}

func (l *localStorage) Keys() (keys []string, err error) {
	for {
		key, err := l.call("key", len(keys))
		if err != nil || key.Type() != js.TypeString {
			return keys, err
		}
		keys = append(keys, key.String())
	}
}

// Persist asks once a visit, since some browsers put the question to the visitor
// and others grant it only to a site that has been used for a while.
func (l *localStorage) Persist() {
	if l.asked {
		return
	}
	l.asked = true
	// In a task of its own, since storing a large board has just made this one long.
	new(eventloop.Timer).Set(0, func() { l.ask("persist", func() {}) })
}

// ask calls one of the storage manager's two methods that answer whether the
// storage is persistent. A browser without them counts as saying no.
func (l *localStorage) ask(method string, done func()) {
	eventloop.Await(func() js.Value { return window.Get("navigator").Get("storage").Call(method) }, func(granted js.Value, _ string) {
		l.persistent = granted.Truthy()
		done()
	})
}
