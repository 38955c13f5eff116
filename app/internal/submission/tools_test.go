//go:build slow

package submission

import (
	"context"
	"errors"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/pathpad/pathpad/app/internal/hunt"
	"github.com/pathpad/pathpad/solver"
)

// The ways in which judges call a solution.
var (
	program  = hunt.Call{}
	function = hunt.CallOf(solver.Lookup("race"))
	method   = hunt.CallOf(solver.Lookup("obstacles"))
)

func TestWhatARunReports(t *testing.T) {
	const table = "[[1,20],[3,4]]\n"
	for _, c := range []struct {
		name, file, source string
		call               hunt.Call
		// want's Detail need only be part of the detail, and its Printed is cut to 99 bytes.
		want hunt.Run
	}{
		{"a Python error names the user's file", "my.py", "x = 1\n[][x]", program, hunt.Run{Crash: true, Detail: `"my.py", line 2`, Line: 2}},
		{"the innermost line", "a.py", "def solution(b):\n print(1)\n return f()\ndef f(): 1 / 0", function,
			hunt.Run{Crash: true, Detail: "ZeroDivisionError", Line: 4, Printed: "1\n"}},
		{"notes beside an answer", "a.js", "console.error('note'); console.log(1)", program, hunt.Run{Output: "1\n", Printed: "note\n"}},
		{"a throw", "my.js", "throw new Error('boom')", program, hunt.Run{Crash: true, Detail: "Error: boom", Line: 1}},
		{"an exit status", "a.py", "print(1)\nexit(3)", program, hunt.Run{Output: "1\n", Crash: true, Detail: "exit status 3"}},
		{"the cause after a flood of notes", "a.py", "import sys\nsys.stderr.write('note\\n' * 99999)\n1 / 0", program,
			hunt.Run{Crash: true, Detail: "ZeroDivisionError", Line: 3}},
		{"endless output", "a.py", "while True: print('x' * 99)", program,
			hunt.Run{Output: strings.Repeat(strings.Repeat("x", 99)+"\n", 700)[:maxOutput], Crash: true, Detail: "printed more than"}},
		{"a file named like a library", "heapq.py", "import heapq\nprint(heapq.nlargest(1, [4]))", program, hunt.Run{Output: "[4]\n"}},
		{"a coding line that no longer holds", "a.py", "# -*- coding: cp949 -*-\nprint('잘')", program, hunt.Run{Output: "잘\n"}},
		{"dev/stdin", "a.js", "console.log(require('fs').readFileSync('dev/stdin').length)", program, hunt.Run{Output: "15\n"}},
		{"a function's prints are not its answer", "a.py", "def solution(b):\n print('x' * 999999)\n return b[0][1] / 1", function,
			hunt.Run{Output: "20", Printed: strings.Repeat("x", 99)}},
		{"a function that returns nothing", "a.js", "function solution(b) { console.log(1) }", function, hunt.Run{Output: "undefined", Printed: "1\n"}},
		{"a function that exits", "a.js", "function solution(b) { process.exit() }", function, hunt.Run{Crash: true, Detail: "before the function returned"}},
		{"a static method that throws", "Any.java", "public class Solution { static int solution(int[][] b) { return b[0][b[0][1]]; } }", function,
			hunt.Run{Crash: true, Detail: "Index 20 out of bounds for length 2\n\tat Solution.solution(Any.java:1)", Line: 1}},
		{"C++20 by reference", "a.cc", "#include <set>\nint solution(std::vector<std::vector<int>> &b) { return b[0][1] + std::set{3}.contains(b[1][0]); }", function,
			hunt.Run{Output: "21"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			got, err := mustBuild(t, c.file, c.source, c.call).Run(t.Context(), table)
			if strings.Contains(got.Detail, c.want.Detail) {
				got.Detail = c.want.Detail
			}
			if got.Took <= 0 {
				t.Errorf("took %v", got.Took)
			}
			got.Took, got.Printed = 0, got.Printed[:min(99, len(got.Printed))]
			if err != nil || got != c.want {
				t.Errorf("got %.600q, line %d, %v", []any{got.Detail, got.Output, got.Printed}, got.Line, err)
			}
		})
	}
}

func TestOutputIsUTF8InAnyLocale(t *testing.T) {
	t.Setenv("LC_ALL", "POSIX")
	t.Setenv("PYTHONIOENCODING", "ascii")
	for file, source := range map[string]string{
		"a.py":   `print("잘")`,
		"a.java": `class Main { public static void main(String[] a) { System.out.println("잘"); } }`,
	} {
		if run, err := mustBuild(t, file, source, program).Run(t.Context(), ""); err != nil || run.Output != "잘\n" {
			t.Errorf("%s: got %+v, %v", file, run, err)
		}
	}
}

func TestWhatCannotBeBuiltLeavesNoFiles(t *testing.T) {
	temp := t.TempDir()
	t.Setenv("TMPDIR", temp)
	refused := func(file, source string, call hunt.Call, want ...string) {
		_, err := Build(t.Context(), file, source, call)
		for _, part := range want {
			if err == nil || !strings.Contains(err.Error(), part) {
				t.Errorf("%s: got %v, want %q in it", file, err, part)
			}
		}
	}
	refused("my.py", "x = 1\ndef f(:\n", program, "compile error", `"my.py", line 2`)
	refused("my.js", "let x;\nlet x;", program, "compile error", "my.js:2")
	refused("my.cpp", "int main() {\nreturn x; }", program, "compile error", "my.cpp:2")
	refused("my.java", "class Main {\nint x = y; }", program, "compile error", "my.java:2")
	refused("my.java", "class Main {}", program, "no class has the method")
	refused("my.py", "print(input())", function, "no function solution(board)")
	refused("my.py", "def solution(grid, k): pass", method, "no function shortestPath(grid, k)")
	refused("my.java", "class Solution {\nint shortestPath(int[][] g, int k) { return y; } }", method, "compile error", "my.java:2")
	t.Setenv("PATH", "")
	refused("my.cpp", "", program, "needs g++", "not on PATH")
	refused("my.java", "", program, "needs javac", "not on PATH")
	if left, err := os.ReadDir(temp); err != nil || len(left) > 0 {
		t.Errorf("left behind %v, %v", left, err)
	}
}

func TestAnEndlessLoopIsATimeoutUnlessCutOff(t *testing.T) {
	s := mustBuild(t, "a.py", "while True: pass", program)
	ctx, cancel := context.WithTimeout(t.Context(), 100*time.Millisecond)
	defer cancel()
	if run, err := s.Run(ctx, ""); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %+v, %v", run, err)
	}
	s.Timeout = 100 * time.Millisecond
	if run, err := s.Run(t.Context(), ""); err != nil || !run.Timeout || run.Crash {
		t.Errorf("got %+v, %v", run, err)
	}
}

// Each program divides 27 by its input, on line 3.
func TestTheSmallToolchains(t *testing.T) {
	for file, source := range map[string]string{
		"my.c":  "#include <assert.h>\n#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n); assert(n); printf(\"잘 %d\\n\", 27 / n); }",
		"my.go": "package main\nimport \"fmt\"\nfunc main() { var n int; fmt.Scan(&n); fmt.Println(\"잘\", 27/n) }",
		"my.rs": "fn main() {\nlet n: i32 = std::io::stdin().lines().next().unwrap().unwrap().parse().unwrap();\nprintln!(\"잘 {}\", 27 / n); }",
	} {
		t.Run(file, func(t *testing.T) {
			t.Parallel()
			s := mustBuild(t, file, source, program)
			s.JudgeAs(solver.Lookup("moon"))
			if run, err := s.Run(t.Context(), "9\n"); err != nil || run.Crash || run.Output != "잘 3\n" {
				t.Errorf("got %+v, %v", run, err)
			}
			if run, err := s.Run(t.Context(), "0\n"); err != nil || run.Line != 3 || !strings.Contains(run.Detail, file+":3") {
				t.Errorf("got %+v, %v", run, err)
			}
		})
	}
}

func TestANoBreakSpaceIsPointedAt(t *testing.T) {
	for file, source := range map[string]string{
		"a.py": "# a\u00a0comment\nif 1:\n\u00a0 print(1)",
		"a.c":  "// a\u00a0comment\nint main() {\n\u00a0 return 0; }",
	} {
		_, err := Build(t.Context(), file, source, program)
		if err == nil || !strings.Contains(err.Error(), "Line 3 has a no-break or invisible space (U+00A0) at column 1") {
			t.Errorf("%s: got %v", file, err)
		}
	}
	if _, err := Build(t.Context(), "a.py", "# a\u00a0comment\nprint(", program); err == nil || strings.Contains(err.Error(), "no-break") {
		t.Errorf("a comment: got %v", err)
	}
}

func TestPythonIsWatchedUnderEachCall(t *testing.T) {
	const body = "\n  t = [0, 0]\n  t[1] = 7\n  return 1\n"
	for source, call := range map[string]hunt.Call{
		"\ndef main():" + body + "if __name__ == '__main__': main()": program,
		"\ndef solution(board):" + body:                              function,
		"class Solution:\n def minPathSum(self, grid: List):" + body: hunt.CallOf(solver.Lookup("path-sum")),
	} {
		trace := mustBuild(t, "a.py", source, call).Watch(t.Context(), "[[1]]\n")
		if !strings.Contains(trace, " 4 1 7") || !strings.HasSuffix(trace, "end\n") {
			t.Errorf("%q: got %q", source, trace)
		}
	}
}
