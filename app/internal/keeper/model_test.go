package keeper_test

import (
	"flag"
	"maps"
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/library"
	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/solver"
)

// A run repeats, unless -rapid.seed says otherwise.
func init() {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.steps": "60", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
}

// model knows boards only by their stamps, and nothing of drafts or history
// entries. Each edit and each board that arrives has a stamp of its own.
type model struct {
	browser *browser
	tabs    [2]*tab
	stamps  int
	// edited holds the boards that have been edited, and neither edited further nor deleted.
	edited map[int]bool
	// saved holds the boards saved under a name, by their IDs.
	saved map[string]int
}

// A stamp is a board's first parameter.
var stampedPuzzles = []*solver.Puzzle{solver.Lookup("race"), solver.Lookup("stamina")}

func stampOf(b *solver.Board) int { return b.Params[0] }

func (m *model) newStamp() int {
	m.stamps++
	return 1000 + m.stamps
}

func (m *model) tab(t *rapid.T) *tab { return m.tabs[rapid.IntRange(0, 1).Draw(t, "tab")] }

func (m *model) newBoard(t *rapid.T) *solver.Board {
	b, _ := solver.NewBoard(stampedPuzzles[rapid.IntRange(0, 1).Draw(t, "puzzle")], 2, 2)
	b.Params[0] = m.newStamp()
	return b
}

// change does something that may edit the board on show.
func (m *model) change(page *tab, action editor.Action) {
	doc, before := page.Doc, stampOf(page.Board)
	page.Do(action)
	if after := stampOf(page.Board); page.Doc == doc && after != before {
		delete(m.edited, before)
		m.edited[after] = true
	}
}

// look does something that edits nothing, and so must store nothing.
func (m *model) look(t *rapid.T, act func(page *tab)) {
	page := m.tab(t)
	saving := page.AtRisk()
	before := maps.Clone(m.browser.items)
	act(page)
	if rapid.Bool().Draw(t, "has time to keep") {
		page.Flush()
	}
	if !saving && !maps.Equal(before, m.browser.items) {
		t.Fatalf("looking changed the storage")
	}
}

// arrive opens a new board, and may go straight back.
func (m *model) arrive(t *rapid.T, open func(page *tab, b *solver.Board)) {
	m.look(t, func(page *tab) {
		b, left := m.newBoard(t), page.Board.Clone()
		open(page, b)
		m.browser.expect("the board that arrived", page.Board.Equal(b))
		if left.Puzzle == b.Puzzle && rapid.Bool().Draw(t, "goes back") {
			page.Do(editor.Back)
			m.browser.expect("the board that was left", page.Board.Equal(left))
		}
	})
}

// item picks from My boards. IDs are random, but the order is by time.
func item(t *rapid.T, list *library.Library) (picked library.Item, ok bool) {
	items := slices.Concat(list.Saved, list.Drafts)
	if len(items) == 0 {
		return library.Item{}, false
	}
	return items[rapid.IntRange(0, len(items)-1).Draw(t, "item")], true
}

func (m *model) edit(t *rapid.T) {
	page := m.tab(t)
	id, stamp := "param-"+page.Board.Puzzle.Params[0].ID, strconv.Itoa(m.newStamp())
	m.change(page, editor.All(editor.TypeIn(id, stamp), editor.FinishEntry))
}

func (m *model) delete(t *rapid.T) {
	list := m.tab(t).library()
	picked, ok := item(t, list)
	if !ok {
		return
	}
	list.Delete(picked)
	if rapid.Bool().Draw(t, "undoes") {
		list.Restore()
	}
	_, stillSaved := m.browser.stored(savedKeys)[picked.ID]
	switch deleted := list.CanRestore(); {
	case deleted && picked.Draft:
		delete(m.edited, stampOf(picked.Thumb))
	case deleted:
		delete(m.saved, picked.ID)
	case !picked.Draft && !stillSaved: // restored where there was no room
		delete(m.saved, picked.ID)
		m.edited[stampOf(picked.Thumb)] = true
	}
}

func (m *model) save(t *rapid.T) {
	page := m.tab(t)
	list := page.library()
	list.Save("", "name")
	for _, saved := range list.Saved {
		if stampOf(saved.Thumb) == stampOf(page.Board) {
			m.saved[saved.ID] = stampOf(page.Board)
			return
		}
	}
	m.browser.expect("an error for a board that was not saved", list.Err != nil)
}

// leave reloads a tab or opens a new one in its place, unless the page asks and the visitor stays.
func (m *model) leave(t *rapid.T) {
	i := rapid.IntRange(0, 1).Draw(t, "tab")
	page := m.tabs[i]
	page.Finish()
	if page.AtRisk() {
		return
	}
	shown := page.Board
	if rapid.Bool().Draw(t, "reloads") {
		page.load()
		m.browser.expect("the same board after a reload", page.Board.Equal(shown))
	} else {
		m.tabs[i] = m.browser.open("")
	}
}

func (m *model) actions() map[string]func(*rapid.T) {
	looking := func(act func(*rapid.T, *tab)) func(*rapid.T) {
		return func(t *rapid.T) { m.look(t, func(page *tab) { act(t, page) }) }
	}
	return map[string]func(*rapid.T){
		"": m.check, "edit": m.edit, "edit again": m.edit, "edit once more": m.edit,
		"delete": m.delete, "save": m.save, "leave": m.leave,
		"undo":  func(t *rapid.T) { m.change(m.tab(t), editor.Undo) },
		"redo":  func(t *rapid.T) { m.change(m.tab(t), editor.Redo) },
		"keep":  func(t *rapid.T) { m.tab(t).Flush() },
		"paste": func(t *rapid.T) { m.arrive(t, (*tab).paste) },
		"link": func(t *rapid.T) {
			m.arrive(t, func(page *tab, b *solver.Board) { page.follow(link.Encode(link.State{Board: b})) })
		},
		"switch": func(t *rapid.T) { m.tab(t).Switch(m.newBoard(t).Puzzle) },
		"storage": func(t *rapid.T) {
			state := rapid.SampledFrom([]string{"room", "room", "full", "blocked"}).Draw(t, "state")
			m.browser.full, m.browser.blocked = state == "full", state == "blocked"
		},
		"import all": func(t *rapid.T) {
			elsewhere := newBrowser(t).open(link.Encode(link.State{Board: m.newBoard(t)})).library()
			elsewhere.Save("name", "")
			export, _ := elsewhere.Export()
			m.tab(t).library().Import(export)
		},
		"the other tab's link": looking(func(_ *rapid.T, page *tab) { page.follow(m.tabs[0].entry().fragment) }),
		"back":                 looking(func(_ *rapid.T, page *tab) { page.Do(editor.Back) }),
		"gallery":              looking(func(_ *rapid.T, page *tab) { page.Do(editor.OpenMistake(solver.Mistakes(page.Board.Puzzle)[0])) }),
		"history": looking(func(t *rapid.T, page *tab) {
			page.travel(rapid.IntRange(0, len(page.history)-1).Draw(t, "entry") - page.at)
		}),
		"open from My boards": looking(func(t *rapid.T, page *tab) {
			list := page.library()
			if picked, ok := item(t, list); ok {
				list.Open(picked)
			}
		}),
	}
}

// check finds each edited board in the storage, or in a page that would ask before it closed.
func (m *model) check(t *rapid.T) {
	found := map[int]bool{}
	for _, st := range m.browser.stored(draftKeys) {
		found[stampOf(st.Board)] = true
	}
	for _, page := range m.tabs {
		for _, d := range page.Docs() {
			if d.Unsaved() && page.AtRisk() {
				found[stampOf(d.Board)] = true
			}
		}
	}
	for stamp := range m.edited {
		if !found[stamp] {
			t.Fatalf("the edited board %d is gone", stamp)
		}
	}
	stored := m.browser.stored(savedKeys)
	for id, stamp := range m.saved {
		if st, ok := stored[id]; !ok || stampOf(st.Board) != stamp {
			t.Fatalf("the saved board %d is gone", stamp)
		}
	}
}

func TestNoEditedBoardDisappearsUnlessItsOwnerDeletesIt(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := newBrowser(t)
		m := &model{browser: b, tabs: [2]*tab{b.open(""), b.open("")}, edited: map[int]bool{}, saved: map[string]int{}}
		t.Repeat(m.actions())

		b.full, b.blocked = false, false
		for _, page := range m.tabs {
			page.Finish()
			b.expect("nothing at risk once there is room", !page.AtRisk())
		}
		m.check(t)
	})
}
