package e2e

import (
	"testing"

	"github.com/pathpad/pathpad/app/e2e/browser"
	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/solver"
)

// tour shows check every panel and dialog, in any language and at any width.
func tour(t *testing.T, o browser.Options, check func(v visitor, place string)) {
	t.Helper()
	o.ReducedMotion = true
	v := visit(t, "", o)
	stop := func(place, sign string) {
		t.Helper()
		v.waitShown(sign)
		v.Settle()
		check(v, place)
	}
	for _, leg := range []func(visitor, func(place, sign string)){tourEditor, tourFamily, tourExplain, tourPlay, tourDebug, tourImport, tourShare, tourOthers} {
		leg(v, stop)
	}
}

func (v visitor) clickCellFromTheTop(row, col int) {
	v.t.Helper()
	v.Run("scrollTo(0, 0)")
	v.ClickCell(row, col)
}

func tourEditor(v visitor, stop func(place, sign string)) {
	for _, p := range solver.Puzzles() {
		v.click("puzzle-" + p.ID)
		stop(p.ID, `[data-puzzle="`+p.ID+`"]`)
	}
	v.follow(link.State{Board: grid("stamina", "190 000", 2), Title: "A title that is too long for one line of a narrow window, by quite some way"})
	v.click("tool-draw")
	v.enter("rows", "0")
	stop("an error, a brush and no route", "[role=alert]")
	v.click("dismiss", "tool-select", "menu")
	stop("the menu", ".menu")
	v.click("menu-help")
	stop("shortcuts", "dialog:modal")
	v.closeDialog()
	v.click("menu")
	v.openDialog("menu-go-to")
	v.enter("go-row", "99")
	v.enter("go-col", "1")
	stop("go to", "dialog [role=alert]")
	v.closeDialog()
}

func tourFamily(v visitor, stop func(place, sign string)) {
	v.openDialog("picker")
	stop("the picker", ".problem")
	v.click("pick-keys")
	v.click("statement")
	stop("a palette and a statement", ".palette")
	v.load(under(problem("maze", "3 3\n111\n101\n111\n"), "moves=E,S start=left turn=2 facing=E straight=1:3 breaks=2 budget=40"))
	v.click("add-rule")
	stop("many rules", id("add-jumps"))
	v.click("add-rule", explainTab, "lens-costs", "layer-next")
	stop("a layer", id("layer-name"))
	v.click("lens-route")
}

func tourExplain(v visitor, stop func(place, sign string)) {
	v.load(trip())
	v.clickCellFromTheTop(1, 1)
	v.click(explainTab)
	for _, view := range [][2]string{
		{"costs", id("copy-table")}, {"inspect", ".entries"}, {"what-if", id("what-if")}, {"ties", id("ties")}, {"steps", ".entries"},
	} {
		v.click("lens-" + view[0])
		stop(view[0], view[1])
	}
}

func tourPlay(v visitor, stop func(place, sign string)) {
	v.load(hill())
	v.click(playTab)
	stop("ways to play", id("make-set"))
	v.click("play")
	v.clickCellFromTheTop(0, 1)
	stop("a refused move", "[data-refused=true]")
	v.click("impossible")
	stop("a lost challenge", "[data-outcome=lost]")
	result := must(link.NewSet("Week 1", []link.Member{{Board: trip()}, {Board: hill()}, {Board: track()}})).Next(true).Next(false).State()
	result.Attempt = must(solver.Solve(track())).Route
	v.follow(result)
	stop("a friend's result of a set", "[data-outcome=won]")
}

func tourDebug(v visitor, stop func(place, sign string)) {
	v.load(track())
	v.click(debugTab)
	v.fill("printed", "800")
	stop("my output", id("mistake-turn-500"))
	v.click("debug-gallery", "mistake-one-cost")
	stop("a mistake", ".story")
	v.click("step-beside", "to-decisive")
	stop("side by side", ".queue [data-differs=true]")
	v.load(trip())
	v.click("debug-code")
	v.fill("code", "console.log(1)")
	v.click("run")
	stop("a wrong answer", "[data-verdict=wrong]")
	v.fill("code", "console.log(3)")
	v.click("run")
	stop("a pass", "[data-verdict=passed]")
	v.fill("code", "#include <cstdio>\nint main() { puts(\"3\"); }")
	stop("code for the command line", "[data-verdict=untested]")
	v.click("debug-output")
	v.fill("printed-table", "1 2")
	stop("a table of another shape", ".tab-body [role=alert]")
}

func tourImport(v visitor, stop func(place, sign string)) {
	v.drop(tempFile(v.t, "hill.txt", []byte(written(solver.Judge, hill()))))
	stop("another puzzle on offer", id("choose-stamina"))
	v.openDialog("import")
	v.fill("import-text", "1,2,3\n5,8,5\n3,5,8\n")
	stop("a doubt", ".reading")
	v.pick("read-as", "race")
	stop("a refused import", "dialog [role=alert]")
	v.fill("import-text", "solution("+trackText+");\nsolution([[0,1,0],[0,0,0],[0,0,0]]);\nexpected = 900")
	stop("an import's preview", ".preview .picture")
	v.click("import-accept")
	stop("imported boards", ".imported")
	v.Paste("S~~@\n@@~@\n~~~E\n")
	stop("a legend", ".symbols")
	v.Press("Escape")
	v.waitGone("dialog")
}

func tourShare(v visitor, stop func(place, sign string)) {
	v.load(grid("race", "000 100 000", 100, 7))
	v.openDialog("share")
	stop("share a link", ".qr")
	v.click("share-blog")
	stop("share a picture", id("png"))
	v.click("share-text")
	stop("share as code", "dialog .warn")
	v.click("share-print")
	stop("print", id("print-blank"))
	v.closeDialog()
}

func tourOthers(v visitor, stop func(place, sign string)) {
	v.openDialog("library")
	v.enter("save-name", "A name that is too long for one line of a narrow window, by quite some way")
	stop("my boards", savedShelf+"li")
	v.Click(savedShelf + "[data-id^=rename-]")
	stop("renaming", id("new-name"))
	v.click("cancel-rename", "save-name") // or the next tap would be half of a double one
	v.Click(savedShelf + "[data-id^=delete-]")
	stop("a deleted board", id("undo-delete"))
	v.closeDialog()
	v.click(playTab, "make-set")
	stop("making a set", id("open-set"))
	v.closeDialog()
	v.Run(fillStorage)
	v.click(boardTab)
	v.enter("rows", "5")
	stop("full storage", ".unsaved")
	v.follow(link.State{Board: trip(), Embed: true, View: link.StepsView, Step: 2})
	stop("an embed", "[data-screen=embed] .slider")
	v.follow(link.State{Board: trip(), Embed: true, Mistake: "repeats", View: link.StepsView, Step: 5})
	stop("side by side in an embed", "[data-screen=embed] .beside")
}
