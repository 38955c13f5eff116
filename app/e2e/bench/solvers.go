package main

import (
	"fmt"
	"slices"

	"github.com/pathpad/pathpad/app/e2e/browser"
	"github.com/pathpad/pathpad/solver"
)

const (
	// Each of groups sets of boards is timed rounds times.
	groups, rounds = 3, 3
	// tenthSide is the side of a board with a tenth of a large one's cells.
	tenthSide = 316
)

func solverRows() (list []measurement) {
	for _, r := range []struct {
		shape
		// batch is the number of boards in a group.
		batch  int
		factor float64
	}{
		{shape{"race", 25}, 32, 15},
		{shape{"race", 100}, 4, 40},
		{shape{"moon", 1000}, 1, 50},
		{shape{"stamina", 100}, 8, 2},
	} {
		list = append(list, measurement{fmt.Sprintf("solver/%s/%d", r.puzzle, r.side), func(b *bench) {
			ours, baseline := b.timeSolvers(b.boards(r.shape, groups*r.batch))
			b.add(speedRow("wasm solver, answer only, "+r.String(), ours, baseline, r.factor))
		}})
	}
	return list
}

func (b *bench) timeSolvers(boards []*solver.Board) (ours, baseline float64) {
	if boards[0].Puzzle.Budget {
		// With only one answer among the boards, agreeing would prove nothing.
		for i := 1; i < len(boards); i += 2 {
			boards[i] = b.starved(boards[i])
		}
	}
	l := b.openLab()
	defer l.page.Close()
	sets := slices.Collect(slices.Chunk(l.load(boards), len(boards)/groups))
	wasm, script := l.warm("answer", sets[0]), l.warm("baseline", sets[0])
	for _, set := range slices.Repeat(sets, rounds) {
		wasm.sample(set)
		script.sample(set)
	}
	return wasm.median(), script.median()
}

func scaleRows() (list []measurement) {
	for _, p := range solver.Puzzles() {
		list = append(list, measurement{"scale/" + p.ID, func(b *bench) { b.scale(p.ID) }})
	}
	return list
}

func (b *bench) scale(puzzle string) {
	const mostTime, mostMemory = 15, 12
	l := b.openLab()
	defer l.page.Close()
	small, large := l.load(b.boards(shape{puzzle, tenthSide}, groups)), l.load(b.boards(shape{puzzle, largeSide}, groups))
	for _, call := range []string{"solve", "read"} {
		tenth, whole := l.warm(call, small[:1]), l.warm(call, large[:1])
		for range rounds {
			for i := range groups {
				tenth.sample(small[i : i+1])
				whole.sample(large[i : i+1])
			}
		}
		tenthBytes, wholeBytes := l.allocated(call, small), l.allocated(call, large)
		slower, larger := whole.median()/tenth.median(), wholeBytes/tenthBytes
		b.add(row{
			what:     fmt.Sprintf("ten times the cells, %s %s", call, puzzle),
			ours:     fmt.Sprintf("%s, %sx; %s, %sx", ms(whole.median()), figure(slower), mb(wholeBytes), figure(larger)),
			baseline: fmt.Sprintf("%s; %s at %dx%[3]d", ms(tenth.median()), mb(tenthBytes), tenthSide),
			target:   fmt.Sprintf("%dx the time, %dx the memory", mostTime, mostMemory),
			met:      slower <= mostTime && larger <= mostMemory,
		})
	}
}

// allocated returns the median of the bytes that a call allocates for some boards.
func (l *lab) allocated(call string, places []int) float64 {
	var bytes []float64
	for _, place := range places {
		bytes = append(bytes, browser.Eval[float64](l.page, fmt.Sprintf("lab.allocated(%q, %d)", call, place)))
	}
	return median(bytes)
}
