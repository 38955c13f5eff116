package release1

import (
	"encoding/xml"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
)

// command is one run of release 1's pathpad, among testdata/files.
type command struct {
	Args  []string
	Stdin string
	// Compare says how much of the output must stay the same; see replay.
	Compare string
	Exit    int
	Stdout  string
	// Files lists what was written to the directory "out".
	Files []string
}

func (c command) run(t *testing.T, dir string) (stdout string) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), build(t, root+"/app/cmd/pathpad"), c.Args...)
	var stderr strings.Builder
	cmd.Dir, cmd.Stdin, cmd.Stderr = dir, strings.NewReader(c.Stdin), &stderr
	cmd.Env = append(os.Environ(), "LC_ALL=C") // release 1 spoke only English
	output, err := cmd.Output()
	if cmd.ProcessState.ExitCode() != c.Exit {
		t.Fatalf("%.80q ended with %v, want exit code %d\n%s", c.Args, err, c.Exit, &stderr)
	}
	return string(output)
}

func (c command) replay(t *testing.T, dir string) {
	t.Helper()
	got := c.run(t, dir)
	var same bool
	switch c.Compare {
	case "text":
		same = got == c.Stdout
	case "json":
		same = keepsFields(t, got, c.Stdout, reflect.DeepEqual)
	case "fields":
		same = keepsFields(t, got, c.Stdout, sameType)
	case "svg":
		var picture struct{ XMLName xml.Name }
		check(t, xml.Unmarshal([]byte(got), &picture))
		same = picture.XMLName.Local == "svg" && strings.Contains(got, c.Stdout)
	case "tests":
		c.expectTestSet(t, filepath.Join(dir, "out"))
		return
	case "exit":
		same = got != ""
	default:
		t.Fatalf("no way to compare is called %q", c.Compare)
	}
	if !same {
		t.Errorf("%.80q, compared as %s\n got %.600q\nwant %.600q", c.Args, c.Compare, got, c.Stdout)
	}
}

func sameType(a, b any) bool { return reflect.TypeOf(a) == reflect.TypeOf(b) }

// keepsFields compares JSON objects, one a line. Fields may have been added.
func keepsFields(t *testing.T, got, want string, same func(a, b any) bool) bool {
	t.Helper()
	return slices.EqualFunc(lines(got), lines(want), func(got, want string) bool {
		return holds(decode[any](t, got), decode[any](t, want), same)
	})
}

func holds(got, want any, same func(a, b any) bool) bool {
	wantFields, isObject := want.(map[string]any)
	if !isObject {
		return same(got, want)
	}
	gotFields, _ := got.(map[string]any)
	for name, value := range wantFields {
		if !holds(gotFields[name], value, same) {
			return false
		}
	}
	return true
}

// expectTestSet checks the files' names and answers. A seed's boards may change.
func (c command) expectTestSet(t *testing.T, dir string) {
	t.Helper()
	written, err := os.ReadDir(dir)
	check(t, err)
	if len(written) != len(c.Files) {
		t.Errorf("got %v, want %v", written, c.Files)
	}
	puzzle := c.Args[1]
	for _, name := range c.Files {
		if test, isOutput := strings.CutSuffix(name, ".out"); isOutput {
			command{Args: []string{"solve", puzzle, test + ".in"}, Compare: "text", Stdout: readFile(t, filepath.Join(dir, name))}.replay(t, dir)
		}
	}
}

// Every board file is among these: its link shows that all of it was read.
func TestCommandsDoTheSame(t *testing.T) {
	dir := t.TempDir()
	check(t, os.CopyFS(dir, os.DirFS("testdata/files")))
	for _, c := range fixtures[command](t, "commands.json") {
		t.Run(strings.Join(c.Args, " "), func(t *testing.T) {
			check(t, os.RemoveAll(filepath.Join(dir, "out")))
			c.replay(t, dir)
		})
	}
}

func TestNoFlagIsGone(t *testing.T) {
	type flags struct {
		Command string
		Flags   []string
	}
	for _, f := range fixtures[flags](t, "flags.json") {
		_, help, _ := strings.Cut(command{Args: []string{f.Command, "--help"}}.run(t, "."), "\nFlags:")
		for _, flag := range f.Flags {
			if !slices.Contains(strings.Fields(help), flag) {
				t.Errorf("%s has lost %s", f.Command, flag)
			}
		}
	}
}
