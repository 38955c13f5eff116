package link

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/pathpad/pathpad/solver"
)

var wellFormed = regexp.MustCompile(`^[A-Za-z0-9._-]*[A-Za-z0-9]$`)

// board returns a board whose cells come from a function of their index, with open markers.
func board(tb testing.TB, id string, rows, cols int, cell func(i int) int) *solver.Board {
	tb.Helper()
	b, err := solver.NewBoard(solver.Lookup(id), rows, cols)
	if err != nil {
		tb.Fatal(err)
	}
	for i := range b.Cells {
		b.Cells[i] = uint16(cell(i))
	}
	return openMarkers(b)
}

func openMarkers(b *solver.Board) *solver.Board {
	if b.Puzzle.Look == solver.Walls {
		b.Cells[b.Index(b.Start)], b.Cells[b.Index(b.Goal)] = 0, 0
	}
	return b
}

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

// chance gives 1 with the given probability.
func chance(rng *rand.Rand, p float64) func(int) int {
	return func(int) int {
		if rng.Float64() < p {
			return 1
		}
		return 0
	}
}

func anyCell(rng *rand.Rand, b *solver.Board) solver.Cell {
	return solver.Cell{Row: rng.IntN(b.Rows), Col: rng.IntN(b.Cols)}
}

// anyBoard mixes noise, scatter and stripes over few or many values, to reach every packing.
func anyBoard(tb testing.TB, rng *rand.Rand, p *solver.Puzzle) *solver.Board {
	values := make([]int, 1+rng.IntN(1<<rng.IntN(9)))
	top := min(p.MaxCell, 1<<rng.IntN(15))
	for i := range values {
		values[i] = top - rng.IntN(top+1)
	}
	v, changes, sticky := values[0], rng.Float64()*rng.Float64()*2, rng.IntN(2) == 0
	b := board(tb, p.ID, 1+rng.IntN(1<<rng.IntN(7)), 1+rng.IntN(1<<rng.IntN(7)), func(int) int {
		if rng.Float64() < changes {
			v = values[rng.IntN(len(values))]
		} else if !sticky {
			v = values[0]
		}
		return v
	})
	for i, param := range p.Params {
		b.Params[i] = []int{param.Min, param.Max, param.Min + rng.IntN(param.Max-param.Min+1)}[rng.IntN(3)]
	}
	if p.Markers && rng.IntN(2) == 0 {
		b.Start, b.Goal = anyCell(rng, b), anyCell(rng, b)
	}
	return openMarkers(b)
}

func anyState(tb testing.TB, rng *rand.Rand, p *solver.Puzzle) State {
	b := anyBoard(tb, rng, p)
	some := func() bool { return rng.IntN(4) == 0 }
	s := State{Board: b, Embed: some(), Play: some(), Impossible: some(), GaveUp: some(), Inspect: some()}
	if some() {
		s.Title = []string{"a", "경주로 <b>#1</b> & \"co\"", "ㅋㅋ 🚗 é \U0010FFFD"}[rng.IntN(3)]
		s.Hints, s.View, s.Step = rng.IntN(9), View(rng.IntN(4)), rng.IntN(1<<rng.IntN(26))-1
	}
	if some() {
		s.Tie, s.Mistake, s.Focus = rng.Uint64()>>rng.IntN(64), "one-cost", new(anyCell(rng, b))
	}
	if some() {
		s.WhatIf, s.Brush = true, rng.IntN(p.MaxCell+1)
	}
	if some() {
		s.Printed, s.Retry, s.Misses = "4800", some(), rng.IntN(5)
		for range rng.IntN(max(p.MaxCases, 1)) {
			s.Earlier = append(s.Earlier, anyBoard(tb, rng, p))
		}
	}
	for at := anyCell(rng, b); b.Contains(at) && rng.IntN(8) > 0; {
		s.Attempt = append(s.Attempt, at)
		step := p.Steps[rng.IntN(len(p.Steps))]
		if at = (solver.Cell{Row: at.Row + step.Row, Col: at.Col + step.Col}); rng.IntN(20) == 0 {
			at = anyCell(rng, b)
		}
	}
	return s
}

func wantState(tb testing.TB, fragment string, want State) {
	tb.Helper()
	got, err := Decode(fragment)
	if err != nil {
		tb.Fatalf("%.200s: %v", fragment, err)
	}
	if !got.Board.Equal(want.Board) {
		tb.Fatalf("%.200s opens another board", fragment)
	}
	if !slices.EqualFunc(got.Earlier, want.Earlier, (*solver.Board).Equal) {
		tb.Fatalf("%.200s has other earlier cases", fragment)
	}
	got.Board, got.Earlier = want.Board, want.Earlier
	if !reflect.DeepEqual(got, want) {
		tb.Fatalf("%.200s:\n got %+v\nwant %+v", fragment, got, want)
	}
}

// refusal returns the English message for a fragment that must be refused in both languages.
func refusal(tb testing.TB, fragment string) string {
	tb.Helper()
	_, err := Decode(fragment)
	fault, ok := errors.AsType[*solver.Error](err)
	if !ok || fault.Cause.En == "" || fault.Cause.Ko == "" {
		tb.Fatalf("%q gave %v, want a *solver.Error in both languages", fragment, err)
	}
	return fault.Cause.En
}

func TestEveryStateComesBack(t *testing.T) {
	for _, p := range solver.Puzzles() {
		rng := seeded(1)
		for range 1000 {
			s := anyState(t, rng, p)
			fragment := Encode(s)
			wantState(t, fragment, s)
			if found, _ := Find(fragment); !wellFormed.MatchString(fragment) || !Intact(fragment) || found != fragment {
				t.Fatalf("%s is not well formed", fragment)
			}
		}
		for _, example := range p.Examples {
			s := State{Board: example.Board()}
			wantState(t, Encode(s), s)
		}
	}
}

func TestJudgeSizeRaceFits130(t *testing.T) {
	rng := seeded(2)
	for percent := range 101 {
		for range 5 {
			b := board(t, "race", 25, 25, chance(rng, float64(percent)/100))
			if percent%2 == 1 {
				b.Start, b.Goal = anyCell(rng, b), anyCell(rng, b)
			}
			if fragment := Encode(State{Board: openMarkers(b)}); len(fragment) > 130 {
				t.Fatalf("%d characters: %s", len(fragment), fragment)
			}
		}
	}
}

func TestLengths(t *testing.T) {
	rng := seeded(3)
	dots := func(i int) int { return 1 + 8*(i%1_000_003/1_000_002) }
	long := State{Board: board(t, "race", 25, 25, chance(rng, 0)), Play: true}
	for i := range 49 {
		long.Attempt = append(long.Attempt, solver.Cell{Row: i / 2, Col: (i + 1) / 2})
	}
	for _, c := range []struct {
		name  string
		state State
		most  int
	}{
		{"empty race", State{Board: long.Board}, 22},
		{"attempt of 48 moves", long, 45},
		{"race, 5% walls", State{Board: board(t, "race", 25, 25, chance(rng, 0.05))}, 65},
		{"race, long walls", State{Board: board(t, "race", 25, 25, func(i int) int { return i / 25 % 2 })}, 50},
		{"largest, nearly blank", State{Board: board(t, "moon", 2000, 2000, dots)}, 45},
		{"moon, 1 to 100", State{Board: board(t, "moon", 100, 100, func(int) int { return 1 + rng.IntN(100) })}, 10000 * 68 / 60},
		{"moon, two values", State{Board: board(t, "moon", 60, 100, func(int) int { return 1 + 9998*rng.IntN(2) })}, 1030},
	} {
		fragment := Encode(c.state)
		wantState(t, fragment, c.state)
		if t.Logf("%s: %d", c.name, len(fragment)); len(fragment) > c.most {
			t.Errorf("%s takes %d characters, want at most %d", c.name, len(fragment), c.most)
		}
	}
}

func TestStaleFieldsDoNotCostTheBoard(t *testing.T) {
	b := board(t, "race", 2, 2, func(int) int { return 0 })
	wantState(t, Encode(State{
		Board: b, Title: " a\n\tb\x1b\u202e\xff ", Hints: -3, View: 99, Step: -7, WhatIf: true, Brush: 50,
		Focus: &solver.Cell{Row: 2}, Attempt: []solver.Cell{{}, {Col: 1}, {Col: 2}, {Col: 1}},
	}), State{Board: b, Title: "a b", Step: -1, WhatIf: true, Brush: 1, Attempt: []solver.Cell{{}, {Col: 1}}})
}

func TestPlainText(t *testing.T) {
	repeat := func(n int) string { return fmt.Sprintf("%0*d", n, 0) }
	for text, want := range map[string]string{
		"<b>\"&`$(x)":                    "<b>\"&`$(x)",
		"a\r\n\u2028b\u00a0c":            "a b c",
		"\x00\x7f\u009b\u2066\uffff":     "",
		"👩\u200d💻":                       "👩\u200d💻",
		repeat(MaxTitle-1) + "가나":        repeat(MaxTitle-1) + "가",
		repeat(MaxTitle-1) + " the rest": repeat(MaxTitle - 1),
	} {
		if got := PlainText(text); got != want {
			t.Errorf("PlainText(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestURL(t *testing.T) {
	for base, want := range map[string]string{
		"":                                "#f",
		"https://example.org/a/":          "https://example.org/a/#f",
		"https://example.org/?lang=ko#v1": "https://example.org/?lang=ko#f",
	} {
		if got := URL(base, "f"); got != want {
			t.Errorf("URL(%q) = %q, want %q", base, got, want)
		}
	}
}

func benchmarkBoards(b *testing.B, run func(*testing.B, State)) {
	rng := seeded(4)
	for name, board := range map[string]*solver.Board{
		"moon":  board(b, "moon", 1000, 1000, func(int) int { return 1 + rng.IntN(100) }),
		"race":  board(b, "race", 1000, 1000, chance(rng, 0.2)),
		"blank": board(b, "stamina", 1000, 1000, chance(rng, 0.0001)),
	} {
		b.Run(name, func(b *testing.B) { run(b, State{Board: board}) })
	}
}

func BenchmarkEncode(b *testing.B) {
	benchmarkBoards(b, func(b *testing.B, s State) {
		for b.Loop() {
			Encode(s)
		}
	})
}

func BenchmarkDecode(b *testing.B) {
	benchmarkBoards(b, func(b *testing.B, s State) {
		fragment := Encode(s)
		for b.Loop() {
			if _, err := Decode(fragment); err != nil {
				b.Fatal(err)
			}
		}
	})
}

func TestEarlierCasesCannotAskForMuchMemory(t *testing.T) {
	small, large := board(t, "stamina", 2, 2, chance(seeded(1), 0)), board(t, "stamina", 1000, 1000, chance(seeded(1), 0))
	if cause := refusal(t, Encode(State{Board: small, Earlier: []*solver.Board{large, large}})); !strings.Contains(cause, "earlier cases") {
		t.Errorf("two large cases: %s", cause)
	}
	refusal(t, Encode(State{Board: small, Earlier: slices.Repeat([]*solver.Board{small}, small.Puzzle.MaxCases)}))
}
