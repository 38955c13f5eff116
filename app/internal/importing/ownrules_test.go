package importing

import (
	"testing"

	"github.com/pathpad/pathpad/solver"
)

func TestCustomRulesAreKeptForAnotherFormat(t *testing.T) {
	for _, c := range []struct{ mix, content, puzzle, answer string }{
		{"custom_breaks-2", "3 3 9\n0 2 0\n1 1 1\n0 0 0\n", "custom_breaks-2", "4"},
		{"custom_breaks-2", "4 2\nC.*.\n..*C\n", "custom_breaks-2", "4"},
		{"custom_turn-10", "1 2 3\n4 5 6\n7 8 9\n", "custom_cells-costs_turn-10", "34"},
	} {
		form := NewForm(solver.Lookup(c.mix))
		form.Take(Brought{Content: c.content})
		if len(form.Result.Choices) == 0 {
			t.Fatalf("%q has no offer: %+v", c.content, form.Result)
		}
		b := form.Result.Choices[0].Reading.Boards[0]
		if answer, _ := solver.Answer(b); b.Puzzle.ID != c.puzzle || answer != c.answer {
			t.Errorf("%q is first offered as %s, with the answer %s", c.content, b.Puzzle.ID, answer)
		}
	}
}
