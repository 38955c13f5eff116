package browser

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// Patience bounds every wait. It is long, since only a failure uses it up.
const Patience = 90 * time.Second

// Options describe a visitor. The zero value is an English, light, 1280x800 desktop.
type Options struct {
	Width, Height int
	// Scale is the device pixel ratio.
	Scale float64
	// Language is a tag such as "ko-KR".
	Language  string
	Dark      bool
	Touch     bool
	UserAgent string
	// ReducedMotion sets the media feature of that name.
	ReducedMotion bool
	// Script runs in every document before the document's own scripts.
	Script string
	// AllowErrors is for tests that break the page on purpose.
	AllowErrors bool
}

// Page is one tab. Its methods end the test when they fail.
type Page struct {
	// Ctx is the tab's chromedp context, for what the methods do not cover.
	Ctx     context.Context
	t       T
	options Options
	close   context.CancelFunc

	mutex  sync.Mutex
	errors []string
}

// Open opens address for a new visitor, with empty storage. It waits for the
// document, not for the app. An uncaught error or a Go panic fails the test.
func (b *Browser) Open(t T, address string, o Options) *Page {
	t.Helper()
	return open(b.ctx, t, address, o, chromedp.WithNewBrowserContext())
}

// NewTab opens another tab of the same visitor. It closes with the first.
func (p *Page) NewTab(address string) *Page {
	p.t.Helper()
	return open(p.Ctx, p.t, address, p.options)
}

func open(parent context.Context, t T, address string, o Options, more ...chromedp.ContextOption) *Page {
	t.Helper()
	ctx, cancel := chromedp.NewContext(parent, more...)
	p := &Page{Ctx: ctx, t: t, options: o, close: cancel}
	t.Cleanup(func() {
		p.Close()
		if errs := p.Errors(); len(errs) > 0 && !o.AllowErrors {
			t.Errorf("the page reported errors:\n%s", strings.Join(errs, "\n"))
		}
	})
	p.must("opening a tab", chromedp.Do(ctx))
	go p.collectErrors(chromedp.Console(ctx))
	p.emulate()
	p.Go(address)
	return p
}

func (p *Page) collectErrors(messages func(func(chromedp.ConsoleMessage, error) bool)) {
	for message, err := range messages {
		if err != nil {
			return
		}
		isGoCrash := strings.HasPrefix(message.Text, "panic: ") || strings.HasPrefix(message.Text, "fatal error: ")
		if message.IsException() || isGoCrash {
			p.mutex.Lock()
			p.errors = append(p.errors, message.String())
			p.mutex.Unlock()
		}
	}
}

func (p *Page) emulate() {
	p.t.Helper()
	o := p.options
	p.Resize(cmp.Or(o.Width, 1280), cmp.Or(o.Height, 800))
	Call(p, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{Enabled: o.Touch, MaxTouchPoints: 5})
	Call(p, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	Call(p, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{
		UserAgent:      cmp.Or(o.UserAgent, p.Text("navigator.userAgent")),
		AcceptLanguage: cmp.Or(o.Language, "en-US"),
	})
	scheme, motion := "light", "no-preference"
	if o.Dark {
		scheme = "dark"
	}
	if o.ReducedMotion {
		motion = "reduce"
	}
	Call(p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
		{Name: "prefers-color-scheme", Value: scheme}, {Name: "prefers-reduced-motion", Value: motion},
	}})
	if o.Script != "" {
		Call(p, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: o.Script})
	}
	for _, name := range []string{"clipboard-read", "clipboard-write"} {
		_, err := chromedp.CallBrowser(p.Ctx, cdpbrowser.SetPermission, cdpbrowser.SetPermissionParams{
			Permission:       &cdpbrowser.PermissionDescriptor{Name: name},
			Setting:          cdpbrowser.PermissionSettingGranted,
			BrowserContextID: chromedp.FromContext(p.Ctx).BrowserContextID,
		})
		p.must("allowing "+name, err)
	}
}

// Close closes the tab. The end of the test does so too.
func (p *Page) Close() { p.close() }

// Errors lists the uncaught errors and Go panics so far.
func (p *Page) Errors() []string {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return p.errors[:len(p.errors):len(p.errors)]
}

func (p *Page) must(doing string, err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatalf("%.300s: %v", doing, err)
	}
}

// Do runs chromedp actions.
func (p *Page) Do(actions ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.Ctx, Patience)
	defer cancel()
	p.must("browser action", chromedp.Do(ctx, actions...))
}

// Call sends one DevTools command to the tab.
func Call[P, R any](p *Page, command cdp.Command[P, R], params P) R {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.Ctx, Patience)
	defer cancel()
	result, err := chromedp.Call(ctx, command, params)
	p.must(command.Method, err)
	return result
}

// Resize sets the viewport, in CSS pixels.
func (p *Page) Resize(width, height int) {
	p.t.Helper()
	Call(p, emulation.SetDeviceMetricsOverride, emulation.SetDeviceMetricsOverrideParams{
		Width: int64(width), Height: int64(height), DeviceScaleFactor: cmp.Or(p.options.Scale, 1), Mobile: p.options.Touch,
	})
}

// Go enters an address in the address bar. One that differs only in its
// fragment does not load the page again.
func (p *Page) Go(address string) {
	p.t.Helper()
	current, _, _ := strings.Cut(p.URL(), "#")
	if next, _, hasFragment := strings.Cut(address, "#"); hasFragment && next == current {
		Call(p, page.Navigate, page.NavigateParams{URL: address})
		return
	}
	p.Do(chromedp.Navigate(address))
}

// Reload loads the page again.
func (p *Page) Reload() {
	p.t.Helper()
	p.Do(chromedp.Reload())
}

// URL returns what the address bar holds.
func (p *Page) URL() string {
	p.t.Helper()
	return p.Text("location.href")
}

func evaluate[V any](p *Page, script string) (V, error) {
	ctx, cancel := context.WithTimeout(p.Ctx, Patience)
	defer cancel()
	return chromedp.Run(ctx, chromedp.Evaluate[V](script, chromedp.EvalAwaitPromise))
}

// Eval returns the value of a script, once it has settled if it is a promise.
func Eval[V any](p *Page, script string) V {
	p.t.Helper()
	value, err := evaluate[V](p, script)
	p.must(script, err)
	return value
}

// Run runs statements, which may await.
func (p *Page) Run(statements string) {
	p.t.Helper()
	Eval[bool](p, "(async () => {"+statements+"\n})().then(() => true)")
}

// Text returns an expression's value as text; null and undefined give "".
func (p *Page) Text(expression string) string {
	p.t.Helper()
	return Eval[string](p, asText(expression))
}

func asText(expression string) string {
	return `(async () => String(await (` + expression + `) ?? ""))()`
}

// Wait waits until an expression is truthy, across reloads too.
func (p *Page) Wait(expression string) {
	p.t.Helper()
	p.WaitFor("Boolean(await ("+expression+"))", "true")
}

// WaitFor waits until an expression's Text is want.
func (p *Page) WaitFor(expression, want string) {
	p.t.Helper()
	// A long wait asks less often, since asking takes time from the page.
	began := time.Now()
	for deadline := began.Add(Patience); ; time.Sleep(min(10*time.Millisecond+time.Since(began)/4, 200*time.Millisecond)) {
		got, err := evaluate[string](p, asText(expression))
		if err == nil && got == want {
			return
		}
		if time.Now().After(deadline) || p.isBroken() {
			alert, _ := evaluate[string](p, asText(alertText))
			p.t.Fatalf("%.300s\n got %.300q, want %.300q\n error: %v\n alert: %q", expression, got, want, err, alert)
		}
	}
}

// isBroken reports that the tab is closed or has failed, so that waiting is no use.
func (p *Page) isBroken() bool {
	failed := len(p.Errors()) > 0 && !p.options.AllowErrors
	return failed || p.Ctx.Err() != nil
}

// Screenshot writes the viewport to a PNG file.
func (p *Page) Screenshot(name string) {
	p.t.Helper()
	picture, err := chromedp.Run(p.Ctx, chromedp.CaptureScreenshot())
	p.must("screenshot", err)
	p.must("screenshot", os.MkdirAll(filepath.Dir(name), 0o755))
	p.must("screenshot", os.WriteFile(name, picture, 0o644))
}

// Quote makes a JavaScript string literal.
func Quote(text string) string {
	literal, _ := json.Marshal(text) // A string always marshals.
	return string(literal)
}

// Query is the expression for the first element that matches a selector.
func Query(selector string) string { return fmt.Sprintf("document.querySelector(%s)", Quote(selector)) }
