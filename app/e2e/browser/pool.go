package browser

import (
	"slices"
	"strings"
	"sync"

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
	// A tab lives for seconds, so only the hottest loops repay the optimising compiler.
	chromedp.Flag("js-flags", "--wasm-tiering-budget=300000000"),
}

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

func (p *Pool) lend(t T) (*Browser, error) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.lent[t] != nil {
		return p.lent[t], nil
	}
	if len(p.idle) == 0 {
		started, err := Start(frugal...)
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
