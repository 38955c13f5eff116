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

func wantLastDraft(t *testing.T, s *Store, puzzleID, title string) *Draft {
	t.Helper()
	d, st, err := s.LastDraft(solver.Lookup(puzzleID))
	if err != nil || st.Title != title {
		t.Fatalf("the last draft is %q (%v), want %q", st.Title, err, title)
	}
	return &d
}

func TestADraftSurvivesItsTab(t *testing.T) {
	m := newMemory()
	if _, st, err := m.tab().LastDraft(solver.Lookup("race")); st.Board != nil || err != nil || m.persisted {
		t.Fatalf("empty storage gave %v, %v; asked to persist: %v", st.Board, err, m.persisted)
	}
	s, d := m.tab(), &Draft{}
	check(t, saveDraft(s, d, titled("race", "first")))
	check(t, saveDraft(s, d, titled("race", "second")))
	check(t, saveDraft(s, &Draft{}, titled("moon", "moon")))

	s = m.tab()
	check(t, saveDraft(s, wantLastDraft(t, s, "race", "second"), titled("race", "third")))
	wantList(t, s.Drafts, "third moon", 0)
	if !m.persisted {
		t.Error("the browser was not asked to persist the storage")
	}
}

func TestTwoTabsKeepBothEdits(t *testing.T) {
	m := newMemory()
	left, right, a := m.tab(), m.tab(), &Draft{}
	check(t, saveDraft(left, a, titled("race", "start")))
	opened, _, err := right.OpenDraft(a.ID)
	check(t, err)
	b := &opened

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

func TestNoDraftIsEverPruned(t *testing.T) {
	s := newMemory().tab()
	save(t, s, "saved")
	check(t, saveDraft(s, &Draft{}, titled("moon", "moon")))
	for i := range 7 {
		check(t, saveDraft(s, &Draft{}, titled("race", "o"+strconv.Itoa(i))))
	}
	for i := range 9 {
		check(t, saveDraft(s, &Draft{Shared: true}, titled("race", "s"+strconv.Itoa(i))))
	}
	wantList(t, s.Drafts, "s8 s7 s6 s5 s4 s3 s2 s1 s0 o6 o5 o4 o3 o2 o1 o0 moon", 0)
	wantList(t, s.Boards, "saved", 0)
	wantLastDraft(t, s, "race", "o6")
	check(t, saveDraft(s, &Draft{Shared: true}, titled("stamina", "only")))
	wantLastDraft(t, s, "stamina", "only")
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

			wantLastDraft(t, s, "race", "older")
			_, _, err := s.OpenDraft(id)
			wantError(t, err, map[bool]string{true: "newer Pathpad", false: "damaged"}[name == "newer"])
			wantError(t, s.Rename(id, "x"), "not renamed")
			check(t, saveDraft(s, d, titled("race", "fork")))
			wantList(t, s.Drafts, "fork older", 1)
			wantList(t, s.Boards, "", 1)
			for key, value := range untouchable {
				if got, ok := m.items[key]; !ok || got != value {
					t.Errorf("%s was touched", key)
				}
			}
		})
	}
}

func TestAWholeLinkThatDoesNotOpenIsPassedOver(t *testing.T) {
	s, st := newMemory().tab(), titled("race", "odd")
	check(t, saveDraft(s, &Draft{}, titled("race", "older")))
	odd := st.Board.Clone()
	odd.Params[0] = 1_000_000 // as a later Pathpad with wider limits might write
	_, err := s.SaveDraft(NewDraft(false), st, link.Encode(link.State{Board: odd}), "1")
	check(t, err)
	wantList(t, s.Drafts, "odd older", 0)
	wantLastDraft(t, s, "race", "older")
}

func TestDraftsTravelInAnExport(t *testing.T) {
	s, other := newMemory().tab(), newMemory().tab()
	save(t, s, "saved")
	check(t, saveDraft(s, &Draft{}, titled("race", "own")))
	check(t, saveDraft(s, &Draft{Shared: true}, titled("race", "linked")))
	export, err := s.Export()
	check(t, err)
	for _, want := range []int{3, 0} {
		if added, err := other.Import(export); added != want || err != nil {
			t.Errorf("added %d (%v), want %d", added, err, want)
		}
	}
	wantList(t, other.Boards, "saved", 0)
	wantList(t, other.Drafts, "linked own", 0)
	wantLastDraft(t, other, "race", "own")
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
	if _, st, err := m.tab().LastDraft(b.Puzzle); err != nil || !st.Board.Equal(b) {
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
