package importing

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/solver"
)

func editorOn(id string) *editor.Editor { return editor.New(solver.Lookup(id), nil) }

func wantBoard(t *testing.T, e *editor.Editor, id string, rows, cols int) {
	t.Helper()
	if b := e.Board; b.Puzzle.ID != id || b.Rows != rows || b.Cols != cols {
		t.Fatalf("the board is %s %d×%d, want %s %d×%d; alert %q", b.Puzzle.ID, b.Rows, b.Cols, id, rows, cols, e.Alert.En)
	}
}

func take(t *testing.T, e *editor.Editor, from editor.Message, id string) {
	t.Helper()
	i := slices.IndexFunc(from.Offers, func(o editor.Offer) bool { return o.ID == id })
	if i < 0 {
		t.Fatalf("%q does not offer %s", from.En, id)
	}
	e.Do(from.Offers[i].Take)
}

func TestThePuzzleOnShowWins(t *testing.T) {
	for id, content := range map[string]string{
		"race": "0 1 0\n0 0 0\n1 0 0", "moon": "[[4,1,7],[2,9,3],[1,5,5]]", "stamina": "[[4,1,7],[2,9,3],[1,5,5]]",
	} {
		e := editorOn(id)
		if ask := Direct(e, Brought{Content: content}); ask != nil {
			t.Fatalf("%s asks %q", id, ask.Result.Question.En)
		}
		wantBoard(t, e, id, 3, 3)
	}
}

func TestAnotherPuzzleIsOnlyOffered(t *testing.T) {
	e := editorOn("race")
	before := e.Doc
	Direct(e, Brought{Name: "trip.txt", Content: "2 3\n5 8 5\n3 5 8\n"})
	if e.Doc != before || !strings.HasPrefix(e.Alert.En, "Nothing was imported from trip.txt.") {
		t.Fatalf("alert %q, with %s on show", e.Alert.En, e.Name().En)
	}
	take(t, e, e.Alert, "choose-moon")
	wantBoard(t, e, "moon", 2, 3)
	if e.Alert.En != "" {
		t.Errorf("the alert stays: %q", e.Alert.En)
	}
}

func TestPathpadsOwnFormsSayWhatTheyAre(t *testing.T) {
	trip := solver.Lookup("moon").Examples[0].Board()
	file, _, _ := solver.Write(solver.File, "", trip)
	for _, content := range []string{file, "see https://example.org/#" + link.Encode(link.State{Board: trip}) + "."} {
		e := editorOn("race")
		Direct(e, Brought{Content: content})
		wantBoard(t, e, "moon", trip.Rows, trip.Cols)
	}
}

func TestADoubtIsAQuestion(t *testing.T) {
	e := editorOn("moon")
	before := e.Doc
	ask := Direct(e, Brought{Content: "1,2,3,4\n5,8,5,1\n3,5,8,4\n9,77,65,5\n"})
	if ask == nil || e.Doc != before || ask.Action() != nil || len(Boards(ask.Result)) != 2 {
		t.Fatalf("got the form %+v, with %s on show", ask, e.Name().En)
	}
	if first, second := ChoiceID(ask.Result.Choices, 0), ChoiceID(ask.Result.Choices, 1); first == second {
		t.Errorf("both choices are %s", first)
	}
}

func TestAnEmptyFileGetsAMessageAndNotTheGridFromBefore(t *testing.T) {
	empty := Brought{Name: "empty.txt", Content: " \n"}
	e := editorOn("race")
	Direct(e, empty)
	if want := "Nothing was imported from empty.txt. The file is empty."; e.Alert.En != want {
		t.Errorf("alert %q, want %q", e.Alert.En, want)
	}
	form := NewForm(e.Board.Puzzle)
	form.Take(Brought{Content: "[[0,0],[0,0]]"})
	form.Take(empty)
	if form.Action() != nil || form.Result.Refusal == nil || len(Boards(form.Result)) != 0 {
		t.Errorf("the form holds %+v", form.Result)
	}
}

func TestTheFormKeepsToTheChosenPuzzle(t *testing.T) {
	e := editorOn("race")
	form := NewForm(e.Board.Puzzle)
	form.Take(Brought{Content: "0\t5\t0\n2\t9\t0\n"})
	choose(form, "stamina")
	e.Do(form.Action())
	wantBoard(t, e, "stamina", 2, 3)
}

func choose(form *Form, id string) {
	form.Await(form.Brought, solver.Lookup(id))
	form.Take(form.Brought)
}

func TestAFormThatWaitsOffersNoBoardAndKeepsItsLegend(t *testing.T) {
	form := NewForm(solver.Lookup("path-sum"))
	form.Take(Brought{Content: "🌲🌊\n🌲🌲"})
	form.SetMeaning("🌲", "3")
	form.SetMeaning("🌊", "40")
	next := Brought{Content: "🌊🌊\n🌲🌲"}
	form.Await(next, form.Chosen)
	if !form.Waiting || form.Action() != nil {
		t.Fatalf("while it waits, the form holds %+v", form)
	}
	form.Take(next)
	if form.Waiting || form.Filled.Reading == nil || fmt.Sprint(form.Filled.Reading.Boards[0].Cells) != "[40 40 3 3]" {
		t.Errorf("the form holds %+v", form)
	}
}

func TestPastedCellsCanGoIntoTheSelectionInstead(t *testing.T) {
	e := editorOn("moon")
	before := e.Doc
	e.Do(editor.SelectCell(solver.Cell{Row: 1, Col: 1}))
	Direct(e, Brought{Content: "70\t80\n90\t60\n"})
	wantBoard(t, e, "moon", 2, 2)
	take(t, e, e.Notice, "offer")
	if e.Doc != before || e.Board.At(solver.Cell{Row: 2, Col: 2}) != 60 {
		t.Errorf("%s holds %v", e.Name().En, e.Board.Cells)
	}
}

func TestUnknownSymbolsLeadToALegend(t *testing.T) {
	e := editorOn("race")
	before := e.Doc
	form := Direct(e, Brought{Content: "Level 1\n@ooX\nXo~X\nXoo$\n"})
	if form == nil || e.Doc != before || form.Action() != nil || form.TakesNumbers() {
		t.Fatalf("got the form %+v, and the alert %q", form, e.Alert.En)
	}
	const want = "[{{@ 1 2 {0 0}} } {{o 5 2 {0 1}} .} {{X 4 2 {0 3}} #} {{~ 1 3 {1 2}} } {{$ 1 4 {2 3}} }]"
	if got := fmt.Sprint(form.Legend); got != want {
		t.Errorf("the legend is %s", got)
	}
	for symbol, meaning := range map[string]string{"@": "start", "$": "start", "~": "#"} {
		form.SetMeaning(symbol, meaning)
	}
	if form.Action() != nil || !strings.Contains(fmt.Sprint(form.Filled.Refusal), "line 4: the start is marked a second time") {
		t.Errorf("two starts give %+v", form.Filled)
	}
	form.SetMeaning("$", "goal")
	form.Take(Brought{Content: "$ooX\nXo~X\nXoo@\n"})
	e.Do(form.Action())
	wantBoard(t, e, "race", 3, 4)
	if answer, _ := e.Answer(); answer != "1500" || e.Board.Goal != (solver.Cell{}) {
		t.Errorf("the answer is %s, and the goal %v", answer, e.Board.Goal)
	}
}

func TestALegendCanGiveNumbers(t *testing.T) {
	form := NewForm(solver.Lookup("path-sum"))
	form.Take(Brought{Content: "🌲🌊\n🌲🌲"})
	form.SetMeaning("🌲", "3")
	form.SetMeaning("🌊", "40")
	if !form.TakesNumbers() || form.Filled.Reading == nil || fmt.Sprint(form.Filled.Reading.Boards[0].Cells) != "[3 40 3 3]" {
		t.Fatalf("the form holds %+v", form)
	}
	choose(form, "maze")
	if len(form.Legend) != 2 || form.Legend[0].Meaning != "" || form.Action() != nil {
		t.Errorf("a number stays among tiles: %+v", form.Legend)
	}
}

func TestAnOfferShowsItsAnswer(t *testing.T) {
	e := editorOn("break-wall")
	Direct(e, Brought{Content: "2 3\n100\n111"})
	if len(e.Alert.Offers) != 1 || e.Alert.Offers[0].Label.En != "Open as Maze search (answer 4)" {
		t.Errorf("%q offers %v", e.Alert.En, e.Alert.Offers)
	}
}
