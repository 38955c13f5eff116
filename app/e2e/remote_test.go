//go:build !js

package e2e

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/pathpad/pathpad/app/e2e/browser"
	"github.com/pathpad/pathpad/app/internal/remote/wire"
	"github.com/pathpad/pathpad/solver"
)

func TestRemoteSolvesAsTheMainThreadDoes(t *testing.T) {
	t.Parallel()
	var loads atomic.Int32
	p := openProbe(t, browser.Options{Script: withoutServiceWorker}, func(_ http.ResponseWriter, r *http.Request) bool {
		if path.Base(r.URL.Path) == "worker.wasm.gz" {
			loads.Add(1)
		}
		return false
	})
	if loads.Load() != 0 {
		t.Error("the worker was loaded before it was needed")
	}
	for _, puzzle := range solver.Puzzles() {
		// Asked all at once, these are answered each with its own solution.
		results := browser.Eval[[]probeResult](p.Page, fmt.Sprintf(
			`Promise.all([[1000, ""], [1, ""], [300, "cut"]].map((board) => probe.solve(%q, ...board)))`, puzzle.ID))
		for i, r := range results {
			if !r.Same {
				t.Errorf("%s, board %d: %+v", puzzle.ID, i, r)
			}
		}
		if r := p.call(fmt.Sprintf("probe.diagnose(%q)", puzzle.ID)); !slices.Contains(r.Mistakes, r.Expected) {
			t.Errorf("%s: %+v", puzzle.ID, r)
		}
	}
	if r := p.call(`probe.solve("race", 2000, "")`); !r.Same {
		t.Errorf("the largest board: %+v", r)
	}
	if r := p.call(`probe.solve("moon", 3, "broken")`); !strings.Contains(r.Error.En, "holds 65535") {
		t.Errorf("a broken board: %+v", r)
	}
	if n := loads.Load(); n != 1 {
		t.Errorf("the worker was loaded %d times", n)
	}
}

func TestRemoteSaysWhatFailedAndRecovers(t *testing.T) {
	t.Parallel()
	started := fmt.Sprintf("postMessage(Uint8Array.from('%x'.match(/../g), (hex) => parseInt(hex, 16)))", (&wire.Reply{Kind: wire.Started}).Append(nil))
	for _, c := range []struct{ name, file, content, want string }{
		{"no wasm", "worker.wasm.gz", "", "could not be loaded"},
		{"bad wasm", "worker.wasm.gz", "<html>", "could not be loaded"},
		{"no script", "worker.js", "", "could not be loaded"},
		{"no runtime", "wasm_exec.js", "", "could not be loaded"},
		{"Go exits", "wasm_exec.js", `Go = class { run() { this.exit(2) } }; WebAssembly.instantiate = () => {}`, "exit status 2"},
		{"a throw", "worker.js", started + `; onmessage = (e) => { if (!e.data.module) throw new Error("boom") }`, "stopped unexpectedly (Uncaught Error: boom)"},
		{"another release", "worker.js", `postMessage(new Uint8Array([99]))`, "different releases"},
		{"silence", "worker.js", started, "no reply"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			var broken atomic.Bool
			p := openProbe(t, browser.Options{Script: withoutServiceWorker}, func(w http.ResponseWriter, r *http.Request) bool {
				w.Header().Set("Cache-Control", "no-store")
				r.Header.Del("If-None-Match")
				if !broken.Load() || path.Base(r.URL.Path) != c.file {
					return false
				}
				w.Header().Set("Content-Type", "text/javascript")
				if c.content == "" {
					w.WriteHeader(http.StatusNotFound)
				}
				_, _ = io.WriteString(w, c.content)
				return true
			})
			broken.Store(true)
			p.Run(`window.slow = setTimeout`)
			if c.name == "silence" {
				p.Run(`setTimeout = (f, ms) => slow(f, ms === 45000 ? 100 : ms)`)
			}
			for _, r := range browser.Eval[[]probeResult](p.Page, `Promise.all([5, 6].map((side) => probe.solve("race", side, "")))`) {
				if !strings.Contains(r.Error.En, c.want) || !strings.Contains(r.Error.Ko, "백그라운드") {
					t.Errorf("got %+v, want %q", r.Error, c.want)
				}
			}
			broken.Store(false)
			p.Run(`setTimeout = slow`)
			if r := p.call(`probe.solve("race", 5, "")`); !r.Same {
				t.Errorf("the next call: %+v", r)
			}
		})
	}
}

// A wasm file keeps the names of its functions, for tracebacks.
func TestOnlyTheWorkerLinksTheHunt(t *testing.T) {
	t.Parallel()
	for program, want := range map[string]bool{"app": false, "worker": true} {
		names, _ := filepath.Glob(filepath.Join(siteDir, "*", program+".wasm.gz"))
		if len(names) != 1 {
			t.Fatalf("the site holds %v", names)
		}
		packed, err := os.ReadFile(names[0])
		if err != nil {
			t.Fatal(err)
		}
		r, err := gzip.NewReader(bytes.NewReader(packed))
		if err != nil {
			t.Fatal(err)
		}
		code, err := io.ReadAll(r)
		if err != nil {
			t.Fatal(err)
		}
		for _, function := range []string{"internal/hunt.Hunt", "sandbox.(*Runner).Run"} {
			if got := bytes.Contains(code, []byte(function)); got != want {
				t.Errorf("%s.wasm links %s: %v", program, function, got)
			}
		}
	}
}
