//go:build js && wasm

package ui

import (
	"runtime"
	"time"
)

// calmCollector keeps garbage collection, which stops the page, out of edits.
// The ballast must stay alive: beside a small board it makes collections rare.
func calmCollector() (ballast []byte) {
	// The first collection takes several frames, since the browser compiles it then.
	time.AfterFunc(100*time.Millisecond, runtime.GC)
	return make([]byte, 12<<20)
}
