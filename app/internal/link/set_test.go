package link

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/pathpad/pathpad/solver"
)

func TestASetSurvivesItsLinkAtEveryBoard(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	var members []Member
	for _, p := range append(solver.Puzzles(), solver.Lookup("keys"), solver.Lookup("custom")) {
		members = append(members, Member{Board: p.Examples[0].Board(), Title: p.Name.Ko})
	}
	set, err := NewSet("<b>1주 차</b>", members)
	if err != nil {
		t.Fatal(err)
	}
	sameMember := func(a, b Member) bool { return a.Board.Equal(b.Board) && a.Title == b.Title && a.Solved == b.Solved }
	for range members {
		got, err := Decode(Encode(set.State()))
		if err != nil {
			t.Fatal(err)
		}
		if got.Set.Title != set.Title || got.Set.At != set.At || !slices.EqualFunc(got.Set.Members, set.Members, sameMember) {
			t.Fatalf("got %+v, want %+v", got.Set, set)
		}
		set = set.Next(rng.IntN(2) == 0)
	}
}

func TestTheFullestSetFitsAnAddress(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	moon := solver.Lookup("moon")
	members := make([]Member, MaxSetBoards)
	for i := range members {
		noise := func(int) int { return rng.IntN(moon.MaxCell + 1) }
		members[i] = Member{Board: board(t, "moon", 30, MaxSetCells/MaxSetBoards/30, noise), Title: strings.Repeat("🚀", MaxTitle)}
	}
	set, err := NewSet("", members)
	if err != nil {
		t.Fatal(err)
	}
	if length := len(Encode(set.State())); length > MaxAddress {
		t.Errorf("the link has %d characters", length)
	}

	if _, err := NewSet("", slices.Concat(members, members[:1])); err == nil || !strings.Contains(err.Error(), "at most 50 boards") {
		t.Errorf("one more board: %v", err)
	}
	members[0].Board = board(t, "moon", 31, 40, func(int) int { return 1 })
	if _, err := NewSet("", members); err == nil || !strings.Contains(err.Error(), "have 60040") {
		t.Errorf("one more row: %v", err)
	}
}

func TestGoldenSetLink(t *testing.T) {
	const fragment = "v1.moon.9L47Qvbo2g-o5MLGy4mQv0VU.DkBeTt"
	first, second := board(t, "race", 2, 2, func(int) int { return 0 }), board(t, "moon", 2, 1, func(i int) int { return 7 + i })
	set := &Set{Title: "A", Members: []Member{{Board: first, Solved: true}, {Board: second, Title: "B"}}, At: 1}
	st := set.State()
	st.Misses = 2
	if got := Encode(st); got != fragment {
		t.Errorf("Encode gives %s, want %s", got, fragment)
	}
}
