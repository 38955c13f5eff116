package e2e

import (
	"runtime"
	"testing"

	"github.com/pathpad/pathpad/app/e2e/browser"
)

// shortcut presses a key with Ctrl, or on a Mac with Command.
func (f *firefox) shortcut(key string) {
	f.t.Helper()
	modifier := "\ue009"
	if runtime.GOOS == "darwin" {
		modifier = "\ue03d"
	}
	f.perform("key", object{"type": "keyDown", "value": modifier}, object{"type": "keyDown", "value": key},
		object{"type": "keyUp", "value": key}, object{"type": "keyUp", "value": modifier})
}

func (f *firefox) clickCell(row, col float64) {
	f.t.Helper()
	view := f.eval(`new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))).then(() => {
		const board = ` + browser.Query(browser.Board) + `, box = board.getBoundingClientRect();
		const [x, y, size] = board.dataset.view.split(" ").map(Number);
		return [box.left + x, box.top + y, size];
	})`).([]any)
	x, y, size := view[0].(float64), view[1].(float64), view[2].(float64)
	f.perform("pointer", object{"type": "pointerMove", "x": int(x + (col+0.5)*size), "y": int(y + (row+0.5)*size)},
		object{"type": "pointerDown", "button": 0}, object{"type": "pointerUp", "button": 0})
}

func TestMainJobInFirefox(t *testing.T) {
	t.Parallel()
	answer := browser.Query(browser.Answer) + "?.dataset.value"
	host := newHost(t, "/a/", withHeader(exportedSite(t), "Content-Security-Policy", strictPolicy))
	f := startFirefox(t)

	f.visit(newHost(t, "/", fixedReply("text/html", []byte("<pre>"+trackText+"</pre>"))).URL)
	f.eval("getSelection().selectAllChildren(document.body)")
	f.shortcut("c")
	f.visit(host.URL)
	f.waitFor("Boolean("+answer+")", true)
	f.shortcut("v")
	f.waitFor(browser.Query(browser.Board)+".dataset.rows", "3")
	f.waitFor(answer, trackAnswer)
	f.clickCell(0, 2)
	f.waitFor(answer, detourAnswer)
	f.until("the address to hold the board", func() bool { return linkAnswer(f.eval("location.hash.slice(1)").(string)) == detourAnswer })
	shared := f.eval("location.href").(string)
	f.shortcut("z")
	f.waitFor(answer, trackAnswer)

	f.waitFor("navigator.serviceWorker.controller?.state", "activated")
	host.goOffline()
	f.visit("about:blank")
	f.visit(shared)
	f.waitFor(answer, detourAnswer)
	large, largeAnswer := openTrack(t, 1000)
	f.visit(host.URL + large)
	f.waitFor(answer, largeAnswer)
}
