package scan

import (
	"math/bits"
	"slices"

	"github.com/pathpad/pathpad/solver/internal/puzzle"
)

// plainRow is the fast path, for a line of short numbers and spaces.
func (s *scanner) plainRow(at int) (end int, ok bool) {
	text, first := s.text, len(s.values)
	values, i := s.values, at
	for i < len(text) && text[i] != '\n' {
		if values, i = shortNumbers(values, text, i); i == len(text) || text[i] == '\n' {
			break
		}
		if text[i] == ' ' {
			i++
			continue
		}
		n, start := value(0), i
		for ; i < len(text) && isDigit(text[i]); i++ {
			n = n*10 + value(text[i]-'0')
		}
		if i == start || i-start > 9 {
			s.values = values[:first]
			return 0, false
		}
		if len(values) == cap(values) {
			values = s.grown(values, i)
		}
		values = append(values, n)
	}
	s.values = values
	if len(values) == first {
		s.gap, s.depth = max(s.gap, Blank), 0
		return i, true
	}
	if len(values) == first+1 {
		for text[at] == ' ' {
			at++
		}
		if at+1 < len(text) && isDigit(text[at+1]) {
			values[first] = place(at, digitsAlone)
		}
	}
	s.lineRow(first, Style{})
	return i, true
}

// shortNumbers appends numbers of up to four digits that one space follows, for
// as long as there is room. It takes each from one 64-bit word, because a loop
// over digits mispredicts where their count varies.
func shortNumbers(values []value, text string, i int) ([]value, int) {
	const ones = 0x0101010101010101
	n := len(values)
	values = values[:cap(values)]
	for ; i+8 <= len(text) && n < len(values); n++ {
		b := text[i : i+8]
		word := (uint64(b[0]) | uint64(b[1])<<8 | uint64(b[2])<<16 | uint64(b[3])<<24 |
			uint64(b[4])<<32 | uint64(b[5])<<40 | uint64(b[6])<<48 | uint64(b[7])<<56) ^ '0'*ones
		// A digit is now 0 to 9, and adding 0x76 sets the top bit of anything else.
		width := uint(bits.TrailingZeros64((word+0x76*ones|word)&(0x80*ones))) &^ 7
		if width-8 > 24 || byte(word>>(width&63)) != ' '^'0' {
			break
		}
		digits := uint32(word) << ((32 - width) & 31)
		pairs := digits * (10<<8 + 1) >> 8 & 0x00FF00FF
		values[n] = value(pairs * (100<<16 + 1) >> 16)
		i += int(width/8) + 1
	}
	return values[:n], i
}

// grown makes room for as many values as the text promises, judging by the
// part before at, so that a large grid is copied about once.
func (s *scanner) grown(values []value, at int) []value {
	more := max(len(values)/2, 64)
	if len(values) >= 4096 {
		more = max(more, int(float64(len(values))*float64(len(s.text)-at)/float64(at+1)*1.05))
	}
	return slices.Grow(values, min(more, len(s.text)-at+1, puzzle.MaxCells))
}

func (s *scanner) push(v value, at int) {
	if len(s.values) == cap(s.values) {
		s.values = s.grown(s.values, at)
	}
	s.values = append(s.values, v)
}
