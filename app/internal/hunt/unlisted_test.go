package hunt

import (
	"fmt"
	"math"
	"strconv"
	"testing"

	"github.com/pathpad/pathpad/solver"
)

// unlisted is code with a fault that is no known mistake.
type unlisted struct {
	puzzle, name string
	output       func(*solver.Board) string
}

func (u unlisted) act(in input) Run {
	var lines []string
	for _, b := range in {
		lines = append(lines, u.output(b))
	}
	return Run{Output: joinLines(lines)}
}

var (
	up, right, down, left = solver.Cell{Row: -1}, solver.Cell{Col: 1}, solver.Cell{Row: 1}, solver.Cell{Col: -1}
	sides                 = []solver.Cell{up, right, down, left}
)

func after(c, step solver.Cell) solver.Cell {
	return solver.Cell{Row: c.Row + step.Row, Col: c.Col + step.Col}
}

// walker is a stamina solution that takes these steps where a rule allows them.
func walker(steps []solver.Cell, allows func(stamina, from, to int) bool) func(*solver.Board) string {
	return func(b *solver.Board) string {
		stamina := map[solver.Cell]int{b.Start: b.Params[0]}
		for queue := []solver.Cell{b.Start}; len(queue) > 0; queue = queue[1:] {
			at := queue[0]
			if at == b.Goal {
				return "잘했어!!"
			}
			for _, step := range steps {
				to := after(at, step)
				_, seen := stamina[to]
				if b.Contains(to) && !seen && allows(stamina[at], b.At(at), b.At(to)) {
					stamina[to] = stamina[at] - 1
					queue = append(queue, to)
				}
			}
		}
		return "인성 문제있어??"
	}
}

// builder is a race solution that takes these steps.
func builder(steps ...solver.Cell) func(*solver.Board) string {
	type state struct{ cell, step solver.Cell }
	return func(b *solver.Board) string {
		costs, least := map[state]int{{}: 0}, math.MaxInt32
		for queue := []state{{}}; len(queue) > 0; queue = queue[1:] {
			at := queue[0]
			if at.cell == b.Goal {
				least = min(least, costs[at])
			}
			for _, step := range steps {
				to, cost := state{after(at.cell, step), step}, costs[at]+100
				if at != (state{}) && step != at.step {
					cost += 500
				}
				old, seen := costs[to]
				isOpen := b.Contains(to.cell) && b.At(to.cell) == 0
				if isOpen && (!seen || cost < old) {
					costs[to] = cost
					queue = append(queue, to)
				}
			}
		}
		return strconv.Itoa(least)
	}
}

// misreading is a right solution that is given a changed board.
func misreading(change func(*solver.Board)) func(*solver.Board) string {
	return func(b *solver.Board) string {
		b = b.Clone()
		change(b)
		return answer(b)
	}
}

func rightMove(stamina, from, to int) bool { return stamina >= max(1, to-from) }

var unlistedFaults = []unlisted{
	{"stamina", "the absolute value of the rise", walker(sides, func(s, from, to int) bool { return s >= max(1, to-from, from-to) })},
	{"stamina", "the height for the rise", walker(sides, func(s, _, to int) bool { return s >= max(1, to) })},
	{"stamina", "the drop for the rise", walker(sides, func(s, from, to int) bool { return s >= max(1, from-to) })},
	{"stamina", "no climbs", walker(sides, func(s, from, to int) bool { return s >= 1 && to <= from })},
	{"stamina", "any climb", walker(sides, func(s, _, _ int) bool { return s >= 1 })},
	{"stamina", "a climb too high by 1", walker(sides, func(s, from, to int) bool { return s >= max(1, to-from-1) })},
	{"stamina", "only right and down", walker([]solver.Cell{right, down}, rightMove)},
	{"stamina", "diagonals", walker(append([]solver.Cell{{Row: 1, Col: 1}, {Row: -1, Col: -1}}, sides...), rightMove)},
	{"stamina", "start and goal exchanged", misreading(func(b *solver.Board) { b.Start, b.Goal = b.Goal, b.Start })},
	{"stamina", "1 stamina too much", misreading(func(b *solver.Board) { b.Params[0]++ })},
	{"stamina", "1 stamina too little", misreading(func(b *solver.Board) { b.Params[0] = max(0, b.Params[0]-1) })},
	{"stamina", "always a success", func(*solver.Board) string { return "잘했어!!" }},
	{"race", "never up", builder(right, down, left)},
	{"race", "never left", builder(up, right, down)},
	{"race", "600 for a corner", misreading(func(b *solver.Board) { b.Params[1] = 600 })},
	{"race", "a wall missed", misreading(func(b *solver.Board) { b.Cells[b.Cols+1] = 0 })},
	{"moon", "no start in the last cell", misreading(func(b *solver.Board) { b.Cells[b.Cols-1] = 9999 })},
	{"moon", "the top row free", misreading(func(b *solver.Board) { clear(b.Cells[:b.Cols]) })},
	{"moon", "the first column left out", misreading(func(b *solver.Board) {
		for row := range b.Rows {
			b.Cells[row*b.Cols] = 9999
		}
	})},
}

// huntUnlisted requires that each fault is caught with each seed, and blamed on nothing.
func huntUnlisted(t *testing.T, firstSeed, seeds uint64) {
	for _, u := range unlistedFaults {
		t.Run(u.puzzle+"/"+u.name, func(t *testing.T) {
			t.Parallel()
			for seed := firstSeed; seed < firstSeed+seeds; seed++ {
				report := mustHunt(t, solver.Lookup(u.puzzle), Options{Seed: seed, Runs: 200}, u.act)
				if report.Verdict != Wrong || report.Mistakes != nil {
					t.Errorf("seed %d: %s, blamed on %v", seed, report.Verdict, report.Mistakes)
				}
			}
		})
	}
}

func TestUnlistedFaultsAreNotNamed(t *testing.T) { huntUnlisted(t, 0, 1) }

func TestTryNamesOnlyAMistakeThatTheCodeHas(t *testing.T) {
	p := solver.Lookup("stamina")
	// Both refuse the only way: one the drop at its end, and one the climb before it.
	b := read(t, p, "1\n2 2 2 3 1 1 2 2\n1 2 3\n2 1 9\n")[0]
	lateCheck := variantsOf(solver.Mistakes(p))[0]
	for want, act := range map[string]func(input) Run{"[]": unlistedFaults[0].act, "[late-check]": lateCheck.act} {
		report, err := Try(t.Context(), b, acting(t, p, act), nil)
		if err != nil || report.Verdict != Wrong || fmt.Sprint(report.Mistakes) != want {
			t.Errorf("got %+v, %v, want %s", report, err, want)
		}
		if len(report.Boards) != 1 || report.Boards[0] != b {
			t.Errorf("the report is of other boards: %s", report.Input)
		}
	}
}
