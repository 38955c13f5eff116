package solver_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"

	"github.com/pathpad/pathpad/solver"
)

func ExampleRead() {
	readings, err := solver.Read("print(solution([[0,0,0],[0,0,0],[0,0,0]]))  # 900", nil)
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(readings[0].Summary.En)
	_, err = solver.Read("2 2\n1 2.5\n3 4", solver.Lookup("moon"))
	fmt.Println(err)
	// Output:
	// Race track: read one 3×3 board from a nested list.
	// line 2: 2.5 is not a whole number (row 1, column 2)
}

func ExampleWrite() {
	b, _ := solver.NewBoard(solver.Lookup("race"), 2, 3)
	b.Params[1] = 250
	text, lost, _ := solver.Write(solver.Judge, "", b)
	fmt.Print(text, lost[0].En)
	// Output:
	// [[0,0,0],[0,0,0]]
	// The problem's input format does not hold this setting: corner cost, 250.
}

func TestReadRefusesLimitsWithLittleMemory(t *testing.T) {
	refusesWithin(t, []limitCase{
		{"999999999 999999999\n1 2 3", "1 to 2000", 1},
		{"2000 2000\n1 2 3", "2000 are expected", 1},
		{"1\n2000 2000 999999999 5 1 1 1 1", "999999999 rows are announced", 1},
		{"999999999\n2 2 0 5 1 1 1 1", "999999999 cases", 1},
		{strings.Repeat("[", 1<<20), "nested", 1},
		{"[[" + strings.Repeat("0,", 1<<20) + "0]]", "more than 2000 cells", 8},
	})
}

type limitCase struct {
	text, want string
	megabytes  uint64
}

func refusesWithin(t *testing.T, cases []limitCase) {
	t.Helper()
	for _, c := range cases {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := solver.Read(c.text, nil)
		runtime.ReadMemStats(&after)
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.30q: got %v, want %q", c.text, err, c.want)
		}
		if used := (after.TotalAlloc - before.TotalAlloc) >> 20; used >= c.megabytes {
			t.Errorf("%.30q: allocated %d MB", c.text, used)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{
		"f([[0,0],[1,0]], 700) // x", "# {0,1},\n# {0,0}", "예제 입력 1\r\n2 2\r\n1 2\r\n3 4\r\n\r\n4", `s = "1\n2 2 1 4 1 1 2 2\n1 2 5"`,
		"a;b\n\"1\";2.0;\n3;4e0;\n;;", "| 0 | 1 |\n|-|-|\n| 1 | 0 |", "2\n01\n00\n\n.#\n. .", "/* listOf(listOf(1,2),\n * listOf(3,-4)) */",
		"# pathpad stamina: stamina=5 start=1:1 goal=1:2\n1,2", "pathpad board file 1\npuzzle moon\ntitle \"a\"\nboard 1 1\n5\nend",
		"\t\t1\n1\t\t\n\t\t", "\"\",\"V1\",\"V2\"\n\"1\",7,2\n\"2\",4,3", "1,2,3\n2,5,6\n3,8,9", "fee = [[1,6],[6,1]]\nboard = [[0,0],[1,0]]", "2\n1 2\n3 4\n0",
		",0,1\n0\t7\t2\n1,4,3", "2 2 1 2\n3 4\nOutput: 4 5", "2 3\n0a.\n#A1", `f(["R.D",'..G'], k = 1)`, "# pathpad custom: cells=costs\n# 1\n2,#", "Hill\nS,a\nz,E\n\n3",
		"1\n4\n0 1\n3 2", "🟩🟥\n[['S','x']]",
	} {
		f.Add(seed)
	}
	f.Fuzz(readAnyText)
}

// readAnyText checks what must hold whatever the text: sound boards, or a sound error.
func readAnyText(t *testing.T, text string) {
	for _, r := range solver.Fits(text) {
		if err := r.Boards[0].Check(); err != nil {
			t.Fatal(err)
		}
	}
	for _, p := range append(append(solver.Puzzles(), family()...), nil) {
		readings, err := solver.Read(text, p)
		checkFault(t, text, err)
		if (err == nil) == (len(readings) == 0) {
			t.Fatalf("%d readings and error %v", len(readings), err)
		}
		for _, r := range readings {
			file, _, err := solver.Write(solver.File, r.Title, r.Boards...)
			if same, _ := readsBack(file, p, r.Boards); err != nil || !same {
				t.Fatalf("the boards do not survive a file: %v", err)
			}
		}
		if p != nil {
			legend := map[string]string{}
			for _, symbol := range solver.UnknownSymbols(text, p) {
				legend[symbol.Text] = []string{"start", "#", "1"}[len(legend)%3]
			}
			_, err := solver.ReadLegend(text, p, legend)
			checkFault(t, text, err)
			rows, cols, cells, err := solver.ReadCells(text, p)
			if checkFault(t, text, err); len(cells) != rows*cols || err == nil && len(cells) == 0 {
				t.Fatalf("%d cells for %d×%d", len(cells), rows, cols)
			}
		}
	}
}

func checkFault(t *testing.T, text string, err error) {
	t.Helper()
	if err == nil {
		return
	}
	e, ok := errors.AsType[*solver.Error](err)
	if !ok || e.Line < 0 || e.Line > len(text)+1 || e.Cause.En == "" || e.Cause.Ko == "" {
		t.Fatalf("malformed error: %#v", err)
	}
	if message := e.Message(); !strings.Contains(text, "%") && !strings.Contains(text, "％") && strings.Contains(message.En+message.Ko, "%!") {
		t.Fatalf("badly formatted: %v", message)
	}
}

// BenchmarkRead has two sizes, ten times apart, to show that time and memory are linear.
func BenchmarkRead(b *testing.B) {
	for _, p := range append(solver.Puzzles(), solver.Lookup("break-wall"), solver.Lookup("custom")) {
		for _, form := range []solver.Form{solver.Judge, solver.Python, solver.CSV, solver.File} {
			for _, rows := range []int{100, 1000} {
				b.Run(fmt.Sprintf("%s/%s/%dx1000", p.ID, form, rows), func(b *testing.B) {
					board, _ := solver.NewBoard(p, rows, 1000)
					rng := rand.New(rand.NewPCG(5, 6))
					for i := 1; i < len(board.Cells)-1; i++ {
						board.Cells[i] = uint16(rng.IntN(min(p.MaxCell, 100) + 1))
					}
					if len(p.Tiles) > 2 { // all the keys would pass the limit on states
						for i := range board.Cells {
							board.Cells[i] %= 2
						}
					}
					text, _, _ := solver.Write(form, "", board)
					b.SetBytes(int64(len(text)))
					b.ReportAllocs()
					for b.Loop() {
						if _, err := solver.Read(text, p); err != nil {
							b.Fatal(err)
						}
					}
				})
			}
		}
	}
}

// BenchmarkReadTangled does the same for texts that tempt a reader to go back over them.
func BenchmarkReadTangled(b *testing.B) {
	for _, piece := range []string{
		"[[0,0],[0,0]] ", "x = [[0,0],[0,0]]\n", "[0,0]\n\n\nx\n", "# // (\n", "{ /* ", "( # \n\n", `"0 0",`, "note 1\n", "2 2\n1 2\n3 4\n", "7\n",
		"2000,2\n\n", "2000 2\n\n", "1 1 5\n", "1,2,3\n2,5,6\n3,8,9\nx\n", "\t\t1\n", "2 2 0 5 1 1 2 2\n2 2 1 5 1 1 2 2\n\n1 2 3\n\n", "2000\n\n1 2 3\n1 2 3\n\n",
		"2 2\n0.\n.1\n", "['a',", "word\n\n",
	} {
		for _, times := range []int{5_000, 50_000} {
			text := strings.Repeat(piece, times) + "1 2"
			b.Run(fmt.Sprintf("%q/%d", piece, times), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					_, _ = solver.Read(text, nil)
					_, _ = solver.Read(text, solver.Lookup("keys"))
				}
			})
		}
	}
}
