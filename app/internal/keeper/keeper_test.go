package keeper

import (
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/app/internal/store"
	"github.com/pathpad/pathpad/solver"
)

// browser is the storage and the clock that tabs share.
type browser struct {
	*testing.T
	items             map[string]string
	readErr, writeErr error
	clock             int64
}

func newBrowser(t *testing.T) *browser { return &browser{T: t, items: map[string]string{}} }

func (b *browser) Get(key string) (string, bool, error) {
	value, ok := b.items[key]
	return value, ok, b.readErr
}

func (b *browser) Set(key, value string) error {
	if b.writeErr == nil {
		b.items[key] = value
	}
	return b.writeErr
}

func (b *browser) Remove(key string) error {
	delete(b.items, key)
	return nil
}

func (b *browser) Keys() ([]string, error) { return slices.Collect(maps.Keys(b.items)), b.readErr }

func (b *browser) now() time.Time {
	b.clock++
	return time.UnixMilli(b.clock)
}

type entry struct{ fragment, note string }

// tab is a page and its history, whose last entry is the current one.
type tab struct {
	*Keeper
	browser *browser
	history []entry
	refuse  error
}

func (b *browser) open(fragment string) *tab {
	t := &tab{browser: b, history: []entry{{fragment: fragment}}}
	t.reload()
	return t
}

func (t *tab) entry() *entry { return &t.history[len(t.history)-1] }

func (t *tab) Read() (fragment, note string) { return t.entry().fragment, t.entry().note }

func (t *tab) Replace(fragment, note string) error {
	if t.refuse == nil {
		*t.entry() = entry{fragment, note}
	}
	return t.refuse
}

func (t *tab) reload() {
	t.Keeper = New(store.Open(t.browser, t.browser.now), t)
	t.Flush()
}

func (t *tab) paste(fragment string) {
	t.history = append(t.history, entry{fragment: fragment})
	t.Follow()
	t.Flush()
}

func (t *tab) back() {
	t.history = t.history[:len(t.history)-1]
	t.Follow()
	t.Flush()
}

// The tests tell boards apart by their number of rows.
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

// holds checks the stored drafts, in any order.
func (b *browser) holds(rows ...int) {
	b.Helper()
	entries, _, err := store.Open(b, b.now).Drafts()
	var got []int
	for _, e := range entries {
		got = append(got, e.Rows)
	}
	if slices.Sort(got); err != nil || !slices.Equal(got, rows) {
		b.Fatalf("the drafts have %v rows (%v), want %v", got, err, rows)
	}
}

func (b *browser) expect(what string, holds bool) {
	b.Helper()
	if !holds {
		b.Fatalf("expected: %s", what)
	}
}

func board(rows int) *solver.Board {
	b, _ := solver.NewBoard(solver.Puzzles()[0], rows, 3)
	return b
}

func linkTo(rows int) string { return link.Encode(link.State{Board: board(rows)}) }

// hugeBoard is too large for an address.
func hugeBoard() *solver.Board {
	b, _ := solver.NewBoard(solver.Lookup("stamina"), 400, 400)
	rng := rand.New(rand.NewPCG(1, 1))
	for i := range b.Cells {
		b.Cells[i] = uint16(rng.IntN(10_000))
	}
	return b
}

func TestWorkSurvivesAReloadAndAClosedTab(t *testing.T) {
	b := newBrowser(t)
	page := b.open("")
	b.holds()
	for i, p := range solver.Puzzles() {
		page.Do(editor.Switch(p))
		page.edit(20 + i)
		page.Do(editor.SetTitle("mine"))
		page.Do(editor.UseLens(editor.CostsLens))
		b.expect("behind after an edit", page.Behind())
		page.Flush()
		id := page.Draft.ID
		page.reload()
		page.shows(20 + i)
		b.expect("the same draft, title and view", page.Draft.ID == id && page.Title == "mine" && page.Lens == editor.CostsLens && !page.Behind())
		b.open("").shows(20 + i)
	}
	page.Do(editor.Switch(solver.Puzzles()[0]))
	page.shows(20)
}

func TestBackGoesOnWithTheSameDraft(t *testing.T) {
	b := newBrowser(t)
	page := b.open("")
	page.editAndKeep(20)
	page.paste(linkTo(30) + ").")
	page.shows(30)
	page.back()
	page.shows(20)
	page.editAndKeep(21)
	b.holds(21)
}

// A browser changes the address first, and tells the page in a later task.
func TestALateWriteSparesALinkNotYetFollowed(t *testing.T) {
	b := newBrowser(t)
	page := b.open("")
	page.edit(20)
	page.history = append(page.history, entry{fragment: linkTo(30)})
	page.Flush()
	page.Follow()
	page.shows(30)
	b.holds(20)
	page.editAndKeep(31)
	b.open(page.entry().fragment).shows(31)
}

func TestABrokenLinkSaysSoAndStays(t *testing.T) {
	b := newBrowser(t)
	page := b.open("")
	page.editAndKeep(20)
	cut := linkTo(30)[:12]
	page.paste(cut)
	for _, page := range []*tab{page, b.open(cut)} {
		page.shows(20)
		b.expect("an alert", strings.HasPrefix(page.Alert.En, "This link could not be opened: "))
		b.expect("the link in the address", page.entry().fragment == cut)
	}
	page.editAndKeep(21)
	b.open(page.entry().fragment).shows(21)
}

func TestLinksNeverDestroyTheOwnDraft(t *testing.T) {
	b := newBrowser(t)
	page := b.open("")
	page.edit(20) // not even saved yet
	for i := range 30 {
		if page.paste(linkTo(30 + i)); i%2 == 0 {
			page.editAndKeep(100 + i)
			page.reload()
			page.editAndKeep(200 + i)
		}
		b.open(linkTo(70 + i)).editAndKeep(300 + i)
		b.open("").shows(20)
	}
	page.Return()
	page.shows(20)
	b.expect("the own draft", !page.Draft.Shared)
}

func TestAHugeBoardLeavesTheAddressAndSurvivesAReload(t *testing.T) {
	huge := hugeBoard()
	for name, arrive := range map[string]func(*tab){
		"loaded":      func(page *tab) { page.Do(editor.Load(huge)) },
		"pasted link": func(page *tab) { page.Do(editor.Visit(huge)) },
		"followed link": func(page *tab) {
			page.paste(link.Encode(link.State{Board: huge}))
			page.Do(editor.UseLens(editor.WhatIfLens))
		},
		"opened twice": func(page *tab) { page.Do(editor.Visit(huge)); page.Flush(); page.Do(editor.Visit(huge)) },
	} {
		t.Run(name, func(t *testing.T) {
			b := newBrowser(t)
			page := b.open("")
			page.Do(editor.Switch(huge.Puzzle))
			page.editAndKeep(20)
			arrive(page)
			page.Flush()
			b.expect("a bare address", page.entry().fragment == "" && !page.Behind())
			page.reload()
			b.expect("the board after a reload", page.Board.Equal(huge))
			page.paste(linkTo(30))
			page.back()
			b.expect("the board after Back", page.Board.Equal(huge))
			if name != "loaded" {
				b.open("").shows(20)
			}
		})
	}
}

func TestTwoTabsKeepBothEdits(t *testing.T) {
	b := newBrowser(t)
	first := b.open("")
	first.editAndKeep(20)
	second := b.open("")
	first.editAndKeep(21)
	second.editAndKeep(22)
	first.editAndKeep(23)
	b.holds(22, 23)
	first.reload()
	second.reload()
	first.shows(23)
	second.shows(22)
}

func TestCrossingDraftsLosesNoEdit(t *testing.T) {
	b := newBrowser(t)
	page := b.open("")
	page.edit(20)
	page.Do(editor.Visit(board(30)))
	page.edit(31)
	page.Do(editor.Visit(board(40)))
	page.Flush()
	b.holds(20, 31)
	page.Do(editor.Undo)
	page.Do(editor.Undo)
	page.Do(editor.Undo)
	page.shows(20)
	page.Flush()
	b.holds(20, 30)
	page.Do(editor.Redo)
	page.Do(editor.Redo)
	page.Do(editor.Redo)
	page.shows(40)
	page.Flush()
	b.holds(20, 31)
}

func TestHalfAStrokeDoesNotStayInTheDraft(t *testing.T) {
	b := newBrowser(t)
	page := b.open("")
	page.edit(20)
	want := page.Board.Clone()
	x, y := page.View.Centre(solver.Cell{Row: 10, Col: 2})
	page.Do(editor.Press(editor.Pointer{X: x, Y: y}))
	page.Flush()
	page.Do(editor.Abort(0))
	page.Flush()
	b.expect("the board without the stroke", b.open("").Board.Equal(want))
}

func TestRefusedWorkIsReportedHeldAndRetried(t *testing.T) {
	blocked := errors.New("denied")
	for name, errs := range map[string][2]error{"full": {nil, store.ErrFull}, "blocked": {blocked, blocked}} {
		t.Run(name, func(t *testing.T) {
			b := newBrowser(t)
			page := b.open("")
			page.editAndKeep(20)
			b.readErr, b.writeErr = errs[0], errs[1]
			page.editAndKeep(21)
			b.expect("trouble, and no busy retrying", page.Trouble.En != "" && !page.Behind())
			for i := range 3 * mostWaiting {
				page.paste(linkTo(30))
				page.editAndKeep(40 + i)
			}
			b.expect("bounded memory", len(page.waiting) == mostWaiting+1)
			page.Return()
			page.shows(21)
			b.readErr, b.writeErr = nil, nil
			page.Flush()
			b.expect("no more trouble", page.Trouble.En == "")
			b.open("").shows(21)
		})
	}
}

func TestCorruptDraftsAreNotOverwritten(t *testing.T) {
	b := newBrowser(t)
	page := b.open("")
	page.editAndKeep(20)
	key := "pathpad:draft:" + page.Draft.ID
	b.items[key] = b.items[key][:40]
	damaged := b.items[key]
	page.editAndKeep(21)
	b.open("").editAndKeep(22)
	b.holds(22)
	b.expect("the damaged record as it was", b.items[key] == damaged)
}

func TestAnEmbedWritesNothing(t *testing.T) {
	b := newBrowser(t)
	b.open("").editAndKeep(20)
	before := maps.Clone(b.items)
	page := b.open(link.Encode(link.State{Board: solver.Puzzles()[0].Examples[0].Board(), Embed: true}))
	page.editAndKeep(31)
	page.Do(editor.Undo)
	page.Do(editor.Undo)
	b.expect("no sight of the visitor's draft", page.Board.Rows != 20)
	page.Do(editor.Load(hugeBoard()))
	page.Flush()
	b.expect("storage untouched", maps.Equal(b.items, before) && !page.Behind())
}

func TestARefusedAddressIsWrittenLater(t *testing.T) {
	b := newBrowser(t)
	page := b.open("")
	page.refuse = errors.New("too many writes")
	page.editAndKeep(20)
	b.expect("still behind", page.Behind())
	page.refuse = nil
	page.Flush()
	newBrowser(t).open(page.entry().fragment).shows(20)
}

func TestProceedingPieceByPieceEndsWhereFlushDoes(t *testing.T) {
	for _, side := range []int{9, 600} {
		tab := newBrowser(t).open("")
		for _, action := range []editor.Action{
			editor.Switch(solver.Lookup("moon")), editor.Resize(side, side), editor.Generate(solver.Scatter, 1), editor.UseLens(editor.CostsLens),
		} {
			tab.Do(action)
		}
		for pieces := 1; tab.Proceed(); pieces++ {
			if pieces > 9 {
				t.Fatalf("side %d: keeping does not end", side)
			}
		}
		want := link.Encode(tab.State())
		if len(want) > MaxAddress {
			want = ""
		}
		if tab.Behind() || tab.entry().fragment != want {
			t.Errorf("side %d: behind %v, with %d characters in the address; want %d", side, tab.Behind(), len(tab.entry().fragment), len(want))
		}
		board := tab.Board
		if tab.reload(); !tab.Board.Equal(board) || tab.Draft.ID == "" {
			t.Errorf("side %d: a reload did not go on with the draft", side)
		}
	}
}

func TestAnEditBetweenPiecesIsKept(t *testing.T) {
	for pieces := range 8 {
		tab := newBrowser(t).open("")
		tab.Do(editor.Switch(solver.Lookup("moon")))
		tab.Do(editor.Clear)
		for range pieces {
			tab.Proceed()
		}
		tab.Do(editor.Generate(solver.Scatter, 1))
		for more := true; more; {
			more = tab.Proceed()
		}
		if want := link.Encode(tab.State()); tab.Behind() || tab.entry().fragment != want {
			t.Errorf("after %d pieces: the address holds %q; want %q", pieces, tab.entry().fragment, want)
		}
	}
}
