package wire

import "syscall/js"

// scratch is reused, so that a stream of large boards makes no garbage.
var scratch []byte

// Post sends a Request or a Reply to a worker or its page. Its bytes, and any
// ports, are transferred rather than cloned.
func Post(target js.Value, message interface{ Append([]byte) []byte }, ports ...any) {
	PostPacked(target, Pack(message), ports...)
}

// Pack copies a message out of Go's memory, to be posted later.
func Pack(message interface{ Append([]byte) []byte }) js.Value {
	scratch = message.Append(scratch[:0])
	array := js.Global().Get("Uint8Array").New(len(scratch))
	js.CopyBytesToJS(array, scratch)
	return array
}

// PostPacked is Post for what Pack has returned.
func PostPacked(target, array js.Value, ports ...any) {
	target.Call("postMessage", array, append(ports, array.Get("buffer")))
}

// Bytes returns what Post sent. It is valid until the next call of either.
func Bytes(array js.Value) []byte {
	if n := array.Length(); n <= cap(scratch) {
		scratch = scratch[:n]
	} else {
		scratch = make([]byte, n, n+n/4)
	}
	js.CopyBytesToGo(scratch, array)
	return scratch
}
