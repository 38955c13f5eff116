package mistakes

import "github.com/pathpad/pathpad/solver/internal/puzzle"

// tooManyCopies is how many entries a program can take off its queue in a judge's time.
const tooManyCopies = 10_000_000

// isSlow is true where the code's queue fills with more equal entries than could be held.
// One arrival then stands for all those of a state that are waiting, and has the least of their costs.
func (c *code) isSlow() bool { return c.marking == tooLate || c.marking == never }

func (s *search) mergesCopies() bool { return s.isSlow() && !s.keepsCopies }

// recount returns the search run again copy by copy if that ends soon, and otherwise itself.
// Merging counts too many where copies of different costs wait together, as from an edge of starts.
func (s *search) recount() *search {
	again := newSearch(s.code, s.rules.Board)
	again.keepsCopies = true
	again.run(puzzle.MaxEvents)
	if again.gaveUp {
		return s
	}
	return again
}

// merge counts an arrival, and reports whether one that is waiting now stands for it.
func (s *search) merge(a arrival) bool {
	copies := int64(1)
	if a.from != none {
		copies = s.copies[a.from]
	}
	twin := s.exact.at(a.place)
	if twin == none {
		s.exact.set(a.place, int32(len(s.arrivals)))
		s.copies = append(s.copies, copies)
		return false
	}
	s.copies[twin] += copies
	if a.cost < s.arrivals[twin].cost {
		s.arrivals[twin] = a
	}
	return true
}
