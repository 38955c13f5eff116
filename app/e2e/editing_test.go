package e2e

import (
	"fmt"
	"testing"

	"github.com/chromedp/cdproto/input"

	"github.com/pathpad/pathpad/app/e2e/browser"
	"github.com/pathpad/pathpad/solver"
)

func TestEachTabOpensSolvedAndKeepsItsOwnBoard(t *testing.T) {
	t.Parallel()
	v := visit(t, "", desktop)
	v.waitShowing(solver.Puzzles()[0].Examples[0].Board())
	edited := map[*solver.Puzzle]*solver.Board{}
	v.click("statement")
	for _, p := range solver.Puzzles() {
		v.click("puzzle-" + p.ID)
		v.waitShown(id("puzzle-"+p.ID) + "[aria-selected=true]")
		v.waitShowing(p.Examples[0].Board())
		v.waitSays(".panel", p.Source.En)
		v.WaitFor(shown(".panel a")+".map((a) => a.href)", p.URL) // none where the judge has closed
		v.waitSays(".rules", p.Rules[0].En[1:])
		last := len(p.Examples) - 1
		v.click(fmt.Sprint("example-", last))
		edited[p] = p.Examples[last].Board()
		v.waitBoard(edited[p])
	}
	for _, p := range solver.Puzzles() {
		v.click("puzzle-" + p.ID)
		v.waitBoard(edited[p])
		v.click("undo")
		v.waitBoard(p.Examples[0].Board())
	}
}

func TestAnswerFollowsADragAndOneStrokeIsOneUndo(t *testing.T) {
	t.Parallel()
	empty := blank("race", 5, 5)
	v := visit(t, linkTo(empty), desktop)
	v.WaitAnswer("1300")
	const layout = `JSON.stringify([".board", ".answer", ".tabs"].map((s) => document.querySelector(s).getBoundingClientRect()))`
	before := v.Text(layout)

	path := v.points(at(2, 0), at(2, 3), at(2, 4))
	v.Down(path[0])
	v.redraws(func() { v.Move(path[1]) })
	v.Move(path[2])
	v.WaitAnswer("-1")
	v.waitSays(".answer", "No Output: "+notReached, "10 cells can be reached")
	if now := v.Text(layout); now != before {
		t.Errorf("the page shifted under the drag:\n%s\n%s", before, now)
	}
	v.Up(path[2])
	walled := grid("race", "00000 00000 11111 00000 00000")
	v.waitBoard(walled)

	v.stroke(at(2, 1), at(2, 3))
	opened := grid("race", "00000 00000 10001 00000 00000")
	v.waitBoard(opened)
	v.waitSays(".answer", "8 steps", "2 corners")

	v.Press("Ctrl+z")
	v.waitBoard(walled)
	v.click("undo")
	v.waitBoard(empty)
	v.Press("Ctrl+y")
	v.waitBoard(walled)
	v.click("redo")
	v.waitBoard(opened)
	v.waitShown(id("redo") + ":disabled")
}

func TestAStrokeEndsWhereverTheButtonIsLetGo(t *testing.T) {
	t.Parallel()
	v := visit(t, linkTo(blank("race", 3, 3)), desktop)
	first := v.Cell(1, 1)
	v.Drag(first, browser.Point{X: 1270, Y: first.Y})
	v.Hover(v.Cell(2, 0))
	v.waitBoard(grid("race", "000 011 000"))
	v.expectStill(grid("race", "000 011 000"))
}

func TestTypedNumbers(t *testing.T) {
	t.Parallel()
	v := visit(t, linkTo(trip()), desktop)
	v.setCell(1, 1, 42)
	b := with(trip(), 42, at(1, 1))
	v.waitBoard(b)

	v.ClickCell(0, 1)
	v.Press("7", "8", "Backspace", "Enter")
	b = with(b, 7, at(0, 1))
	v.waitBoard(b)

	v.Press("5", "Escape")
	v.setCell(2, 2, 10000)
	v.waitAlert("0 to 9999", "10000")
	v.expectStill(b)

	v.setCell(2, 2, 101)
	v.waitBoard(with(b, 101, at(2, 2)))
	v.waitGone("[role=alert]")
	v.waitSays(".limits", "Outside the limits")
	v.waitSays(id("limits"), "1 to 100", "row 3, column 3")
}

func TestBrushEraserLineAndFill(t *testing.T) {
	t.Parallel()
	v := visit(t, linkTo(blank("moon", 4, 4)), desktop)
	v.click("tool-draw")
	v.fill("brush", "7")
	v.stroke(at(0, 0), at(0, 3))
	v.waitBoard(grid("moon", "7777 1111 1111 1111"))
	v.click("tool-erase")
	v.stroke(at(0, 2), at(0, 3))
	v.waitBoard(grid("moon", "7711 1111 1111 1111"))
	v.click("tool-line")
	v.stroke(at(0, 0), at(3, 0), at(3, 3))
	v.waitBoard(grid("moon", "7711 1711 1171 1117"))
	v.click("tool-fill")
	v.fill("brush", "3")
	v.ClickCell(3, 0)
	v.waitBoard(grid("moon", "7711 3711 3371 3337"))
}

func TestDraggingMarkers(t *testing.T) {
	t.Parallel()
	v := visit(t, linkTo(track()), desktop)
	path := v.points(at(2, 2), at(0, 2))
	v.Down(path[0])
	v.Move(path[1])
	v.WaitAnswer("200")
	v.Up(path[1])
	v.waitSays(id("limits"), "goal is the bottom-right")
	v.stroke(at(0, 0), at(0, 1), at(1, 1), at(1, 0))
	v.waitBoard(marked(track(), at(1, 1), at(0, 2))) // short of the wall
	v.Press("Ctrl+z", "Ctrl+z")
	v.waitBoard(track())
	v.waitGone(".limits, " + id("limits"))

	v.load(hill())
	v.stroke(at(1, 2), at(0, 2))
	v.waitBoard(marked(hill(), at(0, 0), at(0, 2)))
	v.WaitAnswer(notReached)
}

func TestSizeAndParameters(t *testing.T) {
	t.Parallel()
	v := visit(t, linkTo(track()), desktop)
	v.enter("cols", "4")
	v.waitBoard(grid("race", "0000 1000 0000"))
	v.waitSays(id("limits"), "square")
	v.enter("rows", "2")
	v.enter("param-step", "1")
	v.enter("param-corner", "20")
	b := grid("race", "0000 1000", 1, 20)
	v.waitBoard(b)
	v.WaitAnswer("24")

	for typed, says := range map[string]string{"2001": "not “2001”", "0": "not “0”", "1.5": "whole number"} {
		v.enter("rows", typed)
		v.waitAlert(says)
		v.WaitFor(browser.Query(id("rows"))+".value", "2")
	}
	v.expectStill(b)
	v.click("undo", "undo", "undo", "undo")
	v.waitBoard(track())
	v.WaitFor(browser.Query(id("param-corner"))+".value", "500")

	v.load(hill())
	v.WaitAnswer(reached)
	v.fill("param-stamina", "2")
	v.WaitAnswer(notReached)
	v.waitSays(".answer", "No route", "Needs 3 stamina")
}

func TestRandomMazeAndClear(t *testing.T) {
	t.Parallel()
	v := visit(t, "", desktop)
	for _, p := range solver.Puzzles() {
		empty := blank(p.ID, 15, 15)
		v.load(empty)
		var made *solver.Board
		for _, button := range []string{"random", "maze"} {
			before := v.URL()
			v.click(button)
			v.Wait("location.href !== " + browser.Quote(before))
			if made = stateIn(v.URL()).Board; made.Rows != 15 || made.Cols != 15 || !must(solver.Solve(made)).Found {
				t.Errorf("%s made %s", button, sketch(made))
			}
			v.waitShowing(made)
		}
		v.click("clear")
		cleared := made.Clone()
		cleared.Cells = empty.Cells
		v.waitBoard(cleared)
		v.click("undo")
		v.waitBoard(made)
	}
}

// colourAt is the canvas's colour in the middle of a cell.
func (v visitor) colourAt(row, col int) string {
	v.t.Helper()
	point := v.Cell(row, col)
	return v.Text(fmt.Sprintf(`((canvas) => {
		const box = canvas.getBoundingClientRect(), density = canvas.width / box.width;
		return canvas.getContext("2d").getImageData((%f - box.x) * density, (%f - box.y) * density, 1, 1).data;
	})(%s)`, point.X, point.Y, browser.Query(browser.Board+" canvas")))
}

func TestRouteIsPaintedSharplyAndMovesDuringADrag(t *testing.T) {
	t.Parallel()
	v := visit(t, linkTo(grid("race", "0000 1000 0000 0000")), browser.Options{Scale: 2})
	v.Wait(`((canvas) => Math.abs(canvas.width - 2 * canvas.clientWidth) < 2)(` + browser.Query(browser.Board+" canvas") + `)`)
	wall, open := v.colourAt(1, 0), v.colourAt(2, 1)
	if road := v.colourAt(1, 3); wall == open || road == open || road == wall {
		t.Fatalf("a wall is %s, an open cell %s and the road %s", wall, open, road)
	}
	v.Down(v.Cell(0, 2))
	v.Move(v.Cell(0, 3))
	if v.colourAt(0, 2) != wall || v.colourAt(1, 0) != wall || v.colourAt(1, 1) == open {
		t.Error("the new wall, or the road round it, is not painted while the button is down")
	}
}

func TestRightButtonErases(t *testing.T) {
	t.Parallel()
	v := visit(t, linkTo(grid("race", "000 011 000")), desktop)
	path := v.points(at(1, 0), at(1, 2))
	for _, event := range []input.DispatchMouseEventParams{
		{Type: "mousePressed", X: path[0].X, Y: path[0].Y, Buttons: 2},
		{Type: "mouseMoved", X: path[1].X, Y: path[1].Y, Buttons: 2},
		{Type: "mouseReleased", X: path[1].X, Y: path[1].Y},
	} {
		event.Button, event.ClickCount = input.MouseButtonRight, 1
		browser.Call(v.Page, input.DispatchMouseEvent, event)
	}
	v.waitBoard(blank("race", 3, 3))
}

// A click on the board also takes the focus from a field, which then reports its change.
func TestClickAfterTypingInAFieldIsNotLost(t *testing.T) {
	t.Parallel()
	v := visit(t, linkTo(track()), desktop)
	v.fill("param-corner", "7")
	v.stroke(at(0, 2), at(1, 2))
	v.waitBoard(grid("race", "001 101 000", 100, 7))
	v.fill("rows", "4")
	v.click("puzzle-moon")
	v.waitBoard(solver.Lookup("moon").Examples[0].Board())
	v.click("puzzle-race")
	v.waitBoard(grid("race", "001 101 000 000", 100, 7))
}
