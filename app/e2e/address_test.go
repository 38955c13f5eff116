package e2e

import (
	"hash/crc32"
	"strings"
	"testing"

	"github.com/pathpad/pathpad/solver"
)

func TestAddressFollowsEditsWithoutFloodingHistory(t *testing.T) {
	t.Parallel()
	b := blank("race", 4, 4)
	v := visit(t, linkTo(b), desktop)
	entries := v.Text("history.length")
	for _, c := range []solver.Cell{at(0, 1), at(2, 0), at(2, 1)} {
		v.ClickCell(c.Row, c.Col)
		b = with(b, 1, c)
		v.waitBoard(b)
	}
	v.click("puzzle-moon")
	v.waitBoard(solver.Lookup("moon").Examples[0].Board())
	v.click("puzzle-race")
	v.waitBoard(b)
	v.WaitFor("history.length", entries)

	// The reload does not wait for the address to catch up.
	last := v.points(at(1, 3), at(1, 2))
	v.holdTimers()
	v.ClickAt(last[0])
	v.ClickAt(last[1])
	v.reload()
	b = with(b, 1, at(1, 3), at(1, 2))
	v.waitBoard(b)
	visit(t, strings.TrimPrefix(v.URL(), siteURL), desktop).waitBoard(b)
}

func TestBackAndForwardKeepEachEntrysEdits(t *testing.T) {
	t.Parallel()
	v := visit(t, linkTo(track()), desktop)
	v.ClickCell(0, 2)
	first := with(track(), 1, at(0, 2))
	v.waitBoard(first)
	v.load(trip())
	v.setCell(1, 1, 5)
	second := with(trip(), 5, at(1, 1))
	v.waitBoard(second)
	v.Run("history.back()")
	v.waitBoard(first)
	v.Run("history.forward()")
	v.waitBoard(second)
}

// inNewerFormat gives a link the next version number, and a checksum that fits.
func inNewerFormat(fragment string) string {
	const digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"
	sealed := "v2" + fragment[len("#v1"):strings.LastIndex(fragment, ".")+1]
	checksum := ""
	for sum := crc32.ChecksumIEEE([]byte(sealed)); len(checksum) < 6; sum /= 62 {
		checksum = string(digits[sum%62]) + checksum
	}
	return "#" + sealed + checksum
}

func TestBrokenLinksSayWhyAndLeaveTheBoard(t *testing.T) {
	t.Parallel()
	whole := linkTo(noisyMoon(6))
	cut, middle := whole[:len(whole)/2], len(whole)/2
	v := visit(t, cut, desktop)
	v.waitAlert("cut short")
	v.waitShowing(solver.Puzzles()[0].Examples[0].Board())

	for fragment, says := range map[string]string{
		cut:                                   "cut short",
		whole[:middle] + "A" + whole[middle:]: "damaged",
		inNewerFormat(whole):                  "newer format (version 2)",
		"#100%":                               "not a Pathpad link",
	} {
		v.load(track())
		v.waitGone("[role=alert]")
		v.Go(siteURL + fragment)
		v.waitAlert(says)
		v.waitShowing(track())
		v.ClickCell(0, 2)
		v.waitBoard(with(track(), 1, at(0, 2)))
	}
	v.Go(siteURL + whole + ").")
	v.waitShowing(noisyMoon(6))
}

func TestBoardTooLargeForTheAddressLeavesNoneThereAndIsKept(t *testing.T) {
	t.Parallel()
	v := visit(t, linkTo(trip()), desktop)
	large := noisyMoon(1000)
	v.drop(tempFile(t, "large.txt", []byte(written(solver.Judge, large))))
	v.waitShowing(large)
	v.WaitFor("location.href", siteURL)

	v.openDialog("share")
	v.waitSays("dialog", "too large for a link")
	v.waitGone(id("link"))
	if _, file := v.download("board-file"); !must(solver.Read(string(file), nil))[0].Boards[0].Equal(large) {
		t.Error("the board file holds another board")
	}
	v.closeDialog()

	v.Press("Ctrl+Home", "Shift+End", "0", "Enter")
	clear(large.Cells[:large.Cols])
	v.waitShowing(large)
	v.reload()
	v.waitShowing(large)

	v.load(trip())
	v.waitShowing(trip())
	v.Run("history.back()")
	v.waitShowing(large)
}
