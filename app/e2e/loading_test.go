package e2e

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/pathpad/pathpad/app/e2e/browser"
)

const byteBudget = 2_400_000

// The page itself tells the host of its first answer, and the host counts
// every body and header that was asked for until then.
func TestBytesBeforeThePageIsLive(t *testing.T) {
	t.Parallel()
	var (
		mutex sync.Mutex
		total int
		list  string
		live  bool
	)
	s := exportedSite(t)
	host := newHost(t, "/a/", http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		copied := httptest.NewRecorder()
		s.ServeHTTP(copied, r)
		var sent strings.Builder
		_ = copied.Result().Write(&sent)
		mutex.Lock()
		live = live || r.URL.Path == "/live"
		if !live {
			total += sent.Len()
			list += fmt.Sprintf("\n%9d %s", sent.Len(), r.URL.Path)
		}
		mutex.Unlock()
		s.ServeHTTP(w, r)
	}))
	p := chrome.Open(t, host.URL, browser.Options{Script: `new MutationObserver(() => {
		if (document.querySelector("[data-testid=answer][data-value]")) window.told ??= fetch("live");
	}).observe(document, {subtree: true, childList: true, attributes: true})`})
	p.Wait("window.told")

	mutex.Lock()
	defer mutex.Unlock()
	t.Logf("%d bytes before the page is live:%s", total, list)
	if total > byteBudget || total < len(siteFile(t, s, "app.wasm.gz")) {
		t.Errorf("the budget is %d bytes", byteBudget)
	}
	if strings.Contains(list, "worker.wasm") {
		t.Error("the worker was fetched before it was needed")
	}
}

func TestFrameWhileLoading(t *testing.T) {
	t.Parallel()
	fragment, _ := openTrack(t, 3)
	for _, c := range []struct {
		fragment, language, theme, example string
		options                            browser.Options
	}{
		{"", "en", "light", "true", browser.Options{}},
		{"", "ko", "dark", "true", browser.Options{Language: "ko-KR", Dark: true}},
		{"", "ko", "light", "true", browser.Options{Dark: true, Script: `if (location.host) Object.assign(localStorage, {"pathpad:lang": "ko", "pathpad:theme": "light"})`}},
		{fragment, "en", "light", "false", browser.Options{Language: "fr-FR"}},
	} {
		s, rest := exportedSite(t), make(chan struct{})
		program := siteFile(t, s, "app.wasm.gz")
		host := newHost(t, "/a/", except(s, "app.wasm.gz", func(w http.ResponseWriter, r *http.Request) {
			_, _ = w.Write(program[:len(program)/2])
			select {
			case <-rest:
				_, _ = w.Write(program[len(program)/2:])
			case <-r.Context().Done():
			}
		}))
		p := chrome.Open(t, host.URL+c.fragment, c.options)
		p.Wait(`((bar) => bar.checkVisibility() && bar.position > 0.2 && bar.position < 0.9)(document.getElementById("load-progress"))`)
		p.WaitFor("[document.documentElement.lang, document.documentElement.dataset.theme]", c.language+","+c.theme)
		p.WaitFor(`[...document.querySelectorAll("#shell svg")].some((e) => e.checkVisibility({visibilityProperty: true}) && e.getBoundingClientRect().width > 200)`, c.example)
		expectLanguage(t, p.Text(`document.getElementById("load-message").innerText`), c.language)
		p.WaitAnswer("")
		close(rest)
		p.Answer()
		p.Close()
	}
}

func expectLanguage(t *testing.T, text, language string) {
	t.Helper()
	if text == "" || regexp.MustCompile(`\p{Hangul}`).MatchString(text) != (language == "ko") {
		t.Errorf("%q is not in %s", text, language)
	}
}

// expectFatal waits for the loader's message, which must be in view and on top.
func expectFatal(t *testing.T, p *browser.Page, language, says string) {
	t.Helper()
	p.Wait(`((box) => document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2).closest(".fatal"))(document.querySelector(".fatal p").getBoundingClientRect())`)
	message := p.Alert()
	expectLanguage(t, message, language)
	if !strings.Contains(message, says) {
		t.Errorf("the message %q lacks %q", message, says)
	}
}

func TestOpenedFromAFile(t *testing.T) {
	t.Parallel()
	for _, language := range []string{"en", "ko"} {
		expectFatal(t, chrome.Open(t, "file://"+siteDir+"/index.html", browser.Options{Language: language}), language, "pathpad serve")
	}
}

func TestBrowserWithoutWebAssembly(t *testing.T) {
	t.Parallel()
	for _, language := range []string{"en", "ko"} {
		expectFatal(t, chrome.Open(t, siteURL, browser.Options{Language: language, Script: "delete window.WebAssembly"}), language, "WebAssembly")
	}
}

func TestProgramFailsToLoad(t *testing.T) {
	t.Parallel()
	s := exportedSite(t)
	program := siteFile(t, s, "app.wasm.gz")
	for name, handler := range map[string]http.Handler{
		"missing":           except(s, "app.wasm.gz", http.NotFound),
		"cut short":         except(s, "app.wasm.gz", fixedReply("application/gzip", program[:len(program)/2])),
		"empty":             except(s, "app.wasm.gz", fixedReply("application/gzip", nil)),
		"a page instead":    except(s, "app.wasm.gz", fixedReply("text/html", s["index.html"])),
		"no wasm_exec.js":   except(s, "wasm_exec.js", http.NotFound),
		"policy forbids it": withHeader(s, "Content-Security-Policy", "default-src 'self'"),
	} {
		for language, says := range map[string]string{"en": "could not load", "ko": "불러오지 못했습니다"} {
			t.Run(name+" in "+language, func(t *testing.T) {
				t.Parallel()
				host := newHost(t, "/a/", handler)
				p := chrome.Open(t, host.URL, browser.Options{Language: language})
				expectFatal(t, p, language, says)
				if name == "missing" {
					host.serve(s)
					p.Click(".fatal button")
					p.Answer()
				}
			})
		}
	}
}

// Go panics when a function that it calls throws, so broken canvases crash it.
func TestCrashShowsAMessageAndKeepsTheDraft(t *testing.T) {
	t.Parallel()
	for language, says := range map[string]string{"en": "has stopped", "ko": "멈췄습니다"} {
		p := open(t, "", browser.Options{Language: language, AllowErrors: true})
		editTrack(p)
		fragment := waitForLink(p, detourAnswer)
		p.Wait("Object.values(localStorage).some((value) => value.includes(" + browser.Quote(fragment) + "))")
		p.Run(`const canvas = CanvasRenderingContext2D.prototype;
			for (const [name, {value}] of Object.entries(Object.getOwnPropertyDescriptors(canvas)))
				if (typeof value === "function") canvas[name] = () => { throw new Error("broken on purpose") }`)
		p.Resize(1000, 700)
		expectFatal(t, p, language, says)
		p.WaitAnswer("")
		p.Click(".fatal button:last-of-type")
		p.WaitAnswer(detourAnswer)
	}
}
