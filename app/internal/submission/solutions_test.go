//go:build slow

package submission

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/pathpad/pathpad/app/internal/hunt"
	"github.com/pathpad/pathpad/solver"
)

// These tests are bounded by runs, since a busy machine says nothing by the clock.
const (
	// fewRuns is well within what the default time gives Python or Node.
	fewRuns = 60
	// fewShrinks must bring a failure down to a small board.
	fewShrinks = 6
)

// These lines make slow code give up where it would go on to run out of time.
const (
	tooDeep = "    assert i < 24, 'out of steps'\n"
	tooLong = "; assert len(queue) < 50_000, 'out of steps'"
)

// faulty is a wrong submission: a file of testdata, after some edits.
type faulty struct {
	// mistake is the ID that the hunt must name first, if listed.
	mistake, file string
	// edits are pairs of old and new text.
	edits []string
	// side is the longest side that the fault needs, where that is more than 8.
	side int
	slow bool
	// novel is true where no listed mistake may get the blame.
	novel bool
	// twin is part of the name of a mistake that the hunt may fail to tell from another.
	// It then blames neither, and its summary names both.
	twin string
}

func edited(pairs ...string) []string { return pairs }

const (
	freshSeen = "    seen = [[False] * 101 for _ in range(101)]\n"
	eachCase  = "for _ in range(int(input())):\n"
)

var listed = []faulty{
	{mistake: "one-cost", file: "race/one-cost.py"},
	{mistake: "ties-dropped", file: "race/one-cost.py", edits: edited("new <= cost", "new < cost")},
	{mistake: "two-runs", twin: "Two runs", file: "race/one-cost.py", edits: edited("search(board, -1)", "min(search(board, 0), search(board, 1))")},
	{mistake: "backwards", file: "race/one-cost.py", edits: edited("search(board, -1)", "search([row[::-1] for row in board[::-1]], -1)")},
	{mistake: "slack", file: "race/one-cost.py", edits: edited("new <= cost[nr][nc]", "new < cost[nr][nc] + 400")},
	{mistake: "heading-marks", file: "race/one-cost.py", edits: edited(
		"    while queue:", "    seen = set()\n    while queue:",
		"if new <= cost[nr][nc]:", "if (nr, nc, d) not in seen or new <= cost[nr][nc]:\n                seen.add((nr, nc, d))")},
	{mistake: "fewest-steps", file: "race/fewest-steps.js"},
	{mistake: "right-down", file: "race/right.js", edits: edited(", [0, -1], [-1, 0]]", "]")},
	{mistake: "turn-500", file: "race/right.py", edits: edited("600", "500")},
	{mistake: "first-turn", file: "race/right.js", edits: edited(", [0, 0, 1, 0]]", "]")},

	{mistake: "repeats", file: "moon/right.js", edits: edited("from[(d + 1) % 3], from[(d + 2) % 3]", "...from")},
	{mistake: "one-direction", file: "moon/one-direction.py"},
	{mistake: "small-infinity", file: "moon/right.py", edits: edited("10**9", "999"), side: 10},
	{mistake: "wrap", file: "moon/right.py", edits: edited("if j > 0:", "if j < m:")},
	{mistake: "recursion", file: "moon/recursion.py", edits: edited("    if i == n - 1:", tooDeep+"    if i == n - 1:"), slow: true},

	{mistake: "late-check", file: "stamina/right.py", edits: edited("left >= rise", "left - 1 >= rise")},
	{mistake: "climb-cost", file: "stamina/right.py", edits: edited("left - 1))", "left - max(rise, 1)))")},
	{mistake: "zero-arrival", file: "stamina/right.py", edits: edited("== (xe, ye):", "== (xe, ye) and left > 0:")},
	{mistake: "zero-move", file: "stamina/right.js", edits: edited("left < 1", "left < 0")},
	{mistake: "swapped-axes", file: "stamina/right.py", edits: edited("xs, ys, xe, ye =", "ys, xs, ye, xe =", "x, y, level =", "y, x, level =")},
	{mistake: "unmarked-climbs", file: "stamina/right.py", edits: edited("seen[nx][ny] = True", "seen[nx][ny] = rise <= 0"+tooLong), slow: true},
	{mistake: "depth-first", file: "stamina/right.py", edits: edited("popleft", "pop")},
	{mistake: "kept-state", file: "stamina/right.py", edits: edited(freshSeen, "", eachCase, freshSeen[4:]+eachCase)},
	{mistake: "title-spacing", file: "stamina/right.js", edits: edited("문제있어", "문제 있어")},
}

var unlisted = map[string]faulty{
	"race: depth first, with a slack": {file: "race/depth-first.py"},
	"race: two heaps with a slack":    {file: "race/heap.py", edits: edited("paid > cost[r][c]", "paid > cost[r][c] + 200")},
	"race: each state visited once":   {file: "race/right.py", edits: edited("new < cost[nr][nc][d]", `cost[nr][nc][d] == float("inf")`)},
	"race: never up":                  {file: "race/right.py", edits: edited("[(-1, 0), ", "[")},
	"race: 62,500 as infinity":        {file: "race/right.py", edits: edited(`float("inf")`, "62500"), side: 25},
	"moon: no start in the last cell": {file: "moon/right.py", edits: edited("for j in range(m):\n    dp[0]", "for j in range(m - 1):\n    dp[0]")},
	"moon: no first move down":        {file: "moon/right.js", edits: edited("[f, f, f]", "[Infinity, f, Infinity]"), novel: true},
	"stamina: drops limited too":      {file: "stamina/right.py", edits: edited("left >= rise", "left >= abs(rise)"), novel: true},
	"stamina: height, not rise":       {file: "stamina/right.py", edits: edited(" - height[x][y]\n", "\n"), novel: true},
	"stamina: start is never goal":    {file: "stamina/right.py", edits: edited("== (xe, ye):", "== (xe, ye) and left < f:")},
	"stamina: tables one too short":   {file: "stamina/right.py", edits: edited("[False] * 101", "[False] * 100"), side: 100},
}

func (f faulty) build(t *testing.T) (*solver.Puzzle, *Submission) {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", f.file))
	if err != nil {
		t.Fatal(err)
	}
	source := string(data)
	for edit := range slices.Chunk(f.edits, 2) {
		if strings.Count(source, edit[0]) != 1 {
			t.Fatalf("%s must hold %q exactly once", f.file, edit[0])
		}
		source = strings.Replace(source, edit[0], edit[1], 1)
	}
	// A file is in its puzzle's directory, or else is named after it.
	name := strings.TrimSuffix(filepath.Base(f.file), filepath.Ext(f.file))
	p := cmp.Or(solver.Lookup(filepath.Dir(f.file)), solver.Lookup(name))
	return p, mustBuild(t, f.file, source, hunt.CallOf(p))
}

func mustBuild(t *testing.T, name, source string, call hunt.Call) *Submission {
	t.Helper()
	s, err := Build(t.Context(), name, source, call)
	if err != nil {
		t.Fatalf("%v\n(These tests need python3, node, g++, rustc and a JDK, which make test installs.)", err)
	}
	t.Cleanup(func() { _ = s.Close() })
	s.Timeout = ample
	return s
}

func (f faulty) mustBeCaught(t *testing.T) {
	t.Parallel()
	p, s := f.build(t)
	runOnce := s.Run
	if filepath.Ext(f.file) == ".py" {
		runOnce = inOneProcess(t, s)
	}
	program := func(ctx context.Context, input string) (hunt.Run, error) {
		run, err := runOnce(ctx, input)
		if strings.Contains(run.Detail, "out of steps") {
			run = hunt.Run{Timeout: true}
		}
		return run, err
	}
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	runs, shrinks := 0, 0
	report, err := hunt.Hunt(ctx, p, program, hunt.Options{Seed: 1, Time: ample, Progress: func(now hunt.Progress) {
		runs++
		if strings.HasPrefix(now.Stage.En, "shrinking") {
			shrinks++
		}
		if runs > fewRuns || shrinks > fewShrinks {
			stop()
		}
	}})
	if err != nil || report.Verdict == hunt.Passed || f.slow != (report.Verdict == hunt.Timeout) {
		t.Fatalf("got %+v, %v", report, err)
	}
	t.Logf("%s after %d runs, blamed on %v", report.Summary.En, runs, report.Mistakes)
	for _, b := range report.Boards {
		if !f.slow && max(b.Rows, b.Cols) > max(8, f.side) {
			t.Errorf("shrunk only to %d×%d", b.Rows, b.Cols)
		}
	}
	isNamedAsTwin := f.twin != "" && report.Mistakes == nil && strings.Contains(report.Summary.En, f.twin)
	if !isNamedAsTwin && !f.isRightlyBlamedOn(report.Mistakes) {
		t.Errorf("blamed on %v", report.Mistakes)
	}
}

func (f faulty) isRightlyBlamedOn(ids []string) bool {
	if f.mistake != "" {
		return slices.Index(ids, f.mistake) == 0 && len(ids) <= 2
	}
	return !f.novel || ids == nil
}

func TestListedMistakesAreCaught(t *testing.T) {
	for _, p := range []string{"race", "moon", "stamina"} {
		for _, m := range solver.Mistakes(solver.Lookup(p)) {
			i := slices.IndexFunc(listed, func(f faulty) bool { return f.mistake == m.ID && filepath.Dir(f.file) == p })
			if i < 0 {
				t.Fatalf("no submission makes the mistake %s", m.ID)
			}
			t.Run(p+"/"+m.ID, listed[i].mustBeCaught)
		}
	}
}

func TestUnlistedMistakesAreCaught(t *testing.T) {
	for name, f := range unlisted {
		t.Run(name, f.mustBeCaught)
	}
}

func TestRightSolutionsPass(t *testing.T) {
	files, _ := filepath.Glob("testdata/*/right.*")
	if len(files) != 12 {
		t.Fatalf("want three puzzles in four languages, got %v", files)
	}
	for _, file := range files {
		f := faulty{file: strings.TrimPrefix(filepath.ToSlash(file), "testdata/")}
		t.Run(f.file, func(t *testing.T) {
			t.Parallel()
			p, s := f.build(t)
			// Stop as soon as the largest boards are done.
			trial, _ := solver.NewTrial(p, false, 0)
			ctx, stop := context.WithCancel(t.Context())
			defer stop()
			var largest, stage solver.Text
			report, err := hunt.Hunt(ctx, p, func(ctx context.Context, input string) (hunt.Run, error) {
				if largest != (solver.Text{}) && stage != largest {
					stop()
				}
				if len(input) >= 2*trial.MaxSide()*trial.MaxSide() {
					largest = stage
				}
				return s.Run(ctx, input)
			}, hunt.Options{Seed: 2, Time: ample, Runs: fewRuns, Progress: func(p hunt.Progress) { stage = p.Stage }})
			if err != nil || report.Verdict != hunt.Passed || !strings.Contains(report.Summary.En, fmt.Sprintf("%[1]d×%[1]d", trial.MaxSide())) {
				t.Errorf("got %+v, %v", report, err)
			}
		})
	}
}

func TestSmallLimitsLetSmallSolutionsPass(t *testing.T) {
	p, s := faulty{file: "moon/recursion.py"}.build(t)
	report, err := hunt.Hunt(t.Context(), p, inOneProcess(t, s), hunt.Options{Time: ample, Runs: 30, Small: true})
	if err != nil || report.Verdict != hunt.Passed {
		t.Errorf("got %+v, %v", report, err)
	}
}
