package hunt

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pathpad/pathpad/solver"
)

// ample keeps the clock out of tests, which are bounded by runs.
const ample = 10 * time.Minute

func TestMain(m *testing.M) {
	// The wrong solvers make much garbage and keep little, so by default a third
	// of the time goes to collecting it.
	debug.SetGCPercent(800)
	m.Run()
}

func read(t *testing.T, p *solver.Puzzle, text string) input {
	t.Helper()
	readings, err := solver.Read(text, p)
	if err != nil {
		t.Fatalf("%v in %.200q", err, text)
	}
	return readings[0].Boards
}

// acting returns a program that is given the boards, having checked that the
// judge could have asked them.
func acting(t *testing.T, p *solver.Puzzle, act func(input) Run) Program {
	return func(_ context.Context, text string) (Run, error) {
		in := read(t, p, text)
		if len(in) > max(1, p.MaxCases) {
			t.Fatalf("%d cases in one input", len(in))
		}
		for _, b := range in {
			solution, _ := solver.Solve(b)
			if broken := solver.Limits(b, solution); len(broken) > 0 {
				t.Fatalf("%s\n%.200s", broken[0].En, text)
			}
		}
		return act(in), nil
	}
}

func rightly(in input) Run { return Run{Output: joinLines(in.answers())} }

// asCase is the inverse of asFirstCase.
func (in input) asCase(i int, line string) string {
	if p := in[i].Puzzle; strings.HasPrefix(line, p.InCase("", 1)) {
		return p.InCase(line, i+1)
	}
	return line
}

func (v variant) act(in input) Run {
	var lines []string
	for i := range in {
		w := v.on(in, i)
		if w.Output == "" {
			return Run{Timeout: w.Slow, Crash: !w.Slow}
		}
		lines = append(lines, in.asCase(i, w.Output))
	}
	return Run{Output: joinLines(lines)}
}

func mustHunt(t *testing.T, p *solver.Puzzle, o Options, act func(input) Run) Report {
	t.Helper()
	if o.Time == 0 {
		o.Time = ample
	}
	report, err := Hunt(t.Context(), p, acting(t, p, act), o)
	if err != nil {
		t.Fatal(err)
	}
	if text := report.Summary; text.En == "" || text.Ko == "" || strings.Contains(text.En+text.Ko, "%!") {
		t.Errorf("bad summary %+v", text)
	}
	return report
}

func TestEachMistakeIsCaughtShrunkAndNamed(t *testing.T) {
	puzzles := solver.Problems()
	if testing.Short() {
		puzzles = fewProblems()
	}
	huntVariants(t, puzzles, func(v variant) bool { return v.rank == 0 })
}

func huntVariants(t *testing.T, puzzles []*solver.Puzzle, wanted func(variant) bool) {
	for _, p := range puzzles {
		for seed, v := range variantsOf(solver.Mistakes(p)) {
			if !wanted(v) {
				continue
			}
			t.Run(fmt.Sprint(p.ID, "/", v.mistake.ID, "/", v.rank), func(t *testing.T) {
				t.Parallel()
				report := mustHunt(t, p, Options{Seed: uint64(seed), Runs: 60}, v.act)
				if report.Verdict == Passed || v.verdict(read(t, p, report.Input)) != report.Verdict {
					t.Fatalf("got %+v", report)
				}
				needed := max(smallSide, input{v.mistake.Example()}.side()+2)
				if side := input(report.Boards).side(); report.Verdict == Wrong && side > needed {
					t.Errorf("shrunk only to a side of %d", side)
				}
				// A mix's own words, such as a budget that must run out, can ask for more.
				isProblem := slices.Contains(solver.Problems(), p)
				if isProblem && !v.slow && len(report.Input) > 400 {
					t.Errorf("shrunk only to %d bytes", len(report.Input))
				}
				isNamed := slices.Equal(report.Mistakes, []string{v.mistake.ID})
				// Some searches print just the same as others, and some mistakes one line for all boards.
				isOneOfSeveral := report.Mistakes == nil && strings.Contains(report.Summary.En, v.mistake.Name.En)
				mustBeNamed := v.rank == 0 && slices.Contains(solver.Puzzles(), p)
				if !isNamed && (mustBeNamed || !isOneOfSeveral) {
					t.Errorf("blamed on %v: %s", report.Mistakes, report.Summary.En)
				}
			})
		}
	}
}

func TestTheSeedSettlesTheInputs(t *testing.T) {
	for _, p := range solver.Puzzles() {
		inputs := func(seed uint64) (texts []string) {
			mustHunt(t, p, Options{Seed: seed, Runs: 14}, func(in input) Run {
				texts = append(texts, in.text())
				return rightly(in)
			})
			return texts
		}
		if first := inputs(1); !slices.Equal(first, inputs(1)) || slices.Equal(first, inputs(2)) {
			t.Errorf("%s: the inputs do not follow the seed", p.ID)
		}
	}
}

func TestAnUnknownFaultShrinksToItsCause(t *testing.T) {
	report := mustHunt(t, solver.Lookup("moon"), Options{Runs: 60}, func(in input) Run {
		if in[0].Cols > 100 {
			return Run{Crash: true, Detail: "index 100"}
		}
		return rightly(in)
	})
	want := "2 101\n" + strings.Repeat(strings.Repeat("1 ", 100)+"1\n", 2)
	if report.Verdict != Crash || report.Input != want || report.Detail != "index 100" || report.Mistakes != nil {
		t.Errorf("got %+v", report)
	}
}

func TestAFaultBetweenCasesKeepsTwo(t *testing.T) {
	report := mustHunt(t, solver.Lookup("stamina"), Options{Runs: 60}, func(in input) Run { return rightly(in[:1]) })
	if report.Verdict != Wrong || len(report.Boards) != 2 || report.Failing != 1 || input(report.Boards).cells() != 8 {
		t.Errorf("got %+v", report)
	}
}

func TestOnlyTrailingSpaceIsIgnored(t *testing.T) {
	b := solver.Lookup("moon").Examples[0].Board()
	for output, want := range map[string]Verdict{
		"29": Passed, "29 \r\n\n": Passed, " 29": Wrong, "\n29": Wrong, "29\n29": Wrong, "29.0": Wrong, "": Wrong,
	} {
		report, err := Try(t.Context(), b, func(context.Context, string) (Run, error) { return Run{Output: output}, nil }, nil)
		if err != nil || report.Verdict != want {
			t.Errorf("%q: got %v, %v", output, report.Verdict, err)
		}
	}
}

func TestTryOnBoardsThatTheJudgeNeverAsks(t *testing.T) {
	wrong := func(context.Context, string) (Run, error) { return Run{Output: "1"}, nil }
	b, _ := solver.NewBoard(solver.Lookup("race"), 3, 4)
	if report, err := Try(t.Context(), b, wrong, nil); err != nil || !strings.Contains(report.Summary.En, "square") {
		t.Errorf("got %+v, %v", report, err)
	}
	b.Params[0]++
	if _, err := Try(t.Context(), b, wrong, nil); err == nil || !strings.Contains(err.Error(), "step cost") {
		t.Errorf("got %v", err)
	}
}

func TestARunCutOffIsNoFailure(t *testing.T) {
	p := solver.Puzzles()[0]
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	runs := 0
	report, err := Hunt(ctx, p, acting(t, p, func(in input) Run {
		runs++
		if runs < 3 {
			return rightly(in)
		}
		stop()
		return Run{Timeout: true}
	}), Options{Time: ample})
	if err != nil || report.Verdict != Passed || runs != 3 || !strings.Contains(report.Summary.En, "stopped") {
		t.Errorf("got %+v, %v after %d runs", report, err, runs)
	}
}

func TestStoppingWhileShrinkingKeepsTheFailure(t *testing.T) {
	p := solver.Puzzles()[0]
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	report, err := Hunt(ctx, p, acting(t, p, func(input) Run { return Run{Output: "?"} }), Options{Time: ample, Progress: func(p Progress) {
		if p.Stage == stageShrinking {
			stop()
		}
	}})
	if err != nil || report.Verdict != Wrong || report.Got != "?" {
		t.Errorf("got %+v, %v", report, err)
	}
}

func TestNothingTestedIsNoPass(t *testing.T) {
	broken := errors.New("no such program")
	cannotRun := func(context.Context, string) (Run, error) { return Run{}, broken }
	if _, err := Hunt(t.Context(), solver.Puzzles()[0], cannotRun, Options{}); !errors.Is(err, broken) {
		t.Errorf("got %v", err)
	}
}
