//go:build unix

package submission

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pathpad/pathpad/app/internal/hunt"
	"github.com/pathpad/pathpad/solver"
)

// standIns leaves on PATH only programs that print their name and arguments. Each also
// copies itself to where a compiler's output goes, and adds its line to the file "log".
func standIns(t *testing.T, names ...string) {
	t.Helper()
	const script = "#!/bin/sh\necho \"${0##*/} $*\" >>log\n/bin/cp \"$0\" " + executable + " 2>/dev/null\n/bin/cat log\n"
	dir := t.TempDir()
	for _, name := range names {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(script), 0o700); err != nil {
			t.Fatal(err)
		}
	}
	t.Setenv("PATH", dir)
}

// The real Kotlin, Swift and C# are too large to install for a test.
func TestCommandLinesOfTheLargeToolchains(t *testing.T) {
	for _, c := range []struct {
		file, tools string
		want        []string
	}{
		{"a.kt", "kotlinc java", []string{"-include-runtime -d submitted.jar submitted.kt\njava -", " -Xss512m -Xmx792m -jar submitted.jar\n"}},
		{"a.swift", "swiftc", []string{"swiftc -O ", " -o submitted.exe main.swift\nsubmitted.exe \n"}},
		{"a.cs", "dotnet mcs mono", []string{"dotnet build submitted.csproj ", "\ndotnet out/submitted.dll\n"}},
		{"A.CS", "mcs mono", []string{"mcs -", " -out:submitted.exe submitted.cs\nmono --debug submitted.exe\n"}},
	} {
		standIns(t, strings.Fields(c.tools)...)
		s, err := Build(t.Context(), c.file, "", hunt.Call{})
		if err != nil {
			t.Fatal(err)
		}
		s.Timeout = ample
		s.JudgeAs(solver.Lookup("moon"))
		run, err := s.Run(t.Context(), "")
		for _, part := range c.want {
			if err != nil || run.Crash || !strings.Contains(run.Output, part) {
				t.Errorf("%s: got %+v, %v, want %q in it", c.file, run, err, part)
			}
		}
		_ = s.Close()
	}
}

func TestWhatIsMissingIsNamed(t *testing.T) {
	standIns(t, "kotlinc")
	call := hunt.CallOf(solver.Lookup("ricochet"))
	for _, c := range []struct{ file, source, want string }{
		{"a.cs", "", "needs dotnet or mcs"},
		{"a.kt", "fun main() { readln() }", "needs java"},
		{"a.kt", "fun solution(board: Array<String>) = 0", `cannot do in Kotlin. Add a main that reads each argument from a line of standard input, with the rows as ["`},
		{"a.rb", "", "one of .py .js .java .cpp .c .kt .go .rs .swift .cs;"},
	} {
		if _, err := Build(t.Context(), c.file, c.source, call); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q in it", c.file, err, c.want)
		}
	}
}
