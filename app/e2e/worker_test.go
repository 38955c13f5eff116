package e2e

import (
	"testing"

	"github.com/pathpad/pathpad/app/e2e/browser"
	"github.com/pathpad/pathpad/solver"
)

// steerWorkers lets a test hold back what the page sends to its worker, end the
// worker, and keep new ones from starting. It also records each answer shown.
const steerWorkers = `window.workers = []; window.answers = [];
Worker = class extends Worker {
	constructor(address) { super(window.broken ? "missing.js" : address); workers.push(this) }
	postMessage(...message) { window.held ? held.push(() => super.postMessage(...message)) : super.postMessage(...message) }
	crash() { this.terminate(); this.dispatchEvent(new ErrorEvent("error", {message: "out of memory"})) }
};
window.release = () => { const sends = held; held = null; sends.forEach((send) => send()) };
new MutationObserver(([{target}]) => {
	if (target.dataset.value && target.dataset.value !== answers.at(-1)) answers.push(target.dataset.value);
}).observe(document, {subtree: true, attributeFilter: ["data-value"]});`

// visitLarge opens a track too large to solve in a frame. moveGoal changes its
// answer, and returns the board that results.
func visitLarge(t *testing.T) (v visitor, moveGoal func() *solver.Board) {
	t.Helper()
	v = visit(t, "", browser.Options{Script: steerWorkers})
	v.Answer()
	v.WaitFor("workers.length", "0")
	b := blank("race", 400, 400)
	v.load(b)
	v.waitShowing(b)
	v.WaitFor("workers.length", "1")
	v.Press("Ctrl+End")
	return v, func() *solver.Board {
		v.Press("ArrowLeft", "g")
		b = marked(b, b.Start, at(b.Goal.Row, b.Goal.Col-1))
		return b
	}
}

func TestNewestEditWinsAndNoOldAnswerShows(t *testing.T) {
	t.Parallel()
	v, moveGoal := visitLarge(t)
	first := v.Answer()
	v.Run("held = []; answers = answers.slice(-1)")
	moveGoal()
	if got := v.Attr(browser.Answer, "data-value"); got != "" {
		t.Errorf("the old answer %s shows as current", got)
	}
	moveGoal()
	var newest *solver.Board
	v.redraws(func() { newest = moveGoal() })
	v.waitSays(".answer", "Solving")
	v.waitLink(stateIn(linkTo(newest)))
	v.Run("release()")
	v.waitShowing(newest)
	v.WaitFor("answers", first+","+answerTo(newest))

	// A reply for a tab that is no longer shown waits in that tab.
	v.Run("held = []")
	newest = moveGoal()
	v.click("puzzle-moon")
	moon := solver.Lookup("moon").Examples[0].Board()
	v.waitShowing(moon)
	v.Run(`const replied = new Promise((resolve) => workers[0].addEventListener("message", resolve)); release(); await replied`)
	v.Settle()
	v.waitShowing(moon)
	v.click("puzzle-race")
	v.waitShowing(newest)
}

func TestPageSaysThatTheWorkerFailedAndRecovers(t *testing.T) {
	t.Parallel()
	v, moveGoal := visitLarge(t)
	v.Run("held = []")
	b := moveGoal()
	v.WaitFor("held.length", "1")
	v.Run("held = null; workers[0].crash()")
	v.waitNotice("background solver stopped")
	v.waitShowing(b)
	v.WaitFor("workers.length", "2")

	v.Run("broken = true; workers[1].crash()")
	b = moveGoal()
	v.waitAlert("background solver is not working")
	v.waitShowing(b)

	v.Run("broken = false; workers.length = 0")
	v.waitShowing(moveGoal())
	v.WaitFor("workers.length", "1")
	v.waitGone("[role=alert]")
}
