package keeper

import (
	"cmp"
	"strings"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

// place is what a history entry holds.
type place struct {
	location
	note note
	// source has no Board if the entry holds none, or if its link is broken.
	source editor.Source
	broken error
}

func (p place) puzzle() *solver.Puzzle {
	if b := p.source.State.Board; b != nil {
		return b.Puzzle
	}
	return p.note.puzzle
}

func (k *Keeper) readPlace() place {
	p := place{location: k.readLocation()}
	p.note = parseNote(p.rawNote)
	if fragment := cmp.Or(p.fragment, p.note.fragment); fragment != "" {
		p.source.State, p.broken = decode(fragment)
	}
	p.source.OwnAttempt = p.note.player
	if !p.note.own {
		p.source.Origin = editor.Linked
	}
	if p.broken != nil || p.note.draftID == "" {
		return p
	}
	// The entry goes on with its draft only if that still holds this very board,
	// so that an old address never overwrites newer work.
	draft, stored, err := k.store.OpenDraft(p.note.draftID)
	switch {
	case err != nil:
	case p.source.State.Board == nil:
		p.source.State, p.source.Draft = stored, draft
	case editor.SameContent(p.source.State, stored):
		p.source.Draft = draft
	}
	return p
}

// decode forgives the punctuation that chat apps leave at the end of a link.
func decode(fragment string) (link.State, error) {
	if found, ok := link.Find("#" + fragment); ok {
		fragment = found
	}
	return link.Decode(fragment)
}

// leftSource is the board that a note names as left. It has no Board if that is gone.
func (k *Keeper) leftSource(n note) (s editor.Source) {
	if fragment, carried := strings.CutPrefix(n.left, "#"); carried {
		s.State, _ = link.Decode(fragment)
	} else if n.left != "" {
		s.Draft, s.State, _ = k.store.OpenDraft(n.left)
	}
	return s
}

// Moved reports whether the address holds something that Follow has yet to
// open. A browser changes the address first, and says so in a later task.
func (k *Keeper) Moved() bool { return k.readLocation() != k.entry.location }

// Follow opens what the address now holds, after Back or a pasted link.
func (k *Keeper) Follow() {
	k.SaveDrafts()
	p := k.readPlace()
	for _, d := range k.editor.Docs() {
		if d.Draft.ID == p.note.draftID && p.broken == nil {
			k.editor.Do(editor.All(editor.SetEmbed(p.source.State.Embed), editor.Show(d)))
			// The board may have gone on since the entry was written.
			k.entry = entry{location: p.location, doc: d, visits: k.editor.Visits}
			return
		}
	}
	k.open(p)
}

func (k *Keeper) open(p place) {
	e := k.editor
	switch {
	case p.broken != nil:
		cause := text.T("This link could not be opened: %s", "링크를 열지 못했습니다: %s").With(text.Of(p.broken))
		e.Do(editor.Fail(text.Fail(cause)))
	case p.source.State.Board != nil:
		e.Do(editor.All(editor.SetEmbed(p.source.State.Embed), editor.Open(p.source)))
	default:
		e.Do(editor.All(editor.SetEmbed(false), editor.Switch(cmp.Or(p.note.puzzle, e.Board.Puzzle))))
	}
	k.entry = entry{location: p.location, doc: e.Doc, visits: e.Visits}
	if p.fragment == "" {
		return
	}
	// A link stays as it came until the next edit: a broken one can then be
	// looked at and mended, and a long one need not be encoded again.
	k.entry.holds = k.statusOf(e.Doc)
	if p.broken == nil && len(p.fragment) <= link.MaxAddress {
		_ = k.put(k.address.Replace, location{p.fragment, k.fullNote(e.Doc).String()}) // the next write brings the note too
	}
}
