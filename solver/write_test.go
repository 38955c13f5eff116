package solver_test

import (
	"flag"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/pathpad/pathpad/solver"
)

var updateWritten = flag.Bool("update-written", false, "rewrite the files in testdata/written")

var allForms = []solver.Form{solver.Judge, solver.Python, solver.JavaScript, solver.Java, solver.Cpp, solver.CSV, solver.File}

// awkwardBoard favours small sizes and values, which are the easiest to mistake
// for a size line or a head.
func awkwardBoard(rng *rand.Rand, p *solver.Puzzle) *solver.Board {
	for {
		b, _ := solver.NewBoard(p, 1+rng.IntN(1+rng.IntN(11)), 1+rng.IntN(1+rng.IntN(11)))
		most := min([]int{1, 3, 12, p.MaxCell}[rng.IntN(4)], p.MaxCell)
		for i := range b.Cells {
			b.Cells[i] = uint16(rng.IntN(most + 1))
		}
		for i, param := range p.Params {
			b.Params[i] = []int{param.Default, param.Default, param.Default, param.Min, param.Max}[rng.IntN(5)]
		}
		if p.Markers && rng.IntN(3) == 0 {
			b.Start = solver.Cell{Row: rng.IntN(b.Rows), Col: rng.IntN(b.Cols)}
			b.Goal = solver.Cell{Row: rng.IntN(b.Rows), Col: rng.IntN(b.Cols)}
		}
		if b.Check() == nil {
			return b
		}
	}
}

func readsBack(text string, p *solver.Puzzle, boards []*solver.Board) (same bool, readings int) {
	got, _ := solver.Read(text, p)
	return slices.ContainsFunc(got, func(r solver.Reading) bool {
		return slices.EqualFunc(r.Boards, boards, (*solver.Board).Equal)
	}), len(got)
}

func drawBoard(t *rapid.T, p *solver.Puzzle) *solver.Board {
	return awkwardBoard(rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "board"), 0)), p)
}

// checkProperty tries the same cases on every run, unless -rapid.seed or -rapid.checks is given.
func checkProperty(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "300", "rapid.nofailfile": "true"} {
		setting := flag.Lookup(name)
		if setting.Value.String() != setting.DefValue {
			continue
		}
		if err := setting.Value.Set(value); err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _ = setting.Value.Set(setting.DefValue) })
	}
	rapid.Check(t, property)
}

func TestEveryFormReadsBack(t *testing.T) {
	checkProperty(t, func(t *rapid.T) {
		p := rapid.SampledFrom(solver.Puzzles()).Draw(t, "puzzle")
		var boards []*solver.Board
		for range rapid.SampledFrom([]int{1, 1, 1, 2, 3}).Draw(t, "boards") {
			boards = append(boards, drawBoard(t, p))
		}
		for _, form := range allForms {
			text, lost, err := solver.Write(form, "", boards...)
			if err != nil {
				t.Fatal(err)
			}
			_, refusal := solver.Read(text, p)
			if same, _ := readsBack(text, p, boards); same != (len(lost) == 0) {
				t.Fatalf("%s as %s: same %v, lost %v, error %v\n%s", p.ID, form, same, lost, refusal, text)
			}
			warned := slices.ContainsFunc(lost, func(note solver.Text) bool { return strings.Contains(note.En, "does not read back") })
			if warned != (refusal != nil) {
				t.Fatalf("%s as %s: lost %v, error %v\n%s", p.ID, form, lost, refusal, text)
			}
			// The judge's format and bare CSV do not name their puzzle.
			bare := form == solver.Judge || form == solver.CSV && text[0] != '#'
			if same, readings := readsBack(text, nil, boards); len(lost) == 0 && (!same || !bare && readings != 1) {
				t.Fatalf("%s as %s with no puzzle named: same %v, %d readings\n%s", p.ID, form, same, readings, text)
			}
		}
	})
}

func TestWriteSaysWhenTheJudgesFormIsNoBoard(t *testing.T) {
	b, _ := solver.NewBoard(solver.Lookup("race"), 2, 2)
	b.Goal, b.Cells[3] = solver.Cell{Col: 1}, 1
	_, lost, err := solver.Write(solver.Judge, "", b)
	if err != nil || len(lost) != 2 || !strings.Contains(lost[1].En, "does not read back as a board (the goal is a wall)") {
		t.Errorf("got %v, %v", lost, err)
	}
}

func TestWrittenFormsArePinned(t *testing.T) {
	race := solver.Lookup("race").Examples[2].Board()
	race.Params[1], race.Start = 250, solver.Cell{Row: 1}
	const title = "제목 \"1\"\n[[0]]\\n"
	for _, b := range []*solver.Board{race, solver.Lookup("moon").Examples[0].Board(), solver.Lookup("stamina").Examples[0].Board()} {
		var all strings.Builder
		for _, form := range allForms {
			text, lost, err := solver.Write(form, title, b)
			if err != nil {
				t.Fatal(err)
			}
			if form == solver.File {
				file := pinned(t, b.Puzzle.ID+".pathpad", text)
				readings, err := solver.Read("\uFEFF"+strings.ReplaceAll(file, "\n", "\r\n"), nil)
				if err != nil || readings[0].Title != title || !readings[0].Boards[0].Equal(b) {
					t.Errorf("%s: read back as %v, %v", b.Puzzle.ID, readings, err)
				}
				continue
			}
			all.WriteString("== " + string(form) + "\n" + text)
			for _, note := range lost {
				all.WriteString("lost: " + note.En + "\n")
			}
		}
		pinned(t, b.Puzzle.ID+".txt", all.String())
	}
}

func pinned(t *testing.T, name, got string) string {
	t.Helper()
	name = "testdata/written/" + name
	if *updateWritten {
		if err := os.WriteFile(name, []byte(got), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(name)
	if err != nil || got != string(want) {
		t.Errorf("%s (%v): got\n%s", name, err, got)
	}
	return string(want)
}

func TestBoardFileRefusesDamage(t *testing.T) {
	const file = "pathpad board file 1\npuzzle race\n\nboard 2 2\nstep 100\ncorner 500\nstart 0 0\ngoal 1 1\n0 1\n0 0\n\nend"
	reads(t, "race", "0,1/0,0", file, "```\n"+file+"\n```", "Try this:\n"+file, strings.ReplaceAll(file, " ", "\u00a0"))
	changed := func(old, with string) string { return strings.Replace(file, old, with, 1) }
	refuses(t, "race",
		changed("file 1", "file 2"), "newer Pathpad",
		changed("race", "chess"), "no puzzle named",
		changed("0 1\n", "0 2\n"), "line 9",
		changed("0 1\n", "0 1 0\n"), "line 9",
		changed("step 100", "step 0"), "step cost must be",
		changed("goal 1 1", "goal 2 1"), "off the board",
		changed("board 2 2", "board 2 99999"), "1 to 2000",
		file+"\n0 0", "follows the end",
	)
	for n := range len(file) {
		if _, err := solver.Read(file[:n], nil); err == nil {
			t.Errorf("a file cut to %q is read", file[:n])
		}
	}
	if got := outcome(file, "moon", true); !strings.Contains(got, `for the puzzle "race"`) {
		t.Errorf("as another puzzle: %s", got)
	}
}

func TestWriteRefuses(t *testing.T) {
	first, second := solver.Puzzles()[0].Examples[0].Board(), solver.Puzzles()[1].Examples[0].Board()
	for name, boards := range map[string][]*solver.Board{"none": nil, "nil": {nil}, "mixed": {first, second}} {
		if _, _, err := solver.Write(solver.File, "", boards...); err == nil {
			t.Errorf("%s: no error", name)
		}
	}
	if _, _, err := solver.Write("xml", "", first); err == nil {
		t.Error("an unknown form is written")
	}
}
