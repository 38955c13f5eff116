//go:build slow && linux

package submission

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/pathpad/pathpad/app/internal/hunt"
	"github.com/pathpad/pathpad/solver"
)

func TestBaekjoonsStackIsGiven(t *testing.T) {
	for file, source := range map[string]string{
		"a.js": "const f = (n) => n ? f(n - 1) + 1 : 0; console.log(f(300000))",
		"a.c": "#include <stdio.h>\nint f(int n) { volatile char pad[100] = {1}; return n ? f(n - 1) + pad[0] : 0; }\n" +
			`int main() { printf("%d\n", f(300000)); }`,
	} {
		s := mustBuild(t, file, source, program)
		s.JudgeAs(solver.Lookup("moon"))
		if run, err := s.Run(t.Context(), ""); err != nil || run.Output != "300000\n" {
			t.Errorf("%s: got %+v, %v", file, run, err)
		}
	}
}

func TestEndlessRecursionInNodeIsItsOwnError(t *testing.T) {
	s := mustBuild(t, "a.js", "\nconst f = (n) => f(n + 1) + 1; f(0)", program)
	s.JudgeAs(solver.Lookup("moon"))
	if run, err := s.Run(t.Context(), ""); err != nil || run.Line != 2 || !strings.Contains(run.Detail, "call stack size") {
		t.Errorf("got %+v, %v", run, err)
	}
}

// Each program makes 400 MB of garbage, keeps as many megabytes as its input says, and then waits a little.
func TestMemoryIsBoundedButGarbageAndOverheadAreFree(t *testing.T) {
	for file, source := range map[string]string{
		"a.py": "import time\nfor _ in range(400): b'x' * 2**20\nkept = b'x' * (int(input()) << 20)\ntime.sleep(0.2)",
		"a.js": "let kept; for (let i = 0; i < 5000; i++) kept = new Array(1e4).fill(i);\n" +
			"kept = Array.from({ length: 16 * require('fs').readFileSync(0, 'utf8') }, () => new Array(8192).fill(0));",
		"a.java": "class Main { static byte[] kept; public static void main(String[] a) {\n" +
			"for (int i = 0; i < 400; i++) kept = new byte[1 << 20];\nkept = new byte[new java.util.Scanner(System.in).nextInt() << 20]; } }",
	} {
		t.Run(file, func(t *testing.T) {
			t.Parallel()
			s := mustBuild(t, file, source, program)
			s.limits.Memory = 64 * megabyte
			if run, err := s.Run(t.Context(), "32"); err != nil || run.Crash {
				t.Errorf("32 MB: got %+v, %v", run, err)
			}
			run, err := s.Run(t.Context(), "200")
			if err != nil || !run.Crash || !strings.HasPrefix(run.Detail, "memory limit exceeded") || !strings.HasSuffix(run.Detail, " 64 MB") {
				t.Errorf("200 MB: got %+v, %v", run, err)
			}
		})
	}
}

func TestTheJudgesTimeIsProcessorTime(t *testing.T) {
	t.Parallel()
	s := mustBuild(t, "a.py", "import time\nseconds = input()\nwhile not seconds: pass\ntime.sleep(float(seconds))", program)
	s.Timeout, s.limits.Time = 0, 500*time.Millisecond
	for input, wantsTimeout := range map[string]bool{"0.6\n": false, "\n": true, "600\n": true} {
		run, err := s.Run(t.Context(), input)
		if err != nil || run.Crash || run.Timeout != wantsTimeout || run.Took > s.limits.Time {
			t.Errorf("%q: got %+v, %v", input, run, err)
		}
	}
}

func TestNodeSeemsToRunOnLinux(t *testing.T) {
	mac := filepath.Join(t.TempDir(), "mac.cjs")
	if err := os.WriteFile(mac, []byte(`Object.defineProperty(process, "platform", { value: "darwin" })`), 0o600); err != nil {
		t.Fatal(err)
	}
	t.Setenv("NODE_OPTIONS", "--require "+mac)
	const source = "const path = process.platform === 'linux' ? './dev/stdin' : './예제.txt';\n" +
		"require('fs').createReadStream(path).pipe(process.stdout)"
	run, err := mustBuild(t, "a.js", source, hunt.Call{}).Run(t.Context(), "2 2\n")
	if err != nil || run.Output != "2 2\n" {
		t.Errorf("got %+v, %v", run, err)
	}
}
