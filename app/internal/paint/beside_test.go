package paint_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/pathpad/pathpad/app/internal/paint"
	"github.com/pathpad/pathpad/solver"
)

func TestTwoSearchesShowBothValuesOnlyWhereTheyDiffer(t *testing.T) {
	b, _ := solver.NewBoard(solver.Lookup("race"), 1, 4)
	route := []solver.Cell{{}, {Col: 1}}
	scene := paint.Scene{Board: b, Beside: &paint.Beside{
		Wrong: &solver.Search{Route: route, Value: "71 →", Drops: true, Least: []int64{50, 61, 80, -1}},
		Right: &solver.Search{Route: route, Value: "72 →", Least: []int64{50, 62, -1, -1}},
	}}
	svg := paint.SVG(scene, paint.Options{Bare: true})
	values := slices.DeleteFunc(texts(t, svg), func(s string) bool { return len(s) < 2 || s[0] > '9' })
	if want := []string{"50", "61", "62", "80", "71 →", "72 →"}; !slices.Equal(values, want) {
		t.Errorf("it writes %q, not %q", values, want)
	}
	if dashed := strings.Count(svg, "stroke-dasharray"); dashed != 1 {
		t.Errorf("%d lines are dashed, and only the wrong route should be", dashed)
	}
}
