package keeper

import (
	"maps"
	"slices"

	"github.com/pathpad/pathpad/app/internal/editor"
)

// refusal is the store's refusal of one version of a board. The board stays
// open until the store takes it, however many there are.
type refusal struct {
	version  editor.Version
	fragment string
	cause    error
	// rescued is true once the visitor has this version as a file.
	rescued bool
}

// refusalOf is the refusal of the board as it is now, or nil.
func (k *Keeper) refusalOf(d *editor.Doc) *refusal {
	if r := k.refused[d]; r != nil && r.version == d.Version() {
		return r
	}
	return nil
}

// unsaved lists the boards whose edits are to be stored. An embed stores none.
func (k *Keeper) unsaved() []*editor.Doc {
	if k.editor.Embed {
		return nil
	}
	return slices.DeleteFunc(k.editor.Docs(), func(d *editor.Doc) bool { return !d.Unsaved() })
}

// DraftsBehind reports whether SaveDrafts has work to do that has not been tried yet.
func (k *Keeper) DraftsBehind() bool {
	return slices.ContainsFunc(k.unsaved(), func(d *editor.Doc) bool { return k.refusalOf(d) == nil })
}

// SaveDrafts writes every draft that has changed, and tries again those that
// the store has refused.
func (k *Keeper) SaveDrafts() {
	for _, d := range k.unsaved() {
		k.saveDraft(d)
	}
	maps.DeleteFunc(k.refused, func(d *editor.Doc, _ *refusal) bool { return !d.Unsaved() })
}

func (k *Keeper) saveDraft(d *editor.Doc) {
	try := k.refusalOf(d)
	if try == nil {
		try = &refusal{version: d.Version(), fragment: k.fragments.of(d.Content(), d.Revision)}
	}
	k.rememberPuzzle() // first, since any write is slow just after a large one
	answer, _ := d.Answer()
	draft, err := k.store.SaveDraft(d.Draft, d.Content(), try.fragment, answer)
	if err != nil {
		try.cause, k.refused[d] = err, try
		return
	}
	k.editor.Do(editor.Saved(d, draft))
}

// FollowStorage is SaveDrafts for when another tab has changed the storage. It
// may have made room, or gone on with the draft of a board that was edited here,
// which then gets a draft of its own.
func (k *Keeper) FollowStorage() {
	for _, d := range k.editor.Docs() {
		if d.Edited() && k.store.Overtaken(d.Draft) {
			k.editor.Do(editor.StoreAgain(d))
		}
	}
	k.SaveDrafts()
}

// Refused lists the edited boards that the store has not taken, and says why.
func (k *Keeper) Refused() (docs []*editor.Doc, cause error) {
	for _, d := range k.unsaved() {
		if r := k.refused[d]; r != nil {
			docs, cause = append(docs, d), r.cause
		}
	}
	return docs, cause
}

// Rescued notes that the visitor has a refused board as a file.
func (k *Keeper) Rescued(d *editor.Doc) {
	if r := k.refusalOf(d); r != nil {
		r.rescued = true
	}
}

// AtRisk reports whether closing the page would lose edits.
func (k *Keeper) AtRisk() bool {
	return slices.ContainsFunc(k.unsaved(), func(d *editor.Doc) bool {
		r := k.refusalOf(d)
		return r == nil || !r.rescued
	})
}

// OpenDraft goes on with one of the stored drafts.
func (k *Keeper) OpenDraft(id string) {
	k.SaveDrafts()
	draft, st, err := k.store.OpenDraft(id)
	if err != nil {
		k.editor.Do(editor.Fail(err))
		return
	}
	k.editor.Do(editor.Open(editor.Source{State: st, Draft: draft}))
}

// OpenSaved opens one of My boards. Edits go to a draft, and leave it as it was saved.
func (k *Keeper) OpenSaved(id string) {
	st, err := k.store.Load(id)
	if err != nil {
		k.editor.Do(editor.Fail(err))
		return
	}
	k.editor.Do(editor.Open(editor.Source{State: st}))
}
