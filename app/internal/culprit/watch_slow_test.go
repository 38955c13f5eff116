//go:build slow && unix

package culprit

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pathpad/pathpad/solver"
)

var update = flag.Bool("update", false, "record the samples' traces afresh")

// mends holds for some samples the edit that makes them right.
var mends = map[string][2]string{
	"forgets-breaks.js": {"${y},${x}", "${y},${x},${left - grid[y][x]}"},
	"from-goal.py":      {"abs(ord(land[here]) - ord(land[there]))", "ord(land[here]) - ord(land[there])"},
	"layers-first.py":   {"now <= k + 1", "now <= k"},
	"whole-runs.py":     {"range(1, 10)", "range(1, 11)"},
}

// bench is a folder with the watchers, their parser and testdata.
type bench struct{ dir string }

func newBench(t *testing.T) bench {
	t.Helper()
	b := bench{t.TempDir()}
	if err := os.CopyFS(b.dir, os.DirFS("testdata")); err != nil {
		t.Fatal(err)
	}
	b.write(t, "watch.py", WatchPy)
	for _, name := range []string{"watch.js", "watch-trace.js"} {
		b.write(t, name, readFile(t, "../../../web/"+name))
	}
	var manifest struct{ Dependencies map[string]string }
	if err := json.Unmarshal([]byte(readFile(t, "../../../web/package.json")), &manifest); err != nil {
		t.Fatal(err)
	}
	const parser = "@lezer/javascript"
	b.write(t, "package.json", `{"type": "module"}`)
	b.command(t, "", "npm", "install", "--prefer-offline", "--no-audit", "--ignore-scripts", parser+"@"+manifest.Dependencies[parser])
	return b
}

func readFile(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func (b bench) write(t *testing.T, name, content string) {
	t.Helper()
	if err := os.WriteFile(filepath.Join(b.dir, name), []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
}

func (b bench) command(t *testing.T, input, name string, args ...string) (output, errors string) {
	t.Helper()
	var stdout, stderr bytes.Buffer
	cmd := exec.CommandContext(t.Context(), name, args...)
	cmd.Dir, cmd.Stdin, cmd.Stdout, cmd.Stderr = b.dir, strings.NewReader(input), &stdout, &stderr
	if err := cmd.Run(); err != nil {
		t.Fatalf("%s %v: %v\n%s", name, args, err, &stderr)
	}
	return strings.TrimSpace(stdout.String()), stderr.String()
}

func (b bench) watch(t *testing.T, file, problem, input string) (output, trace string) {
	t.Helper()
	name, args := "python3", []string{"run.py", file}
	if strings.HasSuffix(file, ".js") {
		name, args = "node", []string{"run.mjs", file}
	}
	if function, _, isCalled := strings.Cut(solver.Lookup(problem).Call, "("); isCalled {
		args = append(args, strings.TrimPrefix(function, "Solution."))
	}
	return b.command(t, input, name, args...)
}

func judgesInput(t *testing.T, boards ...*solver.Board) string {
	t.Helper()
	input, _, err := solver.Write(solver.Judge, "", boards...)
	if err != nil {
		t.Fatal(err)
	}
	return input
}

func TestWatchers(t *testing.T) {
	b := newBench(t)
	t.Run("wrong programs", b.testWrongPrograms)
	t.Run("right tables", b.testRightTables)
	t.Run("behaviour is kept", func(t *testing.T) {
		b.write(t, "syntax.cjs", readFile(t, "testdata/syntax.js"))
		want, _ := b.command(t, "", "node", "syntax.cjs")
		got, trace := b.command(t, "", "node", "run.mjs", "syntax.js")
		if got != want {
			t.Errorf("watched, it prints %s, and otherwise %s", got, want)
		}
		for _, record := range []string{"set a 5 0,1 7 ", "set a 7 1,0 2 ", "set a 8 1,1 2 ", "return 26 2\n", "print 32\nend\n"} {
			if !strings.Contains(trace, record) {
				t.Errorf("no %q in\n%s", record, trace)
			}
		}
	})
	t.Run("a long run is cut", func(t *testing.T) {
		b.write(t, "long.py", "table = [0]\nfor i in range(10**6):\n    table[0] = i\n")
		b.write(t, "long.js", "const table = [0];\nfor (let i = 0; i < 1e6; i++) table[0] = i;\n")
		for _, file := range []string{"long.py", "long.js"} {
			if _, trace := b.watch(t, file, "maze", ""); len(trace) > 1<<20 || !strings.HasSuffix(trace, "\ncut\n") {
				t.Errorf("%s has a trace of %d bytes, which ends in %q", file, len(trace), trace[len(trace)-4:])
			}
		}
	})
}

func (b bench) testWrongPrograms(t *testing.T) {
	recorded := map[string]recording{}
	for _, s := range samples {
		cases := read(t, s.problem, s.input)
		r := recording{Traces: map[string]string{}}
		r.Got, _ = b.watch(t, s.file, s.problem, judgesInput(t, cases...))
		s.check(t, Find(cases, r.Got, func(input string) string {
			_, r.Traces[input] = b.watch(t, s.file, s.problem, input)
			return r.Traces[input]
		}))
		for _, probe := range probes(cases[0].Puzzle) {
			r.Probes = append(r.Probes, judgesInput(t, probe))
		}
		recorded[s.file] = r
	}
	if *update {
		saveRecordings(t, recorded)
	}
}

// A right table gets no blame, even where the answer is said to be too low or too high.
func (b bench) testRightTables(t *testing.T) {
	for _, s := range samples {
		mend, ok := mends[s.file]
		if !ok {
			continue
		}
		file := "right-" + s.file
		b.write(t, file, strings.ReplaceAll(readFile(t, "testdata/"+s.file), mend[0], mend[1]))
		traces := map[string]string{}
		watch := func(input string) string {
			if traces[input] == "" {
				_, traces[input] = b.watch(t, file, s.problem, input)
			}
			return traces[input]
		}
		for _, board := range append(probes(solver.Lookup(s.problem)), read(t, s.problem, s.input)...) {
			for _, got := range []string{"1", "9999"} {
				found := Find([]*solver.Board{board}, got, watch)
				if found != nil && !strings.HasPrefix(found.Says.En, "No value") {
					t.Errorf("%s, said to give %s for\n%s%s", file, got, judgesInput(t, board), found.Says.En)
				}
			}
		}
	}
}

func saveRecordings(t *testing.T, recorded map[string]recording) {
	t.Helper()
	var data bytes.Buffer
	deflater := gzip.NewWriter(&data)
	if err := json.NewEncoder(deflater).Encode(recorded); err != nil {
		t.Fatal(err)
	}
	if err := deflater.Close(); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(recordingsFile, data.Bytes(), 0o600); err != nil {
		t.Fatal(err)
	}
}
