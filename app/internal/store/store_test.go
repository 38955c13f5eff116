package store

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/solver"
)

// memory is a KV that can fill up and be blocked, as localStorage can.
type memory struct {
	items      map[string]string
	quota      int // in characters; 0 for none
	blocked    bool
	unreadable bool // only Get fails
	persisted  bool
	clock      time.Time
}

var errDenied = errors.New("SecurityError")

func newMemory() *memory {
	return &memory{items: map[string]string{}, clock: time.UnixMilli(1_800_000_000_000)}
}

// tab opens a Store on a clock that all tabs share, and that ticks when read.
func (m *memory) tab() *Store {
	return Open(m, func() time.Time {
		m.clock = m.clock.Add(time.Second)
		return m.clock
	})
}

func (m *memory) used() (n int) {
	for key, value := range m.items {
		n += len(key) + len(value)
	}
	return n
}

func (m *memory) Get(key string) (string, bool, error) {
	if m.blocked || m.unreadable {
		return "", false, errDenied
	}
	value, ok := m.items[key]
	return value, ok, nil
}

func (m *memory) Set(key, value string) error {
	if m.blocked {
		return errDenied
	}
	if m.quota > 0 && m.used()-len(m.items[key])+len(value) > m.quota {
		return fmt.Errorf("setItem: %w", ErrFull)
	}
	m.items[key] = value
	return nil
}

func (m *memory) Remove(key string) error {
	if m.blocked {
		return errDenied
	}
	delete(m.items, key)
	return nil
}

func (m *memory) Keys() ([]string, error) {
	if m.blocked {
		return nil, errDenied
	}
	return slices.Collect(maps.Keys(m.items)), nil
}

func (m *memory) Persist() { m.persisted = true }

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func wantError(tb testing.TB, err error, words ...string) {
	tb.Helper()
	fault, ok := errors.AsType[*solver.Error](err)
	if !ok || fault.Cause.Ko == "" || strings.Contains(fault.Cause.En+fault.Cause.Ko, "%!") {
		tb.Fatalf("got %#v, want a *solver.Error in both languages", err)
	}
	for _, word := range words {
		if !strings.Contains(fault.Cause.En, word) {
			tb.Fatalf("got %q, want %q in it", fault.Cause.En, word)
		}
	}
}

// titled returns a state that its title tells from others.
func titled(puzzleID, title string) link.State {
	return link.State{Board: solver.Lookup(puzzleID).Examples[0].Board(), Title: title}
}

func saveDraft(s *Store, d *Draft, st link.State) error {
	if d.ID == "" {
		*d = NewDraft(d.Shared)
	}
	saved, err := s.SaveDraft(*d, st, link.Encode(st), "1")
	*d = saved
	return err
}

func saveAs(s *Store, name string, st link.State, answer string) (Entry, error) {
	return s.Save(name, st, link.Encode(st), answer)
}

func save(tb testing.TB, s *Store, name string) Entry {
	tb.Helper()
	entry, err := saveAs(s, name, titled("moon", name), "29")
	check(tb, err)
	return entry
}

func wantList(tb testing.TB, list func() ([]Entry, int, error), wantNames string, wantUnreadable int) {
	tb.Helper()
	entries, unreadable, err := list()
	check(tb, err)
	var names []string
	for _, e := range entries {
		names = append(names, e.Name)
	}
	if got := strings.Join(names, " "); got != wantNames || unreadable != wantUnreadable {
		tb.Fatalf("listed %q and %d unreadable, want %q and %d", got, unreadable, wantNames, wantUnreadable)
	}
}

func TestSaveRenameDeleteUndo(t *testing.T) {
	m := newMemory()
	s := m.tab()
	a := save(t, s, "a")
	save(t, m.tab(), "b")
	save(t, s, "a")
	wantList(t, s.Boards, "a b a", 0)

	check(t, s.Rename(a.ID, " <새>\n이름 "))
	wantError(t, s.Rename(a.ID, " "), "not renamed", "empty")
	wantList(t, s.Boards, "a b <새> 이름", 0)

	undo, err := s.Delete(a.ID)
	check(t, err)
	wantList(t, s.Boards, "a b", 0)
	_, err = s.Load(a.ID)
	wantError(t, err, "no longer stored")
	wantError(t, s.Rename(a.ID, "x"), "no longer stored")
	check(t, undo())
	check(t, undo())
	wantList(t, s.Boards, "a b <새> 이름", 0)
	if st, err := s.Load(a.ID); err != nil || !st.Board.Equal(titled("moon", "").Board) || st.Title != "a" {
		t.Fatalf("loaded %+v, %v", st, err)
	}
	if name := save(t, s, "").Name; name != "moon 6×4" {
		t.Errorf("an empty name became %q", name)
	}
}

func TestNewestWinsOnAStoppedClock(t *testing.T) {
	s := Open(newMemory(), func() time.Time { return time.UnixMilli(5) })
	for _, name := range []string{"a", "b", "c", "d", "e"} {
		save(t, s, name)
	}
	wantList(t, s.Boards, "e d c b a", 0)
}

func TestEveryPuzzleAndShapeGetsAThumbnail(t *testing.T) {
	for _, p := range solver.Puzzles() {
		for size, want := range map[[2]int][2]int{{1, 1}: {1, 1}, {24, 7}: {24, 7}, {25, 25}: {24, 24}, {2000, 3}: {24, 1}, {100, 200}: {12, 24}} {
			b, err := solver.NewBoard(p, size[0], size[1])
			check(t, err)
			for i := 1; i < len(b.Cells)-1; i++ {
				b.Cells[i] = uint16(p.MaxCell)
			}
			s := newMemory().tab()
			_, err = saveAs(s, "x", link.State{Board: b}, "-1")
			check(t, err)
			wantList(t, s.Boards, "x", 0)
			entries, _, _ := s.Boards()
			e := entries[0]
			if e.Puzzle != p || [2]int{e.Rows, e.Cols} != size || [2]int{e.Thumb.Rows, e.Thumb.Cols} != want || e.Answer != "-1" {
				t.Errorf("%s %v: listed %+v with a %d×%d thumbnail", p.ID, size, e, e.Thumb.Rows, e.Thumb.Cols)
			}
			if size == want && !e.Thumb.Equal(b) || size != want && int(e.Thumb.Cells[len(e.Thumb.Cells)/2]) != p.MaxCell {
				t.Errorf("%s %v: the thumbnail shows other cells", p.ID, size)
			}
		}
	}
}

func TestFullStorageLosesNothing(t *testing.T) {
	m := newMemory()
	s := m.tab()
	var d Draft
	for range 5 {
		d = Draft{}
		check(t, saveDraft(s, &d, titled("race", "d")))
	}
	kept := save(t, s, "kept")
	undo, err := s.Delete(save(t, s, "gone").ID)
	check(t, err)
	m.quota = m.used()
	before, held := maps.Clone(m.items), d

	wantError(t, saveDraft(s, &d, titled("race", "a longer title")), "draft was not saved", "full")
	wantError(t, saveDraft(s, &Draft{}, titled("race", "d")), "draft was not saved", "full")
	_, err = saveAs(s, "more", titled("race", ""), "1")
	wantError(t, err, "board was not saved", "full")
	wantError(t, s.Rename(kept.ID, "a longer name"), "not renamed", "full")
	wantError(t, s.SetSetting("lang", "ko"), "setting was not saved", "full")
	wantError(t, undo(), "not restored", "full")
	if !maps.Equal(m.items, before) || d != held {
		t.Fatal("a failed write changed something")
	}

	m.quota = 0
	check(t, undo())
	wantList(t, s.Boards, "gone kept", 0)
}

func TestBlockedStorage(t *testing.T) {
	m := newMemory()
	s := m.tab()
	id := save(t, s, "a").ID
	export, err := s.Export()
	check(t, err)
	check(t, s.SetSetting("lang", "ko"))
	if s.Setting("lang") != "ko" || m.items["pathpad:lang"] != "ko" {
		t.Error("a setting is not plain text under its own key")
	}
	m.blocked = true

	last := func(results ...any) error {
		err, _ := results[len(results)-1].(error)
		return err
	}
	for _, err := range []error{
		last(s.LastDraft(solver.Lookup("race"))), last(s.OpenDraft(id)), last(s.Drafts()), last(s.DeleteDraft(id)),
		saveDraft(s, &Draft{}, titled("race", "")), last(saveAs(s, "b", titled("race", ""), "1")), last(s.Boards()),
		last(s.Load(id)), s.Rename(id, "c"), last(s.Delete(id)), last(s.Export()), last(s.Import(export)), s.SetSetting("lang", "en"),
	} {
		wantError(t, err, "blocks storage")
	}
	if s.Setting("lang") != "" {
		t.Error("a blocked setting has a value")
	}
}
