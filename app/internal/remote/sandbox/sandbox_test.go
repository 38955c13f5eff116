package sandbox

import (
	"crypto/sha256"
	"encoding/base64"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/pathpad/pathpad/app/internal/hunt"
	"github.com/pathpad/pathpad/app/internal/python"
	"github.com/pathpad/pathpad/solver"
)

func TestHostsAreToldTheBootstrapsHash(t *testing.T) {
	sum := sha256.Sum256([]byte(bootstrap))
	hash := "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
	manual, err := os.ReadFile("../../../docs/sandbox.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range []string{document, string(manual), Forbidden().Cause.En, Forbidden().Cause.Ko, notStarted().Cause.Ko} {
		if !strings.Contains(text, hash) {
			t.Errorf("%s is not in %.60q", hash, text)
		}
	}
}

func TestEveryRefusalPointsToTheCommandLine(t *testing.T) {
	for _, err := range []*solver.Error{Forbidden(), notStarted(), notIsolated("why"), NoPython(), PythonNotLoaded("why"), pythonNotStarted("why")} {
		for _, text := range []string{err.Cause.En, err.Cause.Ko} {
			if !strings.Contains(text, "pathpad stress") || strings.Contains(text, "%!") {
				t.Error(text)
			}
		}
	}
}

func TestScriptsAreTheFilesOfWeb(t *testing.T) {
	files, _ := filepath.Glob("../../../../web/sandbox*.js")
	forPython, _ := filepath.Glob("../../../../web/python*.js")
	files = append(forPython, files...)
	for i, file := range files {
		files[i] = filepath.Base(file)
	}
	listed := slices.Compact(slices.Sorted(slices.Values(slices.Concat(Scripts, PythonScripts))))
	if !slices.Equal(files, listed) {
		t.Errorf("web/ holds %v, but the lists hold %v", files, listed)
	}
}

func TestAFailedStartSaysWhy(t *testing.T) {
	for kind, want := range map[string]string{silent: "did not start", refused: "could not isolate", failed: "Python could not start"} {
		if got := (message{kind: kind}).startError().Error(); !strings.Contains(got, want) {
			t.Errorf("%q gives %q", kind, got)
		}
	}
}

func TestPythonsSilenceIsATimeout(t *testing.T) {
	run, err := message{kind: silent}.ofPython().Run(python.Job{Limit: hunt.LeastTime}, true)
	if err != nil || !run.Timeout || run.Detail != "3초 안에 끝나지 않았습니다" {
		t.Errorf("got %+v, %v", run, err)
	}
}

func TestOutcomes(t *testing.T) {
	call := hunt.CallOf(solver.Lookup("obstacles"))
	for _, c := range []struct {
		message message
		want    string // the verdict and detail in English, or the error
	}{
		{message{kind: "ok"}, "ran: "},
		{message{kind: silent}, "timeout: no result within 3 s"},
		{message{kind: "threw", text: "Error: 100%", line: 7}, "crash: line 7: Error: 100%"},
		{message{kind: "exited", text: "2"}, "crash: exit status 2"},
		{message{kind: "flooded"}, "crash: printed more than 1048576 characters"},
		{message{kind: ready}, "crash: the code broke"},
		{message{kind: "syntax", text: "SyntaxError", line: 2}, "error: line 2: the code is not valid JavaScript"},
		{message{kind: "no-solution"}, "error: the code has no function named shortestPath; this problem's tests call shortestPath(grid, k)"},
		{message{kind: "no-module", text: "vm", line: 1}, `error: line 1: the module "vm"`},
	} {
		run, err := c.message.outcome(call, hunt.LeastTime, false)
		got := "ran: " + run.Detail
		switch {
		case err != nil:
			got = "error: " + err.Error()
		case run.Timeout:
			got = "timeout: " + run.Detail
		case run.Crash:
			got = "crash: " + run.Detail
		}
		if !strings.HasPrefix(got, c.want) {
			t.Errorf("%+v gives %q, want %q", c.message, got, c.want)
		}
		if korean, _ := c.message.outcome(call, hunt.LeastTime, true); run.Detail != "" && (korean.Detail == run.Detail || strings.Contains(korean.Detail, "%!")) {
			t.Errorf("%+v gives %q in Korean", c.message, korean.Detail)
		}
	}
}
