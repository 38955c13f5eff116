package e2e

import (
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/page"

	"github.com/pathpad/pathpad/app/e2e/browser"
	"github.com/pathpad/pathpad/app/internal/site"
)

const (
	shownRelease = "document.documentElement.dataset.release"
	// checkForUpdate settles once any new release has installed or failed to.
	checkForUpdate = `const registration = await navigator.serviceWorker.ready;
		await registration.update().catch(() => {});
		while (registration.installing) await new Promise((resolve) => setTimeout(resolve, 20));`
)

// laterReleases are two more releases, in which the programs differ too.
var laterReleases = sync.OnceValues(func() (releases [2]site.Site, err error) {
	parts, err := siteParts()
	parts = maps.Clone(parts)
	for i := 0; i < len(releases) && err == nil; i++ {
		const emptyCustomSection = "\x00\x02\x01x"
		parts["app.wasm"] = append(parts["app.wasm"], emptyCustomSection...)
		parts["worker.wasm"] = append(parts["worker.wasm"], emptyCustomSection...)
		releases[i], err = site.Assemble(parts)
	}
	return releases, err
})

func threeReleases(t *testing.T) (first, second, third site.Site) {
	t.Helper()
	later, err := laterReleases()
	if err != nil {
		t.Fatal(err)
	}
	return exportedSite(t), later[0], later[1]
}

func releaseOf(s site.Site) string {
	return string(regexp.MustCompile(`data-release="(\w+)"`).FindSubmatch(s["index.html"])[1])
}

// waitUntilKept waits until the site would work offline.
func waitUntilKept(p *browser.Page) {
	p.Wait(`navigator.serviceWorker.controller?.state === "activated"`)
}

func TestOfflineAfterOneVisit(t *testing.T) {
	t.Parallel()
	host := newHost(t, "/a/", exportedSite(t))
	p := chrome.Open(t, host.URL, browser.Options{})
	waitUntilKept(p)
	host.goOffline()
	solveInWorker(t, p, host.URL)
	for _, suffix := range []string{"", "?from=chat", "index.html", "index.html?a=b"} {
		p.Go("about:blank")
		solveInWorker(t, p, host.URL+suffix)
	}
	p.WaitFor("pathpad.updateReady", "false")
}

func TestInstallable(t *testing.T) {
	t.Parallel()
	p := open(t, "", browser.Options{})
	waitUntilKept(p)
	manifest := browser.Call(p, page.GetAppManifest, page.GetAppManifestParams{})
	if len(manifest.Errors) > 0 || manifest.Manifest.Scope != siteURL || manifest.Manifest.StartURL != siteURL {
		t.Errorf("manifest: %+v, errors %+v", manifest.Manifest, manifest.Errors)
	}
	for _, fault := range browser.Call(p, page.GetInstallabilityErrors, struct{}{}).InstallabilityErrors {
		// Every test's visitor has a throw-away profile.
		if fault.ErrorID != "in-incognito" {
			t.Errorf("not installable: %s", fault.ErrorID)
		}
	}
	p.WaitFor(`Promise.all(["icon-192.png", "icon-512.png", "icon-maskable.png", document.querySelector("[property='og:image']").content].map(async (name) => {
		const picture = await createImageBitmap(await (await fetch(name)).blob());
		return picture.width + "x" + picture.height;
	}))`, "192x192,512x512,512x512,1200x630")
}

// The host lets browsers keep every file for a year, which must not hold a release back.
func TestUpdateArrivesWholeAndKeepsTheBoard(t *testing.T) {
	t.Parallel()
	first, second, third := threeReleases(t)
	forever := func(s site.Site) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { s.ServeHTTP(cachedForAYear{w}, r) })
	}
	host := newHost(t, "/a/", forever(first))
	p := chrome.Open(t, host.URL, browser.Options{})
	others := []string{"another app", "pathpad " + host.URL + "copy/ 0123456789ab"}
	for _, name := range others {
		p.Run("await caches.open(" + browser.Quote(name) + ")")
	}
	waitUntilKept(p)
	oldTab := p.NewTab(host.URL)
	oldTab.Answer()

	host.serve(forever(second))
	p.Reload()
	p.Wait("pathpad.updateReady")
	oldTab.Wait("pathpad.updateReady")
	p.WaitFor(shownRelease, releaseOf(first))
	host.goOffline()
	editTrack(p)
	p.ClickText("Reload")
	p.WaitFor(shownRelease, releaseOf(second))
	p.WaitAnswer(detourAnswer)
	solveInWorker(t, p, host.URL)
	p.WaitFor("pathpad.updateReady", "false")

	solveInWorker(t, oldTab, host.URL)
	oldTab.WaitFor(shownRelease, releaseOf(first))

	host.serve(forever(third))
	// Coming back to the tab checks again. One check may join another that began offline.
	p.Wait(`document.dispatchEvent(new Event("visibilitychange")) && pathpad.updateReady`)
	p.Run("pathpad.applyUpdate()")
	p.WaitFor(shownRelease, releaseOf(third))
	want := slices.Concat(others, []string{"pathpad " + host.URL + " " + releaseOf(second), "pathpad " + host.URL + " " + releaseOf(third)})
	p.WaitFor("caches.keys()", strings.Join(want, ","))

	// Going back to an earlier release is an update like any other.
	host.serve(forever(second))
	p.Reload()
	p.Wait("pathpad.updateReady")
	p.Reload()
	p.WaitFor(shownRelease, releaseOf(second))
}

type cachedForAYear struct{ http.ResponseWriter }

func (w cachedForAYear) WriteHeader(status int) {
	w.Header().Set("Cache-Control", "max-age=31536000")
	w.ResponseWriter.WriteHeader(status)
}

func TestFailedUpdateLeavesTheOldRelease(t *testing.T) {
	t.Parallel()
	first, second, _ := threeReleases(t)
	stalePage := maps.Clone(second)
	stalePage["index.html"] = first["index.html"]
	host := newHost(t, "/a/", first)
	p := chrome.Open(t, host.URL, browser.Options{})
	waitUntilKept(p)
	for name, broken := range map[string]http.Handler{
		"a missing worker": except(second, "worker.wasm.gz", http.NotFound),
		"the old program":  except(second, "app.wasm.gz", fixedReply("application/gzip", siteFile(t, first, "app.wasm.gz"))),
		"the old loader":   except(second, "loader.js", first.ServeHTTP),
		"the old page":     stalePage,
		"a cut stylesheet": except(second, "style.css", fixedReply("text/css", nil)),
		"nothing at all":   http.NotFoundHandler(),
	} {
		host.serve(broken)
		p.Reload()
		p.Run(checkForUpdate)
		if p.Text("[(await caches.keys()).length, pathpad.updateReady]") != "1,false" {
			t.Errorf("a release with %s was stored", name)
		}
		host.goOffline()
		p.Reload()
		p.Answer()
		p.WaitFor(shownRelease, releaseOf(first))
	}
	host.serve(second)
	p.Reload()
	p.Wait("pathpad.updateReady")
}

func TestOtherSitesOnTheOriginAreLeftAlone(t *testing.T) {
	t.Parallel()
	other := fixedReply("text/html", []byte("<title>other</title>"))
	host := newHost(t, "/", except(exportedSite(t), "/blog/", other))
	p := chrome.Open(t, host.URL, browser.Options{})
	waitUntilKept(p)
	p.Go(host.URL + "blog/")
	p.WaitFor("document.title", "other")

	host.serve(except(other, "sw.js", http.NotFound))
	p.Go(host.URL)
	p.WaitFor("(await caches.keys()).length", "0")
	p.Reload()
	p.WaitFor("document.title", "other")
}
