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
		// want's Detail need only be part of the detail.
		want hunt.Run
	}{
		{"a Python error names the user's file", "my.py", "x = 1\n[][x]", program, hunt.Run{Crash: true, Detail: `"my.py", line 2`}},
		{"a throw", "my.js", "throw new Error('boom')", program, hunt.Run{Crash: true, Detail: "Error: boom"}},
		{"an exit status", "a.py", "print(1)\nexit(3)", program, hunt.Run{Output: "1\n", Crash: true, Detail: "exit status 3"}},
		{"the cause after a flood of notes", "a.py", "import sys\nsys.stderr.write('note\\n' * 99999)\n1 / 0", program,
			hunt.Run{Crash: true, Detail: "ZeroDivisionError"}},
		{"endless output", "a.py", "while True: print('x' * 99)", program,
			hunt.Run{Output: strings.Repeat(strings.Repeat("x", 99)+"\n", 700)[:maxOutput], Crash: true, Detail: "printed more than"}},
		{"a file named like a library", "heapq.py", "import heapq\nprint(heapq.nlargest(1, [4]))", program, hunt.Run{Output: "[4]\n"}},
		{"a coding line that no longer holds", "a.py", "# -*- coding: cp949 -*-\nprint('잘')", program, hunt.Run{Output: "잘\n"}},
		{"dev/stdin", "a.js", "console.log(require('fs').readFileSync('dev/stdin').length)", program, hunt.Run{Output: "15\n"}},
		{"a function's prints are not its answer", "a.py", "def solution(b):\n print('x' * 999999)\n return b[0][1] / 1", function, hunt.Run{Output: "20"}},
		{"a function that returns nothing", "a.js", "function solution(b) { console.log(1) }", function, hunt.Run{Output: "undefined"}},
		{"a function that exits", "a.js", "function solution(b) { process.exit() }", function, hunt.Run{Crash: true, Detail: "before the function returned"}},
		{"a static method that throws", "Any.java", "public class Solution { static int solution(int[][] b) { return b[0][b[0][1]]; } }", function,
			hunt.Run{Crash: true, Detail: "Index 20 out of bounds for length 2\n\tat Solution.solution(Any.java:1)"}},
		{"C++20 by reference", "a.cc", "#include <set>\nint solution(std::vector<std::vector<int>> &b) { return b[0][1] + std::set{3}.contains(b[1][0]); }", function,
			hunt.Run{Output: "21"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			got, err := mustBuild(t, c.file, c.source, c.call).Run(t.Context(), table)
			if strings.Contains(got.Detail, c.want.Detail) {
				got.Detail = c.want.Detail
			}
			if err != nil || got != c.want {
				t.Errorf("got %.600q, %v", []any{got.Detail, got.Output}, err)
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
	refused("my.rs", "", program, "not a .py, .js, .cpp or .java file")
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
