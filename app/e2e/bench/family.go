package main

import (
	"fmt"
	"math"
	"math/rand/v2"
	"path/filepath"

	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/solver"
)

func familyRows() []measurement {
	return []measurement{
		{"family/commands", (*bench).timeFamily},
		{"family/memory", (*bench).familyMemory},
		{"family/edit/crucible", func(b *bench) { b.timeFamilyEdits(shape{"crucible", 141}) }},
		{"family/edit/reindeer", func(b *bench) { b.timeFamilyEdits(shape{"reindeer", 141}) }},
	}
}

// workload is a kind of board: walls at random, or else the digits 1 to 9.
type workload struct {
	shape
	// k is 0 where the problem has no parameter, and walls is in percent.
	k, walls int
	// baseline is a file in baselines, and any flags for gcc.
	baseline []string
}

var (
	thinWalls  = workload{shape{"break-walls", largeSide}, 10, 30, []string{"break-walls.c"}}
	thickWalls = workload{shape{"break-walls", largeSide}, 10, 40, []string{"break-walls.c"}}
	workloads  = []workload{
		{shape{"break-wall", largeSide}, 0, 30, []string{"break-walls.c", "-DONE_BREAK"}},
		thinWalls,
		thickWalls,
		{shape{"monkey", 200}, 30, 30, []string{"monkey.c"}},
		{shape{"crucible", 500}, 0, 0, []string{"crucible.c"}},
	}
)

func (w workload) String() string {
	name := fmt.Sprintf("`pathpad solve %s`, %dx%[2]d", w.puzzle, w.side)
	if w.k > 0 {
		name += fmt.Sprintf(", K=%d", w.k)
	}
	if w.walls > 0 {
		name += fmt.Sprintf(", %d%% walls", w.walls)
	}
	return name
}

// familyBoards returns the boards of the first seeds that have a route.
func (b *bench) familyBoards(w workload) (boards []*solver.Board) {
	for seed := uint64(1); len(boards) < groups; seed++ {
		board, err := solver.NewBoard(solver.Lookup(w.puzzle), w.side, w.side)
		b.check(err)
		if w.k > 0 {
			board.Params[0] = w.k
		}
		r := rand.New(rand.NewPCG(seed, 0))
		for i := range board.Cells {
			isCorner := i == 0 || i == len(board.Cells)-1
			if board.Puzzle.Look == solver.Numbers {
				board.Cells[i] = uint16(1 + r.IntN(9))
			} else if r.IntN(100) < w.walls && !isCorner {
				board.Cells[i] = 1
			}
		}
		if b.solve(board).Found {
			boards = append(boards, board)
		}
	}
	return boards
}

func (b *bench) timeFamily() {
	const leastFactor, meanFactor = 1.5, 3
	product := 1.0
	for _, w := range workloads {
		ours, baseline := b.runInTurns(w, b.familyBoards(w))
		r := speedRow(w.String(), median(ours.ms), median(baseline.ms), leastFactor)
		r.ours += "; " + mb(ours.peak)
		r.baseline += "; " + mb(baseline.peak) + " in C"
		b.add(r)
		product *= median(baseline.ms) / median(ours.ms)
	}
	mean := math.Pow(product, 1/float64(len(workloads)))
	b.add(row{
		what: fmt.Sprintf("the geometric mean of those %d", len(workloads)), ours: figure(mean) + "x faster",
		baseline: "C", target: fmt.Sprintf("%dx faster", meanFactor), met: mean >= meanFactor,
	})
}

// runInTurns runs the command and the C program on some boards.
func (b *bench) runInTurns(w workload, boards []*solver.Board) (ours, baseline process) {
	const runs = 7
	pathpad := filepath.Join(b.work, "pathpad")
	b.goTool(nil, "build", "-o", pathpad, "./app/cmd/pathpad")
	probe, plain := b.compileC("probes/process.c"), b.compileC("baselines/"+w.baseline[0], w.baseline[1:]...)
	for _, board := range boards {
		file := b.write("board.txt", b.judgeInput(board))
		for range runs {
			b.runProcess(&ours, board, file, probe, pathpad, "solve", w.puzzle)
			b.runProcess(&baseline, board, file, probe, plain)
		}
	}
	return ours, baseline
}

// familyMemory walls in the goal of the largest problem, so that nothing ends the search early.
func (b *bench) familyMemory() {
	const most = 256 * megabyte
	boards := []*solver.Board{b.familyBoards(thinWalls)[0], b.familyBoards(thickWalls)[0]}
	var inPage float64
	for _, board := range boards {
		block := board.Params[0] + 2
		for i := range len(board.Cells) - 1 {
			if i/board.Cols >= board.Rows-block && i%board.Cols >= board.Cols-block {
				board.Cells[i] = 1
			}
		}
		p := b.openBoard(link.State{Board: board}, b.source("probes/memory.js"))
		inPage = max(inPage, b.wasmMemory(p))
		p.Close()
	}
	ours, baseline := b.runInTurns(thinWalls, boards)
	b.add(row{
		what:     "memory, break-walls 1000x1000, K=10, no route",
		ours:     fmt.Sprintf("%s as a command; %s in the page", mb(ours.peak), mb(inPage)),
		baseline: mb(baseline.peak) + " in C",
		target:   "under " + mb(most),
		met:      max(ours.peak, inPage) < most,
	})
}

func (b *bench) timeFamilyEdits(s shape) {
	const editsPerBoard = 10
	var answered []float64
	for _, board := range b.boards(s, groups) {
		for _, action := range b.editAndUndo(board, editsPerBoard) {
			answered = append(answered, action.Answered)
		}
	}
	late := percentile(answered, 95)
	b.add(row{
		what:     fmt.Sprintf("edit to new answer, %v", s),
		ours:     fmt.Sprintf("%s (median %s)", ms(late), ms(median(answered))),
		baseline: "none",
		target:   ms(frameMS) + " at the 95th percentile",
		met:      late <= frameMS,
	})
}
