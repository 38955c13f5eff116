package keeper_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/solver"
)

func TestAPasteNeverCostsTheEditedBoard(t *testing.T) {
	b := newBrowser(t)
	page := b.open("")
	page.edit(20) // not even saved yet
	page.Do(editor.SetTitle("mine"))
	page.paste(board(30))
	page.editAndKeep(31)

	page.follow(linkTo(40))
	page.editAndKeep(41)
	page.paste(board(50))
	page.editAndKeep(51)
	b.holds(20, 31, 41, 51)
	for _, item := range page.library().Drafts {
		b.expect("only the link's is filed as from a link", item.Shared == (item.Rows == 41))
		b.expect("the title", (item.Name == "mine") == (item.Rows == 20))
	}
}

func TestNoNumberOfDraftsPushesOneOut(t *testing.T) {
	b := newBrowser(t)
	page := b.open("")
	page.editAndKeep(20)
	want := []int{20}
	for i := range 40 {
		page.follow(linkTo(30))
		page.editAndKeep(100 + i)
		want = append(want, 100+i)
	}
	b.holds(want...)
	b.open("").shows(20)
}

func TestLookingStoresNothing(t *testing.T) {
	b := newBrowser(t)
	page := b.open("")
	page.editAndKeep(20)
	page.Do(editor.Load(hugeBoard(), editor.Brought))
	page.library().Save("huge", "")
	before := maps.Clone(b.items)
	for i := range 5 {
		page.follow(linkTo(30 + i))
		page.Do(editor.All(editor.UseLens(editor.StepsLens), editor.Seek(2), editor.Generate(solver.Maze, 1), editor.StartPlay, editor.Hint))
		page.paste(board(40 + i))
		page.Flush()
		list := page.library()
		list.Open(list.Saved[0])
		page.reload()
		page.shows(hugeBoard().Rows)
	}
	b.expect("storage untouched", maps.Equal(b.items, before))
}

func TestASavedBoardStaysAsItWasSaved(t *testing.T) {
	b := newBrowser(t)
	page := b.open(linkTo(30))
	list := page.library()
	list.Save("Track", "fallback")
	list.Save("", "fallback") // the second half of a double click
	list.Save("Track", "fallback")
	b.expect("one copy", len(list.Saved) == 1 && list.News.En == "This board is saved as “Track”.")
	list.Save("Other name", "fallback")
	b.expect("a second under another name", len(list.Saved) == 2)

	page.follow(linkTo(40))
	list.Open(list.Saved[0])
	page.editAndKeep(31)
	list.Open(list.Saved[0])
	page.shows(30)
	b.holds(31)
}

func TestEveryDeletionCanBeUndone(t *testing.T) {
	b := newBrowser(t)
	page := b.open("")
	for _, rows := range []int{20, 30} {
		page.follow(linkTo(rows))
		page.editAndKeep(rows + 1)
	}
	list := page.library()
	list.Delete(list.Drafts[0])
	list.Delete(list.Drafts[0])
	page.Flush()
	b.holds()
	list.Restore()
	list.Restore()
	b.holds(21, 31)
	b.expect("nothing more to restore", !list.CanRestore())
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

func TestABoardStaysWhenAnotherTabGoesOnWithItsDraft(t *testing.T) {
	b := newBrowser(t)
	first := b.open("")
	first.editAndKeep(20)
	second := b.open("")
	second.editAndKeep(21)
	for range 2 {
		first.FollowStorage()
		second.FollowStorage()
	}
	b.holds(20, 21)
	b.open("").shows(21)
}

func TestADeletionIsUndoneEvenIfItsRoomHasBeenTaken(t *testing.T) {
	b := newBrowser(t)
	page := b.open(linkTo(30))
	page.library().Save("precious", "")
	page.follow(linkTo(40))
	list := page.library()
	list.Delete(list.Saved[0])
	b.full = true
	list.Restore()
	refused, _ := page.Refused()
	b.expect("the board among those not saved", len(refused) == 1 && refused[0].Title == "precious" && page.AtRisk())
	page.shows(40)
	b.full = false
	page.FollowStorage()
	b.holds(30)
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
	for _, name := range []string{"full", "blocks"} {
		t.Run(name, func(t *testing.T) {
			b := newBrowser(t)
			page := b.open("")
			b.full, b.blocked = name == "full", name == "blocks"
			var want []int
			for i := range 50 {
				page.follow(linkTo(30))
				page.editAndKeep(100 + i)
				want = append(want, 100+i)
			}
			page.Switch(solver.Lookup("stamina"))
			page.Flush()
			refused, cause := page.Refused()
			b.expect("every edited board, and not the one on show", len(refused) == len(want) && !slices.Contains(refused, page.Doc))
			b.expect("the cause, and no busy retrying", strings.Contains(cause.Error(), name) && !page.Behind())
			for _, d := range refused {
				b.expect("a question before leaving", page.AtRisk())
				page.Rescued(d)
			}
			b.expect("none once all are files", !page.AtRisk())

			b.full, b.blocked = false, false
			page.library() // as after a deletion
			refused, _ = page.Refused()
			b.expect("none refused", len(refused) == 0)
			b.holds(want...)
		})
	}
}

func TestRefusedEditsAreStillOwedAfterAReload(t *testing.T) {
	for _, start := range []*solver.Board{board(20), hugeBoard()} {
		b := newBrowser(t)
		page := b.open("")
		b.full = true
		page.Do(editor.Load(start, editor.Brought))
		page.editAndKeep(start.Rows + 1)
		page.reload()
		b.expect("still reported", page.AtRisk())
		b.full = false
		page.reload()
		b.holds(start.Rows + 1)
	}
}

func TestCorruptDraftsAreNotOverwritten(t *testing.T) {
	b := newBrowser(t)
	page := b.open("")
	page.editAndKeep(20)
	key := draftKeys + page.Draft.ID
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
	page := b.open(link.Encode(link.State{Board: board(30), Embed: true}))
	page.editAndKeep(31)
	page.Do(editor.All(editor.Undo, editor.Undo))
	page.shows(30) // and not the visitor's draft
	page.Do(editor.Load(hugeBoard(), editor.Brought))
	page.Flush()
	b.expect("storage and history untouched", maps.Equal(b.items, before) && !page.Behind() && !page.AtRisk() && len(page.history) == 1)
}
