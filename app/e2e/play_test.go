package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/pathpad/pathpad/app/e2e/browser"
	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/solver"
)

func challenge(b *solver.Board) link.State { return link.State{Board: b, Play: true} }

func (v visitor) waitOutcome(outcome string) {
	v.t.Helper()
	v.WaitFor(`document.querySelector("[data-outcome]")?.dataset.outcome`, outcome)
}

func (v visitor) tap(cells ...solver.Cell) {
	v.t.Helper()
	for _, point := range v.points(cells...) {
		v.ClickAt(point)
	}
}

func (v visitor) expectNoAnswer(answer string) {
	v.t.Helper()
	v.Settle()
	if page := v.Text("document.body.textContent"); strings.Contains(page, answer) || v.Attr(browser.Answer, "data-value") != "" {
		v.t.Errorf("the page gives the answer away: %s", page)
	}
}

func TestPlayRaceByDragging(t *testing.T) {
	t.Parallel()
	v := visit(t, linkOf(challenge(track())), desktop)
	v.waitOutcome("open")
	v.waitGone(".panel, .toolbar, .puzzle-tabs, .intro")
	v.expectNoAnswer(trackAnswer)
	v.tap(at(1, 0))
	v.waitSays(".sentence", "a wall is in the way")
	v.stroke(at(0, 0), at(0, 1), at(1, 1))
	v.waitText(id("running"), "700")
	v.stroke(at(1, 1), at(2, 1), at(2, 2))
	v.waitOutcome("lost")
	v.waitSays(".sentence", "there is a better route")
	v.expectNoAnswer(trackAnswer)
	v.reload()
	v.waitOutcome("lost")
	v.expectNoAnswer(trackAnswer)
	v.click("show-answer")
	v.waitSays(".sentence", "1400", "500 more")
	v.WaitAnswer(trackAnswer)

	v.click("retry")
	v.WaitAnswer("")
	v.stroke(at(0, 0), at(0, 1), at(1, 1), at(0, 1), at(0, 2), at(2, 2))
	v.waitOutcome("practised")
	v.waitBoard(track())
}

func TestPlayMoonByTapping(t *testing.T) {
	t.Parallel()
	v := visit(t, linkOf(challenge(trip())), phone)
	v.tap(at(0, 0), at(1, 1), at(2, 2))
	v.waitSays(".sentence", "the same way twice in a row")
	v.waitText(id("running"), "2")
	v.tap(at(2, 1))
	v.waitOutcome("lost")

	for _, tied := range [][]solver.Cell{{at(0, 0), at(1, 1), at(2, 0)}, {at(0, 2), at(1, 1), at(2, 2)}} {
		v.follow(challenge(trip()))
		v.waitOutcome("open")
		v.tap(tied...)
		v.waitOutcome("won")
		v.WaitAnswer("3")
	}
}

func TestPlayStaminaByKeys(t *testing.T) {
	t.Parallel()
	v := visit(t, linkTo(hill()), desktop)
	v.click(playTab, "play")
	v.WaitAnswer("")
	v.Press("ArrowRight")
	v.waitSays(".sentence", "a rise of 9 with 3 stamina left")
	v.Press("ArrowDown", "ArrowRight")
	v.waitText(id("running"), "1")
	v.Press("Backspace")
	v.waitText(id("running"), "2")
	v.Press("ArrowRight", "ArrowRight")
	v.waitOutcome("won")
	v.WaitAnswer(reached)

	v.click("retry", "impossible")
	v.waitOutcome("lost")
	v.follow(challenge(grid("stamina", "090 000", 2)))
	v.click("impossible")
	v.waitOutcome("won")
	v.WaitAnswer(notReached)
}

// A friend who follows a link presses an arrow key without clicking first.
func TestChallengeLinkTakesArrowKeysAtOnce(t *testing.T) {
	t.Parallel()
	v := visit(t, linkOf(challenge(track())), desktop)
	v.waitOutcome("open")
	v.Press("ArrowRight", "ArrowRight", "ArrowDown", "ArrowDown")
	v.waitOutcome("won")
}

func TestChallengeGoesOutAndTheAttemptComesBack(t *testing.T) {
	t.Parallel()
	sender := visit(t, linkTo(track()), desktop)
	sender.click(playTab, "share-challenge")
	sender.waitClipboard(siteURL + linkOf(challenge(track())))

	friend := visit(t, linkOf(challenge(track())), phone)
	friend.click("hint")
	friend.waitSays(".sentence", "row 0, column 1")
	attempt := challenge(track())
	attempt.Attempt, attempt.Hints = []solver.Cell{at(0, 0), at(0, 1), at(1, 1), at(1, 2), at(2, 2)}, 1
	friend.stroke(attempt.Attempt...)
	friend.click("send-attempt")
	friend.waitClipboard(siteURL + linkOf(attempt))

	sender.follow(attempt)
	sender.waitOutcome("lost")
	sender.waitSays(".sentence", "Your friend", "1900", "Hints used: 1")
	sender.WaitAnswer(trackAnswer)
}

func TestNewChallengesAndGivingUp(t *testing.T) {
	t.Parallel()
	v := visit(t, "", desktop)
	own := v.makeDraft()
	for level := range 3 {
		before := v.URL()
		v.click(playTab, fmt.Sprint("level-", level))
		v.waitOutcome("open")
		v.Wait("location.href !== " + browser.Quote(before))
		v.WaitAnswer("")
		st := stateIn(v.URL())
		v.redraws(func() { v.click("give-up") })
		v.waitOutcome("gave-up")
		v.waitShowing(st.Board)
		v.click("retry")
		v.waitOutcome("open")
		v.stroke(must(solver.Solve(st.Board)).Route...)
		v.waitOutcome("practised")
		v.until("the attempt in the address", func() string { return fmt.Sprint(stateIn(v.URL()).Attempt) }, fmt.Sprint(must(solver.Solve(st.Board)).Route))
		v.click("leave-play")
		v.waitLink(link.State{Board: st.Board})
	}
	v.click("return")
	v.waitBoard(own)
}

func TestASetGoesOutAsAFileAndItsScoreComesBack(t *testing.T) {
	t.Parallel()
	teacher := visit(t, "", desktop)
	for name, b := range map[string]*solver.Board{"Track": track(), "Trip": trip()} {
		teacher.load(b)
		teacher.openDialog("library")
		teacher.enter("save-name", name)
		teacher.waitSays(savedShelf+"li", name)
		teacher.closeDialog()
	}
	teacher.click(playTab, "make-set")
	for _, name := range []string{"Trip", "Track"} {
		teacher.waitSays(savedShelf+"li", name)
		teacher.click(teacher.Text(shown(savedShelf+".shelf-item") + ".find((e) => e.querySelector('strong').innerText === " + browser.Quote(name) + ").dataset.id"))
	}
	teacher.click("open-set")
	teacher.fill("title", "Week 1")
	name, content := teacher.download("set-file")

	pupil := visit(t, "", desktop)
	pupil.drop(tempFile(t, name, content))
	pupil.waitText(id("score"), "Week 1 · Board 1 of 2")
	pupil.tap(at(0, 0), at(1, 1), at(2, 0))
	pupil.click("next-board")
	pupil.waitText(".brief h2", "Track")
	pupil.reload()
	pupil.click("give-up")
	pupil.waitText(id("score"), "Week 1 · You solved 1 of 2")
	pupil.click("send-attempt")

	teacher.closeDialog()
	teacher.follow(stateIn(pupil.value("link")))
	teacher.waitText(id("score"), "Week 1 · Your friend solved 1 of 2")
}
