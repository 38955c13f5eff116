package e2e

import (
	"bytes"
	"compress/gzip"
	"maps"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"

	"github.com/pathpad/pathpad/app/e2e/browser"
)

const strictPolicy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'"

// compressing gzips every response, even one that is gzipped already.
func compressing(usual http.Handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		plain := httptest.NewRecorder()
		r.Header.Del("If-None-Match")
		usual.ServeHTTP(plain, r)
		w.Header().Set("Content-Type", plain.Header().Get("Content-Type"))
		w.Header().Set("Content-Encoding", "gzip")
		w.WriteHeader(plain.Code)
		packer, _ := gzip.NewWriterLevel(w, gzip.BestSpeed)
		_, _ = packer.Write(plain.Body.Bytes())
		_ = packer.Close()
	}
}

// Each host gives the main job, a link, the worker, and then all that offline.
func TestAnyHost(t *testing.T) {
	s := exportedSite(t)
	plain := http.FileServer(http.Dir(siteDir))
	for _, c := range []struct {
		name, path, page string
		handler          http.Handler
	}{
		{"at the root", "/", "", s},
		{"under a sub-path", "/a/b/", "", plain},
		{"under a Korean sub-path", "/경로 찾기/", "", plain},
		{"index.html named outright", "/a/", "index.html", s},
		{"only index.html answers", "/a/", "index.html", except(s, "/", http.NotFound)},
		{"wrong type for wasm", "/a/", "", except(plain, ".gz", withHeader(plain, "Content-Type", "text/html"))},
		{"calls .gz an encoding", "/a/", "", except(plain, ".gz", withHeader(plain, "Content-Encoding", "gzip"))},
		{"compresses everything", "/a/", "", compressing(s)},
		{"strict policy", "/a/", "", withHeader(plain, "Content-Security-Policy", strictPolicy)},
	} {
		t.Run(c.name, func(t *testing.T) {
			host := newHost(t, c.path, c.handler)
			p := chrome.Open(t, host.URL+c.page, browser.Options{Script: recordViolations})
			address, _, _ := strings.Cut(p.URL(), "#")
			editTrack(p)
			fragment := waitForLink(p, detourAnswer)
			if got := p.URL(); got != address+"#"+fragment {
				t.Errorf("the address moved from %s to %s", address, got)
			}
			chrome.Open(t, p.URL(), browser.Options{}).WaitAnswer(detourAnswer)
			solveInWorker(t, p, address)
			if violations := p.Text("violations"); violations != "" {
				t.Errorf("the policy blocked %s", violations)
			}

			waitUntilKept(p)
			host.goOffline()
			p.Go("about:blank")
			solveInWorker(t, p, address)
		})
	}
}

const recordViolations = `window.violations = [];
	addEventListener("securitypolicyviolation", (e) => violations.push(e.violatedDirective + " " + e.blockedURI))`

func TestNoRequestLeavesTheSite(t *testing.T) {
	p := chrome.Open(t, "about:blank", browser.Options{})
	browser.Call(p, network.Enable, network.EnableParams{})
	requests := chromedp.Events(p.Ctx, network.RequestWillBeSent)
	p.Go(siteURL)
	editTrack(p)
	solveInWorker(t, p, siteURL)
	p.Run(`await fetch("the-end")`)
	seen := 0
	for event, err := range requests {
		if err != nil {
			t.Fatal(err)
		}
		address := event.Request.URL
		if address == siteURL+"the-end" {
			break
		}
		if seen++; !strings.HasPrefix(address, siteURL) && !strings.HasPrefix(address, "data:") && !strings.HasPrefix(address, "blob:") {
			t.Errorf("the page asked for %s", address)
		}
	}
	if seen < 5 {
		t.Errorf("only %d requests were seen", seen)
	}
}

func TestAnyVisitor(t *testing.T) {
	const blockStorage = `for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, {configurable: true, get() { HOW }})`
	for name, c := range map[string]struct {
		options browser.Options
		blocked string
	}{
		"no service worker": {browser.Options{Script: "delete Navigator.prototype.serviceWorker"}, "false"},
		"storage throws":    {browser.Options{Script: strings.Replace(blockStorage, "HOW", `throw new DOMException("denied", "SecurityError")`, 1)}, "true"},
		"storage is null":   {browser.Options{Script: strings.Replace(blockStorage, "HOW", "return null", 1)}, "true"},
		"a CUBOT phone":     {browser.Options{UserAgent: "Mozilla/5.0 (Linux; Android 10; CUBOT X30) Chrome/120.0 Mobile Safari/537.36", Touch: true, Width: 390, Height: 844}, "false"},
	} {
		t.Run(name, func(t *testing.T) {
			p := open(t, "", c.options)
			p.WaitFor("pathpad.storageBlocked", c.blocked)
			editTrack(p)
			waitForLink(p, detourAnswer)
			p.Reload()
			p.WaitAnswer(detourAnswer)
			solveInWorker(t, p, siteURL)
		})
	}
}

// The blog is on localhost and the board on 127.0.0.1. The blog cannot look
// into the frame, so a script added to the frame's page reports to it.
func TestInAFrameOnAnotherSite(t *testing.T) {
	s := maps.Clone(exportedSite(t))
	s["index.html"] = bytes.Replace(s["index.html"], []byte("</head>"), []byte(`<script>setInterval(() => {
		const board = document.querySelector("[data-testid=board]"), box = board?.getBoundingClientRect();
		const [x, y, size] = board?.dataset.view?.split(" ").map(Number) ?? [];
		parent.postMessage({answer: document.querySelector("[data-testid=answer]")?.dataset.value,
			cells: [[0, 1], [2, 0]].map(([row, col]) => ({X: box?.left + x + (col + 0.5) * size, Y: box?.top + y + (row + 0.5) * size}))}, "*");
	}, 50)</script></head>`), 1)
	fragment, answer := openTrack(t, 3)
	blog := newHost(t, "/", fixedReply("text/html", []byte(`<body style="margin: 0"><script>onmessage = (e) => window.report = e.data</script>
		<iframe style="border: 0" width="1000" height="700" src="`+newHost(t, "/a/", s).URL+fragment+`"></iframe>`)))

	p := chrome.Open(t, strings.Replace(blog.URL, "127.0.0.1", "localhost", 1), browser.Options{})
	p.WaitFor("window.report?.answer", answer)
	p.Run("await new Promise((resolve) => setTimeout(resolve, 300))")
	for _, at := range browser.Eval[[]browser.Point](p, "report.cells") {
		p.ClickAt(at)
	}
	p.WaitFor("report.answer", detourAnswer)
}
