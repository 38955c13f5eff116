package mistakes_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/pathpad/pathpad/solver"
	"github.com/pathpad/pathpad/solver/internal/generate"
	"github.com/pathpad/pathpad/solver/internal/mistakes"
	"github.com/pathpad/pathpad/solver/internal/problems"
	"github.com/pathpad/pathpad/solver/internal/puzzletest"
)

func each(t *testing.T, mixes int, check func(t *testing.T, p *solver.Puzzle)) {
	for _, p := range slices.Concat(problems.All, puzzletest.Customs(puzzletest.Count(mixes), 1)) {
		t.Run(p.ID, func(t *testing.T) { check(t, p) })
	}
}

func trialOf(t *testing.T, p *solver.Puzzle) *solver.Trial {
	t.Helper()
	trial, err := solver.NewTrial(p, false, 1)
	if err != nil {
		t.Fatal(err)
	}
	return trial
}

func answer(t *testing.T, b *solver.Board) string {
	t.Helper()
	right, err := solver.Answer(b)
	if err != nil {
		t.Fatal(err)
	}
	return right
}

func idsOf(list []solver.Mistake) (ids []string) {
	for _, m := range list {
		ids = append(ids, m.ID)
	}
	return ids
}

func isWorded(text solver.Text) bool {
	return text.En != "" && text.Ko != "" && !strings.Contains(text.En+text.Ko, "%!")
}

// Links name mistakes, so a problem must never lose one for want of an example.
func TestAProblemListsAllThatFit(t *testing.T) {
	for _, p := range problems.All {
		listed, fitting := idsOf(solver.Mistakes(p)), mistakes.Fitting(p)
		if len(listed) < 3 || !slices.Equal(listed, fitting) {
			t.Errorf("%s lists %v of %v", p.ID, listed, fitting)
		}
	}
}

func TestTheManualListsEveryMistake(t *testing.T) {
	manual, err := os.ReadFile("../../../app/docs/mistakes.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, id := range mistakes.IDs() {
		if !strings.Contains(string(manual), "`"+id+"`") {
			t.Errorf("it lacks %s", id)
		}
	}
}

func TestEachExampleExposesItsMistake(t *testing.T) {
	each(t, 60, func(t *testing.T, p *solver.Puzzle) {
		again := mistakes.For(p)
		for i, m := range solver.Mistakes(p) {
			b := m.Example()
			if !b.Equal(again[i].Example()) || !trialOf(t, p).Allows(b) {
				t.Errorf("%s: the example varies, or is outside the limits: %+v", m.ID, b)
			}
			w := m.Run(b)
			if w.Output == answer(t, b) || w.Astray == nil || !b.Contains(*w.Astray) {
				t.Fatalf("%s does not go wrong: %+v", m.ID, w)
			}
			if !isWorded(m.Name) || !isWorded(m.Why) || !isWorded(m.Cure) || !isWorded(w.Note) {
				t.Errorf("%s is badly worded: %+v", m.ID, w)
			}
			if found := idsOf(solver.Diagnose(b, w.Output)); !w.Slow && !slices.Contains(found, m.ID) {
				t.Errorf("%s prints %q, which is diagnosed as %v", m.ID, w.Output, found)
			}
		}
	})
}

func TestWithoutAFaultTheSearchIsRight(t *testing.T) {
	each(t, 100, func(t *testing.T, p *solver.Puzzle) {
		trial := trialOf(t, p)
		for i := range 15 {
			b := trial.Random(generate.ShortestSide(p) + i%6)
			if b == nil {
				continue
			}
			right, _ := solver.Solve(b)
			if w := mistakes.Faultless.Explain(b, nil, right); w.Output != right.Answer {
				t.Fatalf("it prints %q, not %s: %+v", w.Output, right.Answer, b)
			}
		}
	})
}

func TestTheTunedSolverStandsInForARightSearch(t *testing.T) {
	each(t, 60, func(t *testing.T, p *solver.Puzzle) {
		trial := trialOf(t, p)
		for side := 1; side <= 8; side++ {
			b := trial.Random(side)
			if b == nil {
				continue
			}
			for id, outputs := range mistakes.QuickAndFollowed(b) {
				if outputs[0] != outputs[1] {
					t.Fatalf("%s prints %q: %+v", id, outputs, b)
				}
			}
		}
	})
}

func TestEveryWrongOutputIsExplained(t *testing.T) {
	each(t, 30, func(t *testing.T, p *solver.Puzzle) {
		trial := trialOf(t, p)
		for side := 1; side <= 7; side++ {
			if b := trial.Random(side); b != nil {
				requireExplained(t, b)
			}
		}
	})
}

func requireExplained(t *testing.T, b *solver.Board) {
	t.Helper()
	right := answer(t, b)
	for _, m := range solver.Mistakes(b.Puzzle) {
		for _, variant := range m.Variants[:min(len(m.Variants), 16)] {
			printed := variant(b, []*solver.Board{b}).Output
			if printed == right || printed == "" {
				continue
			}
			if m.ID == "late-mark" || m.ID == "no-memo" {
				t.Fatalf("%s is only slow, but prints %s for %s: %+v", m.ID, printed, right, b)
			}
			w, ok := m.Explain(b, nil, printed)
			isOff := func(c solver.Cell) bool { return !b.Contains(c) }
			if !ok || w.Astray == nil || slices.ContainsFunc(append(w.Route, *w.Astray), isOff) || !isWorded(w.Note) {
				t.Fatalf("%s explains %s as %+v: %+v", m.ID, printed, w, b)
			}
		}
	}
}

// The hunt meets edge cases and small random boards first, and then edge cases of side 40.
func TestTestBoardsCatchEveryMistakeEarly(t *testing.T) {
	const randomBoards, mediumSide = 200, 40
	for _, p := range problems.All {
		trial, left := trialOf(t, p), solver.Mistakes(p)
		try := func(boards ...*solver.Board) {
			for _, b := range slices.DeleteFunc(boards, func(b *solver.Board) bool { return b == nil }) {
				left = slices.DeleteFunc(left, func(m solver.Mistake) bool {
					return m.Variants[0](b, []*solver.Board{b}).Output != answer(t, b)
				})
			}
		}
		try(trial.Extremes(generate.ShortestSide(p))...)
		try(trial.Extremes(1)...)
		for i := 0; i < randomBoards && len(left) > 0; i++ {
			try(trial.Random(5 + i%10))
		}
		if len(left) > 0 {
			try(trial.Extremes(mediumSide)...)
		}
		if len(left) > 0 {
			t.Errorf("%s: nothing catches %v", p.ID, idsOf(left))
		}
	}
}

func TestNoRouteStandsForWhatATableBeginsWith(t *testing.T) {
	lost := solver.Wrong{Output: "Problem 1: -1"}
	for line, want := range map[string]bool{"Problem 1: 1000000000": true, "Problem 1: 0": true, "Problem 1: 7": false, "0": false} {
		if lost.Prints(line) != want {
			t.Errorf("%q: want %v", line, want)
		}
	}
}

func BenchmarkFor(b *testing.B) {
	for _, p := range slices.Concat(problems.All, puzzletest.Customs(40, 1)) {
		b.Run(p.ID, func(b *testing.B) {
			for b.Loop() {
				mistakes.For(p)
			}
		})
	}
}
