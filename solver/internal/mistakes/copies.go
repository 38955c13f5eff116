package mistakes

// tooManyCopies is how many entries a program can take off its queue in a judge's time.
const tooManyCopies = 10_000_000

// isSlow is true where the code's queue fills with more equal entries than could be held.
// One arrival then stands for all those of a state that are waiting, and has the least of their costs.
func (c *code) isSlow() bool { return c.marking == tooLate || c.marking == never }

// mergesCopies is false in a recording, which is short and shows each copy.
func (s *search) mergesCopies() bool { return s.isSlow() && s.trace == nil }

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
