package e2e

import (
	"testing"

	"github.com/pathpad/pathpad/app/e2e/browser"
)

func TestOneFingerPaintsAndDragsMarkers(t *testing.T) {
	t.Parallel()
	v := visit(t, linkTo(blank("race", 4, 4)), phone)
	v.ClickCell(0, 1)
	v.stroke(at(3, 2), at(2, 2), at(1, 2))
	b := grid("race", "0100 0010 0010 0010")
	v.waitBoard(b)
	v.WaitFor("scrollY", "0")
	v.stroke(at(3, 3), at(3, 1), at(3, 0))
	v.waitBoard(marked(b, at(0, 0), at(3, 0)))
	v.click("undo", "undo")
	v.waitBoard(grid("race", "0100 0000 0000 0000"))
}

func TestTwoFingersZoomAndPanAndLeaveNoMark(t *testing.T) {
	t.Parallel()
	b := blank("race", 20, 20)
	v := visit(t, linkTo(b), phone)
	v.click("tool-draw") // or the first finger would scroll the page
	_, _, fitted := v.view()
	left, right := v.Cell(10, 8), v.Cell(10, 12)
	by := func(p browser.Point, x, y float64) browser.Point { return browser.Point{X: p.X + x, Y: p.Y + y} }

	// The first finger has begun a stroke by the time the second lands.
	v.Touch("touchStart", v.Cell(7, 8))
	v.Touch("touchMove", left)
	v.Touch("touchStart", left, right)
	left, right = by(left, -2*fitted, 0), by(right, 2*fitted, 0)
	v.Touch("touchMove", left, right)
	if _, _, size := v.view(); size < 1.9*fitted || size > 2.1*fitted {
		t.Errorf("fingers twice as far apart took cells from %v to %v", fitted, size)
	}
	left, right = by(left, 30, -40), by(right, 30, -40)
	v.Touch("touchMove", left, right)
	v.expectCellAt(10, 8, left)

	// Nor does the finger that lifts last paint.
	v.Touch("touchEnd", right)
	v.Touch("touchMove", by(left, 0, 60))
	v.Touch("touchEnd")
	v.expectStill(b)
	v.WaitFor("visualViewport.scale", "1")
	v.ClickCell(10, 10)
	v.waitBoard(with(b, 1, at(10, 10)))
}

func TestNumberPad(t *testing.T) {
	t.Parallel()
	v := visit(t, linkTo(trip()), phone)
	v.ClickCell(1, 1)
	v.waitSays(id("pad-value"), "1")
	v.click("pad-4", "pad-9", "pad-back", "pad-2")
	v.waitSays(id("pad-value"), "42")
	v.click("pad-enter")
	b := with(trip(), 42, at(1, 1))
	v.waitBoard(b)

	v.click("tool-draw", "pad-7")
	v.stroke(at(0, 0), at(0, 2))
	v.waitBoard(with(b, 7, at(0, 0), at(0, 1), at(0, 2)))
	v.WaitFor("scrollY", "0")
}

func TestAnswerStaysInViewOnAPhone(t *testing.T) {
	t.Parallel()
	v := visit(t, "", phone)
	v.Run("scrollTo(0, document.documentElement.scrollHeight)")
	v.Wait("scrollY > 0")
	v.Wait(`((e) => {
		const box = e.getBoundingClientRect();
		return document.elementFromPoint(box.x + 5, box.y + box.height / 2) === e;
	})(` + browser.Query(browser.Answer) + `)`)
}

// A checkbox or a file field is pressed through its label.
const smallTargets = `[...(document.querySelector("dialog:modal") ?? document).querySelectorAll("a, button, input, select, summary, textarea")]
	.filter((e) => e.checkVisibility())
	.map((e) => [e, (e.matches("[type=checkbox], [type=file]") ? e.closest("label") : e).getBoundingClientRect()])
	.filter(([, box]) => Math.min(box.width, box.height) < 43.5)
	.map(([e, box]) => (e.dataset.id ?? e.textContent) + " " + Math.round(box.width) + "x" + Math.round(box.height)).join(", ")`

const sidewaysScrollers = `[document.documentElement, ...document.querySelectorAll("dialog, .dialog-body, .panel, .menu")]
	.filter((e) => e.scrollWidth > Math.min(e.clientWidth, screen.width)).map((e) => e.tagName + "." + e.className + " " + e.scrollWidth).join(", ")`

// expectFitsAPhone checks for targets of a finger's size, and no sideways scroll.
func (v visitor) expectFitsAPhone(place string) {
	v.t.Helper()
	if small := v.Text(smallTargets); small != "" {
		v.t.Errorf("%s: smaller than 44 px: %s", place, small)
	}
	if wide := v.Text(sidewaysScrollers); wide != "" {
		v.t.Errorf("%s: scrolls sideways: %s", place, wide)
	}
}
