package intake_test

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/pathpad/pathpad/app/internal/intake"
	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/solver"
)

const (
	// bend is the board of bendLink, and its answer is 1400.
	bend     = "[[0,0,1],[0,0,0],[1,0,0]]"
	bendLink = "https://example.org/#v1.race.QJkL9FYRA.BW3JPJ"
	open     = "[[0,0,0],[0,0,0],[0,0,0]]"
)

func answers(r solver.Reading) string {
	var lines []string
	for _, b := range r.Boards {
		answer, _ := solver.Answer(b)
		lines = append(lines, answer)
	}
	return strings.Join(lines, "\n")
}

// spell gives the kind of a result, and the puzzle and answer of each reading in it.
func spell(t *testing.T, r intake.Result) string {
	t.Helper()
	var kinds, readings []string
	add := func(r solver.Reading) { readings = append(readings, r.Puzzle.ID+" "+answers(r)) }
	if r.Link != nil {
		kinds = append(kinds, "link")
		add(solver.Reading{Puzzle: r.Link.Board.Puzzle, Boards: []*solver.Board{r.Link.Board}})
	}
	if r.Reading != nil {
		kinds = append(kinds, "read")
		add(*r.Reading)
	}
	if r.Question.En != "" {
		kinds = append(kinds, "question")
	}
	if r.Refusal != nil {
		kinds = append(kinds, "refusal")
	}
	for _, choice := range r.Choices {
		if !slices.Contains([]string{"race", "moon", "stamina"}, choice.Reading.Puzzle.ID) {
			continue // a further puzzle may be offered too
		}
		if choice.Label.En == "" || choice.Label.Ko == "" {
			t.Errorf("a choice has no label: %v", choice.Reading.Summary)
		}
		add(choice.Reading)
	}
	return fmt.Sprintf("%s: %s", strings.Join(kinds, " and "), strings.Join(readings, ", "))
}

func understands(t *testing.T, chosen, want string, contents ...string) {
	t.Helper()
	for _, content := range contents {
		result := intake.Understand(content, solver.Lookup(chosen))
		if got := spell(t, result); got != want {
			t.Errorf("%.200q on %s\n got %s (%v)\nwant %s", content, chosen, got, result.Refusal, want)
		}
	}
}

func TestTheChosenPuzzleWins(t *testing.T) {
	const either = "0 1 1\n0 0 1\n1 0 0"
	understands(t, "race", "read: race 1900", either)
	understands(t, "moon", "read: moon 0", either)
	understands(t, "stamina", "read: stamina 잘했어!!", either, "0\t5\t0\n0\t3\t0", "heights = [[0, 5, 0], [0, 3, 0]]")
	understands(t, "", "question: race 1900, stamina 잘했어!!", either)
}

func TestAnotherPuzzleIsOnlyOffered(t *testing.T) {
	const trip = "2 3\n7 2 9\n4 30 1"
	understands(t, "race", "refusal: moon 3", trip)
	understands(t, "race", "refusal: moon 4, stamina 잘했어!!", "[[1,3,1],[1,5,1],[4,2,3]]")
	understands(t, "race", "refusal: ", "[[0,0,0],[0,2,0],[0,0,0]]", "", "hello")
	understands(t, "moon", "refusal: stamina 잘했어!!", "1\n2 3 2 4 1 1 1 3\n1 2 5\n2 2 3")
	understands(t, "moon", "question: moon 0, race 1400", bend)
	understands(t, "stamina", "question: stamina 잘했어!!, moon 3", trip)
}

func TestOwnFormsSayWhatTheyAre(t *testing.T) {
	understands(t, "moon", "link: race 1400", bendLink)
	understands(t, "moon", "read: race 200", "# pathpad race:\n0,0,0",
		"pathpad board file 1\npuzzle race\nboard 1 3\nstep 100\ncorner 500\nstart 0 0\ngoal 0 2\n0 0 0\nend")
}

func TestAMentionedLinkDoesNotBeatTheBoard(t *testing.T) {
	file := func(title string) string {
		readings, _ := solver.Read(open, solver.Lookup("race"))
		text, _, _ := solver.Write(solver.File, title, readings[0].Boards...)
		return text
	}
	understands(t, "race", "read: race 900",
		"# see "+bendLink+"\nboard = "+open, "int[][] b = "+open+"; // "+bendLink, "/* "+bendLink+" */\n"+open,
		bendLink+",,\n0,0,0\n0,0,0\n0,0,0", "v2.race\n"+open, "# v1.race notes\n"+open, file(bendLink), file("v2.race"))
	understands(t, "race", "refusal: ", "# see "+bendLink+"\n[[0,0,0],[0,0],[0,0,0]]")
	understands(t, "race", "question: race 900, race 1400", bendLink+"\n"+open)
}

func TestALinkIsFoundAmidWords(t *testing.T) {
	for _, chosen := range []string{"race", "moon", "stamina", ""} {
		understands(t, chosen, "link: race 1400",
			"Try this ("+bendLink+").", "I get 1900, not 1400: "+bendLink, "see "+bendLink+"\n"+bend, bendLink+"\n1400", "See "+bendLink+"\n900\n1400",
			"[![board](board.svg)]("+bendLink+")", `<iframe src="`+bendLink+`" width="640" height="480" style="border: 0"></iframe>`)
	}
}

func TestDamagedLinksAreRefused(t *testing.T) {
	for content, want := range map[string]string{
		bendLink[:40]:                         "cut short",
		"see " + bendLink[:40] + " please":    "cut short",
		strings.Repeat("#v1.race.", 10_000):   "cut short",
		strings.Repeat("#v1.race.\n", 10_000): "cut short",
	} {
		err := intake.Understand(content, solver.Lookup("race")).Refusal
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %q", content, err, want)
		}
	}
}

func TestTextFollowsTheByteOrderMark(t *testing.T) {
	const want = "예제 입력 🌙\r\n2 2\r\n1 2\r\n3 4"
	files := []string{want, "\uFEFF" + want}
	for _, order := range []unicode.Endianness{unicode.LittleEndian, unicode.BigEndian} {
		file, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(want)
		if err != nil {
			t.Fatal(err)
		}
		files = append(files, file)
	}
	for _, file := range files {
		if got, err := intake.Text([]byte(file)); got != want || err != nil {
			t.Errorf("%q: got %q, %v", file, got, err)
		}
	}
}

// TestBroughtFiles takes the forms that people really use from bytes to answers.
func TestBroughtFiles(t *testing.T) {
	for _, dir := range []string{"testdata/paste/", "testdata/sheets/"} {
		var cases []struct{ File, Puzzle, Answer, Refused, Asks, Choice string }
		err := json.Unmarshal(read(t, dir+"expected.json"), &cases)
		if err != nil || len(cases) == 0 {
			t.Fatal("no cases:", err)
		}
		for _, c := range cases {
			content, err := intake.Text(read(t, dir+c.File))
			if err != nil {
				t.Fatalf("%s: %v", c.File, err)
			}
			result := intake.Understand(content, solver.Lookup(c.Puzzle))
			switch {
			case c.Refused != "":
				if result.Refusal == nil || !strings.Contains(result.Refusal.Error(), c.Refused) {
					t.Errorf("%s: got %v, want %q", c.File, result.Refusal, c.Refused)
				}
			case c.Asks != "":
				if !strings.Contains(result.Question.En, c.Asks) || answerOf(result.Choices, c.Choice) != c.Answer {
					t.Errorf("%s: got %s, %q", c.File, spell(t, result), result.Question.En)
				}
			default:
				understands(t, c.Puzzle, "read: "+c.Puzzle+" "+c.Answer, content)
			}
		}
	}
}

func answerOf(choices []intake.Choice, label string) string {
	for _, choice := range choices {
		if choice.Label.En == label {
			return answers(choice.Reading)
		}
	}
	return ""
}

func read(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// BenchmarkDamagedLinks has two sizes, ten times apart, to show that the time is linear.
func BenchmarkDamagedLinks(b *testing.B) {
	for _, times := range []int{10_000, 100_000} {
		content := strings.Repeat("#v1.race.", times)
		b.Run(fmt.Sprint(times), func(b *testing.B) {
			for b.Loop() {
				intake.Understand(content, solver.Lookup("race"))
			}
		})
	}
}

// FuzzUnderstand holds the promise of Result, and that only a text's own name overrules the chosen puzzle.
func FuzzUnderstand(f *testing.F) {
	for _, seed := range []string{bendLink + "\n" + open, "# " + bendLink + "\n1,2,3\n4,5,6\n7,8,9", "# pathpad moon:\n1,2", "v2.race\n3 2\n1 5\n4 2"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, content string) {
		for _, p := range solver.Puzzles() {
			result := intake.Understand(content, p)
			kind, _, _ := strings.Cut(spell(t, result), ":")
			_, hasLink := link.Find(content)
			switch {
			case kind == "" || strings.Contains(kind, " and "):
				t.Errorf("the result is %q", kind)
			case kind == "read" && result.Reading.Puzzle != p && !result.Reading.Named:
				t.Errorf("%s was chosen, and %s read", p.ID, result.Reading.Puzzle.ID)
			case kind == "question" && len(result.Choices) == 0, kind == "link" && !hasLink:
				t.Errorf("a %s of nothing", kind)
			}
		}
	})
}

func offered(r intake.Result) (ids []string) {
	for _, choice := range r.Choices {
		ids = append(ids, choice.Reading.Puzzle.ID)
	}
	return ids
}

func TestOffersComeLikeliestFirst(t *testing.T) {
	for _, c := range [][3]string{
		{"break-wall", "2 3\n100\n111", "maze"},
		{"maze", "2 3\n010\n000", "break-wall"},
		{"break-wall", "3 2\n010\n000", "fewest-walls"},
		{"fewest-walls", "2 3\n010\n000", "fewest-walls break-wall"},
		{"diagonal", "2 3\n100\n111", "diagonal maze"},
		{"race", "[[1,0],[1,1]]", "game-map diagonal"},
		{"race", "[[0,1],[0,0]]\n1", "race obstacles"},
		{"moon", "1\n4\n0 3\n1 3", "moon knight"},
		{"race", "2413\n3215\n3255\n3446", "risk crucible ultra-crucible"},
		{"race", "####\n#.E#\n#S.#\n####", "reindeer"},
		{"maze", `["R.D","...","..G"]`, "ricochet"},
		{"", "2 2\n01\n00", "break-wall fewest-walls"},
		{"race", "Title\n3 2\nC*.\n..C", "laser"},
	} {
		result := intake.Understand(c[1], solver.Lookup(c[0]))
		if got := strings.Join(offered(result), " "); got != c[2] {
			t.Errorf("%q on %s offers %q, want %q", c[1], c[0], got, c[2])
		}
	}
	if ids := offered(intake.Understand("0 0 1\n1 0 0\n0 0 0", nil)); len(ids) != intake.MostOffers {
		t.Errorf("a bare grid offers %v", ids)
	}
}
