//go:build slow

package solver_test

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/pathpad/pathpad/solver"
)

func TestReadRefusesHugeTextsWithLittleMemory(t *testing.T) {
	row := strings.Repeat(".", 2000) + "\n"
	refusesWithin(t, []limitCase{
		{"1000\n" + strings.Repeat("2000 2000 0 5 1 1 1 1\n", 1000), "16,000,000 cells", 300},
		{strings.Repeat("[0,\n", 1<<16), "line", 1},
		{strings.Repeat(strings.Repeat(row, 2000)+"\n", 5), "16,000,000 cells", 8},
		{strings.Repeat(" ", solver.MaxText+1), "64 MiB", 1},
		{strings.Repeat("# // (\n", 1<<16), "line", 32},
	})
}

// TestDamageIsNeverReadAsAnotherBoard spoils one number of a written board.
func TestDamageIsNeverReadAsAnotherBoard(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	number := regexp.MustCompile(`\b\d+\b`)
	spoiled := []string{"", "x", "?", "-1", "2.5", "NaN", "1O", "n/a", "about 5", "1e", "#N/A", "∞"}
	for _, p := range solver.Puzzles() {
		for range 800 {
			b := awkwardBoard(rng, p)
			text, lost, _ := solver.Write(allForms[rng.IntN(len(allForms))], "", b)
			if b.Rows < 3 || b.Cols < 3 || len(lost) > 0 {
				continue
			}
			if text[0] <= '9' && text[0] >= '0' && rng.IntN(2) == 0 {
				text = strings.ReplaceAll(text, ",", []string{" ", "\t", ";", " | "}[rng.IntN(4)])
			}
			places := number.FindAllStringIndex(text, -1)
			at := places[rng.IntN(len(places))]
			text = text[:at[0]] + spoiled[rng.IntN(len(spoiled))] + text[at[1]:]
			if readings, err := solver.Read(text, p); err == nil && (len(readings[0].Boards) > 1 || !readings[0].Boards[0].Equal(b)) {
				t.Errorf("%s: %q is read as %s", p.ID, text, spell(readings[0].Boards))
			}
		}
	}
}

func TestJudgeNumbersWithAnyLineBreaks(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 8))
	for _, p := range solver.Puzzles() {
		const tries = 1000
		refused := 0
		for range tries {
			b := awkwardBoard(rng, p)
			text, lost, _ := solver.Write(solver.Judge, "", b)
			if p.Function || len(lost) > 0 {
				continue
			}
			var broken strings.Builder
			every := 1 + rng.IntN(8)
			for number := range strings.FieldsSeq(text) {
				broken.WriteString(number + "\n "[min(rng.IntN(every), 1):][:1])
			}
			readings, err := solver.Read(broken.String(), p)
			if err != nil || readings[0].Assumed.En != "" {
				refused++
			} else if len(readings[0].Boards) > 1 || !readings[0].Boards[0].Equal(b) {
				t.Errorf("%s: %q is read as %s", p.ID, &broken, spell(readings[0].Boards))
			}
		}
		// Breaks that happen to make another grid are refused as ambiguous.
		if refused > tries/25 {
			t.Errorf("%s: %d of %d are refused", p.ID, refused, tries)
		}
	}
}

// TestReadJumbledPieces reaches combinations that a fuzzer's byte changes are slow to find.
func TestReadJumbledPieces(t *testing.T) {
	pieces := strings.Split("0~1~2~3~10~01~0 1~2 2\n~1 2\n~0 0 0\n~1 1 0 0 1 1 1 1~ ~ ~\n~\n~\n~\n\n~\t~,~,~;~|~[~]~[0,1]~[[~]]~{~}~(~)~"+
		"\"~\"\"~'~#~.~..~//~/*~*/~-~x~:~=~\\n~|-|\n~listOf(~Output~# pathpad moon:\n~e~+~>", "~")
	rng := rand.New(rand.NewPCG(9, 10))
	for range 1000 {
		var text strings.Builder
		for range 1 + rng.IntN(16) {
			text.WriteString(pieces[rng.IntN(len(pieces))])
		}
		readAnyText(t, text.String())
	}
}
