package solver_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/pathpad/pathpad/solver"
	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

func eachMistake(t *testing.T, check func(t *testing.T, p *solver.Puzzle, m solver.Mistake)) {
	for _, p := range solver.Puzzles() {
		for _, m := range solver.Mistakes(p) {
			t.Run(p.ID+"/"+m.ID, func(t *testing.T) { check(t, p, m) })
		}
	}
}

func trialOf(t *testing.T, p *solver.Puzzle, small bool, seed uint64) *solver.Trial {
	t.Helper()
	trial, err := solver.NewTrial(p, small, seed)
	if err != nil {
		t.Fatal(err)
	}
	return trial
}

func rightAnswer(t *testing.T, b *solver.Board) string {
	t.Helper()
	answer, err := solver.Answer(b)
	if err != nil {
		t.Fatal(err)
	}
	return answer
}

func wellWorded(text solver.Text) bool {
	return text.En != "" && text.Ko != "" && !strings.Contains(text.En+text.Ko, "%!")
}

func diagnosed(b *solver.Board, printed string) (ids []string) {
	for _, m := range solver.Diagnose(b, printed) {
		ids = append(ids, m.ID)
	}
	return ids
}

func TestEachMistakeFailsOnItsExample(t *testing.T) {
	eachMistake(t, func(t *testing.T, p *solver.Puzzle, m solver.Mistake) {
		b := m.Example()
		if !trialOf(t, p, false, 1).Allows(b) {
			t.Error("the example is outside the judge's limits")
		}
		w := m.Run(b)
		if w.Output == rightAnswer(t, b) || w.Astray == nil {
			t.Fatalf("it does not go wrong: %+v", w)
		}
		for _, text := range []solver.Text{m.Name, m.Why, m.Cure, w.Note} {
			if !wellWorded(text) {
				t.Errorf("bad text %+v", text)
			}
		}
		if ids := diagnosed(b, w.Output+" \n"); !w.Slow && !slices.Contains(ids, m.ID) {
			t.Errorf("its output is diagnosed as %v", ids)
		}
	})
}

func TestSmallestExamplesByExhaustiveSearch(t *testing.T) {
	eachMistake(t, func(t *testing.T, p *solver.Puzzle, m solver.Mistake) {
		if !m.Smallest {
			return
		}
		trial, cells := trialOf(t, p, false, 1), len(m.Example().Cells)
		for rows := 1; rows < cells; rows++ {
			for cols := 1; rows*cols < cells; cols++ {
				b, _ := solver.NewBoard(p, rows, cols)
				if !trial.Allows(b) {
					continue // the judge has no board of this size
				}
				if p.MaxCell != 1 || len(b.Cells) > 16 {
					t.Fatalf("there are too many %d×%d boards to try them all", rows, cols)
				}
				for walls := range 1 << len(b.Cells) {
					for i := range b.Cells {
						b.Cells[i] = uint16(walls >> i & 1)
					}
					if trial.Allows(b) && m.Run(b).Output != rightAnswer(t, b) {
						t.Fatalf("it also fails on the smaller board %v", b.Cells)
					}
				}
			}
		}
	})
}

// anyBoard is valid, but mostly far outside the judge's limits.
func anyBoard(p *solver.Puzzle, rng *rand.Rand) *solver.Board {
	for {
		b, _ := solver.NewBoard(p, 1+rng.IntN(7), 1+rng.IntN(7))
		for i := range b.Cells {
			b.Cells[i] = uint16(min(p.MaxCell, []int{0, 0, 0, 0, rng.IntN(6), p.MaxCell}[rng.IntN(6)]))
		}
		for i, param := range p.Params {
			b.Params[i] = []int{param.Min, param.Min + rng.IntN(9), param.Default, param.Max}[rng.IntN(4)]
		}
		if p.Markers {
			b.Start = solver.Cell{Row: rng.IntN(b.Rows), Col: rng.IntN(b.Cols)}
			b.Goal = solver.Cell{Row: rng.IntN(b.Rows), Col: rng.IntN(b.Cols)}
		}
		if b.Check() == nil {
			return b
		}
	}
}

func TestMistakesRunOnAnyBoard(t *testing.T) {
	eachMistake(t, func(t *testing.T, p *solver.Puzzle, m solver.Mistake) {
		rng := rand.New(rand.NewPCG(1, 2))
		for range 1500 {
			b := anyBoard(p, rng)
			before := b.Clone()
			w := m.Run(b)
			if !b.Equal(before) {
				t.Fatalf("it changed %+v", before)
			}
			if fails := w.Output != rightAnswer(t, b); fails != wellWorded(w.Note) || fails != (w.Astray != nil) {
				t.Fatalf("on %v %v %v %v, %d wide, it explains itself as %+v", b.Cells, b.Params, b.Start, b.Goal, b.Cols, w)
			}
			if w.Astray != nil && !b.Contains(*w.Astray) || slices.ContainsFunc(w.Route, func(c solver.Cell) bool { return !b.Contains(c) }) {
				t.Fatalf("%+v leaves the board", w)
			}
		}
	})
}

func TestMistakesEndOnALargeBoard(t *testing.T) {
	eachMistake(t, func(t *testing.T, p *solver.Puzzle, m solver.Mistake) {
		for _, rows := range []int{30, 200} {
			b, _ := solver.NewBoard(p, rows, solver.MaxSide)
			for i, param := range p.Params {
				b.Params[i] = param.Max
			}
			if w := m.Run(b); w.Slow == (w.Output != "") || w.Slow && !wellWorded(w.Note) {
				t.Errorf("on %d rows, Slow is %v and Output %q", rows, w.Slow, w.Output)
			}
		}
	})
}

func TestDiagnose(t *testing.T) {
	for _, c := range []struct {
		puzzle, input, printed string
		want                   []string
	}{
		{"race", "[[0,0,0],[0,0,0],[0,0,0]]", "900", nil},
		{"race", "[[0,0,0],[0,0,0],[0,0,0]]", "123", nil},
		{"race", "[[0,0,0],[0,0,0],[0,0,0]]", "", nil},
		{"race", "[[0,0,0],[0,0,0],[0,0,0]]", "800", []string{"turn-500"}},
		{"race", "[[0,0,0],[0,0,0],[0,0,0]]", "1400", []string{"first-turn"}},
		{"race", "[[0,1,0,0,0],[0,1,0,1,0],[0,0,0,1,0],[1,1,1,1,0],[1,1,1,1,0]]", "2147483647", []string{"right-down"}},
		{"moon", "3 3\n1 2 3\n4 5 6\n7 8 9\n", "12", []string{"repeats"}},
		{"stamina", "1\n2 2 0 0 1 1 2 2\n", "인성 문제 있어??", []string{"title-spacing"}},
		{"stamina", "1\n2 2 0 1 1 1 2 2\n", "잘했어!!", []string{"zero-move"}},
	} {
		read, err := solver.Read(c.input, solver.Lookup(c.puzzle))
		if err != nil {
			t.Fatal(err)
		}
		if got := diagnosed(read[0].Boards[0], c.printed); !slices.Equal(got, c.want) {
			t.Errorf("%q on %q: got %v, want %v", c.printed, c.input, got, c.want)
		}
	}
}

func TestExplainFollowsTheVariantThatPrintsTheLine(t *testing.T) {
	for id, printed := range map[string]string{"race": "4800", "moon": "20"} {
		b := solver.Lookup(id).Examples[0].Board()
		found := solver.Diagnose(b, printed)
		if len(found) == 0 {
			t.Errorf("%s: no mistake prints %s", id, printed)
		}
		for _, m := range found {
			if w, ok := m.Explain(b, nil, printed); !ok || w.Output != printed || w.Route == nil || !wellWorded(w.Note) {
				t.Errorf("%s: %s is explained as %+v, %v", m.ID, printed, w, ok)
			}
			if w, ok := m.Explain(b, nil, "1"); ok {
				t.Errorf("%s: a line that it never prints is explained as %+v", m.ID, w)
			}
		}
	}
}

func TestTrialCoversTheJudgesRange(t *testing.T) {
	for _, p := range solver.Puzzles() {
		for _, small := range []bool{false, true} {
			if small && p.SmallName == (solver.Text{}) {
				if _, err := solver.NewTrial(p, true, 1); err == nil {
					t.Errorf("%s has no Small variant, but gave a trial for it", p.ID)
				}
				continue
			}
			trial, twin := trialOf(t, p, small, 7), trialOf(t, p, small, 7)
			for _, side := range []int{min(5, trial.MaxSide()), trial.MaxSide()} {
				boards := append(trial.Extremes(side), trial.Random(side))
				if len(boards) < 2 || slices.Contains(boards, nil) {
					t.Fatalf("%s lacks boards of side %d", p.ID, side)
				}
				if !slices.EqualFunc(boards, append(twin.Extremes(side), twin.Random(side)), (*solver.Board).Equal) {
					t.Errorf("%s: one seed gave different boards", p.ID)
				}
			}
			if b, _ := solver.NewBoard(p, trial.MaxSide()+1, trial.MaxSide()+1); trial.Allows(b) {
				t.Errorf("%s allows a board beyond its longest side", p.ID)
			}
		}
	}
}

func TestAPuzzleWithNoTrialUsesItsGenerator(t *testing.T) {
	for _, p := range solver.Puzzles() {
		bare := *p
		puzzle.LogicOf(&bare).TestBoards = nil
		trial := trialOf(t, &bare, false, 1)
		if want := min(100, trialOf(t, p, false, 1).MaxSide()); trial.MaxSide() != want {
			t.Errorf("%s: the longest side is %d, want %d", p.ID, trial.MaxSide(), want)
		}
		if side := trial.MaxSide(); trial.Random(side) == nil || len(trial.Extremes(side)) == 0 {
			t.Errorf("%s: no boards of side %d", p.ID, side)
		}
	}
}
