package grid_test

import (
	"encoding/json"
	"math/rand/v2"
	"os"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/pathpad/pathpad/solver"
	"github.com/pathpad/pathpad/solver/internal/puzzletest"
)

func TestEngineAgreesWithTheModel(t *testing.T) { eachTrial(t, 4000, 7, (*trial).solves) }

// Only on larger boards does a dash leave cells out.
func TestEngineOnLargerPlainBoards(t *testing.T) {
	t.Parallel()
	r := rand.New(rand.NewPCG(1, 2))
	for range puzzletest.Count(300) {
		m := plainMix(r)
		m.fill(r, 1+r.IntN(30), 1+r.IntN(30), "")
		newTrial(t, m, r).solves()
	}
}

func (c *trial) solves() {
	want := strconv.Itoa(c.won.cost)
	answer, err := solver.Answer(c.board)
	c.require(err == nil && answer == want, "Answer gives %q and %v, want %s", answer, err, want)
	s, err := solver.Solve(c.board)
	c.require(err == nil && s.Answer == want && s.Found == (c.won.cost >= 0), "Solve gives %q and %v, want %s", s.Answer, err, want)
	c.worded(s.Summary)
	if s.Found {
		c.findsRoute(s)
	} else {
		c.findsReach(s)
	}
}

func (c *trial) findsRoute(s solver.Solution) {
	p := c.walked(s.Route)
	c.require(c.ends(p.walker) && !c.won.beats(p), "%v comes to %+v, want %+v", s.Route, p, c.won)
	c.require(s.Cost == int64(p.cost) && s.Reached == nil && s.Blocked == nil, "cost %d, or something is marked", s.Cost)
	want := map[string]int{
		"cost": p.cost, "moves": p.moves, "turns": p.turns, "breaks": p.broke, "jumps": p.jumps,
		"keys": len(strings.Trim(p.taken, "!+")),
	}
	if c.budget >= 0 {
		want["budgetLeft"] = c.budget - p.cost
	}
	got := puzzletest.Figures(s)
	for key, n := range want {
		c.require(got[key] == int64(n), "the figure %s is %d, want %d", key, got[key], n)
	}
}

func (c *trial) findsReach(s solver.Solution) {
	least := c.leastByCell()
	reached := func(at cell) bool { return s.Reached[c.board.Index(at)] }
	for _, at := range c.all() {
		_, want := least[at]
		c.require(reached(at) == want, "%v is reached: %v", at, reached(at))
	}
	c.require(s.Route == nil && puzzletest.Figures(s)["reached"] == int64(len(least)), "figures %v, want %d reached", s.Figures, len(least))
	for i, move := range s.Blocked {
		from, to := move[0], move[1]
		isStep := slices.Contains(c.board.Puzzle.Steps, cell{Row: to.Row - from.Row, Col: to.Col - from.Col})
		c.require(isStep && reached(from) && !reached(to) && slices.Index(s.Blocked, move) == i, "%v is blocked", move)
		isDoor := strings.ContainsAny(string(c.tile(to)), "ABCDEF")
		c.require(isDoor || c.number(to) > c.number(from), "%v is blocked by neither a door nor a climb", move)
	}
}

// read makes the board of a tag line's words, and rows with / between them.
func read(t *testing.T, words, rows string) *solver.Board {
	t.Helper()
	readings, err := solver.Read("# pathpad custom: "+words+"\n"+strings.ReplaceAll(rows, "/", "\n")+"\n", solver.Lookup("custom"))
	if err != nil {
		t.Fatalf("%s: %v", words, err)
	}
	return readings[0].Boards[0]
}

func TestSummaries(t *testing.T) {
	for _, c := range []struct {
		words, rows, want string
		blocked           int
	}{
		{"", "./.", "1 move", 0},
		{"turn=5 breaks=2", ".#/#.", "2 moves + 1 turn × 5, 1 wall broken", 0},
		{"pay-start=yes", "...", "2 moves + the first cell", 0},
		{"step=0 breaks=any break=1", ".#.", "1 wall broken, 2 moves", 0},
		{"cells=costs step=2", "1 3 4", "7 from the cells + 2 moves × 2", 0},
		{"jumps=1 budget=5", ".../...", "1 move, 1 jump, 4 to spare", 0},
		{"start=0:1", "f.F!+#.", "7 moves, 1 key, by way of the lever, with the sword", 0},
		{"", "#.", "No route can begin", 0},
		{"goal=exits", "..", "The board has no exit", 0},
		{"goal=0:1", "..#!", "The goal can be reached, but not by way of a lever", 0},
		{"straight=2:3", "..", "The goal can be reached, but not after 2 moves in a row", 0},
		{"budget=1", "...", "No route within 1: 2 cells can be reached", 0},
		{"", ".A./#..", "No route: 1 cell can be reached", 1},
		{"cells=heights climb=1", "0 1 3/2 3 9", "No route: 2 cells can be reached", 3},
	} {
		s, err := solver.Solve(read(t, c.words, c.rows))
		if err != nil || s.Summary.En != c.want || len(s.Blocked) != c.blocked {
			t.Errorf("%q on %s: %q, blocked %v, %v; want %q", c.words, c.rows, s.Summary.En, s.Blocked, err, c.want)
		}
	}
}

// The dearest moves and the largest counts must fit the engine's narrow numbers.
func TestExtremes(t *testing.T) {
	const side = solver.MaxSide
	for _, c := range []struct {
		rows, cols int
		words      string
		fill       uint16
		want       int64
	}{
		{side, 100, "cells=costs step=9999 pay-start=yes", 9999, (side + 99) * 2 * 9999},
		{1, side, "breaks=9999 break=9999 step=9999", 1, (side - 1) * 2 * 9999},
		{1, side, "breaks=1998", 1, -1},
		{1, 63, "breaks=62", 1, 62},
		{1, 62, "breaks=61", 1, 61},
		{1, 63, "breaks=61", 1, -1},
		{40, 40, "jumps=9999", 0, 26},
		{1, side, "straight=1999:2000", 0, side - 1},
		{3, side, "moves=knight start=1:0 goal=1:1996", 0, 998},
	} {
		b := custom(t, c.rows, c.cols, c.words)
		for i := range b.Cells {
			b.Cells[i] = c.fill
		}
		if b.Puzzle.Look == solver.Walls {
			b.Cells[0] = 0
		}
		want := strconv.FormatInt(c.want, 10)
		answer, _ := solver.Answer(b)
		if s, err := solver.Solve(b); err != nil || answer != want || s.Answer != want {
			t.Errorf("%s: %s and %s (%v), want %s", c.words, answer, s.Answer, err, want)
		}
	}
}

func TestSpareJumpsAreNotSearched(t *testing.T) {
	b := custom(t, 40, 40, "jumps=9999")
	b.Cells[len(b.Cells)-1] = 1
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	s, err := solver.Solve(b)
	runtime.ReadMemStats(&after)
	// Each 4,096 states taken are one allocation, and the table has 16 million.
	if made := after.Mallocs - before.Mallocs; err != nil || s.Found || made > 500 {
		t.Errorf("%d allocations, found: %v, %v", made, s.Found, err)
	}
}

func TestKnownAnswers(t *testing.T) {
	data, err := os.ReadFile("../../testdata/family.json")
	if err != nil {
		t.Fatal(err)
	}
	var cases []struct{ Puzzle, Input, Answer string }
	if err := json.Unmarshal(data, &cases); err != nil || len(cases) == 0 {
		t.Fatalf("%d cases: %v", len(cases), err)
	}
	for _, c := range cases {
		readings, err := solver.Read(c.Input, solver.Lookup(c.Puzzle))
		if err != nil {
			t.Fatalf("%s %q: %v", c.Puzzle, c.Input, err)
		}
		var lines []string
		for i, b := range readings[0].Boards {
			answer, _ := solver.Answer(b)
			s, _ := solver.Solve(b)
			table := explain(t, b, nil)
			if taught := table.Step(table.Steps(), 0).Answer; s.Answer != answer || taught != answer {
				t.Errorf("%s %q: Answer gives %q, Solve %q and Explain %q", c.Puzzle, c.Input, answer, s.Answer, taught)
			}
			lines = append(lines, b.Puzzle.InCase(answer, i+1))
		}
		if got := strings.Join(lines, "\n"); got != c.Answer {
			t.Errorf("%s %q: %q, want %q", c.Puzzle, c.Input, got, c.Answer)
		}
	}
}

func TestTunedPuzzlesEqualTheirWords(t *testing.T) {
	t.Parallel()
	r := rand.New(rand.NewPCG(3, 4))
	for _, p := range solver.Puzzles() {
		for range puzzletest.Count(600) {
			b := puzzletest.RandomBoard(p, 1+r.IntN(14), 1+r.IntN(14), r)
			worded, err := solver.WithWords(b, "")
			if err != nil {
				t.Fatalf("%s: %v", solver.Words(b), err)
			}
			want, _ := solver.Solve(b)
			got, _ := solver.Solve(worded)
			if got.Found != want.Found || got.Cost != want.Cost || !slices.Equal(got.Reached, want.Reached) {
				t.Fatalf("%s on %v costs %d (found: %v), but %s %d", solver.Words(b), b.Cells, got.Cost, got.Found, p.ID, want.Cost)
			}
		}
	}
}
