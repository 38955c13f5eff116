package store

import (
	"maps"
	"math/rand/v2"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/solver"
)

func wantOwnDraft(t *testing.T, s *Store, puzzleID, title string) *Draft {
	t.Helper()
	d, st, ok, err := s.OwnDraft(solver.Lookup(puzzleID))
	if err != nil || !ok || st.Title != title {
		t.Fatalf("own draft is %q (%v, %v), want %q", st.Title, ok, err, title)
	}
	return d
}

func TestADraftSurvivesItsTab(t *testing.T) {
	m := newMemory()
	if _, _, ok, err := m.tab().OwnDraft(solver.Lookup("race")); ok || err != nil {
		t.Fatalf("empty storage gave %v, %v", ok, err)
	}
	s, d := m.tab(), &Draft{}
	check(t, saveDraft(s, d, titled("race", "first")))
	check(t, saveDraft(s, d, titled("race", "second")))
	check(t, saveDraft(s, &Draft{}, titled("moon", "moon")))

	s = m.tab()
	check(t, saveDraft(s, wantOwnDraft(t, s, "race", "second"), titled("race", "third")))
	wantList(t, s.Drafts, "third moon", 0)
}

func TestTwoTabsKeepBothEdits(t *testing.T) {
	m := newMemory()
	left, right, a := m.tab(), m.tab(), &Draft{}
	check(t, saveDraft(left, a, titled("race", "start")))
	b, _, err := right.OpenDraft(a.ID)
	check(t, err)
	check(t, saveDraft(right, b, titled("race", "start")))

	check(t, saveDraft(left, a, titled("race", "left")))
	wantList(t, left.Drafts, "left", 0)
	check(t, saveDraft(right, b, titled("race", "right")))
	check(t, saveDraft(left, a, titled("race", "left2")))
	check(t, saveDraft(right, b, titled("race", "right2")))
	wantList(t, left.Drafts, "right2 left2", 0)

	undo, err := right.DeleteDraft(a.ID)
	check(t, err)
	check(t, saveDraft(left, a, titled("race", "left3")))
	check(t, undo())
	check(t, undo())
	wantList(t, left.Drafts, "left3 right2 left2", 0)
}

func TestPruningKeepsKindsApart(t *testing.T) {
	s := newMemory().tab()
	save(t, s, "saved")
	check(t, saveDraft(s, &Draft{}, titled("moon", "moon")))
	for i := range 7 {
		check(t, saveDraft(s, &Draft{}, titled("race", "o"+strconv.Itoa(i))))
	}
	for i := range 9 {
		check(t, saveDraft(s, &Draft{Shared: true}, titled("race", "s"+strconv.Itoa(i))))
	}
	wantList(t, s.Drafts, "s8 s7 s6 s5 s4 o6 o5 o4 o3 o2 moon", 0)
	wantList(t, s.Boards, "saved", 0)
	wantOwnDraft(t, s, "race", "o6")
}

func TestWhatCannotBeReadIsLeftAlone(t *testing.T) {
	for name, damage := range map[string]func(string) string{
		"empty":      func(string) string { return "" },
		"not JSON":   func(v string) string { return v[1:] },
		"null":       func(string) string { return "null" },
		"cut":        func(v string) string { return v[:len(v)-9] },
		"bad thumb":  func(v string) string { return strings.Replace(v, `"thumb":"v1.race.`, `"thumb":"v1.race.A`, 1) },
		"newer":      func(v string) string { return strings.Replace(v, `"version":1`, `"version":2,"rows":[]`, 1) },
		"newer link": func(v string) string { return strings.Replace(v, "\nv1.", "\nv2.x", 1) },
	} {
		t.Run(name, func(t *testing.T) {
			m := newMemory()
			s, d := m.tab(), &Draft{}
			check(t, saveDraft(s, &Draft{}, titled("race", "older")))
			check(t, saveDraft(s, d, titled("race", "hurt")))
			id, bad := d.ID, damage(m.items[drafts.key(d.ID)])
			untouchable := map[string]string{drafts.key(id): bad, boards.key(id): bad, "other-app:draft:1": "x"}
			maps.Copy(m.items, untouchable)

			wantOwnDraft(t, s, "race", "older")
			_, _, err := s.OpenDraft(id)
			wantError(t, err, map[bool]string{true: "newer Pathpad", false: "damaged"}[name == "newer"])
			wantError(t, s.Rename(id, "x"), "not renamed")
			check(t, saveDraft(s, d, titled("race", "fork")))
			for range keptDrafts {
				check(t, saveDraft(s, &Draft{}, titled("race", "n")))
			}
			wantList(t, s.Drafts, "n n n n n", 1)
			wantList(t, s.Boards, "", 1)
			for key, value := range untouchable {
				if got, ok := m.items[key]; !ok || got != value {
					t.Errorf("%s was touched", key)
				}
			}
		})
	}
}

func TestAWholeLinkThatDoesNotOpenIsNotPruned(t *testing.T) {
	m := newMemory()
	s, d, st := m.tab(), &Draft{}, titled("race", "odd")
	odd := st.Board.Clone()
	odd.Params[0] = 1_000_000 // as a later Pathpad with wider limits might write
	check(t, s.SaveDraft(d, st, link.Encode(link.State{Board: odd}), "1"))
	for range keptDrafts + 1 {
		check(t, saveDraft(s, &Draft{}, titled("race", "n")))
	}
	wantList(t, s.Drafts, "n n n n n odd", 0)
}

func TestNoWriteWithoutARead(t *testing.T) {
	m := newMemory()
	s, d := m.tab(), &Draft{}
	check(t, saveDraft(s, d, titled("race", "a")))
	m.unreadable = true
	wantError(t, saveDraft(s, d, titled("race", "b")), "not saved")
	m.unreadable = false
	wantList(t, s.Drafts, "a", 0)
}

func TestAMillionCellsFitTheBrowsersQuota(t *testing.T) {
	m := newMemory()
	m.quota = 5_000_000
	b, err := solver.NewBoard(solver.Lookup("moon"), 1000, 1000)
	check(t, err)
	rng := rand.New(rand.NewPCG(1, 1))
	for i := range b.Cells {
		b.Cells[i] = uint16(rng.IntN(10000))
	}
	s, d := m.tab(), &Draft{}
	for range 3 {
		b.Cells[0] /= 2
		check(t, saveDraft(s, d, link.State{Board: b}))
	}
	if _, st, ok, err := m.tab().OwnDraft(b.Puzzle); err != nil || !ok || !st.Board.Equal(b) {
		t.Fatalf("the draft did not come back: %v", err)
	}
}

func TestListingDoesNotUnpackBoards(t *testing.T) {
	s := newMemory().tab()
	b, err := solver.NewBoard(solver.Lookup("race"), solver.MaxSide, solver.MaxSide)
	check(t, err)
	check(t, saveDraft(s, &Draft{}, link.State{Board: b, Title: "large"}))
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	wantList(t, s.Drafts, "large", 0)
	runtime.ReadMemStats(&after)
	if used := after.TotalAlloc - before.TotalAlloc; used > 1<<20 {
		t.Errorf("listing took %d bytes", used)
	}
}
