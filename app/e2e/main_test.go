// Package e2e tests the exported site in a real browser.
package e2e

import (
	"context"
	"log"
	"testing"

	"github.com/pathpad/pathpad/app/e2e/browser"
)

var (
	chrome browser.Pool
	// siteDir holds the exported site, and siteURL is its address under a sub-path.
	siteDir, siteURL string
)

func TestMain(m *testing.M) {
	var err error
	if siteDir, err = browser.Export(context.Background()); err != nil {
		log.Fatal(err)
	}
	defer chrome.Close()
	var stop func()
	siteURL, stop = browser.Serve(siteDir)
	defer stop()
	m.Run()
}

// open opens the site for a new visitor, with suffix (a fragment, say) after
// its address, and waits until the app shows a board.
func open(t *testing.T, suffix string, o browser.Options) *browser.Page {
	t.Helper()
	p := chrome.Open(t, siteURL+suffix, o)
	p.Live()
	return p
}
