package e2e

import (
	"maps"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/pathpad/pathpad/app/e2e/browser"
	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/app/internal/share"
)

var frame = browser.Options{Width: 640, Height: 480}

// expectFits checks that nothing scrolls, and that all of the board and every
// control lie within the window.
func (v visitor) expectFits() {
	v.t.Helper()
	v.Settle()
	v.WaitFor(`((d) => d.scrollWidth <= innerWidth && d.scrollHeight <= innerHeight)(document.documentElement)`, "true")
	v.WaitFor(shown(".board, .answer-value, a, button, input, select")+`.filter((e) => {
		const box = e.getBoundingClientRect();
		return box.left < 0 || box.top < 0 || box.right > innerWidth + 0.5 || box.bottom > innerHeight + 0.5;
	}).map((e) => e.cloneNode().outerHTML)`, "")
	v.Wait(`((e) => {
		const [x, y, size] = e.dataset.view.split(" ").map(Number);
		return size >= 8 && x >= 0 && y >= 0 && x + size * e.dataset.cols <= e.clientWidth && y + size * e.dataset.rows <= e.clientHeight;
	})(` + browser.Query(browser.Board) + `)`)
}

func TestEmbedShowsLittleFitsAndStaysEditable(t *testing.T) {
	t.Parallel()
	v := visit(t, linkOf(link.State{Board: track(), Embed: true}), frame)
	v.WaitAnswer(trackAnswer)
	v.waitText("a, button, input, select", "Open in Pathpad")
	for _, size := range [][2]int{{300, 260}, {1100, 300}, {640, 480}} {
		v.Resize(size[0], size[1])
		v.expectFits()
	}
	v.ClickCell(0, 2)
	v.WaitAnswer(detourAnswer)
	v.WaitFor(`document.querySelector("a").href`, siteURL+linkTo(with(track(), 1, at(0, 2))))
	v.Press("Ctrl+z")
	v.WaitAnswer(trackAnswer)

	v.follow(link.State{Board: trip(), Embed: true})
	v.setCell(1, 1, 5)
	v.waitLink(link.State{Board: with(trip(), 5, at(1, 1)), Embed: true})
	v.reload()
	v.WaitAnswer("7")
	if stored := v.storage(); len(stored) > 0 {
		t.Errorf("the embed stored %v", stored)
	}
}

func TestEmbedLeavesTheVisitorsDraftsAlone(t *testing.T) {
	t.Parallel()
	v := visit(t, "", desktop)
	own := v.makeDraft()
	before := v.storage()
	embed := v.newTab(linkOf(link.State{Board: blank("race", 4, 4), Embed: true}))
	embed.ClickCell(1, 1)
	embed.waitBoard(with(blank("race", 4, 4), 1, at(1, 1)))
	embed.reload()
	if after := embed.storage(); !maps.Equal(before, after) {
		t.Errorf("storage went from %v to %v", before, after)
	}
	v.newTab("").waitShowing(own)
}

// openPost opens a long page that begins with an embed. The two share an
// origin, so that the test can look into the frame.
func openPost(t *testing.T, o browser.Options) (p *browser.Page, view string) {
	t.Helper()
	snippet := share.Iframe("A track", "./"+linkOf(link.State{Board: track(), Embed: true}), share.UsualHeight)
	post := fixedReply("text/html", []byte(`<!doctype html><meta name="viewport" content="width=device-width"><body style="margin: 0; height: 4000px">`+snippet))
	o.Script = withoutServiceWorker
	p = chrome.Open(t, newHost(t, browser.SubPath, except(exportedSite(t), "post.html", post)).URL+"post.html", o)
	p.WaitFor("frames[0]."+browser.Query(browser.Answer)+"?.dataset.value", trackAnswer)
	p.Settle()
	return p, "frames[0]." + browser.Query(browser.Board) + ".dataset.view"
}

func TestEmbedLeavesTheWheelToItsHost(t *testing.T) {
	t.Parallel()
	p, view := openPost(t, desktop)
	p.WaitFor("document.activeElement.tagName", "BODY")
	fitted, middle := p.Text(view), browser.Point{X: 320, Y: 260}
	p.Wheel(middle, 60)
	p.WaitFor("scrollY", "60")
	p.Wheel(middle, -60)
	p.WaitFor("scrollY", "0")
	p.WaitFor(view, fitted)
	p.Wheel(middle, -60, kb.ModifierCtrl)
	p.Wait(view + " !== " + browser.Quote(fitted))
}

func TestEmbedLeavesASwipeToItsHost(t *testing.T) {
	t.Parallel()
	p, _ := openPost(t, phone)
	if width := p.Text("document.documentElement.scrollWidth"); width != "390" {
		t.Errorf("the embed widens its host to %s px", width)
	}
	// The swipe begins on the board, where a stroke would build walls.
	p.Down(browser.Point{X: 195, Y: 380})
	for y := 360.0; y > 100; y -= 20 {
		p.Move(browser.Point{X: 195, Y: y})
	}
	p.Touch("touchEnd")
	p.Wait("scrollY > 0")
	p.Settle()
	p.WaitFor(`frames[0].document.querySelector("a").hash`, linkTo(track()))
}

func TestEmbeddedChallengeAndStepperWork(t *testing.T) {
	t.Parallel()
	o := frame
	o.Width, o.Touch = 360, true
	v := visit(t, linkOf(link.State{Board: track(), Embed: true, Play: true}), o)
	v.waitOutcome("open")
	v.WaitAnswer("")
	v.tap(at(0, 2), at(2, 2))
	v.waitOutcome("won")

	v.follow(link.State{Board: trip(), Embed: true, View: link.StepsView, Step: 2})
	v.click("step-forward")
	v.waitLink(link.State{Board: trip(), Embed: true, View: link.StepsView, Step: 3})
	v.ClickCell(1, 1)
	v.click("pad-5", "pad-enter")
	v.WaitAnswer("7")
	v.expectFits()
}
