package mistakes_test

import (
	"slices"
	"strconv"
	"testing"

	"github.com/pathpad/pathpad/solver"
	"github.com/pathpad/pathpad/solver/internal/puzzle"
	"github.com/pathpad/pathpad/solver/internal/puzzletest"
)

// These programs are written as a learner would, with no word of the rules, to hold the mistakes to real code.

func mistakeOf(t *testing.T, problem, id string) solver.Mistake {
	t.Helper()
	list := solver.Mistakes(solver.Lookup(problem))
	return list[slices.Index(idsOf(list), id)]
}

func breakWallsWithOneTable(b *solver.Board) int {
	type entry struct {
		at             solver.Cell
		length, breaks int
	}
	visited := map[solver.Cell]bool{b.Start: true}
	for queue := []entry{{b.Start, 1, 0}}; len(queue) > 0; queue = queue[1:] {
		e := queue[0]
		if e.at == b.Goal {
			return e.length
		}
		for _, step := range puzzle.Neighbours {
			to := puzzle.Add(e.at, step)
			if b.Contains(to) && !visited[to] && e.breaks+b.At(to) <= b.Params[0] {
				visited[to] = true
				queue = append(queue, entry{to, e.length + 1, e.breaks + b.At(to)})
			}
		}
	}
	return -1
}

func mazeByRecursion(b *solver.Board) int {
	visited := map[solver.Cell]bool{}
	var search func(at solver.Cell, length int) int
	search = func(at solver.Cell, length int) int {
		if !b.Contains(at) || visited[at] || b.At(at) == puzzle.Wall {
			return -1
		}
		if at == b.Goal {
			return length
		}
		visited[at] = true
		for _, step := range puzzle.Neighbours {
			if found := search(puzzle.Add(at, step), length+1); found >= 0 {
				return found
			}
		}
		return -1
	}
	return search(b.Start, 1)
}

func riskByOnePass(b *solver.Board) int {
	least := make([]int, len(b.Cells))
	for i := 1; i < len(least); i++ {
		switch {
		case i < b.Cols:
			least[i] = least[i-1]
		case i%b.Cols == 0:
			least[i] = least[i-b.Cols]
		default:
			least[i] = min(least[i-1], least[i-b.Cols])
		}
		least[i] += int(b.Cells[i])
	}
	return least[len(least)-1]
}

func TestMistakesPrintWhatALearnersCodeDoes(t *testing.T) {
	for _, c := range []struct {
		problem, mistake string
		program          func(*solver.Board) int
	}{
		{"break-walls", "forgets-breaks", breakWallsWithOneTable},
		{"maze", "depth-first", mazeByRecursion},
		{"risk", "right-down", riskByOnePass},
	} {
		m, trial := mistakeOf(t, c.problem, c.mistake), trialOf(t, solver.Lookup(c.problem))
		for i := range puzzletest.Count(300) {
			b := trial.Random(2 + i%8)
			if got, want := m.Variants[0](b, nil).Output, strconv.Itoa(c.program(b)); got != want {
				t.Fatalf("%s prints %s, and the program %s: %+v", m.ID, got, want, b)
			}
		}
	}
}

// entriesMarkingLate counts what a queue hands out, up to a limit.
func entriesMarkingLate(b *solver.Board, limit int) (taken int) {
	visited := make([]bool, len(b.Cells))
	for queue := []int16{0}; len(queue) > 0 && taken <= limit; queue = queue[1:] {
		at := puzzle.CellAt(b, int(queue[0]))
		taken++
		if at == b.Goal {
			break
		}
		visited[queue[0]] = true
		for _, step := range puzzle.Neighbours {
			if to := puzzle.Add(at, step); b.Contains(to) && !visited[b.Index(to)] {
				queue = append(queue, int16(b.Index(to)))
			}
		}
	}
	return taken
}

func TestALateMarkIsSlowWhereTheRealQueueFloods(t *testing.T) {
	const tooMany = 10_000_000
	m := mistakeOf(t, "maze", "late-mark")
	sides := []int{5, 12, 14}
	if testing.Short() {
		sides = sides[:1]
	}
	for _, side := range sides {
		b, _ := solver.NewBoard(solver.Lookup("maze"), side, side)
		if taken := entriesMarkingLate(b, tooMany); m.Run(b).Slow != (taken > tooMany) {
			t.Errorf("side %d: the queue hands out %d entries, and the mistake gives %+v", side, taken, m.Run(b))
		}
	}
}
