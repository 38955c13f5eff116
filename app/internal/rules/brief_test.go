package rules

import (
	"strings"
	"testing"

	"github.com/pathpad/pathpad/solver"
)

func TestABriefHasEachProblemsCatch(t *testing.T) {
	for id, want := range map[string]string{
		"keys":    "A door opens only once you have picked up the key with its letter.",
		"lever":   "Visit the lever before you finish.",
		"sword":   "Once you have the sword, you can walk through walls.",
		"moon":    "Pay for each cell that you enter. The first cell is paid for too. Never move the same way twice in a row.",
		"stamina": "You cannot climb more than the stamina that you have left. You start with 5 stamina.",
		"race":    "Each move costs 100. Each turn adds 500.",
	} {
		if got := Brief(solver.Lookup(id).Examples[0].Board()).En; !strings.HasSuffix(got, want) {
			t.Errorf("%s: %s", id, got)
		}
	}
}
