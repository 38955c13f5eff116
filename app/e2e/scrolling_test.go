package e2e

import (
	"testing"

	"github.com/pathpad/pathpad/app/e2e/browser"
	"github.com/pathpad/pathpad/app/internal/link"
)

// swipeUp drags a finger some way up the screen.
func (v visitor) swipeUp(from browser.Point) {
	v.Down(from)
	for y := 20.0; y <= 140; y += 20 {
		v.Move(browser.Point{X: from.X, Y: from.Y - y})
	}
	v.Touch("touchEnd")
}

// lengthenPage gives the page room to scroll, whatever its panels hold.
func (v visitor) lengthenPage() { v.Run(`document.body.style.minHeight = "3000px"`) }

func TestASwipeOnALinkJustOpenedScrollsThePage(t *testing.T) {
	t.Parallel()
	b := blank("race", 6, 6)
	v := visit(t, linkTo(b), phone)
	v.lengthenPage()
	v.swipeUp(v.Cell(4, 2))
	v.Wait("scrollY > 0")
	v.expectStill(b)
}

func TestASwipeOnTheMarginScrollsThePage(t *testing.T) {
	t.Parallel()
	b := blank("race", 8, 3)
	v := visit(t, linkTo(b), phone)
	v.lengthenPage()
	v.ClickCell(0, 1)
	v.stroke(at(4, 1), at(3, 1), at(2, 1))
	b = with(b, 1, at(0, 1), at(2, 1), at(3, 1), at(4, 1))
	v.waitBoard(b)
	v.WaitFor("scrollY", "0")

	_, _, size := v.view()
	beside := v.Cell(6, 0)
	beside.X -= size
	v.swipeUp(beside)
	v.Wait("scrollY > 0")
	v.expectStill(b)
}

func TestASelectionHeldPastTheEdgeScrollsTheBoard(t *testing.T) {
	t.Parallel()
	b := blank("moon", 30, 30)
	v := visit(t, linkTo(b), desktop)
	v.ClickCell(0, 0)
	v.Press("+", "+")
	first := v.Cell(0, 0)
	below := browser.Point{X: first.X, Y: 798}
	v.Down(first)
	v.Move(below)
	v.Wait(`((e) => {
		const [, y, size] = e.dataset.view.split(" ").map(Number);
		return y + 30 * size <= e.clientHeight;
	})(` + browser.Query(browser.Board) + `)`)
	v.Up(below)
	v.Press("7", "Enter")
	for row := range b.Rows {
		b = with(b, 7, at(row, 0))
	}
	v.waitBoard(b)
}

func TestTheBoardShowsItsFocusWithoutACursor(t *testing.T) {
	t.Parallel()
	ring := `getComputedStyle(` + browser.Query(browser.Board) + `, "::after").borderTopStyle`
	v := visit(t, linkTo(track()), desktop)
	v.Press("Ctrl+Home")
	v.WaitFor(ring, "none")
	v.Press("Escape")
	v.WaitFor(ring, "solid")
	v.ClickCell(0, 2)
	v.WaitAnswer(detourAnswer)
	v.WaitFor(ring, "none")
}

// overlappingTexts lists the texts that another covers, and the legend's keys that are cut off.
const overlappingTexts = `(() => {
	const boxes = [...document.querySelectorAll(".app *")]
		.filter((e) => e.checkVisibility() && !e.closest("svg, select"))
		.filter((e) => [...e.childNodes].some((n) => n.nodeType === Node.TEXT_NODE && n.data.trim()))
		.map((e) => [e, e.getBoundingClientRect()]).filter(([, box]) => box.width > 1);
	const meet = (a, b) => a.left + 1 < b.right && b.left + 1 < a.right && a.top + 1 < b.bottom && b.top + 1 < a.bottom;
	const covered = boxes.filter(([e, a]) => boxes.some(([o, b]) => !e.contains(o) && !o.contains(e) && meet(a, b)));
	const cut = boxes.filter(([e, box]) => box.bottom > e.closest(".legend")?.getBoundingClientRect().bottom + 1);
	return [...covered, ...cut].map(([e]) => e.textContent).join(", ");
})()`

func TestNoTextCoversAnotherInANarrowEmbed(t *testing.T) {
	t.Parallel()
	starved := blank("stamina", 4, 4)
	starved.Params[0] = 1
	v := visit(t, linkOf(link.State{Board: starved, Embed: true}), browser.Options{Width: 360, Height: 480})
	v.waitText(browser.Answer, "No")
	v.WaitFor(overlappingTexts, "")
	v.follow(link.State{Board: trip(), Embed: true, View: link.StepsView, Step: 5})
	v.waitSays(".legend", "Current state")
	v.WaitFor(overlappingTexts, "")
}
