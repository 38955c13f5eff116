package link

import (
	"slices"

	"github.com/pathpad/pathpad/solver"
)

// The limits of a set. With them, its link always fits an address.
const (
	MaxSetBoards = 50
	MaxSetCells  = 60_000
)

// longestPuzzleID is well above that of the fullest mix of rules.
const longestPuzzleID = 500

// Set is several challenges, to be played in order. It is never changed once made.
type Set struct {
	Title   string
	Members []Member
	// At is the place of the member that is being played.
	At int
}

// Member is one board of a set.
type Member struct {
	Board *solver.Board
	Title string
	// Solved says how it went, for the members before the one being played.
	Solved bool
}

// NewSet checks the members against a set's limits.
func NewSet(title string, members []Member) (*Set, error) {
	cells := 0
	for _, m := range members {
		cells += len(m.Board.Cells)
	}
	switch {
	case len(members) < 2:
		return nil, fault("a set needs at least two boards", "세트에는 보드가 두 개 이상 있어야 합니다")
	case len(members) > MaxSetBoards:
		return nil, faultWith("a set holds at most %d boards, and these are %d",
			"세트에는 보드를 %d개까지 담을 수 있습니다(지금 %d개)", MaxSetBoards, len(members))
	case cells > MaxSetCells:
		return nil, faultWith("a set holds at most %d cells in all, and these boards have %d",
			"세트에는 모두 합쳐 %d칸까지 담을 수 있습니다(지금 %d칸)", MaxSetCells, cells)
	}
	return &Set{Title: PlainText(title), Members: members}, nil
}

// State is the challenge of the member that is being played.
func (s *Set) State() State {
	m := s.Members[s.At]
	return State{Board: m.Board, Title: m.Title, Play: true, Set: s}
}

// Titled is the same set under another title.
func (s *Set) Titled(title string) *Set {
	return &Set{Title: title, Members: s.Members, At: s.At}
}

// IsLast reports whether no member follows the one being played.
func (s *Set) IsLast() bool { return s.At == len(s.Members)-1 }

// Next records how the member being played went, and goes on to the one after it.
func (s *Set) Next(solved bool) *Set {
	next := &Set{Title: s.Title, Members: slices.Clone(s.Members), At: s.At + 1}
	next.Members[s.At].Solved = solved
	return next
}

// Restarted is the set as it was before anyone played it.
func (s *Set) Restarted() *Set {
	fresh := &Set{Title: s.Title, Members: slices.Clone(s.Members)}
	for i := range fresh.Members {
		fresh.Members[i].Solved = false
	}
	return fresh
}

// writeSet leaves out the member being played, which is the link's own board.
func writeSet(w *writer, s *Set) {
	writeText(w, PlainText(s.Title))
	w.number(len(s.Members) - 1)
	w.number(s.At)
	for i, m := range s.Members {
		if i == s.At {
			continue
		}
		writeText(w, m.Board.Puzzle.ID)
		writeBoard(w, m.Board, planCells(m.Board))
		writeText(w, PlainText(m.Title))
		if i < s.At {
			w.flag(m.Solved)
		}
	}
}

func readSet(r *reader, played Member) *Set {
	s := &Set{Title: readText(r)}
	last := r.number(MaxSetBoards - 1)
	s.At = r.number(last)
	cells := 0
	for i := 0; i <= last && r.err == nil; i++ {
		m := played
		if i != s.At {
			m = readMember(r, i < s.At)
		}
		if r.err != nil {
			return nil
		}
		cells += len(m.Board.Cells)
		if cells > MaxSetCells {
			r.fail(errMalformed)
		}
		s.Members = append(s.Members, m)
	}
	return s
}

func readMember(r *reader, isPlayed bool) Member {
	id := readRunes(r, longestPuzzleID)
	p := solver.Lookup(id)
	if p == nil {
		r.fail(unknownPuzzle(id))
		return Member{}
	}
	b, err := readBoard(r, p)
	if err != nil {
		r.fail(err)
		return Member{}
	}
	m := Member{Board: b, Title: readText(r)}
	if isPlayed {
		m.Solved = r.flag()
	}
	return m
}
