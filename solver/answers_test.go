package solver_test

import (
	"encoding/json"
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/pathpad/pathpad/solver"
)

func TestKnownAnswers(t *testing.T) {
	data, err := os.ReadFile("testdata/answers.json")
	if err != nil {
		t.Fatal(err)
	}
	var cases []struct{ Puzzle, Input, Answer, Why string }
	if err := json.Unmarshal(data, &cases); err != nil || len(cases) == 0 {
		t.Fatalf("%d cases: %v", len(cases), err)
	}
	for _, c := range cases {
		readings, err := solver.Read(c.Input, solver.Lookup(c.Puzzle))
		if err != nil {
			t.Fatalf("%s, %s: %v", c.Puzzle, c.Why, err)
		}
		var answers []string
		for _, b := range readings[0].Boards {
			s, err := solver.Solve(b)
			if quick, _ := solver.Answer(b); err != nil || quick != s.Answer {
				t.Errorf("%s, %s: Answer gives %q, and Solve %q and %v", c.Puzzle, c.Why, quick, s.Answer, err)
			}
			answers = append(answers, s.Answer)
		}
		if got := strings.Join(answers, "\n"); got != c.Answer {
			t.Errorf("%s, %s: got %q, want %q", c.Puzzle, c.Why, got, c.Answer)
		}
	}
}

func TestBrokenBoardsAreRefusedEverywhere(t *testing.T) {
	for _, p := range solver.Puzzles() {
		short, high := p.Examples[0].Board(), p.Examples[0].Board()
		short.Cells = short.Cells[1:]
		high.Cells[1] = uint16(p.MaxCell + 1)
		for _, b := range []*solver.Board{nil, {}, {Puzzle: p}, short, high} {
			_, solveErr := solver.Solve(b)
			_, answerErr := solver.Answer(b)
			_, explainErr := solver.Explain(b, nil)
			for _, err := range []error{solveErr, answerErr, explainErr} {
				if _, ok := errors.AsType[*solver.Error](err); !ok {
					t.Errorf("%s: %+v gives the error %v", p.ID, b, err)
				}
			}
			if _, _, ok := solver.Hint(b, nil); ok || solver.Walk(b, nil).Refused.En == "" {
				t.Errorf("%s: %+v can be played", p.ID, b)
			}
		}
		if _, err := solver.Generate(p, 0, 5, solver.Maze, 1); err == nil {
			t.Errorf("%s: generated a board with no rows", p.ID)
		}
		if _, err := solver.Generate(p, 5, 5, solver.Maze+1, 1); err == nil {
			t.Errorf("%s: generated a board in an unknown style", p.ID)
		}
	}
}

func TestTableKnowsNothingOutOfTurn(t *testing.T) {
	for _, p := range solver.Puzzles() {
		b := p.Examples[0].Board()
		blank := func(when string, table *solver.Table, c solver.Cell) {
			_, value := table.Value(solver.State{Cell: c}, solver.Finished)
			_, least := table.Least(c, 0)
			givesValues := value != solver.Unseen || least != solver.Unseen || table.Inspect(c).Values != nil
			givesRoutes := table.TieSteps(c) != 0 || table.RouteTo(solver.State{Cell: c}, 1) != nil
			if givesValues || givesRoutes {
				t.Errorf("%s: the table speaks of a cell %s", p.ID, when)
			}
		}
		table, _ := solver.Explain(b, nil)
		if table.Advance(1) || table.Ties() != 0 || table.Steps() != 0 || table.Step(1, 1).HasCurrent {
			t.Errorf("%s: the table is ready too soon", p.ID)
		}
		blank("before it is done", table, b.Start)
		table.Advance(0)
		blank("off the board", table, solver.Cell{Row: b.Rows})
		if _, err := solver.Explain(b, table); err != nil || table.Advance(0) {
			t.Errorf("%s: a table goes on after giving its memory away (%v)", p.ID, err)
		}
		blank("after giving its memory away", table, b.Start)
	}
}
