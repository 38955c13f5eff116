package remote

import (
	"syscall/js"
	"time"

	"github.com/pathpad/pathpad/app/internal/hunt"
	"github.com/pathpad/pathpad/app/internal/remote/eventloop"
	"github.com/pathpad/pathpad/app/internal/remote/sandbox"
	"github.com/pathpad/pathpad/solver"
)

// restLimit is how long a sandbox that nobody uses may stay busy. A stopped run goes on to its limit.
const restLimit = 30 * time.Second

// Once loaded, the source of Python's sandbox, and Pyodide's files by name.
var (
	pythonSource string
	pyodide      js.Value
)

// loadPython calls back once, with nil or why it could not. It reports progress until then.
func loadPython(progress func(hunt.Progress), loaded func(*solver.Error)) {
	if pythonSource != "" {
		loaded(nil)
		return
	}
	if !loader().Call("hasExtra", sandbox.PyodideFiles[0]).Bool() {
		loaded(sandbox.NoPython())
		return
	}
	loadPyodide(progress, func(reason string) {
		if reason != "" {
			loaded(sandbox.PythonNotLoaded(reason))
			return
		}
		fetchTexts(sandbox.PythonScripts, func(texts []string, reason string) {
			if reason != "" {
				loaded(sandbox.PythonNotLoaded(reason))
				return
			}
			pythonSource = sandbox.Join(texts)
			loaded(nil)
		})
	})
}

func loadPyodide(progress func(hunt.Progress), loaded func(reason string)) {
	names := make([]any, len(sandbox.PyodideFiles))
	for i, name := range sandbox.PyodideFiles {
		names[i] = name
	}
	shownPercent := -1
	onProgress := js.FuncOf(func(_ js.Value, args []js.Value) any {
		fraction := min(1, args[0].Float()/args[1].Float())
		if percent := int(100 * fraction); percent != shownPercent {
			shownPercent = percent
			progress(hunt.Progress{Fraction: fraction, Stage: sandbox.StageDownloading})
		}
		return nil
	})
	eventloop.Await(func() js.Value { return loader().Call("loadExtras", names, onProgress) }, func(contents js.Value, reason string) {
		onProgress.Release()
		if reason == "" {
			pyodide = js.Global().Get("Object").New()
			for i, name := range sandbox.PyodideFiles {
				pyodide.Set(name, contents.Index(i))
			}
		}
		loaded(reason)
	})
}

// A pythonFrame is a sandbox that outlives its run, since Python takes seconds to start.
type pythonFrame struct {
	frame *sandbox.Frame
	// port carries the page's orders. Of an answer, the page notes only that there was one.
	port     js.Value
	onAnswer js.Func
	busy     eventloop.Timer
}

// idlePython is the frame that the next run takes, or nil.
var idlePython *pythonFrame

func newPythonFrame() *pythonFrame {
	channel := js.Global().Get("MessageChannel").New()
	f := &pythonFrame{frame: sandbox.Open(pythonSource, channel.Get("port2")), port: channel.Get("port1")}
	f.onAnswer = js.FuncOf(func(js.Value, []js.Value) any {
		f.busy.Clear()
		return nil
	})
	f.port.Set("onmessage", f.onAnswer)
	f.port.Call("postMessage", pyodide)
	return f
}

func takePythonFrame() *pythonFrame {
	f := idlePython
	if f == nil {
		return newPythonFrame()
	}
	idlePython = nil
	f.busy.Clear()
	return f
}

// serve lets the Go worker at the other end of port run code.
func (f *pythonFrame) serve(port js.Value) { f.port.Call("postMessage", "serve", []any{port}) }

// rest keeps the frame for the next run, if it soon answers that it is idle and worth keeping.
func (f *pythonFrame) rest() {
	if f == nil {
		return
	}
	idlePython.close()
	idlePython = f
	f.port.Call("postMessage", "rest")
	f.busy.Set(restLimit, func() {
		idlePython = nil
		f.close()
	})
}

func (f *pythonFrame) close() {
	if f == nil {
		return
	}
	f.busy.Clear()
	f.port.Set("onmessage", nil)
	f.port.Call("close")
	f.onAnswer.Release()
	f.frame.Close()
}
