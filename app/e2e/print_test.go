package e2e

import (
	"testing"

	"github.com/chromedp/cdproto/emulation"

	"github.com/pathpad/pathpad/app/e2e/browser"
)

// printWith has the page lay itself out for paper, and reads all that shows there.
func (v visitor) printWith(button string) (paper string) {
	v.t.Helper()
	v.Run(`window.printed = new Promise((resolve) => window.print = () => resolve(dispatchEvent(new Event("beforeprint"))))`)
	v.click(button)
	v.Run("await printed")
	browser.Call(v.Page, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print"})
	v.waitGone("button, input, canvas")
	v.waitShown(".worksheet svg")
	paper = v.Text(textOf(".worksheet footer"))
	browser.Call(v.Page, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "screen"})
	v.waitGone(".worksheet")
	return paper
}

func TestPaperGetsAWorksheetAndNoControls(t *testing.T) {
	t.Parallel()
	v := visit(t, linkTo(track()), desktop)
	v.openDialog("share")
	v.click("share-print")
	for button, want := range map[string]string{"print-blank": "Least cost", "print-solved": "Least cost 900 4 steps × 100 + 1 corner × 500"} {
		if got := v.printWith(button); got != want {
			t.Errorf("%s: the sheet ends with %q", button, got)
		}
	}
}

func TestTheShareSheetGetsTheLink(t *testing.T) {
	t.Parallel()
	o := phone
	o.Script = `navigator.share = async (data) => { window.shared = data.url };`
	v := visit(t, linkTo(track()), o)
	v.openDialog("share")
	v.click("send-link")
	v.WaitFor("window.shared", siteURL+linkTo(track()))
}
