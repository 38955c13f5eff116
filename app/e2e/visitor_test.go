package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/pathpad/pathpad/app/e2e/browser"
	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/solver"
)

// visitor is a tab that knows the page's controls by their data-id.
type visitor struct {
	*browser.Page
	t *testing.T
}

var (
	desktop  = browser.Options{}
	phone    = browser.Options{Width: 390, Height: 844, Touch: true}
	sideways = browser.Options{Width: 844, Height: 390, Touch: true}
)

// The panel's tabs.
const (
	boardTab   = "tab-0"
	explainTab = "tab-1"
	playTab    = "tab-2"
	debugTab   = "tab-3"
)

// A notice fades, so a slow test could miss it.
const recordNotices = `window.notices = new Set();
new MutationObserver(() => document.querySelectorAll("[role=status]").forEach((e) => notices.add(e.textContent)))
	.observe(document, {subtree: true, childList: true, characterData: true});`

// visit opens the site for a new visitor, without the offline copy that would
// double what each test downloads.
func visit(t *testing.T, suffix string, o browser.Options) visitor {
	t.Helper()
	o.Script = withoutServiceWorker + recordNotices + o.Script
	p := chrome.OpenWarm(t, siteURL, suffix, o)
	p.Live()
	return visitor{p, t}
}

func (v visitor) newTab(suffix string) visitor {
	v.t.Helper()
	p := v.NewTab(siteURL + suffix)
	p.Live()
	return visitor{p, v.t}
}

func (v visitor) reload() {
	v.t.Helper()
	v.Reload()
	v.Live()
}

// holdTimers drops what the page puts off from now on, so that a slow test can
// leave the page as soon after an edit as a quick user does.
func (v visitor) holdTimers() {
	v.t.Helper()
	v.Run(`const later = setTimeout; window.setTimeout = (run, delay) => delay >= 50 ? 0 : later(run, delay)`)
}

// follow enters a link to a state in the address bar.
func (v visitor) follow(st link.State) {
	v.t.Helper()
	// The address lags behind the last action, and going to the same one does nothing.
	v.Wait("location.href !== " + strconv.Quote(siteURL+linkOf(st)))
	v.Run(`window.followed = new Promise((resolve) => addEventListener("hashchange", resolve, {once: true}))`)
	v.Go(siteURL + linkOf(st))
	v.Run("await followed")
	v.Settle()
}

func (v visitor) load(b *solver.Board) {
	v.t.Helper()
	v.follow(link.State{Board: b})
}

func id(name string) string { return `[data-id="` + name + `"]` }

// click clicks or taps controls in turn.
func (v visitor) click(names ...string) {
	v.t.Helper()
	for _, name := range names {
		v.Click(id(name))
	}
}

// fill replaces a field's text in one go, as a paste or an input method does.
func (v visitor) fill(name, text string) {
	v.t.Helper()
	v.click(name)
	if name == "code" {
		v.Press("Ctrl+a") // the editor is no text area
	} else {
		v.Run(browser.Query(id(name)) + ".select()")
	}
	browser.Call(v.Page, input.InsertText, input.InsertTextParams{Text: text})
}

// enter fills a field and presses Enter.
func (v visitor) enter(name, text string) {
	v.t.Helper()
	v.fill(name, text)
	v.Press("Enter")
}

func (v visitor) value(name string) string {
	v.t.Helper()
	v.waitShown(id(name))
	return v.Text(browser.Query(id(name)) + ".value")
}

func (v visitor) points(cells ...solver.Cell) (points []browser.Point) {
	v.t.Helper()
	for _, c := range cells {
		points = append(points, v.Cell(c.Row, c.Col))
	}
	return points
}

// stroke drags through cells, with no pointer event in between them.
func (v visitor) stroke(cells ...solver.Cell) {
	v.t.Helper()
	v.Drag(v.points(cells...)...)
}

// setCell clicks a cell, types a number and presses Enter.
func (v visitor) setCell(row, col, value int) {
	v.t.Helper()
	v.ClickCell(row, col)
	v.Type(fmt.Sprint(value))
	v.Press("Enter")
}

// shortcut presses a clipboard key: "copy" or "cut".
func (v visitor) shortcut(command string) {
	v.t.Helper()
	letter := map[string]string{"copy": "c", "cut": "x"}[command]
	key := input.DispatchKeyEventParams{Type: "rawKeyDown", Key: letter, Code: "Key" + strings.ToUpper(letter), Modifiers: 2, Commands: []string{command}}
	browser.Call(v.Page, input.DispatchKeyEvent, key)
	key.Type, key.Commands = "keyUp", nil
	browser.Call(v.Page, input.DispatchKeyEvent, key)
}

func (v visitor) openDialog(button string) {
	v.t.Helper()
	v.click(button)
	v.waitShown("dialog:modal")
}

func (v visitor) closeDialog() {
	v.t.Helper()
	v.click("close-dialog")
	v.waitGone("dialog")
}

// until waits for what only Go can work out.
func (v visitor) until(what string, got func() string, want string) {
	v.t.Helper()
	poll, deadline := time.Tick(20*time.Millisecond), time.After(browser.Patience)
	for now := got(); now != want; now = got() {
		select {
		case <-poll:
		case <-deadline:
			v.t.Fatalf("%s\n got %.400q\nwant %.400q\nalert %q", what, now, want, v.Text(textOf("[role=alert]")))
		}
	}
}

// waitBoard waits until the address holds b and the page shows its answer.
func (v visitor) waitBoard(b *solver.Board) {
	v.t.Helper()
	v.until("the board in the address", func() string { return sketchOfLink(v.URL()) }, sketch(b))
	v.waitShowing(b)
}

// waitShowing waits for b's puzzle, size and answer, whatever the address holds.
func (v visitor) waitShowing(b *solver.Board) {
	v.t.Helper()
	v.WaitFor("((d) => [d.puzzle, d.rows, d.cols])("+browser.Query(browser.Board)+".dataset)", fmt.Sprintf("%s,%d,%d", b.Puzzle.ID, b.Rows, b.Cols))
	v.WaitAnswer(answerTo(b))
}

// expectStill checks that the board has not changed. The address lags behind an
// edit, so the page is first made to write it, as it does when its tab is hidden.
func (v visitor) expectStill(b *solver.Board) {
	v.t.Helper()
	v.Settle()
	v.Run(`document.dispatchEvent(new Event("visibilitychange"))`)
	if got := sketchOfLink(v.URL()); got != sketch(b) {
		v.t.Fatalf("the board changed\n got %.400s\nwant %.400s", got, sketch(b))
	}
}

// waitLink waits until the address holds exactly this state.
func (v visitor) waitLink(st link.State) {
	v.t.Helper()
	v.WaitFor("location.href", siteURL+linkOf(st))
}

func shown(selector string) string {
	return "[...document.querySelectorAll(" + browser.Quote(selector) + ")].filter((e) => e.checkVisibility())"
}

// textOf is the expression for the visible text of all matches, on one line.
func textOf(selector string) string {
	return shown(selector) + `.map((e) => e.innerText).join(" ").replace(/\s+/g, " ").trim()`
}

func (v visitor) waitShown(selector string) {
	v.t.Helper()
	v.Wait(shown(selector) + ".length")
}

func (v visitor) waitGone(selector string) {
	v.t.Helper()
	v.WaitFor(shown(selector)+".length", "0")
}

func (v visitor) waitText(selector, want string) {
	v.t.Helper()
	v.WaitFor(textOf(selector), want)
}

func (v visitor) waitHolds(expression string, parts ...string) {
	v.t.Helper()
	for _, part := range parts {
		v.WaitFor(fmt.Sprintf("((text, part) => text.includes(part) ? part : text)(%s, %s)", expression, browser.Quote(part)), part)
	}
}

// waitSays waits until the matches' text holds every part.
func (v visitor) waitSays(selector string, parts ...string) {
	v.t.Helper()
	v.waitHolds(textOf(selector), parts...)
}

func (v visitor) waitAlert(parts ...string) {
	v.t.Helper()
	v.waitSays("[role=alert]", parts...)
}

func (v visitor) waitNotice(part string) {
	v.t.Helper()
	v.waitHolds(`[...notices].join("\n")`, part)
}

func (v visitor) waitFocus(selector string) {
	v.t.Helper()
	v.WaitFor("document.activeElement.matches("+browser.Quote(selector)+") || document.activeElement.cloneNode().outerHTML", "true")
}

func (v visitor) waitClipboard(want string) {
	v.t.Helper()
	v.WaitFor("navigator.clipboard.readText()", want)
}

const canvasPicture = `document.querySelector("` + browser.Board + ` canvas").toDataURL()`

// redraws checks that an action changes what the canvas shows.
func (v visitor) redraws(action func()) {
	v.t.Helper()
	v.Settle()
	v.Run("window.picture = " + canvasPicture)
	action()
	v.Wait("window.picture !== " + canvasPicture)
}

// view is the first cell's corner, and a cell's side.
func (v visitor) view() (x, y, size float64) {
	v.t.Helper()
	v.Settle()
	if _, err := fmt.Sscan(v.Attr(browser.Board, "data-view"), &x, &y, &size); err != nil {
		v.t.Fatal(err)
	}
	return x, y, size
}

const cellSize = `Number(document.querySelector("` + browser.Board + `").dataset.view.split(" ")[2])`

// storage is all that the site has stored.
func (v visitor) storage() map[string]string {
	v.t.Helper()
	return browser.Eval[map[string]string](v.Page, "({...localStorage})")
}

func tempFile(t *testing.T, name string, content []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, content, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// drop drags files from the desktop onto the page.
func (v visitor) drop(paths ...string) {
	v.t.Helper()
	for _, kind := range []input.DispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		browser.Call(v.Page, input.DispatchDragEvent, input.DispatchDragEventParams{
			Type: kind, X: 200, Y: 300, Data: &input.DragData{Items: []*input.DragDataItem{}, Files: paths, DragOperationsMask: 1},
		})
	}
}

// choose picks a file in a file field.
func (v visitor) choose(name, path string) {
	v.t.Helper()
	v.Wait(browser.Query(id(name)))
	v.Do(chromedp.SetUploadFiles(chromedp.CSS(id(name)), []string{path}, chromedp.NodeReady))
}

// download clicks a button, and returns the one file that the browser saves.
func (v visitor) download(button string) (name string, content []byte) {
	v.t.Helper()
	dir := v.t.TempDir()
	if _, err := chromedp.CallBrowser(v.Ctx, cdpbrowser.SetDownloadBehavior, cdpbrowser.SetDownloadBehaviorParams{
		Behavior: "allow", DownloadPath: dir, BrowserContextID: chromedp.FromContext(v.Ctx).BrowserContextID,
	}); err != nil {
		v.t.Fatal(err)
	}
	v.click(button)
	v.until("the download from "+button, func() string {
		files, _ := os.ReadDir(dir)
		if len(files) != 1 || strings.HasSuffix(files[0].Name(), ".crdownload") || strings.HasPrefix(files[0].Name(), ".") {
			return fmt.Sprint(files)
		}
		name = files[0].Name()
		if content, _ = os.ReadFile(filepath.Join(dir, name)); len(content) == 0 {
			return "empty"
		}
		return "saved"
	}, "saved")
	return name, content
}
