//go:build slow

package hunt

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/pathpad/pathpad/solver"
)

func TestLaterVariantsAreCaughtShrunkAndNamed(t *testing.T) {
	// Later variants are mostly other orders of directions, so a few stand for all.
	huntVariants(t, solver.Puzzles(), func(v variant) bool { return v.rank > 0 && (v.rank < 6 || v.rank%47 == 0) })
	huntVariants(t, solver.Problems()[len(solver.Puzzles()):], func(v variant) bool { return v.rank == 1 || v.rank == 2 })
}

func TestTheMistakesOfMixesAreCaughtShrunkAndNamed(t *testing.T) {
	huntVariants(t, mixed(t), func(v variant) bool { return v.rank == 0 })
}

func TestUnlistedFaultsAreNotNamedWithAnySeed(t *testing.T) { huntUnlisted(t, 1, 15) }

func TestRightCodePassesUpToTheLargestBoards(t *testing.T) {
	for _, p := range problemsAndMixes(t) {
		for _, small := range []bool{false, true} {
			trial, err := solver.NewTrial(p, small, 0)
			if err != nil {
				continue // no Small variant
			}
			mostCases, mostCells := 0, 0
			report := mustHunt(t, p, Options{Runs: 90, Small: small}, func(in input) Run {
				mostCases = max(mostCases, len(in))
				for _, b := range in {
					mostCells = max(mostCells, len(b.Cells))
				}
				return Run{Output: strings.Join(in.answers(), " \t\r\n") + "\r\n\n"}
			})
			if report.Verdict != Passed || !strings.Contains(report.Summary.En, "no proof") ||
				!strings.Contains(report.Summary.En, fmt.Sprint(report.Tried)) {
				t.Errorf("%s: got %+v", p.ID, report)
			}
			reachedLargest := mostCells >= trial.MaxSide()*min(trial.MaxSide(), 41) && !strings.Contains(report.Summary.En, "did not get")
			if !reachedLargest || mostCases != max(1, p.MaxCases) {
				t.Errorf("%s: got no further than %d cells and %d cases", p.ID, mostCells, mostCases)
			}
		}
	}
}

func TestATestSetDefeatsEveryVariant(t *testing.T) {
	for _, p := range append(solver.Puzzles(), solver.Lookup("break-wall"), solver.Lookup("keys")) {
		set, err := TestSet(p, 20, false, 1)
		defeatsAll := set.Survivors == nil && set.Harmless == nil
		if err != nil || len(set.Tests) != 20 || !defeatsAll {
			t.Fatalf("%s: %d tests, survivors %v, harmless %v, %v", p.ID, len(set.Tests), set.Survivors, set.Harmless, err)
		}
		var inputs []input
		for _, test := range set.Tests {
			run, _ := acting(t, p, func(in input) Run {
				inputs = append(inputs, in)
				return rightly(in)
			})(t.Context(), test.Input)
			if run.Output+"\n" != test.Output {
				t.Errorf("%s: %q for %.100q", p.ID, test.Output, test.Input)
			}
		}
		trial, _ := solver.NewTrial(p, false, 0)
		if last := inputs[len(inputs)-1]; last.cells() < trial.MaxSide()*trial.MaxSide() {
			t.Errorf("%s: the largest test has only %d cells", p.ID, last.cells())
		}
		for _, v := range variantsOf(solver.Mistakes(p)) {
			if !slices.ContainsFunc(inputs, v.isCaughtBy) {
				t.Errorf("%s: variant %d of %s passes", p.ID, v.rank, v.mistake.ID)
			}
		}
	}
}

func TestSlowMistakesAreNamedInAQuickLanguage(t *testing.T) {
	for _, p := range solver.Puzzles() {
		for _, v := range variantsOf(solver.Mistakes(p)) {
			if !v.slow {
				continue
			}
			report := mustHunt(t, p, Options{Runs: 60}, func(in input) Run {
				if in.side() < mediumSide {
					return rightly(in)
				}
				return v.act(in)
			})
			if report.Verdict != Timeout || fmt.Sprint(report.Mistakes) != "["+v.mistake.ID+"]" {
				t.Errorf("%s: got %s, blamed on %v", v.mistake.ID, report.Verdict, report.Mistakes)
			}
		}
	}
}

func TestOtherSlowCodeIsNotNamed(t *testing.T) {
	// Backtracking with no visited table is slow on level ground too.
	report := mustHunt(t, solver.Lookup("stamina"), Options{Runs: 60}, func(in input) Run {
		if in.side() >= 14 {
			return Run{Timeout: true}
		}
		return rightly(in)
	})
	if report.Verdict != Timeout || report.Mistakes != nil {
		t.Errorf("got %s, blamed on %v", report.Verdict, report.Mistakes)
	}
}

func TestAFaultOfWideBoardsShrinksInEveryProblem(t *testing.T) {
	for _, p := range problemsAndMixes(t) {
		t.Run(p.ID, func(t *testing.T) {
			t.Parallel()
			trial, _ := solver.NewTrial(p, false, 0)
			widest := min(30, trial.MaxSide()-1)
			report := mustHunt(t, p, Options{Runs: 100}, func(in input) Run {
				run := rightly(in)
				run.Crash = slices.ContainsFunc(in, func(b *solver.Board) bool { return b.Cols > widest })
				return run
			})
			if in := input(report.Boards); report.Verdict != Crash || len(in) != 1 || in.side() > widest+5 {
				t.Errorf("got %s on\n%.2000s", report.Verdict, report.Input)
			}
		})
	}
}

func TestTryNamesAMistakeOnALargeBoard(t *testing.T) {
	p := solver.Lookup("crucible")
	b, _ := solver.Generate(p, 141, 141, solver.Scatter, 1)
	variants := variantsOf(solver.Mistakes(p))
	v := variants[slices.IndexFunc(variants, func(v variant) bool { return v.mistake.ID == "long-run" })]
	otherwiseWhenLarge := func(in input) Run {
		if in.isLarge() {
			return Run{Output: "1"}
		}
		return v.act(in)
	}
	for want, act := range map[string]func(input) Run{"[long-run]": v.act, "[]": otherwiseWhenLarge} {
		report, err := Try(t.Context(), b, acting(t, p, act), nil)
		if err != nil || report.Verdict != Wrong || fmt.Sprint(report.Mistakes) != want {
			t.Errorf("got %s, blamed on %v, %v; want %s", report.Verdict, report.Mistakes, err, want)
		}
	}
}
