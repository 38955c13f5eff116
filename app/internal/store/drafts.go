package store

import (
	"errors"

	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/app/internal/rules"
	"github.com/pathpad/pathpad/solver"
)

// Draft is a tab's hold on the place where a board's edits are stored. Two
// Drafts are equal if they have seen the same board there.
type Draft struct {
	ID string
	// Shared marks a draft that began as someone's link.
	Shared bool
	// seen is the fragment that this tab last read or wrote there, and time its stamp.
	seen string
	time int64
}

// NewDraft returns a place of its own for a board. Nothing is stored until SaveDraft.
func NewDraft(shared bool) Draft { return Draft{ID: newID(), Shared: shared} }

// Stored reports whether the draft has been read from the storage or written to it.
func (d Draft) Stored() bool { return d.seen != "" }

func (r record) draft() Draft {
	return Draft{ID: r.id, Shared: r.Shared, seen: r.fragment, time: r.Time}
}

// LastDraft opens the newest readable draft of a tab's puzzle, preferring those that did not
// begin as a link. With none, the state has no Board.
func (s *Store) LastDraft(p *solver.Puzzle) (Draft, link.State, error) {
	found, _, err := s.records(drafts)
	for _, shared := range []bool{false, true} {
		for _, r := range found {
			if r.Shared != shared || rules.Tab(r.thumb.Puzzle) != p {
				continue
			}
			if st, err := link.Decode(r.fragment); err == nil && rules.Tab(st.Board.Puzzle) == p {
				return r.draft(), st, nil
			}
		}
	}
	return Draft{}, link.State{}, failed(notListed, err)
}

// OpenDraft opens the draft with the given ID.
func (s *Store) OpenDraft(id string) (Draft, link.State, error) {
	r, st, err := s.open(drafts, id)
	if err != nil {
		return Draft{}, link.State{}, err
	}
	return r.draft(), st, nil
}

// SaveDraft stores st, whose fragment the caller has at hand, and returns the
// new hold on it. If another tab has changed the draft, or it cannot be read,
// st goes under a new ID and nothing is overwritten.
func (s *Store) SaveDraft(d Draft, st link.State, fragment, answer string) (Draft, error) {
	ours, err := s.mayOverwrite(d)
	if err != nil {
		return d, failed(draftNotSaved, err)
	}
	r := newRecord(st.Title, st.Board, fragment, answer, s.stamp())
	r.Shared = d.Shared
	switch {
	case ours:
		r.id = d.ID
	case fragment == d.seen:
		r.Time = d.time // moving out of another tab's way does not make a board the newest
	}
	if err := s.write(drafts, r); err != nil {
		return d, failed(draftNotSaved, err)
	}
	return r.draft(), nil
}

// Overtaken reports whether another tab has gone on with the draft, so that it
// no longer holds what this tab stored there.
func (s *Store) Overtaken(d Draft) bool {
	now, err := s.read(drafts, d.ID)
	return err == nil && d.Stored() && now.fragment != d.seen
}

// mayOverwrite reports whether writing in d's place loses no one's work.
func (s *Store) mayOverwrite(d Draft) (bool, error) {
	old, err := s.read(drafts, d.ID)
	switch {
	case err == nil:
		return old.draft() == d, nil
	case errors.Is(err, errMissing):
		return true, nil
	case errors.Is(err, errDamaged), errors.Is(err, errNewer):
		return false, nil
	}
	return false, err
}

// Drafts lists the drafts, the newest first, and counts those it cannot read.
func (s *Store) Drafts() (entries []Entry, unreadable int, err error) { return s.entries(drafts) }

// DeleteDraft deletes a draft, and returns a way to put it back.
func (s *Store) DeleteDraft(id string) (undo func() error, err error) { return s.remove(drafts, id) }
