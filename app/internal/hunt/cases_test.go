//go:build slow

package hunt_test

import (
	"context"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pathpad/pathpad/app/internal/hunt"
	"github.com/pathpad/pathpad/app/internal/submission"
	"github.com/pathpad/pathpad/solver"
)

// These are real programs, of kinds that are easy to misjudge.
func TestRealProgramsGetTheirVerdicts(t *testing.T) {
	wrong, failing := []hunt.Verdict{hunt.Wrong}, []hunt.Verdict{hunt.Wrong, hunt.Crash, hunt.Timeout}
	for _, c := range []struct {
		file, puzzle  string
		verdicts      []hunt.Verdict
		mistake, says string
		// stallsFrom is the side from which the program may take for ever, if there is one.
		stallsFrom int
	}{
		{file: "one-cost-dfs.py", puzzle: "race", verdicts: wrong, mistake: "one-cost"},
		{file: "seen-plus-one-cost.py", puzzle: "race", verdicts: wrong, mistake: "heading-marks"},
		{file: "slack-dfs.py", puzzle: "race", verdicts: []hunt.Verdict{hunt.Timeout}, says: "Its time", stallsFrom: 10},
		{file: "fixed-input.py", puzzle: "moon", verdicts: wrong, says: "never changes"},
		{file: "small-only.cpp", puzzle: "moon", verdicts: failing, says: "passes with --small", stallsFrom: 7},
		{file: "input-txt.js", puzzle: "moon", verdicts: []hunt.Verdict{hunt.Passed}},
	} {
		t.Run(c.file, func(t *testing.T) {
			t.Parallel()
			p := solver.Lookup(c.puzzle)
			options := hunt.Options{Seed: 1, Time: time.Hour}
			if c.verdicts[0] == hunt.Passed {
				options.Runs = 15
			}
			report, err := hunt.Hunt(t.Context(), p, programOf(t, p, c.file, c.stallsFrom), options)
			if err != nil {
				t.Fatal(err)
			}
			t.Log(report.Summary.En)
			isNamedRightly := strings.Join(report.Mistakes, " ") == c.mistake || c.file == "small-only.cpp"
			if !slices.Contains(c.verdicts, report.Verdict) || !isNamedRightly || !strings.Contains(report.Summary.En, c.says) {
				t.Errorf("got %s, blamed on %v", report.Verdict, report.Mistakes)
			}
			isShrunkAndTimed := len(report.Growth) > 1 && report.Boards[0].Rows < 25
			if c.says == "Its time" && !isShrunkAndTimed {
				t.Errorf("its growth is %+v", report.Growth)
			}
		})
	}
}

// programOf gives a run all the time that it needs, but on boards where the program may stall.
func programOf(t *testing.T, p *solver.Puzzle, file string, stallsFrom int) hunt.Program {
	t.Helper()
	source, err := os.ReadFile("testdata/" + file)
	if err != nil {
		t.Fatal(err)
	}
	code, err := submission.Build(t.Context(), file, string(source), hunt.CallOf(p))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = code.Close() })
	return func(ctx context.Context, input string) (hunt.Run, error) {
		readings, err := solver.Read(input, p)
		if err != nil {
			return hunt.Run{}, err
		}
		code.Timeout = 5 * time.Minute
		if b := readings[0].Boards[0]; stallsFrom > 0 && max(b.Rows, b.Cols) >= stallsFrom {
			code.Timeout = time.Second
		}
		return code.Run(ctx, input)
	}
}
