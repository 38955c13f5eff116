//go:build slow

package submission

import (
	"path/filepath"
	"testing"

	"github.com/pathpad/pathpad/app/internal/hunt"
)

// Each file of testdata/calls is a right solution to the puzzle that it is named after.
func TestEveryWayOfCallingASolution(t *testing.T) {
	files, _ := filepath.Glob("testdata/calls/*")
	if len(files) != 11 {
		t.Fatalf("want two calls in four languages and three programs, got %v", files)
	}
	for _, file := range files {
		name := filepath.Base(file)
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p, s := faulty{file: filepath.Join("calls", name)}.build(t)
			report, err := hunt.Hunt(t.Context(), p, s.Run, hunt.Options{Seed: 1, Time: ample, Runs: 6})
			if err != nil || report.Verdict != hunt.Passed {
				t.Errorf("got %+v, %v", report, err)
			}
		})
	}
}

func TestAMethodMayBeAFunctionAndMayHideWhatIsImplied(t *testing.T) {
	for name, source := range map[string]string{
		"function.py": "def shortestPath(grid, k): return pow(grid[0][1], 1, 99) + k",
		"method.js":   "class Queue {}\nclass Solution { shortestPath(grid, k) { return grid[0][1] + k } }",
		"package.java": "/* a; */ package a.b;\nclass Pair { int k; }\n" +
			"class Solution { int shortestPath(int[][] grid, int k) { return List.of(grid[0][1]).get(new Pair().k) + k; } }",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			run, err := mustBuild(t, name, source, method).Run(t.Context(), "[[1,20],[3,4]]\n300\n")
			if err != nil || run.Crash || run.Output != "320" {
				t.Errorf("got %+v, %v", run, err)
			}
		})
	}
}

func TestRealMistakesAreNamedUnderEachCall(t *testing.T) {
	for _, f := range []faulty{
		{mistake: "missing-break", file: "calls/obstacles.js", edits: edited("[0, 0, k, 0]", "[0, 0, k - 1, 0]")},
		{mistake: "start-paid", file: "calls/ricochet.py", edits: edited("{queue[0]: 0}", "{queue[0]: 1}")},
		{mistake: "no-label", file: "calls/cave.py", edits: edited("Problem {case}: ", "")},
		{mistake: "right-down", file: "calls/cave.py", edits: edited("(r - 1, c), (r, c + 1), (r, c - 1)", "(r, c + 1)")},
	} {
		t.Run(f.mistake, f.mustBeCaught)
	}
}
