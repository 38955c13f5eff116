//go:build !js

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/pathpad/pathpad/app/e2e/browser"
	"github.com/pathpad/pathpad/app/internal/hunt"
)

func TestSandboxCallsCodeAsEachJudgeDoes(t *testing.T) {
	t.Parallel()
	inputs := map[string]string{
		"obstacles":     "[[0,1,0],[1,1,0]]\n1\n",
		"ricochet":      `["R.G","...","..."]`,
		"cave":          "2\n1 2\n3 4\n0\n",
		"custom_step-5": "# pathpad custom: step=5\n.a\n",
	}
	p := openProbe(t, browser.Options{}, nil)
	try := func(puzzle, code string) probeResult {
		return p.call(fmt.Sprintf("probe.try(%q, %s, %s)", puzzle, browser.Quote(code), browser.Quote(inputs[puzzle])))
	}
	const stdin = "const input = require('fs').readFileSync(0, 'utf8');"
	for _, c := range []struct{ puzzle, code string }{
		{"obstacles", "var shortestPath = function (grid, k) { return new Queue([grid.length]).dequeue() + k }"},
		{"obstacles", "class Queue {}\nclass Solution { shortestPath(grid, k) { return this.rows(grid) + k } rows(g) { return g.length } }"},
		{"obstacles", "export function shortestPath(grid, k) { return grid.length + k }"},
		{"ricochet", "function solution(board) { return typeof Queue === 'undefined' && board[0].indexOf('G') - 1 }"},
		{"cave", stdin + "console.log('Problem 1: ' + (input.endsWith('\\n0\\n') && 7))"},
		{"custom_step-5", stdin + "console.log(/step=(\\d+)/.exec(input)[1])"},
	} {
		if r := try(c.puzzle, c.code); r.Verdict != hunt.Passed {
			t.Errorf("%s\ngot %+v", c.code, r)
		}
	}
	if r := try("obstacles", "function solution() {}"); !strings.Contains(r.Error.En, "call shortestPath(grid, k)") {
		t.Errorf("got %+v", r)
	}
}
