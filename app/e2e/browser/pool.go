package browser

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// frugal spares work that no test looks at, and that more than doubles the cost
// of a visit. The benchmarks do without it.
var frugal = []chromedp.ExecAllocatorOption{
	chromedp.Flag("disable-features", strings.Join([]string{
		// chromedp's own choice, which this flag replaces.
		"Translate", "BlinkGenPropertyTrees",
		// Each new visitor has a window, whose unseen toolbar and pop-ups are web pages.
		"InitialWebUI", "WebUIReloadButton", "PreloadTopChromeWebUI",
		"WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup",
		"SpareRendererForSitePerProcess",
	}, ",")),
	// Tabs of one site then share a process, and with it the code compiled so far.
	chromedp.Flag("process-per-site", true),
	// A tab lives for seconds, so only the hottest loops repay the optimising compiler.
	chromedp.Flag("js-flags", "--wasm-tiering-budget=300000000"),
}

// headlessShells are Chrome without its windows, which halves the cost of a test.
var headlessShells = []string{"chromium-headless-shell", "chrome-headless-shell"}

// Pool lends each test a Chrome until the test ends. The tabs of one Chrome share
// a clipboard, so with one each, tests that use it can run in parallel.
// The zero value is ready to use.
type Pool struct {
	mutex sync.Mutex
	idle  []*Browser
	lent  map[T]*Browser
}

// Open is Browser.Open in the test's own Chrome.
func (p *Pool) Open(t T, address string, o Options) *Page {
	t.Helper()
	b, err := p.lend(t)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return b.Open(t, address, o)
}

// OpenWarm is a cheaper Open, for tests that are not about loading.
// A test's first visitor gets the Chrome's own profile with its storage wiped,
// where a tab that stays on home keeps the process and its compiled wasm alive.
func (p *Pool) OpenWarm(t T, home, suffix string, o Options) *Page {
	t.Helper()
	b, err := p.lend(t)
	if err != nil {
		t.Fatalf("%v", err)
	}
	if b.profileInUse {
		return b.Open(t, home+suffix, o)
	}
	b.profileInUse = true
	t.Cleanup(func() { b.profileInUse = false })
	if err := b.wipeProfile(home); err != nil {
		t.Fatalf("preparing the profile: %v", err)
	}
	o.Script = holdLock + o.Script
	return open(b.ctx, t, home+suffix, o)
}

// A tab holds a lock until it has closed, and so has written its last draft.
// The wipe waits for that.
const (
	holdLock = `navigator.locks?.request("visitor", {mode: "shared"}, () => new Promise(() => {})).catch(() => {});`
	wipe     = `navigator.locks.request("visitor", () => { localStorage.clear(); return true })`
)

// wipeProfile clears what the last test stored, by way of the browser's first tab.
func (b *Browser) wipeProfile(home string) error {
	ctx, cancel := context.WithTimeout(b.ctx, Patience)
	defer cancel()
	if !b.warm {
		script := page.AddScriptToEvaluateOnNewDocumentParams{Source: "delete Navigator.prototype.serviceWorker"}
		_, err := chromedp.Call(ctx, page.AddScriptToEvaluateOnNewDocument, script)
		if err := errors.Join(err, chromedp.Do(ctx, chromedp.Navigate(home))); err != nil {
			return err
		}
		b.warm = true
	}
	_, err := chromedp.Run(ctx, chromedp.Evaluate[bool](wipe, chromedp.EvalAwaitPromise))
	return err
}

func (p *Pool) lend(t T) (*Browser, error) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.lent[t] != nil {
		return p.lent[t], nil
	}
	if len(p.idle) == 0 {
		started, err := start(slices.Concat(headlessShells, chromes), frugal)
		if err != nil {
			return nil, err
		}
		p.idle = append(p.idle, started)
	}
	if p.lent == nil {
		p.lent = map[T]*Browser{}
	}
	p.lent[t] = p.idle[0]
	p.idle = slices.Delete(p.idle, 0, 1)
	t.Cleanup(func() { p.takeBack(t) })
	return p.lent[t], nil
}

func (p *Pool) takeBack(t T) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.idle = append(p.idle, p.lent[t])
	delete(p.lent, t)
}

// Close ends every Chrome. It is for when the tests have ended.
func (p *Pool) Close() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	for _, b := range p.idle {
		b.Close()
	}
	p.idle = nil
}
