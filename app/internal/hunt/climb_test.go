package hunt

import (
	"context"
	"math"
	"strings"
	"testing"
	"time"

	"github.com/pathpad/pathpad/solver"
)

// timed is right code that reports so many seconds for each board, without taking them.
func timed(timeouts *int, seconds func(b *solver.Board) float64) func(input) Run {
	return func(in input) Run {
		total := 0.001
		for _, b := range in {
			total += seconds(b)
		}
		if limit := in.timeNeeded(); total > limit.Seconds() {
			*timeouts++
			return Run{Timeout: true, Took: limit}
		}
		run := rightly(in)
		run.Took = time.Duration(total * float64(time.Second))
		return run
	}
}

func cells(b *solver.Board) float64 { return float64(len(b.Cells)) }

func TestSlowCodeGetsASmallerInputAndItsGrowth(t *testing.T) {
	exponential := func(b *solver.Board) float64 { return 1e-7 * math.Pow(4, float64(min(b.Rows, b.Cols))) }
	for _, c := range []struct {
		id, says string
		seconds  func(*solver.Board) float64
		side     int
	}{
		{"race", "exponentially", exponential, 15},
		{"maze", "exponentially", exponential, 15},
		{"stamina", "exponentially", exponential, 15},
		{"maze", "power 2.0", func(b *solver.Board) float64 { return 1e-6 * cells(b) * cells(b) }, 75},
		{"maze", "in proportion", func(b *solver.Board) float64 { return 2e-3 * cells(b) }, 75},
		{"lever", "all at once", func(b *solver.Board) float64 { return 100 * max(0, cells(b)-200) }, 15},
		{"race", "loop for ever", func(*solver.Board) float64 { return 100 }, 3},
	} {
		t.Run(c.id+"/"+c.says, func(t *testing.T) {
			timeouts := 0
			report := mustHunt(t, solver.Lookup(c.id), Options{Runs: 100}, timed(&timeouts, c.seconds))
			if report.Verdict != Timeout || !strings.Contains(report.Summary.En, c.says) || timeouts > 3 {
				t.Fatalf("%s, after %d timeouts", report.Summary.En, timeouts)
			}
			b, last := report.Boards[0], report.Growth[len(report.Growth)-1]
			if len(report.Boards) != 1 || max(b.Rows, b.Cols) > c.side || !last.Unfinished || last.Rows != b.Rows {
				t.Errorf("%s %+v", report.Summary.En, report.Growth)
			}
		})
	}
}

func TestAStallIsNoTimeout(t *testing.T) {
	runs := 0
	report := mustHunt(t, solver.Lookup("maze"), Options{Runs: 10}, func(in input) Run {
		runs++
		if runs == 2 {
			return Run{Timeout: true}
		}
		return rightly(in)
	})
	if report.Verdict != Passed || report.Growth != nil {
		t.Errorf("got %+v", report)
	}
}

func TestAnInterpreterIsExcusedWhereItsTimeGrowsRightly(t *testing.T) {
	p, timeouts := solver.Lookup("monkey"), 0
	interpreted := timed(&timeouts, func(b *solver.Board) float64 { return 1e-5 * float64(input{b}.states()) })
	report := mustHunt(t, p, Options{Runs: 100}, interpreted)
	if report.Verdict != Passed || timeouts != 1 || !strings.Contains(report.Summary.En, "PyPy") || report.Growth == nil {
		t.Errorf("%s, after %d timeouts", report.Summary.En, timeouts)
	}
	report = mustHunt(t, p, Options{Runs: 100}, func(in input) Run {
		if run := interpreted(in); run.Took < p.TimeLimit {
			return run
		}
		return Run{Timeout: true, Took: p.TimeLimit}
	})
	if report.Verdict != Timeout {
		t.Errorf("under the limit of compiled code: %s", report.Summary.En)
	}
}

func TestTheShortestHuntTriesTheSlowestBoardsToTheirLimit(t *testing.T) {
	p := solver.Lookup("maze")
	slowWhenLarge := func(ctx context.Context, text string) (Run, error) {
		if _, isCut := ctx.Deadline(); isCut {
			return Run{}, nil // only what follows a find may be cut off
		}
		in := read(t, p, text)
		run := rightly(in)
		run.Timeout = in.cells() > 90*90
		return run, nil
	}
	report, err := Hunt(context.WithoutCancel(t.Context()), p, slowWhenLarge, Options{Time: time.Nanosecond})
	if err != nil || report.Verdict != Timeout {
		t.Errorf("got %s, %v", report.Summary.En, err)
	}
}
