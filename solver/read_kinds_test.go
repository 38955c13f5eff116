package solver_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/pathpad/pathpad/solver"
)

// The boards that most texts below hold, as spell writes them.
const (
	walls   = "0,0,1/1,0,0/0,0,0"
	fuel    = "7,2,9/4,30,1/6,5,12/3,8,2"
	heights = "0,5,0/0,3,0 [4] {0 0}{0 2}"
)

func spell(boards []*solver.Board) string {
	var all []string
	for _, b := range boards {
		var rows []string
		for r := range b.Rows {
			rows = append(rows, strings.Trim(strings.ReplaceAll(fmt.Sprint(b.Cells[r*b.Cols:][:b.Cols]), " ", ","), "[]"))
		}
		text := strings.Join(rows, "/")
		if b.Puzzle.Budget {
			text += fmt.Sprintf(" %v %v%v", b.Params, b.Start, b.Goal)
		}
		all = append(all, text)
	}
	return strings.Join(all, " & ")
}

// outcome spells a puzzle's boards, or "!" and the error.
func outcome(text, id string, named bool) string {
	var p *solver.Puzzle
	if named {
		p = solver.Lookup(id)
	}
	readings, err := solver.Read(text, p)
	if err != nil {
		return "!" + err.Error()
	}
	for _, r := range readings {
		if r.Puzzle.ID == id {
			return spell(r.Boards)
		}
	}
	return "taken for " + readings[0].Puzzle.ID + " " + spell(readings[0].Boards)
}

// reads checks texts with the puzzle named, and with it left to be worked out.
func reads(t *testing.T, id, want string, texts ...string) {
	t.Helper()
	for _, text := range texts {
		for _, named := range []bool{true, false} {
			if got := outcome(text, id, named); got != want {
				t.Errorf("%q (named: %v)\n got %s\nwant %s", text, named, got, want)
				break
			}
		}
	}
}

// refuses takes pairs of a text and a part of its error. Left to work the
// puzzle out, Read must refuse them too.
func refuses(t *testing.T, id string, pairs ...string) {
	t.Helper()
	for i := 0; i < len(pairs); i += 2 {
		text, want := pairs[i], pairs[i+1]
		if got := outcome(text, id, true); got[0] != '!' || !strings.Contains(got, want) {
			t.Errorf("%q\n got %s\nwant an error with %q", text, got, want)
		} else if got := outcome(text, id, false); got[0] != '!' {
			t.Errorf("%q with no puzzle named: %s", text, got)
		}
	}
}

func TestReadNestedLists(t *testing.T) {
	reads(t, "race", walls,
		"[[0,0,1],[1,0,0],[0,0,0]]",
		"int a[3][3] = {{0,0,1},{1,0,0},{0,0,0}};",
		"int a[3][3]{ {0,0,1}, {1,0,0}, {0,0,0} };",
		"vector<vector<int>> b =\n{\n  {0,0,1}, // row 0\n  {1,0,0}, /* [1,1] */\n  {0,0,0}\n};",
		"cout << solution({{0,0,1},{1,0,0},{0,0,0}}) << endl;",
		"vector<vector<int>> b{vector<int>{0,0,1}, vector<int>{1,0,0}, vector<int>{0,0,0}};",
		"b := [][]int{{0, 0, 1}, {1, 0, 0}, {0, 0, 0}}",
		"b := [3][3]int{[3]int{0, 0, 1}, [3]int{1, 0, 0}, [3]int{0, 0, 0}}",
		"b := [][]int{\n\t[]int{0, 0, 1},\n\t[]int{1, 0, 0},\n\t[]int{0, 0, 0},\n}",
		"let b: Vec<Vec<i32>> = vec![vec![0,0,1], vec![1,0,0], vec![0,0,0]];",
		"let b: [[u8; 3]; 3] = [[0u8,0,1],[1,0,0],[0,0,0]];",
		"var b = new int[,] {{0,0,1},{1,0,0},{0,0,0}};",
		"var b = new int[3, 3] {{0,0,1},{1,0,0},{0,0,0}};",
		"int[][] b = {new int[] {0,0,1}, new int[] {1,0,0}, new int[3] {0,0,0}};",
		"var b = new List<List<int>> { new List<int> {0,0,1}, new List<int> {1,0,0}, new List<int> {0,0,0} };",
		"var b = new List<List<int>>() { new List<int>() {0,0,1}, new List<int>() {1,0,0}, new() {0,0,0} };",
		"var b = List.of(List.of(0,0,1), List.of(1,0,0), List.of(0,0,0));",
		"Arrays.asList(Arrays.asList(0,0,1), Arrays.asList(1,0,0), Arrays.asList(0,0,0))",
		"val b = listOf(listOf<Int>(0,0,1), mutableListOf(1,0,0), listOf(0,0,0))",
		"val b = Array(Array(0,0,1), Array(1,0,0), Array(0,0,0))",
		"let b: [[Int]] = [[0,0,1],[1,0,0],[0,0,0]]",
		"array([[0, 0, 1],\n       [1, 0, 0],\n       [0, 0, 0]], dtype=int32)",
		"[[0 0 1]\n [1 0 0]\n [0 0 0]]",
		"[[0. 0. 1.]\n [1. 0. 0.]\n [0. 0. 0.]]",
		"((0,0,1),(1,0,0),(0,0,0))",
		"solution([(0,0,1),(1,0,0),(0,0,0)])",
		"(0,0,1),\n(1,0,0),\n(0,0,0)",
		"[0, 0, 1]\n[1, 0, 0]\n[0, 0, 0]\n2100",
		"{0,0,1},{1,0,0},{0,0,0}",
		"[\n [\n 0,\n 0,\n 1\n ],\n [\n 1,\n 0,\n 0\n ],\n [\n 0,\n 0,\n 0\n ]\n]",
		`{"board": [[0,0,1],[1,0,0],[0,0,0]], "result": 1400}`,
		`[["0","0","1"],["1","0","0"],["0","0","0"]]`,
		`[['.','.','#'],['#','.','.'],['.','.','.']]`,
		`["001","100","000"]`,
		"b = [\n  '001',\n  '100',\n  '000',\n]",
		`String[] b = {"..#", "#..", "..."};`,
		`["0 0 1", "1 0 0", "0 0 0"]`,
		"# print(solution([[0,0,1],\n#                 [1,0,0],\n#                 [0,0,0]]))",
		"/*\n * {{0,0,1},\n *  {1,0,0},\n *  {0,0,0}}\n */",
		"/* {{0,0,1},\n {1,0,0},\n {0,0,0}} */",
		"> [[0,0,1],\n> [1,0,0],\n> [0,0,0]]",
		">>> solution([[0,0,1],\n... [1,0,0],\n... [0,0,0]])\n1400",
		"b = [[0,0,1],\n#    [1,1,1],\n     [1,0,0],  # 1, 2\n     [0,0,0]]",
		"```python\nb = [[0,0,1],[1,0,0],[0,0,0]]\n```",
		"반례입니다: `[[0,0,1],[1,0,0],[0,0,0]]` 정답은 1400 (1900 아님)",
		"**[[0,0,1],[1,0,0],[0,0,0]]** -> 1400",
		"테스트 1\n입력값 〉\t[[0, 0, 1], [1, 0, 0], [0, 0, 0]]\n기댓값 〉\t1400\n실행 결과 〉\t실행한 결괏값 1900이 기댓값 1400과 다릅니다.",
		"900\n1400\n2100\n[[0,0,1],[1,0,0],[0,0,0]]\n1400 1900",
		"［［０，０，１］，［１，０，０］，［０，０，０］］",
		`"[[0,0,1],\n[1,0,0],\n[0,0,0]]"`,
		"const answers = [\n 900, 3800,\n 2100, 3200\n];\nsolution([[0,0,1],[1,0,0],[0,0,0]])",
		"테스트 1 〉\t통과 (0.05ms, 10.2MB)\n테스트 2 〉\t실패 (0.15ms, 10.3MB)\n입력값 〉\n[[0,0,1],[1,0,0],[0,0,0]]",
		"no_path = [[0,0,1],[1,0,0],[0,0,0]]",
		"d = [[0,0,1],[1,0,0],[0,0,0]]",
	)
	reads(t, "moon", fuel, "fuel = [[7,2,9],[4,30,1],[6,5,12],[3,8,2]]", "n, m = 4, 3\ncost = [[7,2,9],[4,30,1],[6,5,12],[3,8,2]]")
	reads(t, "race", "0", "[[0]]", "solution([[0]])")
	reads(t, "race", "0,1,0", "[[0,1,0]]", "b = [[0,1,0]]")
	reads(t, "race", "0/1/0", "[[0],[1],[0]]")
	reads(t, "race", walls+" & 0,0/1,0",
		"| board | result |\n|---|---|\n| [[0,0,1],[1,0,0],[0,0,0]] | 1400 |\n| [[0,0],[1,0]] | 700 |",
		"tests = [([[0,0,1],[1,0,0],[0,0,0]], 1400), ([[0,0],[1,0]], 700)]",
		"tests = [(1400, [[0,0,1],[1,0,0],[0,0,0]]), (700, [[0,0],[1,0]])]",
		"[[[0,0,1],[1,0,0],[0,0,0]], [[0,0],[1,0]]]",
		"[[[[0,0,1],[1,0,0],[0,0,0]], 1400], [[[0,0],[1,0]], 700]]",
		"{{1, 1400, {{0,0,1},{1,0,0},{0,0,0}}}, {2, 700, {{0,0},{1,0}}}}",
		"[0,0,1]\n[1,0,0]\n[0,0,0]\n\n[0,0]\n[1,0]",
		"f([[0,0,1],[1,0,0],[0,0,0]])\n# check('no path', [[0,0],[1,0]])",
	)
}

func TestReadWholeSolutions(t *testing.T) {
	reads(t, "race", walls+" & 0,1,0", `from collections import deque
import heapq
dx = [0, 1, 0, -1]
dy = [1, 0, -1, 0]
dx, dy = [0, 0, 1, -1], [1, -1, 0, 0]
table = [(0, 1), (1, 0), (0, -1), (-1, 0)]
both = ((0, 1, 0, -1), (1, 0, -1, 0))
turns = {0: [1, 3], 1: [0, 2]}
def solution(board):
    """Costs: 100 500
    """
    n = len(board)
    cost = [[[1e9] * 4 for _ in range(n)] for _ in range(n)]
    dp = [[0, 0, 0, 0] for _ in range(n)]
    seen = {(0, 0, 0): 0, (0, 0, 1): 0}
    q = deque([(0, 0, 0, 0), (0, 0, 1, 0)])
    todo = [[0, 0, -1, 0]]
    queue = [[0,0,0,0],[0,0,1,0]]
    cost[0][0] = [0, 0, 0, 0]
    heapq.heappush(q, (0, 0, 0))
    q.append([0, 0, 0])
    for a, b in [(0, 1), (1, 0)]:
        if board[0][1] == 0 and cost[-1][-1][0] > 0:
            ...
    #
    # 0 1 2 3
    return min(bfs((0, 0, 0, 2)), bfs((0, 0, 0, 3)), f(0, 1), f(1, 0))
print(solution([[0,0,1],[1,0,0],[0,0,0]]), 1400)
print(solution([[0,1,0]]))
`)
	reads(t, "race", walls, `#include <bits/stdc++.h>
int dx[4] = {0, 1, 0, -1}, dy[4] = {1, 0, -1, 0};
int mv[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
int cost[25][25][4] = {{{0}}}, seen[25][25] = {{0,},};
int solution(vector<vector<int>> board) {
    vector<vector<int>> best(25, vector<int>(25, 0));
    q.push({{0, 0}, {0, -1}});
    pq.push({0, {0, 0}});
    todo.push({{0, 0}, 0});
    if (x) { return {0}; }
    return 0;
}
int main() { printf("%d %d\n", solution({{0,0,1},{1,0,0},{0,0,0}}), 1400); }
`, `import java.util.*;
class Solution {
    static int[][] DIRS = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    public int solution(int[][] board) {
        int[][][] cost = new int[25][25][4];
        q.add(new int[]{0, 0, -1, 0});
        return Math.min(cost[0][0][0], cost[0][0][1]);
    }
    void test() { assertEquals(1400, solution(new int[][]{{0,0,1},{1,0,0},{0,0,0}})); }
}`, `fun main() {
    val board = Array(4) { IntArray(4) { 0 } }
    println(solution(arrayOf(intArrayOf(0,0,1), intArrayOf(1,0,0), intArrayOf(0,0,0))))
}`)
	reads(t, "moon", fuel, `import sys
def main():
    n, m = map(int, input().split(' '))
    dp = [[[0, 0, 0]] * m for _ in range(n)]
    moves = [(1, -1), (1, 0), (1, 1)]
    return 0
"""
4 3
7 2 9
4 30 1
6 5 12
3 8 2
"""
# 10
`)
	refuses(t, "race", "def f(b):\n    todo = [[0,0,0,0]]\n    dirs = [[0,1],[1,0]]\n    return 0", "no board")
}

func TestReadRefusesDamagedLists(t *testing.T) {
	const good = "[[0,0],[0,0]]\n"
	refuses(t, "race",
		good+"[[0,0,0],[0,0],[0,0,0]]", "line 2: row 2 has 2 cells where the others have 3",
		good+"[[0,0],[0,0,0],[0,0,0]]", "row 1 has 2 cells",
		good+"[[0,0,0],\n[0,x,0],\n[0,0,0]]", "line 3: “x” is not a number",
		good+"[[x,0,0],[0,0,0],[0,0,0]]", "“x” is not",
		good+"[[a,b,c],[0,0,0],[0,0,0]]", "line 2",
		good+"[[a,b,c],[0,0,0]]", "line 2",
		good+"[[0,0,0],[0,-1,0],[0,0,0]]", "-1 is negative",
		good+"[[0,0,0],[0,0.5,0],[0,0,0]]", "0.5 is not a whole",
		good+"[[0,0,0],[0,2,0],[0,0,0]]", "0 to 1, not 2",
		good+"[[0,0,0],[0,,0],[0,0,0]]", "empty",
		good+"[[0,0,0],[0,0 0],[0,0,0]]", "“0 0” is not",
		good+"[[0,0,0],[],[0,0,0]]", "row 2 has 0",
		good+"[[0,0,0],,[0,0,0]]", "damaged",
		good+"[[0,0,0],[0,0,0],[0,0", "cut short",
		good+"[[0,0,0],[0,0,0],", "cut short",
		good+"[[0,0,0],[0,0,0]", "cut short",
		good+"[[0,0,0],[0", "cut short",
		good+"[[0,0,0", "cut short",
		good+"solution([[0,0,0],[0,0,0])", "damaged",
		good+"0,0],[0,0,0],[0,0,0]]", "beginning",
		good+"[0,0,0],[0,0,0]]", "beginning",
		good+"[[0,0,0],...,[0,0,0]]", "damaged",
		good+"[[0,0,0],row,[0,0,0]]", "damaged",
		good+"[[0,0,0],[0]*3,[0,0,0]]", "damaged",
		good+"[[0]*3,[0,0,0],[0,0,0]]", "beginning",
		good+"[[0,0,0],[0,0,0]]*2", "computed",
		good+"[[0,0,0],[0,0,0]],[0,0,0]]", "damaged",
		good+"[[0,0,0],0,0,0],[0,0,0],[0,0,0]]", "damaged",
		good+"[[0,0,0,[0,0,0],[0,0,0]]", "line 2: the list is damaged at “[0,0,0],",
		good+"[[0,0,0],[0,0,0,[0,0,0]]", "line 2: the list is damaged at “[0,0,0]]”",
		"[0,0,0],\n[0,0,0],\n[0,0", "cut short",
		"[0,0,0],\n[0,0,0],\n0,0,0]", "line 3",
		"0,0,0],\n[0,0,0],\n[0,0,0]", "beginning",
		"[0,0,0],\n[0,0,0],\n[a,b,c]", "line 3",
		"[0,0,0],\n[0,0,0],\n...\n[0,0,0]", "line 3",
		"[0,0,0],\nand\n[0,0,0],\n[0,0,0]", "line 1",
		"[[1,0,0],[0,0,0],[0,0,0]]", "the start is a wall",
		"[[0,-1],[1,0]]", "negative",
		"[0,0,0]\n[0,0,0]\n[0\",0,0]", "line 3",
		`["001","1x0","000","000"]`, "“x” is not a number (row 1, column 1)",
		`["001","100","00"]`, "row 3 has 2",
	)
}

func TestReadRows(t *testing.T) {
	const rows = "7 2 9\n4 30 1\n6 5 12\n3 8 2"
	flat := strings.Fields("4 3 " + rows)
	reads(t, "moon", fuel,
		rows, "4 3\n"+rows, "4 3\n\n"+rows+"\n10", rows+"\n\n10", "1\n4 3\n"+rows,
		strings.Join(flat, " "), strings.Join(flat, "\n"), strings.Join(flat, " ")+"\n10", strings.Join(flat, "\n")+"\n\n10",
		"4 3\n"+strings.Join(flat[2:], " "), "4\n3\n"+rows, "4 3 7 2 9\n4 30 1 6 5\n12 3 8 2", "4 3 "+rows,
		strings.ReplaceAll("4 3\n"+rows, "\n", "\r"), strings.ReplaceAll("4 3\n"+rows, "\n", "\r\r\n"),
		strings.ReplaceAll(rows, "\n", "\n\n"), strings.Replace(rows, "\n", "\n   \n", 1),
		strings.ReplaceAll("4 3\n"+rows, " ", "\t\t"), strings.ReplaceAll(rows, " ", "\u3000"), strings.ReplaceAll(rows, " ", "\u200b\u2009"),
		"４ ３\n"+rows, "\uFEFF4 3\n"+rows+"\n\x1a",
		"```\n4 3\n"+rows+"\n```\n답: 10", "```4 3\n"+rows+"```", "/*\n4 3\n"+rows+"\n*/", "/* 4 3\n"+rows+" */",
		"// 4 3\n// "+strings.ReplaceAll(rows, "\n", "\n// "), "# 4 3\n#\n# "+strings.ReplaceAll(rows, "\n", "\n# "),
		"> "+strings.ReplaceAll(rows, "\n", "\n> "),
		"Input: 4 3\n"+rows+"\nOutput: 10", "입력 4 3\n"+rows+"\n출력 10", "Case 1\n"+rows+"\nanswer 10", "Maze 1\n4 3\n"+rows, "#1\n"+rows, "1.\n"+rows,
		"4 3  // N M\n"+rows+"  # last row", "4 3 (N, M)\n"+rows+" -> 10", "N = 4, M = 3\n"+rows,
		"4 3\n"+rows+"\nOutput\n7 2 9\n6 32 3\n12 8 15",
		"const input = `4 3\n"+rows+"`.split('\\n');", `data = """4 3`+"\n"+rows+`"""`,
		`printf '4 3\n7 2 9\n4 30 1\n6 5 12\n3 8 2\n' | ./a.out`, `4 3\r\n7 2 9\r\n4 30 1\r\n6 5 12\r\n3 8 2`,
		`{"input": "4 3\\n7 2 9\\n4 30 1\\n6 5 12\\n3 8 2\\n", "output": "10\\n"}`,
		`check("10", "4 3\n7 2 9\n4 30 1\n6 5 12\n3 8 2", 10)`, `run("4 3 7 2 9 4 30 1 6 5 12 3 8 2")`,
		"String s = \"4 3\\n\" +\n  \"7 2 9\\n\" +\n  \"4 30 1\\n\"\n  + \"6 5 12\\n\"\n  + \"3 8 2\";",
		`const lines = ["4 3", "7 2 9", "4 30 1", "6 5 12", "3 8 2"];`,
		"| 입력 | 출력 |\n|--|--|\n| 4 3<br>7 2 9<br>4 30 1<br>6 5 12<br>3 8 2 | 10 |",
		"<pre>4 3\n"+rows+"</pre>", `R"(4 3`+"\n"+rows+`)";`, "int dx[] = {\n 0,\n 1,\n -1\n};\ns = `4 3\n"+rows+"`",
		"* * *\n4 3\n"+rows+"\n...", "\t4 3\n\t"+strings.ReplaceAll(rows, "\n", "\n\t"),
		"7.0 2 9\n4 3.0e1 1\n6 5 1.200000e+01\n3 8 2",
	)
	reads(t, "moon", fuel+" & 1,2/3,4",
		"4 3\n"+rows+"\n2 2\n1 2\n3 4", "4 3\n"+rows+"\n\n10\n\n2 2\n1 2\n3 4\n\n4", "4 3\n"+rows+"\nand\n2 2\n1 2\n3 4",
		"4 3\n"+rows+"\nanswer: 10\n\n2 2\n1 2\n3 4",
		strings.Join(flat, " ")+"\n2 2 1 2 3 4",
		"시간 제한\t메모리 제한\t제출\t정답\t맞힌 사람\t정답 비율\n1 초\t256 MB\t5000\t3000\t2500\t60.123%\n문제\n"+
			"입력\n첫줄에 N, M (2≤ N, M ≤ 6)이 주어진다.\n예제 입력 1  복사\n4 3\n"+rows+"\n예제 출력 1  복사\n10\n예제 입력 2 \n2 2\n1 2\n3 4\n예제 출력 2 \n4\n출처",
	)
	reads(t, "moon", fuel+" & 8,9/3,4/5,6", rows+"\n\n8 9\n3 4\n5 6")
	reads(t, "moon", "1,2/3,4 & "+fuel, "2 2\n1 2\n3 4\n4 3\n"+rows)
	reads(t, "moon", "0,1,0,0/1,1,0,0", "2\n4 0\n1 0\n0\n1 1 0\n0")
	reads(t, "moon", "0", "1 1\n0", "1 1 0", "1\n1\n0")
	reads(t, "moon", "1,2", "1 2\n1 2")
	reads(t, "moon", "10/11/100", "3 1\n10\n11\n100", "3 1\n10\n11\n100\n\n-1")
	reads(t, "moon", "7,9/1,5/4,2", "7 9\n1 5\n4 2", "7,9\n1,5\n4,2")
	reads(t, "moon", "7,2,9/4,3,1", "2 3\n729\n431")
	reads(t, "race", walls,
		"0 0 1\n1 0 0\n0 0 0", "3\n0 0 1\n1 0 0\n0 0 0\n1400", "3 3\n0 0 1\n1 0 0\n0 0 0", "0 0 1\n1 0 0\n0 0 0\n1400",
		"3 0 0 1 1 0 0 0 0 0", "001\n100\n000", "3\n001\n100\n000", "001\n100\n000\n\n1400",
		"001\n100\n000\n1400", "\t3\n\t001\n\t100\n\t000", "\t3\n\t0,0,1\n\t1,0,0\n\t0,0,0", "3x3\n001\n100\n000", "..#\n#..\n...", "3\n..#\n#..\n...\n1400", ". . #\n# . .\n. . .", "# ..#\n# #..\n# ...", "// ..#\n// #..\n// ...",
		"⬜⬜⬛\n⬛⬜⬜\n⬜⬜⬜", "## Maze\n\n..#\n#..\n...", `"001\n100\n000"`, "0, 0, 1,\n1, 0, 0,\n0, 0, 0",
		"|  | 0 | 1 | 2 |\n|-|-|-|-|\n| 0 | 0 | 0 | 1 |\n| 1 | 1 | 0 | 0 |\n| 2 | 0 | 0 | 0 |",
	)
	reads(t, "race", walls+" & "+walls, "001\n100\n000\n\n001\n100\n000", "..#\n#..\n...\n\n..#\n#..\n...", "3\n001\n100\n000\n3\n001\n100\n000")
	reads(t, "race", strings.Repeat("0,0,0,0,0,0,0,0,0,0/", 9)+"0,0,0,0,0,0,0,0,0,0", "10\n"+strings.Repeat("0000000000\n", 10))
}

func TestReadTables(t *testing.T) {
	const csv = "7,2,9\n4,30,1\n6,5,12\n3,8,2\n"
	tsv := strings.ReplaceAll(csv, ",", "\t")
	reads(t, "moon", fuel,
		csv, tsv, "sep=,\n"+csv, "4,3,\n"+csv+",,\n,,\n", "a,b,c\n"+csv, "Week 1,Week 2,Week 3\n"+csv, "Week 1\tWeek 2\tWeek 3\n"+tsv,
		"Fuel 2026,,\n,,\n"+csv, "Exported,2026-01-02\n\n"+csv, strings.ReplaceAll(csv, "\n", ",,\r\n"), strings.ReplaceAll(csv, ",", " ; "),
		"\"7\",\"2\",\"9\",\"\"\n\"4\",\"30\",\"1\",\"\"\n\"6\",\"5\",\"12\",\"\"\n\"3\",\"8\",\"2\",\"\"\n\"\",\"\",\"\",\"\"",
		"7,2,9\n4,30,1\n\n6,5,12\n3,8,2", "\t"+strings.ReplaceAll(tsv, "\n", "\n\t"),
		"| 7 | 2 | 9 |\n|---|:-:|---|\n| 4 | 30 | 1 |\n| 6 | 5 | 12 |\n| 3 | 8 | 2 |",
		"| A | B | C |\n|---|---|---|\n| 7 | 2 | 9 |\n| 4 | 30 | 1 |\n| 6 | 5 | 12 |\n| 3 | 8 | 2 |",
		"┌─┬─┬─┐\n│7│2│9│\n├─┼─┼─┤\n│4│30│1│\n├─┼─┼─┤\n│6│5│12│\n├─┼─┼─┤\n│3│8│2│\n└─┴─┴─┘",
		",0,1,2\n0,7,2,9\n1,4,30,1\n2,6,5,12\n3,3,8,2", "row,A,B,C\n1,7,2,9\n2,4,30,1\n3,6,5,12\n4,3,8,2",
	)
	reads(t, "moon", "7,2,9", "7,2,9", "7\t2\t9")
}

func TestReadRefusesDamagedRows(t *testing.T) {
	const rest = "4 30 1\n6 5 12\n3 8 2\n"
	const good = "2 2\n1 2\n3 4\nnext\n"
	refuses(t, "moon",
		"", "empty", "hello", "no board", "4 3", "4 rows are announced and 0 follow",
		"3 2\n1 5\n4 2", "ambiguous", "3 3\n1 2\n3 4\n5 6", "ambiguous", "1 2\n3 4\n5 6", "ambiguous", "2,2\n1,5\n4,2", "ambiguous",
		"2 5 3\n"+rest, "ambiguous", "3 4\n7 2 9\n"+rest, "line 2: this line has 3 numbers where 4",
		"4 3\n"+rest+"\n10", "4 rows are announced and 3 follow", "2 3\n"+rest, "more rows", "2 3\n4 30 1\n6 5 12\n\n3 8 2\n1 1 1", "more rows",
		"4 3\n7 2\n"+rest+"\n10", "line 2", "4 3\n7 2\n"+rest+"10", "line 2", "4 3\n7 2 9 1\n"+rest, "line 2",
		"4 3 7 2 9 4 30 1", "12 numbers should follow, but 6", "2 2 1 2 3 4 5", "4 numbers should follow, but 5", "4\n3\n7\n2\n9\n4", "but 4",
		"4\n"+rest, "line 2", "7 2\n"+rest, "line 2", "7 2 9\n"+rest+"\n1 2\n3 4", "ambiguous", "3 3 9\n4 3\n6 5 1\n3 8 2", "row 2 has 2", rest+"3", "row 4 has 1", rest+"3 8", "row 4 has 2", rest+"\n3 8", "line 5",
		"x 2 9\n"+rest, "line 1: “x”", "NaN 2 9\n"+rest, "line 1", "about 7 2 9\n"+rest, "line 1", rest+"3 8 ?", "line 4", rest+"? ? ?", "line 4",
		rest+"3 x y", "line 4", rest+"3 8 2 and then it goes wrong", "line 4", rest+"3 8 2 answer: 10", "line 4", rest+"3 8 2km", "2km",
		rest+"...\n"+rest, "line 4", rest+"…\n"+rest, "line 4", rest+"# 1 2 3\n"+rest, "commented", rest+"1 # 3", "line 4",
		"7 2 9\n4 3 1\n\n6 5 12\n3 8 2", "blank line", "4 x\n"+rest, "“x”", "-4 3\n"+rest, "negative",
		"7 −2 9\n"+rest, "-2 is negative", "7 2 10000\n"+rest, "0 to 9999", "7 2 99999999999999999999\n"+rest, "too large",
		"7 2 1,200\n"+rest, "line 1", "7 2 1.200\n"+rest, "thousands", "7 2 1e-1\n"+rest, "not a whole", "7\u200b2 9 1\n"+rest, "line 1",
		"7 2 1.00000000000000000001\n"+rest, "not a whole", "7 2 1e-400\n"+rest, "not a whole", "7 2 1,200\n\n"+rest, "line 1",
		"1. 7 2 9\n2. 4 3 1", "line 1",
		",2,9\n4,30,1\n6,5,12", "line 1: a cell is empty", "7,,9\n4,30,1", "line 1: a cell is empty", "7,2,9\n4,30,\n6,5,12", "row 2 has 2",
		"7\t\t9\n4\t\t1", "empty", "\t2\t9\n4\t30\t", "line 2", "7,2,9\n,,\n4,30,1", "empty cells", "7;2,5;9\n4;3;1", "2,5 is not a whole",
		"\t2\t3\n4\t30\t1\n6\t5\t12", "line 1: a cell is empty", "a,b,c\n7,9,\n4,30,\n6,5,", "line 2: a cell is empty", "#DIV/0!,2,9\n4,30,1", "“#DIV/0!”",
		"1 000\t2 000\n3 000\t4 000", "thousands", "5\t6\n7\t1\u00a0200", "thousands", "1 200;5\n6;7\n8;9", "thousands", "5\t1\u202f200\n6\t7\n8\t9", "thousands",
		"#REF!,2,9\n4,30,1\n6,5,12", "line 1", "4,30,1\n6,5,12\n\"n/a\",\"2\",\"9\"", "line 3", "4,30,1\n6,5,\"1,200\"", "thousands",
		"| 1 | 2 | 3 |\n|-|-|-|\n| 7 | 2 | 9 |\n| 4 | 3 | 1 |", "ambiguous",
		good+"3 3\n1 2 3", "line 5", good+"3 3", "line 5", good+"1.5 2.5\n3.5 4.5", "1.5", good+"1 x 3\n4 y 6", "“x”", good+"2 2 1 2 3", "line 5",
	)
	refuses(t, "race",
		"4\n001\n100\n000", "line 2", "4\n0001\n1000\n0000", "4 rows are announced and 3", "001\n10\n000", "row 2 has 2",
		"0001\n1020\n0000\n0000", "not 2", "0001\n1000\n0000\n1x00", "line 4", "O001\n1000\n0000\n0000", "line 1",
		"0001\n1000\n0000\n1200", "line 4", "0001\n1000\n0000\n0000\n\n1100", "line 6",
		"..#\n#.\n...", "row 2 has 2", "S.#\n#..\n...", "line 1", "..#\n#..\n..?", "line 3", ". . #\n# . .\n. x .", "line 3", "#..\n...\n...", "wall",
	)
}

func TestReadCasesWithHeads(t *testing.T) {
	const one = "2 3 2 4 1 1 1 3\n1 2 5\n2 2 3\n"
	flat := strings.Fields(one)
	reads(t, "stamina", heights,
		one, "1\n"+one, "1 "+one, strings.Join(flat, " "), "1 "+strings.Join(flat, " "), strings.Join(flat, "\n"), "1\n"+strings.Join(flat, "\n"),
		"1\n2 3 2 4\n1 1 1 3\n1 2 5\n2 2 3", "1\n2 3 2 4 1 1 1 3\n1 2 5 2 2 3", "예제 입력 1\n1\n"+one+"예제 출력 1\n잘했어!!",
		`input = "1\n2 3 2 4 1 1 1 3\n1 2 5\n2 2 3\n"`, strings.ReplaceAll("1\n"+one, " ", ","), "dirs = [[0,1],[1,0],[0,-1],[-1,0]]\n1\n"+one,
	)
	reads(t, "stamina", heights+" & "+heights,
		"2\n"+one+one, one+one, "1\n"+one+"\n1\n"+one, "1\n"+one+"잘했어!!\n1\n"+one, "2\n"+one+"# second\n"+one,
		"2 "+strings.Join(flat, " ")+" "+strings.Join(flat, " "),
	)
	reads(t, "stamina", "0 [0] {0 0}{0 0}", "1\n1 1 0 0 1 1 1 1")
	reads(t, "stamina", "9999,0 [10000000] {0 0}{0 1}", "1\n1 2 1 10000000 1 1 1 2\n1 1 9999")
	refuses(t, "stamina",
		"2\n"+one, "2 cases are announced and 1 follow", "1\n"+one+one, "more cases", "1\n2 3 0 4 1 1 1 3\n2 3 0 4 1 1 1 3", "more cases", "1\n"+one+"1 3 1", "more rows", "0\n"+one, "is 0",
		"1\n2 3 3 4 1 1 1 3\n1 2 5\n2 2 3", "3 rows are announced and 2 follow", "2\n2 3 3 4 1 1 1 3\n1 2 5\n2 2 3\n"+one, "line 2: 3 rows",
		"1\n2 3 1 4 1 1 1 3\n1 4 5", "line 3: column 4", "1\n2 3 0 4 0 0 1 3", "line 2: row 0", "1\n2 3 1 4 1 1 1 3\n1 2 -5", "negative",
		"1\n2 3 2 4 1 1 1 3\n1 2 5\n1 2 6", "twice", "1\n2 3 1 4 1 1 1 3\n1 2 65541", "0 to 9999", "1\n2 3 0 10000001 1 1 1 3", "stamina must be",
		"1\n2 3 2 4 1 1 1 3\n1 2 5\n2 x 3", "line 4", "1\n2 3 2 4 1 1 1\n1 2 5\n2 2 3", "line", "1\n"+one+"7", "line 5",
		"# pathpad stamina:\n1,2\n3,4", `"stamina" is not given`, "# pathpad stamina: stamina=-1 start=1:1 goal=2:2\n1,2\n3,4", "whole numbers",
	)
}

func TestReadWorksOutThePuzzle(t *testing.T) {
	for text, want := range map[string]string{
		"[[0,1],[0,0]]": "race", ".#\n..": "race", "01\n00": "race", "2\n0 1\n0 0": "race",
		"[[5,1],[2,3]]": "moon", "5 1 1\n2 3 1": "moon", "2 2\n5 1\n0 0": "moon", "1 3\n0 0 0": "moon", "2 2\n1 1\n1 1": "moon", "2 3 1 2 3 4 5 6": "moon",
		"2 3 0 4 1 1 1 3": "stamina",
		"0 1 0\n0 0 0":    "race moon", "0,1\n0,0": "race moon", "2 2\n0 1\n0 0": "race moon",
	} {
		readings, err := solver.Read(text, nil)
		var ids []string
		for _, r := range readings {
			if slices.Contains([]string{"race", "moon", "stamina"}, r.Puzzle.ID) {
				ids = append(ids, r.Puzzle.ID)
			}
		}
		if got := strings.Join(ids, " "); got != want {
			t.Errorf("%q: got %q (%v), want %q", text, got, err, want)
		}
	}
}

func TestReadTellsWhatItPassedOver(t *testing.T) {
	readings, err := solver.Read("예제 입력 1\n2 2\n1 2\n3 4\n\n4\ndirs = [[1,-1],[1,0],[1,1]]\n", nil)
	if err != nil {
		t.Fatal(err)
	}
	got := readings[0].Summary.En
	for _, note := range readings[0].Skipped {
		got += "\n" + note.En
	}
	want := `Moon trip: read one 2×2 board from test input.
line 1: text, “예제 입력 1”
line 6: a number on its own, “4”
line 7: a list that is not a board, “1 -1”
line 7: text, “dirs =”`
	if got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	readings, err = solver.Read(strings.Repeat("note\n[[0,0],[0,0]]\n", 100), nil)
	if err != nil {
		t.Fatal(err)
	}
	if skipped := readings[0].Skipped; len(skipped) != 13 || skipped[12].En != "and 88 more" {
		t.Errorf("a long list is not cut: %v", skipped)
	}
}

func TestReadCells(t *testing.T) {
	for _, c := range []struct{ id, text, want string }{
		{"moon", "2\t2\r\n1\t5\r\n4\t2\r\n", "3 2 [2 2 1 5 4 2]"},
		{"moon", "42", "1 1 [42]"},
		{"moon", "10\n11\n\n", "2 1 [10 11]"},
		{"stamina", "\"1\",\"2\",\"3\"", "1 3 [1 2 3]"},
		{"race", "1\t0\n1\t1", "2 2 [1 0 1 1]"},
		{"race", "\t1\r\n\t\r\n", "2 2 [0 1 0 0]"},
		{"race", "#.\n##", "2 2 [1 0 1 1]"},
		{"race", "0\t2", "line 1: a cell holds 0 to 1, not 2 (row 0, column 1)"},
		{"moon", "1\t\t3", "line 1: a cell is empty (row 1, column 2)"},
		{"moon", "\t1\n\t2", "line 1: a cell is empty"},
		{"moon", "1\t\n2\t", "2 1 [1 2]"},
		{"moon", "\n1\n2", "line 1: a cell is empty"},
		{"moon", "1\n\n2", "line 2: a cell is empty"},
		{"moon", "a\tb\n1\t2", "line 1: “a” is not a number (row 1, column 1)"},
		{"moon", "1\t2\n3", "line 2: row 2 has 1 cell where the others have 2"},
		{"moon", " \n", "the text is empty: it holds no board"},
	} {
		rows, cols, cells, err := solver.ReadCells(c.text, solver.Lookup(c.id))
		got := fmt.Sprint(rows, cols, cells)
		if err != nil {
			got = err.Error()
		}
		if got != c.want {
			t.Errorf("%q: got %s, want %s", c.text, got, c.want)
		}
	}
}
