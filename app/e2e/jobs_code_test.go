package e2e

import (
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync/atomic"

	"github.com/pathpad/pathpad/app/e2e/browser"
	"github.com/pathpad/pathpad/solver"
)

// These are the main jobs that test code.

func (j job) openCode(host *testHost, b *solver.Board) {
	j.t.Helper()
	j.follow(host, linkTo(b))
	j.waitShowing(b)
	j.settle()
	// The button is gone while the code view is open.
	if j.text(shown(hook("code"))+".length") == "0" {
		j.clickOn(hook("test-code"))
	}
}

func (j job) selectCode() {
	j.t.Helper()
	j.clickOn(hook("code"))
	j.shortcut("a")
}

func (j job) pasteCode(code string) {
	j.t.Helper()
	j.copyText(code)
	j.selectCode()
	j.shortcut("v")
	j.waitFor(hookData("verdict", "verdict"), "")
}

func (j job) runCode(code string) {
	j.t.Helper()
	j.pasteCode(code)
	j.click("run")
}

func (j job) expectVerdict(want string) {
	j.t.Helper()
	j.wait(hookData("verdict", "verdict"))
	if got := j.text(hookData("verdict", "verdict")); got != want {
		j.t.Fatalf("the verdict is %s, want %s: %s", got, want, j.text(textOf(id("outcome"))))
	}
}

// markedLine is the line that the editor marks as an error.
var markedLine = textOf(hook("code") + " .cm-line-error")

// huntForLine spoils a right solution so that it fails on the hunt's first boards, however slow the machine.
func (j job) huntForLine(file, line string) {
	j.t.Helper()
	right := string(must(os.ReadFile("testdata/submissions/" + file)))
	j.openCode(j.coding, track())
	j.pasteCode(strings.Replace(right, "600", "500", 1))
	j.clickOn(hook("hunt"))
	j.expectVerdict("wrong")
	j.waitFor(hookData("culprit", "line"), line)
}

func (j job) typeCode() {
	j.openCode(j.coding, trip())
	j.selectCode()
	j.press("x = 3" + enterKey + "console.log(x)")
	j.waitFor(textOf(hook("code")), "x = 3 console.log(x)")
	j.click("run")
	j.expectVerdict("passed")

	j.runCode("const a = 1;\nconst b = ;\nconsole.log(a);")
	j.waitFor(markedLine, "const b = ;")

	j.runCode("const a = null;\nconsole.log(a.b);\nconsole.log(3);")
	j.waitFor(markedLine, "console.log(a.b);")
	j.expectVerdict("crash")

	// Both browsers put this error on line 1. No line is better than a wrong one.
	j.runCode("class Stuck extends Error {}\nthrow new Stuck();")
	j.expectVerdict("crash")
	j.settle()
	if marked := j.text(markedLine); strings.HasPrefix(marked, "class") {
		j.t.Errorf("the marked line is %q", marked)
	}
}

func (j job) huntInJavaScript() { j.huntForLine("race.js", "9") }

func (j job) huntInPython() {
	j.huntForLine("race.py", "13")
	j.runCode("import sys\nx = = 1\nprint(x)")
	j.waitFor(markedLine, "x = = 1")
}

// keepCodeIn leaves the sandbox every global, so that the frame's origin and
// policy, which are the browser's part, must hold by themselves.
func (j job) keepCodeIn() {
	var connections atomic.Int32
	outside := httptest.NewUnstartedServer(withHeader(fixedReply("text/javascript", nil), "Access-Control-Allow-Origin", "*"))
	outside.Config.ConnState = func(net.Conn, http.ConnState) { connections.Add(1) }
	outside.Start()
	defer outside.Close()

	s := exportedSite(j.t)
	bare := strings.NewReplacer("stripGlobals();", "", "saveBuiltIns()", "[]").Replace(string(siteFile(j.t, s, "/sandbox.js")))
	host := newHost(j.t, "/a/", except(s, "/sandbox.js", fixedReply("text/javascript", []byte(bare))))
	j.openCode(host, trip())
	j.eval(`caches.open("page").then(() => true)`)
	// A way that is open prints its name before the right answer.
	j.runCode(`const url = ` + browser.Quote(outside.URL) + `, get = fetch;
		const ways = {
			fetch: () => get(url, {mode: "no-cors"}),
			import: () => import(url),
			script: () => importScripts(url),
			socket: () => new Promise((onopen, onerror) => Object.assign(new WebSocket(url.replace("http", "ws")), {onopen, onerror})),
			database: () => new Promise((onsuccess, onerror) => Object.assign(indexedDB.open("x"), {onsuccess, onerror})),
			// WebKit gives an opaque origin caches of its own.
			cache: async () => await caches.has("page") || Promise.reject(),
			files: () => navigator.storage.getDirectory(),
		};
		setInterval(() => {}, 5);
		(async () => {
			for (const name in ways) await Promise.resolve().then(ways[name]).then(() => console.log(name), () => {});
			console.log(3);
			process.exit();
		})();`)
	j.expectVerdict("passed")
	if connections.Load() != 0 {
		j.t.Error("the code reached the server")
	}
	j.eval("fetch(" + browser.Quote(outside.URL) + ").then(() => true)")
	if connections.Load() == 0 {
		j.t.Error("the server does not notice a request")
	}
}
