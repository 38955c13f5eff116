package culprit

import (
	"fmt"
	"strings"
	"testing"

	"github.com/pathpad/pathpad/solver"
)

// rightAndDown traces code that counts steps in the input itself, and moves only right and down.
func rightAndDown(input string) string {
	rows := strings.Fields(input)[2:]
	var trace strings.Builder
	trace.WriteString("table a 1 1\n")
	steps := map[solver.Cell]int{{}: 1}
	for r, row := range rows {
		for c, tile := range row {
			if tile == '0' {
				fmt.Fprintf(&trace, "has a 1 %d,%d 0\n", r, c)
			}
		}
	}
	for r, row := range rows {
		for c, tile := range row {
			before := max(steps[solver.Cell{Row: r - 1, Col: c}], steps[solver.Cell{Row: r, Col: c - 1}])
			if tile == '1' && before > 0 {
				steps[solver.Cell{Row: r, Col: c}] = before + 1
				fmt.Fprintf(&trace, "set a 2 %d,%d %d\n", r, c, before+1)
			}
		}
	}
	return trace.String() + "print 3\nend\n"
}

func TestAnUntouchedGoalThatLooksLikeACostBlamesNothing(t *testing.T) {
	cases := read(t, "maze", "2 5\n10111\n11101\n")
	if Find(cases, "-1", rightAndDown) == nil {
		t.Error("a plain denial has no culprit")
	}
	if found := Find(cases, "1", rightAndDown); found != nil {
		t.Error(found.Says.En)
	}
}

// unpaidStart traces code that relaxes a flat list of costs, with 0 in the start.
func unpaidStart(input string) string {
	fields := strings.Fields(input)
	side, prices := int(number(fields[0])), fields[1:]
	trace := "table low 1 99999999\nset low 2 0 0\n"
	low := map[int]int64{0: 0}
	for queue := []int{0}; len(queue) > 0; queue = queue[1:] {
		here := queue[0]
		for _, there := range []int{here - side, here - 1, here + 1, here + side} {
			isInLine := there/side == here/side || there%side == here%side
			if there < 0 || there >= side*side || !isInLine {
				continue
			}
			cost := low[here] + number(prices[there])
			old, isSeen := low[there]
			if !isSeen || cost < old {
				low[there] = cost
				queue = append(queue, there)
				trace += fmt.Sprintf("set low 3 %d %d\n", there, cost)
			}
		}
	}
	return trace + "print 4\nend\n"
}

func TestAStartThatMakesTheRestTooGoodIsBlamed(t *testing.T) {
	want := sample{file: "an unpaid start", line: 2}
	want.check(t, Find(read(t, "cave", "2\n1 1\n1 1\n0\n"), "Problem 1: 2", unpaidStart))
}

func TestAnErasedCostBlamesNothing(t *testing.T) {
	cases := read(t, "maze", "2 5\n10111\n11101\n")
	// The route is lost where its entry is erased, before the cell that is never written.
	erasing := func(input string) string {
		return strings.Replace(rightAndDown(input), "set a 2 1,2 4\n", "set a 2 1,2 4\nset a 2 1,2 1\n", 1)
	}
	if found := Find(cases, "-1", erasing); found != nil {
		t.Error(found.Says.En)
	}
}

func TestTheLineThatGaveTheAnswer(t *testing.T) {
	for trace, want := range map[string]int{
		"return 5 3\nreturn 8 3\nprint 9\n": 5,
		"return 5 4\nprint 9\n":             9,
		"return 5 3\nreturn 5 4\nprint 9\n": 0,
		"return 5 3\n":                      0,
	} {
		if got := parseTrace(trace).answerLine("3", false); got != want {
			t.Errorf("got line %d, want %d, for\n%s", got, want, trace)
		}
	}
}
