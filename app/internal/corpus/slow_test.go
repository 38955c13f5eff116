//go:build slow && unix

package corpus

import (
	"slices"
	"strings"
	"testing"

	"github.com/pathpad/pathpad/app/internal/hunt"
	"github.com/pathpad/pathpad/solver"
)

func newExaminer(t *testing.T) *Examiner {
	t.Helper()
	e := &Examiner{Seed: 1, RightRuns: 20}
	t.Cleanup(e.Close)
	return e
}

// sample is each problem's first right program, and every seventh wrong one that is not slow.
func sample(t *testing.T) (programs []Program) {
	t.Helper()
	const stride = 7
	all := allPrograms(t)
	for i, p := range all {
		isFirst := i == 0 || all[i-1].Problem != p.Problem
		isPicked := i%stride == 0 && p.Mistake != "" && !p.IsSlow()
		if isFirst || isPicked {
			programs = append(programs, p)
		}
	}
	return programs
}

func TestASampleMeetsTheTargets(t *testing.T) {
	e := newExaminer(t)
	withTable, pointedAt := 0, 0
	for _, p := range sample(t) {
		result, err := e.Examine(t.Context(), p)
		if err != nil {
			t.Fatalf("%s: %v", p.Name(), err)
		}
		for _, g := range result.Grades() {
			if g.Fault {
				t.Errorf("%s: %s: %s\n%s", p.Name(), g.Answer, g.Detail, result.Report.Input)
			}
		}
		if result.Truth != nil {
			withTable++
		}
		if result.Report.Culprit != nil {
			pointedAt++
		}
	}
	if withTable == 0 || 10*pointedAt < 9*withTable {
		t.Errorf("%d of %d programs with a table got a culprit", pointedAt, withTable)
	}
}

func TestHardProgramsGetTheRightCulprit(t *testing.T) {
	e := newExaminer(t)
	programs := slices.Concat(allPrograms(t), allBatches(t))
	for _, c := range []struct {
		name string
		seed uint64
	}{
		// These go on from routes that their tables do not show.
		{"race/heading-marks/race-heap", 2},
		{"race/heading-marks/race-heap", 3},
		{"race/batch-2/pushes-near-misses", 1},
		{"race/batch-2/dfs-with-least.js", 1},
		// These have hardly a right cost.
		{"game-map/batch-1/counts-pops", 1},
		{"ultra-crucible/batch-2/skips-first-cells", 1},
		{"moon/batch-4/pays-the-old-column.js", 1},
	} {
		e.Seed = c.seed
		result, err := e.Examine(t.Context(), named(t, programs, c.name))
		if err != nil {
			t.Fatalf("%s: %v", c.name, err)
		}
		if result.Truth == nil {
			t.Fatalf("%s, seed %d: the verdict is %s", c.name, c.seed, result.Report.Verdict)
		}
		for _, g := range result.gradeCulprit() {
			if g.Miss {
				t.Errorf("%s, seed %d: %s: %s", c.name, c.seed, g.Answer, g.Detail)
			}
		}
	}
}

// Its goal is written only with infinity, which the definition counts as no write.
func TestAGoalThatHoldsInfinityGetsNoWrongCulprit(t *testing.T) {
	p := named(t, allBatches(t), "moon/batch-3/skips-first-column")
	result, err := newExaminer(t).Examine(t.Context(), p)
	if err != nil {
		t.Fatal(err)
	}
	for _, g := range result.Grades() {
		if g.Fault {
			t.Errorf("%s: %s", g.Answer, g.Detail)
		}
	}
}

func named(t *testing.T, programs []Program, name string) Program {
	t.Helper()
	i := slices.IndexFunc(programs, func(p Program) bool { return p.Name() == name })
	if i < 0 {
		t.Fatalf("no program is named %s", name)
	}
	return programs[i]
}

// consultOn returns the oracle for a program's run on one board.
func consultOn(t *testing.T, e *Examiner, p Program, b *solver.Board) *oracle {
	t.Helper()
	input, _, err := solver.Write(solver.Judge, "", b)
	if err != nil {
		t.Fatal(err)
	}
	run, err := e.runner(p)(t.Context(), input)
	if err != nil {
		t.Fatal(err)
	}
	report := hunt.Report{Boards: []*solver.Board{b}, Input: input, Got: strings.TrimSpace(run.Output)}
	o, err := e.consult(t.Context(), p, report)
	if err != nil {
		t.Fatalf("%s on\n%s%v", p.Name(), input, err)
	}
	return o
}

// This holds the notes, the model and the solver to one another, on boards that show every catch.
func TestTheOracleBlamesNoRightTable(t *testing.T) {
	const mostCells = 200
	e := newExaminer(t)
	for _, p := range allPrograms(t) {
		if p.Mistake != "" {
			continue
		}
		for _, m := range solver.Mistakes(p.Problem) {
			b := m.Example()
			if len(b.Cells) > mostCells {
				continue
			}
			o := consultOn(t, e, p, b)
			if blamed := o.tooGood(); blamed != nil {
				t.Errorf("%s on the example of %s: %v", p.Name(), m.ID, blamed)
			}
			if blamed := o.lost(); o.exists() && blamed != nil {
				t.Errorf("%s on the example of %s: %v", p.Name(), m.ID, blamed)
			}
		}
	}
}

func TestTheOracleOnBoardsWorkedOutInFull(t *testing.T) {
	e := newExaminer(t)
	programs := allPrograms(t)
	for _, c := range []struct {
		name       string
		rows       [][]uint16
		cell       solver.Cell
		kind, line string
	}{
		// The second wall is entered with no break left.
		{"break-wall/extra-break/counts-dict", [][]uint16{{0, 1, 1, 0}}, solver.Cell{Col: 2}, "too good", "dist[nr, nc, rest] = d + 1"},
		// The way right gets to the goal first, at 10; the way down costs 2.
		{"risk/first-arrival/costs-heap", [][]uint16{{1, 9}, {1, 1}}, solver.Cell{Row: 1, Col: 1}, "lost", "distance[nx][ny] = new_cost"},
		{"maze/start-unpaid/plain-lists", [][]uint16{{0, 0}, {0, 0}}, solver.Cell{}, "too good", "dist[sr][sc] = first"},
		{"maze/start-unpaid/plain-set", [][]uint16{{0, 0}, {0, 0}}, solver.Cell{Row: 1, Col: 1}, "misread", "return answer"},
	} {
		p := named(t, programs, c.name)
		truth := consultOn(t, e, p, boardOf(p.Problem, c.rows)).truth()
		line := 1 + slices.IndexFunc(shown(p.lines), func(l line) bool { return strings.TrimSpace(l.text) == c.line })
		want := newTruth(c.kind)
		want.add(c.cell, line)
		if truth.String() != want.String() {
			t.Errorf("%s: got %v, want %v", c.name, truth, want)
		}
	}
}

func boardOf(p *solver.Puzzle, rows [][]uint16) *solver.Board {
	goal := solver.Cell{Row: len(rows) - 1, Col: len(rows[0]) - 1}
	return &solver.Board{Puzzle: p, Rows: len(rows), Cols: len(rows[0]), Cells: slices.Concat(rows...), Goal: goal}
}
