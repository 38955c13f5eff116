package store

import (
	"errors"
	"slices"
	"strings"

	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/solver"
)

// keptDrafts is how many drafts a puzzle keeps of the user's own, and how many
// of those from links. They count apart, so links never push out one's own work.
const keptDrafts = 5

// Draft is a tab's hold on a stored draft. The zero Draft is one not yet saved.
type Draft struct {
	ID string
	// Shared marks a draft that began as someone's link.
	Shared bool
	// revision is the fragment that this tab last read or wrote there.
	revision string
}

func (r record) draft() *Draft { return &Draft{ID: r.id, Shared: r.Shared, revision: r.fragment} }

// OwnDraft opens the newest readable draft of p that is not Shared, if there is one.
func (s *Store) OwnDraft(p *solver.Puzzle) (*Draft, link.State, bool, error) {
	found, _, err := s.records(drafts)
	for _, r := range found {
		if r.Shared || r.thumb.Puzzle != p {
			continue
		}
		if st, err := link.Decode(r.fragment); err == nil && st.Board.Puzzle == p {
			return r.draft(), st, true, nil
		}
	}
	return nil, link.State{}, false, failed(notListed, err)
}

// OpenDraft opens the draft with the given ID.
func (s *Store) OpenDraft(id string) (*Draft, link.State, error) {
	r, st, err := s.open(drafts, id)
	if err != nil {
		return nil, link.State{}, err
	}
	return r.draft(), st, nil
}

// SaveDraft stores st, whose fragment the caller has at hand, and updates d.
// If another tab has changed the draft, or it cannot be read, d moves to a new
// ID and nothing is overwritten. On an error d stays as it was.
func (s *Store) SaveDraft(d *Draft, st link.State, fragment, answer string) error {
	r := newRecord(st.Title, st.Board, fragment, answer, s.stamp())
	r.Shared = d.Shared
	replaces := false
	if d.ID != "" {
		switch old, err := s.read(drafts, d.ID); {
		case err == nil:
			replaces = old.fragment == d.revision || old.fragment == fragment
			if replaces {
				r.id = d.ID
			}
		case errors.Is(err, errMissing):
			r.id = d.ID
		case !errors.Is(err, errDamaged) && !errors.Is(err, errNewer):
			return failed(draftNotSaved, err)
		}
	}
	if err := s.write(drafts, r); err != nil {
		return failed(draftNotSaved, err)
	}
	*d = *r.draft()
	if !replaces {
		s.prune(r)
	}
	return nil
}

// prune drops the oldest drafts of the kind that was just added. It runs only
// after the write, so a failed save loses nothing; if it fails, the next one catches up.
func (s *Store) prune(added record) {
	keys, _ := s.kv.Keys()
	if len(slices.DeleteFunc(keys, func(key string) bool { return !strings.HasPrefix(key, string(drafts)) })) <= keptDrafts {
		return // without reading any, which is slow for large ones
	}
	found, _, _ := s.records(drafts)
	kept := 1
	for _, r := range found {
		if r.id == added.id || r.Shared != added.Shared || r.thumb.Puzzle != added.thumb.Puzzle {
			continue
		}
		if kept++; kept <= keptDrafts {
			continue
		}
		// An intact link may still hold a field that only a newer Pathpad reads.
		if _, err := link.Decode(r.fragment); err == nil {
			_ = s.kv.Remove(drafts.key(r.id))
		}
	}
}

// Drafts lists the drafts, the newest first, and counts those it cannot read.
func (s *Store) Drafts() (entries []Entry, unreadable int, err error) { return s.entries(drafts) }

// DeleteDraft deletes a draft, and returns a way to put it back.
func (s *Store) DeleteDraft(id string) (undo func() error, err error) { return s.remove(drafts, id) }
