// Package library is My boards without a browser: the saved boards and the
// drafts, and what the visitor can do with them.
package library

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/keeper"
	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/app/internal/store"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

var t = text.T

// Item is a saved board or a draft.
type Item struct {
	store.Entry
	Draft bool
}

// Label is the item's name, or else its puzzle's.
func (i Item) Label() solver.Text {
	if i.Name == "" {
		return i.Puzzle.Name
	}
	return text.Same(i.Name)
}

// Library lists what is stored. Its fields are for reading.
type Library struct {
	Saved, Drafts []Item
	// Unreadable counts the stored items that this version leaves alone.
	Unreadable int
	// News and Err are the outcome of the last thing done.
	News solver.Text
	Err  error

	store  *store.Store
	keeper *keeper.Keeper
	editor *editor.Editor
	// deleted has the latest deletion last.
	deleted []deletion
	picked  []Item
}

type deletion struct {
	undo func() error
	// board is what was deleted, under its name. It has no Board if it could not be read.
	board link.State
}

// Open lists the store, once it holds all the editor's work.
func Open(s *store.Store, k *keeper.Keeper, e *editor.Editor) *Library {
	l := &Library{store: s, keeper: k, editor: e}
	l.Refresh()
	return l
}

// Refresh lists the store again. Drafts that were refused are tried first, since
// room may have been made.
func (l *Library) Refresh() {
	l.keeper.SaveDrafts()
	saved, badSaved, savedErr := l.store.Boards()
	drafts, badDrafts, draftsErr := l.store.Drafts()
	l.Saved, l.Drafts, l.Unreadable = items(saved, false), items(drafts, true), badSaved+badDrafts
	l.Err = cmp.Or(l.Err, savedErr, draftsErr)
}

func items(entries []store.Entry, draft bool) (list []Item) {
	for _, entry := range entries {
		list = append(list, Item{entry, draft})
	}
	return list
}

func (l *Library) done(news solver.Text, err error) {
	l.News, l.Err = news, err
	l.Refresh()
}

// Save keeps the board on show under the name typed, or else the fallback. A
// board that is saved already is saved again only under a name that it lacks.
func (l *Library) Save(typed, fallback string) {
	l.editor.Do(editor.Finish)
	content, name := l.editor.Content(), link.PlainText(typed)
	fragment := l.keeper.Fragment(content)
	copies := l.store.Copies(fragment)
	twin := slices.IndexFunc(copies, func(e store.Entry) bool { return name == "" || e.Name == name })
	if twin >= 0 {
		l.done(t("This board is saved as “%s”.", "이 보드는 저장되어 있습니다: %s").With(copies[twin].Name), nil)
		return
	}
	answer, _ := l.editor.Answer()
	entry, err := l.store.Save(cmp.Or(name, fallback), content, fragment, answer)
	l.done(t("Saved “%s”.", "저장했습니다: %s").With(entry.Name), err)
}

// Open shows an item in the editor.
func (l *Library) Open(item Item) {
	if item.Draft {
		l.keeper.OpenDraft(item.ID)
	} else {
		l.keeper.OpenSaved(item.ID)
	}
}

// Rename renames a saved board.
func (l *Library) Rename(item Item, name string) {
	l.done(t("Renamed.", "이름을 바꿨습니다."), l.store.Rename(item.ID, name))
}

// Delete is the only way that a board leaves the store.
func (l *Library) Delete(item Item) {
	remove := l.store.Delete
	if item.Draft {
		remove = l.store.DeleteDraft
	}
	board := l.stateOf(item)
	undo, err := remove(item.ID)
	if err == nil {
		l.deleted = append(l.deleted, deletion{undo, board})
	}
	l.done(t("Deleted “%s”.", "삭제했습니다: %s").With(item.Label()), err)
}

// stateOf ignores an error, since an item that does not open can still be deleted.
func (l *Library) stateOf(item Item) (st link.State) {
	if item.Draft {
		_, st, _ = l.store.OpenDraft(item.ID)
		return st
	}
	st, _ = l.store.Load(item.ID)
	st.Title = item.Name
	return st
}

// CanRestore reports whether a deletion can be undone.
func (l *Library) CanRestore() bool { return len(l.deleted) > 0 }

// Restore undoes the last deletion that has not been undone.
func (l *Library) Restore() {
	if !l.CanRestore() {
		return
	}
	last := l.deleted[len(l.deleted)-1]
	news, err := t("Restored.", "되살렸습니다."), last.undo()
	if err != nil && last.board.Board != nil {
		l.editor.Do(editor.Hold(last.board))
		news, err = t("Brought back, but the browser has not stored it. It waits among the boards that are not saved.",
			"되살렸지만 브라우저에 저장하지는 못했습니다. 저장되지 않은 보드 목록에 있습니다."), nil
	}
	if err == nil {
		l.deleted = l.deleted[:len(l.deleted)-1]
	}
	l.done(news, err)
}

// Import adds the boards of a file that Export made.
func (l *Library) Import(content string) {
	if strings.TrimSpace(content) == "" {
		l.Fail(text.Fail(t("Nothing was imported: the file is empty.", "가져오지 못했습니다. 파일이 비어 있습니다.")))
		return
	}
	added, err := l.store.Import(content)
	l.done(t("Boards added: %d.", "보드 %d개를 추가했습니다.").With(added), err)
}

// Export gives all the saved boards and drafts as the text of one file.
func (l *Library) Export() (content string, ok bool) {
	content, err := l.store.Export()
	l.done(solver.Text{}, err)
	return content, err == nil
}

// Fail shows an error from outside the library.
func (l *Library) Fail(err error) { l.News, l.Err = solver.Text{}, err }
