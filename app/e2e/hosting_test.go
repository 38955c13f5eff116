package e2e

import (
	"bytes"
	"compress/gzip"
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
	t.Parallel()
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
			t.Parallel()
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
	t.Parallel()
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
	t.Parallel()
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
			t.Parallel()
			p := open(t, "", c.options)
			p.WaitFor("pathpad.storageBlocked", c.blocked)
			editTrack(p)
			waitForLink(p, detourAnswer)
			p.WaitFor(asksBeforeLeaving, c.blocked)
			again := p.NewTab(p.URL())
			again.WaitAnswer(detourAnswer)
			solveInWorker(t, again, siteURL)
		})
	}
}

// answerTheBlog runs in the frame, which the blog cannot look into. Asked, it
// reports what it shows two frames later, by when go-app has drawn everything.
const answerTheBlog = `<script>
	addEventListener("pointermove", () => window.hovered = true, true);
	onmessage = ({ports: [reply]}) => requestAnimationFrame(() => requestAnimationFrame(() => {
		const board = document.querySelector("[data-testid=board]"), box = board?.getBoundingClientRect();
		const [x, y, size] = board?.dataset.view?.split(" ").map(Number) ?? [];
		reply.postMessage({hovered: window.hovered, answer: document.querySelector("[data-testid=answer]")?.dataset.value,
			cells: [[0, 1], [2, 0]].map(([row, col]) => ({X: box?.left + x + (col + 0.5) * size, Y: box?.top + y + (row + 0.5) * size}))});
	}));
</script>`

const askTheFrame = `(await new Promise((resolve) => {
	const {port1, port2} = new MessageChannel();
	port1.onmessage = (e) => resolve(e.data);
	frames[0].postMessage("", "*", [port2]);
}))`

// The blog is on localhost and the board on 127.0.0.1.
func TestInAFrameOnAnotherSite(t *testing.T) {
	t.Parallel()
	s := exportedSite(t)
	s["index.html"] = bytes.Replace(s["index.html"], []byte("</head>"), []byte(answerTheBlog+"</head>"), 1)
	fragment, answer := openTrack(t, 3)
	blog := newHost(t, "/", fixedReply("text/html", []byte(`<body style="margin: 0">
		<iframe style="border: 0" width="1000" height="700" onload="window.loaded = true" src="`+newHost(t, "/a/", s).URL+fragment+`"></iframe>`)))

	p := chrome.Open(t, strings.Replace(blog.URL, "127.0.0.1", "localhost", 1), browser.Options{})
	p.Wait("window.loaded")
	p.WaitFor(askTheFrame+".answer", answer)
	// Chrome sends input to another site's frame only once it has drawn that frame.
	visitor{p, t}.until("the pointer to reach the frame", func() string {
		p.Hover(browser.Point{X: 500, Y: 350})
		return p.Text(askTheFrame + ".hovered")
	}, "true")
	for i := range 2 {
		p.ClickAt(browser.Eval[[]browser.Point](p, "(async () => "+askTheFrame+".cells)()")[i])
	}
	p.WaitFor(askTheFrame+".answer", detourAnswer)
}

// go-app takes a value of this shape for an expired state of its own.
func TestAnotherAppsStorageIsLeftAlone(t *testing.T) {
	t.Parallel()
	const expired = `{"Value":"theirs","ExpiresAt":"2001-01-01T00:00:00Z"}`
	p := chrome.Open(t, siteURL+"icon.svg", browser.Options{Script: withoutServiceWorker})
	p.Run("localStorage.session = " + browser.Quote(expired))
	p.Go(siteURL)
	editTrack(p)
	if got := p.Text("localStorage.session"); got != expired {
		t.Errorf("the other app's key holds %q", got)
	}
}
