package rules

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/pathpad/pathpad/solver"
)

func board(t *testing.T, words string) *solver.Board {
	t.Helper()
	blank, _ := solver.NewBoard(Custom(), 2, 3)
	b, err := solver.WithWords(blank, words)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func TestSentences(t *testing.T) {
	for words, want := range map[string]string{
		"turn=500 breaks=2":                      "Each cell holds a tile. Move up, down, left or right. Each move costs 1. Each turn adds 500. Break at most 2 walls.",
		"cells=costs moves=E,S step=0 start=top": "Each cell holds a cost. Move only these ways (→↓). Start from any top cell. Pay for each cell that you enter.",
	} {
		if got := Paragraph(Of(board(t, words))).En; got != want {
			t.Errorf("%s reads %q", words, got)
		}
	}
}

// changesOf lists all that the page offers for a board, but the numbers.
func changesOf(b *solver.Board) (changes []string) {
	options := append(Additions(b), Suggestion(b))
	for _, rule := range Of(b) {
		options = append(append(options, rule.Toggles...), Option{Words: rule.Off})
		for _, v := range rule.Values {
			options = append(options, v.Options...)
		}
	}
	for _, option := range options {
		changes = append(changes, option.Words)
	}
	return changes
}

// A wander through the changes on offer must meet every word, and find each said and removable.
func TestEveryWordIsSaidAndCanBeChanged(t *testing.T) {
	r, met := rand.New(rand.NewPCG(1, 1)), map[string]bool{}
	for _, p := range solver.Problems() {
		b := p.Examples[0].Board()
		for range 25 {
			checkRules(t, b)
			for _, rule := range Of(b) {
				met[rule.Word] = true
			}
			changes := changesOf(b)
			changed, err := solver.WithWords(b, changes[r.IntN(len(changes))])
			if err == nil {
				b = changed
			} else if strings.Contains(err.Error(), "rule word") {
				t.Errorf("%s offers bad words: %v", solver.Words(b), err)
			}
		}
	}
	const all = "break breaks budget cells climb facing goal jumps moves pay-start reverse start step straight turn"
	if got := strings.Join(slices.Sorted(maps.Keys(met)), " "); got != all {
		t.Errorf("met only %s", got)
	}
}

func checkRules(t *testing.T, b *solver.Board) {
	t.Helper()
	words, list := WordsOf(b), Of(b)
	for word, value := range words {
		isMarker := (word == "start" || word == "goal") && strings.Contains(value, ":")
		if !isMarker && !slices.ContainsFunc(list, func(r Rule) bool { return r.Word == word }) {
			t.Errorf("%s: nothing says %s", solver.Words(b), word)
		}
	}
	for _, rule := range list {
		if strings.Count(rule.Sentence.En, Blank) != len(rule.Values) || strings.Count(rule.Sentence.Ko, Blank) != len(rule.Values) {
			t.Errorf("%q has %d values", rule.Sentence, len(rule.Values))
		}
		if _, err := solver.WithWords(b, rule.Off); err != nil {
			t.Errorf("%s: %s cannot be removed: %v", solver.Words(b), rule.Word, err)
		}
		for _, v := range rule.Values {
			checkValue(t, b, v)
		}
	}
}

func checkValue(t *testing.T, b *solver.Board, v Value) {
	t.Helper()
	if v.Options != nil && !slices.ContainsFunc(v.Options, func(o Option) bool { return o.Chosen }) {
		t.Errorf("%s: %s has nothing chosen", solver.Words(b), v.ID)
	}
	if v.Words == "" {
		return
	}
	for n, inRange := range map[int]bool{v.Min: true, v.Max: true, v.Max + 1: false} {
		_, err := solver.WithWords(b, v.Set(n))
		if outOfRange := err != nil && strings.Contains(err.Error(), "rule word"); outOfRange == inRange {
			t.Errorf("%s: %s set to %d gives %v", solver.Words(b), v.ID, n, err)
		}
	}
}

func TestEveryProblemHasASuggestionThatIsTaken(t *testing.T) {
	for _, p := range solver.Problems() {
		b := p.Examples[0].Board()
		changed, err := solver.WithWords(b, Suggestion(b).Words)
		if err != nil || solver.Words(changed) == solver.Words(b) {
			t.Errorf("%s: %+v gives %v", p.ID, Suggestion(b), err)
		}
	}
}
