package e2e

import "testing"

// savedShelf holds the boards saved under a name; the drafts come after it.
const savedShelf = ".shelves > section:first-child "

func TestMyBoardsSaveRenameDeleteAndOpen(t *testing.T) {
	t.Parallel()
	v := visit(t, linkTo(track()), desktop)
	v.openDialog("library")
	v.enter("save-name", "내 트랙")
	v.waitText(savedShelf+"strong", "내 트랙")
	v.waitText(savedShelf+".result", trackAnswer)
	v.waitShown(savedShelf + ".thumbnail svg")

	v.Click(savedShelf + "[data-id^=rename-]")
	v.enter("new-name", " ")
	v.waitAlert("cannot be empty")
	v.Click(savedShelf + "[data-id^=rename-]")
	v.enter("new-name", "One corner")
	v.waitText(savedShelf+"strong", "One corner")

	v.Click(savedShelf + "[data-id^=delete-]")
	v.waitGone(savedShelf + "li")
	v.click("undo-delete")
	v.waitText(savedShelf+"strong", "One corner")

	v.load(trip())
	v.reload()
	for range 2 { // An edit leaves the saved board as it was.
		v.openDialog("library")
		v.Click(savedShelf + ".shelf-item")
		v.waitBoard(track())
		v.waitGone("dialog")
		v.ClickCell(0, 2)
		v.waitBoard(with(track(), 1, at(0, 2)))
	}
}

func TestMyBoardsMoveToAnotherBrowser(t *testing.T) {
	t.Parallel()
	v := visit(t, linkTo(track()), desktop)
	v.openDialog("library")
	v.enter("save-name", "Track")
	v.waitSays(savedShelf, "Track")
	v.load(hill())
	v.openDialog("library")
	v.enter("save-name", "Hill")
	v.waitSays(savedShelf, "Hill")
	name, file := v.download("export-all")

	other := visit(t, "", desktop)
	other.openDialog("library")
	other.choose("import-all", tempFile(t, name, file[:len(file)/2]))
	other.waitAlert("Nothing was imported")
	other.closeDialog()
	other.drop(tempFile(t, name, file))
	other.waitText(savedShelf+"strong", "Hill Track")
	other.choose("import-all", tempFile(t, name, nil))
	other.waitAlert("empty")
	other.drop(tempFile(t, name, file))
	other.waitSays("dialog [role=status]", "added: 0")
	other.Click(savedShelf + ".shelf-item")
	other.waitBoard(hill())
}
