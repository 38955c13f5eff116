package e2e

import (
	"fmt"
	"testing"

	"github.com/pathpad/pathpad/app/e2e/browser"
	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/app/internal/share"
	"github.com/pathpad/pathpad/solver"
)

// outOfSight lists the matches that are cut off by the window, or lie under something else.
func outOfSight(selector string) string {
	return "[...document.querySelectorAll(" + browser.Quote(selector) + `)].filter((e) => {
		const box = e.getBoundingClientRect();
		const inside = box.width > 0 && box.left >= 0 && box.top >= 0 && box.right <= innerWidth + 0.5 && box.bottom <= innerHeight + 0.5;
		return !inside || !e.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
	}).map((e) => e.cloneNode().outerHTML)`
}

func (v visitor) waitInSight(selectors ...string) {
	v.t.Helper()
	for _, selector := range selectors {
		v.waitShown(selector)
		v.WaitFor(outOfSight(selector), "")
	}
}

const coveredByAMessage = `[...document.querySelectorAll("a, button, input, select, .board")].filter((e) => {
	const a = e.getBoundingClientRect(), b = document.querySelector(".messages").getBoundingClientRect();
	return !e.closest(".messages") && e.checkVisibility() && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}).map((e) => e.cloneNode().outerHTML)`

func TestTheFirstScreenHoldsTheBoardTheAnswerAndTestMyCode(t *testing.T) {
	t.Parallel()
	moon := solver.Lookup("moon").Examples[0].Board()
	for smallest, o := range map[float64]browser.Options{100: {Width: 1920, Height: 1080}, 64: {Width: 1280, Height: 800}, 44: phone, 32: sideways} {
		t.Run(fmt.Sprintf("%dx%d", o.Width, o.Height), func(t *testing.T) {
			t.Parallel()
			v := visit(t, linkTo(moon), o)
			for _, purpose := range []string{"best route", "최적 경로"} {
				v.waitSays(".purpose", purpose)
				v.waitInSight(".purpose", browser.Board, browser.Answer, hook("test-code"))
				if _, _, size := v.view(); size < smallest {
					t.Errorf("a %d×%d board has cells of %v px", moon.Rows, moon.Cols, size)
				}
				v.click("language")
			}
			v.setCell(1, 1, 10000)
			v.waitInSight("[role=alert]")
			v.WaitFor(coveredByAMessage, "")
		})
	}
}

func TestTheMenuFollowsTheArrowsAndClosesBehindTheFocus(t *testing.T) {
	t.Parallel()
	v := visit(t, linkTo(track()), desktop)
	v.click("menu")
	v.waitShown(".menu")
	v.Press("ArrowDown", "ArrowDown")
	v.waitFocus(id("flip-across"))
	v.Press("End", "Tab")
	v.waitGone(".menu")
}

func TestAMistakeFromTheGalleryIsSteppedBesideTheRightSearch(t *testing.T) {
	t.Parallel()
	v := visit(t, "", phone)
	v.click(debugTab, "debug-gallery", "mistake-one-cost")
	v.waitInSight(browser.Board, id("step-beside"))
	v.click("step-beside", "to-parting")
	v.waitInSight(browser.Board, ".scrubbing", ".listing [aria-current=true]")
	v.waitSays(".sentence", "They part")
	moment := v.Text(textOf(".sentence, .side"))

	v.openDialog("share")
	st := stateIn(v.value("link"))
	st.Embed = true
	embed := visit(t, linkOf(st), browser.Options{Width: 640, Height: share.BesideHeight})
	embed.waitSays(".count", fmt.Sprint(st.Step, " / "))
	embed.expectFits()
	embed.Resize(phone.Width, share.BesideHeight)
	embed.waitText(".sentence, .side", moment)
	embed.expectFits()

	v.closeDialog()
	v.click("stop-beside")
	v.waitLink(link.State{Board: st.Board, Mistake: "one-cost"})
}
