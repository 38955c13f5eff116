//go:build slow

package hunt_test

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strconv"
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
			report, err := hunt.Hunt(t.Context(), p, programOf(t, p, c.file, sourceOf(t, c.file), c.stallsFrom), options)
			if err != nil {
				t.Fatal(err)
			}
			t.Log(report.Summary.En)
			isNamedRightly := strings.Join(report.Mistakes, " ") == c.mistake || c.file == "small-only.cpp"
			if !slices.Contains(c.verdicts, report.Verdict) || !isNamedRightly || !strings.Contains(report.Summary.En, c.says) {
				t.Errorf("got %s, blamed on %v", report.Verdict, report.Mistakes)
			}
		})
	}
}

// countingCalls makes a Python solution print how many calls it made, and stop after %d.
const countingCalls = `

uncounted = solution

def solution(board):
    calls = 0
    def count(frame, event, arg):
        nonlocal calls
        calls += 1
        if calls == %d:
            raise TimeoutError
    sys.settrace(count)
    try:
        return uncounted(board)
    finally:
        sys.settrace(None)
        print(calls)
`

// The program's calls are its clock, so that a quick machine and a slow one shrink it alike.
func TestARealSlowProgramIsShrunkAndTimed(t *testing.T) {
	t.Parallel()
	const file, mostCalls, callTime = "slack-dfs.py", 1_000_000, 10 * time.Microsecond
	race := solver.Lookup("race")
	counted := programOf(t, race, file, sourceOf(t, file)+fmt.Sprintf(countingCalls, mostCalls), 0)
	timed := func(ctx context.Context, input string) (hunt.Run, error) {
		run, err := counted(ctx, input)
		if err != nil {
			return run, err
		}
		calls, err := strconv.Atoi(strings.TrimSpace(run.Printed))
		return hunt.Run{Output: run.Output, Timeout: calls == mostCalls, Took: time.Duration(calls) * callTime}, err
	}
	report, err := hunt.Hunt(t.Context(), race, timed, hunt.Options{Seed: 1, Time: time.Hour})
	if err != nil {
		t.Fatal(err)
	}
	isCalledSlow := report.Verdict == hunt.Timeout && len(report.Mistakes) == 0 && strings.Contains(report.Summary.En, "Its time")
	if !isCalledSlow {
		t.Fatalf("got %s, blamed on %v: %s", report.Verdict, report.Mistakes, report.Summary.En)
	}
	t.Log(report.Summary.En)
	if isShrunkAndTimed := len(report.Growth) > 1 && report.Boards[0].Rows < 25; !isShrunkAndTimed {
		t.Errorf("its growth is %+v", report.Growth)
	}
}

func sourceOf(t *testing.T, file string) string {
	t.Helper()
	source, err := os.ReadFile("testdata/" + file)
	if err != nil {
		t.Fatal(err)
	}
	return string(source)
}

// programOf gives a run all the time that it needs, but on boards where the program may stall.
func programOf(t *testing.T, p *solver.Puzzle, file, source string, stallsFrom int) hunt.Program {
	t.Helper()
	code, err := submission.Build(t.Context(), file, source, hunt.CallOf(p))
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
