package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/pathpad/pathpad/app/e2e/browser"
	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/solver"
)

func TestCostTableCopiesAndFollowsEdits(t *testing.T) {
	t.Parallel()
	v := visit(t, linkTo(hill()), desktop)
	v.click(explainTab)
	v.redraws(func() { v.click("lens-costs") })
	v.waitLink(link.State{Board: hill(), View: link.CostsView})
	v.waitCopiesTable("3 - -\n2 1 0")
	v.setCell(0, 1, 2)
	v.waitCopiesTable("3 2 1\n2 1 0")
}

// waitCopiesTable clicks until it has the rows, since the button copies nothing while the search runs.
func (v visitor) waitCopiesTable(rows string) {
	v.t.Helper()
	v.until("the copied table", func() string {
		v.click("copy-table")
		if copied := v.Clipboard(); !strings.Contains(copied, rows) {
			return copied
		}
		return rows
	}, rows)
}

func TestInspectShowsSumsAndRefusals(t *testing.T) {
	t.Parallel()
	v := visit(t, linkTo(track()), desktop)
	v.click(explainTab, "lens-inspect")
	v.redraws(func() { v.Hover(v.Cell(1, 1)) })
	v.waitSays(".tab-body", "100 + 600 = 700", "a wall is in the way")

	v.load(hill())
	v.click("lens-inspect")
	v.ClickCell(0, 1)
	v.waitSays(".tab-body", "a rise of 9 with 3 stamina left")
	v.waitLink(link.State{Board: hill(), Inspect: true, Focus: new(at(0, 1))})
	v.Press("2", "Enter", "ArrowUp")
	v.waitSays(".tab-body", "3 − 1 = 2")
}

func TestWhatIfTellsBeforeTheChange(t *testing.T) {
	t.Parallel()
	v := visit(t, linkTo(track()), desktop)
	v.click(explainTab, "lens-what-if")
	v.Hover(v.Cell(2, 0))
	v.waitText(id("what-if"), "still 900")
	v.Hover(v.Cell(0, 2))
	v.waitText(id("what-if"), "900 → 1400")
	v.expectStill(track())
	v.ClickCell(0, 2)
	v.expectStill(track())
	v.click("accept-guess")
	v.WaitAnswer(detourAnswer)
	v.waitText(id("what-if"), "1400 → 900")

	v.load(trip())
	v.click("lens-what-if")
	v.fill("supposed", "5")
	v.Hover(v.Cell(1, 1))
	v.waitText(id("what-if"), "3 → 7")
}

func TestTiesAreCountedAndGoneThrough(t *testing.T) {
	t.Parallel()
	free := grid("race", "000 000 000", 100, 0)
	v := visit(t, linkTo(free), desktop)
	v.click(explainTab, "lens-ties")
	v.waitText(id("ties"), "6")
	v.redraws(func() { v.click("tie-next") })
	v.Press("]")
	v.waitText(".tie-count", "Best route 3 of 6")
	v.waitLink(link.State{Board: free, View: link.TiesView, Tie: 2})
	v.ClickCell(1, 1)
	v.waitText(id("ties"), "2")
	v.click(boardTab, "clear")
	v.enter("rows", "40")
	v.enter("cols", "40")
	v.click(explainTab)
	v.waitSays(id("ties"), "more than")
}

func TestStepperGoesToTheAnswer(t *testing.T) {
	t.Parallel()
	v := visit(t, "", desktop)
	for _, b := range []*solver.Board{track(), trip(), hill()} {
		table := must(solver.Explain(b, nil))
		table.Advance(0)
		waitStep := func(step int) {
			t.Helper()
			v.waitText(".bar .count", fmt.Sprint(step, " / ", table.Steps()))
			v.waitText(".sentence", table.Step(step, 0).Sentence.En)
			v.waitSays(".tab-body", fmt.Sprintf("Queue (%d)", table.Step(step, 0).Queued))
		}
		v.load(b)
		v.click(explainTab, "lens-steps")
		waitStep(0)
		v.redraws(func() { v.click("step-forward", "step-forward", "step-back") })
		waitStep(1)
		v.waitLink(link.State{Board: b, View: link.StepsView, Step: 1})
		v.tabTo(id("scrubber"))
		v.Press("ArrowRight")
		waitStep(2)
		v.tabTo(id("speed"))
		v.Press("End")
		v.click("step-play")
		waitStep(table.Steps())
		v.waitShown(id("step-play") + "[aria-label^=Play]")
		v.waitShowing(b)
	}
	v.waitSays(".sentence", "it is the goal")
	v.setCell(1, 1, 9)
	walled := must(solver.Explain(with(hill(), 9, at(1, 1)), nil))
	walled.Advance(0)
	v.waitText(".sentence", walled.Step(solver.Finished, 0).Sentence.En)
}

func TestStepperPausesAndRespectsReducedMotion(t *testing.T) {
	t.Parallel()
	st := link.State{Board: blank("race", 20, 20), View: link.StepsView, Step: 5}
	v := visit(t, linkOf(st), browser.Options{ReducedMotion: true})
	v.waitSays(".bar .count", "5 / ")
	v.waitShown(id("step-play") + "[aria-label^=Play]")
	if speed := v.value("speed"); speed != "1" {
		t.Errorf("it starts at %s steps a second", speed)
	}
	v.Press("p")
	v.Wait(browser.Query(id("scrubber")) + ".value > 5")
	v.Press("p")
	v.waitShown(id("step-play") + "[aria-label^=Play]")
	st.Step = browser.Eval[int](v.Page, browser.Query(id("scrubber"))+".valueAsNumber")
	v.waitLink(st)
}

func TestLargeBoardIsExplained(t *testing.T) {
	t.Parallel()
	b := blank("race", 400, 400)
	v := visit(t, linkOf(link.State{Board: b, View: link.TiesView}), desktop)
	v.waitText(id("ties"), "2")
	v.Press("Ctrl+Home", "ArrowRight", "Space")
	v.waitText(id("ties"), "1")
	v.waitShowing(with(b, 1, at(0, 1)))
}

func TestEveryViewOpensFromALinkAndInAnEmbed(t *testing.T) {
	t.Parallel()
	v, embed := visit(t, "", desktop), visit(t, "", frame)
	for _, b := range []*solver.Board{track(), trip(), hill()} {
		pictures := map[string]string{}
		// The route is first: until its search has ended, another view may look like it.
		for _, c := range []struct {
			view  string
			state link.State
		}{
			{"route", link.State{}},
			{"costs", link.State{View: link.CostsView}},
			{"ties", link.State{View: link.TiesView}},
			{"steps", link.State{View: link.StepsView, Step: 2}},
			{"inspect", link.State{Inspect: true, Focus: new(at(1, 1))}},
			{"what-if", link.State{WhatIf: true, Brush: 1, Focus: new(at(1, 1))}},
		} {
			view, st := c.view, c.state
			st.Board = b
			v.follow(st)
			if view != "route" {
				v.waitShown(id("lens-"+view) + "[aria-pressed=true]")
			}
			v.waitShown(".legend li")
			v.waitShowing(b)

			st.Embed = true
			embed.follow(st)
			embed.waitShowing(b)
			if view != "route" {
				embed.waitShown(".legend li")
			}
			if view == "steps" {
				embed.waitSays(".bar .count", "2 / ")
			}
			embed.expectFits()
			var picture string
			embed.until(b.Puzzle.ID+": a view that draws the same as "+view, func() string {
				picture = embed.Text(canvasPicture)
				return pictures[picture]
			}, "")
			pictures[picture] = view
		}
	}
}
