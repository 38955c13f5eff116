//go:build slow

package submission

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pathpad/pathpad/app/internal/hunt"
	"github.com/pathpad/pathpad/solver"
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
			source, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			p := solver.Lookup(strings.TrimSuffix(name, filepath.Ext(name)))
			s := mustBuild(t, name, string(source), hunt.CallOf(p))
			report, err := hunt.Hunt(t.Context(), p, s.Run, hunt.Options{Seed: 1, Time: ample, Runs: 10})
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
			if err != nil || run != (hunt.Run{Output: "320"}) {
				t.Errorf("got %+v, %v", run, err)
			}
		})
	}
}
