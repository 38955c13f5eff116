package store

import (
	"cmp"
	"fmt"

	"github.com/pathpad/pathpad/app/internal/link"
)

// Save adds st, whose fragment the caller has at hand, to My boards. It never
// replaces a board, even of the same name.
func (s *Store) Save(name string, st link.State, fragment, answer string) (Entry, error) {
	if err := st.Board.Check(); err != nil {
		return Entry{}, failed(boardNotSaved, err)
	}
	r := newRecord(nameFor(name, st), st.Board, fragment, answer, s.stamp())
	if err := s.write(boards, r); err != nil {
		return Entry{}, failed(boardNotSaved, err)
	}
	return r.entry(), nil
}

// Copies lists the saved boards that hold exactly this fragment, the newest first.
func (s *Store) Copies(fragment string) (entries []Entry) {
	found, _, _ := s.records(boards) // a storage that cannot be read shows when Save fails
	for _, r := range found {
		if r.fragment == fragment {
			entries = append(entries, r.entry())
		}
	}
	return entries
}

// nameFor stands the title, or else the puzzle and size, in for an empty name.
func nameFor(name string, st link.State) string {
	b := st.Board
	return cmp.Or(link.PlainText(name), link.PlainText(st.Title), fmt.Sprintf("%s %d×%d", b.Puzzle.ID, b.Rows, b.Cols))
}

// Boards lists the saved boards, the newest first, and counts those it cannot read.
func (s *Store) Boards() (entries []Entry, unreadable int, err error) { return s.entries(boards) }

// Load opens a saved board.
func (s *Store) Load(id string) (link.State, error) {
	_, st, err := s.open(boards, id)
	return st, err
}

// Rename changes a saved board's name, and keeps its place in the list.
func (s *Store) Rename(id, name string) error {
	r, err := s.read(boards, id)
	if err != nil {
		return failed(notRenamed, err)
	}
	r.Name = link.PlainText(name)
	if r.Name == "" {
		return failed(notRenamed, errNoName)
	}
	return failed(notRenamed, s.write(boards, r))
}

// Delete deletes a saved board, and returns a way to put it back.
func (s *Store) Delete(id string) (undo func() error, err error) { return s.remove(boards, id) }
