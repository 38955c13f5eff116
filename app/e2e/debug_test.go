package e2e

import (
	"strings"
	"testing"

	"github.com/pathpad/pathpad/app/e2e/browser"
	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/solver"
)

func (v visitor) waitVerdict(verdict string) {
	v.t.Helper()
	v.WaitFor(`document.querySelector("[data-verdict]")?.dataset.verdict ?? `+textOf(id("outcome")), verdict)
}

// waitCode is for code short enough that the editor draws all of it.
func (v visitor) waitCode(code string) {
	v.t.Helper()
	v.waitShown(id("code"))
	v.WaitFor(`[...document.querySelectorAll("code-box .cm-line")].map((line) => line.querySelector(".cm-placeholder") ? "" : line.textContent).join("\n")`, code)
}

func TestGalleryOpensEveryMistake(t *testing.T) {
	t.Parallel()
	v := visit(t, "", desktop)
	own := v.makeDraft()
	v.click(debugTab, "debug-gallery")
	for _, p := range solver.Puzzles() {
		v.click("puzzle-" + p.ID)
		for _, m := range solver.Mistakes(p) {
			v.click("mistake-" + m.ID)
			v.waitShowing(m.Example())
			v.waitSays(".story", m.Why.En[1:], m.Cure.En[1:], "the answer is "+answerTo(m.Example()))
		}
	}
	m := solver.Mistakes(own.Puzzle)[0]
	v.click("puzzle-"+own.Puzzle.ID, "mistake-"+m.ID)
	v.waitLink(link.State{Board: m.Example(), Mistake: m.ID})
	v.reload()
	v.waitSays(".story", m.Why.En[1:])
	v.click("return")
	v.waitBoard(own)
}

func TestMyOutputNamesTheMistake(t *testing.T) {
	t.Parallel()
	v := visit(t, linkTo(track()), desktop)
	v.click(debugTab)
	v.fill("printed", trackAnswer)
	v.waitSays(".tab-body", "That is the right answer")
	v.fill("printed", trackAnswer+".0")
	v.waitSays(".tab-body", "Only the format is wrong")
	v.fill("printed", "123")
	v.waitSays(".tab-body", "None of the known mistakes")
	v.fill("printed", "800")
	v.redraws(func() { v.click("mistake-turn-500") })
	v.waitLink(link.State{Board: track(), Mistake: "turn-500", Printed: "800"})
	v.ClickCell(0, 2)
	v.click("same-output")
	v.waitSays(".tab-body", "None of the known mistakes")

	v.load(solver.Lookup("race").Examples[0].Board())
	v.fill("printed", "4800")
	v.Click(".mistakes button")
	v.waitSays(".story", "Here it prints 4800")

	// The worker diagnoses a board of this size.
	v.load(blank("race", 40, 40))
	v.fill("printed", "8200")
	v.waitShown(id("mistake-turn-500"))
}

func TestRunOnThisBoard(t *testing.T) {
	t.Parallel()
	v := visit(t, "", desktop)
	v.click(debugTab, "debug-code", "run")
	v.waitAlert("Paste your code first")
	for _, b := range []*solver.Board{track(), trip(), hill()} {
		v.load(b)
		v.fill("code", rightSubmission(t, b.Puzzle.ID))
		v.click("run")
		v.waitVerdict("passed")
	}
	v.setCell(1, 1, 1)
	v.waitVerdict("")
	v.click("undo", "run")
	v.waitVerdict("passed")
	v.fill("code", "// changed")
	v.waitVerdict("")
	v.fill("code", `console.log("<b>no</b>")`)
	v.click("run")
	v.waitVerdict("wrong")
	v.waitSays(id("outcome"), reached, "<b>no</b>")
	v.fill("code", `throw new Error("boom")`)
	v.click("run")
	v.waitVerdict("crash")
	v.waitSays(id("outcome"), "boom", "2 3 1 3 1 1 2 3")
}

func TestHuntOpensASmallFailingBoard(t *testing.T) {
	t.Parallel()
	v := visit(t, "", desktop)
	own := v.makeDraft()
	v.click(debugTab, "debug-code")
	v.fill("code", strings.Replace(rightSubmission(t, "race"), "600", "500", 1))
	v.click("hunt")
	v.waitVerdict("wrong")
	v.waitShown(id("outcome") + " " + id("mistake-turn-500"))
	v.click("copy-failure")
	v.waitNotice("Copied a link")
	found := stateIn(v.Clipboard())
	if found.Board == nil || found.Board.Rows > 8 {
		t.Fatalf("the link holds %s", sketchOfLink(v.Clipboard()))
	}
	v.waitClipboard(siteURL + linkOf(link.State{Board: found.Board, Mistake: found.Mistake, Printed: found.Printed}))
	v.waitBoard(found.Board)
	v.waitSays(id("outcome"), "Expected "+answerTo(found.Board))
	v.click("return")
	v.waitBoard(own)
}

func TestAFailureThatNeedsTwoCasesKeepsBoth(t *testing.T) {
	t.Parallel()
	v := visit(t, linkTo(hill()), desktop)
	v.click(debugTab, "debug-code")
	// Right, except that each case after the first repeats the answer before it.
	v.fill("code", `const print = console.log; let first;
		console.log = (lines) => String(lines).split("\n").forEach((line) => print(first ??= line));`+rightSubmission(t, "stamina"))
	v.click("hunt")
	v.waitVerdict("wrong")
	v.waitSays(".notes", "case 2")
	v.Wait("location.href !== " + browser.Quote(siteURL+linkTo(hill())))
	v.reload()
	v.click(debugTab, "debug-code", "run")
	v.waitVerdict("wrong")
	v.waitSays(id("outcome"), "case 2 of 2")
}

func TestStopAndAnEndlessLoopLeaveTheEditorAlive(t *testing.T) {
	t.Parallel()
	v := visit(t, linkTo(track()), desktop)
	v.click(debugTab, "debug-code")
	v.fill("code", rightSubmission(t, "race"))
	// The page is told of each run, so it can press Stop before the hunt's time is up.
	v.Run(`new MutationObserver((_, observer) => {
		if (/so far: [1-9]/.test(document.body.textContent)) {
			observer.disconnect();
			window.hadProgress = Boolean(document.querySelector(".outcome progress"));
			` + browser.Query(id("stop")) + `.click();
		}
	}).observe(document.body, {subtree: true, childList: true, characterData: true})`)
	v.click("hunt")
	v.waitVerdict("passed")
	v.WaitFor("window.hadProgress", "true")
	v.waitSays(id("outcome"), "topped", "proof")

	v.fill("code", "function solution() { for (;;); }")
	v.click("run")
	v.click("puzzle-moon")
	v.setCell(0, 0, 77)
	v.waitBoard(with(solver.Lookup("moon").Examples[0].Board(), 77, at(0, 0)))
	v.waitText(id("outcome"), "")
	v.click("puzzle-race")
	v.waitVerdict("timeout")
	v.waitSays(id("outcome"), "[1,0,0]")
	v.fill("code", rightSubmission(t, "race"))
	v.click("run")
	v.waitVerdict("passed")
}

func TestCodeIsKeptButNeverSharedOrRunUnasked(t *testing.T) {
	t.Parallel()
	const code = "function solution() { return 'my secret' }"
	v := visit(t, linkTo(track()), browser.Options{Script: steerWorkers})
	v.click(debugTab, "debug-code")
	v.waitShown(id("code"))
	v.holdTimers()
	v.fill("code", code)
	v.Settle()
	v.reload()
	v.click(debugTab, "debug-code")
	v.waitCode(code)
	v.click("puzzle-moon")
	v.waitCode("")
	v.load(blank("race", 3, 3))
	v.waitCode(code)
	v.ClickCell(1, 0)
	v.waitLink(link.State{Board: track()})
	v.openDialog("share")
	if got := v.value("link"); got != siteURL+linkTo(track()) {
		t.Errorf("the link holds more than the board: %s", got)
	}
	v.closeDialog()

	const started = `workers.length + document.querySelectorAll("iframe").length > 0`
	v.WaitFor(started, "false")
	v.waitText(id("outcome"), "")
	v.click("run")
	v.waitVerdict("wrong")
	v.WaitFor(started, "true")
}

func TestHuntKeepsToTheSmallLimits(t *testing.T) {
	t.Parallel()
	v := visit(t, linkTo(trip()), desktop)
	v.click(debugTab, "debug-code")
	v.fill("code", rightSubmission(t, "moon")+`if (rows.length > 6) throw new Error("too large");`)
	v.click("hunt")
	v.waitVerdict("crash")
	v.WaitFor(browser.Query(browser.Board)+".dataset.rows", "7")
	v.click("small", "hunt")
	v.waitVerdict("passed")
}
