package remote

import (
	"syscall/js"

	"github.com/pathpad/pathpad/app/internal/remote/eventloop"
	"github.com/pathpad/pathpad/app/internal/remote/sandbox"
)

// sandboxSource is the sandbox's program, once loaded. The page fetches it
// because the sandbox can make no request.
var sandboxSource string

// loadSandbox fills sandboxSource, and calls back once with "" or why it could not.
func loadSandbox(loaded func(reason string)) {
	if sandboxSource != "" {
		loaded("")
		return
	}
	texts := make([]string, len(sandbox.Scripts))
	missing := len(texts)
	for i, name := range sandbox.Scripts {
		fetchText(name, func(text, reason string) {
			texts[i] = text
			missing--
			switch {
			case missing < 0: // another has failed
			case reason != "":
				missing = 0
				loaded(name + ": " + reason)
			case missing == 0:
				sandboxSource = sandbox.Join(texts)
				loaded("")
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
