package e2e

import (
	"math"
	"testing"

	"github.com/pathpad/pathpad/app/e2e/browser"
)

func (v visitor) expectCellAt(row, col int, want browser.Point) {
	v.t.Helper()
	if got := v.Cell(row, col); math.Hypot(got.X-want.X, got.Y-want.Y) > 3 {
		v.t.Errorf("row %d, column %d is at %v, want %v", row, col, got, want)
	}
}

func TestZoomPanFitAndGoTo(t *testing.T) {
	t.Parallel()
	b := blank("race", 60, 60)
	v := visit(t, linkTo(b), desktop)
	pointer, fitted := v.Cell(35, 25), v.Text(cellSize)
	v.redraws(func() { v.Wheel(pointer, -400) })
	v.Wait(cellSize + " > 2 * " + fitted)
	v.expectCellAt(35, 25, pointer)

	v.click("tool-pan")
	moved := browser.Point{X: pointer.X - 70, Y: pointer.Y - 50}
	v.Drag(pointer, moved)
	v.expectCellAt(35, 25, moved)
	v.click("tool-draw")
	v.ClickAt(moved)
	b = with(b, 1, at(35, 25))
	v.waitBoard(b)

	v.click("fit")
	v.WaitFor(cellSize, fitted)
	v.click("zoom-in")
	v.Wait(cellSize + " > " + fitted)
	v.click("zoom-out")
	v.Wait("Math.abs(" + cellSize + " - " + fitted + ") < 0.01")

	v.openDialog("go-to")
	v.fill("go-row", "60")
	v.enter("go-col", "7")
	v.waitAlert("0 to 59", "60")
	v.enter("go-row", "50")
	v.Press("Enter")
	v.waitText(".position", "(50, 7)")
	v.Wait(cellSize + " >= 30")
	v.Press("Space")
	v.waitBoard(with(b, 1, at(50, 7)))
}

func TestLargestBoardIsEditedToItsLastCell(t *testing.T) {
	t.Parallel()
	v := visit(t, linkTo(trip()), desktop)
	v.click("clear")
	v.enter("rows", "2000")
	v.enter("cols", "2000")
	v.WaitAnswer("2000")
	v.openDialog("go-to")
	v.fill("go-row", "2000")
	v.enter("go-col", "2000")
	v.waitGone("dialog")
	v.setCell(1999, 1999, 0)
	v.WaitAnswer("1999")
	v.Press("Ctrl+z")
	v.WaitAnswer("2000")
}
