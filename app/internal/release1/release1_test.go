// Package release1 tests that all that release 1 made still works.
// testdata/README.md says how the fixtures were recorded.
package release1

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const root = "../../.."

// programs holds today's pathpad, and testdata/program built against today's solver.
var programs string

func TestMain(m *testing.M) {
	var err error
	programs, err = os.MkdirTemp("", "pathpad-release1-")
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = os.RemoveAll(programs) }()
	m.Run()
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// build compiles a main package, once, and returns the program's path.
func build(t *testing.T, dir string) string {
	t.Helper()
	program := filepath.Join(programs, filepath.Base(dir)+".exe")
	if _, err := os.Stat(program); err == nil {
		return program
	}
	// Go's test cache cannot see what another process reads, but it sees this walk.
	for _, top := range []string{"solver", "app/cmd", "app/internal"} {
		check(t, filepath.WalkDir(filepath.Join(root, top), func(_ string, _ fs.DirEntry, err error) error { return err }))
	}
	output, err := exec.CommandContext(t.Context(), "go", "build", "-ldflags=-s -w", "-o", program, dir).CombinedOutput()
	if err != nil {
		t.Fatalf("%s does not compile: %v\n%s", dir, err, output)
	}
	return program
}

func readFile(t *testing.T, name string) string {
	t.Helper()
	content, err := os.ReadFile(name)
	check(t, err)
	return string(content)
}

func lines(text string) []string { return strings.Split(strings.TrimSpace(text), "\n") }

// decode keeps numbers as their digits, which a float would round.
func decode[V any](t *testing.T, text string) (value V) {
	t.Helper()
	decoder := json.NewDecoder(bytes.NewBufferString(text))
	decoder.UseNumber()
	check(t, decoder.Decode(&value))
	return value
}

func fixtures[V any](t *testing.T, name string) []V {
	t.Helper()
	all := decode[[]V](t, readFile(t, filepath.Join("testdata", name)))
	if len(all) == 0 {
		t.Fatalf("%s is empty", name)
	}
	return all
}

// The solver's own test holds its api.txt equal to its exports.
func TestNoExportIsGone(t *testing.T) {
	today := lines(readFile(t, root+"/solver/testdata/api.txt"))
	for _, export := range lines(readFile(t, "testdata/api.txt")) {
		if !slices.Contains(today, export) {
			t.Errorf("gone: %s", export)
		}
	}
}

func TestProgramGivesTheSameResults(t *testing.T) {
	output, err := exec.CommandContext(t.Context(), build(t, "./testdata/program")).CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	got, want := lines(string(output)), lines(readFile(t, "testdata/program.txt"))
	for i := range min(len(got), len(want)) {
		if got[i] != want[i] {
			t.Errorf("line %d\n got %s\nwant %s", i+1, got[i], want[i])
		}
	}
	if len(got) != len(want) {
		t.Errorf("got %d lines, want %d", len(got), len(want))
	}
}
