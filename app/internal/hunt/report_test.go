package hunt

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pathpad/pathpad/solver"
)

func TestOwnTestsRunFirst(t *testing.T) {
	tests := []string{"2 2\n1 2\n3 4\n", "2 3\n7 7 7\n8 8 8\n"}
	var seen []string
	mustHunt(t, solver.Lookup("moon"), Options{Tests: tests, Runs: 1}, func(in input) Run {
		seen = append(seen, in.text())
		return rightly(in)
	})
	if len(seen) != 3 || !slices.Equal(seen[:2], tests) {
		t.Errorf("ran %q", seen)
	}
}

func TestATestThatDoesNotReadIsNamed(t *testing.T) {
	for id, tests := range map[string][]string{
		"moon":   {"2 2\n1 2\n3 4\n", "2 2\n1 2\n3 x\n"},
		"custom": {input{solver.Lookup("custom").Examples[0].Board()}.text(), "# pathpad custom: moves=knight\n...\n...\n"},
	} {
		_, err := Hunt(t.Context(), solver.Lookup(id), nil, Options{Tests: tests})
		if err == nil || !strings.Contains(err.Error(), "test 2") {
			t.Errorf("%s: got %v", id, err)
		}
	}
}

func TestPrintsAndTheLineAreThoseOfTheReportedRun(t *testing.T) {
	p := solver.Lookup("moon")
	report := mustHunt(t, p, Options{}, func(in input) Run { return Run{Crash: true, Printed: in.text(), Line: in.cells()} })
	if report.Printed != report.Input || report.Line != 4 {
		t.Errorf("got %+v", report)
	}
	chatty := acting(t, p, func(in input) Run { return Run{Output: in.answers()[0], Printed: "hello"} })
	report, err := Try(t.Context(), p.Examples[0].Board(), chatty, nil)
	if err != nil || report.Verdict != Passed || report.Printed != "hello" {
		t.Errorf("got %+v, %v", report, err)
	}
}

func TestOnlyAShrunkWrongAnswerIsWatched(t *testing.T) {
	for _, run := range []Run{{Output: "?"}, {Crash: true}} {
		var watched, want []string
		watch := func(_ context.Context, text string) string {
			watched = append(watched, text)
			return ""
		}
		report := mustHunt(t, solver.Lookup("moon"), Options{Watch: watch}, func(input) Run { return run })
		if !run.Crash {
			want = []string{report.Input}
		}
		if !slices.Equal(watched[:min(1, len(watched))], want) || report.Culprit != nil {
			t.Errorf("%+v: watched %q", run, watched)
		}
	}
}

func TestLimitsAreTheJudges(t *testing.T) {
	for _, c := range []struct {
		id, language string
		want         Limits
	}{
		{"maze", "C++", Limits{time.Second, 192 * megabyte, 192 * megabyte}},
		{"maze", "JavaScript", Limits{5 * time.Second, 384 * megabyte, 64 * megabyte}},
		{"keys", "Python", Limits{8 * time.Second, 288 * megabyte, 288 * megabyte}},
		{"moon", "Java", Limits{3 * time.Second, 528 * megabyte, 512 * megabyte}},
		{"race", "Python", Limits{Time: 10 * time.Second}},
		{"crucible", "Python", Limits{}},
		{"obstacles", "Java", Limits{}},
	} {
		if got := LimitsOf(solver.Lookup(c.id), c.language); got != c.want {
			t.Errorf("%s in %s gets %+v", c.id, c.language, got)
		}
	}
}

func TestOutputThatNeverChangesIsToldSo(t *testing.T) {
	for id, output := range map[string]string{"moon": "8", "maze": "0", "cave": "Problem 1: 20", "race": ""} {
		report := mustHunt(t, solver.Lookup(id), Options{}, func(input) Run { return Run{Output: output} })
		if report.Verdict != Wrong || !strings.Contains(report.Summary.En, "never changes") || report.Mistakes != nil {
			t.Errorf("%s: %s %v", id, report.Summary.En, report.Mistakes)
		}
	}
	report := mustHunt(t, solver.Lookup("moon"), Options{}, func(in input) Run { return Run{Output: in.answers()[0] + "0"} })
	if strings.Contains(report.Summary.En, "never changes") {
		t.Error(report.Summary.En)
	}
}

func TestOnlyCodeThatPassesTheSmallLimitsIsToldSo(t *testing.T) {
	for rows, passes := range map[int]bool{6: true, 5: false} {
		report := mustHunt(t, solver.Lookup("moon"), Options{}, func(in input) Run {
			run := rightly(in)
			run.Crash = in[0].Rows > rows
			return run
		})
		if report.Verdict != Crash || strings.Contains(report.Summary.En, "--small") != passes {
			t.Errorf("with room for %d rows: %s", rows, report.Summary.En)
		}
	}
}

func TestAFaultOfOneKindOfBoardIsToldSo(t *testing.T) {
	for says, fails := range map[string]func(*solver.Board) bool{
		"not square": isOblong,
		"no route":   lacksRoute,
		"":           func(b *solver.Board) bool { return b.Rows > 3 && b.Cells[1] == 1 },
	} {
		report := mustHunt(t, solver.Lookup("game-map"), Options{}, func(in input) Run {
			if fails(in[0]) {
				return Run{Output: "12345"}
			}
			return rightly(in)
		})
		_, pattern, _ := strings.Cut(report.Summary.En, "only on")
		if !strings.Contains(pattern, says) || (says == "") != (pattern == "") {
			t.Errorf("want %q in: %s", says, report.Summary.En)
		}
	}
}

func TestAFunctionThatOnlyPrintsIsToldToReturn(t *testing.T) {
	report := mustHunt(t, solver.Lookup("race"), Options{}, func(input) Run { return Run{Output: "None", Printed: "900"} })
	if !strings.Contains(report.Summary.En, "returns nothing") {
		t.Error(report.Summary.En)
	}
}

func TestALargeSumIsShrunkToANarrowBoardAtOnce(t *testing.T) {
	wideFailures := 0
	report := mustHunt(t, solver.Lookup("moon"), Options{Seed: 1}, func(in input) Run {
		answer := in.answers()[0]
		if len(answer) < len("10000") {
			return Run{Output: answer}
		}
		if in[0].Cols > mediumSide {
			wideFailures++
		}
		return Run{Output: "10000"}
	})
	if report.Verdict != Wrong || len(report.Input) > 1000 || wideFailures > 2 {
		t.Errorf("%s on %d bytes, after %d wide boards", report.Verdict, len(report.Input), wideFailures)
	}
}
