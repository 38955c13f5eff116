package keeper_test

import (
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/importing"
	"github.com/pathpad/pathpad/app/internal/keeper"
	"github.com/pathpad/pathpad/app/internal/library"
	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/app/internal/store"
	"github.com/pathpad/pathpad/solver"
)

// fataler is what testing.T and rapid.T share.
type fataler interface {
	Helper()
	Fatalf(format string, args ...any)
}

// browser is the storage and the clock that tabs share.
type browser struct {
	fataler
	items map[string]string
	// full refuses every write that would take more room, and blocked every call.
	full, blocked bool
	clock         int64
}

func newBrowser(t fataler) *browser { return &browser{fataler: t, items: map[string]string{}} }

var errDenied = errors.New("denied")

func (b *browser) Get(key string) (string, bool, error) {
	if b.blocked {
		return "", false, errDenied
	}
	value, ok := b.items[key]
	return value, ok, nil
}

func (b *browser) Set(key, value string) error {
	switch {
	case b.blocked:
		return errDenied
	case b.full && len(value) >= len(b.items[key]):
		return store.ErrFull
	}
	b.items[key] = value
	return nil
}

func (b *browser) Remove(key string) error {
	if b.blocked {
		return errDenied
	}
	delete(b.items, key)
	return nil
}

func (b *browser) Keys() ([]string, error) {
	if b.blocked {
		return nil, errDenied
	}
	return slices.Collect(maps.Keys(b.items)), nil
}

func (b *browser) Persist() {}

func (b *browser) now() time.Time {
	b.clock++
	return time.UnixMilli(b.clock)
}

// stored lists the boards whose keys have a prefix, by ID, straight from the storage.
func (b *browser) stored(prefix string) map[string]link.State {
	found := map[string]link.State{}
	for key, value := range b.items {
		id, ours := strings.CutPrefix(key, prefix)
		_, fragment, _ := strings.Cut(value, "\n")
		if st, err := link.Decode(fragment); ours && err == nil {
			found[id] = st
		}
	}
	return found
}

const draftKeys, savedKeys = "pathpad:draft:", "pathpad:board:"

// holds checks the stored drafts by their numbers of rows, which tell the tests' boards apart.
func (b *browser) holds(rows ...int) {
	b.Helper()
	var got []int
	for _, st := range b.stored(draftKeys) {
		got = append(got, st.Board.Rows)
	}
	slices.Sort(got)
	if !slices.Equal(got, rows) {
		b.Fatalf("the drafts have %v rows, want %v", got, rows)
	}
}

func (b *browser) expect(what string, holds bool) {
	b.Helper()
	if !holds {
		b.Fatalf("expected: %s", what)
	}
}

type entry struct{ fragment, note string }

// tab is a page and its history.
type tab struct {
	*keeper.Keeper
	*editor.Editor
	store   *store.Store
	browser *browser
	history []entry
	at      int
	refuse  error
}

func (b *browser) open(fragment string) *tab {
	t := &tab{browser: b, history: []entry{{fragment: fragment}}}
	t.load()
	return t
}

func (t *tab) entry() entry { return t.history[t.at] }

func (t *tab) Read() (fragment, note string) { return t.entry().fragment, t.entry().note }

func (t *tab) Replace(fragment, note string) error {
	if t.refuse == nil {
		t.history[t.at] = entry{fragment, note}
	}
	return t.refuse
}

func (t *tab) Push(fragment, note string) error {
	if t.refuse == nil {
		t.at++
		t.history = append(t.history[:t.at], entry{fragment, note})
	}
	return t.refuse
}

func (t *tab) load() {
	t.store = store.Open(t.browser, t.browser.now)
	t.Keeper, t.Editor = keeper.New(t.store, t)
	t.Flush()
}

func (t *tab) reload() {
	t.Finish()
	t.load()
}

// follow enters a link in the address bar.
func (t *tab) follow(fragment string) {
	_ = t.Push(fragment, "")
	t.Follow()
	t.Flush()
}

// travel presses the browser's Back (-1) or Forward (1).
func (t *tab) travel(by int) {
	t.at += by
	t.Follow()
	t.Flush()
}

func (t *tab) library() *library.Library { return library.Open(t.store, t.Keeper, t.Editor) }

func (t *tab) paste(b *solver.Board) {
	content, _, _ := solver.Write(solver.File, "", b)
	importing.Direct(t.Editor, importing.Brought{Content: content})
}

func (t *tab) edit(rows int) { t.Do(editor.Resize(rows, t.Board.Cols)) }

func (t *tab) editAndKeep(rows int) {
	t.edit(rows)
	t.Flush()
}

func (t *tab) shows(rows int) {
	t.browser.Helper()
	if t.Board.Rows != rows {
		t.browser.Fatalf("the board has %d rows, want %d; alert %q", t.Board.Rows, rows, t.Alert.En)
	}
}

func board(rows int) *solver.Board {
	b, _ := solver.NewBoard(solver.Puzzles()[0], rows, 3)
	return b
}

func linkTo(rows int) string { return link.Encode(link.State{Board: board(rows)}) }

// hugeBoard is too large for an address.
func hugeBoard() *solver.Board {
	b, _ := solver.NewBoard(solver.Lookup("stamina"), 310, 310)
	rng := rand.New(rand.NewPCG(1, 1))
	for i := range b.Cells {
		b.Cells[i] = uint16(rng.IntN(10_000))
	}
	return b
}
