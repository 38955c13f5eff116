package browser

import (
	"fmt"
	"os"
	"runtime"
	"slices"
)

// Program runs body, which drives the browser outside a test, and returns the exit code.
func Program(body func(t T)) int {
	t, done := &programT{}, make(chan struct{})
	go func() {
		defer close(done)
		defer t.cleanUp()
		body(t)
	}()
	<-done
	return t.exitCode
}

type programT struct {
	exitCode int
	cleanups []func()
}

func (t *programT) Helper()          {}
func (t *programT) Cleanup(f func()) { t.cleanups = append(t.cleanups, f) }

func (t *programT) Errorf(format string, args ...any) {
	t.exitCode = 1
	fmt.Fprintf(os.Stderr, format+"\n", args...)
}

func (t *programT) Fatalf(format string, args ...any) {
	t.Errorf(format, args...)
	runtime.Goexit()
}

func (t *programT) cleanUp() {
	for _, f := range slices.Backward(t.cleanups) {
		f()
	}
}
