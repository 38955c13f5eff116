package solver_test

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/pathpad/pathpad/solver"
)

type judgeCase struct{ Puzzle, Input, Answer string }

func judgeCases(t *testing.T) (cases []judgeCase) {
	t.Helper()
	data, err := os.ReadFile("testdata/family.json")
	if err == nil {
		err = json.Unmarshal(data, &cases)
	}
	if err != nil || len(cases) == 0 {
		t.Fatal("no cases:", err)
	}
	return cases
}

func TestJudgeInputsAreWrittenAsTheyWereRead(t *testing.T) {
	for _, c := range judgeCases(t) {
		p := solver.Lookup(c.Puzzle)
		readings, err := solver.Read(c.Input, p)
		if err != nil {
			t.Errorf("%s %q: %v", c.Puzzle, c.Input, err)
			continue
		}
		written, lost, _ := solver.Write(solver.Judge, "", readings[0].Boards...)
		same := strings.TrimSpace(written) == strings.TrimSpace(c.Input)
		if c.Puzzle == "custom" { // its words are written in one order, and without the defaults
			same, _ = readsBack(written, p, readings[0].Boards)
		}
		if !same || lost != nil {
			t.Errorf("%s %q is written as %q, losing %v", c.Puzzle, c.Input, written, lost)
		}
	}
}
