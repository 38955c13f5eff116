package main

import (
	"bufio"
	"encoding/json"
	"strings"
	"testing"

	"github.com/pathpad/pathpad/solver"
)

func TestARouteOfAnyLengthIsPrintedAsPackageJSONWould(t *testing.T) {
	head := solutionHead{Puzzle: "race", Answer: `"<잘>"`}
	tail := solutionTail{Figures: map[string]int64{"steps": 2, "cost": 1}, Ties: "3"}
	for _, length := range []int{0, 1, 2, 3000} {
		route := make([]solver.Cell, length)
		for i := range route {
			route[i] = solver.Cell{Row: i, Col: i % 7}
		}
		var got strings.Builder
		out := bufio.NewWriter(&got)
		if err := printSolution(out, head, route, tail); err != nil || out.Flush() != nil {
			t.Fatal(err)
		}
		want, err := json.Marshal(struct {
			solutionHead
			Route [][2]int `json:"route"`
			solutionTail
		}{head, pairsOf(route), tail})
		if err != nil || got.String() != string(want)+"\n" {
			t.Errorf("%d cells: got %.200s, want %.200s (%v)", length, got.String(), want, err)
		}
	}
}
