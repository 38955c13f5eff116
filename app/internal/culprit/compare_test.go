package culprit

import (
	"fmt"
	"strings"
	"testing"

	"github.com/pathpad/pathpad/solver"
)

// The right table of this board is 1 4 5 over 2 7 6.
const sums = "[[1,3,1],[1,5,1]]"

func TestRightTablesInManyForms(t *testing.T) {
	for _, c := range [][3]string{
		{"path-sum", sums, "1 4 5\n2 7 6\n"},
		{"path-sum", sums, "dp:\r\n  1,  4,  5,\r\n  2,  7,  6,\r\n"},
		{"path-sum", sums, "dp = [[1, 4, 5], [2, 7, 6]]"},
		{"path-sum", sums, "{\n {1, 4, 5},\n {2, 7, 6}\n}"},
		{"path-sum", sums, "[ Int32Array(3) [ 1, 4, 5 ], Int32Array(3) [ 2, 7, 6 ] ]"},
		{"path-sum", sums, "row 0: [1.0, 4.0, 5.0]\nrow 1: [2.0, 7.0, 6.0]"},
		{"path-sum", sums, "1 2\n4 7\n5 6"},
		{"path-sum", sums, "1 4 5 2 7 6"},
		{"path-sum", sums, "INF 0 INF INF\n2147483647 1 4 5\n1e+09 2 7 6"},
		{"path-sum", sums, "0 3 4\n1 6 5"},
		{"path-sum", sums, "6 5 2\n8 6 1"},
		{"path-sum", sums, "1 4 5\n2 -1 6"},
		{"maze", "2 3\n101\n111", "1 0 5\n2 3 4"},
		{"maze", "2 3\n101\n111", "0 # .\n1 2 3"},
		{"race", "[[0,0,0],[0,1,0],[0,0,0]]", "d = 0\n0 100 200\n- - -\n- 800 900\n\nd = 1\n0 - -\n100 - 800\n200 - 900"},
		{"race", "[[0,0,0],[0,1,0],[0,0,0]]", "[[0,0],[100,inf],[200,inf]]\n[[inf,100],[inf,inf],[inf,800]]\n[[inf,200],[800,inf],[900,900]]"},
		{"stamina", "1\n2 2 0 5 1 1 2 2", "5 4\n4 3"},
	} {
		found, err := Compare(read(t, c[0], c[1])[0], c[2])
		if found != nil || err != nil {
			t.Errorf("%q: %v, %v", c[2], found, err)
		}
	}
}

func TestWrongTables(t *testing.T) {
	for _, c := range [][4]string{
		{"path-sum", sums, "1 4 5\n2 7 8", "best at (1, 2) is 8, where 6 is right"},
		{"path-sum", sums, "1 4 4\n2 7 5", "best at (0, 2) is 4, where 5 is right"},
		{"path-sum", sums, "1 4 INF\n2 7 8", "nothing at (0, 2), which the best route reaches with 5"},
		{"maze", "2 3\n101\n111", "1 2 3\n2 3 4", "has 2 at (1, 2), which no legal route reaches"},
		{"race", "[[0,0,0],[0,0,0],[0,0,0]]", "0 100 200\n100 600 700\n200 700 800", "best at (1, 1) is 600, where 700 is right"},
	} {
		found, err := Compare(read(t, c[0], c[1])[0], c[2])
		if found == nil || !strings.Contains(found.Says.En, c[3]) {
			t.Errorf("%q: %v, %v; want %q", c[2], found, err, c[3])
		}
	}
}

func TestTextsThatAreNoTable(t *testing.T) {
	for printed, want := range map[string]string{
		"1 2\n3 4":                  "expected 2 rows of 3 numbers",
		"1 4 5\n2 7":                "line 2: this part has a length of 2",
		"1 4 five\n2 7 6":           `line 1: "five" is not a cost`,
		"[[1, 4, 5], [2, 7":         "line 1: a bracket is never closed",
		"[[true, true, true]]":      `"true" is not a cost`,
		"hello":                     "no numbers",
		"[1, [2]]":                  "a list stands among numbers",
		"50 60 70\n80 90 95":        "no number in this table is a cost",
		strings.Repeat("[", 100):    "line 1",
		strings.Repeat("1 ", 1<<20): "up to 1 MB",
	} {
		_, err := Compare(read(t, "path-sum", sums)[0], printed)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: %v; want %q", printed, err, want)
		}
	}
}

// mixes has every word that the problems leave out.
var mixes = []string{
	"turn=3 breaks=1 break=2", "jumps=1 breaks=1", "moves=king straight=2:3 facing=E", "moves=slide turn=1",
	"start=left goal=right reverse=no", "cells=heights climb=budget budget=9 turn=1", "cells=costs pay-start=yes budget=20",
}

func someBoards(t *testing.T) (boards []*solver.Board) {
	t.Helper()
	puzzles := solver.Problems()
	for _, words := range mixes {
		b, err := solver.WithWords(solver.Lookup("custom").Examples[0].Board(), words)
		if err != nil {
			t.Fatal(err)
		}
		puzzles = append(puzzles, b.Puzzle)
	}
	for _, p := range puzzles {
		boards = append(boards, p.Examples[0].Board())
		for seed := range uint64(4) {
			b, err := solver.Generate(p, 5, 6, solver.Style(seed%2), seed)
			if err != nil {
				t.Fatal(err)
			}
			boards = append(boards, b)
		}
	}
	return boards
}

// The model here is written apart from package solver's, and must agree with it in every cell.
func TestTheSolversOwnTableIsRight(t *testing.T) {
	for _, b := range someBoards(t) {
		table, err := solver.Explain(b, nil)
		if err != nil {
			t.Fatal(err)
		}
		table.Advance(0)
		m := meter{graph: search(newModel(b))}
		var printed strings.Builder
		for i := range b.Cells {
			c := solver.Cell{Row: i / b.Cols, Col: i % b.Cols}
			want, got := "inf", "inf"
			if spent, status := table.Least(c, solver.Finished); status != solver.Unseen {
				want = fmt.Sprint(spent)
			}
			if a := m.least(c); a != nil && (m.budget == none || a.cost <= m.budget) {
				got = fmt.Sprint(a.cost)
			}
			if got != want {
				t.Fatalf("%s, %v: %v costs %s, want %s", solver.Words(b), b.Cells, c, got, want)
			}
			printed.WriteString(want + " ")
		}
		if found, err := Compare(b, printed.String()); found != nil || err != nil {
			t.Errorf("%s, %v: %v, %v", solver.Words(b), b.Cells, found, err)
		}
		if solution, _ := solver.Solve(b); len(solution.Route) > 0 != (len(m.best) > 0) {
			t.Errorf("%s, %v: the answer is %s, with %d arrivals on best routes", solver.Words(b), b.Cells, solution.Answer, len(m.best))
		}
	}
}
