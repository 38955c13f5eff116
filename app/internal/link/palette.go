package link

import "math"

// span is a run of consecutive cell values.
type span struct{ first, count int }

// palette is the values that a board's cells are chosen from, in rising order.
// Cells are written as places in it, so a board of only 1 and 9999 takes one bit a cell.
type palette []span

// palettesFor offers the palettes worth trying, given how often each value
// occurs: the whole range, which is short to write, and exactly the values used.
func palettesFor(counts []int) []palette {
	var exact palette
	for v, count := range counts {
		switch {
		case count == 0:
		case v > 0 && counts[v-1] > 0:
			exact[len(exact)-1].count++
		default:
			exact = append(exact, span{v, 1})
		}
	}
	if len(exact) == 1 {
		return []palette{exact}
	}
	first, last := exact[0], exact[len(exact)-1]
	return []palette{{{first.first, last.first + last.count - first.first}}, exact}
}

func (p palette) values() []uint16 {
	var values []uint16
	for _, s := range p {
		for i := range s.count {
			values = append(values, uint16(s.first+i))
		}
	}
	return values
}

// numbers lists what stands for the palette in a link.
func (p palette) numbers() []int {
	numbers, next := []int{len(p) - 1}, 0
	for _, s := range p {
		numbers = append(numbers, s.first-next, s.count-1)
		next = s.first + s.count
	}
	return numbers
}

// readPalette returns at least one value, even after a fault.
func readPalette(r *reader) []uint16 {
	var p palette
	next := 0
	for spans := r.number(math.MaxUint16) + 1; spans > 0 && r.err == nil; spans-- {
		first := next + r.number(math.MaxUint16-next)
		count := r.number(math.MaxUint16-first) + 1
		p, next = append(p, span{first, count}), first+count
	}
	if r.err != nil {
		return []uint16{0}
	}
	return p.values()
}
