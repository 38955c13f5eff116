package e2e

import (
	"testing"

	"github.com/pathpad/pathpad/app/e2e/browser"
)

func TestLanguageComesFromTheBrowserAndSwitches(t *testing.T) {
	t.Parallel()
	v := visit(t, linkTo(track()), browser.Options{Language: "ko-KR"})
	v.waitText(id("share"), "공유")
	v.waitSays(".answer", "코너 1개")
	v.enter("rows", "0")
	v.waitAlert("1~2000")

	v.click("language")
	v.waitText(id("share"), "Share")
	v.waitSays(".answer", "1 corner")
	v.waitAlert("1 to 2000")
	v.WaitFor("document.documentElement.lang", "en")
	v.reload()
	v.waitText(id("share"), "Share")
	v.waitBoard(track())
}

func TestThemeComesFromTheSystemAndSwitches(t *testing.T) {
	t.Parallel()
	const isDark = `getComputedStyle(document.body).color.match(/[\d.]+/g).slice(0, 3).every((channel) => channel > 128)`
	v := visit(t, "", browser.Options{Dark: true})
	v.WaitFor(isDark, "true")
	v.redraws(func() { v.click("theme") })
	v.WaitFor(isDark, "false")
	v.reload()
	v.WaitFor(isDark, "false")
}
