// Package keeper keeps the editor's work: edited boards as drafts, and the board
// on show in the address bar. app/docs/boards.md has the model that it follows.
package keeper

import (
	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/app/internal/rules"
	"github.com/pathpad/pathpad/app/internal/store"
	"github.com/pathpad/pathpad/solver"
)

// lastPuzzle is the setting that says which tab a bare address opens on.
const lastPuzzle = "puzzle"

// Keeper ties an editor to an address and a store.
type Keeper struct {
	editor  *editor.Editor
	store   *store.Store
	address Address

	entry     entry
	fragments fragments
	refused   map[*editor.Doc]*refusal
}

// New opens an editor on what the address holds, or else on the last draft.
func New(s *store.Store, address Address) (*Keeper, *editor.Editor) {
	k := &Keeper{store: s, address: address, refused: map[*editor.Doc]*refusal{}}
	place := k.readPlace()
	first := place.puzzle()
	if first == nil {
		first = solver.Lookup(s.Setting(lastPuzzle))
	}
	if first == nil {
		first = solver.Puzzles()[0]
	}
	earliest, left := place.source, k.leftSource(place.note)
	cameFromAnother := left.State.Board != nil && place.source.State.Board != nil
	if cameFromAnother {
		earliest = left
	}
	k.editor = editor.New(first, func(p *solver.Puzzle) editor.Source { return k.restore(p, earliest) })
	if cameFromAnother {
		k.editor.Do(editor.Open(left))
	}
	k.open(place)
	// A phone can reload a page without asking. The edits are then still to be stored.
	if place.note.unsaved && place.source.State.Board != nil && !place.source.Draft.Stored() {
		k.editor.Do(editor.StoreAgain(k.editor.Doc))
	}
	return k, k.editor
}

// restore gives the board that a puzzle's tab begins with: its last draft, or with
// none the earliest board that the history entry knows of. An embed sees no drafts.
func (k *Keeper) restore(p *solver.Puzzle, earliest editor.Source) editor.Source {
	if !earliest.State.Embed {
		// A storage that cannot be read shows when the first edit cannot be saved.
		if draft, st, _ := k.store.LastDraft(p); st.Board != nil {
			return editor.Source{State: st, Draft: draft}
		}
	}
	if b := earliest.State.Board; b != nil && rules.Tab(b.Puzzle) == p {
		return earliest
	}
	return editor.Source{}
}

// Switch shows a puzzle's tab, and has the next visit begin there.
func (k *Keeper) Switch(p *solver.Puzzle) {
	k.editor.Do(editor.Switch(p))
	k.rememberPuzzle()
}

func (k *Keeper) rememberPuzzle() {
	if id := rules.Tab(k.editor.Board.Puzzle).ID; k.store.Setting(lastPuzzle) != id {
		_ = k.store.SetSetting(lastPuzzle, id) // a convenience; a failing store shows with the draft
	}
}

// Fragment encodes a state of the board shown.
func (k *Keeper) Fragment(st link.State) string { return k.fragments.of(st, k.editor.Revision) }

// AddressFragment is Fragment, or "" where that is too long for an address.
func (k *Keeper) AddressFragment(st link.State) string {
	content := k.editor.Content()
	bare, _ := k.fragments.known(content, k.editor.Revision)
	holdsContent := st.Title == content.Title && len(st.Earlier) == len(content.Earlier)
	if holdsContent && len(bare) > link.MaxAddress {
		return ""
	}
	if fragment := k.Fragment(st); len(fragment) <= link.MaxAddress {
		return fragment
	}
	return ""
}

// Encoded reports whether the fragment of the board shown is at hand. Proceed makes it.
func (k *Keeper) Encoded() bool {
	_, known := k.fragments.known(k.editor.Content(), k.editor.Revision)
	return known
}

// Behind reports whether Flush has work to do that has not been tried yet.
func (k *Keeper) Behind() bool { return k.DraftsBehind() || k.addressBehind() }

// Opened reports whether a board has been opened that has no history entry yet.
func (k *Keeper) Opened() bool { return k.editor.Visits != k.entry.visits }

// Flush brings the drafts and the address up to date at once.
func (k *Keeper) Flush() {
	k.SaveDrafts()
	k.writeAddress()
}

// Finish is Flush for when the page is going.
func (k *Keeper) Finish() {
	k.editor.Do(editor.SettleEntry)
	k.FollowStorage()
	k.writeAddress()
}

// Proceed does one piece of Flush's work: a pass of an encoding, the drafts or
// the address. On a large board each is long enough to deserve a task of its own.
func (k *Keeper) Proceed() (more bool) {
	e := k.editor
	content, known := k.fragments.known(e.Content(), e.Revision)
	_, viewKnown := k.fragments.known(e.State(), e.Revision)
	switch {
	case !known:
		k.fragments.step(e.Content(), e.Revision)
	case k.DraftsBehind():
		k.SaveDrafts()
	case !viewKnown && len(content) <= link.MaxAddress:
		k.fragments.step(e.State(), e.Revision)
	default:
		k.writeAddress()
		return false
	}
	return true
}
