// Package browser drives the exported site in headless Chrome or Chromium, for
// the browser tests and the benchmarks.
package browser

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"

	"github.com/chromedp/chromedp"
)

// T is the part of testing.TB that this package reports to. Fatalf must not return.
type T interface {
	Helper()
	Errorf(format string, args ...any)
	Fatalf(format string, args ...any)
	Cleanup(func())
}

// Browser is one running Chrome.
type Browser struct {
	ctx  context.Context
	stop context.CancelFunc
	// These are for Pool.OpenWarm.
	warm, profileInUse bool
}

// chromes are tried in turn where PATHPAD_CHROME is not set.
var chromes = []string{
	"chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome",
	"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
	"/Applications/Chromium.app/Contents/MacOS/Chromium",
}

// Find returns the program that the environment variable setting names, or
// else the first of names that exists.
func Find(setting string, names ...string) (string, error) {
	if chosen := os.Getenv(setting); chosen != "" {
		path, err := exec.LookPath(chosen)
		if err != nil {
			return "", fmt.Errorf("%s: %w", setting, err)
		}
		return path, nil
	}
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	return "", errors.New(names[0] + " is not on PATH: run `make tools`, or set " + setting + " to the program")
}

// Start launches Chrome, with any more options. chromedp turns its sandbox off
// only for root, as whom Chrome would not start otherwise.
func Start(more ...chromedp.ExecAllocatorOption) (*Browser, error) { return start(chromes, more) }

func start(programs []string, more []chromedp.ExecAllocatorOption) (*Browser, error) {
	path, err := Find("PATHPAD_CHROME", programs...)
	if err != nil {
		return nil, err
	}
	options := slices.Concat(chromedp.DefaultExecAllocatorOptions[:], []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(path),
		chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"),
		// Users' browsers drop a flood of address changes; so must this one.
		chromedp.Flag("disable-ipc-flooding-protection", false),
	}, more)
	allocator, stopAllocator := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, stop := chromedp.NewContext(allocator)
	b := &Browser{ctx: ctx, stop: func() { stop(); stopAllocator() }}
	if err := chromedp.Do(ctx); err != nil {
		b.Close()
		return nil, fmt.Errorf("starting %s: %w", path, err)
	}
	return b, nil
}

// Close ends the browser and removes its profile.
func (b *Browser) Close() { b.stop() }
