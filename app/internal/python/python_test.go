//go:build unix

package python_test

import (
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/pathpad/pathpad/app/internal/hunt"
	"github.com/pathpad/pathpad/app/internal/python"
	"github.com/pathpad/pathpad/solver"
)

var (
	function = hunt.Call{Name: "solution", Params: []string{"board"}}
	method   = hunt.Call{Class: "Solution", Name: "best", Params: []string{"grid"}}
)

// runner returns a function that runs code in one interpreter, on a small input.
func runner(t *testing.T) func(code string, call hunt.Call) (hunt.Run, error) {
	t.Helper()
	p := &python.Process{}
	t.Cleanup(p.Close)
	return func(code string, call hunt.Call) (hunt.Run, error) {
		job := python.Job{Code: code, Input: "3 4\n", Call: call, Limit: time.Minute}
		if call.Name != "" {
			job.Input = "[[3,4]]\n"
		}
		outcome, err := p.Do(t.Context(), job)
		if err != nil {
			t.Fatal(err)
		}
		return outcome.Run(job, false)
	}
}

func TestCodeRunsAsSubmitted(t *testing.T) {
	run := runner(t)
	for _, code := range []string{
		"print(input())",
		"\ufeffprint(input())\r\n",
		"import sys\ninput = sys.stdin.readline\nsys.stdout.write(input())",
		"import sys\nsys.stdout.buffer.write(sys.stdin.buffer.read())",
		"import sys\nfor line in sys.stdin: print(line, end='')",
		"print(*open(0).read().split())",
		"with open('/dev/stdin') as f, open(1, 'w') as out: out.write(f.read())",
		"import io, os\nos.write(1, io.BytesIO(os.read(0, os.fstat(0).st_size)).readline())",
		"import io\nf = io.FileIO(0)\ncycle = [f]\ncycle.append(cycle)\nprint(f.read().decode(), end='')",
		"import sys\nsys.stdin = open('input.txt')\nsys.stdout = open('output.txt', 'w')\nprint(input())",
		"import pathlib\nprint(open(pathlib.Path('data/day17.txt')).read().strip())",
		"import fileinput\nprint(next(fileinput.input()).strip())",
		"if __name__ == '__main__': print(input())",
		"print(input())\nexit()\nprint(1)",
		"print(input())\nquit(0)\nprint(1)",
		"import sys, os\nprint(input(), flush=True)\nos._exit(0)",
		"import sys\nsys.setrecursionlimit(10**6)\ndef f(n): return f(n-1) if n else input()\nprint(f(5000))",
		"def f(n): return min(f(n-1) for _ in 'a') if n else input()\nprint(f(300))",
		"def f(n): return f(n-1) if n else 0\nf(990)\nprint(input())",
		"import threading\nthreading.stack_size(1<<26)\nt = threading.Thread(target=lambda: print(input()))\nt.start()\nt.join()",
		"import atexit, io, sys\nsys.stdout = b = io.StringIO()\natexit.register(lambda: sys.__stdout__.write(b.getvalue()))\nprint(input())",
		"from dataclasses import dataclass\n@dataclass\nclass A:\n  s: 'str'\nprint(A(input()).s)",
	} {
		for range 2 {
			got, err := run(code, hunt.Call{})
			if err != nil || got.Crash || got.Output != "3 4\n" || got.Took <= 0 {
				t.Errorf("%s\ngave %+v, %v", code, got, err)
			}
		}
	}
}

func TestAFunctionAnswersByReturning(t *testing.T) {
	run := runner(t)
	for code, call := range map[string]hunt.Call{
		"def solution(b):\n  print('hi')\n  return sum(b[0]) * 1.0\nif __name__ == '__main__': input()":                function,
		"class Solution:\n  def best(self, g: List[List[int]]):\n    print('hi')\n    return sum(deque(g[0]))":         method,
		"def best(g):\n  f = lambda n: f(n-1) if n else 7\n  print('hi', file=sys.stderr)\n  return min(inf, f(5000))": method,
	} {
		got, err := run(code, call)
		if err != nil || got.Output != "7" || got.Printed != "hi\n" {
			t.Errorf("%s\ngave %+v, %v", code, got, err)
		}
	}
}

func TestEachRunHasACleanSlate(t *testing.T) {
	const spoiler = `
import builtins, heapq, os, sys
print(hasattr(builtins, "seen"), "seen" in globals(), os.path.exists("seen"), heapq.heappop([1]), sys.getrecursionlimit() < 2000)
open("seen", "w").close()
seen = builtins.seen = heapq.heappop = builtins.print = sys.stdin = None
sys.setrecursionlimit(5000)
os.chdir("/")
sys.stdout.close()
os.close(0)
`
	run := runner(t)
	for range 3 {
		got, err := run(spoiler, hunt.Call{})
		if err != nil || got.Crash || got.Output != "False False False 1 True\n" {
			t.Fatalf("got %+v, %v", got, err)
		}
	}
}

func TestACrashHasItsMessageAndLine(t *testing.T) {
	run := runner(t)
	for _, c := range []struct {
		code, detail string
		line         int
	}{
		{"import heapq\ndef f():\n  heapq.heappop([])\nf()", "IndexError", 3},
		{"input()\ninput()", "EOFError", 2},
		{"def f(n):\n  return f(n-1) if n else 0\nf(1010)", "RecursionError", 2},
		{"import sys\nsys.exit(3)", "exit status 3", 2},
		{"import threading\ndef main():\n  1/0\nthreading.Thread(target=main).start()", "ZeroDivisionError", 3},
		{"while True: print('x' * 999)", "printed more than", 0},
	} {
		got, err := run(c.code, hunt.Call{})
		if err != nil || !got.Crash || !strings.Contains(got.Detail, c.detail) || got.Line != c.line {
			t.Errorf("%s\ngave %q on line %d, %v", c.code, got.Detail, got.Line, err)
		}
	}
}

func TestCodeThatCannotRunGetsNoVerdict(t *testing.T) {
	run := runner(t)
	for _, c := range []struct {
		code, cause string
		line        int
	}{
		{"x = 1\nif x\n  pass", "not valid Python: SyntaxError", 2},
		{"x = 1\nreturn x", "not valid Python: SyntaxError", 2},
		{"def solution(b):\n\u00a0\u00a0return 1", "no-break spaces", 2},
		{"def solve(b): return 1", "no function named solution", 0},
		{"\nimport no_such_module", `"no_such_module" is not available`, 2},
	} {
		_, err := run(c.code, function)
		var fault *solver.Error
		if !errors.As(err, &fault) || fault.Line != c.line || !strings.Contains(fault.Cause.En, c.cause) {
			t.Errorf("%s\ngave %v", c.code, err)
		}
	}
}

func TestAnEndlessLoopEnds(t *testing.T) {
	p := &python.Process{}
	defer p.Close()
	for _, code := range []string{"while True: pass", "try:\n  while True: pass\nexcept: print(1)"} {
		outcome, err := p.Do(t.Context(), python.Job{Code: code, Limit: 50 * time.Millisecond})
		if err != nil || outcome.Kind != python.TimedOut {
			t.Errorf("%s\ngave %+v, %v", code, outcome, err)
		}
	}
}
