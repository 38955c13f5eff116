package e2e

import (
	"bytes"
	"image/png"
	"testing"

	"github.com/pathpad/pathpad/app/e2e/browser"
	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/solver"
)

func TestTheBrowserIsAskedToKeepStoredBoards(t *testing.T) {
	t.Parallel()
	v := visit(t, linkTo(track()), browser.Options{Script: `window.asked = 0; window.granted = false;
		navigator.storage.persist = async () => (asked++, granted);
		navigator.storage.persisted = async () => granted;`})
	v.expectStill(track())
	v.WaitFor("asked", "0")
	v.ClickCell(0, 2)
	v.WaitFor("asked", "1")
	v.openDialog("library")
	v.waitSays(id("safety"), "seven days")
	v.closeDialog()

	v.Run("granted = true")
	v.openDialog("library")
	v.WaitFor(textOf(id("safety"))+`.includes("seven days")`, "false")
}

// In WebKit, writeText inside a copy event leaves the clipboard empty.
func TestCtrlCCopiesThroughItsOwnEvent(t *testing.T) {
	t.Parallel()
	v := visit(t, linkTo(trip()), browser.Options{Script: "navigator.clipboard.writeText = async () => {};"})
	v.shortcut("copy")
	v.waitClipboard(written(solver.Judge, trip()))
	v.ClickCell(0, 1)
	v.shortcut("copy")
	v.waitClipboard("9\n")
}

// iOS draws no larger canvas.
func TestALargePictureFitsEveryBrowsersCanvas(t *testing.T) {
	t.Parallel()
	v := visit(t, linkTo(blank("race", 2000, 2000)), desktop)
	v.openDialog("share")
	v.click("share-blog")
	_, file := v.download("png")
	size := must(png.DecodeConfig(bytes.NewReader(file)))
	if pixels := size.Width * size.Height; pixels > 16_777_216 || size.Width < 3000 {
		t.Errorf("the PNG is %d×%d", size.Width, size.Height)
	}
}

// The browsers inside chat apps ignore a download without a word.
func TestAPhoneOffersOtherWaysToASavedFile(t *testing.T) {
	t.Parallel()
	o := phone
	o.Script = `HTMLAnchorElement.prototype.click = () => {};
		navigator.canShare = () => true;
		navigator.share = async ({files}) => { window.sent = files[0].name + " " + await files[0].text() };`
	v := visit(t, linkTo(track()), o)
	v.openDialog("share")
	v.click("share-blog", "png")
	v.Wait(`document.querySelector(".saved-picture").naturalWidth > 400`)
	v.click("share-text", "download-export", "send-file")
	v.WaitFor("window.sent", "pathpad-race.txt "+written(solver.Judge, track()))
	v.click("copy-file")
	v.waitClipboard(written(solver.Judge, track()))
	v.closeDialog()
	v.openDialog("library")
	v.waitGone(id("other-ways"))
}

func TestSharedLinksDropWhatOtherSitesAdded(t *testing.T) {
	t.Parallel()
	v := visit(t, "?fbclid=abc"+linkTo(track()), desktop)
	v.waitLink(link.State{Board: track()})
	v.openDialog("share")
	v.waitClipboard(siteURL + linkTo(track()))
}
