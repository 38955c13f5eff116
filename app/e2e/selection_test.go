package e2e

import "testing"

func TestSelectionExchangesCellsWithASpreadsheet(t *testing.T) {
	t.Parallel()
	v := visit(t, linkTo(grid("moon", "2345 6789 2222")), desktop)
	v.stroke(at(0, 0), at(1, 1))
	v.shortcut("copy")
	v.waitClipboard("2\t3\n6\t7\n")

	v.ClickCell(1, 2)
	v.Paste(v.Clipboard())
	v.waitBoard(grid("moon", "2345 6723 2267"))
	v.shortcut("cut")
	v.waitBoard(grid("moon", "2345 6711 2211"))

	v.Paste("9\t8\r\n7\t6\r\n")
	b := grid("moon", "2345 6798 2276")
	v.waitBoard(b)
	v.Paste("1\t2\t3\r\n")
	v.waitAlert("do not fit")
	v.Paste("1\t2\r\n3\t4\t5\r\n")
	v.waitAlert("ine 2")
	v.expectStill(b)

	// With one cell selected, cells from elsewhere could as well be a new board.
	v.ClickCell(0, 0)
	v.Paste("5\t5\r\n4\t4\r\n")
	v.click("offer")
	v.waitBoard(grid("moon", "5545 4498 2276"))
}

func TestSelectionIsFilledAndMoved(t *testing.T) {
	t.Parallel()
	v := visit(t, linkTo(blank("moon", 3, 4)), desktop)
	v.stroke(at(0, 0), at(1, 1))
	v.Press("5", "Enter")
	filled := grid("moon", "5511 5511 1111")
	v.waitBoard(filled)
	v.stroke(at(0, 0), at(0, 1), at(1, 2))
	v.waitBoard(grid("moon", "1111 1155 1155"))
	v.Press("Alt+ArrowUp")
	v.waitBoard(grid("moon", "1155 1155 1111"))
	v.Press("Ctrl+z", "Ctrl+z")
	v.waitBoard(filled)
}

func TestMenuReshapesTheBoardAndEachItemUndoes(t *testing.T) {
	t.Parallel()
	b := grid("moon", "234 567")
	v := visit(t, linkTo(b), desktop)
	for item, want := range map[string]string{
		"row-above": "111 234 567", "row-below": "234 111 567", "delete-rows": "567",
		"column-left": "2134 5167", "column-right": "2314 5617", "delete-columns": "24 57",
		"flip-across": "432 765", "flip-down": "567 234", "transpose": "25 36 47", "erase-selection": "214 567",
	} {
		v.ClickCell(0, 1)
		v.click("menu", item)
		v.waitBoard(grid("moon", want))
		v.waitGone(".menu")
		v.click("undo")
		v.expectStill(b)
	}
}
