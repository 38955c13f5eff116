package keeper

import (
	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/link"
)

// Address is the browser's history. Each entry has a fragment and a note.
type Address interface {
	Read() (fragment, note string)
	Replace(fragment, note string) error
	// Push adds an entry after the current one.
	Push(fragment, note string) error
}

type location struct{ fragment, rawNote string }

// entry is the current history entry, as it was last followed or written.
type entry struct {
	location
	doc    *editor.Doc
	holds  status
	visits int
}

// status is all that the entry for a board depends on.
type status struct {
	view snapshot
	note note
	// stored is true if a draft holds the board as it is.
	stored bool
}

func (s status) equal(o status) bool {
	return s.note == o.note && s.stored == o.stored && s.view.equal(o.view)
}

func isStored(d *editor.Doc) bool { return d.Draft.Stored() && !d.Unsaved() }

func (k *Keeper) statusOf(d *editor.Doc) status {
	return status{view: snap(k.editor.StateOf(d), d.Revision), note: noteOf(d), stored: isStored(d)}
}

func (k *Keeper) readLocation() location {
	fragment, note := k.address.Read()
	return location{fragment, note}
}

func (k *Keeper) addressBehind() bool {
	return k.Opened() || !k.statusOf(k.editor.Doc).equal(k.entry.holds)
}

// writeAddress puts the board shown in the address. A board that has just been
// opened gets an entry of its own, so that the browser's Back returns to the one
// that was left. An address that has Moved is left alone.
func (k *Keeper) writeAddress() {
	if !k.addressBehind() || k.Moved() {
		return
	}
	e, write := k.editor, k.address.Replace
	// An embed shares its history with the page around it.
	if k.Opened() && e.Doc != k.entry.doc && !e.Embed {
		k.writeEntry(k.entry.doc, k.address.Replace)
		write = k.address.Push
	}
	if k.writeEntry(e.Doc, write) {
		k.entry.visits = e.Visits
	}
}

// writeEntry reports false if the browser refuses, as it does a burst of writes.
func (k *Keeper) writeEntry(d *editor.Doc, write func(fragment, note string) error) bool {
	now := k.statusOf(d)
	if now.equal(k.entry.holds) {
		return true
	}
	next, bare := k.locationOf(d, now.stored), location{rawNote: noteOf(d).String()}
	err := k.put(write, next)
	if err != nil && next.fragment == "" && next != bare {
		err = k.put(write, bare) // the board is too large even for a note
	}
	if err == nil {
		k.entry.doc, k.entry.holds = d, now
	}
	return err == nil
}

func (k *Keeper) put(write func(fragment, note string) error, next location) error {
	if next == k.entry.location {
		return nil
	}
	err := write(next.fragment, next.rawNote)
	k.entry.location = k.readLocation()
	return err
}

func noteOf(d *editor.Doc) note {
	n := note{puzzle: d.Board.Puzzle, own: !d.Draft.Shared, draftID: d.Draft.ID, unsaved: d.Unsaved()}
	n.player = d.Play != nil && !d.Play.ByFriend
	return n
}

// leftCells is the largest board that a note carries as the one that was left.
const leftCells = 10_000

// fullNote also names the board that was left, so that Back survives a reload.
func (k *Keeper) fullNote(d *editor.Doc) note {
	n := noteOf(d)
	switch left := k.editor.LeftFor(d); {
	case left == nil || k.editor.Embed:
	case isStored(left):
		n.left = left.Draft.ID
	case len(left.Board.Cells) <= leftCells:
		n.left = "#" + link.Encode(left.Content())
	}
	return n
}

// locationOf leaves the address bare for a board that is too large for it.
func (k *Keeper) locationOf(d *editor.Doc, stored bool) location {
	n := k.fullNote(d)
	content := k.fragments.of(d.Content(), d.Revision)
	if len(content) <= link.MaxAddress {
		if shown := k.fragments.of(k.editor.StateOf(d), d.Revision); len(shown) <= link.MaxAddress {
			return location{shown, n.String()}
		}
	}
	if !stored {
		n.fragment = content
	}
	return location{"", n.String()}
}
