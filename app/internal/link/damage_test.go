package link

import (
	"hash/crc32"
	"runtime"
	"strings"
	"testing"

	"github.com/pathpad/pathpad/solver"
)

func resealed(text string) string { return text + spell(crc32.ChecksumIEEE([]byte(text))) }

func wantRefusal(tb testing.TB, fragment, words string) {
	tb.Helper()
	if got := refusal(tb, fragment); !strings.Contains(got, words) {
		tb.Fatalf("%q gave %q, want %q in it", fragment, got, words)
	}
}

func TestEveryCutIsCalledCut(t *testing.T) {
	for _, g := range goldens(t) {
		for end := range len(g.fragment) {
			wantRefusal(t, g.fragment[:end], "cut short")
			refusal(t, g.fragment[end+1:])
		}
	}
}

func TestEverySmallChangeIsRefused(t *testing.T) {
	for _, g := range goldens(t) {
		f := g.fragment
		for i := range len(f) + 1 {
			changed := []string{}
			for _, c := range digits + ".% é" {
				changed = append(changed, f[:i]+string(c)+f[i:], f[:i]+string(c)+f[min(i+1, len(f)):])
			}
			if i+2 <= len(f) {
				changed = append(changed, f[:i]+f[i+1:], f[:i]+f[i+1:i+2]+f[i:i+1]+f[i+2:])
			}
			for _, other := range changed {
				if other != f && strings.Contains(refusal(t, other), "update Pathpad") {
					t.Fatalf("%q is taken for a newer link", other)
				}
			}
		}
	}
}

func TestNewerLinksSaySo(t *testing.T) {
	race := goldens(t)[0]
	wantRefusal(t, resealed("v2.race.AAAA."), "newer format (version 2)")
	wantRefusal(t, "v12.any~shape", "newer format (version 12)")
	wantRefusal(t, "v2"+race.fragment[2:], "version number was altered")
	wantRefusal(t, resealed("v1.chess.AAAA."), `puzzle ("chess") that needs a newer Pathpad`)
	for _, field := range [][]int{{len(fields)}, {7, int(StepsView) + 1}} {
		var w writer
		writeBoard(&w, race.state.Board, planCells(race.state.Board))
		w.flag(true)
		for _, number := range field {
			w.number(number)
		}
		wantRefusal(t, seal("race", &w), "a newer Pathpad")
	}
}

func TestStrayCharacterIsNamed(t *testing.T) {
	wantRefusal(t, "v1.race.AB%41.AAAAAA", `character 11 after the # is '%'`)
	wantRefusal(t, "v1.race.AB…", `character 11 after the # is '…'`)
	wantRefusal(t, "100%", "not a Pathpad link")
}

// A right checksum proves nothing about a link that Encode did not make.
func TestForgedLinks(t *testing.T) {
	race := goldens(t)[0].state.Board
	changed := func(change func(*solver.Board)) string {
		b := race.Clone()
		change(b)
		return Encode(State{Board: b})
	}
	wantRefusal(t, changed(func(b *solver.Board) { b.Cells[0] = 1 }), "the start is a wall")
	wantRefusal(t, changed(func(b *solver.Board) {
		wider := *b.Puzzle
		b.Puzzle, wider.MaxCell, b.Cells[1] = &wider, 2, 2
	}), "a cell holds 0 to 1")
	wantRefusal(t, changed(func(b *solver.Board) { b.Params[0] = 0 }), "step cost must be")
	for name, tail := range map[string]func(*writer){
		"set padding":  func(w *writer) { w.bits(1, 2) },
		"long padding": func(w *writer) { w.bits(0, 6) },
		"long title":   func(w *writer) { w.flag(true); w.number(0); writeText(w, strings.Repeat("a", MaxTitle+1)) },
		"attempt off the board": func(w *writer) {
			w.flag(true)
			w.number(3)
			writeAttempt(w, race, []solver.Cell{{}, {Row: -1}})
		},
	} {
		var w writer
		writeBoard(&w, race, planCells(race))
		tail(&w)
		t.Run(name, func(t *testing.T) { wantRefusal(t, seal("race", &w), "does not follow") })
	}

	var w writer
	writeBoard(&w, race, planCells(race))
	writeFields(&w, &State{Board: race, Title: "a\x1b[2J\nb"})
	wantState(t, seal("race", &w), State{Board: race, Title: "a[2J b"})
}

func TestAnnouncedSizesAllocateNothing(t *testing.T) {
	forged := map[string]string{}
	for _, side := range []int{solver.MaxSide + 1, 1 << 30} {
		var w writer
		w.number(side - 1)
		w.flag(false)
		forged[seal("moon", &w)] = "1 to 2000 rows"
	}
	var w writer
	writeBoard(&w, goldens(t)[0].state.Board, planCells(goldens(t)[0].state.Board))
	w.flag(true)
	w.number(3)
	w.number(maxAttempt - 1)
	forged[seal("race", &w)] = "does not follow"

	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	for fragment, words := range forged {
		wantRefusal(t, fragment, words)
	}
	runtime.ReadMemStats(&after)
	if used := after.TotalAlloc - before.TotalAlloc; used > 1<<20 {
		t.Errorf("refusing took %d bytes", used)
	}
}

// FuzzDecode also tries each input under a right checksum, to get past it.
func FuzzDecode(f *testing.F) {
	for _, g := range goldens(f) {
		f.Add(g.fragment[:len(g.fragment)-checksumLength])
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, fragment := range []string{text, resealed(text)} {
			s, err := Decode(fragment)
			if err != nil {
				refusal(t, fragment)
				continue
			}
			if err := s.Board.Check(); err != nil {
				t.Fatal(err)
			}
			wantState(t, Encode(s), s)
		}
	})
}
