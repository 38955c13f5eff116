package e2e

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"

	"github.com/pathpad/pathpad/solver"
)

func TestPasteReadsThePuzzleOnShow(t *testing.T) {
	t.Parallel()
	v := visit(t, "", desktop)
	for _, b := range []*solver.Board{trip(), hill(), track()} {
		v.click("puzzle-" + b.Puzzle.ID)
		v.Paste(written(solver.Judge, b))
		v.waitBoard(b)
		v.Run(`await navigator.clipboard.writeText("")`)
		v.click("copy-judge")
		v.waitClipboard(written(solver.Judge, b))
	}
	v.waitNotice("3×3")

	v.Paste("// my test\nint[][] board = {{0,0,1},{0,0,0},{1,0,0}};\nint expected = 1400;")
	v.waitBoard(grid("race", "001 000 100"))
	v.waitSays(".notes", "Skipped", "my test")
	v.Press("Ctrl+z")
	v.waitBoard(track())

	v.Paste("Try this one (" + siteURL + linkTo(trip()) + ").")
	v.waitBoard(trip())
	v.shortcut("copy")
	v.waitClipboard(written(solver.Judge, trip()))
}

func TestBrokenPasteNamesTheLineAndLeavesTheBoard(t *testing.T) {
	t.Parallel()
	v := visit(t, linkTo(track()), desktop)
	for text, says := range map[string]string{
		"[[0,0,0],\n[0,0],\n[0,0,0]]":         "ine 2",
		"3 3\n0 0 0\n0 1 0\n0 0.5 0":          "ine 4",
		"[[0,0,0],[0,2,0],[0,0,0]]":           "row 1, column 1",
		"99999 99999\n1 2 3":                  "99999",
		siteURL + linkTo(noisyMoon(6))[:30]:   "cut short",
		strings.Repeat("[", 100_000) + "0, 1": "Nothing was imported",
	} {
		v.Paste(text)
		v.waitAlert(says)
		v.expectStill(track())
		v.click("dismiss")
		v.waitGone("[role=alert]")
	}
}

func TestAnotherPuzzlesBoardIsOnlyOffered(t *testing.T) {
	t.Parallel()
	v := visit(t, linkTo(track()), desktop)
	v.Paste(written(solver.Judge, trip()))
	v.waitAlert("Nothing was imported")
	v.expectStill(track())
	v.click("choose-moon")
	v.waitBoard(trip())
	v.waitGone("[role=alert]")

	v.click("puzzle-stamina")
	v.Paste("0\t9\t0\n0\t0\t0\n")
	v.waitBoard(grid("stamina", "090 000"))
}

func TestADoubtShowsBothReadingsWithTheirAnswers(t *testing.T) {
	t.Parallel()
	v := visit(t, linkTo(trip()), desktop)
	v.Paste("1,2,3\n5,8,5\n3,5,8\n")
	v.waitSays("dialog:modal", "2×3, answer 8", "3×3, answer 10")
	v.expectStill(trip())
	v.ClickText(v.Text(shown(".reading") + `.find((e) => e.innerText.includes("2×3")).textContent.trim()`))
	v.waitBoard(grid("moon", "585 358"))
	v.waitGone("dialog")
}

func TestTheOpenImportDialogTakesPastesAndDrops(t *testing.T) {
	t.Parallel()
	const numbers = "[[4,1,7],[2,9,3],[1,5,5]]"
	v := visit(t, linkTo(track()), desktop)
	v.openDialog("import")
	v.pick("read-as", "moon")
	v.Paste(numbers)
	v.waitSays(".preview", "Moon trip", "3×3")
	v.drop(tempFile(t, "empty.txt", nil))
	v.waitAlert("empty")
	v.waitShown(id("import-accept") + ":disabled")
	v.drop(tempFile(t, "small.txt", []byte("[[5,6],[7,8]]")))
	v.waitSays(".preview", "Moon trip", "2×2")
	v.expectStill(track())
	v.click("import-accept")
	v.waitBoard(grid("moon", "56 78"))

	v.openDialog("library")
	v.drop(tempFile(t, "board.txt", []byte(numbers)))
	v.waitBoard(grid("moon", "417 293 155"))
	v.drop(tempFile(t, "empty.txt", nil))
	v.waitAlert("empty.txt", "is empty")
}

func TestSeveralBoardsAreListedWithTheirAnswers(t *testing.T) {
	t.Parallel()
	v := visit(t, "", desktop)
	v.click("puzzle-stamina")
	tired := grid("stamina", "090 000", 2)
	v.Paste(written(solver.Judge, hill(), tired))
	v.waitBoard(hill())
	v.waitText(".imported strong", reached+" "+notReached)
	v.click("imported-1")
	v.waitBoard(tired)
	v.click("close-batch")
	v.waitGone(".imported")
}

func TestPasteInAFieldStaysInTheField(t *testing.T) {
	t.Parallel()
	v := visit(t, linkTo(trip()), desktop)
	v.click(debugTab, "debug-code", "code")
	v.Paste(trackText)
	v.waitCode(trackText)
	v.expectStill(trip())
}

func TestFilesInAnyEncoding(t *testing.T) {
	t.Parallel()
	text := "예제 입력 1\r\n" + strings.ReplaceAll(written(solver.Judge, trip()), "\n", "\r\n") + "예제 출력 1\r\n3\r\n"
	v := visit(t, "", desktop)
	for name, content := range map[string]string{
		"bom.txt":     "\ufeff" + text,
		"cp949.txt":   must(korean.EUCKR.NewEncoder().String(text)),
		"utf16le.txt": must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)),
		"utf16be.txt": must(unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(text)),
	} {
		path := tempFile(t, name, []byte(content))
		v.load(blank("moon", 2, 2))
		v.drop(path)
		v.waitBoard(trip())

		v.openDialog("import")
		v.choose("import-file", path)
		v.waitSays(".file-name", name)
		if got := v.value("import-text"); !strings.Contains(got, " 1\n3 3\n1 9 1\n") {
			t.Errorf("%s reads as %q", name, got)
		}
		v.closeDialog()
	}

	picture := tempFile(t, "photo.png", siteFile(t, exportedSite(t), "icon-192.png"))
	v.drop(picture)
	v.waitAlert("photo.png")
	v.drop(picture, tempFile(t, "track.txt", []byte(trackText)))
	v.waitAlert("one file at a time")
	v.expectStill(trip())
}

func TestImportDialogPreviewsAsYouType(t *testing.T) {
	t.Parallel()
	v := visit(t, linkTo(hill()), desktop)
	v.openDialog("import")
	v.waitFocus(id("import-text"))
	v.pick("read-as", "race")
	v.click("import-text")
	v.Type("[[0,0,0],[1,0,0],[0,0")
	v.waitAlert("ine 1")
	v.waitShown(id("import-accept") + ":disabled")
	v.Type(",0]]")
	v.waitShown(".preview .picture svg")
	v.waitSays(".preview", "3×3")
	v.expectStill(hill())
	v.click("import-accept")
	v.waitBoard(track())

	v.openDialog("import")
	v.fill("import-text", written(solver.Judge, trip()))
	v.pick("read-as", "race")
	v.waitShown("dialog [role=alert]")
	v.pick("read-as", "moon")
	v.waitShown(".preview .picture svg")
	v.Press("Escape")
	v.waitGone("dialog")
	v.expectStill(track())
}

func TestLongPasteInTheImportDialog(t *testing.T) {
	t.Parallel()
	v, large := visit(t, "", desktop), noisyMoon(300)
	v.click("puzzle-moon")
	v.openDialog("import")
	v.Paste(written(solver.Judge, large))
	v.waitSays(".preview", "300×300")
	v.click("import-accept")
	v.waitShowing(large)
}

func TestALongTextIsReadAgainAsAnotherProblem(t *testing.T) {
	t.Parallel()
	v, large := visit(t, "", desktop), noisyMoon(300)
	v.openDialog("import")
	v.Paste(written(solver.Judge, large))
	v.waitShown(".preview .alert")
	v.pick("read-as", "moon")
	v.waitSays(".preview", "300×300")
	v.waitGone(".preview .alert")
	v.click("import-accept")
	v.waitShowing(large)
}
