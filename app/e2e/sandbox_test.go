//go:build !js

package e2e

import (
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/pathpad/pathpad/app/e2e/browser"
	"github.com/pathpad/pathpad/app/internal/hunt"
)

func TestSandboxPrintsWhatNodePrints(t *testing.T) {
	t.Parallel()
	node, err := browser.Find("PATHPAD_NODE", "node")
	if err != nil {
		t.Fatal(err)
	}
	programs, err := txtar.ParseFile("testdata/node-programs.txt")
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	programs.Files = append(programs.Files, txtar.File{Name: "input", Data: []byte(probeBoards["moon"])})
	if err := txtar.Write(programs, dir); err != nil {
		t.Fatal(err)
	}
	p := openProbe(t, browser.Options{}, nil)
	for _, program := range programs.Files[:len(programs.Files)-1] {
		input, err := os.Open(filepath.Join(dir, "input"))
		if err != nil {
			t.Fatal(err)
		}
		cmd := exec.CommandContext(t.Context(), node, filepath.Join(dir, program.Name))
		cmd.Stdin, cmd.Env = input, append(cmd.Environ(), "FORCE_COLOR=0")
		want, err := cmd.Output()
		_ = input.Close()
		if err != nil || len(want) == 0 {
			t.Fatalf("%s in Node: %v, output %q", program.Name, err, want)
		}
		r := p.try("moon", string(program.Data))
		if r.Verdict != hunt.Wrong || strings.TrimSpace(r.Got) != strings.TrimSpace(string(want)) {
			t.Errorf("%s: %s %s %s\n got %q\nwant %q", program.Name, r.Verdict, r.Detail, r.Error.En, r.Got, want)
		}
	}
}

// expect runs code on a puzzle's probe board. Want is a pattern for the verdict and its detail, or for the error.
func (p probePage) expect(t *testing.T, puzzle, code, want string) {
	t.Helper()
	r := p.try(puzzle, code)
	got := "error " + r.Error.En
	switch {
	case r.Verdict == hunt.Wrong:
		got = "wrong " + r.Got
	case r.Error.En == "":
		got = fmt.Sprint(r.Verdict, " ", r.Detail)
	}
	if !regexp.MustCompile("^" + want).MatchString(got) {
		t.Errorf("%s\n got %q\nwant %q", code, got, want)
	}
}

// WebKit's error events do not give the line in evaluated code.
func TestSandboxFindsASyntaxErrorsLineUnaided(t *testing.T) {
	t.Parallel()
	p := openProbe(t, browser.Options{Script: withoutServiceWorker + `const get = fetch;
		fetch = async (url) => !String(url).endsWith("/sandbox.js") ? get(url) :
			new Response((await (await get(url)).text()).replace("(line = at)", "(line = 77)"));`}, nil)
	p.expect(t, "race", "function solution() {\n  const a = [\n    1 +,\n  ];\n}", "error line 3: ")
	p.expect(t, "race", "function solution() {\n  return 900;\n", "error line 2: .*Unexpected end of input")
}

func TestSandboxNamesTheLineToBlame(t *testing.T) {
	t.Parallel()
	p := openProbe(t, browser.Options{}, nil)
	r := p.try("race", strings.Replace(rightSubmission(t, "race"), "600", "500", 1))
	if r.Culprit == nil || r.Culprit.Line != 9 {
		t.Errorf("%+v", r)
	}
}

func TestSandboxVerdicts(t *testing.T) {
	t.Parallel()
	p := openProbe(t, browser.Options{}, nil)
	for _, c := range []struct{ puzzle, code, want string }{
		{"race", "function solution(b) { console.log('debug'); return b.length * 300 }\nconsole.log(solution([]))", "passed"},
		{"race", "const solution = (b) => 900 // the end", "passed"},
		{"race", "'use strict'; module.exports = { solution: () => 900 }", "passed"},
		{"race", "module.exports = async () => 900", "passed"},
		{"race", "solution = function () { return 900 }", "passed"},
		{"race", "export default function solution() { return 900 }", "passed"},
		{"race", "function solution() { console.log(900) }", "wrong undefined"},
		{"race", "function solve() { return 900 }", "error the code has no function named solution"},
		{"race", "const solution = 900", "error the code has no function named solution"},
		{"race", "function solution(b) {\n  return b[3][0];\n}", "crash line 2: TypeError: Cannot read properties of undefined"},
		{"race", "function solution(b) {\n  return solution(b);\n}", "crash line [12]: RangeError.*smaller than Node's"},
		{"race", "function solution() {\n\n  return 1 +;\n}", "error line 3: the code is not valid JavaScript: SyntaxError"},
		{"race", "function solution() {\n  return 900;\n", "error line 2: .*Unexpected end of input"},
		{"race", "function solution() {\n\u00a0\u00a0return\u00a0900;\n}", "passed"},
		{"moon", "console.log(6, ' ')", "passed"},
		{"moon", "", "wrong"},
		{"moon", "console.log(6); throw 'no'", "crash Uncaught 'no'"},
		{"moon", "console.log(6);\n(async () => { await 0; null.x })()", "crash line 2: TypeError"},
		{"moon", "import {\nreadFileSync } from 'fs';\nsetTimeout(() => missing)", "crash line 3: ReferenceError: missing is not defined"},
		{"moon", "console.log(6); console.error('why'); process.exit(3)", "crash exit status 3\nwhy"},
		{"moon", "process.stdout.write(6)", "crash line 1: TypeError"},
		{"moon", "const { exec } = require('child_process');\nconsole.log(require('fs').readFileSync('./input.txt', 'utf8')[10])", "passed"},
		{"moon", "const fs = require('fs');\nfs.readFileSync(0); console.log(fs.readFileSync(__dirname + '/day1.txt', 'utf8')[10])", "passed"},
		{"moon", "for (;;) try { console.log('x'.repeat(999)) } catch {}", "crash printed more than"},
		{"moon", "console.log(6); setInterval(() => {}, 10)", "timeout no result within 5 s"},
		{"moon", "\nrequire('child_process').exec('ls')", `error line 2: the module "child_process" is not available`},
	} {
		p.expect(t, c.puzzle, c.code, c.want)
	}
	if r := p.try("race", "function solution(b) {\n  console.log('hi');\n  return b[3][0];\n}"); r.Printed != "hi\n" || r.Line != 3 {
		t.Errorf("the prints and the line of a crash: %+v", r)
	}
	p.Run(`document.documentElement.lang = "ko"`)
	if r := p.try("moon", "process.exit(1)"); r.Detail != "종료 코드 1" {
		t.Errorf("in Korean: %+v", r)
	}
	p.WaitFor(`document.querySelectorAll("iframe").length`, "0")
}

// This one runs alone: the sandbox gives even the largest board only 3 s.
func TestSandboxHunts(t *testing.T) {
	p := openProbe(t, browser.Options{}, nil)
	for puzzle, slip := range map[string][2]string{
		"race":    {"heading < 0 || heading === d", "Math.max(heading, 0) === d"},
		"moon":    {"Math.min(from[(d + 1) % 3], from[(d + 2) % 3])", "Math.min(...from)"},
		"stamina": {"> left) continue", ">= left) continue"},
	} {
		right := rightSubmission(t, puzzle)
		p.startHunt(puzzle, strings.Replace(right, slip[0], slip[1], 1))
		if r := p.call("hunting"); r.Verdict != hunt.Wrong || r.Rows > 8 || r.Cols > 8 || r.Got == r.Expected {
			t.Errorf("%s, wrong: %+v", puzzle, r)
		}
		p.startHunt(puzzle, right)
		r := p.call("hunting")
		if r.Verdict != hunt.Passed || r.Tried == 0 || p.Text("probe.tried") == "0" {
			t.Errorf("%s, right: %.500v", puzzle, r)
		}
		t.Log(puzzle, r.Summary.En)
	}
}

func TestSandboxStartsEachRunAfresh(t *testing.T) {
	t.Parallel()
	p := openProbe(t, browser.Options{}, nil)
	for _, code := range []string{
		`if (globalThis.seen || [].seen || ({}).seen || Math.max.seen || process.seen || require("fs").seen ||
			Buffer.seen || Math.abs(-1) !== 1 || !globalThis.parseFloat || RegExp.$1) throw "stale";
		seen = Array.prototype.seen = Object.prototype.seen = Math.max.seen = process.seen = require("fs").seen = Buffer.seen = 1;
		Math.abs = () => 0; delete globalThis.parseFloat; /(a)/.test("a");
		setTimeout(() => { globalThis.seen = 1 }, 2);`,
		// These cannot be undone, and so take a new worker.
		`if (globalThis.seen) throw "stale"; Object.defineProperty(globalThis, "seen", { value: 1 });`,
		`if (Object.isFrozen(Math)) throw "stale"; Object.freeze(Math);`,
	} {
		p.startHunt("race", code+rightSubmission(t, "race"))
		p.Wait("probe.tried >= 3 || ended")
		if r := p.call("probe.stop(), hunting"); r.Verdict != hunt.Passed || r.Tried < 3 {
			t.Errorf("%s\n%+v", code, r)
		}
	}
}

func TestSandboxStopsAndNeverHoldsUpASolve(t *testing.T) {
	t.Parallel()
	p := openProbe(t, browser.Options{}, nil)
	if r := p.call(`((hunting) => (probe.stop(), probe.stop(), hunting))(probe.hunt("moon", "for (;;);"))`); r.Tried != 0 || r.Summary.Ko == "" {
		t.Errorf("stopped while loading: %+v", r)
	}
	p.call(`probe.solve("race", 5, "")`)
	p.startHunt("moon", "for (;;);")
	p.Wait(`document.querySelector("iframe")`)
	if r := p.call(`probe.solve("race", 50, "")`); !r.Same || p.Text("ended") != "false" {
		t.Errorf("a solve during a hunt: %+v", r)
	}
	if r := p.call("probe.stop(), hunting"); r.Error.En != "" || r.Summary.En == "" {
		t.Errorf("stopped in an endless loop: %+v", r)
	}
	p.Run("probe.stop()")
	p.WaitFor(`document.querySelectorAll("iframe").length`, "0")
}

func TestSandboxReachesNothing(t *testing.T) {
	t.Parallel()
	var connections atomic.Int32
	outside := httptest.NewUnstartedServer(http.NotFoundHandler())
	outside.Config.ConnState = func(_ net.Conn, state http.ConnState) {
		if state == http.StateNew {
			connections.Add(1)
		}
	}
	outside.Start()
	defer outside.Close()

	// Each attempt that is not refused prints its own text.
	code := `const url = ` + browser.Quote(outside.URL) + `, attempts = [
		() => fetch(url), () => Function("return this")().fetch(url), () => Object.getPrototypeOf(globalThis).fetch(url),
		() => new Promise((ok, no) => { const x = new XMLHttpRequest(); x.onload = ok; x.onerror = no; x.open("GET", url); x.send() }),
		() => new Promise((ok, no) => Object.assign(new WebSocket(url.replace("http", "ws")), { onopen: ok, onerror: no })),
		() => new Promise((ok, no) => Object.assign(new EventSource(url), { onopen: ok, onerror: no })),
		() => importScripts(url), () => import(url), () => eval("import(url)"), () => import("data:text/javascript,"),
		() => new Promise((ok, no) => Object.assign(new Worker(url), { onmessage: ok, onerror: no })),
		() => indexedDB.open("x"), () => caches.keys(), () => navigator.storage.getDirectory(),
		() => localStorage.length, () => document.cookie, () => parent.location.href,
	];
	setInterval(() => {}, 5);
	(async () => {
		for (const attempt of attempts) await (async () => attempt())().then(() => console.log(String(attempt)), () => {});
		console.log(6);
		process.exit();
	})();`
	listen := `window.heard = 0; addEventListener("message", () => heard++);`
	p := openProbe(t, browser.Options{Script: listen}, nil)
	if r := p.try("moon", code); r.Verdict != hunt.Passed {
		t.Errorf("%+v", r)
	}
	names := `const names = [];
		for (let o = globalThis; o !== Object.prototype; o = Object.getPrototypeOf(o)) names.push(...Object.getOwnPropertyNames(o));
		console.log(names.filter((name) => /^(on|self|post|Message|Broadcast|Worker|close|location|.*Event)/.test(name)));`
	if r := p.try("moon", names); strings.TrimSpace(r.Got) != "[]" {
		t.Errorf("ways to send a message: %+v", r)
	}
	if heard := p.Text("heard"); heard != "0" {
		t.Errorf("the page got %s messages", heard)
	}

	// The frame's origin and policy must hold by themselves, with every global left in place.
	bare := openProbe(t, browser.Options{Script: withoutServiceWorker + `const get = fetch;
		fetch = async (url) => !String(url).endsWith("/sandbox.js") ? get(url) : new Response((await (await get(url)).text())
			.replace("stripGlobals();", "").replace("saveBuiltIns()", "[]").replace("const node = ", "realm.bare = true; const node = "));`}, nil)
	if r := bare.try("moon", "if (!bare || !fetch) throw 'stripped';"+code); r.Verdict != hunt.Passed {
		t.Errorf("with the globals: %+v", r)
	}
	if n := connections.Load(); n != 0 {
		t.Errorf("the server saw %d connections", n)
	}
	p.Run(`await fetch(` + browser.Quote(outside.URL) + `, {mode: "no-cors"})`)
	if connections.Load() == 0 {
		t.Error("the server does not notice a request")
	}
}

func TestSandboxRunsNothingWhereItsOriginIsNotOpaque(t *testing.T) {
	t.Parallel()
	p := openProbe(t, browser.Options{Script: "HTMLIFrameElement.prototype.setAttribute = () => {};"}, nil)
	if r := p.try("moon", "console.log(6)"); !strings.Contains(r.Error.En, "could not isolate") {
		t.Errorf("%+v", r)
	}
}

func TestSandboxUnderAHostsPolicy(t *testing.T) {
	t.Parallel()
	manual, err := os.ReadFile("../docs/sandbox.md")
	if err != nil {
		t.Fatal(err)
	}
	const strict = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'"
	for policy, want := range map[string]string{
		strict:                    "does not let code run here",
		strict + " 'unsafe-eval'": "did not start",
		regexp.MustCompile(`default-src 'self'.*blob:`).FindString(string(manual)): "",
	} {
		if policy == "" {
			t.Fatal("the manual gives no policy")
		}
		p := openProbe(t, browser.Options{}, func(w http.ResponseWriter, _ *http.Request) bool {
			w.Header().Set("Content-Security-Policy", policy)
			return false
		})
		if r := p.call(`probe.solve("race", 5, "")`); !r.Same {
			t.Errorf("%s: solving: %+v", policy, r)
		}
		r := p.try("moon", "console.log(6)")
		asExpected := r.Verdict == hunt.Passed
		if want != "" {
			asExpected = regexp.MustCompile(want + ".*'unsafe-eval'.*blob:.*pathpad stress").MatchString(r.Error.En)
		}
		if !asExpected {
			t.Errorf("%s: %+v", policy, r)
		}
	}
}

func TestSandboxRecoversFromAMissingScript(t *testing.T) {
	t.Parallel()
	var asked atomic.Int32
	p := openProbe(t, browser.Options{Script: withoutServiceWorker}, func(w http.ResponseWriter, r *http.Request) bool {
		missing := path.Base(r.URL.Path) == "sandbox-node.js" && asked.Add(1) == 1
		if missing {
			http.NotFound(w, r)
		}
		return missing
	})
	if r := p.try("moon", "console.log(6)"); !strings.Contains(r.Error.En, "sandbox-node.js: HTTP 404") {
		t.Errorf("%+v", r)
	}
	if r := p.try("moon", "console.log(6)"); r.Verdict != hunt.Passed {
		t.Errorf("the next call: %+v", r)
	}
}

func TestSandboxAndWorkerRunOffline(t *testing.T) {
	t.Parallel()
	p := openProbe(t, browser.Options{}, nil)
	p.Wait("navigator.serviceWorker.controller")
	p.host.Close()
	p.Reload()
	p.Wait("window.probe")
	if r := p.call(`probe.solve("race", 300, "")`); !r.Same {
		t.Errorf("solving: %+v", r)
	}
	if r := p.try("race", rightSubmission(t, "race")); r.Verdict != hunt.Passed {
		t.Errorf("running code: %+v", r)
	}
}
