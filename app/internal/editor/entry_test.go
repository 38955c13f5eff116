package editor

import (
	"strconv"
	"strings"
	"testing"

	"github.com/pathpad/pathpad/solver"
)

// typeIn gives a field each text in turn, as its input events do.
func (r rig) typeIn(id string, texts ...string) {
	for _, typed := range texts {
		r.Do(TypeIn(id, typed))
	}
}

// prefixes are the texts that a field holds as one is typed.
func prefixes(typed string) (texts []string) {
	for i := range typed {
		texts = append(texts, typed[:i])
	}
	return append(texts, typed)
}

func (r rig) value(id string) int {
	value, _ := r.ValueOf(id)
	return value
}

var notWhole = []string{"1.5", "-5", "1e3", "1,000", "12b", ".5", "100000000", "99999999999999999999999", "1+1"}

func TestEveryFieldTakesANumberWholeOrNotAtAll(t *testing.T) {
	everyPuzzle(t, func(t *testing.T, p *solver.Puzzle) {
		r := rig{New(p, nil), t}
		before := r.Board.Clone()
		for _, n := range append(r.boardFields(), r.brushField()) {
			for _, typed := range append(notWhole, strconv.Itoa(n.Max+1), strconv.Itoa(n.Min-1), "1 2") {
				r.typeIn(n.ID, prefixes(typed)...)
				r.Do(FinishEntry)
				same(t, n.ID+" "+typed+" is named in "+r.Alert.En, strings.Contains(r.Alert.En, "“"+shortened(typed)+"”"), true)
				same(t, n.ID+" after "+typed, r.value(n.ID), n.Value)
				same(t, "untouched", r.Board.Equal(before) && !r.CanUndo() && !r.Unsaved(), true)
			}
		}
	})
}

func TestACellTakesANumberWholeOrNotAtAll(t *testing.T) {
	everyPuzzle(t, func(t *testing.T, p *solver.Puzzle) {
		r := rigOn(t, blank(t, p.ID, 3, 3))
		for _, typed := range append(notWhole, strconv.Itoa(mostTyped(p)+1)) {
			r.do(SelectCell(at(1, 1)))
			alert := r.keys(typed + "\n")
			same(t, typed+" is named in "+alert, strings.Contains(alert, "“"+shortened(typed)+"”"), true)
			same(t, "untouched, and the cursor stays", !r.CanUndo() && r.Cursor == at(1, 1) && r.Tool == DefaultTool(p), true)
		}
	})
}

func TestEditingInTheMiddleOfAField(t *testing.T) {
	r := newRig(t, "race", "S./.G")
	r.typeIn("param-corner", "00", "300")
	r.answers("500") // before Enter
	r.do(FinishEntry)
	same(t, "corner", r.value("param-corner"), 300)
	r.do(Undo)
	same(t, "one step", r.value("param-corner") == 500 && !r.CanUndo(), true)

	r.typeIn("param-corner", " ７０ ")
	r.do(FinishEntry, TypeIn("param-corner", ""), FinishEntry, TypeIn("param-corner", "9"), Escape)
	same(t, "full-width digits, then nothing, then Escape", r.value("param-corner"), 70)
}

func TestEachChangeOfANumberIsItsOwnStep(t *testing.T) {
	r := newRig(t, "stamina", "0 0/0 0")
	for n := range 12 {
		r.do(TypeIn("param-stamina", strconv.Itoa(101+n)), FinishEntry)
	}
	r.do(StepNumber("param-stamina", 1), Undo, Undo)
	same(t, "stamina", r.value("param-stamina"), 111)
}

func TestKeysMoveOnAsInASpreadsheet(t *testing.T) {
	for typed, want := range map[string]string{
		"90\t7\n":                "90 7 1/1 1 1/1 1 1",
		"4\n2\n":                 "4 1 1/2 1 1/1 1 1",
		"7 8 9\n4 5 6\n":         "7 8 9/4 5 6/1 1 1",
		"7 8 9 4 5 ":             "7 8 9/4 5 1/1 1 1",
		" 2\t3\n4\t5\n":          "1 2 3/4 5 1/1 1 1",
		"2\n3\n4\n5\n":           "2 5 1/3 1 1/4 1 1",
		"\n\n6\b7\n":             "1 1 1/1 1 1/7 1 1",
		"-+5\n":                  "5 1 1/1 1 1/1 1 1", // the keys that zoom out and in
		"2 2 2 2 2 2 2 2 2 3 4 ": "2 2 2/2 2 2/2 2 4",
	} {
		r := rigOn(t, blank(t, "moon", 3, 3))
		r.drag(at(0, 0))
		same(t, "alert", r.keys(typed), "")
		same(t, strconv.Quote(typed), picture(r.Board), want)
	}

	r := newRig(t, "race", "S../..G")
	r.keys("0 1 1\n1\n")
	r.shows("S##/#.G")
	same(t, "Tab with nothing typed is the browser's", r.keyAction(Key{Key: "Tab"}) == nil, true)
}

func TestWhateverComesNextEntersTheNumber(t *testing.T) {
	for name, next := range map[string]Action{
		"copy": Copy(false, func(string) {}), "a tool": Use(Erase), "a view": UseLens(CostsLens), "a tab": Switch(solver.Lookup("race")),
		"a link": visit(blank(t, "moon", 5, 5)), "random": Generate(solver.Scatter, 1), "play": StartPlay, "a field": TypeIn("rows", "2"),
		"a title": SetTitle("x"), "the page going": SettleEntry,
	} {
		r := newRig(t, "moon", "1 2/3 4")
		typedIn := r.Doc
		r.keys("90")
		r.do(next)
		same(t, name, picture(typedIn.Board), "90 2/3 4")
	}
}

func TestARefusalOutlastsTheOpeningThatCausedIt(t *testing.T) {
	r := newRig(t, "race", "S./.G")
	r.typeIn("param-corner", "10000")
	r.Do(visit(blank(t, "race", 3, 3)))
	same(t, "after the opening", r.Alert.En, "Corner cost must be a whole number from 0 to 9999, not “10000”.")
	r.Do(Use(Draw))
	same(t, "after the next", r.Alert.En, "")
}

func TestBackspaceEditsTheBrush(t *testing.T) {
	r := newRig(t, "moon", "2 3/4 5")
	r.drag(at(0, 0))
	r.do(Use(Draw), SetBrush(123), Backspace)
	same(t, "brush", r.Brush, 12)
	r.do(Backspace, Backspace, Backspace, Type("7"))
	r.shows("2 3/4 5")
	r.drag(at(1, 1))
	r.shows("2 3/4 7")

	same(t, "alert", r.keys("12345\n"), "Fuel must be a whole number from 0 to 9999, not “12345”.")
	same(t, "brush", r.Brush, 7)
}

func TestAClickThatEntersASizeDoesNotPaint(t *testing.T) {
	r := rigOn(t, blank(t, "race", 8, 8))
	r.typeIn("rows", "1", "12")
	r.drag(at(4, 4), at(4, 5))
	same(t, "only resized", r.Board.Equal(blank(t, "race", 12, 8)), true)

	r = newRig(t, "race", "S./.G")
	r.typeIn("param-corner", "7")
	r.drag(at(0, 1))
	r.shows("S#/.G")
	r.answers("207")
}

func TestUndoAfterASizeBringsTheCellsBack(t *testing.T) {
	r := newRig(t, "moon", "1 2/3 4/5 6/7 8")
	r.do(TypeIn("rows", "3"), FinishEntry, TypeIn("cols", "9"), Undo)
	r.shows("1 2/3 4/5 6")
	r.do(Undo)
	r.shows("1 2/3 4/5 6/7 8")
}
