package e2e

import (
	"testing"

	"github.com/pathpad/pathpad/app/e2e/browser"
	"github.com/pathpad/pathpad/app/internal/language"
	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/solver"
)

// oneCost keeps one cost for each cell of a race track, on line 11.
const oneCost = `function solution(board) {
  const n = board.length;
  const cost = board.map((row) => row.map(() => Infinity));
  const queue = [[0, 0, -1, 0]];
  cost[0][0] = 0;
  for (const [r, c, last, paid] of queue) {
    [[0, 1], [1, 0], [0, -1], [-1, 0]].forEach(([dr, dc], way) => {
      const nr = r + dr, nc = c + dc;
      const price = paid + (last < 0 || last === way ? 100 : 600);
      if (board[nr]?.[nc] !== 0 || price > cost[nr][nc]) return;
      cost[nr][nc] = price;
      queue.push([nr, nc, way, price]);
    });
  }
  console.log("side", n);
  return cost[n - 1][n - 1];
}`

func hook(name string) string { return "[data-testid=" + name + "]" }

func TestAPastedSolutionGetsItsLineAndKeepsItsTest(t *testing.T) {
	t.Parallel()
	v := visit(t, linkTo(track()), desktop)
	v.Paste(oneCost)
	v.click("offer-code")
	v.waitText(id("written-in"), "JavaScript")
	v.Click(hook("hunt"))
	v.waitVerdict("wrong")
	v.WaitFor(browser.Query(hook("culprit"))+"?.dataset.line", "11")
	v.waitSays(".cm-line.cm-line-culprit", "cost[nr][nc] = price")
	v.waitSays(".legend", "First wrong cell")
	v.waitSays(id("outcome"), "side")

	v.fill("code", "function solution(board) {\n  return board.none.here;\n}")
	v.waitGone(hook("verdict") + ", " + hook("culprit") + ", .cm-line-culprit")
	v.click("run")
	v.waitVerdict("crash")
	v.waitSays(".cm-line.cm-line-error", "board.none")

	v.reload()
	v.Click(hook("test-code"))
	v.click("copy-test-0")
	v.waitNotice("Copied the input")
	failing := problem("race", v.Clipboard())
	v.load(track())
	v.click("test-0")
	v.waitBoard(failing)
	v.click("remove-test-0")
	v.waitGone(".tests")
}

func TestStarterCodeAndOtherLanguages(t *testing.T) {
	t.Parallel()
	v := visit(t, linkTo(track()), phone)
	v.Click(hook("test-code"))
	v.waitShown(hook("code"))
	v.click("starter-python")
	v.waitCode(language.Starter(solver.Lookup("race"), language.Python))
	v.waitText(id("written-in"), "Python")
	v.fill("code", "class Solution {\n  public int solution(int[][] board) { return 0; }\n}")
	v.Click(hook("hunt"))
	v.waitVerdict("untested")
	v.click("copy-command")
	v.waitClipboard("pathpad stress race " + language.Java.FileName())
}

func TestAPastedTableGetsItsFirstWrongCell(t *testing.T) {
	t.Parallel()
	v := visit(t, linkOf(link.State{Board: problem("maze", "3 3\n111\n101\n111\n")}), desktop)
	v.click(debugTab)
	v.redraws(func() { v.fill("printed-table", "1 2 3\n2 0 6\n3 4 5") })
	v.WaitFor(`(({row, col}) => row + ":" + col)(`+browser.Query(hook("culprit"))+"?.dataset ?? {})", "1:2")
	v.ClickCell(0, 1)
	v.waitGone(hook("culprit"))
}

func TestATextAreaStandsInForTheEditor(t *testing.T) {
	t.Parallel()
	v := visit(t, linkTo(track()), desktop)
	v.Run(`pathpad.editor = () => Promise.reject(new Error("left out"))`)
	v.Click(hook("test-code"))
	v.waitShown("textarea" + hook("code"))
	v.fill("code", rightSubmission(t, "race"))
	v.click("run")
	v.waitVerdict("passed")
}
