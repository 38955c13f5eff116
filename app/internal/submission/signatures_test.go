//go:build slow

package submission

import (
	"strings"
	"testing"

	"github.com/pathpad/pathpad/app/internal/hunt"
	"github.com/pathpad/pathpad/solver"
)

// These are in the shape of the judges' starter code, which testdata/calls has for the
// other kinds of call. Each returns the second cell of the first row.
func TestTheJudgesStarterCodeIsCalled(t *testing.T) {
	for _, c := range []struct{ problems, file, source string }{
		{"game-map", "a.py", "def solution(maps):\n    answer = maps[0][1]\n    return answer"},
		{"game-map", "a.js", "function solution(maps) {\n    var answer = maps[0][1];\n    return answer;\n}"},
		{"game-map", "a.cpp", "#include<vector>\nusing namespace std;\n\nint solution(vector<vector<int> > maps)\n{\n    return maps[0][1];\n}"},
		{"path-sum diagonal", "a.py", "class Solution:\n    def NAME(self, grid: List[List[int]]) -> int:\n        return grid[0][1]"},
		{"path-sum", "old.py", "class Solution(object):\n    def NAME(self, grid):\n        return grid[0][1]"},
		{"path-sum diagonal", "a.js", "/**\n * @param {number[][]} grid\n * @return {number}\n */\nvar NAME = function(grid) {\n    return grid[0][1];\n};"},
		{"diagonal", "a.java", "class Solution {\n    public int NAME(int[][] grid) {\n        return grid[0][1];\n    }\n}"},
		{"path-sum", "a.cpp", "class Solution {\npublic:\n    int NAME(vector<vector<int>>& grid) {\n        return grid[0][1];\n    }\n};"},
	} {
		for id := range strings.FieldsSeq(c.problems) {
			t.Run(id+"/"+c.file, func(t *testing.T) {
				t.Parallel()
				call := hunt.CallOf(solver.Lookup(id))
				source := strings.ReplaceAll(c.source, "NAME", call.Name)
				run, err := mustBuild(t, c.file, source, call).Run(t.Context(), "[[1,20],[3,4]]\n")
				if err != nil || run.Crash || run.Output != "20" {
					t.Errorf("got %+v, %v", run, err)
				}
			})
		}
	}
}
