package e2e

import (
	"bytes"
	"encoding/xml"
	"image/color"
	"image/png"
	"strings"
	"testing"

	"github.com/pathpad/pathpad/app/e2e/browser"
	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/app/internal/share"
	"github.com/pathpad/pathpad/solver"
)

func TestShareCopiesTheLinkAndSaysSo(t *testing.T) {
	t.Parallel()
	v := visit(t, linkTo(track()), desktop)
	v.ClickCell(0, 2)
	v.openDialog("share")
	st := link.State{Board: with(track(), 1, at(0, 2))}
	v.waitSays("dialog [role=status]", "Link copied")
	v.waitClipboard(siteURL + linkOf(st))

	st.Title = "첫 번째 반례"
	address := siteURL + linkOf(st)
	v.fill("title", st.Title)
	v.waitClipboard(address)
	v.click("as-challenge")
	v.waitClipboard(siteURL + linkOf(link.State{Board: st.Board, Title: st.Title, Play: true}))
	v.click("as-challenge")
	v.waitClipboard(address)
	code, _ := share.QR(address)
	v.Wait(browser.Quote(code) + `.includes('"' + document.querySelector(".qr path:last-child").getAttribute("d") + '"')`)
	v.waitLink(st)

	v.click("share-blog", "copy-markdown")
	v.waitClipboard("[![첫 번째 반례](첫-번째-반례.png)](" + address + ")")
	v.click("copy-iframe")
	st.Embed = true
	v.waitHolds("await navigator.clipboard.readText()", `<iframe src="`+siteURL+linkOf(st)+`"`)
}

// Plain HTTP hosts have no clipboard API.
func TestShareWithoutTheClipboardAPI(t *testing.T) {
	t.Parallel()
	v := visit(t, linkTo(trip()), browser.Options{Script: "window.clipboard = navigator.clipboard; delete Navigator.prototype.clipboard;"})
	v.Run(`await clipboard.writeText("")`)
	v.openDialog("share")
	v.waitSays("dialog [role=status]", "Link copied")
	v.WaitFor("clipboard.readText()", siteURL+linkTo(trip()))
}

func TestEveryFormReadsBack(t *testing.T) {
	t.Parallel()
	v := visit(t, linkTo(hill()), desktop)
	v.openDialog("share")
	v.click("share-text")
	for form, extension := range map[solver.Form]string{
		solver.Judge: ".txt", solver.Python: ".py", solver.JavaScript: ".js", solver.Java: ".java", solver.Cpp: ".cpp", solver.CSV: ".csv", solver.File: ".pathpad",
	} {
		v.click("form-"+string(form), "copy-export")
		v.waitClipboard(written(form, hill()))
		name, file := v.download("download-export")
		if readings, err := solver.Read(string(file), nil); name != "pathpad-stamina"+extension || err != nil || !readings[0].Boards[0].Equal(hill()) {
			t.Errorf("%s holds %q: %v", name, file, err)
		}
	}
	v.closeDialog()

	v.load(grid("race", "000 100 000", 100, 7))
	v.click("copy-judge")
	v.waitNotice("corner cost")
	v.openDialog("share")
	v.click("share-text")
	v.waitSays("dialog .warn", "corner cost")
	v.click("form-" + string(solver.File))
	v.waitGone("dialog .warn")
}

// A worker writes these.
func TestALargeBoardLeavesAsText(t *testing.T) {
	t.Parallel()
	large := noisyMoon(300)
	v := visit(t, linkTo(large), desktop)
	v.click("copy-judge")
	v.waitNotice("Copied as test input")
	v.waitClipboard(written(solver.Judge, large))

	v.openDialog("share")
	if _, file := v.download("board-file"); string(file) != written(solver.File, large) {
		t.Errorf("the board file starts with %.80q", file)
	}
	v.click("share-text", "form-"+string(solver.Java), "form-"+string(solver.CSV), "form-"+string(solver.Python))
	v.waitSays(id("exported"), "[")
	v.click("copy-export")
	v.waitClipboard(written(solver.Python, large))

	v.click("form-"+string(solver.File), "copy-export")
	v.waitClipboard(written(solver.File, large))
	v.fill("title", "큰 보드")
	v.waitSays(id("exported"), "큰 보드")
	v.waitHolds("await navigator.clipboard.readText()", "큰 보드")
	if _, file := v.download("download-export"); !strings.Contains(string(file), "큰 보드") {
		t.Errorf("the file starts with %.80q", file)
	}
}

func TestALargeBoardIsCopiedWhereTheBrowserTakesNoPromise(t *testing.T) {
	t.Parallel()
	large := noisyMoon(300)
	v := visit(t, linkTo(large), browser.Options{Script: `Clipboard.prototype.write = () => Promise.reject(new Error("refused"));`})
	v.click("copy-judge")
	v.waitNotice("Copied as test input")
	v.waitClipboard(written(solver.Judge, large))
}

// svgText returns the text of a well-formed picture.
func svgText(t *testing.T, svg []byte) string {
	t.Helper()
	var text strings.Builder
	if err := xml.Unmarshal(svg, new(struct{})); err != nil {
		t.Fatalf("the SVG is not well formed: %v", err)
	}
	for decoder := xml.NewDecoder(bytes.NewReader(svg)); ; {
		token, err := decoder.Token()
		if err != nil {
			return text.String()
		}
		if data, ok := token.(xml.CharData); ok {
			text.WriteString(string(data) + " ")
		}
	}
}

func TestPicturesShowTheViewAndKeepAChallengesSecret(t *testing.T) {
	t.Parallel()
	v := visit(t, linkTo(track()), desktop)
	pictures := func(asChallenge bool) (text string, image []byte) {
		v.openDialog("share")
		if v.click("share-blog"); asChallenge {
			v.click("as-challenge")
		}
		svgName, svg := v.download("svg")
		pngName, image := v.download("png")
		if svgName != "pathpad-race.svg" || pngName != "pathpad-race.png" {
			t.Errorf("the pictures are called %s and %s", svgName, pngName)
		}
		v.closeDialog()
		return svgText(t, svg), image
	}
	route, routeImage := pictures(false)
	challenge, _ := pictures(true)
	v.click(explainTab, "lens-costs")
	costs, costsImage := pictures(false)
	if !strings.Contains(route, "900") || strings.Contains(route, "700") || !strings.Contains(costs, "700") || strings.Contains(challenge, "900") {
		t.Errorf("the route says %q\nthe costs say %q\nthe challenge says %q", route, costs, challenge)
	}
	if bytes.Equal(routeImage, costsImage) {
		t.Error("the PNG does not follow the view")
	}

	image, err := png.Decode(bytes.NewReader(routeImage))
	if err != nil {
		t.Fatal(err)
	}
	colours, size := map[color.Color]bool{}, image.Bounds().Size()
	for i := range size.X * size.Y {
		colours[image.At(i%size.X, i/size.X)] = true
	}
	if size.X < 400 || len(colours) < 10 {
		t.Errorf("the PNG is %v, in %d colours", size, len(colours))
	}
}

func TestLongLinkWarnsAndOffersTheFile(t *testing.T) {
	t.Parallel()
	long := noisyMoon(50)
	v := visit(t, linkTo(long), desktop)
	v.openDialog("share")
	v.waitSays("dialog .warn", "2,000")
	v.waitGone(".qr")
	name, file := v.download("board-file")
	v.closeDialog()

	v.load(track())
	v.openDialog("share")
	v.waitShown(".qr")
	v.waitGone("dialog .warn")
	v.drop(tempFile(t, name, file))
	v.waitBoard(long)
}

func TestHostileTitleStaysText(t *testing.T) {
	t.Parallel()
	const title = `"></text></svg><img id=x src=x onerror=hit=1> ](javascript:hit=1) &amp; %s`
	st := link.State{Board: track(), Title: title}
	v := visit(t, linkOf(st), desktop)
	expectInert := func() {
		t.Helper()
		v.Settle()
		v.WaitFor(`[document.getElementById("x"), window.hit].join("")`, "")
	}
	v.waitText(".title", title)
	v.waitHolds("document.title", title)

	v.openDialog("share")
	if got := v.value("title"); got != title {
		t.Errorf("the title field holds %q", got)
	}
	v.click("share-blog")
	if markdown := v.value("markdown"); !strings.Contains(markdown, `\<img`) || !strings.Contains(markdown, `\](javascript`) {
		t.Errorf("the Markdown is %s", markdown)
	}
	v.WaitFor(`[...new DOMParser().parseFromString(`+browser.Quote(v.value("iframe"))+`, "text/html").body.children].map((e) => e.tagName + e.title)`, "IFRAME"+title)
	if name, svg := v.download("svg"); !strings.Contains(svgText(t, svg), "</svg><img") || strings.ContainsAny(name, `<>"/`) {
		t.Errorf("%s holds %s", name, svg)
	}
	expectInert()
	v.closeDialog()

	v.openDialog("library")
	v.ClickText("Save")
	v.waitSays(".shelf strong", title)
	expectInert()

	st.Embed = true
	v.follow(st)
	v.waitHolds(`document.querySelector(".answer").textContent`, title)
	expectInert()
}
