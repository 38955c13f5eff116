package solver_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/pathpad/pathpad/solver"
)

type judgeCase struct{ Puzzle, Input, Answer string }

func judgeCases(t *testing.T) (cases []judgeCase) {
	t.Helper()
	data, err := os.ReadFile("testdata/family.json")
	if err == nil {
		err = json.Unmarshal(data, &cases)
	}
	if err != nil || len(cases) == 0 {
		t.Fatal("no cases:", err)
	}
	return cases
}

func TestJudgeInputsAreWrittenAsTheyWereRead(t *testing.T) {
	for _, c := range judgeCases(t) {
		p := solver.Lookup(c.Puzzle)
		readings, err := solver.Read(c.Input, p)
		if err != nil {
			t.Errorf("%s %q: %v", c.Puzzle, c.Input, err)
			continue
		}
		written, lost, _ := solver.Write(solver.Judge, "", readings[0].Boards...)
		same := strings.TrimSpace(written) == strings.TrimSpace(c.Input)
		if c.Puzzle == "custom" { // its words are written in one order, and without the defaults
			same, _ = readsBack(written, p, readings[0].Boards)
		}
		if !same || lost != nil {
			t.Errorf("%s %q is written as %q, losing %v", c.Puzzle, c.Input, written, lost)
		}
	}
}

// family lists the problems that are made of rule words, and a mix for each kind of cell and marker.
func family() []*solver.Puzzle {
	puzzles := solver.Problems()[len(solver.Puzzles()):]
	for _, id := range []string{"custom", "custom_goal-exits_breaks-1", "custom_cells-costs_moves-E-S", "custom_cells-heights_start-top_climb-2"} {
		puzzles = append(puzzles, solver.Lookup(id))
	}
	return puzzles
}

// familyBoard is awkwardBoard with tiles.
func familyBoard(rng *rand.Rand, p *solver.Puzzle) *solver.Board {
	for {
		b, _ := solver.NewBoard(p, 1+rng.IntN(1+rng.IntN(7)), 1+rng.IntN(1+rng.IntN(7)))
		most := min([]int{1, 3, 12, 9999}[rng.IntN(4)], p.MaxCell)
		for i := range b.Cells {
			b.Cells[i] = uint16(rng.IntN(most + 1))
			if len(p.Tiles) > 0 && (p.Look == solver.Walls || rng.IntN(3) == 0) {
				b.Cells[i] = uint16(p.Tiles[rng.IntN(len(p.Tiles))].Value * rng.IntN(2))
			}
		}
		for i := range b.Params {
			b.Params[i] = rng.IntN(4)
		}
		if p.From == "" && rng.IntN(2) == 0 {
			b.Start = solver.Cell{Row: rng.IntN(b.Rows), Col: rng.IntN(b.Cols)}
		}
		if p.To == "" && rng.IntN(2) == 0 {
			b.Goal = solver.Cell{Row: rng.IntN(b.Rows), Col: rng.IntN(b.Cols)}
		}
		if b.Check() == nil {
			return b
		}
	}
}

func TestEveryFormReadsBackInTheFamily(t *testing.T) {
	checkProperty(t, func(t *rapid.T) {
		rng := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "boards"), 0))
		p := family()[rng.IntN(len(family()))]
		boards := []*solver.Board{familyBoard(rng, p)}
		for rng.IntN(4) == 0 {
			boards = append(boards, familyBoard(rng, p))
		}
		for _, form := range allForms {
			text, lost, err := solver.Write(form, "", boards...)
			if err != nil || lost != nil && form != solver.Judge {
				t.Fatalf("%s as %s: lost %v, error %v", p.ID, form, lost, err)
			}
			want, chosen := boards, []*solver.Puzzle{p, nil}
			if form == solver.Judge {
				want, chosen = asTheJudgeHasThem(boards), chosen[:1]
			}
			for _, c := range chosen {
				if same, _ := readsBack(text, c, want); !same && lost == nil {
					_, err := solver.Read(text, c)
					t.Fatalf("%s as %s does not read back (%v):\n%s", p.ID, form, err, text)
				}
			}
		}
	})
}

// asTheJudgeHasThem puts the start first, where one symbol stands for both ends.
func asTheJudgeHasThem(boards []*solver.Board) (turned []*solver.Board) {
	for _, b := range boards {
		if b.Puzzle.ID == "laser" && b.Index(b.Goal) < b.Index(b.Start) {
			b = b.Clone()
			b.Start, b.Goal = b.Goal, b.Start
		}
		turned = append(turned, b)
	}
	return turned
}

// disguises are the ways in which a judge's input arrives.
var disguises = map[string]func(string) string{
	"CRLF":     func(s string) string { return "\uFEFF" + strings.ReplaceAll(s, "\n", "\r\n") },
	"title":    func(s string) string { return "My own test, from Tuesday\n" + s },
	"word":     func(s string) string { return "Tuesday\n\n" + s + "\n\n고맙습니다\n" },
	"headings": func(s string) string { return "예제 입력 1\n" + s + "\n예제 출력 1\n15\n" },
	"fence": func(s string) string {
		return "Why is this wrong?\n```text\n" + strings.TrimSpace(s) + "\n```\nI get 3."
	},
	"indented":    func(s string) string { return "  " + strings.ReplaceAll(s, "\n", " \n  ") },
	"long string": func(s string) string { return "data = '''\n" + s + "\n'''\nprint(solve(data))\n" },
}

func TestJudgeInputsReadInDisguise(t *testing.T) {
	for _, c := range judgeCases(t) {
		p := solver.Lookup(c.Puzzle)
		plain, err := solver.Read(c.Input, p)
		if err != nil {
			t.Fatal(err)
		}
		for name, disguise := range disguises {
			if same, _ := readsBack(disguise(c.Input), p, plain[0].Boards); !same {
				t.Errorf("%s, %s: %q is read as %s", c.Puzzle, name, disguise(c.Input), outcomeIn(disguise(c.Input), p))
			}
		}
	}
}

// outcomeIn spells a text's boards with their words, or "!" and the error, or "?" and the question.
func outcomeIn(text string, p *solver.Puzzle) string {
	readings, err := solver.Read(text, p)
	if _, inDoubt := errors.AsType[*solver.Doubt](err); inDoubt {
		return "?" + err.Error()
	}
	if err != nil {
		return "!" + err.Error()
	}
	var all []string
	for _, b := range readings[0].Boards {
		all = append(all, fmt.Sprint(spell([]*solver.Board{b}), " ", b.Params, b.Start, b.Goal))
	}
	return strings.Join(all, " & ")
}

// readsLike checks that each text has the boards of the first, which is the judge's input.
func readsLike(t *testing.T, id string, texts ...string) {
	t.Helper()
	want := outcomeIn(texts[0], solver.Lookup(id))
	for _, text := range texts {
		if got := outcomeIn(text, solver.Lookup(id)); got != want || strings.ContainsAny(got[:1], "!?") {
			t.Errorf("%s: %q\n got %s\nwant %s", id, text, got, want)
		}
	}
}

func TestReadTheFamilyAsPeopleBringIt(t *testing.T) {
	readsLike(t, "maze", "2 3\n101\n111", "101\n111", "1 0 1\n1 1 1", "2 3\n1 0 1\n1 1 1", "2,3\n1,0,1\n1,1,1", "2,3,\n1,0,1\n1,1,1", "1;0;1\n1;1;1",
		"1\t0\t1\n1\t1\t1", "A,B,C\n1,0,1\n1,1,1", "int[][] map = {{1,0,1},{1,1,1}};", `["101","111"]`, ".#.\n...", "S#.\n..G", "S#.\n..E",
		"2 3\n101\n111\n\n4", "2 3\n101\n111\n4", "101\n111\n4", `s = "2 3\n101\n111"`, "# 2 3\n# 101\n# 111", "> 2 3\n> 101\n> 111", "2 3\n\n101\n\n111",
		"| 1 | 0 | 1 |\n|-|-|-|\n| 1 | 1 | 1 |", "1.0,0.0,1.0\n1.0,1.0,1.0", "⬜⬛⬜\n⬜⬜⬜")
	readsLike(t, "break-wall", "3 3\n001\n100\n000", "\t\t1\n1\t\t\n\t\t", "Maze\n001\n100\n000", "# 0 0 1\n# 1 0 0\n# 0 0 0", ",A,B,C\n1,0,0,1\n2,1,0,0\n3,0,0,0")
	readsLike(t, "fewest-walls", "3 2\n011\n110", "011\n110", "3 2\n0 1 1\n1 1 0")
	readsLike(t, "monkey", "2\n3 2\n0 1 1\n1 1 0", "2\n3 2\n011\n110", "2,,\n3,2,\n0,1,1\n1,1,0", "solve([[0,1,1],[1,1,0]], 2)")
	readsLike(t, "sword", "2 3 9\n0 1 2\n1 1 0", "2,3,9\n0,1,2\n1,1,0", "2 3 9\n.#+\n##.")
	readsLike(t, "cave", "2\n1 2\n3 4\n2\n5 6\n7 8\n0", "2\n1 2\n3 4\n2\n5 6\n7 8", "2,\n1,2\n3,4\n2,\n5,6\n7,8\n0,", "1 2\n3 4\n\n5 6\n7 8",
		"2\n1 2\n3 4\n2\n5 6\n7 8\n0\n\nProblem 1: 7\nProblem 2: 19")
	readsLike(t, "knight", "1\n4\n0 1\n3 2", "4\n0 1\n3 2", "1,\n4,\n0,1\n3,2", "1\n4\n0 1\n3 2\n\n2", ".S..\n....\n....\n..G.")
	readsLike(t, "laser", "3 2\nC*.\n..C", "C*.\n..C", "C,*,.\n.,.,C", "3 2\nC * .\n. . C", "S#.\n..G", "> 3 2\n> C*.\n> ..C")
	readsLike(t, "keys", "3 3\n0a.\n#A#\n111", "0a.\n#A#\n111", "0,a,.\n#,A,#\n1,1,1", "Sa.\n#A#\n>>>", "0 a .\n# A #\n1 1 1", "3 3\n0a.\n#A#\n111\n5")
	readsLike(t, "ricochet", `["R.D","..G"]`, "R.D\n..G", "2 3\nR.D\n..G", "board = ['R.D', '..G']", `String[] board = {"R.D", "..G"};`,
		"vector<string> b = {\n  \"R.D\",\n  \"..G\"\n};", "[['R','.','D'],['.','.','G']]", "char[][] b = {\n{'R','.','D'},\n{'.','.','G'}\n};",
		`arrayOf("R.D", "..G")`, `print(solution(["R.D", "..G"]))  # 7`, "board\tresult\n[\"R.D\", \"..G\"]\t7", `"R.D\n..G"`, "s = \"\"\"R.D\n..G\"\"\"",
		"\"R\",\".\",\"D\"\n\".\",\".\",\"G\"", "A\tB\tC\nR\t.\tD\n.\t.\tG", "R.D,,\n..G,,", "| R | . | D |\n|---|---|---|\n| . | . | G |", "입력값 〉\t[\"R.D\", \"..G\"]\n기댓값 〉\t7",
		"def solution(board):\n    if board[0][0] == 'D':\n        pass\n    else:\n        return \"no\"\n\nsolution([\"R.D\",\n  \"..G\"])")
	readsLike(t, "obstacles", "[[0,1],[1,0]]\n3", "grid = [[0,1],[1,0]], k = 3", "Input: grid = [[0,1],[1,0]], k = 3\nOutput: 2", "grid =\n[[0,1],[1,0]]\nk =\n3",
		"k = 3\ngrid = [[0, 1], [1, 0]]", "int[][] grid = {{0,1},{1,0}};\nint k = 3;", "Solution().shortestPath([[0,1],[1,0]], 3)", `{"grid": [[0,1],[1,0]], "k": 3}`)
	readsLike(t, "obstacles", "[[0,1,0]]\n3\n[[0,0]]\n1", "grid = [[0,1,0]], k = 3\ngrid = [[0,0]], k = 1", "k = 3\ngrid = [[0,1,0]]\nk = 1\ngrid = [[0,0]]")
	readsLike(t, "path-sum", "[[7,3],[10,5]]", "grid = [[7,3],[10,5]]", "Solution().minPathSum([[7,3],[10,5]])", "7 3\n10 5", "7,3\n10,5")
	readsLike(t, "risk", "716\n138", "7 1 6\n1 3 8", "7,1,6\n1,3,8", "[[7,1,6],[1,3,8]]", "2 3\n716\n138", "Chiton\n716\n138", "716\n138\n\n12")
	readsLike(t, "hill", "Sab\nzyE", "S,a,b\nz,y,E", "input\nSab\nzyE", `["Sab", "zyE"]`, "S a b\nz y E")
	readsLike(t, "reindeer", "####\n#.E#\n#S.#\n####", "####\n# E#\n#S #\n####", "#,#,#,#\n#,.,E,#\n#,S,.,#\n#,#,#,#", "# # # #\n# . E #\n# S . #\n# # # #",
		",A,B,C,D\n1,#,#,#,#\n2,#,.,E,#\n3,#,S,.,#\n4,#,#,#,#", "Deer\n####\n#.E#\n#S.#\n####")
	readsLike(t, "custom", "# pathpad custom: start=0:2 goal=1:0\n.#.\n...", ".#S\nG..", ".#S\nE..", "// pathpad custom: START=0:2 goal=1:0\n[[0,1,0],[0,0,0]]",
		"\"# pathpad custom: start=0:2 goal=1:0\",,\n.,#,.\n.,.,.", "# pathpad custom:\n.#S\nG..\n\n3")
	readsLike(t, "custom_cells-costs", "# pathpad custom: cells=costs\n# 1 2\n3 4 #", "#,1,2\n3,4,#", "# 1 2\n3 4 #")
	readsLike(t, "custom_cells-costs", "# pathpad custom: cells=costs\n2 4 1\n3 2 1", "241\n321")
}

func TestTheFamilyNamesTheCauseAndPlace(t *testing.T) {
	for _, c := range [][3]string{
		{"maze", "2 3\n101\n11", "!line 3: row 2 has 2 cells, but line 1 announces 3 columns"},
		{"maze", "3 3\n101\n111", "!line 1: 3 rows are announced and 2 follow"},
		{"maze", "1 3\n111\n101", "!line 3: more rows follow"},
		{"maze", "2 3\n121\n111", `!line 2: "2" is none of this problem's symbols, which are 1 0 (row 1, column 2)`},
		{"maze", "2 3\n010\n000", "!line 2: the start is a wall"},
		{"maze", "2 -3\n101\n111", "!line 1: -3 is negative"},
		{"maze", "3000 3\n101", "!line 1: a board has 1 to 2000"},
		{"maze", "2 3", "!line 1: 2 rows are announced and 0 follow"},
		{"maze", "1111\n1111\n11", "!line 3: row 3 has 2 cells"},
		{"break-wall", "3 2\n010\n000", "!line 2: row 1 has 3 cells, but line 1 announces 2 columns"},
		{"break-wall", "2 3 1\n010\n000", "!line 1: “2 3 1” does not begin this problem's input, which begins with: rows, columns"},
		{"break-walls", "2 3\n010\n000", "?line 1: this may be another problem's input"},
		{"break-walls", "2 3 10000\n010\n000", "must be 0 to 9999, not 10000"},
		{"break-walls", "100 100 9999\n" + strings.Repeat(strings.Repeat("0", 100)+"\n", 100), "20,000,000 states"},
		{"fewest-walls", "2 3\n010\n000", "?line 1: this may be another problem's input, since it does not begin with: columns, rows"},
		{"sword", "3 3 10\n0 0 2\n0 0 0", "!line 1: 3 rows are announced and 2 follow"},
		{"cave", "2\n1 2\n3 4\n2\n5 6\n0", "!line 6: row 2 has 1 cell"},
		{"cave", "2\n1 2\n3 4\n2", "!line 4: 2 rows are announced and 0 follow"},
		{"cave", "2\n1 2\n3 10000\n0", "!line 3: a cell holds 0 to 9999, not 10000"},
		{"knight", "2\n4\n0 0\n1 2", "!line 1: 2 cases are announced and 1 follow"},
		{"knight", "1\n4\n0 0\n1 2\n4\n0 0\n1 2", "!line 5: more cases follow"},
		{"knight", "1\n4\n0 0\n4 2", "!line 2: the goal is off the board"},
		{"knight", "1\n4\n0 0", "!line 2: “4” does not begin"},
		{"laser", "3 2\nC*.\n...", "!line 2: the goal is missing: mark it with “C”"},
		{"laser", "3 2\nC*C\n..C", "!line 3: the goal is marked a second time"},
		{"keys", "2 3\n.a.\n#A1", "!line 2: the start is missing: mark it with “0”"},
		{"keys", "2 3\n0g.\n#A1", `!line 2: "g" is none`},
		{"ricochet", `["R.D",".G"]`, "!line 1: row 2 has 2 cells where the others have 3"},
		{"ricochet", "R.\n...\n..G", "!line 1: row 1 has 2 cells"},
		{"ricochet", `["R.D","..G"`, "!line 1: the list is cut short"},
		{"ricochet", "[\n\"R.D\",\n# \"...\",\n\"..G\"]", "!line 3: some rows are commented out"},
		{"custom", "# pathpad custom: cells=costs\n5,NaN,2\n#,3,4", "!line 2: “NaN” is not a number (row 0, column 1)"},
		{"lever", `["SOL","O]O","OOE"]`, `!line 1: "]" is none`},
		{"reindeer", "#####\n#..E#\n#S..#\n##=##", "!line 4: “##=##” looks like a damaged row"},
		{"crucible", "52645\n36556\n9[371", "!line 3: “9[371” looks like a damaged row"},
		{"lever", `["SOL","OOO"]`, "!line 1: the goal is missing"},
		{"obstacles", "[[0,1],[1,0]]", "?line 1: this may be another problem's input, since no number of breaks follows"},
		{"obstacles", "[[0,1],[1,0]]\n-1", "-1 is negative"},
		{"diagonal", "grid = [[0,1],[1,0]], k = 1", "?line 1: this may be another"},
		{"path-sum", "[[1,2],[3]]", "!line 1: row 2 has 1 cell"},
		{"risk", "123\n45\n789", "!line 2: row 2 has 2 cells"},
		{"risk", "123\n4x6\n789", "!line 2: “x” is not a number"},
		{"hill", "Sab\nz3E", `!line 2: "3" is none`},
		{"hill", "Sabc\nabcd\nzyE", "!line 3: row 3 has 3 cells"},
		{"custom", "# pathpad custom: trun=5\n..\n..", `!line 1: "trun" is no rule word`},
		{"custom", "# pathpad custom: turn=10000\n..\n..", `!line 1: the rule word "turn" takes`},
		{"custom", "# pathpad custom: moves=slide breaks=1\n..\n..", "!line 1: a slide stops at a wall"},
		{"custom", "# pathpad custom: goal=5:5\n..\n..", "the goal is off the board"},
		{"custom", "# pathpad custom:\n...\n..\n...", "!line 3: row 2 has 2 cells"},
		{"custom", "# pathpad custom:\n..1\n...", `!line 2: "1" is none`},
		{"custom", "# pathpad custom: moves=slide\n..a\n...", `!line 2: "a" is none`},
		{"custom", "# pathpad custom: cells=costs\n1 2\n3 10000", "!line 3: a cell holds 0 to 9999, not 10000"},
		{"custom", "# pathpad custom: cells=costs\n1 2\n3 4\n5", "!line 4: row 3 has 1 cell"},
		{"custom", "# pathpad custom: cells=costs\n1 2\n3 -1", "!line 3: -1 is negative"},
		{"custom", "# pathpad custom: turn=1\n", "!line 1: no rows follow"},
		{"custom", "# pathpad custom:\n..\n# pathpad custom: turn=1\n..", "!line 4: the boards of one text must have the same rules"},
		{"race", "# pathpad custom: trun=5\n..\n..", `!line 1: "trun" is no rule word`},
		{"maze", "# pathpad maze: breaks=2\n1,1\n1,1", `!line 1: "breaks" is no setting of "maze"`},
	} {
		if got := outcomeIn(c[1], solver.Lookup(c[0])); !strings.Contains(got, c[2]) {
			t.Errorf("%s: %.60q\n got %s\nwant %s", c[0], c[1], got, c[2])
		}
	}
}

func TestReadCellsTakesTiles(t *testing.T) {
	for _, c := range [][3]string{
		{"maze", ".\t#\n#\t.\n", "2 2 [0 1 1 0]"}, {"maze", "1\t0", "1 2 [0 1]"}, {"race", "1\t0", "1 2 [1 0]"}, {"maze", "#", "1 1 [1]"},
		{"keys", "a\tA\n>\t1", "2 2 [2 8 16 16]"}, {"keys", "a.\n#A", "2 2 [2 0 1 8]"}, {"lever", "X\t!\tL", "1 3 [1 14 14]"},
		{"hill", "12\t3", "1 2 [12 3]"}, {"hill", "12", "1 1 [12]"}, {"hill", "abz", "1 3 [0 1 25]"}, {"risk", "12\n34", "2 2 [1 2 3 4]"},
		{"custom_cells-costs", "#\t12", "1 2 [10000 12]"}, {"custom_cells-costs", "12\n34", "2 1 [12 34]"}, {"custom", "0\t1", "1 2 [0 1]"},
		{"ricochet", "R\t.", `"R" is none`}, {"risk", "12", "0 to 9, not 12"}, {"keys", "a\tA\n#", "row 2 has 1 cell"},
	} {
		rows, cols, cells, err := solver.ReadCells(c[1], solver.Lookup(c[0]))
		if got := fmt.Sprint(rows, cols, cells, err); !strings.Contains(got, c[2]) {
			t.Errorf("%s: %q\n got %s\nwant %s", c[0], c[1], got, c[2])
		}
	}
}

func TestAJudgesInputFitsItsOwnProblem(t *testing.T) {
	for _, c := range judgeCases(t) {
		fits := solver.Fits(c.Input)
		place := slices.IndexFunc(fits, func(r solver.Reading) bool { return strings.HasPrefix(r.Puzzle.ID, c.Puzzle) })
		if place < 0 || place > 2 {
			t.Errorf("%s is fit %d of %d for %q", c.Puzzle, place, len(fits), c.Input)
		}
	}
}
