package e2e

import (
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/input"

	"github.com/pathpad/pathpad/app/e2e/browser"
)

// loadExtra gives an extra's first byte, and whether progress came to its size.
const loadExtra = `(async () => {
	let last;
	const [bytes] = await pathpad.loadExtras(["pyodide-lock.json"], (...progress) => last = progress);
	return [new TextDecoder().decode(bytes)[0], last.every((n) => n === bytes.byteLength)];
})().catch(String)`

const loadedExtra = "{,true"

func TestAnExtraIsFetchedOnceAndOnNeed(t *testing.T) {
	t.Parallel()
	first, second, _ := threeReleases(t)
	var requests atomic.Int32
	counting := func(usual http.Handler) http.HandlerFunc {
		return func(w http.ResponseWriter, r *http.Request) {
			if strings.Contains(r.URL.Path, "/extras/") {
				requests.Add(1)
			}
			usual.ServeHTTP(w, r)
		}
	}
	host := newHost(t, "/a/", counting(first))
	p := chrome.Open(t, host.URL, browser.Options{})
	waitUntilKept(p)
	if n := requests.Load(); n != 0 {
		t.Errorf("%d extras came before any was needed", n)
	}
	p.WaitFor("await "+loadExtra, loadedExtra)
	p.Run("await pathpad.editor()")

	host.serve(counting(second))
	p.Reload()
	p.Wait("pathpad.updateReady")
	host.goOffline()
	p.Reload()
	p.WaitFor(shownRelease, releaseOf(second))
	p.WaitFor("await "+loadExtra, loadedExtra)
	p.WaitFor("typeof await pathpad.editor()", "function")
	if n := requests.Load(); n != 2 {
		t.Errorf("two extras took %d requests", n)
	}
}

func TestExtrasFromOddHosts(t *testing.T) {
	t.Parallel()
	s := exportedSite(t)
	const file = "pyodide-lock.json.gz"
	host := newHost(t, "/a/", s)
	p := chrome.Open(t, host.URL, browser.Options{Script: withoutServiceWorker})
	for _, c := range []struct {
		reply http.HandlerFunc
		want  string
	}{
		{http.NotFound, "HTTP 404"},
		{fixedReply("text/html", []byte("<p>Home")), "is not the file that was built"},
		{withHeader(fixedReply("text/plain", siteFile(t, s, file)), "Content-Encoding", "gzip"), loadedExtra},
	} {
		host.serve(except(s, file, c.reply))
		if got := p.Text("await " + loadExtra); !strings.Contains(got, c.want) {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
	p.WaitFor(`await pathpad.loadExtras(["other.js"]).catch(String)`, "Error: this build has no other.js")
}

func TestCodeEditorUnderAStrictPolicy(t *testing.T) {
	t.Parallel()
	host := newHost(t, "/a/", withHeader(exportedSite(t), "Content-Security-Policy", strictPolicy))
	p := chrome.Open(t, host.URL, browser.Options{Script: recordViolations})
	p.Answer()
	// Not a code-box: at its next render, the page would put an editor of its own in that.
	// So the keys must be kept from the page, which takes them as shortcuts anywhere else.
	p.Run(`window.box = document.body.appendChild(document.createElement("div"));
		box.onkeydown = (e) => e.stopPropagation();
		document.body.appendChild(document.createElement("button"));
		window.heard = "";
		window.view = (await pathpad.editor())(box, {
			code: "", language: "Python", label: "Code", placeholder: "Paste", onChange: (code) => heard = code,
		});
		box.firstChild.style.height = "200px";
		view.focus()`)
	p.WaitFor(`document.activeElement.ariaLabel`, "Code")
	p.WaitFor(`getComputedStyle(box.querySelector(".cm-scroller")).display`, "flex")

	p.Type("if f(1):")
	// Press would send its character too, though the editor has taken the key.
	browser.Call(p, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "rawKeyDown", Key: "Enter", WindowsVirtualKeyCode: 13})
	p.Type("g(")
	p.Press("Tab")
	const typed = `"if f(1):\n        g("`
	p.WaitFor("JSON.stringify(heard)", typed)
	p.WaitFor(`box.querySelector(".tok-keyword")?.textContent`, "if")

	p.Run(`heard = ""; view.setCode("x\n".repeat(300)); window.pageTop = scrollY; view.markLine(200, "culprit")`)
	p.WaitFor(`[...box.querySelectorAll(".cm-line-culprit")].map((e) => e.textContent)`, "200,x")
	p.WaitFor(`[heard, scrollY === pageTop, box.querySelector(".cm-scroller").scrollTop > 0]`, ",true,true")
	p.Run(`view.markLine(0, "")`)
	p.WaitFor(`box.querySelectorAll(".cm-line-culprit").length`, "0")
	p.Press("Ctrl+z")
	p.WaitFor("JSON.stringify(heard)", typed)

	p.Press("Escape", "Tab")
	if got := p.Text("[document.activeElement.tagName, JSON.stringify(heard)]"); got != "BUTTON,"+typed {
		t.Errorf("Escape and Tab left the focus and the code as %s", got)
	}
	p.WaitFor("violations", "")
}
