package e2e

import (
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"

	"github.com/pathpad/pathpad/app/e2e/browser"
	"github.com/pathpad/pathpad/solver"
)

// doubleClick clicks twice on one spot, as quickly as a hand does. The page has
// time to change in between.
func (v visitor) doubleClick(selector string) {
	v.t.Helper()
	v.quickClicks(selector, 2)
}

func (v visitor) quickClicks(selector string, count int64) {
	v.t.Helper()
	v.waitShown(selector)
	v.Settle()
	spot := browser.Eval[browser.Point](v.Page, `((box) => ({X: box.x + box.width / 2, Y: box.y + box.height / 2}))(`+browser.Query(selector)+`.getBoundingClientRect())`)
	began := time.Now()
	for click := range count {
		// The events carry their own times, so a slow machine cannot part the clicks.
		when := input.TimeSinceEpoch(float64(began.UnixMilli()+150*click) / 1000)
		for _, kind := range []input.DispatchMouseEventType{"mousePressed", "mouseReleased"} {
			browser.Call(v.Page, input.DispatchMouseEvent, input.DispatchMouseEventParams{
				Type: kind, X: spot.X, Y: spot.Y, Button: input.MouseButtonLeft, ClickCount: click + 1, Timestamp: when,
			})
		}
		v.Settle()
	}
}

func TestDoubleClicksInMyBoardsActOnce(t *testing.T) {
	t.Parallel()
	b := blank("race", 9, 9)
	v := visit(t, linkTo(b), desktop)
	v.openDialog("library")
	for _, name := range []string{"A", "B", "C"} {
		v.fill("save-name", name)
		v.doubleClick("dialog [type=submit]")
	}
	v.waitText(savedShelf+"strong", "C B A")
	v.quickClicks(savedShelf+"[data-id^=delete-]", 3)
	v.waitText(savedShelf+"strong", "B A")
	v.click("undo-delete")
	v.waitText(savedShelf+"strong", "C B A")

	v.quickClicks(savedShelf+".shelf-item", 3)
	v.waitGone("dialog")
	v.expectStill(b)
	v.WaitFor(storedDrafts, "0")
}

func TestADoubleClickDoesNotUndoItsOwnFirstHalf(t *testing.T) {
	t.Parallel()
	v := visit(t, linkTo(track()), desktop)
	v.doubleClick(id("share"))
	v.waitShown("dialog:modal")
	v.closeDialog()
	v.click("menu")
	v.doubleClick(id("select-all"))
	v.expectStill(track())

	// Two clicks on the board itself are two edits.
	v.doubleClick(browser.Board)
	v.click("undo")
	v.waitBoard(with(track(), 1, at(1, 1)))
}

func TestEnterOnceTooOftenDoesNotPaint(t *testing.T) {
	t.Parallel()
	v := visit(t, linkTo(track()), desktop)
	v.ClickCell(0, 2)
	for _, key := range []string{"Enter", "Space"} {
		for _, step := range []struct {
			button string
			board  *solver.Board
		}{{"undo", track()}, {"redo", with(track(), 1, at(0, 2))}} {
			v.tabTo(id(step.button))
			v.Press(key)
			v.waitFocus(browser.Board)
			v.Press(key, key)
			v.expectStill(step.board)
		}
	}
	v.Press("ArrowLeft", "Space")
	v.waitBoard(with(track(), 1, at(0, 1), at(0, 2)))
}

func TestAPinchWithOneFingerOffTheBoardZooms(t *testing.T) {
	t.Parallel()
	b := blank("race", 20, 20)
	v := visit(t, linkTo(b), phone)
	_, _, fitted := v.view()
	on := v.Cell(17, 5)
	off := browser.Point{X: on.X, Y: browser.Eval[float64](v.Page, browser.Query(browser.Board)+".getBoundingClientRect().bottom + 8")}
	v.Touch("touchStart", on)
	v.Touch("touchStart", on, off)
	v.Touch("touchMove", v.Cell(9, 5), off)
	v.Touch("touchEnd")
	if _, _, size := v.view(); size < 1.5*fitted {
		t.Errorf("cells went from %v to %v", fitted, size)
	}
	v.expectStill(b)
}

func TestWhatIfPreviewsOnATap(t *testing.T) {
	t.Parallel()
	v := visit(t, linkTo(track()), phone)
	v.click(explainTab, "lens-what-if")
	v.clickCellFromTheTop(0, 2)
	v.waitText(id("what-if"), "900 → 1400")
	v.expectStill(track())
	v.click("accept-guess")
	v.waitBoard(with(track(), 1, at(0, 2)))
}
