package link

// A large noisy board spends its time in these two loops, so they keep their
// state in locals and make no call for each cell.

func writeFlat(w *writer, cells, values []uint16) {
	const sizeBits = 5
	codes := make([]uint64, int(values[len(values)-1])+1)
	for place, v := range values {
		code, size := choiceCode(place, len(values))
		codes[v] = code<<sizeBits | uint64(size)
	}
	// Two codes of at most 16 bits always fit one write.
	pair := func(a, b uint64) (uint64, uint) {
		return a>>sizeBits<<(b&31) | b>>sizeBits, uint(a&31 + b&31)
	}
	local := *w
	for ; len(cells) >= 4; cells = cells[4:] {
		local.bits(pair(codes[cells[0]], codes[cells[1]]))
		local.bits(pair(codes[cells[2]], codes[cells[3]]))
	}
	for _, v := range cells {
		local.bits(pair(0, codes[v]))
	}
	*w = local
}

func readFlat(r *reader, cells, values []uint16) {
	size := choiceWidth(len(values))
	short := 1<<size - len(values)
	// Each way that the next size bits can look gives a value, and the bits that it used.
	type meaning struct{ value, size uint16 }
	meanings := make([]meaning, 1<<size)
	for peek := range meanings {
		if peek < 2*short {
			meanings[peek] = meaning{values[peek/2], uint16(size - 1)}
		} else {
			meanings[peek] = meaning{values[peek-short], uint16(size)}
		}
	}
	text, pending, count := r.text, r.pending, r.count
	// The last few cells go the plain way, so that no spare bits are left in hand.
	const tail = 64
	for ; len(cells) > tail && len(text) >= 4; cells = cells[1:] {
		if count < size {
			pending = pending<<24 | uint64(digitValue[text[0]])<<18 | uint64(digitValue[text[1]])<<12 |
				uint64(digitValue[text[2]])<<6 | uint64(digitValue[text[3]])
			text, count = text[4:], count+24
		}
		m := meanings[int(pending>>((count-size)&63))&(len(meanings)-1)]
		cells[0], count = m.value, count-uint(m.size)
	}
	r.text, r.pending, r.count = text, pending, count
	for i := 0; i < len(cells) && r.err == nil; i++ {
		cells[i] = values[r.choice(len(values))]
	}
}
