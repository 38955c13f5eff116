package remote

import (
	"slices"
	"syscall/js"

	"github.com/pathpad/pathpad/app/internal/remote/eventloop"
	"github.com/pathpad/pathpad/app/internal/remote/sandbox"
	"github.com/pathpad/pathpad/solver"
)

// Once loaded, the texts of JavaScript's sandbox and of its watcher. The page
// fetches them because the sandbox can make no request.
var (
	sandboxScripts []string
	watcherScript  string
)

// sandboxSource is the program of JavaScript's sandbox.
func sandboxSource() string {
	quoted := js.Global().Get("JSON").Call("stringify", watcherScript).String()
	return sandbox.Join(append(slices.Clone(sandboxScripts), "watcherSource = "+quoted+";"))
}

// loadSandbox calls back once, with nil or why it could not.
func loadSandbox(loaded func(*solver.Error)) {
	if sandboxScripts != nil {
		loadWatcher(func() { loaded(nil) })
		return
	}
	fetchTexts(sandbox.Scripts, func(texts []string, reason string) {
		if reason != "" {
			loaded(notLoaded(reason).Err)
			return
		}
		sandboxScripts = texts
		loadWatcher(func() { loaded(nil) })
	})
}

// loadWatcher does its best. Without the watcher code still runs, and no line is named.
func loadWatcher(done func()) {
	if watcherScript != "" {
		done()
		return
	}
	eventloop.Await(func() js.Value { return loader().Call("loadExtras", []any{"watch.js"}) }, func(contents js.Value, reason string) {
		if reason == "" {
			watcherScript = js.Global().Get("TextDecoder").New().Call("decode", contents.Index(0)).String()
		}
		done()
	})
}

// fetchTexts calls back once, with the texts of some files of web/ or why it could not.
func fetchTexts(names []string, fetched func(texts []string, reason string)) {
	texts := make([]string, len(names))
	missing := len(texts)
	for i, name := range names {
		fetchText(name, func(text, reason string) {
			texts[i] = text
			missing--
			switch {
			case missing < 0: // another has failed
			case reason != "":
				missing = 0
				fetched(nil, name+": "+reason)
			case missing == 0:
				fetched(texts, "")
			}
		})
	}
}

func fetchText(name string, fetched func(text, reason string)) {
	eventloop.Await(func() js.Value { return js.Global().Call("fetch", loader().Call("asset", name)) },
		func(response js.Value, reason string) {
			if reason == "" && !response.Get("ok").Bool() {
				reason = "HTTP " + eventloop.Describe(response.Get("status"))
			}
			if reason != "" {
				fetched("", reason)
				return
			}
			eventloop.Await(func() js.Value { return response.Call("text") },
				func(text js.Value, reason string) { fetched(text.String(), reason) })
		})
}
