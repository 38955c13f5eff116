package e2e

import (
	"testing"

	"github.com/chromedp/cdproto/page"

	"github.com/pathpad/pathpad/app/e2e/browser"
)

// These tests hold the cures for go-app's own ways with addresses and events.

func TestStrayPercentInTheAddress(t *testing.T) {
	t.Parallel()
	fragment, answer := openTrack(t, 4)
	for _, stray := range []string{"#100%", "#%zz%", "#%E0%A4%A"} {
		p := open(t, stray, browser.Options{})
		p.Alert()
		p.Go(siteURL + fragment)
		p.WaitAnswer(answer)
		p.Go(siteURL + stray)
		p.Alert()
		editTrack(p)
	}
}

func TestBackAndPastedLinksKeepTheSubPath(t *testing.T) {
	t.Parallel()
	first, firstAnswer := openTrack(t, 4)
	second, secondAnswer := openTrack(t, 5)
	p := open(t, first, browser.Options{})
	p.WaitAnswer(firstAnswer)
	p.Go(siteURL + second)
	p.WaitAnswer(secondAnswer)
	p.Run("history.back()")
	p.WaitAnswer(firstAnswer)
	p.WaitFor("location.href", siteURL+first)
}

// pushState stands for a link whose hashchange is still on its way.
func TestAPendingEditDoesNotOverwriteANewAddress(t *testing.T) {
	t.Parallel()
	first, firstAnswer := openTrack(t, 4)
	second, secondAnswer := openTrack(t, 6)
	p := open(t, first, browser.Options{})
	p.WaitAnswer(firstAnswer)
	p.Run(`history.pushState(null, "", ` + browser.Quote(second) + `)`)
	p.ClickCell(1, 1)
	p.WaitAnswer(secondAnswer)
	p.WaitFor("location.href", siteURL+second)
}

// go-app takes over any other link, and would put it where the board's is.
func TestLinksOpenElsewhereOrNameTheirDownload(t *testing.T) {
	t.Parallel()
	p := open(t, "", browser.Options{})
	p.Wait(`document.querySelector("a[href]")`)
	p.WaitFor(`[...document.querySelectorAll("a[href]")].filter((a) => a.target !== "_blank" && !a.download).map((a) => a.outerHTML)`, "")
}

// go-app's queue holds 4,096 events, and Chromium drops address changes after 200.
func TestBurstOfEvents(t *testing.T) {
	t.Parallel()
	p := open(t, "", browser.Options{})
	editTrack(p)
	entries := len(browser.Call(p, page.GetNavigationHistory, struct{}{}).Entries)
	p.Run(`for (let i = 0; i < 5000; i++) document.body.click()`)
	at := p.Cell(0, 2)
	for range 251 {
		p.ClickAt(at)
	}
	p.WaitAnswer(trackAnswer)
	waitForLink(p, trackAnswer)
	if now := len(browser.Call(p, page.GetNavigationHistory, struct{}{}).Entries); now > entries+1 {
		t.Errorf("history grew from %d to %d entries", entries, now)
	}
}

// go-app keeps the first closure of an element that it reuses, and does not
// clear a field whose value becomes empty.
func TestReusedElementsFollowTheirContent(t *testing.T) {
	t.Parallel()
	v := visit(t, linkTo(track()), desktop)
	v.openDialog("library")
	for _, name := range []string{"A", "B", "C"} {
		v.enter("save-name", name)
		v.waitSays(savedShelf+"strong", name)
		v.WaitFor(browser.Query(id("save-name"))+".value", "")
	}
	for _, left := range []string{"B A", "A"} {
		v.Click(savedShelf + "li:first-child [data-id^=delete-]")
		v.waitText(savedShelf+"strong", left)
	}
}
