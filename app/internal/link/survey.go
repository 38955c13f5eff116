package link

import "math"

// survey holds what it takes to size each packing without writing it. The page
// encodes after every edit, so a noisy board is gone over only once here.
type survey struct {
	cells      []uint16
	counts     []int // of each value
	background uint16
	runs       lengths
	gaps       *lengths // measured only if sparse has a chance
}

func surveyCells(cells []uint16) *survey {
	s := &survey{cells: cells}
	var counts []int
	for len(cells) > 0 {
		v := cells[0]
		if int(v) >= len(counts) {
			counts = append(counts, make([]int, int(v)+1-len(counts))...)
		}
		length := 1 + leading(cells[1:], v)
		counts[v] += length
		s.runs.add(length - 1)
		cells = cells[length:]
	}
	s.counts = counts
	for v, count := range counts {
		if count > counts[s.background] {
			s.background = uint16(v)
		}
	}
	return s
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
	runOrder, runCount, runBits := s.runs.cheapest()
	for _, p := range palettesFor(s.counts) {
		values, head := p.values(), 0
		for _, number := range p.numbers() {
			head += numberSize(number)
		}
		consider(plan{flat, p, 0, head + s.flatSize(values)})

		head += int(choiceWidth(orders) + choiceWidth(len(values)))
		each := int(choiceWidth(len(values) - 1))
		consider(plan{runs, p, runOrder, head + runBits + (runCount-1)*each})
		if head+others*(each+1) < best.size {
			gapOrder, _, gapBits := s.measureGaps().cheapest()
			consider(plan{sparse, p, gapOrder, head + gapBits + others*each})
		}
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

func (s *survey) measureGaps() *lengths {
	if s.gaps == nil {
		s.gaps = new(lengths)
		for at := 0; at < len(s.cells); at++ {
			gap := leading(s.cells[at:], s.background)
			s.gaps.add(gap)
			at += gap
		}
	}
	return s.gaps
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

// cheapest finds the order that writes all count numbers in the fewest bits.
func (l *lengths) cheapest() (best uint, count, size int) {
	size = math.MaxInt
	for order := range uint(orders) {
		total := 0
		count = len(l.long)
		for v, times := range l.short {
			total += times * golombSize(v, order)
			count += times
		}
		for _, v := range l.long {
			total += golombSize(v, order)
		}
		if total < size {
			best, size = order, total
		}
	}
	return best, count, size
}
