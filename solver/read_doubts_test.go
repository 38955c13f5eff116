package solver_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/pathpad/pathpad/solver"
)

// chosenReads checks texts that only the choice of a puzzle settles.
func chosenReads(t *testing.T, id, want string, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if got := outcome(text, id, true); got != want {
			t.Errorf("%q\n got %s\nwant %s", text, got, want)
		}
	}
}

// asks checks that each text is a doubt between the wanted readings, with " | " between them.
func asks(t *testing.T, id, want string, texts ...string) {
	t.Helper()
	for _, text := range texts {
		_, err := solver.Read(text, solver.Lookup(id))
		doubt, ok := errors.AsType[*solver.Doubt](err)
		if !ok {
			t.Errorf("%q is no doubt: %s", text, outcome(text, id, true))
			continue
		}
		checkFault(t, text, err)
		var readings []string
		for _, r := range doubt.Readings {
			readings = append(readings, spell(r.Boards))
		}
		if got := strings.Join(readings, " | "); got != want || len(doubt.Labels) != len(readings) {
			t.Errorf("%q\n got %s, labelled %v\nwant %s", text, got, doubt.Labels, want)
		}
	}
}

func TestReadSheetsWithHeadersAndRowNumbers(t *testing.T) {
	const numbered = "1,7,2,9\n2,4,30,1\n3,6,5,12\n4,3,8,2\n"
	tabbed := strings.ReplaceAll(numbered, ",", "\t")
	reads(t, "moon", fuel,
		",A,B,C\n"+numbered, "\tA\tB\tC\n"+tabbed, "\t1열\t2열\t3열\n"+tabbed, ",1,2,3\n"+numbered, "#,A,B,C\n"+numbered, "No.,A,B,C\n"+numbered,
		"row,1,2,3\n"+numbered, "행\\열,1,2,3\n"+numbered, "Unnamed: 0,a,b,c\n"+numbered, "Fuel,,,\n,,,\n,A,B,C\n"+numbered, "A,B,C\n"+numbered,
		",,,,\n,,A,B,C\n,1,7,2,9\n,2,4,30,1\n,3,6,5,12\n,4,3,8,2",
		",A,B,C\nr1,7,2,9\nr2,4,30,1\nr3,6,5,12\nr4,3,8,2", ",1,2,3\n1행,7,2,9\n2행,4,30,1\n3행,6,5,12\n4행,3,8,2", ",a,b,c\n0,7,2,9\n4,4,30,1\n5,6,5,12\n9,3,8,2",
		// R's write.csv, write.csv2 and write.table, and a printed data frame of R and of pandas.
		"\"\",\"V1\",\"V2\",\"V3\"\n\"1\",7,2,9\n\"2\",4,30,1\n\"3\",6,5,12\n\"4\",3,8,2",
		"\"\";\"V1\";\"V2\";\"V3\"\n\"1\";7;2;9\n\"2\";4;30;1\n\"3\";6;5;12\n\"4\";3;8;2",
		"\"V1\" \"V2\" \"V3\"\n\"1\" 7 2 9\n\"2\" 4 30 1\n\"3\" 6 5 12\n\"4\" 3 8 2",
		"\"V1\",\"V2\",\"V3\"\n7,2,9\n4,30,1\n6,5,12\n3,8,2",
		"  V1 V2 V3\n1  7  2  9\n2  4 30  1\n3  6  5 12\n4  3  8  2",
		"   0   1   2\n0  7   2   9\n1  4  30   1\n2  6   5  12\n3  3   8   2",
		",0,1,2\n0,7.0,2.0,9.0\n1,4.0,30.0,1.0\n2,6.0,5.0,12.0\n3,3.0,8.0,2.0",
	)
	reads(t, "moon", "1,7,2,9/2,4,30,1/3,6,5,12", "why this fails\n1 7 2 9\n2 4 30 1\n3 6 5 12")
	chosenReads(t, "race", walls,
		",0,1,2\n0,0,0,1\n1,1,0,0\n2,0,0,0", "0,1,2\n0,0,1\n1,0,0\n0,0,0", "1,2,3\n0,0,1\n1,0,0\n0,0,0", "1,0,0,1\n2,1,0,0\n3,0,0,0",
		"0,0,1,1\n1,0,0,2\n0,0,0,3")
}

func TestReadBlanksAsOpenCells(t *testing.T) {
	reads(t, "race", walls,
		"\t\t1\n1\t\t\n\t\t", ",,1\r\n1,,\r\n,,\r\n", ";;1\n1;;\n;;", "\t\t#\n#\t\t\n\t\t\n", "A,B,C\n,,1\n1,,\n,,", "|  |  | 1 |\n|-|-|-|\n| 1 |  |  |\n|  |  |  |",
		",A,B,C\n1,,,1\n2,1,,\n3,,,", ",0,1,2\n0,,,1.0\n1,1.0,,\n2,,,", "\"\",\"\",\"1\"\n\"1\",\"\",\"\"\n\"\",\"\",\"\"")
	reads(t, "race", "0,0,0/0,1,0/0,0,0", "\t\t\n\t1\t\n\t\t\n")
	reads(t, "race", "0,1/0,0", ",,\n,0,1\n,0,0")
	asks(t, "race", "0,0,0/0,0,1/1,0,0/0,0,0", "Track,,\n,,\n,,1\n1,,\n,,", "My track\t\t\n\t\t\n\t\t1\n1\t\t\n\t\t")
	asks(t, "race", "0,0,1,0/1,0,0,0/0,0,0,0", ",,1,\n1,,,\n,,,")
	asks(t, "race", "0,0,1/1,0,0", "\tabout 1\t\n\t\t1\n1\t\t")
	reads(t, "race", "0,0,1/1,0,0", ",,1\n1,,")
	refuses(t, "moon", ",A,B,C\n1,7,2,\n2,4,30,\n3,6,5,", "line 2: a cell is empty")
	for text, want := range map[string]string{
		"0,,1\n1,0,0\n0,0,0":    "a cell is empty (row 0, column 1)",
		"\t\t1\n\tx\t\n\t\t":    "“x” is not a number (row 1, column 1)",
		"\t\t1\n\t2\t\n\t\t":    "not 2 (row 1, column 1)",
		"\t\t1\n1\t\n\t1\t\n":   "row 2 has 2 cells",
		"\t\t1\n1\n\t1\t\n\t\t": "line",
	} {
		if got := outcome(text, "race", true); got[0] != '!' || !strings.Contains(got, want) {
			t.Errorf("%q: got %s, want %q", text, got, want)
		}
	}
}

func TestReadAsksBetweenReadings(t *testing.T) {
	const cells = "7,2,9\n4,30,1\n6,5,12\n3,8,2"
	asks(t, "moon", "1,2,3/"+fuel+" | "+fuel, "1,2,3\n"+cells, "Fuel,,\n1,2,3\n"+cells)
	asks(t, "moon", "1,7,2/2,4,30/3,6,5 | 7,2/4,30/6,5", "1,7,2\n2,4,30\n3,6,5", "day,a,b\n1,7,2\n2,4,30\n3,6,5")
	asks(t, "moon", "7,2,1/4,30,2/6,5,3 | 7,2/4,30/6,5", "7,2,1\n4,30,2\n6,5,3", "a,b,row\n7,2,1\n4,30,2\n6,5,3")
	asks(t, "moon", "2,2/1,5/4,2 | 1,5/4,2", "2,2\n1,5\n4,2")
	asks(t, "moon", "2,2,9/4,30,1 | 9,4/30,1", "2 2 9\n4 30 1")
	asks(t, "moon", "3,2/1,5/4,2", "3 2\n1 5\n4 2")

	readings, err := solver.Read("1,2,3\n0,5,0\n0,3,0", solver.Lookup("stamina"))
	if err != nil || !strings.Contains(readings[0].Assumed.En, "the same either way: The first row is cells") {
		t.Errorf("readings with one answer give %v, %v", readings, err)
	}
}

func TestReadAsksAboutOtherProblems(t *testing.T) {
	const (
		breakWall = "3 3\n001\n100\n000"
		cave      = "3\n5 5 4\n3 9 1\n3 2 7\n2\n1 2\n3 4\n0"
		sums      = "[[1,3,1],[1,5,1],[4,2,1]]"
		list      = "[[0,0,1],[1,0,0],[0,0,0]]"
	)
	asks(t, "race", walls,
		breakWall, breakWall+"\n\n100", "1\n3 3\n0 0 1\n1 0 0\n0 0 0", "Input: grid = "+list+"\nOutput: 4", "grid = "+list+", k = 1",
		"print(Solution().shortestPath("+list+", 1))")
	asks(t, "race", "0,1/0,0", "2 2\n01\n00")
	asks(t, "moon", walls, breakWall, list, "3\n0 0 1\n1 0 0\n0 0 0")
	asks(t, "moon", "5,5,4/3,9,1/3,2,7 & 1,2/3,4", cave)
	asks(t, "moon", "1,3,1/1,5,1/4,2,1", "grid = "+sums, "Input: grid = "+sums+"\nOutput: 7", "Solution().minPathSum("+sums+")")
	asks(t, "moon", "3,3,10/0,0,2/1,0,0/0,0,0", "3 3 10\n0 0 2\n1 0 0\n0 0 0")
	asks(t, "stamina", "7,2/4,3 [20] {0 0}{1 1}", "2 2\n7 2\n4 3")
	for _, id := range []string{"race", "moon", "stamina"} {
		for _, text := range []string{
			cave, "6 4\n0100\n1110\n1000\n0000\n0111\n0000", "3 4 1\n0100\n1110\n1000", "4 3\n0110\n0111\n1100", "2 6\n101111\n101011",
			"3 4 16\n0 0 0 0\n0 1 2 0\n0 0 0 0", "1163\n1381\n2136\n3694", "1\n4\n0100\n1110\n1011\n1030", "3 4\nf0.F\n.#..\n...1", `["...D", ".R..", "G..D"]`,
		} {
			if got := outcome(text, id, true); got[0] != '!' {
				t.Errorf("%q is read for %s as %s", text, id, got)
			}
		}
	}
}

func TestReadHeightsAlone(t *testing.T) {
	texts := []string{"0 5 0\n0 3 0", "[[0,5,0],[0,3,0]]", "grid = [[0,5,0],[0,3,0]]", "0\t5\t0\n0\t3\t0", ",A,B,C\n1,0,5,0\n2,0,3,0"}
	chosenReads(t, "stamina", "0,5,0/0,3,0 [20] {0 0}{1 2}", texts...)
	chosenReads(t, "stamina", "5,5,0,5,9,9,9,9/5,5,0,5,9,9,9,9 [20] {0 0}{1 7}", "5 5 0 5 9 9 9 9\n5 5 0 5 9 9 9 9")
	chosenReads(t, "stamina", "0,0,0/0,9,0/0,0,0 [20] {0 0}{2 2}", "[[0,0,0],[0,9,0],[0,0,0]]")
	readings, err := solver.Read(texts[0], solver.Lookup("stamina"))
	const assumed = "assumed: stamina 20, the start at the top left and the goal at the bottom right."
	if err != nil || !strings.HasSuffix(readings[0].Summary.En, assumed) || !strings.HasSuffix(readings[0].Assumed.En, assumed) {
		t.Errorf("got %v, %v", readings, err)
	}
}

func TestReadNamesTheCellThatIsNoWall(t *testing.T) {
	for _, text := range []string{"[[0,0,0],[0,0,2],[0,0,0]]", "0 0 0\n0 0 2\n0 0 0", "0,0,0\n0,0,2\n0,0,0", "000\n002\n000", "3 0 0 0 0 0 2 0 0 0"} {
		if got := outcome(text, "race", true); !strings.Contains(got, "not 2 (row 1, column 2)") {
			t.Errorf("%q: %s", text, got)
		}
	}
}

func TestReadPassesOverHelperLists(t *testing.T) {
	const track, trip = "[[0,0,1],[1,0,0],[0,0,0]]", "[[7,2,9],[4,30,1],[6,5,12],[3,8,2]]"
	reads(t, "race", walls,
		"turn = [[100,600],[600,100]]\nprint(solution("+track+"))", "board = "+track+"\nprice = [[100,600],[600,100]]",
		"axis = [[0,1],[1,0]]\nboard = "+track, "int fee[3][3] = {{1,6,6},{6,1,6},{6,6,1}};\nboard = "+track)
	chosenReads(t, "race", walls, "price = [[100,600],[600,100]]\nb = "+track)
	reads(t, "race", "0,1/0,0 & "+walls, "small = [[0,1],[0,0]]\nsolution(small)\nsolution("+track+")", "a = [[0,1],[0,0]]\nb = "+track)
	reads(t, "moon", fuel, "turn = [[100,600],[600,100]]\nfuel = "+trip, "others = [[1,2],[0,2],[0,1]]\nboard = "+trip)
	asks(t, "moon", "9,1,1/1,9,1/1,1,9 & "+fuel+" | "+fuel, "penalty = [[9,1,1],[1,9,1],[1,1,9]]\nboard = "+trip)
}

func TestReadKeepsToItsDepth(t *testing.T) {
	nested := func(depth int) string {
		return strings.Repeat("[", depth-2) + "[[0,0,1],[1,0,0],[0,0,0]]" + strings.Repeat("]", depth-2)
	}
	reads(t, "race", walls, nested(64))
	refuses(t, "race", nested(65), "more than 64 deep")
}

func TestReadRefusesWhatIsNoText(t *testing.T) {
	refuses(t, "moon", " \r\n", "the text is empty", "\uFEFF", "the text is empty", "PK\x03\x04\x00\x00", "not a text file")
	if _, err := solver.Read("hello", nil); !errors.Is(err, solver.ErrNoBoard) {
		t.Errorf("got %v", err)
	}
}

// TestASheetIsNeverSilentlyAnotherBoard writes boards as the usual programs do.
func TestASheetIsNeverSilentlyAnotherBoard(t *testing.T) {
	checkProperty(t, func(t *rapid.T) {
		p := rapid.SampledFrom(solver.Puzzles()).Draw(t, "puzzle")
		b, _ := solver.NewBoard(p, rapid.IntRange(3, 6).Draw(t, "rows"), rapid.IntRange(3, 6).Draw(t, "cols"))
		for i := 1; i < len(b.Cells)-1; i++ {
			b.Cells[i] = uint16(rapid.IntRange(0, min(p.MaxCell, 12)).Draw(t, "cell"))
		}
		text := sheet{
			delimiter: rapid.SampledFrom([]string{",", ";", "\t"}).Draw(t, "delimiter"),
			ending:    rapid.SampledFrom([]string{"\n", "\r\n"}).Draw(t, "ending"),
			name:      rapid.SampledFrom([]string{"", "%d", "V%d", `"V%d"`, "%d열"}).Draw(t, "name"),
			origin:    rapid.IntRange(0, 1).Draw(t, "origin"),
			numbered:  rapid.Bool().Draw(t, "numbered"),
		}.write(b)
		readings, err := solver.Read(text, p)
		if doubt, ok := errors.AsType[*solver.Doubt](err); ok {
			readings = doubt.Readings
		}
		for _, r := range readings {
			if r.Boards[0].Equal(b) || strings.Contains(r.Assumed.En, "the same either way") {
				return
			}
		}
		// Among walls, a count that ends at 2 may as well be a stray 2.
		if err == nil || !strings.Contains(err.Error(), "0 to 1, not 2") {
			t.Fatalf("%q is read as %s", text, outcome(text, p.ID, true))
		}
	})
}

type sheet struct {
	delimiter, ending string
	// name is the format of a column's name, or "" for no header.
	name     string
	origin   int
	numbered bool
}

func (s sheet) write(b *solver.Board) string {
	var text strings.Builder
	line := func(label string, cell func(col int) string) {
		var cells []string
		if s.numbered {
			cells = append(cells, label)
		}
		for col := range b.Cols {
			cells = append(cells, cell(col))
		}
		text.WriteString(strings.Join(cells, s.delimiter) + s.ending)
	}
	if s.name != "" {
		line("", func(col int) string { return fmt.Sprintf(s.name, col+s.origin) })
	}
	for row := range b.Rows {
		line(fmt.Sprint(row+s.origin), func(col int) string { return fmt.Sprint(b.At(solver.Cell{Row: row, Col: col})) })
	}
	return text.String()
}

// TestAHeadingChangesNoBoard holds the strict reader, which takes the judge's input alone, equal to the general one.
func TestAHeadingChangesNoBoard(t *testing.T) {
	checkProperty(t, func(t *rapid.T) {
		p := rapid.SampledFrom(solver.Puzzles()).Draw(t, "puzzle")
		text, _, _ := solver.Write(solver.Judge, "", drawBoard(t, p))
		if alone, headed := outcome(text, p.ID, true), outcome("Input\n"+text, p.ID, true); alone != headed && alone[0] != '!' {
			t.Fatalf("%q is %s alone, and %s under a heading", text, alone, headed)
		}
	})
}
