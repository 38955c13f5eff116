package link

import "math"

// A noisy board of more cells is too long to share however it is packed, so it
// is spared the slow search for a small saving.
const unshareableCells = 500_000

// survey holds what it takes to size each packing without writing it. The page
// encodes after every edit, so a noisy board is gone over only once here.
type survey struct {
	cells      []uint16
	counts     []int // of each value
	changes    int   // cells that differ from the one before
	background uint16
	runs, gaps *lengths // measured only if their packings have a chance
}

func surveyCells(cells []uint16, maxCell int) *survey {
	s := &survey{cells: cells}
	s.counts, s.changes = tally(cells, maxCell)
	for v, count := range s.counts {
		if count > s.counts[s.background] {
			s.background = uint16(v)
		}
	}
	return s
}

// tally takes four cells a turn, and has no branch on their values: in Go's
// WebAssembly the jump back to a loop's start costs more than the work.
func tally(cells []uint16, maxCell int) (counts []int, changes int) {
	differs := func(a, b int) int { return (a ^ b + math.MaxUint16) >> 16 }
	counts = make([]int, maxCell+1)
	last := int(cells[0])
	for ; len(cells) >= 4; cells = cells[4:] {
		a, b, c, d := int(cells[0]), int(cells[1]), int(cells[2]), int(cells[3])
		counts[a]++
		counts[b]++
		counts[c]++
		counts[d]++
		changes += differs(last, a) + differs(a, b) + differs(b, c) + differs(c, d)
		last = d
	}
	for _, v := range cells {
		counts[v]++
		changes += differs(last, int(v))
		last = int(v)
	}
	return counts, changes
}

// shortest picks a plan. The sizes of sparse and runs are upper bounds and that
// of flat is exact, so no board comes out longer than flat.
func (s *survey) shortest() plan {
	best := plan{size: math.MaxInt}
	consider := func(p plan) {
		if p.size < best.size {
			best = p
		}
	}
	others := len(s.cells) - s.counts[s.background]
	for _, p := range palettesFor(s.counts) {
		values, head := p.values(), 0
		for _, number := range p.numbers() {
			head += numberSize(number)
		}
		consider(plan{flat, p, 0, head + s.flatSize(values), s.background})

		head += int(choiceWidth(orders) + choiceWidth(len(values)))
		each := int(choiceWidth(len(values) - 1))
		least := head + min(s.changes, others)*(each+1)
		if len(s.cells) > unshareableCells {
			least *= 8
		}
		if least >= best.size {
			continue
		}
		s.measure()
		order, size := s.runs.cheapest()
		consider(plan{runs, p, order, head + size + s.changes*each, s.background})
		order, size = s.gaps.cheapest()
		consider(plan{sparse, p, order, head + size + others*each, s.background})
	}
	return best
}

func (s *survey) flatSize(values []uint16) (total int) {
	for place, v := range values {
		_, size := choiceCode(place, len(values))
		total += s.counts[v] * int(size)
	}
	return total
}

// measure tallies the lengths of the runs, and the gaps before cells that are not background.
func (s *survey) measure() {
	if s.runs != nil {
		return
	}
	s.runs, s.gaps = new(lengths), new(lengths)
	gap := 0
	for cells := s.cells; len(cells) > 0; {
		length := leading(cells, cells[0])
		s.runs.add(length - 1)
		if cells[0] == s.background {
			gap = length
		} else {
			s.gaps.add(gap)
			s.gaps.short[0] += length - 1
			gap = 0
		}
		cells = cells[length:]
	}
	if gap > 0 {
		s.gaps.add(gap)
	}
}

// lengths tallies numbers that will be written in a Golomb code.
type lengths struct {
	short [128]int // how often each small number occurs
	long  []int    // the rest, of which a board has room for few
}

func (l *lengths) add(v int) {
	if v < len(l.short) {
		l.short[v]++
	} else {
		l.long = append(l.long, v)
	}
}

// cheapest finds the order that writes all the numbers in the fewest bits.
func (l *lengths) cheapest() (best uint, size int) {
	size = math.MaxInt
	for order := range uint(orders) {
		total := 0
		for v, times := range l.short {
			total += times * golombSize(v, order)
		}
		for _, v := range l.long {
			total += golombSize(v, order)
		}
		if total < size {
			best, size = order, total
		}
	}
	return best, size
}
