package main

import (
	"strings"
	"testing"
	"time"

	"github.com/pathpad/pathpad/app/internal/culprit"
	"github.com/pathpad/pathpad/app/internal/hunt"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

func TestAReportShowsAllThatWasFound(t *testing.T) {
	p := solver.Lookup("moon")
	cell := solver.Cell{Row: 1, Col: 0}
	found := finding{puzzle: p, watched: true, code: "\tdp[i][j] = best", Report: hunt.Report{
		Verdict: hunt.Wrong, Boards: []*solver.Board{p.Examples[0].Board()}, Printed: "here\n",
		Culprit: &culprit.Culprit{Cell: cell, Line: 14, Says: text.Same("It keeps 3."), Route: []solver.Cell{cell}},
		Growth:  []hunt.Timing{{Rows: 8, Cols: 9, Took: time.Second / 4}, {Rows: 10, Cols: 10, Took: 5 * time.Second, Unfinished: true}},
	}}
	var out strings.Builder
	if found.print(&out) != nil || found.printJSON(&out) != nil {
		t.Fatal("cannot print")
	}
	for _, want := range []string{
		"\n  <", "Printed:\n  here\n", "First wrong cell: row 2, column 1\n  It keeps 3.\n  14 | dp[i][j] = best\n",
		"8×9        0.250 s\n  10×10      over 5.000 s\n",
		`"printed":"here\n","line":14,"code":"\tdp[i][j] = best","culprit":{"row":1,"col":0,"line":14,"says":"It keeps 3.","route":[[1,0]]}`,
		`"growth":[{"rows":8,"cols":9,"seconds":0.25,"unfinished":false},`,
	} {
		if !strings.Contains(out.String(), want) {
			t.Errorf("%q is not in\n%s", want, &out)
		}
	}
}
