package corpus

import (
	"slices"
	"strings"
	"testing"

	"github.com/pathpad/pathpad/solver"
)

func allPrograms(t *testing.T) []Program {
	t.Helper()
	programs, err := Programs()
	if err != nil {
		t.Fatal(err)
	}
	return programs
}

func allBatches(t *testing.T) []Program {
	t.Helper()
	programs, err := Batches()
	if err != nil {
		t.Fatal(err)
	}
	return programs
}

// A program with no note on its moves would drop out of the rates without a word.
func TestEveryProgramOfABatchKeepsATable(t *testing.T) {
	for _, p := range allBatches(t) {
		if !p.KeepsTable() {
			t.Errorf("%s has no note on a move", p.Name())
		}
	}
}

func TestEveryMistakeHasTwoStyles(t *testing.T) {
	styles := map[[2]string]int{}
	for _, p := range allPrograms(t) {
		styles[[2]string{p.Problem.ID, p.Mistake}]++
	}
	for _, problem := range solver.Problems() {
		if n := styles[[2]string{problem.ID, ""}]; n < 2 {
			t.Errorf("%s has %d right programs", problem.ID, n)
		}
		for _, m := range solver.Mistakes(problem) {
			if n := styles[[2]string{problem.ID, m.ID}]; n < 2 {
				t.Errorf("%s has %s in %d styles", problem.ID, m.ID, n)
			}
		}
	}
}

// A misspelt tag would drop its edit without a word.
func TestEveryTagIsKnown(t *testing.T) {
	sheets, err := readSheets("testdata")
	if err != nil {
		t.Fatal(err)
	}
	for _, s := range sheets {
		var known []string
		for _, id := range s.problems {
			known = append(known, id)
			for _, m := range solver.Mistakes(solver.Lookup(id)) {
				known = append(known, m.ID)
			}
		}
		for _, text := range s.lines {
			tags, isBlock := strings.CutPrefix(text, "#if ")
			if !isBlock {
				_, _, tags = cutMark(text)
			}
			for tag := range strings.FieldsSeq(strings.NewReplacer("&", " ", "!", "").Replace(tags)) {
				if !slices.Contains(known, tag) {
					t.Errorf("%s has the unknown tag %q", s.name, tag)
				}
			}
		}
	}
}

func TestMarksChooseLines(t *testing.T) {
	s, err := readSheet("test", `#for p
one
uno  #= a b
eins  #= b&!c
two  #+ a
dos  #= b
three  #- a
#@ note
#if c
four
#else
five
#end`)
	if err != nil {
		t.Fatal(err)
	}
	for facts, want := range map[string]string{
		"":    "one three five",
		"a":   "uno two five",
		"b":   "eins three five",
		"a b": "eins dos five",
		"b c": "uno three four",
	} {
		got := strings.Fields(join(shown(s.choose(strings.Fields(facts)...))))
		if strings.Join(got, " ") != want {
			t.Errorf("under %q: got %q, want %q", facts, got, want)
		}
	}
}
