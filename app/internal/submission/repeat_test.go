//go:build slow

package submission

import (
	"context"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/pathpad/pathpad/app/internal/hunt"
)

// inOneProcess runs a Python submission again and again in one interpreter.
// Starting one for each run takes many times as long as the runs do.
func inOneProcess(t *testing.T, s *Submission) hunt.Program {
	t.Helper()
	script, err := filepath.Abs("testdata/repeat.py")
	if err != nil {
		t.Fatal(err)
	}
	cmd := exec.CommandContext(t.Context(), s.argv[0], script, strconv.FormatBool(s.function))
	cmd.Dir, cmd.Stderr = s.dir, os.Stderr
	stdin, err := cmd.StdinPipe()
	if err != nil {
		t.Fatal(err)
	}
	stdout, err := cmd.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = cmd.Wait() }) // the end of the test has killed it
	inputs, runs := json.NewEncoder(stdin), json.NewDecoder(stdout)
	return func(_ context.Context, input string) (run hunt.Run, err error) {
		if err := inputs.Encode(input); err != nil {
			return run, err
		}
		err = runs.Decode(&run)
		return run, err
	}
}
