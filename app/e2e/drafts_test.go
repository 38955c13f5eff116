package e2e

import (
	"maps"
	"strings"
	"testing"

	"github.com/pathpad/pathpad/app/e2e/browser"
	"github.com/pathpad/pathpad/solver"
)

const storedDrafts = `Object.keys(localStorage).filter((key) => key.startsWith("pathpad:draft:")).length`

// makeDraft edits a board into the track, and waits until it is stored.
func (v visitor) makeDraft() *solver.Board {
	v.t.Helper()
	v.drop(tempFile(v.t, "empty.txt", []byte(written(solver.Judge, blank("race", 3, 3)))))
	v.waitShowing(blank("race", 3, 3))
	v.ClickCell(1, 0)
	v.waitBoard(track())
	v.WaitFor(storedDrafts, "1")
	return track()
}

// leave goes to another page at once, without waiting for anything to be saved.
func (v visitor) leave() {
	v.t.Helper()
	v.Go(siteURL + "icon.svg")
}

func (v visitor) comeBack() {
	v.t.Helper()
	v.leave()
	v.Go(siteURL)
	v.Live()
}

func TestEachPuzzlesDraftSurvivesLeaving(t *testing.T) {
	t.Parallel()
	v := visit(t, "", desktop)
	race := v.makeDraft()
	v.click("puzzle-moon")
	v.setCell(0, 0, 77)
	v.holdTimers()
	v.setCell(0, 1, 78)
	v.comeBack()
	v.waitBoard(with(with(solver.Lookup("moon").Examples[0].Board(), 77, at(0, 0)), 78, at(0, 1)))
	v.click("puzzle-race")
	v.waitBoard(race)
}

func TestMillionCellDraftSurvivesAClosedTab(t *testing.T) {
	t.Parallel()
	first := visit(t, "", desktop)
	v, large := first.newTab(""), noisyMoon(1000)
	v.click("puzzle-moon")
	v.drop(tempFile(t, "large.txt", []byte(written(solver.Judge, large))))
	v.waitShowing(large)
	v.Press("Ctrl+Home", "0", "Enter")
	large.Cells[0] = 0
	v.WaitFor(storedDrafts, "1")
	v.Close()

	first.comeBack()
	first.waitShowing(large)
	first.openDialog("share")
	if _, file := first.download("board-file"); !must(solver.Read(string(file), nil))[0].Boards[0].Equal(large) {
		t.Error("another board came back")
	}
}

func TestSomeonesLinkNeverDestroysTheDraft(t *testing.T) {
	t.Parallel()
	v := visit(t, "", desktop)
	own, theirs := v.makeDraft(), blank("race", 4, 4)
	v.load(theirs)
	v.ClickCell(1, 1)
	theirs = with(theirs, 1, at(1, 1))
	v.waitBoard(theirs)
	v.reload()
	v.ClickCell(2, 2)
	v.waitBoard(with(theirs, 1, at(2, 2)))
	v.newTab("").waitBoard(own)
	v.click("return")
	v.waitBoard(own)

	v.openDialog("library")
	v.waitSays(".shelf", "3×3", "4×4", "from a link")
}

func TestTwoTabsKeepBothTheirWork(t *testing.T) {
	t.Parallel()
	one := visit(t, "", desktop)
	b := one.makeDraft()
	other := one.newTab("")
	other.waitShowing(b)
	other.ClickCell(0, 2)
	other.waitBoard(with(b, 1, at(0, 2)))
	one.ClickCell(0, 1)
	one.waitBoard(with(b, 1, at(0, 1)))

	one.openDialog("library")
	other.openDialog("library")
	one.enter("save-name", "Blocked")
	one.waitSays(".shelf", "Blocked")
	other.enter("save-name", "Detour")
	other.waitSays(".shelf", "Detour")
	one.waitSays(".shelf", "Detour")

	one.comeBack()
	one.openDialog("library")
	one.waitSays(".shelf", "Blocked", "Detour")
	one.WaitFor(shown(".shelf .result")+".map((e) => e.innerText).sort()", "-1,-1,1400,1400")
}

func TestAPasteLeavesTheEditedBoardAndBothBacksReturnToIt(t *testing.T) {
	t.Parallel()
	v := visit(t, "", desktop)
	own, friends := v.makeDraft(), blank("race", 4, 4)
	stored := v.storage()
	for _, goBack := range []func(){func() { v.click("return") }, func() { v.Run("history.back()") }} {
		v.Paste(written(solver.Judge, friends))
		v.waitBoard(friends)
		goBack()
		v.waitBoard(own)
	}
	if now := v.storage(); !maps.Equal(now, stored) {
		t.Errorf("looking changed the storage from %q to %q", stored, now)
	}
}

func TestBackFromTheGalleryReturnsToTheLink(t *testing.T) {
	t.Parallel()
	v := visit(t, "", desktop)
	v.makeDraft()
	v.load(blank("race", 4, 4))
	v.click(debugTab, "debug-gallery", "mistake-one-cost", "mistake-turn-500")
	v.waitSays(".visiting", "4×4")
	v.click("return")
	v.waitBoard(blank("race", 4, 4))
}

const (
	fillStorage = `for (let size = 1 << 22, n = 0; size > 0; ) {
		try { localStorage.setItem("other" + n++, "x".repeat(size)) } catch { size >>= 1 }
	}`
	asksBeforeLeaving = `!dispatchEvent(new Event("beforeunload", {cancelable: true}))`
)

func TestFullStorageIsReportedAndTheEditorWorksOn(t *testing.T) {
	t.Parallel()
	v := visit(t, linkTo(trip()), phone)
	v.Run(fillStorage)
	v.ClickCell(0, 0)
	v.click("pad-5", "pad-enter")
	b := with(trip(), 5, at(0, 0))
	v.waitBoard(b)
	v.click("puzzle-stamina")
	v.waitSays(".unsaved", "draft was not saved", "storage is full", "Moon trip 3×3")
	v.Wait(`((box) => box.top >= 0 && box.bottom <= innerHeight)(document.querySelector(".unsaved").getBoundingClientRect())`)
	v.WaitFor(asksBeforeLeaving, "true")
	if _, file := v.download("rescue"); string(file) != written(solver.File, b) {
		t.Errorf("the rescued file holds %q", file)
	}
	v.WaitFor(asksBeforeLeaving, "false")
	v.openDialog("library")
	v.enter("save-name", "Detour")
	v.waitAlert("board was not saved", "storage is full")
	v.closeDialog()

	v.newTab("").Run(`localStorage.clear()`)
	v.WaitFor(storedDrafts, "1")
	v.waitGone(id("rescue"))
}

func TestDeletingABoardMakesRoomForRefusedDrafts(t *testing.T) {
	t.Parallel()
	v := visit(t, linkTo(noisyMoon(30)), desktop)
	v.openDialog("library")
	v.enter("save-name", "Large")
	v.waitSays(savedShelf, "Large")
	v.load(track())
	v.Run(fillStorage)
	v.ClickCell(0, 2)
	v.waitShown(".unsaved")
	v.openDialog("library")
	v.Click(savedShelf + "[data-id^=delete-]")
	v.waitGone(".unsaved")
	v.WaitFor(storedDrafts, "1")
}

func TestBlockedStorageIsReported(t *testing.T) {
	t.Parallel()
	v := visit(t, linkTo(track()), browser.Options{
		Script: `Object.defineProperty(window, "localStorage", {configurable: true, get() { throw new DOMException("denied", "SecurityError") }});`,
	})
	v.ClickCell(0, 2)
	v.waitBoard(with(track(), 1, at(0, 2)))
	v.waitSays(".unsaved", "draft was not saved", "blocks storage")
}

func TestCorruptStorageIsReportedAndNeverOverwritten(t *testing.T) {
	t.Parallel()
	v := visit(t, "", desktop)
	v.makeDraft()
	v.openDialog("library")
	v.enter("save-name", "Track")
	v.waitSays(".shelf", "Track")
	v.leave()
	damaged := v.storage()
	for key, value := range damaged {
		damaged[key] = value[:len(value)/2]
		v.Run("localStorage.setItem(" + browser.Quote(key) + ", " + browser.Quote(damaged[key]) + ")")
	}

	v.comeBack()
	v.waitShowing(solver.Puzzles()[0].Examples[0].Board())
	v.load(track())
	v.ClickCell(0, 2)
	v.WaitFor(storedDrafts, "2")
	v.openDialog("library")
	v.enter("save-name", "Again")
	v.waitSays(".shelves", "Again", "cannot read: 2")
	now := v.storage()
	for key, value := range damaged {
		if record := strings.Count(key, ":") == 2; record && now[key] != value {
			t.Errorf("%s went from %q to %q", key, value, now[key])
		}
	}
}
