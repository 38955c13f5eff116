//go:build js && wasm

package ui

import "syscall/js"

// lastText converts strings between Go and JavaScript, and remembers the last one.
// Converting a large board's link takes several milliseconds; seeing that it has not changed takes none.
type lastText struct {
	text  string
	value js.Value
}

func (l *lastText) fromJS(value js.Value) string {
	if !value.Equal(l.value) {
		l.text, l.value = value.String(), value
	}
	return l.text
}

func (l *lastText) toJS(text string) js.Value {
	l.text, l.value = text, js.ValueOf(text)
	return l.value
}
