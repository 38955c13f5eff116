package beside_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/pathpad/pathpad/solver"
	"github.com/pathpad/pathpad/solver/internal/beside"
	"github.com/pathpad/pathpad/solver/internal/puzzle"
	"github.com/pathpad/pathpad/solver/internal/puzzletest"
)

func sign(lane solver.Lane) string {
	if lane.Step == (solver.Cell{}) {
		return lane.Tag
	}
	return fmt.Sprint(lane.Step) + lane.Tag
}

func mistake(t *testing.T, problem, id string) solver.Mistake {
	t.Helper()
	for _, m := range solver.Mistakes(solver.Lookup(problem)) {
		if m.ID == id {
			return m
		}
	}
	t.Fatalf("%s has no mistake %s", problem, id)
	return solver.Mistake{}
}

func pairOf(t *testing.T, m solver.Mistake) *beside.Pair {
	t.Helper()
	pair, err := beside.New(m, m.Example(), nil, m.Run(m.Example()), sign)
	if err != nil {
		t.Fatal(err)
	}
	return pair
}

// runsOf has a run for each thing that a mistake's variants print on a board.
func runsOf(m solver.Mistake, b *solver.Board) []solver.Wrong {
	runs := []solver.Wrong{m.Run(b)}
	printed := map[string]bool{runs[0].Output: true}
	for _, variant := range puzzle.Affordable(m.Variants, b) {
		output := variant(b, []*solver.Board{b}).Output
		if printed[output] {
			continue
		}
		printed[output] = true
		if w, prints := m.Explain(b, nil, output); prints {
			runs = append(runs, w)
		}
	}
	return runs
}

func TestEveryMistakeStepsBesideItsTwin(t *testing.T) {
	// An edge of starts upsets the count of copies, and an edge of goals outlasts a cropped board.
	edges := []*solver.Puzzle{solver.Lookup("custom_start-bottom"), solver.Lookup("custom_goal-bottom")}
	for _, p := range slices.Concat(solver.Problems(), edges, puzzletest.Customs(puzzletest.Count(8), 1)) {
		t.Run(p.ID, func(t *testing.T) {
			t.Parallel()
			var random []*solver.Board
			r := rand.New(rand.NewPCG(1, 1))
			for len(random) < puzzletest.Count(6) {
				b := puzzletest.RandomBoard(p, 1+r.IntN(5), 1+r.IntN(5), r)
				if b.Check() == nil {
					random = append(random, b)
				}
			}
			for _, m := range solver.Mistakes(p) {
				t.Run(m.ID, func(t *testing.T) {
					checkRuns(t, m, m.Example(), slices.Contains(solver.Problems(), p))
					for _, b := range random {
						checkRuns(t, m, b, false)
					}
				})
			}
		})
	}
}

// checkRuns lets a search be refused for its length, unless it must step.
func checkRuns(t *testing.T, m solver.Mistake, b *solver.Board, mustStep bool) {
	answer, _ := solver.Answer(b)
	for _, w := range runsOf(m, b) {
		fail := func(format string, args ...any) {
			t.Helper()
			board, _, _ := solver.Write(solver.File, "", b)
			t.Fatalf("where it prints %q for %q: %s\n%s", w.Output, answer, fmt.Sprintf(format, args...), board)
		}
		wrong, right := puzzle.Record(m, w.Variant, b, nil)
		pair, err := beside.New(m, b, nil, w, sign)
		if err != nil {
			isTooLong := wrong.Cut || right.Cut || !puzzle.Traceable(b)
			if mustStep || !isTooLong {
				fail("refused: %v", err)
			}
			t.Logf("too long to step: %d×%d", b.Rows, b.Cols)
			continue
		}
		if !wrong.Cut && wrong.Output != w.Output {
			fail("its recording prints %q", wrong.Output)
		}
		if right.Output != answer {
			fail("its twin prints %q", right.Output)
		}
		if wrong.Code == right.Code {
			fail("its twin has the same pseudocode")
		}
		if fault := faultIn(pair, w.Output, answer); fault != "" {
			fail("%s", fault)
		}
	}
}

func faultIn(pair *beside.Pair, printed, answer string) string {
	parting, decisive, last := pair.Parting(), pair.Decisive(), pair.Steps()
	end := pair.At(last)
	switch {
	case end.Wrong.Output != printed || end.Right.Output != answer:
		return fmt.Sprintf("it ends on %q and %q", end.Wrong.Output, end.Right.Output)
	case parting < 0 && printed != answer:
		return "they never part"
	case decisive >= 0 && (decisive < parting || printed == answer):
		return fmt.Sprintf("they part at %d, and %d is decisive", parting, decisive)
	}
	const mostLookedAt = 100
	var before beside.Moment
	for step := range min(last, mostLookedAt) + 1 {
		now := pair.At(step)
		isBefore, isTurningPoint := parting < 0 || step < parting, step == parting || step == decisive
		switch same := looksTheSame(now.Wrong, now.Right); {
		case isBefore && !same:
			return fmt.Sprintf("they differ at %d, before parting at %d:\n%+v", step, parting, now)
		case isTurningPoint && same && now.Wrong.Does == now.Right.Does:
			return fmt.Sprintf("they are the same at %d:\n%+v", step, now)
		case !isWorded(now.Sentence) || !isWorded(now.Wrong.Does) || !isWorded(now.Right.Does):
			return fmt.Sprintf("step %d is badly worded:\n%+v", step, now)
		case !takesFirst(before.Wrong, now.Wrong) || !takesFirst(before.Right, now.Right):
			return fmt.Sprintf("step %d does not take the first of its queue:\n%+v\n%+v", step, before, now)
		case len(now.Wrong.Code) != len(now.Right.Code):
			return "the listings differ in length"
		}
		before = now
	}
	return ""
}

// looksTheSame allows a queue and a heap to hold the same entries in different orders.
func looksTheSame(a, b beside.Search) bool {
	differs := func(e beside.Entry) bool { return e.Differs }
	sameQueue := a.Queued == b.Queued && !slices.ContainsFunc(slices.Concat(a.Queue, b.Queue), differs)
	sameArrival := a.Value == b.Value && a.Drops == b.Drops
	return sameQueue && sameArrival && slices.Equal(a.Least, b.Least) && a.Output == b.Output
}

// takesFirst holds the queue that is shown to the order in which the search empties it.
func takesFirst(before, now beside.Search) bool {
	taken, takes := strings.CutPrefix(now.Does.En, "takes ")
	return !takes || taken == before.Queue[0].Name+" with "+before.Queue[0].Value
}

func isWorded(text solver.Text) bool {
	return text.En != "" && text.Ko != "" && !strings.Contains(text.En+text.Ko, "%!")
}

func TestOneCostPerCellIsDecidedAfterItParts(t *testing.T) {
	m := mistake(t, "race", "one-cost")
	pair := pairOf(t, m)
	if pair.Decisive() <= pair.Parting() {
		t.Fatalf("they part at %d, and %d is decisive", pair.Parting(), pair.Decisive())
	}
	now := pair.At(pair.Decisive())
	got := []any{*now.Parts, now.Wrong.Does.En, now.Wrong.Code[now.Wrong.Line], now.Right.Does.En, now.Right.Code[now.Right.Line]}
	want := []any{
		solver.Cell{Row: 3, Col: 3},
		"drops (3, 3){1 0} with 2300, as it already has 2100 there", "    if cost <= best[cell]:",
		"keeps (3, 3){1 0} with 2300", "    if cost < best[cell][dir]:",
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

// The example allows one break, so the mistake allows none, and its states have no count.
func TestACountOfZeroIsNoParting(t *testing.T) {
	m := mistake(t, "break-walls", "missing-break")
	pair := pairOf(t, m)
	if does := pair.At(pair.Parting()).Wrong.Does.En; does != "makes no such move" {
		t.Errorf("at step %d it %s", pair.Parting(), does)
	}
}

func TestASlowSearchIsCutOff(t *testing.T) {
	m := mistake(t, "maze", "late-mark")
	pair := pairOf(t, m)
	end := pair.At(pair.Steps())
	if !strings.Contains(end.Sentence.En, "run out of time") || end.Wrong.Queued < 100 || pair.Decisive() >= 0 {
		t.Errorf("%d wait, %d is decisive, and it ends with %q", end.Wrong.Queued, pair.Decisive(), end.Sentence.En)
	}
}

func TestRefusals(t *testing.T) {
	m := mistake(t, "race", "turn-500")
	open := func(rows, cols, variant int) error {
		b, _ := solver.NewBoard(solver.Lookup("race"), rows, cols)
		_, err := beside.New(m, b, nil, solver.Wrong{Variant: variant}, sign)
		return err
	}
	for cause, err := range map[string]error{"no run": open(3, 3, len(m.Variants)), "1,600 cells": open(40, 41, 0), "8,000 steps": open(40, 40, 0)} {
		if err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v", cause, err)
		}
	}
}
