package e2e

import (
	"net/http"
	"strings"
	"testing"

	"github.com/pathpad/pathpad/app/e2e/browser"
	"github.com/pathpad/pathpad/solver"
)

const (
	everyFault = `(await axe.run({resultTypes: ["violations"], preload: false})).violations
		.flatMap((fault) => fault.nodes.map((node) => fault.id + " at " + node.target + ": " + node.failureSummary)).join("\n")`
	// brokenPictures loads even those that would wait to be scrolled to.
	brokenPictures = `(await Promise.all([...document.images].map((picture) => {
		picture.loading = "eager";
		return picture.decode().then(() => "", () => picture.src);
	}))).join("")`
)

// One page of each template, in each language. The tests of package pages follow every link of every page.
var plainPages = []string{
	"problems/", "ko/problems/", "problems/race/", "ko/problems/moon/", "manual/index.html", "manual/puzzles.html",
}

func TestPlainPagesPassAxeAndFitAPhone(t *testing.T) {
	t.Parallel()
	axe := string(must(axeSource()))
	host := newHost(t, "/a/b/", withHeader(exportedSite(t), "Content-Security-Policy", strictPolicy))
	for name, o := range map[string]browser.Options{
		"desktop light": {Script: recordViolations},
		"phone dark":    {Script: recordViolations, Width: phone.Width, Height: phone.Height, Touch: true, Dark: true},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := chrome.Open(t, "about:blank", o)
			for _, page := range plainPages {
				p.Go(host.URL + page)
				browser.Eval[bool](p, axe+"\n;true")
				checks := []string{brokenPictures, "violations", everyFault}
				if o.Touch {
					checks = append(checks, sidewaysScrollers)
				}
				for _, check := range checks {
					if faults := p.Text(check); faults != "" {
						t.Errorf("%s:\n%s", page, faults)
					}
				}
			}
			expectAxeSeesAFault(visitor{p, t})
		})
	}
}

func TestPlainPagesLeadToPathpadPastTheServiceWorker(t *testing.T) {
	t.Parallel()
	host := newHost(t, "/경로 찾기/", http.FileServer(http.Dir(siteDir)))
	p := chrome.Open(t, host.URL, browser.Options{})
	waitUntilKept(p)
	kept := p.Text(`Promise.all((await caches.keys()).map(async (name) => (await (await caches.open(name)).keys()).map(({url}) => url)))`)
	for name, want := range map[string]bool{"app.wasm.gz": true, "problems/": false, "manual/": false, "pages.css": false} {
		if strings.Contains(kept, name) != want {
			t.Errorf("want %s kept: %t, in %s", name, want, kept)
		}
	}

	p.Go(host.URL + "manual/index.html")
	p.Click(`header a[href$="problems/index.html"]`)
	p.Click(`a[href="keys/index.html"]`)
	p.Click(`header a[lang="ko"][href*="keys"]`)
	keys := solver.Lookup("keys")
	p.WaitFor(browser.Query("h1")+"?.textContent", keys.Name.Ko)
	p.Click("a.button")
	p.WaitAnswer(must(solver.Answer(keys.Examples[0].Board())))
	p.WaitFor(browser.Query(browser.Board)+".dataset.puzzle", keys.ID)
}
