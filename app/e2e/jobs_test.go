package e2e

import (
	"encoding/base64"
	"fmt"
	"html"
	"image/color"
	"image/png"
	"net/http"
	"net/url"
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
var mainJobs = []struct {
	name string
	do   func(job)
}{
	{"edit and undo", job.editAndUndo},
	{"import and keep a draft", job.importAndKeep},
	{"copy and share", job.copyAndShare},
	{"change a rule", job.changeARule},
	{"step", job.step},
	{"play", job.play},
	{"save a picture", job.savePicture},
	{"type code", job.typeCode},
	{"hunt in JavaScript", job.huntInJavaScript},
	{"hunt in Python", job.huntInPython},
	{"keep code in the sandbox", job.keepCodeIn},
	{"solve offline in the worker", job.solveOffline},
}

// job is a window, with the hosts that it may visit.
type job struct {
	window
	// strict has the strictest policy that the page runs under, and coding the strictest that lets code run.
	strict, coding *testHost
	// notepad is another site, with a text area that holds the query.
	notepad *testHost
}

func doMainJobs(t *testing.T, d driver) {
	s := exportedSite(t)
	j := job{
		window: window{t, d},
		strict: newHost(t, "/a/", withHeader(s, "Content-Security-Policy", strictPolicy)),
		coding: newHost(t, "/a/", withHeader(s, "Content-Security-Policy", codingPolicy(t))),
		notepad: newHost(t, "/", http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			fixedReply("text/html; charset=utf-8", []byte("<textarea>"+html.EscapeString(r.FormValue("text"))+"</textarea>"))(w, r)
		})),
	}
	j.send(setWindowRect, object{"width": 1280, "height": 900})
	for _, main := range mainJobs {
		t.Run(main.name, func(t *testing.T) {
			j.t = t
			main.do(j)
		})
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

func (j job) open(address string) {
	j.t.Helper()
	j.load(address)
	j.wait(`!document.getElementById("shell") && ` + hookData("board", "view"))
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

// copyElsewhere leaves the page, and puts text on the clipboard.
func (j job) copyElsewhere(text string) {
	j.t.Helper()
	j.load(j.notepad.URL + "?text=" + url.QueryEscape(text))
	j.clickOn("textarea")
	j.shortcut("a")
	j.shortcut("c")
}

// pasteElsewhere leaves the page, and returns what the clipboard holds.
func (j job) pasteElsewhere() string {
	j.t.Helper()
	const pasted = `document.querySelector("textarea").value`
	j.load(j.notepad.URL)
	j.clickOn("textarea")
	j.shortcut("v")
	j.wait(pasted)
	return j.text(pasted)
}

func (j job) editAndUndo() {
	j.open(j.strict.URL)
	j.waitShowing(solver.Lookup("race").Examples[0].Board())

	j.open(j.strict.URL + linkTo(track()))
	j.waitShowing(track())
	j.stroke(at(0, 2))
	j.waitBoard(with(track(), 1, at(0, 2)))
	j.shortcut("z")
	j.waitBoard(track())

	j.open(j.strict.URL + linkTo(trip()))
	j.stroke(at(1, 1))
	j.press("42" + enterKey)
	j.waitBoard(with(trip(), 42, at(1, 1)))
	j.click("undo")
	j.waitBoard(trip())
}

func (j job) importAndKeep() {
	j.copyElsewhere(trackText)
	j.open(j.strict.URL + linkTo(blank("race", 5, 5)))
	j.shortcut("v")
	j.waitBoard(track())

	j.click("import", "import-text")
	j.shortcut("a")
	j.press("[[0,1],[0,0]]")
	j.click("import-accept")
	imported := grid("race", "01 00")
	j.waitBoard(imported)

	j.open(j.strict.URL)
	j.waitShowing(imported)
}

func (j job) copyAndShare() {
	j.copyElsewhere("what was there before")
	j.open(j.strict.URL + linkTo(trip()))
	j.shortcut("c")
	if got, want := j.pasteElsewhere(), written(solver.Judge, trip()); got != want {
		j.t.Errorf("Ctrl+C copied %q, want %q", got, want)
	}

	j.open(j.strict.URL + linkTo(hill()))
	j.click("share", "copy-link")
	j.settle()
	shared := j.pasteElsewhere()
	if want := j.strict.URL + linkTo(hill()); shared != want {
		j.t.Fatalf("Share copied %q, want %q", shared, want)
	}
	j.open(shared)
	j.waitShowing(hill())
}

func (j job) changeARule() {
	j.open(j.strict.URL + linkTo(track()))
	j.click("picker", "pick-keys")
	j.waitShowing(solver.Lookup("keys").Examples[0].Board())

	walled := problem("maze", "2 5\n10001\n00001\n")
	j.open(j.strict.URL + linkTo(under(walled, "breaks=1")))
	j.waitFor(hookData("answer", "value"), "-1")
	j.click(boardTab, "rule-breaks")
	j.shortcut("a")
	j.press("3" + enterKey)
	j.waitBoard(under(walled, "breaks=3"))
}

func (j job) step() {
	j.open(j.strict.URL + linkTo(track()))
	j.click(explainTab, "lens-steps", "step-forward", "step-forward", "step-back")
	j.waitFor("location.hash", linkOf(link.State{Board: track(), View: link.StepsView, Step: 1}))
	j.settle()
	before := j.text(canvasPicture)

	table := must(solver.Explain(track(), nil))
	table.Advance(0)
	j.click("step-play")
	j.waitFor("location.hash", linkOf(link.State{Board: track(), View: link.StepsView, Step: table.Steps()}))
	if j.text(canvasPicture) == before {
		j.t.Error("the last step looks like the first")
	}
}

func (j job) play() {
	j.open(j.strict.URL + linkOf(challenge(track())))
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
	j.open(j.strict.URL + linkTo(track()))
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

func (j job) solveOffline() {
	j.open(j.strict.URL)
	j.waitFor("navigator.serviceWorker.controller?.state", "activated")
	j.strict.goOffline()
	large, answer := openTrack(j.t, 1000)
	j.open(j.strict.URL + large)
	j.waitFor(hookData("answer", "value"), answer)
	j.wait(`performance.getEntriesByType("resource").some((e) => e.name.endsWith("worker.wasm.gz"))`)
}
