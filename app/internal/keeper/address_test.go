package keeper_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/library"
	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/solver"
)

func TestWorkSurvivesAReloadAndAClosedTab(t *testing.T) {
	b := newBrowser(t)
	page := b.open("")
	for i, p := range solver.Puzzles() {
		page.Switch(p)
		page.edit(20 + i)
		page.Do(editor.All(editor.SetTitle("mine"), editor.UseLens(editor.CostsLens)))
		b.expect("behind after an edit", page.Behind())
		id := page.Draft.ID
		page.reload()
		page.shows(20 + i)
		b.expect("the same draft, title and view", page.Draft.ID == id && page.Title == "mine" && page.Lens == editor.CostsLens && !page.Behind())
		b.open("").shows(20 + i)
	}
	page.Switch(solver.Puzzles()[0])
	page.shows(20)
	page.Flush()
	b.expect("no history entries for edits or tabs", len(page.history) == 1)
}

func TestANumberBeingTypedSurvivesAReload(t *testing.T) {
	b := newBrowser(t)
	page := b.open("")
	page.editAndKeep(20)
	page.Do(editor.TypeIn("param-step", "7"))
	page.reload()
	b.expect("the number", b.open("").Board.Params[0] == 7)

	page.Do(editor.TypeIn("rows", "1")) // on the way to 12
	page.reload()
	b.holds(20)
}

func TestBackStillReturnsToTheBoardThatWasLeftAfterAReload(t *testing.T) {
	for _, edited := range []bool{false, true} {
		b := newBrowser(t)
		page := b.open("")
		page.editAndKeep(20)
		page.follow(linkTo(30))
		if edited {
			page.Do(editor.SetTitle("mine"))
		}
		for _, m := range solver.Mistakes(page.Board.Puzzle)[:2] {
			page.Do(editor.OpenMistake(m))
		}
		page.reload()
		page.reload()
		page.Do(editor.Back)
		page.shows(30)
		page.editAndKeep(31)
		b.holds(20, 31)
	}
}

func TestAReloadPutsNoBoardBeforeTheFirst(t *testing.T) {
	b := newBrowser(t)
	page := b.open(linkTo(30))
	page.paste(board(40))
	page.reload()
	page.Do(editor.Back)
	page.shows(30)
	b.expect("nothing further back", page.Left() == nil)
}

func TestTheBrowsersBackReturnsToTheBoardThatWasLeft(t *testing.T) {
	for name, open := range map[string]func(*tab){
		"a link":  func(page *tab) { page.follow(linkTo(30) + ").") },
		"a paste": func(page *tab) { page.paste(board(30)); page.Flush() },
	} {
		for _, reloaded := range []bool{false, true} {
			b := newBrowser(t)
			page := b.open("")
			page.editAndKeep(20)
			open(page)
			if reloaded {
				page.reload()
			}
			page.shows(30)
			page.travel(-1)
			page.shows(20)
			page.editAndKeep(21)
			page.travel(1)
			page.shows(30)
			b.expect(name+" adds one entry", len(page.history) == 2)
			b.holds(21)
		}
	}
}

// A browser changes the address first, and tells the page in a later task.
func TestALateWriteSparesALinkNotYetFollowed(t *testing.T) {
	b := newBrowser(t)
	page := b.open("")
	page.edit(20)
	_ = page.Push(linkTo(30), "")
	page.Flush()
	page.Follow()
	page.shows(30)
	b.holds(20)
	page.editAndKeep(31)
	b.open(page.entry().fragment).shows(31)
	page.travel(-1)
	page.shows(20)
}

func TestAnEntryWrittenByRelease1GoesOnWithItsDraft(t *testing.T) {
	b := newBrowser(t)
	page := b.open("")
	page.editAndKeep(20)
	page.history[0].note = "race own " + page.Draft.ID
	page.load()
	page.editAndKeep(21)
	b.holds(21)
}

func TestABrokenLinkSaysSoAndStays(t *testing.T) {
	b := newBrowser(t)
	page := b.open("")
	page.editAndKeep(20)
	cut := linkTo(30)[:12]
	page.follow(cut)
	for _, page := range []*tab{page, b.open(cut)} {
		page.shows(20)
		b.expect("an alert", strings.HasPrefix(page.Alert.En, "This link could not be opened: "))
		b.expect("the link in the address", page.entry().fragment == cut)
	}
	page.editAndKeep(21)
	b.open(page.entry().fragment).shows(21)
}

func TestAHugeBoardLeavesTheAddressAndSurvivesAReload(t *testing.T) {
	huge := hugeBoard()
	for name, arrive := range map[string]func(*tab){
		"pasted": func(page *tab) { page.Do(editor.Load(huge, editor.Brought)) },
		"followed": func(page *tab) {
			page.follow(link.Encode(link.State{Board: huge}))
			page.Do(editor.UseLens(editor.WhatIfLens))
		},
	} {
		t.Run(name, func(t *testing.T) {
			b := newBrowser(t)
			page := b.open("")
			page.Switch(huge.Puzzle)
			page.editAndKeep(20)
			arrive(page)
			page.Flush()
			b.expect("a bare address", page.entry().fragment == "" && !page.Behind())
			page.follow(linkTo(30))
			page.reload()
			page.travel(-1)
			b.expect("the board after Back", page.Board.Equal(huge))
			page.reload()
			b.expect("the board after a reload", page.Board.Equal(huge))
			b.holds(20)

			page.editAndKeep(311)
			b.expect("a note that no longer carries it", len(page.entry().note) < 100)
			page.reload()
			page.editAndKeep(312)
			b.holds(20, 312)
		})
	}
}

func TestARefusedAddressIsWrittenLater(t *testing.T) {
	b := newBrowser(t)
	page := b.open("")
	page.refuse = errors.New("too many writes")
	page.editAndKeep(20)
	page.paste(board(30))
	page.Flush()
	b.expect("still behind", page.Behind())
	page.refuse = nil
	page.Flush()
	newBrowser(t).open(page.entry().fragment).shows(30)
	newBrowser(t).open(page.history[0].fragment).shows(20)
}

func TestProceedingPieceByPieceEndsWhereFlushDoes(t *testing.T) {
	for _, start := range []*solver.Board{board(9), hugeBoard()} {
		page := newBrowser(t).open("")
		page.Do(editor.All(editor.Load(start, editor.Brought), editor.Transpose, editor.UseLens(editor.CostsLens)))
		for pieces := 1; page.Proceed(); pieces++ {
			if pieces > 9 {
				t.Fatalf("%d rows: keeping does not end", start.Rows)
			}
		}
		want := link.Encode(page.State())
		if len(want) > link.MaxAddress {
			want = ""
		}
		if page.Behind() || page.entry().fragment != want {
			t.Errorf("%d rows: behind %v, with %d characters in the address; want %d", start.Rows, page.Behind(), len(page.entry().fragment), len(want))
		}
		edited := page.Board
		page.load()
		if !page.Board.Equal(edited) || !page.Draft.Stored() {
			t.Errorf("%d rows: a reload did not go on with the draft", start.Rows)
		}
	}
}

func TestAnEditBetweenPiecesIsKept(t *testing.T) {
	for pieces := range 8 {
		b := newBrowser(t)
		page := b.open("")
		page.edit(20)
		for range pieces {
			page.Proceed()
		}
		page.edit(21)
		for more := true; more; {
			more = page.Proceed()
		}
		b.expect("the edit in the address", !page.Behind() && page.entry().fragment == link.Encode(page.State()))
		b.holds(21)
	}
}

func TestAReloadKeepsAnAttemptAsTheVisitorsOwn(t *testing.T) {
	b := newBrowser(t)
	page := b.open(link.Encode(link.State{Board: board(5), Play: true}))
	page.Do(editor.DeclareImpossible)
	page.reload()
	b.expect("the answer still hidden", page.Outcome() == editor.Lost && page.Hidden())
	b.expect("a friend's result in another tab", b.open(page.entry().fragment).Play.ByFriend)
}

func TestPickedBoardsOpenAsASetInTheirOrder(t *testing.T) {
	b := newBrowser(t)
	page := b.open("")
	for _, rows := range []int{4, 5, 6} {
		page.paste(board(rows))
		page.library().Save(strings.Repeat("x", rows), "")
	}
	shelf := page.library()
	for _, rows := range []int{5, 4, 6, 4} { // the second click takes a board out again
		shelf.Pick(shelf.Saved[slices.IndexFunc(shelf.Saved, func(item library.Item) bool { return item.Rows == rows })])
	}
	b.expect("the set to open", shelf.OpenSet())
	members := page.Set().Members
	b.expect("two boards, as picked", len(members) == 2 && members[0].Board.Rows == 5 && members[1].Board.Rows == 6)
	b.expect("their names as titles", members[0].Title == "xxxxx")
}

func TestOnlyAFragmentThatFitsIsGivenForAnAddress(t *testing.T) {
	for start, fits := range map[*solver.Board]bool{board(9): true, hugeBoard(): false} {
		page := newBrowser(t).open("")
		page.Do(editor.All(editor.Load(start, editor.Brought), editor.Transpose))
		if page.Encoded() {
			t.Errorf("%d rows: an edit left the fragment at hand", start.Rows)
		}
		for more := true; more; {
			more = page.Proceed()
		}
		want := ""
		if fits {
			want = link.Encode(page.AsChallenge())
		}
		if got := page.AddressFragment(page.AsChallenge()); got != want || !page.Encoded() {
			t.Errorf("%d rows: encoded %v, with %d characters; want %d", start.Rows, page.Encoded(), len(got), len(want))
		}
	}
}
