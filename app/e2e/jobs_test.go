package e2e

import (
	"encoding/base64"
	"fmt"
	"image/color"
	"image/png"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/pathpad/pathpad/app/e2e/browser"
	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/solver"
)

// mainJobs are what Firefox and WebKit must do. Chromium has all the other tests.
// They know the page only by its hooks, its links and its data-id attributes.
// Loading the page is most of their cost, so those on one host share it, and stand together.
var mainJobs = []struct {
	name string
	do   func(job)
}{
	{"edit and undo", job.editAndUndo},
	{"paste and import", job.pasteAndImport},
	{"copy and share", job.copyAndShare},
	{"change a rule", job.changeARule},
	{"explain", job.explain},
	{"play", job.play},
	{"save a picture", job.savePicture},
	{"come back to a draft offline", job.comeBackOffline},
	{"type code", job.typeCode},
	{"hunt in JavaScript", job.huntInJavaScript},
	{"hunt in Python", job.huntInPython},
	{"keep code in the sandbox", job.keepCodeIn},
}

// job is a window, with the hosts that it may visit.
type job struct {
	window
	// strict has the strictest policy that the page runs under, and coding the strictest that lets code run.
	strict, coding *testHost
}

func doMainJobs(t *testing.T, d driver) {
	s := exportedSite(t)
	j := job{
		window: window{t, d},
		strict: newHost(t, "/a/", withHeader(s, "Content-Security-Policy", strictPolicy)),
		coding: newHost(t, "/a/", withHeader(s, "Content-Security-Policy", codingPolicy(t))),
	}
	j.send(setTimeouts, object{"script": driverPatience.Milliseconds()})
	j.send(setWindowRect, object{"width": 1280, "height": 900})
	for _, main := range mainJobs {
		passed := t.Run(main.name, func(t *testing.T) {
			main.do(job{window{t, d}, j.strict, j.coding})
		})
		if !passed {
			j.leave() // so that the next job has a new page
		}
	}
}

func codingPolicy(t *testing.T) string {
	t.Helper()
	policy := regexp.MustCompile(`default-src 'self'.*blob:`).Find(must(os.ReadFile("../docs/sandbox.md")))
	if policy == nil {
		t.Fatal("the manual gives no policy")
	}
	return string(policy)
}

func hookData(name, attribute string) string {
	return browser.Query(hook(name)) + "?.dataset." + attribute
}

// open loads the page anew.
func (j job) open(address string) {
	j.t.Helper()
	j.leave()
	j.send(navigate, object{"url": address})
	j.wait(`!document.getElementById("shell") && ` + hookData("board", "view"))
}

// follow follows a link, within the page if that is open.
func (j job) follow(host *testHost, fragment string) {
	j.t.Helper()
	if !strings.HasPrefix(j.text("location.href"), host.URL) {
		j.open(host.URL + fragment)
		return
	}
	// The address lags behind the last action. The page writes it at once when its tab is hidden.
	j.eval(`new Promise((resolve) => {
		document.dispatchEvent(new Event("visibilitychange"));
		if (location.hash === ` + browser.Quote(fragment) + `) return resolve();
		window.addEventListener("hashchange", () => resolve(), {once: true});
		location.hash = ` + browser.Quote(fragment) + `;
	})`)
	j.settle()
}

func (j job) waitShowing(b *solver.Board) {
	j.t.Helper()
	showing := fmt.Sprintf("[%s, %s, %s]", hookData("board", "puzzle"), hookData("board", "rows"), hookData("answer", "value"))
	j.waitFor(showing, fmt.Sprintf("%s,%d,%s", b.Puzzle.ID, b.Rows, answerTo(b)))
}

// waitBoard waits until the address holds b and the page shows its answer.
func (j job) waitBoard(b *solver.Board) {
	j.t.Helper()
	j.until("the board in the address", func() string { return sketchOfLink(j.text("location.href")) }, sketch(b))
	j.waitShowing(b)
}

// inNotepad works in a text area that the page knows nothing of. The body's children are go-app's.
func (j job) inNotepad(text string, work func()) {
	j.t.Helper()
	j.eval(`((notepad) => {
		Object.assign(notepad, {id: "notepad", value: ` + browser.Quote(text) + `});
		Object.assign(notepad.style, {position: "fixed", left: "40%", top: "40%", zIndex: 1000});
		for (const type of ["keydown", "copy", "paste"]) notepad.addEventListener(type, (e) => {
			e.stopPropagation();
			notepad.dataset.heard = type;
		});
		document.documentElement.append(notepad);
	})(document.createElement("textarea"))`)
	j.clickOn("#notepad")
	work()
	j.eval(notepad + ".remove()")
}

const notepad = `document.getElementById("notepad")`

// copyText puts text on the clipboard, which a script may not do by itself.
func (j job) copyText(text string) {
	j.t.Helper()
	j.inNotepad(text, func() {
		j.shortcut("a")
		j.shortcut("c")
		j.waitFor(notepad+".dataset.heard", "copy")
	})
}

// waitClipboard pastes until the text is right, since copying takes its own time.
func (j job) waitClipboard(want string) {
	j.t.Helper()
	j.inNotepad("", func() {
		j.until("the clipboard", func() string {
			j.shortcut("a")
			j.shortcut("v")
			return j.text(notepad + ".value")
		}, want)
	})
}

func (j job) editAndUndo() {
	j.open(j.strict.URL)
	j.waitShowing(solver.Lookup("race").Examples[0].Board())

	j.follow(j.strict, linkTo(track()))
	j.waitShowing(track())
	j.stroke(at(0, 2))
	j.waitBoard(with(track(), 1, at(0, 2)))
	j.shortcut("z")
	j.waitBoard(track())

	j.follow(j.strict, linkTo(trip()))
	j.stroke(at(1, 1))
	j.press("42" + enterKey)
	j.waitBoard(with(trip(), 42, at(1, 1)))
	j.click("undo")
	j.waitBoard(trip())
}

func (j job) pasteAndImport() {
	j.follow(j.strict, linkTo(blank("race", 5, 5)))
	j.copyText(trackText)
	j.shortcut("v")
	j.waitBoard(track())

	j.click("import", "import-text")
	j.shortcut("a")
	j.press("[[0,1],[0,0]]")
	j.click("import-accept")
	j.waitBoard(grid("race", "01 00"))
}

func (j job) copyAndShare() {
	j.follow(j.strict, linkTo(hill()))
	j.shortcut("c")
	j.waitClipboard(written(solver.Judge, hill()))

	j.click("share", "copy-link", "close-dialog")
	j.waitClipboard(j.strict.URL + linkTo(hill()))
}

func (j job) changeARule() {
	j.follow(j.strict, linkTo(track()))
	j.click("picker", "pick-keys")
	j.waitBoard(solver.Lookup("keys").Examples[0].Board())

	walled := problem("maze", "2 5\n10001\n00001\n")
	j.follow(j.strict, linkTo(under(walled, "breaks=1")))
	j.waitFor(hookData("answer", "value"), "-1")
	j.click(boardTab, "rule-breaks")
	j.shortcut("a")
	j.press("3" + enterKey)
	j.waitBoard(under(walled, "breaks=3"))
}

func (j job) explain() {
	j.follow(j.strict, linkTo(track()))
	j.click(explainTab, "lens-steps", "step-forward", "step-forward", "step-back")
	j.waitFor("location.hash", linkOf(link.State{Board: track(), View: link.StepsView, Step: 1}))
	j.settle()
	before := j.text(canvasPicture)

	table := must(solver.Explain(track(), nil))
	table.Advance(0)
	j.click("step-play")
	j.waitFor("location.hash", linkOf(link.State{Board: track(), View: link.StepsView, Step: table.Steps()}))
	j.wait(canvasPicture + " !== " + browser.Quote(before))
}

func (j job) play() {
	j.follow(j.strict, linkOf(challenge(track())))
	j.waitFor(hookData("answer", "value"), "")
	route := must(solver.Solve(track())).Route
	j.stroke(route...)
	j.waitFor(hookData("answer", "value"), trackAnswer)
	j.until("the attempt in the address", func() string { return fmt.Sprint(stateIn(j.text("location.href")).Attempt) }, fmt.Sprint(route))
}

// catchDownload takes the file that the page saves, since WebKit would ask where to put it.
const catchDownload = `(() => {
	const files = new Map(), addressOf = window.URL.createObjectURL;
	window.URL.createObjectURL = (file) => {
		const address = addressOf(file);
		files.set(address, file);
		return address;
	};
	window.HTMLAnchorElement.prototype.click = function () {
		const reader = new FileReader();
		reader.onload = () => document.body.dataset.saved = reader.result;
		reader.readAsDataURL(files.get(this.href));
	};
})()`

func (j job) savePicture() {
	j.follow(j.strict, linkTo(track()))
	j.eval(catchDownload)
	j.click("share", "share-blog", "png")
	j.wait("document.body.dataset.saved")
	encoded := strings.TrimPrefix(j.text("document.body.dataset.saved"), "data:image/png;base64,")
	picture, err := png.Decode(base64.NewDecoder(base64.StdEncoding, strings.NewReader(encoded)))
	noError(j.t, err)
	colours, size := map[color.Color]bool{}, picture.Bounds().Size()
	for y := range size.Y {
		colours[picture.At(size.X/2, y)] = true
	}
	if size.X < 400 || len(colours) < 5 {
		j.t.Errorf("the PNG is %v, with %d colours down its middle", size, len(colours))
	}
}

func (j job) comeBackOffline() {
	j.follow(j.strict, linkTo(blank("race", 4, 4)))
	j.stroke(at(0, 1), at(2, 1))
	draft := grid("race", "0100 0100 0100 0000")
	j.waitBoard(draft)
	j.waitFor("navigator.serviceWorker.controller?.state", "activated")
	j.strict.goOffline()
	j.open(j.strict.URL)
	j.waitBoard(draft)

	large, answer := openTrack(j.t, 400)
	j.follow(j.strict, large)
	j.waitFor(hookData("answer", "value"), answer)
	j.wait(`performance.getEntriesByType("resource").some((e) => e.name.endsWith("worker.wasm.gz"))`)
}
