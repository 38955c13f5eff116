package keeper

import (
	"slices"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/app/internal/store"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

// mostWaiting bounds the memory that a store which takes nothing can cost. It
// counts the user's own drafts and those from links apart.
const mostWaiting = 6

// waiting is work that the store has not taken yet.
type waiting struct {
	editor.Work
	fragment string
}

func (w waiting) state() link.State { return link.State{Board: w.Board, Title: w.Title} }

// SaveDrafts writes every draft that has changed, and those that the store
// refused before. An embed writes none.
func (k *Keeper) SaveDrafts() {
	if k.Embed {
		return
	}
	k.Do(editor.HandOver(k.queue))
	if len(k.waiting) == 0 {
		return
	}
	k.Trouble = solver.Text{}
	k.waiting = slices.DeleteFunc(k.waiting, func(w waiting) bool {
		err := k.Store.SaveDraft(w.Draft, w.state(), w.fragment, w.Answer)
		if err != nil {
			k.Trouble = text.Of(err)
		}
		return err == nil
	})
}

func (k *Keeper) queue(work editor.Work) {
	w := waiting{Work: work}
	w.Board, w.fragment = w.Board.Clone(), k.encode(w.state(), w.Revision)
	k.waiting = append(slices.DeleteFunc(k.waiting, func(old waiting) bool { return old.Draft == w.Draft }), w)
	alike := 0
	for i, old := range slices.Backward(k.waiting) {
		if old.Draft.Shared != w.Draft.Shared {
			continue
		}
		if alike++; alike > mostWaiting {
			k.waiting = slices.Delete(k.waiting, i, i+1)
			return
		}
	}
}

// openWaiting opens the newest work of some kind that the store has refused,
// which is newer than anything that the store has.
func (k *Keeper) openWaiting(wanted func(waiting) bool) bool {
	for _, w := range slices.Backward(k.waiting) {
		if wanted(w) {
			k.Do(editor.Open(w.state(), w.Draft))
			return true
		}
	}
	return false
}

// restore gives the draft that this history entry was showing, or else the
// user's newest own one.
func (k *Keeper) restore(p *solver.Puzzle) editor.Source {
	_, note := k.address.Read()
	if noted, id, _ := readNote(note); noted == p && id != "" {
		if draft, st, err := k.Store.OpenDraft(id); err == nil && st.Board.Puzzle == p {
			return editor.Source{Board: st.Board, Title: st.Title, Draft: draft}
		}
	}
	draft, st, found, err := k.Store.OwnDraft(p)
	if err != nil {
		k.Trouble = text.Of(err)
	}
	if !found {
		return editor.Source{}
	}
	return editor.Source{Board: st.Board, Title: st.Title, Draft: draft}
}

// Switching does an action that may leave the current draft, after saving it.
func (k *Keeper) Switching(action editor.Action) {
	k.SaveDrafts()
	k.Do(action)
}

// OpenDraft goes on with one of the stored drafts.
func (k *Keeper) OpenDraft(id string) {
	k.SaveDrafts()
	if k.openWaiting(func(w waiting) bool { return w.Draft.ID == id }) {
		return
	}
	draft, st, err := k.Store.OpenDraft(id)
	if err != nil {
		k.Do(editor.Fail(err))
		return
	}
	k.Do(editor.Open(st, draft))
}

// Return leaves someone else's board for the user's own draft, or for an
// example where there is none.
func (k *Keeper) Return() {
	k.SaveDrafts()
	p := k.Board.Puzzle
	if k.openWaiting(func(w waiting) bool { return w.Board.Puzzle == p && !w.Draft.Shared }) {
		return
	}
	draft, st, found, err := k.Store.OwnDraft(p)
	if !found {
		draft, st = &store.Draft{}, link.State{Board: p.Examples[0].Board()}
	}
	if k.Do(editor.Open(st, draft)); err != nil {
		k.Trouble = text.Of(err)
	}
}
