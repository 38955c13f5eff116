package e2e

import (
	"fmt"
	"testing"

	"github.com/pathpad/pathpad/app/e2e/browser"
	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/solver"
)

// problem reads a board in its judge's format.
func problem(id, input string) *solver.Board {
	return must(solver.Read(input, solver.Lookup(id)))[0].Boards[0]
}

func under(b *solver.Board, words string) *solver.Board { return must(solver.WithWords(b, words)) }

// pick chooses an option of a list, as a click on it does.
func (v visitor) pick(name, option string) {
	v.t.Helper()
	v.waitShown(id(name))
	v.Run(fmt.Sprintf(`((list) => { list.value = %q; list.dispatchEvent(new Event("change", {bubbles: true})) })(%s)`, option, browser.Query(id(name))))
}

func TestThePickerOpensEveryProblem(t *testing.T) {
	t.Parallel()
	v := visit(t, "", desktop)
	for _, p := range solver.Problems()[1:] {
		v.Press("/")
		v.waitFocus(id("search"))
		v.fill("search", p.Name.Ko)
		v.Press("Enter")
		v.waitShowing(p.Examples[0].Board())
		v.waitText(".puzzle-tabs :is([aria-selected=true], [aria-current=true])", p.Name.En)
	}
	v.openDialog("picker")
	v.fill("search", "no such thing")
	v.click("pick-own")
	v.waitShowing(solver.Lookup("custom").Examples[0].Board())
	v.click("puzzle-race")
	v.WaitAnswer("3800")
	if stored := v.storage(); len(stored) != 1 {
		t.Errorf("looking stored %v", stored)
	}
}

func TestRulesAreEditedInPlace(t *testing.T) {
	t.Parallel()
	for name, o := range map[string]browser.Options{"desktop": desktop, "phone": phone} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			walled := problem("maze", "2 5\n10001\n00001\n")
			v := visit(t, linkOf(link.State{Board: walled}), o)
			v.WaitAnswer("-1")
			v.click("suggestion")
			v.waitBoard(under(walled, "breaks=2"))

			v.fill("rule-breaks", "3")
			v.WaitAnswer("6")
			v.Press("Enter")
			v.waitFocus(id("rule-breaks"))
			v.pick("choice-moves", "king")
			v.waitBoard(under(walled, "breaks=3 moves=king"))

			v.pick("choice-moves", "slide")
			v.waitAlert("a slide stops at a wall")
			v.WaitFor(browser.Query(id("choice-moves"))+".value", "king")
			v.click("dismiss", "add-rule", "add-turn", "remove-pay-start")
			final := under(walled, "breaks=3 moves=king turn=5 pay-start=no")
			v.waitBoard(final)

			for range 5 {
				v.click("undo")
			}
			v.waitBoard(walled)
			v.openDialog("picker")
			v.click("pick-custom")
			v.waitBoard(under(walled, "breaks=2"))
			v.reload()
			v.waitBoard(under(walled, "breaks=2"))
		})
	}
}

func TestTilesAndLayers(t *testing.T) {
	t.Parallel()
	v := visit(t, linkOf(link.State{Board: problem("keys", "1 7\n.0.F..1\n")}), desktop)
	v.WaitAnswer("-1")
	v.click("tile-7")
	v.ClickCell(0, 0)
	fetched := problem("keys", "1 7\nf0.F..1\n")
	v.waitBoard(fetched)
	v.WaitAnswer("7")
	v.waitSays(".legend", "Key", "Door", "Exit")

	v.click(explainTab, "lens-costs")
	v.redraws(func() { v.click("layer-2") })
	v.waitLink(link.State{Board: fetched, View: link.CostsView, Layer: 2})
}

func TestALargeBoardOfCustomRulesGoesToTheWorker(t *testing.T) {
	t.Parallel()
	large := under(must(solver.Generate(solver.Lookup("maze"), 301, 301, solver.Maze, 1)), "breaks=10 turn=2")
	v := visit(t, linkOf(link.State{Board: large}), desktop)
	v.waitShowing(large)
	v.enter("rule-turn", "7")
	v.waitShowing(under(large, "turn=7"))
	v.Wait(`performance.getEntriesByType("resource").some((e) => e.name.includes("worker"))`)
}

func TestUnknownSymbolsGetALegend(t *testing.T) {
	t.Parallel()
	v := visit(t, linkTo(track()), desktop)
	v.Paste("~~@\n@~@\n@~~\n")
	v.waitShown(id("import-accept") + ":disabled")
	v.pick("meaning-0", ".")
	v.pick("meaning-1", "#")
	v.waitSays(".preview", "Race track", "3×3")
	v.expectStill(track())

	v.pick("read-as", "risk")
	v.fill("meaning-0-number", "1")
	v.fill("meaning-1-number", "9")
	v.waitSays(".preview", "Lowest risk")
	v.click("import-accept")
	v.waitBoard(problem("risk", "119\n919\n911\n"))
}

func TestAGridOfSeveralProblemsAsksWhich(t *testing.T) {
	t.Parallel()
	const input = "2 4\n1101\n0111\n"
	v := visit(t, linkOf(link.State{Board: problem("lever", `["SLE"]`)}), desktop)
	v.WaitAnswer("2")
	v.Paste(input)
	v.waitShown(id("choose-maze"))
	v.WaitAnswer("2")
	v.click("choose-maze")
	v.waitBoard(problem("maze", input))
}
