package e2e

import (
	"bytes"
	"image/gif"
	"strings"
	"testing"

	"github.com/pathpad/pathpad/app/e2e/browser"
	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/solver"
)

// countWorkers keeps in window.workers how many have been started and not ended.
const countWorkers = `window.workers = 0;
	window.Worker = class extends Worker {
		constructor(...args) { super(...args); workers++; }
		terminate() { super.terminate(); workers--; }
	};`

// muteWorkers keeps every worker from starting, so that its work never ends by itself.
const muteWorkers = countWorkers + `Worker.prototype.postMessage = () => {};`

// copiedImage is a digest of the clipboard's picture, or "".
const copiedImage = `await navigator.clipboard.read().then(([item]) => item.getType("image/png")).then(createImageBitmap).then((image) => {
	const canvas = Object.assign(document.createElement("canvas"), {width: image.width, height: image.height});
	canvas.getContext("2d").drawImage(image, 0, 0);
	return canvas.toDataURL();
}, () => "")`

func TestAGIFIsSavedAndSent(t *testing.T) {
	t.Parallel()
	o := phone
	o.Script = `navigator.canShare = () => true;
		navigator.share = async ({files: [file]}) => { window.sent = file.name + " " + file.type + " " + (file.size > 1000) };`
	v := visit(t, linkTo(track()), o)
	v.openDialog("share")
	v.click("share-blog", "send-picture")
	v.WaitFor("window.sent", "pathpad-race.png image/png true")

	v.click("gif-route")
	name, file := v.download("gif")
	frames, cells := len(must(gif.DecodeAll(bytes.NewReader(file))).Image), len(must(solver.Solve(track())).Route)
	if name != "pathpad-race.gif" || frames != cells {
		t.Errorf("%s has %d frames, for a route of %d cells", name, frames, cells)
	}
	v.click("send-gif")
	v.WaitFor("window.sent", "pathpad-race.gif image/gif true")

	v.click("as-challenge")
	v.waitSays("dialog", "A challenge has no GIF")
	v.waitGone(id("gif"))
}

func TestCancelEndsTheWorker(t *testing.T) {
	t.Parallel()
	board := blank("race", 110, 110)
	v := visit(t, linkTo(track()), browser.Options{Script: muteWorkers})
	v.openDialog("share")
	v.click("share-blog", "gif-search")
	v.WaitFor("workers", "1")
	v.click("cancel-gif")
	v.WaitFor("workers", "0")
	v.waitShown(".picture svg")

	v.click("gif-route")
	v.WaitFor("workers", "1")
	v.closeDialog()
	v.WaitFor("workers", "0")

	v.load(board)
	v.click("random")
	v.WaitFor("workers", "1")
	v.click("cancel-errand")
	v.WaitFor("workers", "0")
	v.expectStill(board)
}

func TestACopiedImageFollowsTheChallengeBox(t *testing.T) {
	t.Parallel()
	v := visit(t, linkTo(track()), desktop)
	v.openDialog("share")
	v.click("share-blog", "copy-image")
	v.waitSays("dialog [role=status]", "Image copied")
	solved := v.Text(copiedImage)
	if !strings.HasPrefix(solved, "data:image/png") {
		t.Fatalf("the clipboard holds %.40q", solved)
	}
	v.click("as-challenge")
	v.Wait(`!["", ` + browser.Quote(solved) + `].includes(` + copiedImage + `)`)
}

func TestAWorkerDoesTheSlowWorkOfALargeBoard(t *testing.T) {
	t.Parallel()
	board := blank("race", 110, 110)
	v := visit(t, linkOf(link.State{Board: board, View: link.CostsView}), browser.Options{Script: countWorkers})
	v.click(explainTab, "copy-table")
	v.waitNotice("Copied the table")
	table := must(solver.Explain(board, nil))
	table.Advance(0)
	if got := v.Clipboard(); got != editor.TableText(board, table, 0, false) {
		t.Errorf("the clipboard holds %.80q", got)
	}

	v.follow(link.State{Board: board, Play: true})
	v.click("hint")
	v.waitSays("main", "next.")
	v.WaitFor("workers", "0")
}
