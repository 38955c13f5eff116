//go:build !js

package e2e

import (
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/pathpad/pathpad/app/e2e/browser"
	"github.com/pathpad/pathpad/app/internal/hunt"
)

const (
	stages = `probe.stages.filter((stage) => stage.includes("Python")).join()`
	// printsSix is right on moon's probe board.
	printsSix = "import sys\nprint(6)"
)

// Python takes seconds to start, so these share a page, in order.
func TestPython(t *testing.T) {
	t.Parallel()
	p := openProbe(t, browser.Options{Script: `window.heard = 0; addEventListener("message", () => heard++);`}, nil)
	p.expect(t, "moon", printsSix, "passed")
	p.WaitFor(stages, "Downloading Python,Starting Python")

	p.Run(`window.firstFrame = document.querySelector("iframe")`)
	for _, check := range []func(*testing.T, probePage){pythonRunsAsSubmitted, pythonFails, pythonReachesNothing, pythonForgets, pythonHunts} {
		check(t, p)
		if p.Text(`firstFrame.isConnected`) != "true" {
			t.Fatal("Python was started again")
		}
	}

	// A change to its files cannot be undone.
	p.expect(t, "moon", "import os\nos.mkdir('/tmp/seen')\nprint(6)", "passed")
	p.expect(t, "moon", "import os\nprint(6 + os.path.exists('/tmp/seen'))", "passed")
	p.WaitFor(stages, "Starting Python")
	p.WaitFor(`document.querySelectorAll("iframe").length`, "1")

	p.Wait("navigator.serviceWorker.controller")
	p.host.Close()
	p.Reload()
	p.Wait("window.probe")
	// The page stops it, since Python could have started by the time that a slow test did.
	p.Run(`window.hunting = probe.hunt("moon", ` + browser.Quote(printsSix) + `);
		probe.stages.push = (stage) => stage === "Starting Python" && (window.stopping ??= setTimeout(probe.stop))`)
	if r := p.call("hunting"); r.Error.En != "" || r.Tried != 0 {
		t.Errorf("stopped while starting, offline: %+v", r)
	}
	p.expect(t, "moon", printsSix, "passed")
}

func pythonRunsAsSubmitted(t *testing.T, p probePage) {
	const deep = "import sys\nsys.setrecursionlimit(21000)\n"
	for _, code := range []string{
		"input()\ninput()\nprint(input()[0])",
		"import sys\nsys.stdout.buffer.write(sys.stdin.buffer.read().split()[5])",
		"print(open(0).read()[10])",
		"print(open('/dev/stdin').read()[10])",
		"import sys\nsys.stdin = open('input.txt')\nprint(sys.stdin.read()[10])",
		"import os\nos.write(1, os.read(0, os.fstat(0).st_size)[10:11])",
		"import resource, threading\nthreading.stack_size(1 << 26)\nthreading.Thread(target=lambda: print(6)).start()",
		deep + "def f(n):\n  return f(n - 1) if n else (print(6), exit())\nf(20000)",
		deep + "import functools\n@functools.cache\ndef f(n):\n  return f(n - 1) if n else 6\nprint(f(20000))",
		deep + "def f(n):\n  return min(f(n - 1) for _ in 'a') if n else 6\nprint(f(10000))",
	} {
		p.expect(t, "moon", code, "passed")
	}
	if r := p.try("race", "def solution(board):\n  print('안녕')\n  return 900"); r.Verdict != hunt.Passed || r.Printed != "안녕\n" {
		t.Errorf("a function that prints: %+v", r)
	}
}

func pythonFails(t *testing.T, p probePage) {
	for code, want := range map[string]string{
		"import sys\nprint([][0])":                 "crash line 2: IndexError",
		"def f():\n  return f()\nf()":              "crash line 2: RecursionError",
		"import sys\nprint([0] * 200_000_000)":     "crash line 2: MemoryError",
		"import sys\nwhile True: print('x' * 999)": "crash printed more than",
		"import sys\nif True\n  print(6)":          "error line 2: the code is not valid Python",
		"import numpy\nprint(6)":                   `error line 1: the module "numpy" is not available`,

		"import sys\nsys.setrecursionlimit(10**6)\ndef f(n):\n  return max(map(f, [n]))\nf(0)": "error the code filled the browser's stack",
		"import sys\nwhile True:\n  try:\n    while True: pass\n  except: pass":                "timeout no result within 5 s",
	} {
		p.expect(t, "moon", code, want)
	}
}

func pythonReachesNothing(t *testing.T, p probePage) {
	var connections atomic.Int32
	outside := httptest.NewUnstartedServer(http.NotFoundHandler())
	outside.Config.ConnState = func(net.Conn, http.ConnState) { connections.Add(1) }
	outside.Start()
	defer outside.Close()
	host, port, _ := net.SplitHostPort(outside.Listener.Addr().String())

	for _, module := range []string{"js", "pyodide_js", "pyodide.code", "_pyodide_core", "ctypes"} {
		p.expect(t, "moon", "import "+module+"\nprint(6)", "error line 1: the module .* is not available")
	}
	// Hiding the modules is only for the message's sake: the gate holds without it.
	const unhide = "import sys\ndel sys.modules['_ctypes'], sys.modules['ctypes']\n"
	for _, code := range []string{
		"import socket\nsocket.socket().connect(('" + host + "', " + port + "))",
		unhide + "__import__('ctypes').pythonapi.emscripten_run_script(b'fetch(\"" + outside.URL + "\")')",
	} {
		p.expect(t, "moon", code+"\nprint(6)", "error the code needs something that the page keeps from it")
	}
	if connections.Load() != 0 || p.Text("heard") != "0" {
		t.Errorf("the server saw %d connections, and the page %s messages", connections.Load(), p.Text("heard"))
	}
}

// These changes are out of the runner's sight, so only putting the memory back undoes them.
func pythonForgets(t *testing.T, p probePage) {
	const spoiler = `import collections, sys
print(6 + hasattr(collections.Counter, "seen") + hasattr(sys.modules["run"], "seen"))
collections.Counter.seen = sys.modules["run"].seen = sys.modules["run"].tidy = True`
	p.expect(t, "moon", spoiler, "passed")
	p.expect(t, "moon", spoiler, "passed")
}

func pythonHunts(t *testing.T, p probePage) {
	source, err := os.ReadFile("testdata/submissions/race.py")
	if err != nil {
		t.Fatal(err)
	}
	right := string(source)
	p.startHunt("race", strings.Replace(right, "600", "500", 1))
	r := p.call("hunting")
	if r.Verdict != hunt.Wrong || r.Culprit == nil || r.Culprit.Line != 13 {
		t.Errorf("wrong code: %+v", r)
	}
	p.startHunt("race", right)
	p.Wait("probe.tried >= 3 || ended")
	if r := p.call("probe.stop(), hunting"); r.Verdict != hunt.Passed || r.Tried < 3 {
		t.Errorf("right code: %+v", r)
	}
}

func TestPythonSaysWhyItIsMissing(t *testing.T) {
	t.Parallel()
	p := openProbe(t, browser.Options{Script: withoutServiceWorker}, func(w http.ResponseWriter, r *http.Request) bool {
		missing := strings.Contains(r.URL.Path, "pyodide") || strings.Contains(r.URL.Path, "python_stdlib")
		if missing {
			http.NotFound(w, r)
		}
		return missing
	})
	p.expect(t, "moon", printsSix, "error Python could not be downloaded.*HTTP 404.*pathpad stress")
	p.Run("pathpad.hasExtra = () => false")
	p.expect(t, "moon", printsSix, "error this copy of Pathpad was built without npm")
}
