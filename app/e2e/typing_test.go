package e2e

import (
	"testing"

	"github.com/pathpad/pathpad/app/e2e/browser"
	"github.com/pathpad/pathpad/solver"
)

// retype replaces a field's text a key at a time.
func (v visitor) retype(name, text string) {
	v.t.Helper()
	v.click(name)
	v.Run(browser.Query(id(name)) + ".select()")
	v.Type(text)
}

func (v visitor) waitValue(name, want string) {
	v.t.Helper()
	v.WaitFor(browser.Query(id(name))+".value", want)
}

func TestChangingAFieldsFirstDigit(t *testing.T) {
	t.Parallel()
	v := visit(t, linkTo(track()), desktop)
	v.click("param-corner")
	v.Press("Home", "Delete", "3", "Tab")
	v.waitBoard(grid("race", "000 100 000", 100, 300))

	v.load(grid("stamina", "00 00", 105))
	v.click("param-stamina")
	v.Press("Home", "Delete", "2", "Enter")
	v.waitBoard(grid("stamina", "00 00", 205))
}

func TestFieldsRefuseANumberWhole(t *testing.T) {
	t.Parallel()
	v := visit(t, linkTo(track()), desktop)
	refuses := func(b *solver.Board, field, typed, was string, leave func()) {
		t.Helper()
		v.retype(field, typed)
		leave()
		v.waitAlert("whole number", typed)
		v.waitValue(field, was)
		v.expectStill(b)
	}
	enter, tab := func() { v.Press("Enter") }, func() { v.Press("Tab") }
	refuses(track(), "param-corner", "10000", "500", enter)
	refuses(track(), "param-step", "1x5", "100", func() { v.click("tool-erase") })
	refuses(track(), "rows", "-4", "3", func() { v.ClickCell(1, 0) })

	v.load(hill())
	refuses(hill(), "param-stamina", "1.5", "3", tab)
	v.click("tool-draw")
	brush := v.value("brush")
	refuses(hill(), "brush", "12345", brush, enter)
	v.click(explainTab, "lens-what-if")
	refuses(hill(), "supposed", "99999", brush, tab)
	v.ClickCell(1, 1)
	refuses(hill(), "supposed", "-1", brush, func() { v.click("accept-guess") })
	v.WaitFor(storedDrafts, "0")
}

func TestFieldsMoveOnAndUndo(t *testing.T) {
	t.Parallel()
	b := grid("moon", "12 34 56 78")
	v := visit(t, linkTo(b), desktop)
	v.retype("rows", "3")
	v.Press("Enter")
	v.waitBoard(grid("moon", "12 34 56"))
	v.waitFocus(id("cols"))
	v.Press("Ctrl+z")
	v.waitBoard(b)
	v.waitValue("rows", "4")

	v.retype("rows", "2 3")
	v.Press("Enter", "ArrowUp")
	v.waitBoard(grid("moon", "1211 3411"))
}

func TestAClickThatEntersASizeDoesNotPaint(t *testing.T) {
	t.Parallel()
	v := visit(t, linkTo(blank("race", 8, 8)), desktop)
	v.retype("rows", "12")
	v.ClickCell(4, 4)
	v.waitBoard(blank("race", 12, 8))
	v.expectStill(blank("race", 12, 8))
}

func TestCellsTypeAsInASpreadsheet(t *testing.T) {
	t.Parallel()
	b := blank("moon", 3, 3)
	v := visit(t, linkTo(b), desktop)
	v.ClickCell(0, 0)
	for _, typed := range []string{"1.5", "-5", "10000", "1e3", "2i"} {
		v.Type(typed)
		v.Press("Enter")
		v.waitAlert("row 1, column 1", typed)
		v.expectStill(b)
	}
	v.Press("9", "0", "Tab", "7", "Enter")
	v.Type("7 8 9")
	v.Press("Enter", "2", "Enter")
	b = with(grid("moon", "171 789 211"), 90, at(0, 0))
	v.waitBoard(b)

	v.ClickCell(2, 2)
	v.Type("60")
	v.click("copy-judge")
	b = with(b, 60, at(2, 2))
	v.waitClipboard(written(solver.Judge, b))

	v.ClickCell(2, 1)
	v.Type("4")
	v.Run(`document.dispatchEvent(new Event("visibilitychange"))`) // a look at another window
	v.Type("5")
	v.reload()
	v.waitBoard(with(b, 45, at(2, 1)))
}

func TestThePadsBackspaceEditsTheBrush(t *testing.T) {
	t.Parallel()
	v := visit(t, linkTo(trip()), phone)
	v.ClickCell(0, 1)
	v.click("tool-draw", "pad-4", "pad-2", "pad-enter", "pad-back")
	v.waitText(id("pad-value")+" strong", "4")
	v.expectStill(trip())
	v.ClickCell(2, 2)
	v.waitBoard(with(trip(), 4, at(2, 2)))
}
