// Package keeper keeps the editor's work: in the address bar, and as drafts.
package keeper

import (
	"reflect"
	"strings"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/app/internal/store"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

// MaxAddress is the longest fragment that goes in the address bar. Writing one
// takes Chromium about 15 ms, and Firefox refuses one past a million.
const MaxAddress = 200_000

const lastPuzzle = "puzzle"

// Address is the browser's current history entry. Its note, which survives a
// reload but is no part of a link, says whose draft the entry shows.
type Address interface {
	Read() (fragment, note string)
	Replace(fragment, note string) error
}

// Keeper ties an editor to an address and a store.
type Keeper struct {
	*editor.Editor
	Store *store.Store
	// Trouble says why a draft is not saved, if one is not.
	Trouble solver.Text

	address Address
	// seen is the fragment as it was last followed or written.
	seen string
	// written is what the address holds.
	written     snapshot
	writtenNote string
	// encoded has room for the board as a draft holds it and as the address does.
	encoded  [2]encoding
	underway underway
	tooLarge int
	waiting  []waiting
}

type encoding struct {
	snapshot
	fragment string
}

// underway is an encoding that Proceed has begun.
type underway struct {
	snapshot
	encoder *link.Encoder
}

// snapshot tells states apart without comparing their cells.
type snapshot struct {
	state    link.State
	revision int
}

func snap(st link.State, revision int) snapshot {
	st.Board = nil
	return snapshot{st, revision}
}

func (s snapshot) equal(o snapshot) bool { return reflect.DeepEqual(s, o) }

// New opens the editor on what the address holds, or else on the user's draft.
func New(s *store.Store, address Address) *Keeper {
	k := &Keeper{Store: s, address: address}
	fragment, note := address.Read()
	st, err := decode(fragment)
	first := solver.Lookup(s.Setting(lastPuzzle))
	if noted, _, _ := readNote(note); noted != nil {
		first = noted
	}
	restore := k.restore
	switch {
	case err == nil && st.Embed:
		first, restore = st.Board.Puzzle, nil
	case err == nil:
		first = st.Board.Puzzle
	case first == nil:
		first = solver.Puzzles()[0]
	}
	k.Editor = editor.New(first, restore)
	k.follow(fragment, note, st, err)
	return k
}

// decode forgives the punctuation that chat apps leave at the end of a link.
func decode(fragment string) (link.State, error) {
	if found, ok := link.Find("#" + fragment); ok {
		fragment = found
	}
	return link.Decode(fragment)
}

// A note is a puzzle, "own" or "shared", and a draft's ID if it has one yet.
func (k *Keeper) note() string {
	owner := "own"
	if k.Draft.Shared {
		owner = "shared"
	}
	return k.Board.Puzzle.ID + " " + owner + " " + k.Draft.ID
}

func readNote(note string) (p *solver.Puzzle, id string, own bool) {
	parts := strings.SplitN(note, " ", 3)
	if len(parts) != 3 {
		return nil, "", false
	}
	return solver.Lookup(parts[0]), parts[2], parts[1] == "own"
}

// Moved reports whether the address holds something that Follow has yet to
// open. A browser changes the address first, and says so in a later task.
func (k *Keeper) Moved() bool {
	fragment, _ := k.address.Read()
	return fragment != k.seen
}

// Follow opens what the address now holds, after Back or a pasted link.
func (k *Keeper) Follow() {
	k.SaveDrafts()
	fragment, note := k.address.Read()
	st, err := decode(fragment)
	k.follow(fragment, note, st, err)
}

func (k *Keeper) follow(fragment, note string, st link.State, err error) {
	k.seen, k.written = fragment, snapshot{}
	noted, id, own := readNote(note)
	switch {
	case fragment == "":
		k.Do(editor.SetEmbed(false))
		if noted != nil {
			k.Do(editor.Switch(noted))
			k.resume(id, own)
		}
		return
	case err != nil:
		// The broken link stays in the address until the next edit, so that it
		// can be looked at and mended.
		k.Do(editor.Fail(text.Fail(text.T("This link could not be opened: %s", "링크를 열지 못했습니다: %s").With(text.Of(err)))))
	default:
		k.Do(editor.SetEmbed(st.Embed))
		k.Do(editor.Switch(st.Board.Puzzle))
		k.Do(editor.Open(st, k.draftFor(st, id, own)))
	}
	k.written, k.writtenNote = snap(k.State(), k.Revision), k.note()
}

// resume goes back to the draft of a history entry that holds no board.
func (k *Keeper) resume(id string, own bool) {
	switch {
	case id != "" && id != k.Draft.ID:
		k.OpenDraft(id)
	case own && k.Draft.Shared:
		k.Return()
	}
}

// draftFor picks the draft that edits to an address's board go to. It takes an
// existing one only if that holds this very board, so nothing is overwritten.
func (k *Keeper) draftFor(st link.State, id string, own bool) *store.Draft {
	same := func(b *solver.Board, title string) bool { return b.Equal(st.Board) && title == st.Title }
	switch {
	case st.Embed:
		return editor.Passing()
	case same(k.Board, k.Title):
		return k.Draft
	case id != "":
		if draft, stored, err := k.Store.OpenDraft(id); err == nil && same(stored.Board, stored.Title) {
			return draft
		}
	}
	return &store.Draft{Shared: !own}
}

// Fragment encodes a state of the board shown.
func (k *Keeper) Fragment(st link.State) string { return k.encode(st, k.Revision) }

func (k *Keeper) encode(st link.State, revision int) string {
	if fragment, ok := k.known(st, revision); ok {
		return fragment
	}
	k.remember(encoding{snap(st, revision), link.Encode(st)})
	return k.encoded[0].fragment
}

func (k *Keeper) remember(e encoding) { k.encoded[1], k.encoded[0] = k.encoded[0], e }

// encodeStep takes the encoding of a state of the board shown one pass further.
// An edit in between starts it again.
func (k *Keeper) encodeStep(st link.State) {
	wanted := snap(st, k.Revision)
	if k.underway.encoder == nil || !k.underway.equal(wanted) {
		k.underway = underway{wanted, link.NewEncoder(st)}
	}
	if fragment, done := k.underway.encoder.Step(); done {
		k.remember(encoding{wanted, fragment})
		k.underway = underway{}
	}
}

func (k *Keeper) known(st link.State, revision int) (fragment string, ok bool) {
	for _, e := range k.encoded {
		if e.equal(snap(st, revision)) {
			return e.fragment, true
		}
	}
	return "", false
}

// Proceed does one piece of Flush's work: a pass of an encoding, the drafts or the address.
// On a large board each is long enough to deserve a task of its own.
func (k *Keeper) Proceed() (more bool) {
	bare := link.State{Board: k.Board, Title: k.Title}
	fragment, bareKnown := k.known(bare, k.Revision)
	if len(fragment) > MaxAddress {
		k.tooLarge = k.Revision
	}
	_, shownKnown := k.known(k.State(), k.Revision)
	switch {
	case k.Unsaved() && !bareKnown:
		k.encodeStep(bare)
	case k.Unsaved():
		k.SaveDrafts()
	case !shownKnown && k.tooLarge != k.Revision:
		k.encodeStep(k.State())
	default:
		k.WriteAddress()
		return k.Unsaved()
	}
	return true
}

// Behind reports whether WriteAddress or SaveDrafts has work to do.
func (k *Keeper) Behind() bool { return k.Unsaved() || k.addressBehind() }

func (k *Keeper) addressBehind() bool {
	return !snap(k.State(), k.Revision).equal(k.written) || k.note() != k.writtenNote
}

// WriteAddress puts the board shown in the address, or clears the address of a
// board that is too large for it. It leaves an address that has Moved alone.
func (k *Keeper) WriteAddress() {
	if !k.addressBehind() || k.Moved() {
		return
	}
	st, fragment := k.State(), ""
	if k.tooLarge != k.Revision {
		fragment = k.Fragment(st)
	}
	if fragment == "" || len(fragment) > MaxAddress {
		k.tooLarge, fragment = k.Revision, ""
		k.Do(editor.Keep) // only a draft can bring it back now
	}
	k.written, k.writtenNote = snap(st, k.Revision), k.note()
	if k.address.Replace(fragment, k.writtenNote) != nil {
		k.written = snapshot{} // browsers refuse bursts: try again later
	}
	k.seen, _ = k.address.Read()
	if id := k.Board.Puzzle.ID; !k.Embed && k.Store.Setting(lastPuzzle) != id {
		_ = k.Store.SetSetting(lastPuzzle, id) // a convenience; a failing store shows with the draft
	}
}

// Flush brings the drafts and the address up to date at once.
func (k *Keeper) Flush() {
	k.WriteAddress()
	k.SaveDrafts()
	k.WriteAddress() // saving may have given the draft its ID
}
