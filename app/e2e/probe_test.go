//go:build !js

package e2e

import (
	"context"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/pathpad/pathpad/app/e2e/browser"
	"github.com/pathpad/pathpad/app/internal/hunt"
	"github.com/pathpad/pathpad/app/internal/site"
	"github.com/pathpad/pathpad/solver"
)

// siteParts is shared, so it is cloned before it is changed.
var siteParts = sync.OnceValues(func() (site.Site, error) { return site.Parts(context.Background(), "../..") })

// probeSite is the site with testdata/probe in place of the page.
var probeSite = sync.OnceValues(func() (site.Site, error) {
	root, err := site.Root()
	if err != nil {
		return nil, err
	}
	parts, err := siteParts()
	if err != nil {
		return nil, err
	}
	parts = maps.Clone(parts)
	// Reading the source tells Go's test cache of it.
	if _, err := os.ReadFile("testdata/probe/main_js.go"); err != nil {
		return nil, err
	}
	out := filepath.Join(root, "dist", "probe.wasm")
	if _, err := site.Go(context.Background(), ".", site.WasmEnv, "build", "-trimpath", "-ldflags=-s -w", "-o", out, "./testdata/probe"); err != nil {
		return nil, err
	}
	if parts["app.wasm"], err = os.ReadFile(out); err != nil {
		return nil, err
	}
	return site.Assemble(parts)
})

// probeResult is what the functions of testdata/probe resolve to.
type probeResult struct {
	hunt.Report
	Rows, Cols int
	Same       bool
	Error      solver.Text
}

type probePage struct {
	*browser.Page
	host *httptest.Server
}

// openProbe serves the probe under a sub-path. The host first calls intercept,
// if not nil, which returns whether it has answered the request.
func openProbe(t *testing.T, o browser.Options, intercept func(http.ResponseWriter, *http.Request) bool) probePage {
	t.Helper()
	files, err := probeSite()
	if err != nil {
		t.Fatal(err)
	}
	host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if intercept == nil || !intercept(w, r) {
			http.StripPrefix(browser.SubPath[:len(browser.SubPath)-1], files).ServeHTTP(w, r)
		}
	}))
	t.Cleanup(host.Close)
	p := probePage{chrome.Open(t, host.URL+browser.SubPath, o), host}
	p.Wait("window.probe")
	return p
}

// withoutServiceWorker keeps every request going to the host.
const withoutServiceWorker = "delete Navigator.prototype.serviceWorker;"

// call runs script in a task of its own, since DevTools' own are exempt from the page's policy.
func (p probePage) call(script string) probeResult {
	return browser.Eval[probeResult](p.Page, "new Promise((go) => setTimeout(go)).then(() => ("+script+"))")
}

// probeBoards are small boards in the judges' formats; race's answer is 900 and moon's 6.
var probeBoards = map[string]string{
	"race":    "[[0,0,0],[0,0,0],[0,0,0]]",
	"moon":    "2 3\n1 2 3\n6 5 4\n",
	"stamina": "1\n2 2 0 2 1 1 2 2\n",
}

func (p probePage) try(puzzle, code string) probeResult {
	return p.call(fmt.Sprintf("probe.try(%q, %s, %s)", puzzle, browser.Quote(code), browser.Quote(probeBoards[puzzle])))
}

// startHunt leaves the result's promise in window.hunting.
func (p probePage) startHunt(puzzle, code string) {
	p.Run(fmt.Sprintf("window.ended = false; window.hunting = probe.hunt(%q, %s).finally(() => (ended = true))", puzzle, browser.Quote(code)))
}

// rightSubmission returns a right solution, as it would be submitted.
func rightSubmission(t *testing.T, puzzle string) string {
	t.Helper()
	code, err := os.ReadFile(filepath.Join("testdata", "submissions", puzzle+".js"))
	if err != nil {
		t.Fatal(err)
	}
	return string(code)
}
