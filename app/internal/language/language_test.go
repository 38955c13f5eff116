package language

import (
	"io/fs"
	"os"
	"path"
	"strings"
	"testing"

	"github.com/pathpad/pathpad/solver"
)

var samples = map[Language][]string{
	Unknown: {"", " \n", "hello", "3 3\n1 2 3", "[[0,0],[0,0]]", "// int main() {}", "# 주석뿐", "'", "/*", "\xff\x00"},
	Python: {
		"print(1)", "def sol", "n = int(input())", "import sys", "\ufeffimport sys\r\n", "while True:\r\n  pass", "raise ValueError",
		"# 자바의 System.out.println(x); 처럼 출력 (don't)\nprint(a // b)",
		"'''\n#include <iostream>\nusing namespace std;\n'''\nprint(\"console.log(1)\")",
		"#include the start\nfor line in open(0):\n  print(line)",
		"class Solution:\n    def shortestPath(self, grid: List[List[int]], k: int) -> int:\n        ",
		"```python\nx = 1\n```", "My code:\n```js\ndef solution(board):\n  return 0\n```",
		"if (n := len(queue)) > 0:\n  val = 1\n  fn = 2\n  print(n)",
		"val = 3\nfun = lambda x: x\nprint(fun(val))", "solution = lambda board: 0",
		"function = 1\nprint(function)",
	},
	JavaScript: {
		"console.log(1)", "function solution(board) {", "const solution = (b) => 0", "while (true) {}", "throw new Error('x')",
		"// def solution(board): 파이썬에서 옮김\nlet a = `\nimport sys\n`;",
		"var minPathSum = function(grid) {\n};", "import fs from 'fs'", "```javascript\nsolve()\n```",
		"class Solution {\n  shortestPath(grid, k) {\n    return grid.length;\n  }\n}",
		"class Q { #items = []; }\nconst q = new Q();\nfor (let i = 0; i < q.size; i++) if (queue < 3) print(i)",
		"const input = () => lines[at++];\nconst n = +input();\nconst s = input().split(/['\"]/);\nconsole.log(n)",
		"let queue = [], fn, val;\nfn = () => 1;\nval = 2;",
	},
	Java: {
		"import java.util.*;", "class Solution {\n  public int solution(int[][] board) {\n    return 0;\n  }\n}",
		"public class Main {\n  public static void main(String[] args) {\n    int val = 0;\n    val = 1;\n    System.out.printf(\"def\");",
		"class Solution { public int solution(String[] maps) { return maps.length; } }",
	},
	C: {
		"#include <stdio.h>\nint main(void) { int n; scanf(\"%d\", &n); }", "int main() { puts(\"cout << 1\"); }",
		"#include<stdio.h>\nint queue[9];\nint main(){ /* vector<int> */ }", "int minPathSum(int** grid, int gridSize, int* gridColSize) {",
	},
	Cpp: {
		"#include <bits/stdc++.h>", "#include <cstdio>\nint main() { scanf(\"%d\", &n);\nprintf(\"%d\", n); }",
		"#include <stdio.h>\n#include <queue>\nint main() {}", "int solution(vector<vector<int>> board) {",
		"class Solution {\npublic:\n  int minPathSum(vector<vector<int>>& grid) {\n  }\n};",
	},
	Kotlin: {
		"fun main() {", "import java.io.*\nimport java.util.*\nfun main() = with(BufferedReader(InputStreamReader(System.`in`))) {\n System.out.println(1) }",
		"class Solution {\n    fun solution(board: Array<IntArray>): Int {\n        var answer = 0\n        return answer\n    }\n}",
	},
	Go:   {"package main", "func minPathSum(grid [][]int) int {\n}", "package main\nimport \"fmt\"\nvar n int\nfunc main() { fmt.Scan(&n) }"},
	Rust: {"fn main() {", "use std::io::{self, Read};\nfn f<'a>(s: &'a str) {\n let n = 1;\n}", "impl Solution {\n pub fn f(grid: Vec<Vec<i32>>) -> i32 {"},
	Swift: {
		"import Foundation", "let n = Int(readLine()!)!\nprint(n)", "func solution(_ board:[[Int]]) -> Int {\n  return 0\n}",
		"let a = readLine()!.split(separator: \" \").map { Int($0)! }\nfor i in 0..<3 { print(i) }",
	},
	CSharp: {
		"using System;", "var n = int.Parse(Console.ReadLine());\nConsole.WriteLine(n);",
		"public class Solution {\n  public int solution(int[,] board) {\n    return 0;\n  }\n}",
		"public class Solution {\n  public int MinPathSum(int[][] grid) {\n    int rows = grid.Length;\n    return grid[0].Length;\n  }\n}",
	},
}

func TestOf(t *testing.T) {
	for want, codes := range samples {
		for _, code := range codes {
			if got := Of(code); got != want {
				t.Errorf("%q is %q, want %q", code, got, want)
			}
		}
	}
}

func TestALongCommentHidesNothing(t *testing.T) {
	code := strings.Repeat("// import sys\n", 100_000) + "fn main() {}"
	if got := Of(code); got != Rust {
		t.Errorf("got %q", got)
	}
}

func TestTheSolutionsInTestdataAreRecognised(t *testing.T) {
	byExtension := map[string]Language{}
	for _, p := range profiles {
		byExtension[path.Ext(p.language.FileName())] = p.language
	}
	app, seen := os.DirFS("../.."), 0
	err := fs.WalkDir(app, ".", func(name string, _ fs.DirEntry, err error) error {
		want := byExtension[path.Ext(name)]
		holdsBoards := strings.Contains(name, "/intake/") || strings.Contains(name, "/release1/")
		if err != nil || want == Unknown || holdsBoards || !strings.Contains(name, "/testdata/") {
			return err
		}
		code, err := fs.ReadFile(app, name)
		seen++
		if got := Of(string(code)); got != want {
			t.Errorf("%s is %q", name, got)
		}
		return err
	})
	if err != nil || seen == 0 {
		t.Errorf("read %d solutions: %v", seen, err)
	}
}

// everyKindOfPuzzle lists the problems, and a mix for each form of custom input.
func everyKindOfPuzzle(t *testing.T) []*solver.Puzzle {
	t.Helper()
	custom := solver.Lookup("custom")
	puzzles := append(solver.Problems(), custom)
	for _, words := range []string{"cells=costs", "start=top goal=bottom turn=5"} {
		b, err := solver.WithWords(custom.Examples[0].Board(), words)
		if err != nil {
			t.Fatal(err)
		}
		puzzles = append(puzzles, b.Puzzle)
	}
	return puzzles
}

func TestAStarterIsInItsLanguage(t *testing.T) {
	for _, p := range everyKindOfPuzzle(t) {
		for _, l := range []Language{Python, JavaScript} {
			if got := Of(Starter(p, l)); got != l {
				t.Errorf("%s: the starter in %s is %q", p.ID, l, got)
			}
		}
	}
}
